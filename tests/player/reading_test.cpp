// Turning the desktop player's page, and its size and colours.
#include "player/desktop/view/story_view.h"
#include "tests/player/player_driver.h"
#include "tests/support/suite.h"

#include <QScrollBar>
#include <QTextBlock>

using namespace wend;
using namespace wend::test;

class ReadingTest : public QObject {
    Q_OBJECT

    std::optional<FreshReader> data_;

    static void lengthenIntro(model::Header& header) {
        header.intro.clear();
        for (int number = 1; number <= 60; ++number) {
            header.intro += "Paragraph " + std::to_string(number) +
                            " goes on for long enough to wrap, at any size of " +
                            "the text that a reader can choose.\n\n";
        }
        header.intro += "{pause}Later.";
    }

    static QString paragraphAtTop(PlayerDriver& reader) {
        const auto* story = reader.window().findChild<StoryView*>();
        const QWidget* page = story->parentWidget()->parentWidget()->parentWidget();
        Author::settle();
        return story->cursorForPosition(story->mapFrom(page, QPoint(0, 8))).block().text().section(' ', 0, 1);
    }

private Q_SLOTS:
    void init() { data_.emplace(); }
    void cleanup() { data_.reset(); }

    void spaceTurnsThePageAndThenPassesAPause() {
        const Lighthouse game(lengthenIntro);
        PlayerDriver reader(game);
        reader.click({"New game"});
        reader.press("Space");
        QVERIFY(paragraphAtTop(reader) != "Paragraph 1" && !reader.words().contains("Later."));
        reader.press("Shift+Space");
        QCOMPARE(paragraphAtTop(reader), "Paragraph 1");
        for (int page = 0; page < 20; ++page) {
            reader.press("Space");
        }
        VERIFY_HAS(reader.words(), "Later.");
        QVERIFY2(reader.find("East"), "Space takes no choice");
    }

    void aNewTextSizeKeepsTheReadersPlace() {
        const Lighthouse game(lengthenIntro);
        PlayerDriver reader(game);
        reader.click({"New game"});
        reader.press("Space Space");
        const QString before = paragraphAtTop(reader);
        reader.press("Ctrl+, End Escape");
        QTRY_COMPARE(paragraphAtTop(reader), before);
    }

    void theTranscriptOpensAtItsEnd() {
        const Lighthouse game(lengthenIntro);
        PlayerDriver reader(game);
        reader.click({"New game"});
        reader.press("Ctrl+T");
        const QScrollBar* bar = reader.front()->findChild<QTextEdit*>()->verticalScrollBar();
        QTRY_VERIFY(bar->value() > bar->maximum() - 30 && bar->maximum() > 500);
    }

    void aReaderChoosesDarkAndItLasts() {
        const Lighthouse game;
        {
            PlayerDriver reader(game);
            QVERIFY(!theme().isDark);
            reader.click({"Settings", "Dark", "Close"});
        }
        applyTheme(false);
        PlayerDriver reader(game);
        QVERIFY(theme().isDark);
        reader.click({"Settings", "As designed"});
        QCOMPARE(theme().paper, QColor(0xf9f4e8));
    }

    void theListOfSavesIsWholeAtTheLargestSize() {
        const Lighthouse game;
        PlayerDriver reader(game);
        reader.click({"New game"});
        reader.press("Ctrl+, End Escape Ctrl+S Return");
        const QScrollArea* list = reader.front()->findChild<QScrollArea*>();
        QVERIFY(list->geometry().right() < reader.front()->width());
        QVERIFY(reader.find("Load: The Quay")->geometry().right() < list->viewport()->width());
    }

    void theMapZooms() {
        const Lighthouse game;
        PlayerDriver reader(game);
        reader.click({"New game", "Map"});
        const QWidget* picture = reader.front()->findChild<QScrollArea*>()->widget();
        const int usual = picture->width();
        reader.click({"Zoom out"});
        QVERIFY(picture->width() < usual);
        reader.press("+ +");
        QVERIFY(picture->width() > usual);
    }
};

WEND_SUITE(ReadingTest)
#include "reading_test.moc"
