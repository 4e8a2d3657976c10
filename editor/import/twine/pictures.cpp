#include "editor/import/twine/pictures.h"

#include "editor/import/common/logic/term.h"
#include "player/support/files/files.h"
#include "runtime/base/strings.h"

#include <QFileInfo>
#include <QUrl>

#include <optional>

namespace wend::importing::twine {

namespace {

constexpr std::string_view pictureSuffixes = "png jpg jpeg gif webp bmp";

struct Picture {
    std::string name;
    std::string suffix;
    std::string bytes;
};

/// From a `data:` URL.
std::optional<Picture> pictureInAddress(std::string_view address) {
    constexpr std::string_view prefix = "data:image/";
    constexpr std::string_view encoding = ";base64,";
    const std::size_t typeEnd = address.find(encoding);
    if (!address.starts_with(prefix) || typeEnd == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string suffix(address.substr(prefix.size(), typeEnd - prefix.size()));
    if (!isAmong(suffix, pictureSuffixes)) {
        return std::nullopt;
    }
    const std::string encoded(address.substr(typeEnd + encoding.size()));
    return Picture{{}, suffix, QByteArray::fromBase64(QByteArray::fromStdString(encoded)).toStdString()};
}

std::optional<Picture> pictureInFolder(const QString& folder, std::string_view address) {
    // Browsers take Windows's backslashes too.
    const QString path = QUrl::fromPercentEncoding(toQt(address).toUtf8()).replace('\\', '/');
    const QFileInfo file(files::findAsset(folder, toStd(path.mid(path.startsWith("./") ? 2 : 0))));
    const std::string suffix = toStd(file.suffix().toLower());
    if (!isAmong(suffix, pictureSuffixes) || !file.isReadable()) {
        return std::nullopt;
    }
    return Picture{toStd(file.completeBaseName()), suffix, files::read(file.filePath())};
}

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
    std::optional<Picture> picture = pictureInAddress(source);
    if (!picture) {
        picture = pictureInFolder(folder_, source);
    }
    if (!picture) {
        return {};
    }
    const std::string& name = passage != embedded_.end() ? address : picture->name;
    entry->second = "pictures/" + names_.make(name, "picture") + '.' + picture->suffix;
    files_[toQt(entry->second)] = std::move(picture->bytes);
    return entry->second;
}

} // namespace wend::importing::twine
