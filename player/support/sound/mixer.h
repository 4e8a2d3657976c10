#pragma once

#include <QIODevice>

#include <memory>
#include <mutex>

namespace wend {

/// Mixes one looping music and any sounds into an endless stream of 16-bit stereo, reading their files as it goes.
class Mixer : public QIODevice {
    Q_OBJECT

public:
    static constexpr int sampleRate = 44100;

    explicit Mixer(QObject* parent = nullptr);
    ~Mixer() override;

    /// A file that cannot be decoded is silence, as is an empty path.
    void setMusic(const QString& file);
    void addSound(const QString& file);
    /// From 0 to 100.
    void setVolume(int percent);

    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override { return qint64{1} << 20; }

protected:
    qint64 readData(char* data, qint64 size) override;
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    class Voice;

    /// On some systems the audio device reads from a thread of its own.
    std::mutex mutex_;
    std::unique_ptr<Voice> music_;
    std::vector<std::unique_ptr<Voice>> sounds_;
    float gain_ = 1;
};

} // namespace wend
