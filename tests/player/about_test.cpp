#include "player/controller/about.h"
#include "player/controller/controller.h"
#include "player/desktop/view/title_page.h"
#include "player/support/files/qt_strings.h"
#include "runtime/format/project_format.h"
#include "tests/player/lighthouse.h"
#include "tests/support/suite.h"
#include "tests/support/window/author.h"

#include <QAction>
#include <QLabel>
#include <QProcess>
#include <QScrollArea>
#include <QScrollBar>
#include <QTest>

namespace wend::test {

class AboutTest : public QObject {
    Q_OBJECT

    static void describe(model::Header& game) {
        game.author = "The keeper";
        game.blurb = "\nThe <b>lamp</b> is {out}.\r\n \r\nSomeone must climb.";
        game.contentWarning = "Drowning";
        game.version = "1.1";
        game.credits = "Bell (https://example.org/bell).\nSea: http://example.org/a_(b), with thanks";
    }

private Q_SLOTS:
    void aGameThatTellsNothingHasNoAboutPage() {
        const Lighthouse game([](model::Header& header) { header.blurb = " \n"; });
        controller::MemoryStorage storage;
        QVERIFY(controller::Controller(game.program(), storage).trophyPages().empty());
    }

    void theAboutPageIsPlainTextWithLinksInTheGamesWording() {
        const Lighthouse game([](model::Header& header) {
            describe(header);
            header.messages = {{"about", "Über"}, {"credits", "Dank"}};
        });
        controller::MemoryStorage storage;
        controller::Controller player(game.program(), storage);
        QCOMPARE(toQt(player.trophyPages().at(0).title), "Über");
        const Page page = player.openPage(player.trophyPages().at(0).id);
        const Passage& passage = page.sections.at(0).passage;
        QCOMPARE(toQt(passage.text), "The Unlit Lamp\n\nThe keeper\nVersion: 1.1\n\nThe <b>lamp</b> is {out}.\n\n"
                                     "Someone must climb.\n\nContent warning\n\nDrowning\n\nDank\n\n" +
                                         toQt(player.header().credits));
        QStringList links;
        for (const Passage::Mark& mark : passage.marks) {
            QCOMPARE(passage.text.substr(mark.begin, mark.end - mark.begin), mark.command);
            links << toQt(mark.command);
        }
        QCOMPARE(links, QStringList({"https://example.org/bell", "http://example.org/a_(b)"}));
        QCOMPARE(toQt(passage.paragraphs.back().picture), "pictures/cover.jpg");
    }

    void theTerminalShowsThemFirstAndOnRequest() {
        const Lighthouse game(describe);
        QProcess player;
        player.start(WEND_BIN_DIR "/wend", {"play", game.file()});
        player.write("about\n");
        player.closeWriteChannel();
        QVERIFY(player.waitForFinished());
        const QString shown = QString::fromUtf8(player.readAllStandardOutput()).simplified();
        VERIFY_HAS(shown, "The Unlit Lamp The keeper Version: 1.1 The <b>lamp</b> is {out}. Content warning: Drowning");
        VERIFY_HAS(shown, "Credits Bell");
    }

    void aFullTitlePageShrinksItsCoverAndThenScrolls() {
        const Lighthouse game(describe);
        const Game program = game.program();
        const model::Header& header = *program->source.header;
        QAction begin("Begin");
        TitlePage page;
        page.resize(500, 420);
        page.show();
        controller::TitleWords words = controller::titleWordsOf(header, Session(program));
        page.present(header, words, game.path("game"), {&begin});
        Author::settle();
        const QScrollBar* bar = page.findChild<QScrollArea*>()->verticalScrollBar();
        QCOMPARE(bar->maximum(), 0);
        words.warning = toStd(QString("Drowning, and more. ").repeated(80));
        page.present(header, words, game.path("game"), {&begin});
        QTRY_VERIFY(bar->maximum() > 0);
        for (const QLabel* label : page.findChildren<QLabel*>()) {
            QVERIFY(!label->isVisible() || label->height() >= label->heightForWidth(label->width()));
        }
    }

    void aFirstFormatProjectWithItsOwnVersionKeyStillPlays() {
        const Game game = Program::compile(
            format::readProject(R"({"wend": 1, "version": 3, "start": "a", "locations": [{"id": "a"}]})"));
        QVERIFY(!game->hasErrors());
        QVERIFY(!controller::hasAboutPage(*game->source.header));
    }
};

WEND_SUITE(AboutTest)

} // namespace wend::test

#include "about_test.moc"
