#pragma once

#include "player/support/sound/mixer.h"

namespace wend {

/// Plays a game's music and sounds. It asks for the audio device only when there is something to play, and is silent
/// where there is none.
class AudioOutput {
public:
    AudioOutput();
    ~AudioOutput();

    /// The same music plays on without a break. An empty path stops it.
    void playMusic(const QString& file);
    void playSound(const QString& file);
    void setVolume(int percent) { mixer_.setVolume(percent); }

private:
    class Stream;

    bool openDevice();

    QString music_;
    Mixer mixer_;
    std::unique_ptr<Stream> stream_;
};

} // namespace wend
