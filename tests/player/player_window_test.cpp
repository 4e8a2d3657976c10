#include "player/desktop/view/story_view.h"
#include "player/support/style/theme.h"
#include "tests/player/lighthouse.h"
#include "tests/player/player_driver.h"
#include "tests/support/suite.h"
#include "tests/support/window/author.h"

#include <QDir>
#include <QLabel>
#include <QTest>

using namespace wend;
using namespace wend::test;

class PlayerWindowTest : public QObject {
    Q_OBJECT

    std::optional<FreshReader> data_;

    /// Puts a file where the first release kept the lighthouse game's saves.
    QString storeSave(const QString& name, const std::string& save) {
        const QDir folder(qEnvironmentVariable("XDG_DATA_HOME") + "/wend/saves/13559113226647495224");
        folder.mkpath(".");
        files::write(folder.filePath(name), save);
        return folder.filePath(name);
    }

private Q_SLOTS:
    void init() { data_.emplace(); }
    void cleanup() { data_.reset(); }

    void aGameIsPlayedSavedResumedAndWon() {
        const Lighthouse game;
        {
            PlayerDriver reader(game);
            VERIFY_HAS(reader.words(), "The Unlit Lamp");
            QVERIFY(!reader.find("Continue"));
            reader.click({"New game"});
            reader.click(toTheFight);
            QVERIFY(reader.find("You 7 / 10") && reader.find("crab 2 / 6") && reader.find("In hand boathook"));
            reader.press("Ctrl+S");
            reader.type("../a: 100%");
            VERIFY_HAS(reader.words(), "The game is saved.");
            reader.click({"Close", "Attack", "Up"});
        }
        PlayerDriver reader(game);
        reader.click({"Continue", "Light the lamp"});
        VERIFY_HAS(reader.words(), "You have won");
        QVERIFY(!reader.words().contains("Glass on every side"));
        reader.click({"Transcript"});
        VERIFY_HAS(reader.words(), "> Attack\n\nYou hit the crab for 4.");
        reader.press("Escape Ctrl+O");
        reader.click({"Load: ../a: 100%"});
        QVERIFY(reader.find("crab 2 / 6"));
        reader.click({"Undo"});
        QVERIFY(reader.find("crab 6 / 6"));
        reader.press("Ctrl+O");
        reader.click({"Delete: ../a: 100%", "Delete"});
        VERIFY_HAS(reader.words(), "No saves yet.");
    }

    void aNameInTheTextIsALink() {
        const Lighthouse game;
        PlayerDriver reader(game);
        reader.click({"New game"});
        auto& story = *reader.front()->findChild<StoryView*>();
        QTextCursor name = story.document()->find("keeper");
        name.setPosition(name.position() - 2);
        Author::click(*story.viewport(), story.cursorRect(name).center());
        reader.click({"Talk"});
        VERIFY_HAS(reader.words(), "Turned my ankle.");
        QVERIFY2(reader.find("keeper"), "the portrait");
    }

    void theKeyboardAlonePlays() {
        const Lighthouse game;
        PlayerDriver reader(game);
        reader.press("Return 1");
        VERIFY_HAS(reader.words(), "The tide is coming");
        reader.press("Ctrl+Z Up Return");
        QVERIFY(reader.find("Take"));
        reader.press("Escape Down Return M");
        VERIFY_HAS(reader.find("Map")->accessibleDescription(), "The Causeway (You are here): The Quay");
        reader.press("Escape F10 Up Up Return");
        VERIFY_HAS(reader.words(), "Start again from the beginning?");
        reader.press("Tab Return");
        QVERIFY(!reader.find("Undo")->isEnabled());
    }

    void noTextBecomesMarkup() {
        const std::string nasty = "<b>x</b> &amp; <img src=pictures/crab.png>";
        const Lighthouse game([&](model::Header& header) {
            header.title = header.author = header.intro = nasty;
            header.start = "lamp_room";
        });
        PlayerDriver reader(game);
        const auto allIsPlain = [&] {
            const QList<QLabel*> labels = reader.front()->findChildren<QLabel*>();
            return std::all_of(labels.begin(), labels.end(),
                               [](QLabel* label) { return label->textFormat() == Qt::PlainText; });
        };
        QVERIFY(allIsPlain());
        reader.click({"New game", "Sign the log"});
        reader.type(toQt(nasty));
        VERIFY_HAS(reader.words(), "You write " + toQt(nasty) + " under the date.");
        reader.press("Ctrl+S");
        reader.type(toQt(nasty));
        VERIFY_HAS(reader.words(), toQt(nasty));
        QVERIFY(allIsPlain());
    }

