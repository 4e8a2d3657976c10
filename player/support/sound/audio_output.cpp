#include "player/support/sound/audio_output.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>

namespace wend {

AudioOutput::AudioOutput() = default;
AudioOutput::~AudioOutput() = default;

bool AudioOutput::openDevice() {
    if (!sink_ || sink_->state() == QAudio::StoppedState) {
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        if (device.isNull()) {
            return false;
        }
        QAudioFormat format;
        format.setSampleRate(Mixer::sampleRate);
        format.setChannelCount(2);
        format.setSampleFormat(QAudioFormat::Int16);
        sink_ = std::make_unique<QAudioSink>(device, format);
        // Long enough to outlast a redraw, and short enough for a sound to come with its move.
        sink_->setBufferSize(format.bytesForDuration(200'000));
        sink_->start(&mixer_);
    }
    return true;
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
