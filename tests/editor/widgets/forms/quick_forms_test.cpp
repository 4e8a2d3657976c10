#include "player/controller/status.h"
#include "runtime/play/session.h"
#include "runtime/protocol/walkthrough.h"
#include "tests/editor/widgets/forms/gamebook.h"
#include "tests/support/suite.h"

#include <QContextMenuEvent>
#include <QTableView>
#include <QTest>

using namespace wend;
using wend::test::Author;

class QuickFormsTest : public QObject {
    Q_OBJECT

    static QTableView& table(Author& author, const QString& name) {
        author.turnTo(name);
        return author.widget<QTableView>(name);
    }

    static void clickCell(QTableView& table, const QString& row, const QString& column) {
        Author::click(*table.viewport(), Author::cell(table, row, column));
    }

    static QString column(QTableView& table, int index) {
        QStringList cells;
        for (int row = 0; row < table.model()->rowCount(); ++row) {
            cells << table.model()->index(row, index).data().toString();
        }
        return cells.join(',');
    }

    static void rename(Author& author, const std::string& place, const QString& name) {
        showForm(author, place);
        author.fill("Name", name + '\n');
    }

    static QString failureOf(Author& author, const std::string& walkthrough) {
        author.check();
        const auto failure = runWalkthrough(author.workspace().diagnostics.program(), Walkthrough::parse(walkthrough));
        return failure ? toQt(failure->message) : QString();
    }

private Q_SLOTS:
    void anIdFollowsItsNameAndWalkthroughsAndSavesFollowTheId() {
        Author author(gamebook);
        author.workspace().document.edit("", [](Edit& edit) { edit.setWalkthrough("in", "take brass_key\n"); });
        Session before(author.workspace().diagnostics.program());
        before.perform("answer x");
        before.perform("take brass_key");
        rename(author, "entities/brass_key", "iron key");
        QCOMPARE(author.at("entities/door/actions/unlock/with"), "iron_key");
        QCOMPARE(author.project().walkthroughs()->at("in"), "take iron_key\n");
        QCOMPARE(author.undoSteps(), 2);

        author.choose({"Edit", "Add", "Entity"});
        author.type("brass key\n");
        QCOMPARE(author.selected(), "brass_key_2");
        author.check();
        Session after(author.workspace().diagnostics.program());
        after.load(before.save());
        QCOMPARE(after.screen().inventory.at(0).id, "iron_key");

        rename(author, "entities/iron_key", "old key");
        rename(author, "entities/old_key", "iron key");
        QCOMPARE(author.selected(), "iron_key");
    }

    void theIdsOfExitsLinesAndChoicesFollowTheirWords() {
        Author author(R"("start": "road", "entities": [{"id": "oda", "in": "inn", "dialogue": "chat"}],
            "locations": [{"id": "inn"}, {"id": "road", "exits": [{"id": "knock", "label": "Knock", "to": "inn"},
                {"id": "east", "label": "East", "direction": "east", "to": "inn"}]}],
            "dialogues": [{"id": "chat", "nodes": [
                {"id": "hello", "text": "Hello", "choices": [{"id": "ale", "text": "Ale", "once": true, "to": "hello"},
                                                             {"id": "bye", "text": "Bye"}]}]}])");
        const std::string walkthrough = "go knock\ntalk oda\nsay ale\nexpect no move say ale\nsay bye\n";
        Session before(author.workspace().diagnostics.program());
        for (const char* move : {"go knock", "talk oda", "say ale"}) {
            before.perform(move);
        }
        const auto reword = [&](const std::string& place, const QString& words) {
            author.workspace().selection().reveal(author.project().resolve(GamePlace(place)));
            Author::settle();
            author.keys("Ctrl+A");
            author.type(words);
            showForm(author, "entities/oda");
        };
        reword("locations/road/exits/knock/label", "Walk in");
        reword("locations/road/exits/east/label", "Go round");
        reword("dialogues/chat/nodes/hello/choices/ale/text", "Cider");
        reword("dialogues/chat/nodes/hello/text", "Welcome");
        QCOMPARE(author.at("locations/road/exits/walk_in/to"), "inn");
        QCOMPARE(author.at("locations/road/exits/east/label"), "Go round");
        QCOMPARE(author.at("dialogues/chat/nodes/welcome/choices/cider/to"), "welcome");
        QCOMPARE(failureOf(author, walkthrough), "");
        Session after(author.workspace().diagnostics.program());
        after.load(before.save());
        QCOMPARE(after.screen().moves.size(), 1U);
        QCOMPARE(after.screen().moves.front().id, "say bye");
    }

