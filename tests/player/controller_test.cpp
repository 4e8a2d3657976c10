#include "player/controller/controller.h"
#include "player/controller/found_map.h"
#include "player/controller/status.h"
#include "player/support/files/files.h"
#include "player/terminal/terminal_game.h"
#include "tests/player/lighthouse.h"
#include "tests/support/suite.h"
#include "tests/support/window/author.h"

#include <QRandomGenerator>
#include <QTest>

#include <algorithm>
#include <array>
#include <sstream>

using namespace wend;
using namespace wend::test;
using controller::Action;
using controller::Controller;
using controller::Slot;
using controller::Update;

namespace {

class FullStorage : public controller::MemoryStorage {
public:
    void write(const Slot& slot, const std::string& save) override {
        if (isFull) {
            throw InputError("The disk is full.");
        }
        MemoryStorage::write(slot, save);
    }

    bool isFull = true;
};

} // namespace

class ControllerTest : public QObject {
    Q_OBJECT

    static QString locationOf(const Controller& player) { return toQt(player.session().screen().location); }

    static QString refusalOf(const std::function<void()>& request) {
        try {
            request();
            return "none";
        } catch (const InputError& error) {
            return toQt(error.what());
        }
    }

private Q_SLOTS:
    void theAutosaveIsContinuedAndNotReplacedUnasked() {
        const Game game = Lighthouse().program();
        controller::MemoryStorage storage;
        Controller first(game, storage);
        QVERIFY(!first.stateOf(Action::Continue).isVisible && !first.stateOf(Action::Save).isVisible);
        QVERIFY(!first.stateOf(Action::NewGame).confirmation);
        first.autosave();
        QVERIFY2(!storage.contains(Slot::autosave()), "the title page has nothing to keep");
        first.act(Action::NewGame);
        first.perform("go east");
        first.autosave();

        Controller second(game, storage);
        QVERIFY(second.stateOf(Action::NewGame).confirmation);
        QVERIFY(second.act(Action::Continue).entersStory);
        QCOMPARE(locationOf(second), "causeway");
        second.act(Action::Undo);
        second.act(Action::Continue);
        QVERIFY2(locationOf(second) == "quay", "the game under way comes before the autosave");
    }

    void onlyAMoveExtendsTheStoryAndNeedsAnAutosave() {
        controller::MemoryStorage storage;
        Controller player(Lighthouse().program(), storage);
        player.newGame(1);
        player.autosave();
        QCOMPARE(player.perform("focus boathook").story, Update::Story::Unchanged);
        QVERIFY(!player.needsAutosave());
        QCOMPARE(player.perform("take boathook").story, Update::Story::Extended);
        QVERIFY(player.needsAutosave());
        player.autosave();
        QCOMPARE(player.act(Action::Undo).story, Update::Story::Replaced);
        QVERIFY(player.needsAutosave());
    }

    void theWarningLastsAsLongAsNothingIsKept() {
        FullStorage storage;
        Controller player(Lighthouse().program(), storage);
        player.newGame(1);
        QVERIFY(!player.stateOf(Action::Leave).confirmation);
        for (const char* move : {"go east", "focus crab", "go west"}) {
            player.perform(move);
            player.autosave();
            VERIFY_HAS(toQt(player.warning()), "cannot be kept here. Save to a file before you leave.\nThe disk");
        }
        VERIFY_HAS(refusalOf([&] { player.saveAs("mine"); }), "The disk is full.");
        QVERIFY(player.stateOf(Action::Leave).confirmation);
        player.noteExported();
        QVERIFY(!player.stateOf(Action::Leave).confirmation);
        storage.isFull = false;
        player.autosave();
        QVERIFY(player.warning().empty());
        QVERIFY(storage.read(Slot::autosave()) == player.exportSave());
    }

