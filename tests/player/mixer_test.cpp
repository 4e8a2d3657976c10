#include "player/support/sound/mixer.h"
#include "tests/support/suite.h"

#include <QTest>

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

private Q_SLOTS:
    void aSoundPlaysOnceAtItsPitch_data() {
        QTest::addColumn<int>("pitch");
        QTest::newRow("bell.wav") << 880;
        QTest::newRow("sea.ogg") << 220;
        QTest::newRow("horn.mp3") << 440;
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

    void whatIsNoSoundIsSilence() {
        Mixer mixer;
        mixer.setMusic(sound("../pictures/crab.png"));
        mixer.addSound(sound("missing.wav"));
        QCOMPARE(listen(mixer, 0.1).peak, 0);
    }
};

WEND_SUITE(MixerTest)
#include "mixer_test.moc"
