#include "editor/document/authoring/authoring.h"
#include "editor/panels/recipes/recipes.h"
#include "player/support/files/qt_strings.h"
#include "runtime/protocol/walkthrough.h"
#include "tests/editor/panels/armoury.h"
#include "tests/support/suite.h"
#include "tests/support/window/author.h"

#include <QRandomGenerator>
#include <QTest>
#include <QTreeWidget>

using namespace wend;
using wend::test::Author;

class SafeChangeTest : public QObject {
    Q_OBJECT

    static QStringList rowsOf(Author& author, const QString& list, int column) {
        const auto& tree = author.widget<QTreeWidget>(list);
        QStringList rows;
        for (int row = 0; row < tree.topLevelItemCount(); ++row) {
            rows << tree.topLevelItem(row)->text(column);
        }
        return rows;
    }

    static QString problemsOf(Author& author) {
        author.check();
        QStringList all;
        for (const PlacedProblem& each : author.workspace().diagnostics.problems()) {
            all << toQt(each.problem.code + ' ' + each.problem.place);
        }
        return all.join('\n');
    }

    static void editAtRandom(Edit& edit, QRandomGenerator& dice, const std::vector<Recipe>& allRecipes) {
        const Project& project = edit.project();
        const auto below = [&](std::size_t count) { return dice.bounded(static_cast<int>(count)); };
        Address address = below(project.keyCount());
        if (!project.element(address)) {
            addRecord(edit, model::allCollections.at(below(model::allCollections.size())), "Thing");
            return;
        }
        const model::Field* field = nullptr;
        while (true) {
            const model::Element& element = *project.element(address);
            field = &element.table().fields[below(element.table().fields.size())];
            if (!field->children || field->count(element) == 0) {
                break;
            }
            address = address.child(field->key, below(field->count(element)));
        }
        const std::array<Json, 6> values{"hall", "gold > 1", 3, true, Json(), Json::Array{"vault"}};
        const bool isListed =
            address.record != headerKey &&
            (address.isRecord() ||
             project.element(address.parent())->table().find(address.path.back().key)->type == model::FieldType::List);
        const std::string id = "name_" + std::to_string(below(1000));
        if (const int sort = below(8); field->type == model::FieldType::List) {
            addChild(edit, address, field->key);
        } else if (sort == 0) {
            removeElements(edit, {address});
        } else if (sort == 1 && isListed) {
            edit.reorder(address, below(4));
        } else if (sort == 2 && project.element(address)->table().find("id") &&
                   idError(project, address, id).isEmpty()) {
            renameId(edit, address, id);
        } else if (sort == 3) {
            const Recipe& recipe = allRecipes[below(allRecipes.size())];
            applyRecipe(edit, recipe, questionsOf(project, recipe, address), address);
        } else if (!field->children) {
            commitField(edit, address, field->key, values.at(below(values.size())));
        }
    }

private Q_SLOTS:
    void renamingReachesLogicLinksAndWalkthroughsButNotProse() {
        Author author(armoury);
        author.workspace().document.edit(
            "", [](Edit& edit) { edit.setWalkthrough("rich", "# gold\ntake sword\ndo hall pay\nexpect gold == 4\n"); });
        for (const auto& [name, id] : {std::pair("Gold", "coins"), std::pair("sword", "blade")}) {
            author.keys("Ctrl+K");
            author.pick(name);
            author.click("More fields…");
            author.fill("Id", QString(id) + '\n');
        }
        QCOMPARE(author.at("locations/hall/description"), "Gold leaf, and {coins} gold coins. A [[sword->blade]].");
        QCOMPARE(author.at("locations/hall/exits/north/if"), "coins >= 2");
        QCOMPARE(author.at("variables/coins/was"), R"(["gold"])");
        QCOMPARE(author.project().walkthroughs()->at("rich"), "# gold\ntake blade\ndo hall pay\nexpect coins == 4\n");
        QCOMPARE(author.undoSteps(), 3);
    }

