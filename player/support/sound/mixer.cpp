#include "player/support/sound/mixer.h"

#include "player/support/sound/decoder.h"

#include <cmath>
#include <utility>

namespace wend {

using sound::Frame;

class Mixer::Voice {
public:
    Voice(const QString& file, bool loops) : file_(file), decoder_(sound::openDecoder(file)), loops_(loops) {}

    bool isOver() const { return !decoder_; }

    /// Resamples by straight lines between the file's frames.
    void addTo(std::vector<Frame>& mix) {
        for (Frame& frame : mix) {
            for (; between_ >= 1 && !isOver(); between_ -= 1) {
                last_ = std::exchange(next_, readFrame());
            }
            if (isOver()) {
                return;
            }
            for (std::size_t side = 0; side < frame.size(); ++side) {
                frame[side] += std::lerp(last_[side], next_[side], static_cast<float>(between_));
            }
            between_ += static_cast<double>(decoder_->rate()) / sampleRate;
        }
    }

private:
    bool refill() {
        piece_ = decoder_->read();
        at_ = 0;
        return !piece_.empty();
    }

    bool startAgain() {
        decoder_ = loops_ ? sound::openDecoder(file_) : nullptr;
        return decoder_ && refill();
    }

    Frame readFrame() {
        if (at_ == piece_.size() && !refill() && !startAgain()) {
            decoder_.reset();
            return {};
        }
        return piece_[at_++];
    }

    QString file_;
    std::unique_ptr<sound::Decoder> decoder_;
    bool loops_;
    std::vector<Frame> piece_;
    std::size_t at_ = 0;
    Frame last_{};
    Frame next_{};
    double between_ = 2;
};

Mixer::Mixer() = default;
Mixer::~Mixer() = default;

void Mixer::setMusic(const QString& file) {
    // Opened before the lock is taken, so that the device does not wait for the disk.
    std::unique_ptr<Voice> music = file.isEmpty() ? nullptr : std::make_unique<Voice>(file, true);
    const std::scoped_lock lock(mutex_);
    music_.swap(music);
}

void Mixer::addSound(const QString& file) {
    constexpr std::size_t mostSounds = 16;
    auto voice = std::make_unique<Voice>(file, false);
    const std::scoped_lock lock(mutex_);
    if (sounds_.size() < mostSounds) {
        sounds_.push_back(std::move(voice));
    }
}

void Mixer::setVolume(int percent) {
    const std::scoped_lock lock(mutex_);
    // Squared, which is nearer to how loudness is heard.
    gain_ = static_cast<float>(percent * percent) / 10'000;
}

void Mixer::fill(std::span<Samples> buffer) {
    const std::scoped_lock lock(mutex_);
    std::vector<Frame> mix(buffer.size());
    if (music_) {
        music_->addTo(mix);
    }
    for (const std::unique_ptr<Voice>& voice : sounds_) {
        voice->addTo(mix);
    }
    std::erase_if(sounds_, [](const std::unique_ptr<Voice>& voice) { return voice->isOver(); });
    const auto sampleOf = [this](float level) {
        return static_cast<qint16>(std::fmax(std::fmin(level * gain_, 1.0F), -1.0F) * 32767);
    };
    for (std::size_t i = 0; i < mix.size(); ++i) {
        buffer[i] = {sampleOf(mix[i][0]), sampleOf(mix[i][1])};
    }
}

} // namespace wend
