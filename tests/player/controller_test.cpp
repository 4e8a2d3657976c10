#include "player/controller/controller.h"
#include "tests/player/lighthouse.h"
#include "tests/support/suite.h"
#include "tests/support/window/author.h"

#include <QTest>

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

    void eachRunOfFailedAutosavesIsToldOnce() {
        FullStorage storage;
        Controller player(Lighthouse().program(), storage);
        player.newGame(1);
        VERIFY_HAS(toQt(player.autosave().value_or("")),
                   "cannot be kept here. Save to a file before you leave.\nThe disk");
        player.perform("go east");
        QVERIFY(!player.autosave());
        storage.isFull = false;
        QVERIFY(!player.autosave());
        QVERIFY(storage.read(Slot::autosave()) == player.exportSave());
        storage.isFull = true;
        player.perform("go west");
        QVERIFY(player.autosave());
        QCOMPARE(refusalOf([&] { player.saveAs("mine"); }), "The disk is full.");
    }

    void aRefusedSaveIsNamedAndChangesNothing() {
        controller::MemoryStorage storage;
        storage.write(Slot::named("torn"), "{");
        Controller player(Lighthouse().program(), storage);
        player.newGame(1);
        player.perform("go east");
        const std::string before = player.exportSave();
        VERIFY_HAS(refusalOf([&] { player.loadNamedSave("torn"); }), "torn: the save is damaged");
        QVERIFY(player.exportSave() == before);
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