    void aReplacedGameIsAskedForAndCanBeHadBack() {
        const Game game = Lighthouse().program();
        controller::MemoryStorage storage;
        Controller player(game, storage);
        player.newGame(1);
        player.saveAs("start");
        QVERIFY(!player.stateOf(Action::LoadSave).confirmation && !player.stateOf(Action::PreviousGame).isVisible);
        player.perform("go east");
        const std::string played = player.exportSave();
        QVERIFY(player.stateOf(Action::LoadSave).confirmation);
        // Trying one save after another does not push the play out.
        player.loadNamedSave("start");
        player.loadNamedSave("start");
        player.act(Action::Restart);
        player.autosave();

        Controller later(game, storage);
        QVERIFY(later.stateOf(Action::LoadSave).confirmation);
        later.act(Action::Continue);
        later.act(Action::PreviousGame);
        QVERIFY(later.exportSave() == played);
        later.act(Action::PreviousGame);
        QVERIFY(later.exportSave() == player.exportSave());
    }

    void theWayBackNeedsNoStorage() {
        FullStorage storage;
        Controller player(Lighthouse().program(), storage);
        player.newGame(1);
        player.perform("go east");
        player.newGame(2);
        player.autosave();
        player.act(Action::PreviousGame);
        QCOMPARE(locationOf(player), "causeway");
    }

    /// Whatever two windows do, a game leaves the autosave only for one that goes on from it, or for the previous slot.
    void noWindowWritesOverWhatItHasNotSeen() {
        const Game game = Lighthouse().program();
        controller::MemoryStorage storage;
        std::array windows{Controller(game, storage), Controller(game, storage)};
        windows[0].newGame(1);
        windows[0].autosave();
        windows[1].act(Action::Continue);
        QRandomGenerator random(1);
        int overtakings = 0;
        for (int round = 0; round < 200; ++round) {
            Controller& window = windows[random.bounded(2)];
            const std::string stored = storage.read(Slot::autosave());
            const bool isInStep = window.exportSave() == stored;
            const bool goesEast = locationOf(window) == "quay";
            window.perform(goesEast ? "go east" : "go west");
            window.autosave();
            const std::string own = window.exportSave();
            if (isInStep || own == stored) {
                QVERIFY(window.warning().empty() && storage.read(Slot::autosave()) == own);
                continue;
            }
            ++overtakings;
            QVERIFY(storage.read(Slot::autosave()) == stored);
            VERIFY_HAS(toQt(window.warning()), "another window");
            QVERIFY(window.stateOf(Action::Leave).confirmation);
            const bool keepsOwn = random.bounded(2) == 0;
            window.act(keepsOwn ? Action::KeepThisGame : Action::CatchUp);
            window.autosave();
            QVERIFY(window.warning().empty() && !window.stateOf(Action::CatchUp).isVisible);
            QVERIFY(storage.read(Slot::autosave()) == (keepsOwn ? own : stored));
            QVERIFY(storage.read(Slot::previous()) == (keepsOwn ? stored : own));
        }
        QVERIFY(overtakings > 10);
    }

    void theTerminalAsksAReaderBeforeItLosesAPlay() {
        const Game game = Lighthouse().program();
        controller::MemoryStorage storage;
        Controller player(game, storage, Session(game));
        std::ostringstream shown;
        Typesetter out(shown, 200, false);
        const QTemporaryDir folder;
        TerminalGame terminal(player, out, toStd(folder.filePath("game.save")));
        terminal.askBeforeLosingProgress();
        const auto goesOnAfter = [&](std::initializer_list<const char*> lines) {
            return std::all_of(lines.begin(), lines.end(), [&](const char* line) { return terminal.handleLine(line); });
        };
        QVERIFY(goesOnAfter({"save", "go east", "restart", "2", "load", "", "quit", "no"}));
        QCOMPARE(locationOf(player), "causeway");
        VERIFY_HAS(toQt(shown.str()), "Your progress is not saved. Leave anyway?");
        QVERIFY(goesOnAfter({"load", "1"}));
        QCOMPARE(locationOf(player), "quay");
        QVERIFY(goesOnAfter({"previous", "save"}));
        QCOMPARE(locationOf(player), "causeway");
        QVERIFY(!terminal.handleLine("quit"));
    }

