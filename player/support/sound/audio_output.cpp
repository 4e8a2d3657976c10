#include "player/support/sound/audio_output.h"

#include <QDeadlineTimer>
#include <QLibrary>

#include <portaudio.h>

#include <utility>

namespace wend {

/// The default device, playing a mixer. PortAudio is loaded only now, since on Linux it needs the system's own ALSA,
/// and a game must start where that is missing.
class AudioOutput::Stream {
public:
    explicit Stream(Mixer& mixer) {
        // Long enough to outlast a read from the disk, and short enough for a sound to come with its move.
        constexpr int framesInBuffer = 2048;
        isInitialised_ = library_.load() && find<decltype(Pa_Initialize)>("Pa_Initialize")() == paNoError;
        if (isInitialised_ &&
            find<decltype(Pa_OpenDefaultStream)>("Pa_OpenDefaultStream")(&stream_, 0, 2, paInt16, Mixer::sampleRate,
                                                                         framesInBuffer, fill, &mixer) == paNoError) {
            find<decltype(Pa_StartStream)>("Pa_StartStream")(stream_);
        }
    }

    ~Stream() {
        if (stream_) {
            find<decltype(Pa_CloseStream)>("Pa_CloseStream")(stream_);
        }
        if (isInitialised_) {
            find<decltype(Pa_Terminate)>("Pa_Terminate")();
        }
    }

    /// False too once its device has been unplugged.
    bool isPlaying() { return stream_ && find<decltype(Pa_IsStreamActive)>("Pa_IsStreamActive")(stream_) == 1; }
    /// Looking for a device takes a while, so where there is none it is not done for every sound.
    bool isWorthReplacing() { return !isPlaying() && pause_.hasExpired(); }

private:
    template <class Function>
    Function* find(const char* name) {
        return reinterpret_cast<Function*>(library_.resolve(name));
    }

    static int fill(const void* /*input*/, void* output, unsigned long frames, const PaStreamCallbackTimeInfo* /*time*/,
                    PaStreamCallbackFlags /*flags*/, void* mixer) {
        static_cast<Mixer*>(mixer)->fill({static_cast<Mixer::Samples*>(output), frames});
        return paContinue;
    }

    QLibrary library_{QStringLiteral("portaudio"), 2};
    QDeadlineTimer pause_{10'000};
    bool isInitialised_ = false;
    PaStream* stream_ = nullptr;
};

AudioOutput::AudioOutput() = default;
AudioOutput::~AudioOutput() = default;

bool AudioOutput::openDevice() {
    if (!stream_ || stream_->isWorthReplacing()) {
        // PortAudio looks for devices again only once nothing uses it.
        stream_.reset();
        stream_ = std::make_unique<Stream>(mixer_);
    }
    return stream_->isPlaying();
}

void AudioOutput::playMusic(const QString& file) {
    if (std::exchange(music_, file) != file) {
        mixer_.setMusic(!file.isEmpty() && openDevice() ? file : QString());
    }
}

void AudioOutput::playSound(const QString& file) {
    if (!file.isEmpty() && openDevice()) {
        mixer_.addSound(file);
    }
}

} // namespace wend
