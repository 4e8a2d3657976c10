#include "editor/document/authoring/authoring.h"
#include "editor/manuscript/texts.h"
#include "player/support/files/files.h"
#include "player/support/files/qt_strings.h"
#include "runtime/wend.h"
#include "tests/support/suite.h"
#include "tests/support/window/author.h"

#include <QApplication>
#include <QTest>

namespace wend::test {

class JournalFormsTest : public QObject {
    Q_OBJECT

    static constexpr const char* village =
        R"("start": "inn", "variables": [{"id": "might", "name": "Might"}, {"id": "wits", "name": "Wits"}],
        "locations": [{"id": "inn", "actions": [{"id": "ask", "label": "Ask"}]}], "entities": [{"id": "guard", "in": "inn"}])";

    static void add(Author& author, const QString& what) {
        author.click("+ Add…");
        author.choose({"Role-playing", what});
    }

    static void reveal(Author& author, const std::string& place) {
        author.workspace().selection().reveal(author.project().resolve(GamePlace(place)));
        Author::settle();
    }

    static Session playing(Author& author) { return Session(loadGame(toStd(author.json()))); }

private Q_SLOTS:
    void aBlankGameOffersNoneOfItsEffectsOrPages() {
        Author author(village);
        reveal(author, "locations/inn/actions/ask");
        author.click("+ Add effect");
        const QString offered = author.words(QApplication::activePopupWidget());
        for (const char* words : {"quest", "unlock", "hours", "chapter", "checkpoint"}) {
            QVERIFY2(!offered.contains(words), words);
        }
        author.keys("Esc");
        author.turnTo("Game");
        QVERIFY(author.sees("Show protagonist") && !author.sees("Show clock") &&
                !author.sees("Show character creation"));
    }

    void aQuestIsMadeByPickingAndReadInThePlayPanel() {
        Author author(village);
        add(author, "Quest");
        author.type("The tithe\n");
        author.click("+ Add objective");
        author.type("Ask around\n");
        reveal(author, "locations/inn/actions/ask");
        author.click("+ Add a condition");
        author.pick("The tithe", "The tithe");
        author.click("is under way ▾");
        author.pick("has not failed");
        author.click("+ Add effect");
        author.pick("complete", "complete");
        author.pick("Ask around", "Ask around");
        QCOMPARE(author.at("locations/inn/actions/ask/if"), "not failed(tithe)");
        QCOMPARE(author.at("locations/inn/actions/ask/effects/0/quest"), "tithe.ask_around");

        author.keys("F5");
        author.keys("1");
        author.click("Journal");
        VERIFY_HAS(author.words(), "✓ Ask around");
        author.keys("Esc");
    }

    void renamingAQuestOrAnObjectiveMendsWhatNamesIt() {
        Author author(R"("start": "a", "quests": [{"id": "q", "objectives": [{"id": "go"}, {"id": "gone"}]}],
            "locations": [{"id": "a", "description": "q.go {if done(q.go) and done(q.gone)}!{end}",
                           "actions": [{"id": "x", "effects": [{"do": "complete", "quest": "q.go"}]}]}])");
        for (const auto& renaming : {std::pair("quests/q/objectives/go", "leave"), std::pair("quests/q", "trip")}) {
            author.workspace().document.edit("", [&](Edit& edit) {
                renameId(edit, edit.project().resolve(GamePlace(renaming.first)).element, renaming.second);
            });
        }
        QCOMPARE(author.at("locations/a/description"), "q.go {if done(trip.leave) and done(trip.gone)}!{end}");
        QCOMPARE(author.at("locations/a/actions/x/effects/0/quest"), "trip.leave");
    }

    /// A click, a pick and a typed line are one gesture each, and this takes 27, where 50 are allowed.
    void aCharacterCreationIsMadeWithNoFormula() {
        Author author(village);
        add(author, "Character creation");
        author.click("Ask for a name");
        author.click("Ask for pronouns");
        for (const char* stat : {"Might", "Wits"}) {
            author.click("Add to Stats to spend points on");
            author.pick(stat, stat);
        }
        for (const auto& [name, stat] :
             {std::pair("Ranger\n", "Might"), std::pair("Witch\n", "Wits"), std::pair("Smith\n", "Might")}) {
            add(author, "Class");
            author.type(name);
            author.click("Add to Adds to");
            author.pick(stat, stat);
        }
        Session session = playing(author);
        for (const char* move : {"answer Isa", "say she", "say witch", "say wits", "say wits", "say might"}) {
            session.perform(move);
        }
        QVERIFY(session.evaluate("wits == 3 and might == 1").flag() && !session.screen().isPrologue);
    }

    void timeHasSentences() {
        Author author(village);
        add(author, "Clock");
        QVERIFY(author.sees("Minutes a move"));
        reveal(author, "locations/inn/actions/ask");
        author.click("+ Add a condition");
        author.pick("it is morning", "it is morning");
        author.click("+ Add effect");
        author.pick("wait until", "wait until");
        author.pick("night");
        reveal(author, "entities/guard/schedule/night");
        author.click("At night");
        author.pick("Nowhere", "Nowhere");
        Session session = playing(author);
        session.perform("do inn ask");
        QVERIFY(session.evaluate("hour() == 21 and not present(guard)").flag() && session.screen().moves.empty());
    }

    void theManuscriptHasTheJournalsWords() {
        QStringList texts;
        for (const manuscript::Chapter& chapter :
             manuscript::chaptersOf(files::readProject(WEND_SOURCE_DIR "/tests/games/journal/journal.wend.json"))) {
            for (const manuscript::Text& text : chapter.texts) {
                texts << toQt(text.source);
            }
        }
        for (const char* words : {"The missing tithe", "Find the cart", "Oda says that Joss drove the cart.", "People",
                                  "Purse", "Might", "Letter"}) {
            QVERIFY2(texts.contains(words), words);
        }
    }
};

WEND_SUITE(JournalFormsTest)

} // namespace wend::test

#include "journal_forms_test.moc"