    void renamingKeepsWhatTheReaderSeesAndWhatTheLinksDo() {
        Author author(
            QByteArray(armoury)
                .replace("[[sword->sword]]", "[[sword]]")
                .replace(R"("weight": 10)", R"("description": "[[Lift->do self heft]]", "actions": [{"id": "heft"}])"));
        author.workspace().document.edit("", [](Edit& edit) {
            edit.setWalkthrough("plea", "jump talk sword\n");
            renameId(edit, edit.project().find("sword"), "blade");
            renameId(edit, edit.project().resolve(GamePlace("kinds/arms/actions/heft")).element, "lift");
        });
        VERIFY_HAS(author.at("locations/hall/description"), "[[sword->blade]]");
        QCOMPARE(author.at("entities/axe/description"), "[[Lift->do self lift]]");
        QCOMPARE(author.get<model::Entity>("axe").actions.at(0).id, "lift");
        QCOMPARE(author.project().walkthroughs()->at("plea"), "jump talk sword\n");
    }

    void renamingReachesEveryKindOfLine_data() {
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("who is talked to") << "entities/bench" << "jump chat hello bench" << "jump chat hello new";
        QTest::newRow("a line, with who says it")
            << "dialogues/chat/nodes/hello" << "jump chat hello bench" << "jump chat new bench";
        QTest::newRow("wide spaces") << "locations/hall/actions/pay" << "expect  no\tmove do hall  pay"
                                     << "expect  no\tmove do hall  new";
        QTest::newRow("shortcuts") << "entities/axe" << "put axe hall\nset axe.edge axe.edge + 1"
                                   << "put new hall\nset new.edge new.edge + 1";
        QTest::newRow("words that read as a sum")
            << "variables/gold" << "expect text - gold\nanswer gold" << "expect text - gold\nanswer gold";
        QTest::newRow("one of two exits, past an expectation that fails")
            << "locations/vault/exits/north" << "seed 3\nexpect gold == 0\nfocus axe\ngo north\n\ngo north"
            << "seed 3\nexpect gold == 0\nfocus axe\ngo north\n\ngo new";
    }

    void renamingReachesEveryKindOfLine() {
        QFETCH(QString, place);
        QFETCH(QString, before);
        QFETCH(QString, after);
        Author author(QByteArray(armoury).replace("[300, 0]", R"([300, 0], "exits": [{"id": "north", "to": "hall"}])") +
                      R"(, "dialogues": [{"id": "chat", "nodes": [{"id": "hello", "text": "Hello."}]}])");
        author.workspace().document.edit("", [&](Edit& edit) {
            edit.setWalkthrough("tour", toStd(before));
            renameId(edit, edit.project().resolve(GamePlace(toStd(place))).element, "new");
        });
        QCOMPARE(toQt(author.project().walkthroughs()->at("tour")), after);
    }

    void renamingSparesTheParameterOfAMessage() {
        Author author(QByteArray(armoury).replace("gold", "money") +
                      R"(, "messages": {"buy": "For {money}", "back": "{money}"})");
        author.workspace().document.edit("", [](Edit& edit) { renameId(edit, edit.project().find("money"), "cash"); });
        QCOMPARE(author.at("messages"), R"({"buy":"For {money}","back":"{cash}"})");
    }

    void namingAnActionDoesNotReplaceThatOfTheKind() {
        Author author(armoury);
        author.workspace().document.edit("", [](Edit& edit) {
            commitField(edit, addChild(edit, edit.project().find("axe"), "actions"), "label", "Heft");
        });
        QCOMPARE(author.get<model::Entity>("axe").actions.at(0).id, "heft_2");
    }

    void usagesAreSplitIntoWritesAndReadsAndLeadToTheirFields() {
        Author author(armoury);
        author.keys("Ctrl+K");
        author.pick("Gold");
        author.keys("Ctrl+U");
        QCOMPARE(rowsOf(author, "Usages", 0), QStringList({"Changes it", "Reads it", "Reads it"}));
        author.clickRow("Usages", "Gold is at least 2");
        QCOMPARE(author.selected(), "north");
    }

    void deletingShowsWhatBreaksAndOffersUndo() {
        Author author(armoury);
        const QString before = author.json();
        author.keys("Ctrl+K");
        author.pick("Gold");
        author.click("Delete");
        VERIFY_HAS(author.words(), "Deleting “Gold” breaks what is listed here.");
        QCOMPARE(rowsOf(author, "Usages", 1).size(), 3);
        author.click("Undo the deletion");
        QCOMPARE(author.json(), before);
    }

