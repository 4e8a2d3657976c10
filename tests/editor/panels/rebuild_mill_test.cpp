#include "player/support/files/files.h"
#include "runtime/protocol/walkthrough.h"
#include "tests/support/suite.h"
#include "tests/support/window/author.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDir>
#include <QTest>

using namespace wend;
using wend::test::Author;

/// Makes the mill template with the mouse and the keyboard. Each thing is first called by its id, and then by its name.
class MillWright : public Author {
public:
    void declare() {
        turnTo("Game");
        fill("Title", "The Miller's Bell");
        fill("Introduction", "For three nights the mill bell has not rung, and the river keeps rising.");
        click("Show features");
        for (const char* feature :
             {"Fights", "Equipment, in slots and with bonuses", "A limit to what can be carried"}) {
            click(feature);
        }
        turnTo("Variables");
        variable("max_health", "12");
        variable("hero_name", "stranger");
        variable("Health", "12", "0", "max_health");
        variable("Attack", "1");
        variable("Defence", "2");
        variable("Hunger", "0", "0", "30");
        variable("Gold", "3", "0");
        click("Show slots");
        addRow("Slot", "Weapon");
        addRow("Slot", "Head");
        turnTo("Actions");
        click("Show endings");
        ending("rung", "The bell rings", "win", "Lamps wake across the valley. They will remember {hero_name}.");
        ending("fallen", "The river wins", "lose", "The water closes over the green.");
    }

    void drawMap() {
        turnTo("Map");
        doubleClick(map(), card("location"));
        type("green\n");
        extend("Up", "yard");
        extend("Right", "floor");
        extend("Down", "cellar");
        goTo("floor");
        extend("Up", "belfry");
        exit("green", 0, "north", "To the mill");
        exit("yard", 0, "south", "Back to the green");
        exit("yard", 1, "in", "Into the mill");
        fill("Otherwise", "The door is locked.");
        exit("floor", 0, "out", "Out to the yard");
        exit("floor", 1, "down", "Down the steps");
        exit("floor", 2, "up", "Up the ladder");
        exit("cellar", 0, "up", "Up the steps");
        exit("belfry", 0, "down", "Down the ladder");
        keys("Ctrl+0");
        click(map(), card("yard"));
        for (const char* id : {"floor", "cellar", "belfry"}) {
            click(map(), card(id), Qt::ShiftModifier);
        }
        keys("Ctrl+G");
        type("The Mill\n");
        action("When entered", "The wheel stands still.");
        click("Only once");
        goTo("The Mill");
        action("When left", "You are glad of the open air.");
        goTo("The Mill");
        more();
        set("Inside", "village", "New location");
        goTo("green");
        more();
        set("Inside", "village");
        goTo("village");
        action("Listen", "{cycle Water.|More water.|A dog, far off.}");
        describe("green", "Puddles join hands across the grass. {if visits(green) == 1}A [[ferrywoman->ferrywoman]] "
                          "watches you arrive.{else}The water is higher than before.{end}");
        describe("yard", "Sacks slump against an old *fountain*.");
        describe("floor", "Flour hangs in the air. Small footprints lead down.");
        describe("belfry", "The whole valley lies below, shining and wet.");
        describe("cellar", "Black water laps at the lowest step.");
        action("When entered", "A step gives way under you.");
        click("Only once");
        change("add", "Health", "-2");
    }

    void makeKinds() {
        turnTo("Entities");
        click("Show kinds");
        addRow("Kind", "thing");
        click("Can be taken");
        kind("arms");
        set("Slot", "Weapon");
        action("When used", "It sits well in your hand.");
        kind("food");
        click("Used up by use");
        value("nourishment", "10");
        action("When used", "");
        fill("Label", "Eat");
        change("add", "Hunger", "-self.nourishment");
        change("add", "Health", "4");
    }