    void whatGoesWrongIsToldInTheGamesLanguage() {
        const Game game = loadGame(R"({"wend": 2, "language": "fr", "start": "a", "protagonist": {"capacity": 2.5},
            "variables": [{"id": "n"}], "setup": [{"do": "set", "target": "n", "value": "1 / n"}],
            "locations": [{"id": "a", "name": "Quai", "exits": [{"id": "on", "to": "b"}],
                           "actions": [{"id": "split", "effects": [{"do": "set", "target": "n", "value": "1 / n"}]}]},
                          {"id": "b"}]})");
        controller::MemoryStorage storage;
        Controller player(game, storage);
        VERIFY_HAS(toQt(player.newGame(1).notices.at(0)), "Le jeu contient une erreur ici (setup/");
        const QTemporaryDir folder;
        const auto answerTo = [&](const QString& line) {
            std::ostringstream shown;
            Typesetter out(shown, 1000, false);
            TerminalGame(player, out, "").handleLine(toStd(line));
            return toQt(shown.str());
        };
        VERIFY_HAS(answerTo("do a split"), "Le jeu contient une erreur ici (locations/a/actions/split/");
        VERIFY_HAS(answerTo("take moon"), "Ce n’est pas possible pour l’instant.");
        QVERIFY(answerTo("back").startsWith("Il n’y a rien à refermer."));
        VERIFY_HAS(answerTo("language sv"), "Impossible d’afficher le jeu dans cette langue.");
        VERIFY_HAS(answerTo("load " + folder.filePath("none.save")), "Impossible d’ouvrir cette sauvegarde.");
        files::write(folder.filePath("file"), "");
        VERIFY_HAS(answerTo("save " + folder.filePath("file/a.save")), "Le fichier n’a pas pu être enregistré.");

        QCOMPARE(toQt(controller::statusOf(player.session()).load.value_or(controller::Readout()).text), "0 / 2,5");
        const controller::FoundMap map = controller::foundMapOf(player.session());
        QCOMPARE(toQt(controller::describeLocation(player.session(), map, map.locations.at(0))),
                 "Quai (Vous êtes ici)\u00A0: Pas encore exploré");
    }

    void aRefusedSaveIsNamedAndChangesNothing() {
        controller::MemoryStorage storage;
        storage.write(Slot::named("torn"), "{");
        Controller player(Lighthouse().program(), storage);
        player.newGame(1);
        player.perform("go east");
        const std::string before = player.exportSave();
        VERIFY_HAS(refusalOf([&] { player.loadNamedSave("torn"); }), "torn: the save is damaged");
        QCOMPARE(refusalOf([&] { player.loadNamedSave("gone"); }), "There is no such save.");
        QVERIFY(player.exportSave() == before && !player.stateOf(Action::PreviousGame).isVisible);
    }

    void neitherLoadingNorNewMovesLiftTheUndoLimit() {
        controller::MemoryStorage storage;
        Controller player(Lighthouse([](model::Header& game) { game.undoLimit = 2; }).program(), storage);
        const auto allowsUndo = [&] { return player.stateOf(Action::Undo).isEnabled; };
        player.newGame(1);
        for (const char* move : {"go east", "go west", "go east", "go west"}) {
            player.perform(move);
        }
        player.act(Action::Undo);
        QVERIFY(allowsUndo());
        player.act(Action::Undo);
        QVERIFY(!allowsUndo());
        VERIFY_HAS(refusalOf([&] { player.act(Action::Undo); }), "no further");
        player.saveAs("here");
        player.loadNamedSave("here");
        QVERIFY(!allowsUndo());
        player.perform("take boathook");
        player.act(Action::Undo);
        QVERIFY(!allowsUndo());
    }

    void theKeyOfAGamesSavesNeverChanges() {
        model::Header game;
        game.title = "The Unlit Lämp";
        QCOMPARE(toQt(controller::storageKey(game)), "14479596065013384698");
        game.ifid = "6F1B0C52-8E0A-4C53-9B57-2D7A41E3C9A4";
        QCOMPARE(toQt(controller::storageKey(game)), "13559113226647495224");
    }
};

WEND_SUITE(ControllerTest)
#include "controller_test.moc"
