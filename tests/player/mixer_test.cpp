#include "player/support/files/files.h"
#include "player/support/sound/decoder.h"
#include "player/support/sound/mixer.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

#include <random>

using namespace wend;

class MixerTest : public QObject {
    Q_OBJECT

    struct Heard {
        int peak = 0;
        double pitch = 0;
    };

    /// Each file there is half a second of one tone, at half the full level.
    static QString sound(const QString& name) { return WEND_SOURCE_DIR "/tests/player/lighthouse/sounds/" + name; }

    static Heard listen(Mixer& mixer, double seconds) {
        std::vector<Mixer::Samples> frames(qRound(seconds * Mixer::sampleRate));
        mixer.fill(frames);
        Heard heard;
        for (std::size_t i = 1; i < frames.size(); ++i) {
            heard.peak = std::max<int>(heard.peak, frames[i][1]);
            heard.pitch += frames[i - 1][0] < 0 && frames[i][0] >= 0 ? 1 / seconds : 0;
        }
        return heard;
    }

    static std::string stereoMp3() { return files::read(WEND_SOURCE_DIR "/tests/cases/media/stereo.mp3"); }

    static std::vector<wend::sound::Frame> decoded(const std::string& contents) {
        const QTemporaryDir folder;
        files::write(folder.filePath("音"), contents);
        std::vector<wend::sound::Frame> all;
        const std::unique_ptr<wend::sound::Decoder> decoder = wend::sound::openDecoder(folder.filePath("音"));
        for (std::vector<wend::sound::Frame> piece; decoder && !(piece = decoder->read()).empty();) {
            all.insert(all.end(), piece.begin(), piece.end());
        }
        return all;
    }

private Q_SLOTS:
    void aSoundPlaysOnceAtItsPitch_data() {
        QTest::addColumn<int>("pitch");
        QTest::newRow("bell.wav") << 880;
        QTest::newRow("sea.ogg") << 220;
        QTest::newRow("horn.mp3") << 440;
        for (const QString name : {"stereo.mp3", "tone.opus", "tone.flac", "tone.aiff", "adpcm.wav"}) {
            QTest::newRow(qPrintable("../../../cases/media/" + name)) << 440;
        }
    }

    void aSoundPlaysOnceAtItsPitch() {
        QFETCH(int, pitch);
        Mixer mixer;
        mixer.addSound(sound(QTest::currentDataTag()));
        listen(mixer, 0.1);
        const Heard heard = listen(mixer, 0.3);
        QVERIFY2(std::abs(heard.pitch - pitch) < 5, qPrintable(QString::number(heard.pitch)));
        QVERIFY(std::abs(heard.peak - 16384) < 2000);
        listen(mixer, 0.3);
        QCOMPARE(listen(mixer, 0.1).peak, 0);
    }

    void musicLoopsAndFollowsTheVolume() {
        Mixer mixer;
        mixer.setMusic(sound("sea.ogg"));
        mixer.setVolume(50);
        listen(mixer, 1.1);
        QVERIFY(std::abs(listen(mixer, 0.3).peak - 4096) < 500);
        mixer.setMusic({});
        QCOMPARE(listen(mixer, 0.1).peak, 0);
    }

    void anMp3HasNoSilenceAtItsEndsAndItsTagsAreNoSound() {
        const std::string mp3 = stereoMp3();
        const std::vector<wend::sound::Frame> plain = decoded(mp3);
        QCOMPARE(plain.size(), 22'050U);
        QVERIFY(plain[25][0] > 0.4F && plain[25][1] < 0.1F);
        // The tag's 2,048 bytes look like sound.
        const std::string tag = std::string("ID3\3\0\0\0\0\x10\0", 10) + mp3.substr(1000, 2048);
        QVERIFY(decoded(tag + mp3 + "TAG" + std::string(125, '\xFF')) == plain);
    }

    void aDamagedMp3PlaysWhatIsLeft() {
        std::mt19937 dice(1);
        for (int trial = 0; trial < 50; ++trial) {
            std::string mp3 = stereoMp3();
            mp3.erase(mp3.size() / 2 + dice() % 1000, dice() % 300);
            mp3[mp3.size() - 1 - dice() % 2000] = static_cast<char>(dice());
            const std::size_t frames = decoded(mp3).size();
            QVERIFY2(frames > 5000 && frames <= 22'050, qPrintable(QString::number(frames)));
        }
    }

    void whatIsNoSoundIsSilence() {
        Mixer mixer;
        mixer.setMusic(sound("../pictures/crab.png"));
        mixer.addSound(sound("missing.wav"));
        QCOMPARE(listen(mixer, 0.1).peak, 0);
    }
};

WEND_SUITE(MixerTest)
#include "mixer_test.moc"