    void aRecipeAsksForItsSlot() {
        Author author(QByteArray(gamebook) + R"(, "slots": [{"id": "hand", "name": "Right hand"}])");
        author.choose({"Edit", "Add", "Recipe", "Weapon"});
        VERIFY_HAS(author.words(), "Adds a new slot");
        author.fill("Slot", "right hand");
        VERIFY_HAS(author.words(), "Your own slot");
        author.click("Add");
        QCOMPARE(author.at("entities/short_sword/slot"), "hand");
        QCOMPARE(author.project().game().slots().size(), 1);
    }

    void anIdFollowsInTheOutlineInATableAndOnTheMap() {
        Author author(gamebook);
        author.doubleClick(author.map(), author.card("inn"));
        author.type("Tavern\n");
        QCOMPARE(author.at("locations/road/exits/east/to"), "tavern");
        author.clickRow("Outline", "guard");
        author.keys("F2");
        author.type("sentry\n");
        QCOMPARE(author.selected(), "sentry");
        clickCell(table(author, "Variables"), "Gold", "Name");
        author.type("Coins\n");
        QCOMPARE(author.selected(), "coins");
    }

    void anIdThatTheAuthorSetOrThatPlaySpellsStays() {
        Author author(QByteArray(gamebook).replace(R"("value": "Wren")", R"("value": "inn")"));
        showForm(author, "entities/guard");
        author.click("More fields…");
        author.fill("Id", "npc\n");
        rename(author, "entities/npc", "captain");
        QCOMPARE(author.selected(), "npc");
        rename(author, "locations/inn", "Tavern");
        QCOMPARE(author.selected(), "inn");
    }

    void tabIntoACellReplacesItsDefault() {
        Author author(gamebook);
        table(author, "Variables");
        author.click("+ Variable");
        for (const char* typed : {"Trust", "-5", "-9", "9"}) {
            author.type(typed);
            author.keys("Tab");
        }
        author.type("People\n");
        const auto& trust = author.get<model::Variable>("trust");
        QCOMPARE(toQt(compactJson(trust.value) + trust.min.text + trust.max.text + trust.group), "-5-99People");
    }

    void aVariableHasATypeAndAGroup() {
        Author author(gamebook);
        QTableView& variables = table(author, "Variables");
        QCOMPARE(column(variables, 1), "number,number,number,text,text,yes or no");
        clickCell(variables, "Gold", "Type");
        author.type("te\n");
        QCOMPARE(author.get<model::Variable>("gold").value, Json("10"));
        for (const char* name : {"XP", "Hero"}) {
            clickCell(variables, name, "Group");
            author.type("Sheet\n");
        }
        QCOMPARE(column(variables, 0), "XP,Hero,Gold,Might,Code,Heard");
        clickCell(variables, "Gold", "Name");
        author.keys("Alt+Up");
        QCOMPARE(author.at("variables/gold/group"), "Sheet");
    }

    void aNewValueStartsAsTheLikelyTypeAndTakesTheKeyboard() {
        Author author(gamebook);
        showForm(author, "entities/guard");
        author.click("Add to Values");
        author.type("health\n");
        QCOMPARE(author.at("entities/guard/values"), R"({"health":0})");
        author.type("12\nasleep\n\nbribe 3\n");
        QCOMPARE(author.at("entities/guard/values"), R"({"health":12,"asleep":false,"bribe":3})");
    }

    void thingsAreAddedToAPlaceOneLineAfterAnother() {
        Author author(gamebook);
        showForm(author, "locations/inn");
        author.click("+ Add entity");
        author.type("Mother Orrin\nhearth\n");
        QCOMPARE(author.at("entities/mother_orrin/in") + author.at("entities/hearth/in"), "inninn");
    }

    void aNewWordingRowTakesTheKeyboardAndAnEmptyOneSaysNothing() {
        Author author(gamebook);
        author.turnTo("Game");
        author.click("Show wording");
        author.click("Add to Wording");
        author.type("turns\nMoves");
        QCOMPARE(author.at("messages"), R"({"turns":"Moves"})");
        author.check();
        QCOMPARE(controller::verdictOf(Session(author.workspace().diagnostics.program())), "Moves: 0");
        author.keys("Ctrl+A, Delete");
        author.check();
        QCOMPARE(controller::verdictOf(Session(author.workspace().diagnostics.program())), "");
    }

    void moreFieldsIsRememberedUntilItIsTakenBack() {
        Author author(gamebook);
        showForm(author, "entities/guard");
        author.click("More fields…");
        showForm(author, "entities/door");
        QVERIFY(author.sees("Plural"));
        author.click("Fewer fields");
        QVERIFY(!author.sees("Plural") && author.sees("Description"));
        showForm(author, "entities/guard");
        QVERIFY(!author.sees("Plural"));
    }

