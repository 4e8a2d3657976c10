#pragma once

#include <QString>

#include <array>
#include <memory>
#include <vector>

namespace wend::sound {

/// The left level and the right, from -1 to 1.
using Frame = std::array<float, 2>;

/// Reads a sound file a piece at a time.
class Decoder {
public:
    virtual ~Decoder() = default;

    /// Frames in a second.
    virtual int rate() const = 0;
    /// Whether browsers play its format too: WAV, Ogg Vorbis, Opus, FLAC or MP3.
    virtual bool playsInBrowsers() const = 0;
    /// Empty at the end.
    virtual std::vector<Frame> read() = 0;
};

/// Judges the file by its content. Null if it is no sound that can be played.
std::unique_ptr<Decoder> openDecoder(const QString& file);

} // namespace wend::sound
