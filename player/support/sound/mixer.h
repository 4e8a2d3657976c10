#pragma once

#include <QString>

#include <array>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

namespace wend {

/// Mixes one looping music and any sounds into an endless stream of 16-bit stereo, reading their files as it goes.
class Mixer {
public:
    static constexpr int sampleRate = 44100;
    /// Left, then right.
    using Samples = std::array<qint16, 2>;

    Mixer();
    ~Mixer();

    /// A file that cannot be decoded is silence, as is an empty path.
    void setMusic(const QString& file);
    void addSound(const QString& file);
    /// From 0 to 100.
    void setVolume(int percent);

    /// Gives what comes next. The audio device calls it from a thread of its own.
    void fill(std::span<Samples> buffer);

private:
    class Voice;

    std::mutex mutex_;
    std::unique_ptr<Voice> music_;
    std::vector<std::unique_ptr<Voice>> sounds_;
    float gain_ = 1;
};

} // namespace wend
