#include "editor/analysis/lint/unfit_assets.h"

#include "player/support/pictures/pictures.h"
#include "player/support/sound/decoder.h"

#include <QDateTime>
#include <QFileInfo>
#include <QImageReader>
#include <QtEndian>

#include <map>
#include <mutex>

namespace wend {
namespace {

enum class Flaw : std::uint8_t { None, NoPicture, Svg, Damaged, TooLarge, AnimatedPng, NoSound, DesktopSound };

/// Steps from chunk to chunk. A browser shows part of a PNG that is cut short, and Qt none of it.
Flaw flawInPng(QFile& file) {
    constexpr int signatureBytes = 8;
    constexpr int framingBytes = 12;
    for (qint64 at = signatureBytes; at + framingBytes <= file.size() && file.seek(at);) {
        const QByteArray chunk = file.read(framingBytes).leftJustified(framingBytes, '\0');
        const QByteArray type = chunk.mid(4, 4);
        if (type == "acTL" && qFromBigEndian<quint32>(chunk.constData() + 8) > 1) {
            return Flaw::AnimatedPng;
        }
        if (type == "IEND") {
            return Flaw::None;
        }
        at += qint64{qFromBigEndian<quint32>(chunk.constData())} + framingBytes;
    }
    return Flaw::Damaged;
}

Flaw flawInPicture(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        return Flaw::Damaged;
    }
    const QByteArray start = file.peek(1024);
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    const QByteArray format = reader.format();
    if (!QByteArrayList{"png", "jpeg", "gif", "webp", "bmp"}.contains(format)) {
        return start.contains("<svg") ? Flaw::Svg : Flaw::NoPicture;
    }
    const QSize size = reader.size();
    if (size.isEmpty() || (format == "webp" && qFromLittleEndian<quint32>(start.constData() + 4) > file.size() - 8)) {
        return Flaw::Damaged;
    }
    if (qint64{size.width()} * size.height() > pictures::mostPixels) {
        return Flaw::TooLarge;
    }
    return format == "png" ? flawInPng(file) : Flaw::None;
}

Flaw flawInSound(const QString& path) {
    const std::unique_ptr<sound::Decoder> decoder = sound::openDecoder(path);
    if (!decoder) {
        return Flaw::NoSound;
    }
    return decoder->playsInBrowsers() ? Flaw::None : Flaw::DesktopSound;
}

/// The editor checks a project after every edit.
Flaw rememberedFlaw(AssetUse::Kind kind, const QString& path) {
    using Version = std::pair<qint64, qint64>;
    static std::mutex mutex;
    static std::map<std::pair<AssetUse::Kind, QString>, std::pair<Version, Flaw>> judged;
    const QFileInfo file(path);
    const Version version{file.size(), file.lastModified().toMSecsSinceEpoch()};
    const std::scoped_lock lock(mutex);
    const auto [entry, isNew] = judged.try_emplace({kind, path});
    if (isNew || entry->second.first != version) {
        entry->second = {version, kind == AssetUse::Kind::Sound ? flawInSound(path) : flawInPicture(path)};
    }
    return entry->second.second;
}

Translatable describeFlaw(Flaw flaw, const Translatable& name) {
    switch (flaw) {
    case Flaw::None:
    case Flaw::NoPicture: break;
    case Flaw::Svg: return translatable("%1 is an SVG drawing, which no player shows. Save it as PNG.", {name});
    case Flaw::Damaged: return translatable("The picture %1 is damaged or cut short. Save it again.", {name});
    case Flaw::TooLarge:
        return translatable("%1 has more than %2 million pixels, and will not show on the desktop. Make it smaller.",
                            {name, numeral(pictures::mostPixels / 1'000'000)});
    case Flaw::AnimatedPng:
        return translatable("%1 is an animated PNG, which moves only in a browser. Save it as GIF or WebP.", {name});
    case Flaw::NoSound:
        return translatable("%1 will not play on the desktop. Save it as MP3, Ogg, FLAC or WAV.", {name});
    case Flaw::DesktopSound:
        return translatable("%1 will not play in every browser. Save it as MP3, Ogg, FLAC or 16-bit WAV.", {name});
    }
    return translatable("%1 is not a picture that every player shows. Save it as PNG, JPEG, GIF or WebP.", {name});
}

} // namespace

std::optional<Problem> findUnfitAsset(const AssetUse& use, const QString& file) {
    const Flaw flaw = use.kind == AssetUse::Kind::Font ? Flaw::None : rememberedFlaw(use.kind, file);
    if (flaw == Flaw::None) {
        return std::nullopt;
    }
    return Problem::of(Severity::Warning, "unfit-asset", use.place, describeFlaw(flaw, quotedName(use.path)));
}

} // namespace wend