    void deletingSeveralSaysHowMany() {
        Author author(
            R"("start": "hall", "locations": [{"id": "attic"}, {"id": "hall", "name": "Hall"}, {"id": "yard"}])");
        author.clickRow("Outline", "Hall");
        author.keys("Ctrl+A, Backspace");
        VERIFY_HAS(author.words(), "Deleting 3 things, among them “Hall”, breaks what is listed here.");
    }

    void replacingShowsAPreviewSparesLogicAndIsOneStep() {
        Author author(armoury);
        author.keys("Ctrl+F");
        author.type("gold");
        author.fill("Replace with", "silver");
        QCOMPARE(rowsOf(author, "Places found", 1),
                 QStringList({"Gold › Name", "Hall › Description", "Hall › Description"}));
        VERIFY_HAS(rowsOf(author, "Places found", 2).back(), "Gold leaf, and {gold} [gold → silver] coins.");
        auto& list = author.widget<QTreeWidget>("Places found");
        Author::click(*list.viewport(), {10, list.visualItemRect(list.topLevelItem(0)).center().y()});
        author.fill("Replace with", "silver");
        author.click("Replace all");
        QCOMPARE(author.at("locations/hall/description"), "Silver leaf, and {gold} silver coins. A [[sword->sword]].");
        QCOMPARE(author.at("variables/gold/name"), "Gold");
        QCOMPARE(author.undoSteps(), 1);

        author.turnTo("Variables");
        author.keys("Ctrl+Z");
        QCOMPARE(author.selected(), "hall");
        QVERIFY(author.map().isVisible());
        VERIFY_HAS(author.words(), "Undone: Replace “gold”");
    }

    void aClickMendsAnObviousProblem_data() {
        QTest::addColumn<QByteArray>("right");
        QTest::addColumn<QByteArray>("wrong");
        QTest::addColumn<QString>("fix");
        const auto row = [](const char* name, const char* right, const char* wrong, const char* fix) {
            QTest::newRow(name) << QByteArray(right) << QByteArray(wrong) << QString(fix);
        };
        row("a reference", R"("to": "vault")", R"("to": "vaullt")", "Change to “vault”");
        row("in a condition", "gold >= 2", "\\\"é\\\" == \\\"é\\\" and goold >= 2", "Change to “gold”");
        row("in a text", "{gold}", "{goold}", "Change to “gold”");
        row("a value", "gold >= 2", "sword.edeg >= 2", "Change to “edge”");
        row("a key", R"("weight": 10)", R"("wieght": 10)", "Change to “weight”");
        row("the key of a list", R"("exits": [)", R"("exitz": [)", "Change to “exits”");
        row("an idle key", R"("weight": 10)", R"("smell": 10)", "Remove it");
        row("a missing entity", "gold >= 2", "has(lantern)", "Make the entity “lantern”");
        row("a missing ending", R"("say", "text": "Paid.")", R"("end", "ending": "broke")", "Make the ending “broke”");
        row("a missing file", R"("weight": 10)", R"("image": "gone.png")", "Do without it");
        row("never revealed", R"("weight": 10)", R"("visible": false)", "Make it visible");
        row("no way on", R"("in": "vault")", R"("in": "hall")", "End the game here");
        row("never read", R"("variables": [)", R"("variables": [{"id": "idle", "value": 0},)", "Delete it");
    }

    void aClickMendsAnObviousProblem() {
        QFETCH(QByteArray, right);
        QFETCH(QByteArray, wrong);
        QFETCH(QString, fix);
        Author author(QByteArray(armoury).replace(right, wrong));
        QVERIFY2(rowsOf(author, "Problems", 3).contains(fix), qPrintable(rowsOf(author, "Problems", 1).join('\n')));
        author.clickRow("Problems", fix);
        QCOMPARE(problemsOf(author), "");
    }

