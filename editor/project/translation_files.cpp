#include "editor/project/translation_files.h"

#include "player/support/files/files.h"
#include "runtime/translation/catalogue.h"

#include <QFileInfo>
#include <QLocale>

namespace wend {
namespace {

bool isTranslation(const QString& path) {
    return files::foldName(path.section('/', 0, 0)) == QLatin1String(translationKind.folder) &&
           translation::isLanguageTag(toStd(QFileInfo(path).completeBaseName()));
}

} // namespace

QStringList translatedLanguages(const Sidecars& sidecars) {
    QStringList tags;
    for (const auto& [path, text] : sidecars) {
        if (isTranslation(path)) {
            tags << QFileInfo(path).completeBaseName().replace('_', '-');
        }
    }
    return tags;
}

QString tagWithName(const QString& tag) {
    const QLocale::Language language = QLocale::codeToLanguage(tag.section('-', 0, 0).toLower());
    return language == QLocale::AnyLanguage ? tag : tag + " (" + QLocale::languageToString(language) + ')';
}

QString translationNameFor(const Sidecars& sidecars, const QString& tag) {
    for (const auto& [path, text] : sidecars) {
        if (QString name = QFileInfo(path).completeBaseName();
            isTranslation(path) && translation::foldedTag(toStd(name)) == translation::foldedTag(toStd(tag))) {
            return name;
        }
    }
    return tag;
}

model::Game withTranslations(model::Game game, const Sidecars& sidecars) {
    for (const auto& [path, text] : sidecars) {
        if (isTranslation(path)) {
            files::addTranslation(game, path, text);
        }
    }
    return game;
}

} // namespace wend
