#include "player/support/sound/decoder.h"

#include "player/support/sound/mp3_decoder.h"

#include <QFile>

#include <sndfile.h>

#include <algorithm>
#include <cstdio>
#include <mutex>

namespace wend::sound {
namespace {

/// Lets libsndfile read through a QFile, which opens a name in any script on every system.
SF_VIRTUAL_IO fileAccess() {
    SF_VIRTUAL_IO access{};
    access.get_filelen = [](void* file) -> sf_count_t { return static_cast<QFile*>(file)->size(); };
    access.tell = [](void* file) -> sf_count_t { return static_cast<QFile*>(file)->pos(); };
    access.read = [](void* bytes, sf_count_t count, void* file) -> sf_count_t {
        return std::max<qint64>(static_cast<QFile*>(file)->read(static_cast<char*>(bytes), count), 0);
    };
    access.seek = [](sf_count_t offset, int from, void* opened) -> sf_count_t {
        QFile& file = *static_cast<QFile*>(opened);
        if (from != SEEK_SET) {
            offset += from == SEEK_CUR ? file.pos() : file.size();
        }
        return offset >= 0 && file.seek(offset) ? offset : -1;
    };
    return access;
}

class SndfileDecoder : public Decoder {
public:
    explicit SndfileDecoder(const QString& path) : file_(path) {
        if (SF_VIRTUAL_IO access = fileAccess(); file_.open(QIODevice::ReadOnly)) {
            sound_.reset(sf_open_virtual(&access, SFM_READ, &info_, &file_));
        }
    }

    /// Not for MP3, which libsndfile reads only where it has mpg123.
    bool canRead() const {
        constexpr int highestRate = 384'000;
        // Layers I to III, which libsndfile names only from version 1.1.
        const bool isMpeg = encoding() >= 0x80 && encoding() <= 0x82;
        return sound_ && !isMpeg && info_.frames > 0 && info_.samplerate <= highestRate;
    }

    int rate() const override { return info_.samplerate; }

    bool playsInBrowsers() const override {
        const int container = info_.format & SF_FORMAT_TYPEMASK;
        if (container == SF_FORMAT_WAV || container == SF_FORMAT_WAVEX) {
            constexpr std::array plain{SF_FORMAT_PCM_U8, SF_FORMAT_PCM_16, SF_FORMAT_PCM_24, SF_FORMAT_PCM_32,
                                       SF_FORMAT_FLOAT,  SF_FORMAT_ULAW,   SF_FORMAT_ALAW};
            return std::ranges::count(plain, encoding()) > 0 && (info_.format & SF_FORMAT_ENDMASK) != SF_ENDIAN_BIG;
        }
        return container == SF_FORMAT_OGG || container == SF_FORMAT_FLAC;
    }

    std::vector<Frame> read() override {
        constexpr sf_count_t framesInPiece = 2048;
        const auto channels = static_cast<std::size_t>(info_.channels);
        std::vector<float> levels(framesInPiece * channels);
        std::vector<Frame> frames(std::max<sf_count_t>(sf_readf_float(sound_.get(), levels.data(), framesInPiece), 0));
        for (std::size_t i = 0; i < frames.size(); ++i) {
            frames[i] = {levels[i * channels], levels[i * channels + (channels > 1 ? 1 : 0)]};
        }
        return frames;
    }

private:
    int encoding() const { return info_.format & SF_FORMAT_SUBMASK; }

    QFile file_;
    SF_INFO info_{};
    std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> sound_{nullptr, sf_close};
};

bool startsAsMp3(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && (file.peek(3) == "ID3" || file.peek(1) == "\xFF");
}

} // namespace

std::unique_ptr<Decoder> openDecoder(const QString& file) {
    // libsndfile would take a plain MP3 to mpg123 where it has that, which complains aloud of harmless faults.
    if (std::unique_ptr<Decoder> mp3 = startsAsMp3(file) ? openMp3(file) : nullptr) {
        return mp3;
    }
    // libsndfile keeps the cause of a failure to open in variables that all threads share.
    static std::mutex opening;
    const std::scoped_lock lock(opening);
    if (auto decoder = std::make_unique<SndfileDecoder>(file); decoder->canRead()) {
        return decoder;
    }
    return openMp3(file);
}

} // namespace wend::sound