    void placeThings() {
        click("Show entities");
        entity("stick", "walking stick", "Inventory", "arms");
        bonus("Attack", "1");
        entity("ferrywoman", "ferrywoman", "green");
        set("Dialogue", "ferry talk", "New dialogue");
        entity("loaf", "rye loaf", "Nowhere", "food");
        entity("sacks", "sacks", "yard");
        entity("key", "iron key", "yard", "thing");
        click("Visible");
        entity("fountain", "fountain", "yard");
        entity("door", "mill door", "yard");
        value("open", "false");
        entity("chest", "tool chest", "floor");
        value("open", "false");
        entity("hatchet", "hatchet", "tool chest", "arms");
        bonus("Attack", "3");
        entity("cap", "leather cap", "tool chest", "thing");
        set("Slot", "Head");
        bonus("Defence", "1");
        entity("goblin", "goblin", "cellar");
        click("Can be fought");
        value("health", "10");
        value("attack", "2");
        value("defence", "2");
        entity("clapper", "bell clapper", "goblin", "thing");
        fill("Weight", "2");
        entity("bell", "bell", "belfry");
    }

    void writeActions() {
        action("Hang the clapper and ring", "");
        more();
        fill("Id", "ring\n");
        set("Needs", "bell clapper");
        effect("end the game", "The bell rings");
        goTo("sacks");
        action("When inspected", "Something glints between them.");
        click("Only once");
        effect("reveal", "iron key");
        goTo("fountain");
        action("Step into it", "");
        condition("belfry");
        effect("travel", "belfry");
        goTo("mill door");
        action("Unlock", "The key turns, and stays.");
        click("Only once");
        more();
        set("Needs", "iron key");
        change("set", "itself · open", "true");
        effect("destroy", "iron key");
        goTo("tool chest");
        action("Open", "");
        condition("itself · open");
        set("is true ▾", "is false");
        change("set", "itself · open", "true");
        goTo("goblin");
        action("When destroyed", "It sinks without a ripple.");
        goTo("goblin");
        action("Offer two coins", "It drops its prize and swims off.");
        fill("Id", "bribe\n");
        condition("Gold", "2");
        change("add", "Gold", "-2");
        move("bell clapper", "Here");
        move("itself", "Nowhere");
        openExit("yard", 1);
        condition("mill door · open");
    }

    void writeDialogue() {
        goTo("ferry talk");
        click("Script");
        type("greet\nferrywoman: who\nmenu");
        keys("Tab");
        type("bell");
        keys("Tab");
        type("\"Ask whatever lives in the cellar.\" ->");
        pick("menu");
        keys("Shift+Tab");
        type("buy ->");
        pick("menu");
        type("\nbye");
        keys("Esc");
        rewrite("bye", "Choice", "Good night.");
        rewrite("buy", "Choice", "A loaf, please. (2 gold)");
        click("Only once");
        condition("Gold", "2");
        change("add", "Gold", "-2");
        move("rye loaf", "Inventory");
        rewrite("bell", "Choice", "What happened to the bell?");
        click("Only once");
        rewrite("menu", "Text", "\"Well, {hero_name}?\"");
        rewrite("who", "Text", "");
        effect("ask", "hero_name");
        fill("text", "\"And you are?\"", last("text"));
        rewrite("greet", "Text", "");
        click("go on → who");
        click("Edit as text");
        type("hero_name == \"stranger\"");
        click("greet");
        click("+ Add step");
        set("Leads to", "Well");
    }

    void setRules() {
        turnTo("Actions");
        click("Show rules");
        addRow("Rule", "appetite");
        change("add", "Hunger", "1");
        addRow("Rule", "starving");
        condition("Hunger", "30");
        fill("Text", "Hunger gnaws at you.");
        change("add", "Health", "-1");
        turnTo("Game");
        click("Show protagonist");
        fill("Can carry", "4");
        set("Health", "Health");
        set("Death", "The river wins");
        click("Show combat");
        fill("Damage", "max(1, attacker.attack + roll(1, 6) - defender.defence)");
    }

private:
    int last(const QString& name) {
        int count = 0;
        for (QWidget* widget : window().findChildren<QWidget*>()) {
            count += widget->isVisible() && (widget->accessibleName() == name || widget->objectName() == name) ? 1 : 0;
        }
        return count - 1;
    }

    /// It is remembered for each sort of element.
    void more() {
        if (sees("More fields…")) {
            click("More fields…", last("More fields…"));
        }
    }

