#include "editor/import/twine/pictures.h"

#include "editor/import/common/logic/term.h"
#include "player/support/files/files.h"
#include "runtime/base/strings.h"

#include <QFileInfo>
#include <QUrl>

namespace wend::importing::twine {

namespace {

constexpr std::string_view pictureSuffixes = "png jpg jpeg gif webp bmp";

} // namespace

Pictures::Pictures(const Story& story, QString folder, CompanionFiles& files)
    : folder_(std::move(folder)), files_(files) {
    for (const Passage& passage : story.passages) {
        if (passage.hasTag("Twine.image")) {
            embedded_.emplace(passage.name, trimmed(passage.text));
        }
    }
}

std::string Pictures::objectionTo(const std::string& address) {
    if (address.starts_with("//") || QUrl(toQt(address)).scheme().startsWith("http")) {
        return "This picture is on the web, and Wend fetches nothing. Download it, and drop it on this location.";
    }
    const std::string suffix = toStd(QFileInfo(toQt(address)).suffix().toLower());
    return address.starts_with("data:") || (!suffix.empty() && !isAmong(suffix, pictureSuffixes))
               ? "This picture is not a PNG, JPEG, GIF, WebP or BMP file. Save it as one, and drop it on this location."
               : "This picture was not found in the story's folder. Drop it on this location to add it.";
}

std::string Pictures::adopt(const std::string& address) {
    const auto [entry, isNew] = adopted_.try_emplace(address);
    if (!isNew) {
        return entry->second;
    }
    const auto passage = embedded_.find(address);
    const std::string_view source = passage == embedded_.end() ? address : passage->second;
    constexpr std::string_view dataPrefix = "data:image/";
    constexpr std::string_view encoding = ";base64,";
    const std::size_t data = source.starts_with(dataPrefix) ? source.find(encoding) : std::string_view::npos;
    const bool isData = data != std::string_view::npos;
    // Browsers take Windows's backslashes too.
    const QString path = isData ? QString() : QUrl::fromPercentEncoding(toQt(source).toUtf8()).replace('\\', '/');
    const QFileInfo file(isData ? QString()
                                : files::findAsset(folder_, toStd(path.mid(path.startsWith("./") ? 2 : 0))));
    const std::string suffix = isData ? std::string(source.substr(dataPrefix.size(), data - dataPrefix.size()))
                                      : toStd(file.suffix().toLower());
    if (!isAmong(suffix, pictureSuffixes) || (!isData && !file.isReadable())) {
        return {};
    }
    const std::string name = passage != embedded_.end() ? address : isData ? "" : toStd(file.completeBaseName());
    entry->second = "pictures/" + names_.make(name, "picture") + '.' + suffix;
    files_[toQt(entry->second)] =
        isData ? QByteArray::fromBase64(QByteArray::fromStdString(std::string(source.substr(data + encoding.size()))))
                     .toStdString()
               : files::read(file.filePath());
    return entry->second;
}

} // namespace wend::importing::twine
