#include "editor/export/bundle.h"

#include "editor/analysis/lint/check.h"
#include "player/controller/appearance.h"
#include "player/support/files/files.h"
#include "player/support/platform/folders.h"
#include "runtime/format/project_format.h"
#include "runtime/script/writing.h"
#include "runtime/translation/languages.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <set>

namespace wend {
namespace {

void removeComments(Json& value) {
    if (std::string* text = value.string()) {
        *text = script::withoutComments(*text);
    } else if (Json::Object* messages = value.object()) {
        for (Json::Member& message : *messages) {
            removeComments(message.second);
        }
    }
}

void removeNotes(model::Element& element) {
    element.strays.clear();
    for (const model::Field& field : element.table().fields) {
        if (field.is(model::trait::unpublished)) {
            model::assign(element, field, {});
        } else if (field.hasMarkup()) {
            Json text = field.get(element);
            removeComments(text);
            field.set(element, text);
        }
        for (std::size_t i = 0; field.children && i < field.count(element); ++i) {
            removeNotes(field.child(element, i));
        }
    }
}

} // namespace

QByteArray publishedGame(const model::Game& game) {
    model::Game published = game;
    auto header = std::make_shared<model::Header>(*game.header);
    removeNotes(*header);
    published.header = header;
    published.languages = translation::publishedLanguages(game);
    for (const model::Collection collection : model::allCollections) {
        if (model::tableOf(collection).is(model::trait::unpublished)) {
            published.records(collection).clear();
        }
        for (model::Record& record : published.records(collection)) {
            const std::shared_ptr<model::Element> copy = record->table().copy(*record);
            removeNotes(*copy);
            record = copy;
        }
    }
    return QByteArray::fromStdString(format::writeProject(published));
}

Bundle assetFiles(const model::Game& game, const QString& projectFolder) {
    std::set<std::string> paths;
    for (const AssetUse& use : assetsOf(game)) {
        paths.insert(use.path);
    }
    Bundle assets;
    for (const std::string& path : paths) {
        // A project file has the author's notes in it, whatever the game calls it.
        const QString source = files::findAsset(projectFolder, path);
        if (!source.isEmpty() && !source.endsWith(files::projectSuffix) && !toQt(path).endsWith(files::projectSuffix)) {
            assets.push_back({toQt(path), source});
        }
    }
    return assets;
}

Bundle gameFolder(const model::Game& game, const QString& projectFolder) {
    Bundle folder{{"game/game" + files::projectSuffix, {}, publishedGame(game)}};
    std::set<QString> taken;
    for (const BundleFile& asset : assetFiles(game, projectFolder)) {
        // A game may spell one path in two ways.
        if (const QString path = QDir::cleanPath("game/" + asset.path); taken.insert(path).second) {
            folder.push_back({path, asset.source});
        }
    }
    return folder;
}

QByteArray iconOf(const model::Header& game) {
    const controller::Appearance look = controller::appearanceOf(game);
    const QString letter = QRegularExpression(R"([\p{L}\p{N}])").match(toQt(game.title)).captured().toUpper();
    return QString(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">)"
                   R"(<rect x="2" y="2" width="60" height="60" rx="12" fill="%1"/>)"
                   R"(<text x="32" y="46" text-anchor="middle" font-family="serif" font-size="40" fill="%2">%3</text>)"
                   "</svg>\n")
        .arg(toQt(controller::hexOf(look.accent)), toQt(controller::hexOf(look.onAccent)), letter)
        .toUtf8();
}

QString kitFolder(const QString& name) {
    return platform::sharedPath(name + "-kit");
}

QStringList entriesIn(const QString& folder) {
    const auto everything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
    QStringList paths;
    for (QDirIterator entry(folder, everything, QDirIterator::Subdirectories); entry.hasNext();) {
        const QFileInfo info(entry.next());
        if (!info.isDir() || info.isSymLink() || QDir(info.filePath()).isEmpty(everything)) {
            paths << QDir(folder).relativeFilePath(info.filePath());
        }
    }
    paths.sort();
    return paths;
}

} // namespace wend
