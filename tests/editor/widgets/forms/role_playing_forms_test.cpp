#include "editor/document/authoring/authoring.h"
#include "player/support/files/files.h"
#include "player/support/style/widgets.h"
#include "runtime/format/project_format.h"
#include "runtime/play/session.h"
#include "tests/editor/widgets/forms/gamebook.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QTest>

#include <array>

namespace wend::test {

class RolePlayingFormsTest : public QObject {
    Q_OBJECT

    static Session playOf(Author& author) {
        author.check();
        Session session(author.workspace().diagnostics.program());
        session.perform("answer x");
        return session;
    }

    static void addFromOutline(Author& author, const QString& what) {
        author.choose({"Edit", "Add", "Role-playing", what});
    }

    static QString warningsIn(Author& author) {
        author.check();
        QStringList warnings;
        for (const PlacedProblem& each : author.workspace().diagnostics.problems()) {
            warnings << toQt(each.problem.code + ' ' + each.problem.place);
        }
        return warnings.join('\n');
    }

    static constexpr auto camp = R"json("start": "camp", "features": ["encounters"], "combat": {"preset": "blows"},
        "protagonist": {"health": "health", "actions": [{"id": "zap", "label": "Zap", "combat": true}]},
        "variables": [{"id": "health", "name": "Health", "value": 9}, {"id": "mana", "name": "Mana", "value": 2}],
        "locations": [{"id": "camp", "name": "Camp"}, {"id": "pit", "name": "Pit"}],
        "kinds": [{"id": "goblin", "name": "goblin", "values": {"health": 3, "attack": 1}}],
        "entities": [{"id": "band", "in": "camp", "foes": [{"count": 3, "foe": "goblin"}]},
            {"id": "knife", "name": "knife", "portable": true}, {"id": "rat", "name": "rat", "in": "camp"},
            {"id": "rat_2", "name": "rat", "in": "pit"}])json";

private Q_SLOTS:
    void aCheckTakesThreeGesturesAndBringsItsDice() {
        Author author(gamebook);
        author.turnTo("Game");
        QVERIFY(!author.sees("Show checks"));
        author.turnTo("Map");
        showForm(author, "locations/road/actions/rest");
        const GestureCount gestures;
        author.click("+ Add effect");
        author.type("check might 10\n");
        QCOMPARE(gestures.count, 3);
        author.type("add 5 to gold\n");
        QCOMPARE(author.at("locations/road/actions/rest/effects/0/difficulty"), "10");
        QCOMPARE(author.at("locations/road/actions/rest/effects/0/then/0/target"), "gold");
        QCOMPARE(toQt(playOf(author).menu().at(1).note), "Might · 42%");

        author.turnTo("Game");
        author.click("Show checks");
        author.fill("Dice", "1\n");
        author.fill("Sides", "20\n");
        QCOMPARE(toQt(playOf(author).menu().at(1).note), "Might · 65%");
    }

    void aRoutineGetsAParameterAndARenameFollowsIt() {
        Author author(gamebook);
        author.choose({"Edit", "Add", "Routine"});
        author.type("reward\n");
        author.click("+ Add parameter");
        author.type("sum\n");
        author.click("+ Add effect");
        author.type("add sum to gold\n");
        showForm(author, "locations/road/actions/rest");
        author.click("+ Add effect");
        author.type("call reward\n");
        author.type("7\n");
        Session session = playOf(author);
        session.perform("do road rest");
        QCOMPARE(session.evaluate("gold").number(), 17.0);

        showForm(author, "routines/reward");
        author.fill("Id", "purse\n");
        QCOMPARE(author.at("routines/reward/effects/0/value"), "purse");
        VERIFY_HAS(author.at("locations/road/actions/rest/effects/0/with"), "purse");
        QCOMPARE(errorsIn(author), "");
    }

    void aNamedConditionIsPickedLikeAVariable() {
        Author author(gamebook);
        addFromOutline(author, "Named formula");
        author.type("Is rich\n");
        author.click("+ Add a condition");
        author.type("gold at least 50\n");
        showForm(author, "locations/road/actions/rest");
        author.click("+ Add a condition");
        author.pick("rich", "Is rich");
        QCOMPARE(author.at("locations/road/actions/rest/if"), "is_rich");
        Session session = playOf(author);
        QVERIFY_THROWS_EXCEPTION(InputError, session.perform("do road rest"));
        session.set("gold", "50");
        session.perform("do road rest");
    }

