#include "runtime/state/state.h"
#include "tests/runtime/fixtures.h"
#include "tests/support/suite.h"

namespace wend::test {
namespace {

std::string menuOf(const Session& session) {
    std::string labels;
    for (const MenuItem& item : session.menu()) {
        labels += (labels.empty() ? "" : "|") + item.label;
    }
    return labels;
}

std::string stackOf(const Session& session) {
    std::string stack;
    for (const Interaction& level : session.screen().interactions) {
        stack += (stack.empty() ? "" : ">") + std::string(nameIn(Interaction::kindNames, level.kind)) + ':' +
                 std::string(level.id);
    }
    return stack;
}

/// The last paragraph, with its styles and links spelled out.
std::string markupOf(const Passage& passage) {
    std::string markup;
    for (const Run& run : passage.runsOf(passage.paragraphs.back())) {
        const std::string style = std::string(run.strong ? "B" : "") + (run.emphasis ? "I" : "") +
                                  (run.speaker ? "S" : "") + std::string(run.command);
        markup += style.empty() ? std::string(run.text) : '<' + style + '|' + std::string(run.text) + '>';
    }
    return markup;
}

} // namespace

class ScreenTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLinkThatAMoveHasPushedAwayIsListed() {
        Session session =
            sessionWith("", R"("description": "A [[bell->do hall ring]].", "actions": [{"id": "wait", "label": "Wait"},
            {"id": "ring", "listed": false}, {"id": "secret", "listed": false}])");
        COMPARE_TEXT(menuOf(session), "Wait");
        session.perform("do hall wait");
        COMPARE_TEXT(menuOf(session), "Bell|Wait");
    }

    void combatReadsAVariableUnderTheIdThatItHad() {
        Session session = sessionWith(R"("combat": {"hit": "true", "damage": "attacker.attack"},
            "variables": [{"id": "health", "value": 99}, {"id": "might", "was": ["attack"], "value": 7}],
            "entities": [{"id": "rat", "in": "hall", "fights": true, "values": {"health": 10, "attack": 1}}])");
        session.perform("fight rat");
        session.perform("attack");
        QCOMPARE(session.evaluate("rat.health").number(), 3);
    }

    void stylesText() {
        const Session session = sessionWith(R"("variables": [{"id": "raw", "value": "*x*"}])",
                                            R"("description": "First.\n\n*a **b** c* {raw}")");
        COMPARE_TEXT(session.screen().passage.text, "hall\n\nFirst.\n\na b c *x*");
        QCOMPARE(session.screen().passage.paragraphs.front().role, Role::Heading);
        COMPARE_TEXT(session.screen().passage.paragraphs.back().source, "locations/hall/description");
        COMPARE_TEXT(markupOf(session.screen().passage), "<I|a ><BI|b><I| c> *x*");
        VERIFY_CONTAINS(markupOf(sessionOf("dialogues", {"talk short"}).screen().passage), "<S|Short guard:> Halt");
    }

    void linksOnlyWhatIsOnOffer() {
        COMPARE_TEXT(markupOf(sessionOf("text").screen().passage),
                     "A <go out|door>, a <do room count|lever> and a far lamp.");
        const Session session =
            sessionWith(R"("entities": [{"id": "key", "in": "hall"}])", R"("description": "A monkey holds a key.")");
        COMPARE_TEXT(markupOf(session.screen().passage), "A monkey holds a <focus key|key>.");
    }

    void describesTheSurroundingsWithoutChangingAnything() {
        const Session session = sessionOf("text", {"do room count"});
        const std::string before = session.save();
        VERIFY_CONTAINS(markupOf(session.surroundings()), "A <go out|door>");
        COMPARE_TEXT(session.save(), before);
    }

    void listsLockedMovesAndLeavesOutUnlistedOnes() {
        Session session = sessionOf("exits");
        COMPARE_TEXT(menuOf(session), "North|east|trap|cliff|back|circle|homeward|fork|unbar|look");
        QCOMPARE(session.menu()[1].kind, MenuItem::Kind::Locked);
        COMPARE_TEXT(session.screen().locked.at(0).reason, "Barred.");
        COMPARE_TEXT(session.screen().moves.at(0).direction, "north");
        VERIFY_CONTAINS(refusalOf([&] { session.perform("go east"); }), "Barred.");
    }

    void focusIsAStackThatCostsNoMove() {
        Session session = sessionOf("presence", {"do chest open"});
        const State before = session.state();
        QVERIFY(!session.perform("focus chest"));
        COMPARE_TEXT(menuOf(session), "Inspect|open|bag|Back");
        session.perform("focus bag");
        COMPARE_TEXT(stackOf(session), "location:study>entity:chest>entity:bag");
        session.perform("unfocus");
        COMPARE_TEXT(stackOf(session), "location:study>entity:chest");
        QVERIFY(session.state() == before);
        QCOMPARE(session.history().size(), 1U);
        VERIFY_CONTAINS(refusalOf([&] { session.perform("focus coin"); }), "cannot be looked at");

        session.perform("inspect chest");
        COMPARE_TEXT(stackOf(session), "location:study>entity:chest");
        session.perform("take bag");
        COMPARE_TEXT(session.screen().chosen, "Bag: Take");
        session.perform("focus inventory");
        COMPARE_TEXT(stackOf(session), "location:study>inventory:inventory");
        COMPARE_TEXT(menuOf(session), "bag|Back");
    }

    void showsTalksAndFights() {
        const Session talk = sessionOf("dialogues", {"talk tall"});
        COMPARE_TEXT(stackOf(talk), "location:gate>talk:tall");
        COMPARE_TEXT(talk.screen().speaker.value().name, "tall guard");
        const Session fight = sessionOf("combat", {"go in", "fight ogre", "attack"});
        COMPARE_TEXT(stackOf(fight), "location:pit>combat:ogre");
        QCOMPARE(fight.screen().foe.value().health.value(), 4.0);
        QCOMPARE(fight.screen().foe.value().fullHealth, 7.0);
    }

    void showsStatsSlotsAndLoad() {
        const Session session = sessionOf("equipment");
        QCOMPARE(session.screen().stats.size(), 1U);
        COMPARE_TEXT(session.screen().stats[0].text, "3");
        QCOMPARE(session.screen().stats[0].max.value(), 6.0);
        COMPARE_TEXT(session.screen().slots.at(0).things.at(0), "knife");
        QVERIFY(session.screen().inventory.at(0).inUse);
        const Session laden = sessionOf("load", {"take sack"});
        QCOMPARE(laden.screen().load, 4.0);
        QCOMPARE(laden.screen().capacity.value(), 3.0);
    }

    void rewordsLabelsAndPassesOnCues() {
        COMPARE_TEXT(sessionOf("messages").screen().moves.at(2).label, "Nehmen");
        const Session session = sessionOf("chance", {"do protagonist judge"});
        COMPARE_TEXT(session.screen().passage.cues.at(0).path, "pictures/die.png");
        QVERIFY(session.screen().passage.cues.at(1).isSound);
    }

    void retellsTheLastMoves() {
        Session session = sessionOf("text", {"do room count", "do room count"});
        const State before = session.state();
        const std::vector<Exchange> story = session.transcript(9);
        QCOMPARE(story.size(), 3U);
        COMPARE_TEXT(story[1].passage.text, "One, at last. Red.");
        QCOMPARE(session.transcript(1).size(), 1U);
        QVERIFY(session.state() == before);
    }
};

WEND_SUITE(ScreenTest)

} // namespace wend::test

#include "screen_test.moc"