    void theAuthorLimitsUndoAndWithholdsTheMap() {
        const Lighthouse game([](model::Header& header) {
            header.undoLimit = 1;
            header.map = false;
        });
        PlayerDriver reader(game);
        reader.click({"New game", "East", "West"});
        reader.press("Ctrl+Z Ctrl+Z M");
        QVERIFY(reader.find("West") && !reader.find("Map"));
    }

    void settingsLastAndRightToLeftMirrors() {
        const Lighthouse game([](model::Header& header) {
            header.language = "he";
            header.theme = "night";
        });
        int usualHeight = 0;
        {
            PlayerDriver reader(game);
            reader.click({"New game"});
            usualHeight = reader.find("East")->height();
            QVERIFY(reader.find("Menu")->x() < reader.find("Undo")->x());
            reader.press("Ctrl+, End Tab Tab Space Escape");
        }
        PlayerDriver reader(game);
        reader.click({"Continue"});
        QVERIFY(reader.find("East")->height() > usualHeight + 10);
        QCOMPARE(theme().paper, QColor(Qt::black));
    }

    void theFirstReleasesSavesAreFoundAndOpenWhole() {
        const QString saves = WEND_SOURCE_DIR "/tests/player/first-release/";
        storeSave("autosave.save", files::read(saves + "causeway.save"));
        storeSave("slot-Crâb%3A 50%25 %2F 2.save", files::read(saves + "fight.save"));
        const Lighthouse game;
        PlayerDriver reader(game);
        reader.click({"Continue"});
        QVERIFY(reader.find("West"));
        reader.press("Ctrl+O");
        reader.click({"Load: Crâb: 50% / 2", "Load"});
        QVERIFY(reader.find("crab 2 / 6") && reader.find("In hand boathook"));
        reader.click({"Undo"});
        QVERIFY(reader.find("crab 6 / 6"));
    }

    void aDamagedAutosaveIsNamedAndKept() {
        const Lighthouse game;
        const QString autosave = storeSave("autosave.save", "{");
        {
            PlayerDriver reader(game);
            reader.click({"Continue"});
            VERIFY_HAS(reader.words(), "autosave.save: the save is damaged");
        }
        QCOMPARE(toQt(files::read(autosave)), "{");
    }

    void pagesOpenFromTheBarInTheMiddleOfATalk() {
        PlayerDriver player(WEND_SOURCE_DIR "/tests/games/journal/journal.wend.json");
        player.click({"New game"});
        QVERIFY(!player.find("Journal"));
        player.click({"Oda", "Talk"});
        VERIFY_HAS(player.words(), "○ Ask at the inn");
        QCOMPARE(player.find("Journal")->accessibleDescription(), "Something new");
        player.click({"Journal"});
        VERIFY_HAS(player.words(), "Fenmark owes the barrow");
        player.click({"Close", "Character"});
        VERIFY_HAS(player.words(), "10 / 10");
        player.press("Esc");
        QCOMPARE(player.find("Journal")->accessibleDescription(), "");
        player.press("1");
        VERIFY_HAS(player.words(), "New in the codex: Joss");
    }

    void aCharacterIsMadeBeforeTheFirstLocationIsNamed() {
        PlayerDriver player(WEND_SOURCE_DIR "/tests/games/creation/creation.wend.json");
        player.click({"New game"});
        player.type("Ely");
        player.type("Isa");
        QVERIFY(!player.words().contains("The gate"));
        player.click({"he/him", "Keep these", "Witch", "Wits +1", "Wits +1"});
        VERIFY_HAS(player.words(), "He is from Ely.");
    }

    void aClickOnAFoeMakesItTheTarget() {
        PlayerDriver player(WEND_SOURCE_DIR "/tests/games/encounters/encounters.wend.json");
        player.click({"New game", "North", "three goblins", "Fight", "Turn to the second goblin"});
        QCOMPARE(player.find("Firebolt")->accessibleDescription(), "3 Mana · all foes");
        player.press("1");
        QVERIFY(player.find("second goblin"));
        QCOMPARE(player.find("second goblin")->accessibleDescription(), "2 / 6, Your target");
        player.click({"Attack the second goblin"});
        QCOMPARE(player.find("second goblin")->accessibleDescription(), "fallen");
        QVERIFY(player.find("Attack the first goblin"));
    }

    void anEndingOffersTheCheckpointAndIsCollected() {
        const QString file = WEND_SOURCE_DIR "/tests/games/trophies/trophies.wend.json";
        {
            PlayerDriver player(file);
            player.click({"New game", "Walk on", "Run", "Back to the checkpoint"});
            QVERIFY(player.find("Crawl"));
        }
        PlayerDriver player(file);
        player.click({"Endings"});
        VERIFY_HAS(player.words(), "✓ Drowned");
    }
};

WEND_SUITE(PlayerWindowTest)
#include "player_window_test.moc"
