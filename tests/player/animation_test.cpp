#include "player/desktop/view/play_view.h"
#include "player/desktop/view/story_length.h"
#include "player/desktop/view/title_page.h"
#include "runtime/wend.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QTest>

namespace wend::test {

/// The files that move go from red to blue.
class AnimationTest : public QObject {
    Q_OBJECT

    static constexpr auto media = WEND_SOURCE_DIR "/tests/cases/media";

    static bool shows(QWidget& widget, Qt::GlobalColor colour) {
        const QImage picture = widget.grab().toImage();
        for (int y = 0; y < picture.height(); y += 10) {
            for (int x = 0; x < picture.width(); x += 10) {
                if (picture.pixelColor(x, y) == QColor(colour)) {
                    return true;
                }
            }
        }
        return false;
    }

    static Session sessionWith(const std::string& location, const std::string& entity = {}) {
        return Session(loadGame(R"({"wend": 2, "start": "a", "locations": [{)" + location + R"( "id": "a",
            "exits": [{"id": "again", "to": "a"}]}], "entities": [{)" +
                                entity + R"( "id": "owl", "in": "a"}]})"));
    }

    static void present(PlayView& view, Session& session) {
        view.present(session, session.transcript(exchangesToShow(session.screen())), media);
        view.resize(600, 700);
        view.show();
    }

    static void expectBlinking(QWidget& widget) {
        for (const Qt::GlobalColor colour : {Qt::blue, Qt::red, Qt::blue}) {
            // Looked at more often than QTRY_VERIFY does, which could keep step with the frames.
            QVERIFY(QTest::qWaitFor([&] { return shows(widget, colour); }, 20'000));
        }
    }

private Q_SLOTS:
    void aPictureInTheStoryMovesAndLoops_data() {
        QTest::addColumn<QString>("location");
        QTest::newRow("GIF") << R"("image": "blink.gif",)";
        QTest::newRow("WebP") << R"("image": "blink.webp",)";
        QTest::newRow("in a text") << R"json("description": "![Lamp](blink.gif)",)json";
    }

    void aPictureInTheStoryMovesAndLoops() {
        QFETCH(QString, location);
        Session session = sessionWith(location.toStdString());
        PlayView view;
        present(view, session);
        expectBlinking(view);
    }

    void aWebpShowsAndAGifThatDoesNotLoopStopsAtItsEnd() {
        for (const std::string file : {"blue.webp", "once.gif"}) {
            Session session = sessionWith("\"image\": " + compactJson(file) + ',');
            PlayView view;
            present(view, session);
            QTRY_VERIFY_WITH_TIMEOUT(shows(view, Qt::blue), 20'000);
            QVERIFY(!QTest::qWaitFor([&] { return shows(view, Qt::red); }, 300));
        }
    }

    void aPortraitMoves() {
        Session session = sessionWith({}, R"("image": "blink.gif", "description": "Wise.",)");
        session.perform("focus owl");
        PlayView view;
        present(view, session);
        expectBlinking(view);
    }

    void theCoverMoves() {
        model::Header game;
        game.cover = "blink.gif";
        QAction start("Start");
        TitlePage page;
        page.resize(600, 500);
        page.present(game, {}, media, {&start});
        page.show();
        expectBlinking(page);
    }
};

WEND_SUITE(AnimationTest)

} // namespace wend::test

#include "animation_test.moc"
