#include "player/support/sound/mixer.h"

#include <QFile>

#include <sndfile.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

namespace wend {
namespace {

using Frame = std::array<float, 2>;
constexpr std::size_t mostSounds = 16;
constexpr sf_count_t framesInPiece = 2048;
constexpr int highestRate = 384'000;

} // namespace

class Mixer::Voice {
public:
    Voice(const QString& path, bool loops)
        : file_(sf_open(QFile::encodeName(path).constData(), SFM_READ, &info_), sf_close), loops_(loops),
          isOver_(!file_ || info_.samplerate > highestRate) {}

    bool isOver() const { return isOver_; }

    /// Resamples by straight lines between the file's frames.
    void addTo(std::vector<Frame>& mix) {
        for (Frame& frame : mix) {
            for (; between_ >= 1 && !isOver_; between_ -= 1) {
                last_ = std::exchange(next_, readFrame());
            }
            if (isOver_) {
                return;
            }
            for (std::size_t side = 0; side < frame.size(); ++side) {
                frame[side] += std::lerp(last_[side], next_[side], static_cast<float>(between_));
            }
            between_ += static_cast<double>(info_.samplerate) / sampleRate;
        }
    }

private:
    bool refill() {
        piece_.resize(framesInPiece * info_.channels);
        piece_.resize(std::max<sf_count_t>(sf_readf_float(file_.get(), piece_.data(), framesInPiece), 0) *
                      info_.channels);
        at_ = 0;
        return !piece_.empty();
    }

    bool rewind() { return loops_ && sf_seek(file_.get(), 0, SEEK_SET) == 0 && refill(); }

    Frame readFrame() {
        if (at_ == piece_.size() && !refill() && !rewind()) {
            isOver_ = true;
            return {};
        }
        const std::size_t at = std::exchange(at_, at_ + info_.channels);
        return {piece_[at], piece_[info_.channels > 1 ? at + 1 : at]};
    }

    SF_INFO info_{};
    std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file_;
    bool loops_;
    bool isOver_;
    std::vector<float> piece_;
    std::size_t at_ = 0;
    Frame last_{};
    Frame next_{};
    double between_ = 2;
};

Mixer::Mixer(QObject* parent) : QIODevice(parent) {
    QIODevice::open(ReadOnly | Unbuffered);
}

Mixer::~Mixer() = default;

void Mixer::setMusic(const QString& file) {
    const std::scoped_lock lock(mutex_);
    music_ = file.isEmpty() ? nullptr : std::make_unique<Voice>(file, true);
}

void Mixer::addSound(const QString& file) {
    const std::scoped_lock lock(mutex_);
    if (sounds_.size() < mostSounds) {
        sounds_.push_back(std::make_unique<Voice>(file, false));
    }
}

void Mixer::setVolume(int percent) {
    const std::scoped_lock lock(mutex_);
    // Squared, which is nearer to how loudness is heard.
    gain_ = static_cast<float>(percent * percent) / 10'000;
}

qint64 Mixer::readData(char* data, qint64 size) {
    const std::scoped_lock lock(mutex_);
    std::vector<Frame> mix(size / (2 * sizeof(qint16)));
    if (music_) {
        music_->addTo(mix);
    }
    for (const std::unique_ptr<Voice>& sound : sounds_) {
        sound->addTo(mix);
    }
    std::erase_if(sounds_, [](const std::unique_ptr<Voice>& sound) { return sound->isOver(); });
    qint64 written = 0;
    for (const Frame& frame : mix) {
        for (const float level : frame) {
            const auto sample = static_cast<qint16>(std::fmax(std::fmin(level * gain_, 1.0F), -1.0F) * 32767);
            std::memcpy(data + written, &sample, sizeof sample);
            written += sizeof sample;
        }
    }
    return written;
}

} // namespace wend