    void aNewEncounterIsAProblemUntilItHasFoes() {
        Author author(camp);
        author.clickRow("Outline", "Pit");
        addFromOutline(author, "Encounter");
        VERIFY_HAS(errorsIn(author), "entities/encounter/foes: This encounter has nobody to fight.");
        author.turnTo("Problems");
        author.clickRow("Problems", "Add one “goblin”");
        QCOMPARE(errorsIn(author), "");
        showForm(author, "entities/encounter");
        author.fill("How many", "2\n");
        author.clickRow("Outline", "2 × goblin");
        QCOMPARE(author.at("entities/encounter/in"), "pit");
    }

    void foesAreTypedWithTheirNumber() {
        Author author(camp);
        addFromOutline(author, "Encounter");
        author.type("3 goblins\n2 x wolves\nogre\n");
        QStringList lines;
        for (const model::Foe& line : author.get<model::Entity>("encounter").foes) {
            lines << QString::number(line.count) + ' ' + toQt(line.foe);
        }
        QCOMPARE(lines, QStringList({"3 goblin", "2 wolf", "1 ogre"}));
        QCOMPARE(author.project().game().kinds().size(), 3U);
        QCOMPARE(author.undoSteps(), 4);
        QVERIFY(author.sees("+ Add loot"));
    }

    void aLineWithNoFoeIsAProblemWithACure() {
        Author author(QByteArray(camp).replace(R"("foes": [)", R"("foes": [{}, )"));
        VERIFY_HAS(warningsIn(author), "empty-foe entities/band/foes/0/foe");
        author.turnTo("Problems");
        author.clickRow("Problems", "Remove the line");
        QCOMPARE(author.at("entities/band/foes/0/foe"), "goblin");
        QVERIFY(!warningsIn(author).contains("empty-foe"));
    }

    void statusesAndHealingAreTypedAsTheyAreSaid() {
        Author author(QByteArray(camp) + R"(, "statuses": [{"id": "poisoned", "name": "Poisoned"}])");
        showForm(author, "protagonist/actions/zap");
        author.click("+ Add effect");
        author.type("give Poisoned to the target\ngive the player Poisoned\nheal 5\ngive lamp to knife\n");
        QStringList made;
        for (const model::Effect& effect : author.project().header().protagonist.actions.at(0).effects) {
            made << toQt(effect.verb + ' ' + effect.subject + ' ' + effect.to + effect.expression.text);
        }
        QCOMPARE(made, QStringList({"inflict defender poisoned", "inflict protagonist poisoned", "heal protagonist 5",
                                    "move lamp knife"}));
    }

    void anUnsetPresetIsShownAsTheOneInForce() {
        Author author(QByteArray(camp).replace(R"("combat": {"preset": "blows"},)", ""));
        author.turnTo("Game");
        author.click("Show combat");
        VERIFY_HAS(author.widget<Chip>("Preset").words(), "tactical");
    }

    void lootAStatusAndAnAbilityAreMadeWithForms() {
        Author author(camp);
        showForm(author, "kinds/goblin");
        author.click("+ Add loot");
        author.pick("knife");
        addFromOutline(author, "Status");
        author.type("Burning\n");
        author.fill("Damage each time", "3\n");
        showForm(author, "protagonist/actions/zap");
        author.click("Aimed at");
        author.pick("all foes");
        author.click("Paid in");
        author.pick("Mana");
        author.fill("Cost", "2\n");
        author.click("+ Add effect");
        author.pick("give the status");
        author.pick("Burning");
        author.pick("the target");
        QCOMPARE(errorsIn(author), "");

        Session session(author.workspace().diagnostics.program());
        session.perform("fight band");
        QCOMPARE(toQt(session.menu().at(1).note), "2 Mana · all foes");
        session.perform("do protagonist zap");
        VERIFY_HAS(toQt(session.screen().passage.text), "The third goblin leaves a knife behind.");
        QCOMPARE(session.screen().mode, Mode::Explore);
    }

    void newLootIsAThingThatCanBeTaken() {
        Author author(camp);
        showForm(author, "kinds/goblin");
        QVERIFY(!author.sees("Can be fought"));
        author.click("+ Add loot");
        author.type("iron key\n");
        QCOMPARE(author.at("entities/iron_key/portable"), "true");
        author.click("+ Add loot");
        author.pick("in Pit");
        QCOMPARE(author.at("entities/rat_2/portable"), "true");
    }

    void anEncounterComesBackAtATick() {
        Author author(camp);
        showForm(author, "entities/band");
        author.click("Comes back after a win");
        QCOMPARE(author.at("entities/band/repeats"), "true");
        showForm(author, "entities/knife");
        author.click("More fields…");
        QVERIFY(!author.sees("Comes back after a win"));
        author.click("Fewer fields");
    }