    void looseEndsAreWarnedOf() {
        Author author(R"("start": "a", "variables": [{"id": "idle", "value": 0}, {"id": "flag", "value": false}],
            "locations": [{"id": "a", "actions": [{"id": "x", "label": "X", "if": "flag"}]}, {"id": "b"}],
            "entities": [{"id": "ghost", "in": "a", "visible": false, "dialogue": "d"}],
            "dialogues": [{"id": "d", "nodes": [{"id": "one"}, {"id": "two"}]}, {"id": "e", "nodes": [{"id": "one"}]}])");
        const QString problems = problemsOf(author);
        for (const char* expected : {"unreachable-location locations/b", "unreachable-line dialogues/d/nodes/two",
                                     "unused-dialogue dialogues/e", "never-revealed entities/ghost",
                                     "never-read variables/idle", "never-set variables/flag"}) {
            VERIFY_HAS(problems, expected);
        }
    }

    void eachRecipeIsOneStepAndCanBePlayed_data() {
        QTest::addColumn<QString>("play");
        QTest::newRow("Locked door and key") << "take iron_key\ndo door unlock\ngo door\nexpect at(locked_room)";
        QTest::newRow("Container") << "expect not present(silver_locket)\ndo chest open\ntake silver_locket";
        QTest::newRow("Hidden thing") << "expect not present(letter)\ninspect rug\ntake letter";
        QTest::newRow("Light and darkness")
            << "take lantern\ngo into_the_dark\nexpect text too dark\ndo lantern light\ninspect carving";
        QTest::newRow("Potion") << "take healing_potion\nuse healing_potion\nexpect destroyed(healing_potion)";
        QTest::newRow("Weapon") << "take short_sword\nuse short_sword\nexpect attack == 3";
        QTest::newRow("Monster with loot") << "fight troll\ndice 6 1\nattack\ndice 6\nattack\ntake gold_ring";
        QTest::newRow("Shop") << "buy coil_of_rope\nexpect gold == 6";
        QTest::newRow("Skill check") << "dice 6 1\ndo location climb\nexpect text reach the top";
        QTest::newRow("Hunger") << "take loaf\nexpect hunger == 1\nuse loaf\nexpect destroyed(loaf)";
        QTest::newRow("Countdown") << "do lever pull\nexpect time_left == 20 and not ticking";
        QTest::newRow("Companion") << "talk guide\nsay come\nexpect guide.following";
    }

    void eachRecipeIsOneStepAndCanBePlayed() {
        QFETCH(QString, play);
        Author author;
        author.choose({"Edit", "Add", "Recipe", QTest::currentDataTag()});
        author.click("Add");
        QCOMPARE(author.undoSteps(), 1);
        QCOMPARE(problemsOf(author), "");
        const auto failure = runWalkthrough(author.workspace().diagnostics.program(), Walkthrough::parse(toStd(play)));
        QVERIFY2(!failure, failure ? failure->message.c_str() : "");
        author.choose({"Edit", "Add", "Recipe", QTest::currentDataTag()});
        author.click("Add");
        QCOMPARE(problemsOf(author), "");
    }

    void theDoorRecipeLocksTheSelectedExit() {
        Author author(armoury);
        author.workspace().selection().reveal(author.project().resolve(GamePlace("locations/hall/exits/north")));
        author.choose({"Edit", "Add", "Recipe", "Locked door and key"});
        author.click("Add");
        QCOMPARE(author.at("locations/hall/exits/north/if"), "(gold >= 2) and door.open");
        QCOMPARE(author.at("locations/locked_room"), "missing");
        QCOMPARE(problemsOf(author), "");
    }

    void randomEditsThenUndoGiveTheSameBytes() {
        const std::vector<Recipe> allRecipes = recipes();
        Author author(armoury);
        const QString before = author.json();
        Document& document = author.workspace().document;
        for (unsigned seed = 1; seed <= 12; ++seed) {
            QRandomGenerator dice(seed);
            for (int step = 0; step < 60; ++step) {
                document.edit("", [&](Edit& edit) { editAtRandom(edit, dice, allRecipes); });
            }
            const QString after = author.json();
            QVERIFY(after != before);
            const int steps = document.undoStack().index();
            for (const auto& [index, expected] :
                 {std::pair(0, before), std::pair(steps, after), std::pair(0, before)}) {
                document.undoStack().setIndex(index);
                QCOMPARE(author.json(), expected);
            }
            Author::settle();
        }
    }
};

WEND_SUITE(SafeChangeTest)

#include "safe_change_test.moc"
