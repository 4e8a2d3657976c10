#include "player/support/sound/mp3_decoder.h"

#include <QFile>
#include <QtEndian>

#include <lame/lame.h>

#include <mutex>
#include <optional>

namespace wend::sound {
namespace {

/// What the four bytes at the start of an MPEG frame say. Called a packet here, since a Frame is one instant.
struct Packet {
    int layer = 0;
    int rate = 0;
    int bytes = 0;

    bool isLike(const Packet& other) const { return layer == other.layer && rate == other.rate; }
};

std::optional<Packet> packetAt(const QByteArray& bytes, qsizetype at) {
    if (at + 4 > bytes.size()) {
        return std::nullopt;
    }
    const auto header = qFromBigEndian<quint32>(bytes.constData() + at);
    const auto bits = [header](unsigned lowest, unsigned count) {
        return static_cast<int>((header >> lowest) & ((1U << count) - 1));
    };
    // 3 is MPEG-1, 2 is MPEG-2 and 0 is MPEG-2.5.
    const int version = bits(19, 2);
    const int layer = 4 - bits(17, 2);
    const int bitrateIndex = bits(12, 4);
    const int rateIndex = bits(10, 2);
    if (bits(21, 11) != 0x7FF || version == 1 || layer == 4 || bitrateIndex == 0 || bitrateIndex == 15 ||
        rateIndex == 3) {
        return std::nullopt;
    }
    // Layers I to III of MPEG-1, then those of the later versions.
    constexpr std::array<std::array<int, 14>, 6> kilobits{{
        {32, 64, 96, 128, 160, 192, 224, 256, 288, 320, 352, 384, 416, 448},
        {32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384},
        {32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320},
        {32, 48, 56, 64, 80, 96, 112, 128, 144, 160, 176, 192, 224, 256},
        {8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160},
        {8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160},
    }};
    const bool isFirstVersion = version == 3;
    const int bitrate = 1000 * kilobits[layer - 1 + (isFirstVersion ? 0 : 3)][bitrateIndex - 1];
    const int rate = std::array{44'100, 48'000, 32'000}[rateIndex] / std::array{4, 0, 2, 1}[version];
    const int padding = bits(9, 1);
    if (layer == 1) {
        return Packet{layer, rate, (12 * bitrate / rate + padding) * 4};
    }
    return Packet{layer, rate, (layer == 3 && !isFirstVersion ? 72 : 144) * bitrate / rate + padding};
}

/// Goes past the ID3 tags at the file's position. One may hold a picture, and so any bytes.
void skipTags(QFile& file) {
    constexpr int headerBytes = 10;
    for (QByteArray header; (header = file.peek(headerBytes)).size() == headerBytes && header.startsWith("ID3");) {
        qint64 length = 0;
        for (const char sevenBits : header.right(4)) {
            length = length * 128 + static_cast<unsigned char>(sevenBits) % 128;
        }
        file.seek(file.pos() + headerBytes + length);
    }
}

/// Moves to where packets start. Any bytes may look like one by chance, so it takes three in a row.
std::optional<Packet> findPackets(QFile& file) {
    skipTags(file);
    const QByteArray bytes = file.peek(1 << 16);
    for (qsizetype at = 0; at < bytes.size(); ++at) {
        const std::optional<Packet> first = packetAt(bytes, at);
        const std::optional<Packet> second = first ? packetAt(bytes, at + first->bytes) : std::nullopt;
        if (!first || !second || !second->isLike(*first)) {
            continue;
        }
        if (const auto third = packetAt(bytes, at + first->bytes + second->bytes); third && third->isLike(*first)) {
            file.seek(file.pos() + at);
            return first;
        }
    }
    return std::nullopt;
}

/// LAME decodes through buffers that all its decoders share.
std::mutex lameMutex;

/// Gives LAME only whole packets, since it would take a tag or a damaged stretch for sound.
class Mp3Decoder : public Decoder {
public:
    Mp3Decoder(std::unique_ptr<QFile> file, Packet first) : file_(std::move(file)), first_(first) {
        const std::scoped_lock lock(lameMutex);
        lame_.reset(hip_decode_init());
        hip_set_errorf(lame_.get(), nullptr);
        hip_set_debugf(lame_.get(), nullptr);
        hip_set_msgf(lame_.get(), nullptr);
    }

    int rate() const override { return first_.rate; }
    bool playsInBrowsers() const override { return first_.layer == 3; }

    std::vector<Frame> read() override {
        std::vector<Frame> frames;
        for (QByteArray packet; frames.empty() && !(packet = nextPacket()).isEmpty();) {
            // LAME gives nothing for the call that reads a header, and at most one packet's sound for any other.
            for (int idleCalls = 0; idleCalls < 2; packet.clear()) {
                idleCalls += decode(packet, frames) ? 0 : 1;
            }
        }
        return frames;
    }

private:
    QByteArray nextPacket() {
        std::optional<Packet> packet = packetAt(file_->peek(4), 0);
        if (!packet) {
            packet = findPackets(*file_);
        }
        return packet && packet->isLike(first_) ? file_->read(packet->bytes) : QByteArray();
    }

    /// Gives false if no sound came of it.
    bool decode(QByteArray& packet, std::vector<Frame>& frames) {
        constexpr int mostFrames = 1152;
        std::array<short, mostFrames> left{};
        std::array<short, mostFrames> right{};
        const std::scoped_lock lock(lameMutex);
        const int count = hip_decode1_headersB(lame_.get(), reinterpret_cast<unsigned char*>(packet.data()),
                                               packet.size(), left.data(), right.data(), &format_, &delay_, &padding_);
        const std::array<short, mostFrames>& other = format_.stereo == 2 ? right : left;
        for (int i = 0; i < count; ++i) {
            if (isOfTheRecording(decoded_++)) {
                frames.push_back({static_cast<float>(left[i]) / 32768, static_cast<float>(other[i]) / 32768});
            }
        }
        return count > 0;
    }

    /// An encoder adds silence at both ends. Where it says how much, that is left out, so that music loops without a
    /// gap.
    bool isOfTheRecording(qint64 frame) const {
        constexpr int decoderDelay = 529;
        const qint64 position = frame - decoderDelay;
        return delay_ < 0 || padding_ < 0 ||
               (position >= delay_ && position < static_cast<qint64>(format_.nsamp) - padding_);
    }

    std::unique_ptr<QFile> file_;
    Packet first_;
    std::unique_ptr<hip_global_flags, int (*)(hip_t)> lame_{nullptr, hip_decode_exit};
    mp3data_struct format_{};
    /// In frames; -1 if the file does not say.
    int delay_ = -1;
    int padding_ = -1;
    qint64 decoded_ = 0;
};

} // namespace

std::unique_ptr<Decoder> openMp3(const QString& file) {
    auto opened = std::make_unique<QFile>(file);
    const std::optional<Packet> first = opened->open(QIODevice::ReadOnly) ? findPackets(*opened) : std::nullopt;
    return first ? std::make_unique<Mp3Decoder>(std::move(opened), *first) : nullptr;
}

} // namespace wend::sound
