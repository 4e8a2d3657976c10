#include "player/terminal/folder_storage.h"

#include "player/controller/controller.h"
#include "player/support/files/files.h"
#include "player/support/platform/folders.h"

#include <QDateTime>
#include <QUrl>

namespace wend {
namespace {

constexpr QLatin1String namedSavePrefix("slot-");

/// Percent-encodes only what some system forbids in a file's name, so that the reader can still read the rest.
QString escapedForFileName(const QString& name) {
    QString escaped;
    for (const QChar letter : name) {
        const bool isUnsafe = letter < u' ' || QStringView(u"%/\\:*?\"<>|").contains(letter);
        escaped += isUnsafe ? QString::fromLatin1(QUrl::toPercentEncoding(letter)) : letter;
    }
    return escaped;
}

} // namespace

FolderStorage::FolderStorage(const model::Header& game)
    : folder_(platform::userDataFolder() + "/wend/saves/" + toQt(controller::storageKey(game))) {}

QString FolderStorage::pathOf(const controller::Slot& slot) const {
    if (slot.kind == controller::Slot::Kind::Autosave) {
        return folder_.filePath("autosave.save");
    }
    if (slot.kind == controller::Slot::Kind::Previous) {
        return folder_.filePath("previous.save");
    }
    if (slot.kind == controller::Slot::Kind::Trophies) {
        return folder_.filePath("trophies.json");
    }
    const QString name = toQt(slot.name).left(controller::Controller::longestSaveName);
    return folder_.filePath(namedSavePrefix + escapedForFileName(name) + ".save");
}

bool FolderStorage::contains(const controller::Slot& slot) const {
    return QFile::exists(pathOf(slot));
}

std::string FolderStorage::read(const controller::Slot& slot) const {
    return files::read(pathOf(slot));
}

void FolderStorage::write(const controller::Slot& slot, const std::string& save) {
    folder_.mkpath(".");
    files::write(pathOf(slot), save);
}

void FolderStorage::remove(const controller::Slot& slot) {
    files::remove(pathOf(slot));
}

std::vector<controller::NamedSave> FolderStorage::namedSaves() const {
    std::vector<controller::NamedSave> found;
    for (const QFileInfo& file : folder_.entryInfoList({namedSavePrefix + QString("*.save")}, QDir::Files)) {
        const QString escaped = file.completeBaseName().mid(namedSavePrefix.size());
        found.push_back({toStd(QUrl::fromPercentEncoding(escaped.toUtf8())), file.lastModified().toMSecsSinceEpoch()});
    }
    return found;
}

std::string FolderStorage::describe(const controller::Slot& slot) const {
    return toStd(QDir::toNativeSeparators(pathOf(slot)));
}

} // namespace wend