    void goTo(const QString& name) {
        keys("Ctrl+K");
        pick(name);
    }

    void set(const QString& field, const QString& typed, const QString& row = {}) {
        click(field, std::max(0, last(field)));
        pick(typed, row);
    }

    void addRow(const QString& noun, const QString& name) {
        click("+ " + noun);
        type(name + '\n');
    }

    void variable(const QString& name, const QString& start, const QString& least = {}, const QString& most = {}) {
        addRow("Variable", name);
        fill("Starts as", start);
        fill("At least", least);
        fill("At most", most);
        if (name[0].isUpper()) {
            click("Shown to the player");
        }
    }

    void ending(const QString& id, const QString& name, const QString& outcome, const QString& text) {
        addRow("Ending", name);
        more();
        fill("Id", id + '\n');
        set("Outcome", outcome);
        fill("Text", text);
    }

    void extend(const QString& arrow, const QString& name) {
        map().setFocus();
        keys("Ctrl+" + arrow);
        type(name + '\n');
    }

    void openExit(const QString& from, int index) {
        goTo(from);
        QWidget* card = find("Move, copy or delete", index)->parentWidget();
        click(*card, card->rect().center());
    }

    void exit(const QString& from, int index, const QString& id, const QString& label) {
        openExit(from, index);
        fill("Label", label);
        more();
        fill("Id", id + '\n');
    }

    void describe(const QString& location, const QString& text) {
        goTo(location);
        fill("Description", text);
    }

    void kind(const QString& id) {
        addRow("Kind", id);
        more();
        set("Kind", "thing");
    }

    void entity(const QString& id, const QString& name, const QString& where, const QString& kind = {}) {
        addRow("Entity", name);
        set("Where", where);
        more();
        fill("Id", id + '\n');
        if (!kind.isEmpty()) {
            set("Kind", kind);
        }
    }

    void value(const QString& name, const QString& start) {
        set("Add to Values", name);
        fill(name, start);
    }

    void bonus(const QString& variable, const QString& amount) {
        set("Add to Bonus", variable);
        fill(variable.toLower(), amount);
    }

    void action(const QString& labelOrEvent, const QString& text) {
        click("+ Add action");
        if (labelOrEvent.startsWith("When ")) {
            set("When", labelOrEvent);
        } else {
            type(labelOrEvent);
        }
        fill("Text", text);
    }

    void condition(const QString& subject, const QString& atLeast = {}) {
        set("+ Add a condition", subject);
        if (!atLeast.isEmpty()) {
            fill("Only if", atLeast, last("Only if"));
        }
    }

    void effect(const QString& verb, const QString& subject) {
        set("+ Add effect", verb);
        pick(subject);
    }

    void change(const QString& verb, const QString& target, const QString& amount) {
        effect(verb, target);
        fill("value", amount, last("value"));
    }

    void move(const QString& thing, const QString& to) {
        effect("move", thing);
        pick(to);
    }

    void rewrite(const QString& row, const QString& field, const QString& text) {
        clickRow("Dialogue script", row);
        fill(field, text);
    }
};

class RebuildMillTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theMillMadeInTheWindowAlonePassesItsWalkthroughs() {
        MillWright wright;
        wright.declare();
        wright.drawMap();
        wright.makeKinds();
        wright.placeThings();
        wright.writeActions();
        wright.writeDialogue();
        wright.setRules();
        wright.check();
        for (const PlacedProblem& each : wright.workspace().diagnostics.problems()) {
            QFAIL((each.problem.place + ": " + each.problem.message).c_str());
        }
        const QFileInfoList walks = QDir(WEND_SOURCE_DIR "/templates/mill/walkthroughs").entryInfoList({"*.walk"});
        QCOMPARE(walks.size(), 2);
        for (const QFileInfo& walk : walks) {
            const auto failure = runWalkthrough(wright.workspace().diagnostics.program(),
                                                Walkthrough::parse(files::read(walk.filePath())));
            QVERIFY2(!failure, failure ? (std::to_string(failure->line) + ": " + failure->message).c_str() : "");
        }
    }
};

WEND_SUITE(RebuildMillTest)

#include "rebuild_mill_test.moc"
