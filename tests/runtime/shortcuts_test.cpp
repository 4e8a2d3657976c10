#include "runtime/play/hindrances.h"
#include "runtime/protocol/walkthrough.h"
#include "runtime/rules/observer.h"
#include "runtime/rules/offers.h"
#include "runtime/wend.h"
#include "tests/runtime/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

#include <random>

namespace wend::test {
namespace {

constexpr const char* testedGame = R"(
    "variables": [{"id": "gold", "was": ["coins"], "value": 1}, {"id": "health", "value": 5}],
    "slots": [{"id": "hand"}],
    "kinds": [{"id": "tool", "portable": true, "slot": "hand", "actions": [{"id": "wave", "was": ["shake"]},
        {"id": "prize", "on": "use", "effects": [{"do": "add", "target": "gold", "value": 10}]}]}],
    "entities": [{"id": "axe", "was": ["hatchet"], "kind": "tool", "in": "hall"},
        {"id": "rat", "fights": true, "visible": false, "values": {"health": 3}},
        {"id": "cook", "in": "hall", "dialogue": "chat"}],
    "dialogues": [{"id": "chat", "nodes": [{"id": "hello", "text": "Hello.", "choices": [{"id": "bye"}]},
        {"id": "secret", "was": ["hush"], "text": "{name(self)} whispers.", "choices": [{"id": "nod", "was": ["agree"]}]}]}],
    "endings": [{"id": "late", "was": ["slow"]}],
    "setup": [{"do": "after", "turns": 3, "effects": [{"do": "end", "ending": "late"}]}])";
constexpr const char* testedHall = R"("exits": [{"id": "round", "was": ["loop"], "to": "hall"}])";

class BalanceObserver : public Observer {
public:
    void began(const Play& /*play*/, Activity /*activity*/, compiled::Place /*place*/) override {
        ++open;
        ++begun;
    }
    void ended(const Play& /*play*/) override { --open; }

    int open = 0;
    int begun = 0;
};

std::vector<Hindrance> hindrancesOfMove(World& world, const Possibility& possibility) {
    const Move& move = possibility.move;
    return move.verb == Verb::Do
               ? hindrancesOf(world, *world.program().thing(move.subject).actions[move.index], {move.subject})
               : hindrancesOf(world, *possibility.option, {move.subject});
}

void moveAtRandom(Session& session, std::uint32_t chance) {
    const Screen& screen = session.screen();
    const char* answer = screen.answerKind == Value::Kind::Boolean ? "answer yes" : "answer 7";
    refusalOf([&] {
        session.perform(screen.mode == Mode::Question ? answer
                                                      : std::string(screen.moves[chance % screen.moves.size()].id));
    });
}

} // namespace

class ShortcutsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWalkthroughPasses_data() {
        QTest::addColumn<QString>("lines");
        QTest::newRow("a line") << "jump chat secret\nexpect text cook whispers.\nsay nod\nexpect mode explore";
        QTest::newRow("a fight") << "jump rat\nexpect mode combat\nexpect present(rat) and turn == 0";
        QTest::newRow("out of a fight") << "jump rat\njump hall\nexpect mode explore";
        QTest::newRow("a place") << "put axe inventory\nexpect has(axe)\nput axe nowhere\nexpect not present(axe)";
        QTest::newRow("use runs no actions")
            << "put axe inventory\nset using(axe) true\nexpect using(axe) and gold == 1";
        QTest::newRow("back from destruction") << "set destroyed(axe) true\nput axe hall\nexpect move take axe";
        QTest::newRow("visits") << "set visits(hall) 7\ngo round\nexpect visits(hall) == 8";
        QTest::newRow("the turn keeps timers") << "set turn 50\ngo round\ngo round\ngo round\nexpect ending late";
        QTest::newRow("a timer") << "timer 1 1\ngo round\nexpect ending late";
        QTest::newRow("no timer") << "timer 1 off\ngo round\ngo round\ngo round\nexpect mode explore";
        QTest::newRow("earlier ids") << "take hatchet\ndo hatchet shake\nset coins (coins) + 1\nexpect coins == 2\n"
                                        "expect no move take hatchet\nexpect move go loop\njump chat hush\nsay agree\n"
                                        "expect ending slow";
    }

    void aWalkthroughPasses() {
        QFETCH(QString, lines);
        const auto failure =
            runWalkthrough(loadGame(projectWith(testedGame, testedHall)), Walkthrough::parse(toStd(lines)));
        QVERIFY2(!failure, failure ? failure->message.c_str() : "");
    }

    void aBadShortcutChangesNothing_data() {
        QTest::addColumn<QString>("message");
        QTest::newRow("jump") << "jump LOCATION";
        QTest::newRow("jump hal") << "Did you mean \"hall\"?";
        QTest::newRow("jump chat nowhere") << "has no line";
        QTest::newRow("put axe") << "an entity and a place";
        QTest::newRow("put axe attic") << "attic";
        QTest::newRow("put axe axe") << "itself";
        QTest::newRow("set has(axe) true") << "not a variable";
        QTest::newRow("set gold true") << "a number";
        QTest::newRow("set using(rat) true") << "no slot";
        QTest::newRow("timer 2 1") << "no timer 2";
        QTest::newRow("timer 1 0") << "both from 1";
    }

    void aBadShortcutChangesNothing() {
        QFETCH(QString, message);
        Session session = sessionWith(testedGame, testedHall);
        const std::string before = session.save();
        VERIFY_CONTAINS(refusalOf([&] { session.enact(QTest::currentDataTag()); }), toStd(message));
        COMPARE_TEXT(session.save(), before);
    }

    void anObserverChangesNothing_data() { addGameRows(); }

    void anObserverChangesNothing() {
        QFETCH(QString, folder);
        const Game game = loadGame(projectBytes(folder));
        BalanceObserver observer;
        Session watched(game, {}, &observer);
        Session alone(game);
        std::minstd_rand random(1);
        for (int step = 0; step < 80 && !alone.screen().moves.empty(); ++step) {
            const std::uint32_t chance = random();
            moveAtRandom(watched, chance);
            moveAtRandom(alone, chance);
            COMPARE_TEXT(screenJson(watched), screenJson(alone));
        }
        QVERIFY(watched.state() == alone.state());
        QVERIFY(observer.begun > 0);
        QCOMPARE(observer.open, 0);
    }

    void exactlyTheWithheldMovesHaveHindrances_data() { addGameRows(); }

    void exactlyTheWithheldMovesHaveHindrances() {
        QFETCH(QString, folder);
        Session session = sessionOf(folder);
        World world(session.program());
        std::minstd_rand random(2);
        for (int step = 0; step < 80 && !session.screen().moves.empty(); ++step) {
            world.reset(session.state());
            Play play(world);
            Situation situation;
            surveyWithHidden(play, situation);
            for (const Possibility& each : situation.moves) {
                if (each.move.verb <= Verb::Say) {
                    QCOMPARE(!hindrancesOfMove(world, each).empty(), each.locked);
                }
            }
            for (const ThingId entity : situation.present) {
                QVERIFY(hindrancesToPresence(world, entity).empty());
            }
            QVERIFY(world.state() == session.state());
            moveAtRandom(session, random());
        }
    }
};

WEND_SUITE(ShortcutsTest)

} // namespace wend::test

#include "shortcuts_test.moc"
