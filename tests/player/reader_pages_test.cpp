#include "player/controller/controller.h"
#include "player/controller/status.h"
#include "player/support/files/files.h"
#include "player/support/files/qt_strings.h"
#include "player/web/engine/views.h"
#include "tests/support/suite.h"
#include "tests/support/window/author.h"

#include <QTest>

namespace wend::test {

class ReaderPagesTest : public QObject {
    Q_OBJECT

    static Game gameCalled(const QString& name) {
        return Program::compile(files::readProject(WEND_SOURCE_DIR "/tests/games/" + name + '/' + name + ".wend.json"));
    }

    static QString barOf(const controller::Controller& player) {
        QStringList titles;
        for (const controller::PageLink& page : player.pages()) {
            titles << toQt(page.title) + (page.hasNews ? "*" : "");
        }
        return titles.join(' ');
    }

    controller::MemoryStorage storage_;

private Q_SLOTS:
    void init() { storage_ = {}; }

    void aPageHasNewsUntilItIsOpened() {
        controller::Controller player(gameCalled("journal"), storage_);
        player.newGame(1);
        player.openPage("@codex");
        player.perform("talk oda");
        QCOMPARE(barOf(player), "Journal* Character Codex");
        player.openPage("@journal");
        QCOMPARE(barOf(player), "Journal Character Codex");
        QCOMPARE(player.session().historySize(), 1U);
        player.perform("say ask");
        QCOMPARE(barOf(player), "Journal* Character Codex* Letter*");

        player.openPage("@journal");
        player.act(controller::Action::Undo);
        player.perform("say ask");
        QCOMPARE(barOf(player), "Journal* Character Codex* Letter*");
        player.importSave(player.exportSave(), {});
        QCOMPARE(barOf(player), "Journal Character Codex Letter");
    }

    void trophiesOutlastAPlayButNeverReachTheRules() {
        const Game game = gameCalled("trophies");
        controller::Controller first(game, storage_);
        controller::Controller beside(game, storage_);
        QCOMPARE(toQt(first.openPage("@achievements").text()).simplified(),
                 "0 / 2 ○ A head for heights Look down. ○ Not yet found");
        for (const auto& [player, move] : {std::pair(&first, "do bridge run"), std::pair(&beside, "do bridge peer")}) {
            player->newGame(1);
            player->perform("go on");
            player->perform(move);
        }

        controller::Controller later(game, storage_);
        QCOMPARE(toQt(later.openPage("@achievements").text()).simplified(),
                 "2 / 2 ✓ A head for heights Look down. ✓ Splash Fall in.");
        QCOMPARE(toQt(later.openPage("@endings").text()).simplified(), "1 / 2 ○ Not yet found ✓ Drowned");
        later.newGame(1);
        QVERIFY(!later.session().evaluate("unlocked(splash)").flag());
    }

    void damagedTrophiesCountAsNone() {
        for (const char* damaged : {"{\"earn", "[]", "{\"earned\": [1]}"}) {
            storage_.write(controller::Slot::trophies(), damaged);
            VERIFY_HAS(toQt(controller::Controller(gameCalled("trophies"), storage_).openPage("@endings").text()),
                       "0 / 2");
        }
    }

    void aCheckpointIsRetriedPastTheUndoLimitAndFromASave() {
        using controller::Action;
        QVERIFY(!controller::Controller(gameCalled("journal"), storage_).stateOf(Action::Retry).isVisible);
        controller::Controller player(gameCalled("trophies"), storage_);
        player.newGame(1);
        player.perform("go on");
        QVERIFY(!player.stateOf(Action::Retry).isEnabled);
        player.perform("do bridge peer");
        QVERIFY(player.stateOf(Action::Retry).confirmation);
        player.perform("do bridge run");
        player.autosave();

        controller::Controller next(gameCalled("trophies"), storage_);
        next.act(Action::Continue);
        QVERIFY(next.stateOf(Action::Retry).isEnabled && !next.stateOf(Action::Retry).confirmation);
        next.act(Action::Retry);
        VERIFY_HAS(toQt(next.session().screen().passage.text), "Two: The Bridge");
        QVERIFY(!next.session().evaluate("unlocked(nerve)").flag() && !next.session().canRedo());
        next.perform("do bridge crawl");
        QVERIFY(next.importSave(next.exportSave(), {}).notices.empty());
    }

    void theWebPageGetsAllOfItAsJson() {
        controller::Controller player(gameCalled("journal"), storage_);
        player.newGame(1);
        const QString view = toQt(compactJson(viewJson(player, player.perform("talk oda"))));
        VERIFY_HAS(
            view,
            R"({"heading":"The missing tithe","readouts":[{"name":"○ Ask at the inn","text":"","fraction":null})");
        VERIFY_HAS(toQt(compactJson(pageLinksJson(player))),
                   R"({"bar":[{"id":"@journal","title":"Journal","hasNews":true})");
        VERIFY_HAS(toQt(compactJson(pageJson(player.openPage("@character")))),
                   R"("stats":[{"name":"Health","text":"10 / 10","fraction":1})");

        controller::Controller timed(gameCalled("clock"), storage_);
        VERIFY_HAS(toQt(compactJson(viewJson(timed, timed.newGame(1)))), R"("time":"Day 1, afternoon")");
        controller::Controller chaptered(gameCalled("trophies"), storage_);
        VERIFY_HAS(toQt(compactJson(viewJson(chaptered, chaptered.newGame(1)))), R"("role":"chapter")");
    }
};

WEND_SUITE(ReaderPagesTest)

} // namespace wend::test

#include "reader_pages_test.moc"