    void aPlayerWithNoHealthIsAProblemWithACure() {
        Author author(
            QByteArray(camp).replace(R"("health": "health", )", "").replace(R"("id": "health")", R"("id": "hp")"));
        author.check();
        author.turnTo("Problems");
        author.clickRow("Problems", "Give the player 20 health");
        author.check();
        Session session(author.workspace().diagnostics.program());
        session.perform("fight band");
        session.perform("do protagonist zap_at_1");
        QCOMPARE(session.evaluate("health").number(), 17.0);
        QVERIFY(!warningsIn(author).contains("no-player-health"));
    }

    void aStatThatIsCheckedNeedNeverChange() {
        Author author(R"("start": "a", "variables": [{"id": "might"}, {"id": "gold"}], "locations": [{"id": "a",
            "actions": [{"id": "heave", "if": "gold > 0 and might > 0", "effects": [{"do": "check", "stat": "might"}]}]}])");
        QCOMPARE(warningsIn(author), "never-set variables/gold");
    }

    void goToAnythingFindsAnAbility() {
        Author author(camp);
        author.keys("Ctrl+K");
        author.type("zap\n");
        QCOMPARE(author.selected(), "zap");
    }

    void theTemplatesCharacterCreationTakesUnderFiftyGestures() {
        const model::Game shipped =
            files::readProject(WEND_SOURCE_DIR "/templates/role-playing/role-playing.wend.json");
        Author author(R"("start": "a", "locations": [{"id": "a"}])");
        const auto add = [&](const char* what) {
            author.click("+ Add…");
            author.choose({"Role-playing", what});
        };
        const GestureCount gestures;
        add("Character creation");
        author.click("Ask for a name");
        author.click("Ask for pronouns");
        author.click("Add to Stats to spend points on");
        author.type("Brawn, Wits, Tact\n");
        author.click("+ Add effect");
        author.type("open the chapter One: Nine Days Late\n");
        const std::array bonuses{"Brawn 2, Defence 1\n", "Wits 2, Attack 1\n", "Tact 2, Smoke 3\n"};
        for (std::size_t i = 0; i < bonuses.size(); ++i) {
            add("Class");
            author.type(toQt(shipped.classes()[i].name) + '\n');
            author.click("Text");
            author.type(toQt(shipped.classes()[i].text));
            author.click("Add to Adds to");
            author.type(bonuses.at(i));
        }
        QCOMPARE(gestures.count, 41);
        const Json made = parseJson(toStd(author.json()));
        const Json wanted = parseJson(format::writeProject(shipped));
        for (const char* key : {"creation", "classes"}) {
            QCOMPARE(toQt(compactJson(*made.find(key))), toQt(compactJson(*wanted.find(key))));
        }
    }

    void aTypedLineKnowsTheTargetOfAnAbility() {
        Author author(camp);
        showForm(author, "protagonist/actions/zap");
        author.click("+ Add effect");
        author.type("harm the target by 2\n");
        QCOMPARE(author.at("protagonist/actions/zap/effects/0/who"), "defender");
        QCOMPARE(errorsIn(author), "");
    }

    void aRoutineNamedInWordsGetsAnIdFromThem() {
        Author author(camp);
        author.choose({"Edit", "Add", "Routine"});
        author.type("Hard going\n");
        QCOMPARE(author.project().game().routines()[0].id, "hard_going");
    }

    void aClassShowsItsStatsByName() {
        Author author(QByteArray(camp).replace(R"("name": "Mana")", R"("name": "Second sight")") +
                      R"(, "classes": [{"id": "witch", "bonus": {"mana": 2}}])");
        showForm(author, "classes/witch");
        VERIFY_HAS(author.words(), "Second sight");
    }

    void pickersOfferTheTargetsValuesAndTellLikeThingsApart() {
        Author author(camp);
        showForm(author, "protagonist/actions/zap");
        author.click("+ Add a condition");
        author.pick("target · health");
        VERIFY_HAS(author.at("protagonist/actions/zap/if"), "defender.health >=");
        author.click("+ Add effect");
        author.pick("destroy");
        author.pick("in Pit");
        QCOMPARE(author.at("protagonist/actions/zap/effects/0/entity"), "rat_2");
    }

    void theCombatPageShowsTheRulesAndTheirStats() {
        Author author(camp);
        author.turnTo("Game");
        author.click("Show combat");
        VERIFY_HAS(author.words(), "Damage: The attacker’s attack, less the target’s defence, and at least 1.");
        VERIFY_HAS(author.words(),
                   "defence: the player has none. No defence is set under Values for goblin, so it counts as 0.");
        author.click("Give the player attack");
        VERIFY_HAS(author.words(), "attack: the player’s is the variable Attack.");
        author.fill("Damage", "attacker.fury\n");
        VERIFY_HAS(author.words(), "fury: the player has none.");
        QVERIFY(!author.words().contains("defence:"));
    }

    void levelsAreMadeOnTheGamePage() {
        Author author(gamebook);
        addFromOutline(author, "Experience and levels");
        author.click("Experience");
        author.pick("XP");
        author.click("Level");
        author.pick("Rank", "New variable");
        author.click("+ Add level");
        author.type("30\n");
        Session session = playOf(author);
        session.set("xp", "30");
        session.perform("do road rest");
        VERIFY_HAS(toQt(session.screen().passage.text), "You reach level 2.");
    }

    void balanceOffersTheWholeEncounterAndTheParty() {
        Author author(
            QByteArray(camp).replace(R"("name": "rat", "in": "pit")",
                                     R"("name": "Rex", "companion": true, "values": {"health": 99, "attack": 3})"));
        const auto says = [&](const QString& words) {
            return author.sees("three goblins") &&
                   author.find("three goblins")->accessibleDescription().contains(words);
        };
        author.turnTo("Proof");
        author.turnTo("Combat odds");
        QTRY_VERIFY_WITH_TIMEOUT(says("wins 0%"), 60'000);
        const QWidget* chart = author.find("three goblins");
        QVERIFY(chart->heightForWidth(150) > chart->heightForWidth(900));
        auto& rex = author.widget<QAbstractButton>("Rex");
        Author::click(rex, {8, rex.height() / 2});
        QTRY_VERIFY_WITH_TIMEOUT(says("wins 100%"), 60'000);
    }

    void balanceKeepsItsTicksForAnotherClass() {
        Author author(QByteArray(camp).replace(R"("name": "rat", "in": "pit")",
                                               R"("name": "Rex", "companion": true, "values": {"health": 99})") +
                      R"(, "classes": [{"id": "witch", "name": "Witch"},
                          {"id": "knight", "name": "Knight", "gear": ["knife"]}], "slots": [{"id": "hand"}])");
        author.workspace().document.edit("",
                                         [](Edit& edit) { edit.set(edit.project().find("knife"), "slot", "hand"); });
        author.turnTo("Proof");
        author.turnTo("Combat odds");
        QTRY_VERIFY_WITH_TIMEOUT(author.sees("Rex"), 60'000);
        for (const char* name : {"Rex", "Knight"}) {
            auto& box = author.widget<QAbstractButton>(name);
            Author::click(box, {8, box.height() / 2});
        }
        QTRY_VERIFY_WITH_TIMEOUT(author.widget<QAbstractButton>("knife").isChecked(), 20'000);
        QVERIFY(author.widget<QAbstractButton>("Rex").isChecked());
    }

    void deletingTheLastFoeLeavesAnEmptyEncounter() {
        Author author(camp);
        const Address line = author.project().resolve(GamePlace("entities/band/foes/0")).element;
        author.workspace().document.edit("", [&](Edit& edit) { removeElements(edit, {line}); });
        VERIFY_HAS(errorsIn(author), "entities/band/foes: This encounter has nobody to fight.");
        author.turnTo("Problems");
        author.clickRow("Problems", "Add one “goblin”");
        QCOMPARE(errorsIn(author), "");
    }

    void aPersonsScheduleShopAndFollowingAreAtHand() {
        Author author(R"("start": "camp", "features": ["shops", "roaming"], "clock": {"minutes": 30},
            "locations": [{"id": "camp"}],
            "entities": [{"id": "oda", "name": "Oda", "in": "camp"}, {"id": "well", "name": "well", "in": "camp"}])");
        showForm(author, "entities/well");
        QVERIFY(!author.words().contains("Schedule", Qt::CaseInsensitive));
        showForm(author, "entities/oda");
        const QString form = author.words().toLower();
        for (const char* label : {"\nshop\n", "\nfollows if\n", "\nschedule\n"}) {
            VERIFY_HAS(form, label);
        }
        const auto topOf = [&](const char* name) { return author.find(name)->mapToGlobal(QPoint()).y(); };
        QVERIFY(topOf("Paid in") < topOf("Can be taken"));
        QVERIFY(!author.sees("Pays"));
        author.click("Paid in");
        author.pick("Coins", "New variable");
        QVERIFY(author.sees("Pays"));
    }
};

WEND_SUITE(RolePlayingFormsTest)

} // namespace wend::test

#include "role_playing_forms_test.moc"
