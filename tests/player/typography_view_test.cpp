#include "player/controller/status.h"
#include "player/desktop/view/play_view.h"
#include "player/desktop/view/story_length.h"
#include "player/desktop/view/story_view.h"
#include "tests/support/suite.h"

#include <QDesktopServices>
#include <QSignalSpy>
#include <QTest>
#include <QTextBlock>

namespace wend::test {

/// How the play widget, which the desktop player and the editor share, sets the author's typography.
class TypographyViewTest : public QObject {
    Q_OBJECT

    static Session sessionDescribed(const std::string& description) {
        return Session(loadGame(R"({"wend": 2, "start": "a", "headings": false, "locations": [{"id": "a",
            "exits": [{"id": "again", "to": "a"}], "description": )" +
                                compactJson(description) + "}]}"));
    }

    static StoryView& show(PlayView& view, Session& session) {
        view.present(session, session.transcript(exchangesToShow(session.screen())),
                     WEND_SOURCE_DIR "/tests/player/lighthouse");
        view.resize(600, 700);
        view.show();
        QCoreApplication::processEvents();
        return *view.findChild<StoryView*>();
    }

    QList<QUrl> opened_;

public Q_SLOTS:
    void open(const QUrl& url) { opened_ << url; }

private Q_SLOTS:
    void blocksAreSetApart() {
        Session session = sessionDescribed(
            "# Title\nWords\n2. item\n> letter\n\n---\n![Crab](pictures/crab.png \"Tide\")\n![Gone](no.png)");
        PlayView view;
        const StoryView& story = show(view, session);
        QCOMPARE(story.toPlainText(), "Title\nWords\n2. item\nletter\n* * *\n\uFFFC\nTide\n[Gone]");
        const auto block = [&](int number) { return story.document()->findBlockByNumber(number); };
        const auto fontOf = [&](int number) { return block(number).begin().fragment().charFormat().font(); };
        QVERIFY(fontOf(0).bold() && !fontOf(1).bold() && fontOf(3).italic());
        QVERIFY(block(3).blockFormat().leftMargin() > block(1).blockFormat().leftMargin());
        QCOMPARE(block(4).blockFormat().alignment(), Qt::AlignHCenter);
    }

    void aListIsSetCloseAndApartFromWhatFollows() {
        Session session = sessionDescribed("- a ticket\n- a key\n\n| The rain\n\nWords");
        PlayView view;
        const StoryView& story = show(view, session);
        const auto below = [&](int number) {
            return story.document()->findBlockByNumber(number).blockFormat().bottomMargin();
        };
        QVERIFY(below(0) < below(1));
        QCOMPARE(below(1), below(3));
    }

    void aPauseHoldsBackTheRestAndTheChoices() {
        Session session = sessionDescribed("First.{pause}Second.{pause}Third.");
        PlayView view;
        const QSignalSpy chosen(&view, &PlayView::commandChosen);
        const StoryView& story = show(view, session);
        QCOMPARE(story.toPlainText(), "First.");
        QTest::keyClick(&view, Qt::Key_1);
        QCOMPARE(show(view, session).toPlainText(), "First.\nSecond.");
        QTest::keyClick(&view, Qt::Key_Space);
        QVERIFY(story.toPlainText().endsWith("Third.") && chosen.isEmpty());
        QTest::keyClick(&view, Qt::Key_1);
        QCOMPARE(chosen.size(), 1);

        session.perform("go again");
        QVERIFY(show(view, session).toPlainText().endsWith("again\nFirst."));
    }

    void aLinkByNameReplacesItsButtonAndHasANumber() {
        const auto sessionLinking = [](const std::string& target) {
            return Session(loadGame(R"({"wend": 2, "start": "a", "locations": [{"id": "b", "name": "The yard"},
                {"id": "a", "exits": [{"id": "out", "to": "b"}, {"id": "stay", "to": "a"}],
                 "description": )" + compactJson("[[Leave->" + target + "]]") +
                                    "}]}"));
        };
        QCOMPARE(controller::menuOf(sessionLinking("b")).size(), 2U);
        Session session = sessionLinking("The yard");
        QCOMPARE(controller::menuOf(session).size(), 1U);
        PlayView view;
        const QSignalSpy chosen(&view, &PlayView::commandChosen);
        show(view, session);
        QTest::keyClicks(&view, "123");
        QCOMPARE(chosen.size(), 2);
        QCOMPARE(chosen[0][0].toString() + ',' + chosen[1][0].toString(), "go stay,go out");
    }

    void aWebLinkOpensOnlyWhenItIsClicked() {
        QDesktopServices::setUrlHandler("https", this, "open");
        Session session = sessionDescribed("[[Elsewhere->https://example.org/a]]");
        PlayView view;
        const QSignalSpy chosen(&view, &PlayView::commandChosen);
        const StoryView& story = show(view, session);
        QVERIFY(opened_.isEmpty());
        QTest::mouseClick(story.viewport(), Qt::LeftButton, {},
                          story.cursorRect(QTextCursor(story.document())).center() + QPoint(15, 0));
        QCoreApplication::processEvents();
        QDesktopServices::unsetUrlHandler("https");
        QCOMPARE(opened_, QList<QUrl>{QUrl("https://example.org/a")});
        QVERIFY(chosen.isEmpty());
    }
};

WEND_SUITE(TypographyViewTest)

} // namespace wend::test

#include "typography_view_test.moc"
