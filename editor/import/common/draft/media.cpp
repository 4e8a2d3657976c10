#include "editor/import/common/draft/media.h"

#include "player/support/files/files.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

namespace wend::importing {

QString Media::folderFor(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (QStringList{"png", "jpg", "jpeg", "gif", "webp", "bmp"}.contains(suffix)) {
        return "pictures";
    }
    return QStringList{"wav", "ogg", "mp3", "opus", "flac"}.contains(suffix) ? "sounds" : "";
}

QString Media::find(const std::string& address, const QString& wantedFolder) {
    // Browsers take Windows's backslashes too.
    QString path = QUrl::fromPercentEncoding(toQt(address).toUtf8()).replace('\\', '/');
    if (const QString file = files::findAsset(folder, toStd(path.mid(path.startsWith("./") ? 2 : 0)));
        !file.isEmpty()) {
        return file;
    }
    static const QRegularExpression dots(R"(^(\.*/)+)");
    // An address starts from the built page, which may lie anywhere in the tree.
    path = files::foldName('/' + path.remove(dots));
    for (qsizetype i = byStem_.size(); i < files.size(); ++i) {
        byStem_.insert(files::foldName(QFileInfo(files[i]).completeBaseName()), files[i]);
    }
    const QFileInfo wanted(path);
    QStringList found = byStem_.values(folderFor(path).isEmpty() ? wanted.fileName() : wanted.completeBaseName());
    found.removeIf([&](const QString& file) {
        return folderFor(file) != wantedFolder || (!folderFor(path).isEmpty() && !files::foldName(file).endsWith(path));
    });
    found.sort();
    return found.value(0);
}

std::string Media::adopt(std::string address, const QString& wantedFolder) {
    constexpr qint64 mostBytes = qint64{512} << 20U;
    const auto [entry, isNew] = paths_.try_emplace(toStd(wantedFolder) + address);
    if (!isNew) {
        return entry->second;
    }
    const std::string name = names.contains(address) ? std::exchange(address, names[address]) : "";
    address = names.contains(address) ? names[address] : address;
    static const QRegularExpression dataUrl(R"(^data:\w+/(?:x-)?(\w+);base64,)");
    const QRegularExpressionMatch data = dataUrl.match(toQt(address));
    const QFileInfo file(data.hasMatch() ? '.' + data.captured(1).replace("mpeg", "mp3") : find(address, wantedFolder));
    if (folderFor(file.fileName()) != wantedFolder || (!data.hasMatch() && !file.isReadable())) {
        return {};
    }
    bytes_ += file.size();
    if (bytes_ > mostBytes) {
        files::fail(file.filePath(),
                    QString("an import may bring at most %1 MiB of pictures and sounds").arg(mostBytes >> 20U));
    }
    const std::string stem = stems_.make(data.hasMatch() ? name : toStd(file.completeBaseName()), "file");
    entry->second = toStd(wantedFolder) + '/' + stem + '.' + toStd(file.suffix().toLower());
    adopted_[toQt(entry->second)] =
        data.hasMatch()
            ? QByteArray::fromBase64(QByteArray::fromStdString(address).mid(data.capturedEnd())).toStdString()
            : files::read(file.filePath());
    return entry->second;
}

std::string Media::objectionTo(const std::string& address, const QString& wantedFolder) const {
    const bool isSound = wantedFolder == "sounds";
    const std::string subject = isSound ? "This sound " : "This picture ";
    const QString written = toQt(names.contains(address) ? names.at(address) : address);
    if (written.startsWith("//") || written.startsWith("http")) {
        return subject + "is on the web, and Wend fetches nothing. Download it, and add it here.";
    }
    if (written.startsWith("data:") || (written.contains('.') && folderFor(written) != wantedFolder)) {
        return subject + (isSound ? "is not a WAV, Ogg, MP3, Opus or FLAC" : "is not a PNG, JPEG, GIF, WebP or BMP") +
               " file. Save it as one, and add it here.";
    }
    return subject + "was not found in the story's folder. Add it here.";
}

} // namespace wend::importing