    void whatMostUsesNeedIsNotUnderMoreFields() {
        Author author(gamebook);
        showForm(author, "entities/guard");
        QVERIFY(author.sees("Can be fought") && author.sees("Add to Values") && !author.sees("Price"));
        author.click("Can be taken");
        QVERIFY(author.sees("Price") && !author.sees("Slot"));
        author.click("+ Add action");
        QVERIFY(author.sees("Needs") && !author.sees("Otherwise"));
        author.click("+ Add a condition");
        author.type("heard\n");
        QVERIFY(author.sees("Otherwise"));
    }

    void aClickOnTheSelectedRowBringsItsFormBack() {
        Author author(gamebook);
        showForm(author, "locations/road/actions/rest");
        author.clickRow("Outline", "Road");
        QCOMPARE(author.selected(), "road");
        showForm(author, "locations/road/actions/rest");
        author.click(author.map(), author.card("road"));
        QCOMPARE(author.selected(), "road");
        QTableView& entities = table(author, "Entities");
        clickCell(entities, "door", "Name");
        showForm(author, "entities/door/actions/unlock");
        clickCell(entities, "door", "Name");
        QCOMPARE(author.selected(), "door");
    }

    void aKindIsMadeFromAnEntityAndEachOfThatKindHasItsOwnValues() {
        Author author(gamebook);
        showForm(author, "entities/goblin");
        author.click("More commands");
        author.choose({"Make a Kind from This"});
        author.type("marsh_goblin\n");
        QCOMPARE(author.at("entities/goblin/kind") + author.at("entities/goblin/values"), "marsh_goblinnull");
        QTableView& entities = table(author, "Entities");
        clickCell(entities, "goblin", "Name");
        QContextMenuEvent event(QContextMenuEvent::Mouse, {}, entities.mapToGlobal(QPoint()));
        QApplication::sendEvent(entities.viewport(), &event);
        author.choose({"Duplicate"});
        QCOMPARE(failureOf(author, "answer x\ndo goblin_2 taunt\nexpect goblin.health == 8 and goblin_2.health == 4"),
                 "");
    }

    void anActionCanBeDuplicatedFromTheEditMenu() {
        Author author(gamebook);
        showForm(author, "locations/road/actions/rest");
        author.choose({"Edit", "Duplicate"});
        author.fill("Label", "Pray\n");
        QCOMPARE(author.at("locations/road/actions/rest/label") + author.at("locations/road/actions/pray/label"),
                 "RestPray");
    }

    void aRecipeAsksForItsNamesAndStats() {
        Author author(gamebook);
        author.keys("Ctrl+K");
        author.type("weapon\n");
        VERIFY_HAS(author.words(), "Adds a new stat");
        author.fill("New weapon", "reed knife");
        author.fill("New weapon: bonus", "3");
        author.fill("Attack", "might");
        VERIFY_HAS(author.words(), "Your own stat");
        author.keys("Return");
        QCOMPARE(author.at("entities/reed_knife/bonus"), R"({"might":3})");
        QCOMPARE(author.project().game().variables().size(), 6);
        QCOMPARE(author.undoSteps(), 1);
        QCOMPARE(errorsIn(author), "");
    }

    void aRecipeAddsOnlyTheStatThatItAskedAbout() {
        Author author(gamebook);
        author.choose({"Edit", "Add", "Recipe", "Monster with loot"});
        author.fill("Monster: health", "lots");
        QVERIFY(!author.find("Add")->isEnabled());
        author.click("Cancel");
        QCOMPARE(author.undoSteps(), 0);
        author.choose({"Edit", "Add", "Recipe", "Monster with loot"});
        author.fill("Health", "Stamina");
        author.click("Add");
        QCOMPARE(author.project().game().variables().size(), 7);
        QCOMPARE(author.project().header().protagonist.health, "stamina");
        QCOMPARE(errorsIn(author), "");
    }

    void anActionThatCombinesTwoThingsIsOfferedOnBoth() {
        Author author(gamebook);
        author.keys("F5");
        author.type("x\n");
        author.choose({"View", "Inspector"});
        for (const char* choice : {"brass key", "Take", "brass key", "Door: Unlock"}) {
            author.click(choice);
        }
        VERIFY_HAS(author.words(), "It turns.");
        QCOMPARE(failureOf(author, "answer x\ntake brass_key\ndo door unlock\nexpect text It turns."), "");
    }
};

WEND_SUITE(QuickFormsTest)

#include "quick_forms_test.moc"
