#include "player/desktop/save_store.h"

#include "player/controller/progress.h"
#include "player/support/files/files.h"

#include <QStandardPaths>
#include <QUrl>

namespace wend {
namespace {

constexpr QLatin1String slotPrefix("slot-");

} // namespace

SaveStore::SaveStore(const model::Header& game)
    : folder_(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/wend/saves/" +
              toQt(reading::storageKey(game))) {}

QString SaveStore::pathOf(const QString& name) const {
    QString file;
    for (const QChar letter : name.left(longestName)) {
        const bool isUnsafe = letter < u' ' || QStringView(u"%/\\:*?\"<>|").contains(letter);
        file += isUnsafe ? QString::fromLatin1(QUrl::toPercentEncoding(letter)) : letter;
    }
    return folder_.filePath(slotPrefix + file + ".save");
}

std::vector<SaveStore::Slot> SaveStore::list() const {
    std::vector<Slot> found;
    for (const QFileInfo& file : folder_.entryInfoList({slotPrefix + QString("*.save")}, QDir::Files, QDir::Time)) {
        const QString name = file.completeBaseName().mid(slotPrefix.size());
        found.push_back({QUrl::fromPercentEncoding(name.toUtf8()), file.lastModified()});
    }
    return found;
}

void SaveStore::write(const QString& path, const std::string& save) const {
    folder_.mkpath(".");
    files::write(path, save);
}

} // namespace wend
