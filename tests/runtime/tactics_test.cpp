#include "tests/runtime/fixtures.h"
#include "tests/support/suite.h"

namespace wend::test {
namespace {

/// The mean health that it costs to beat a foe under the default formulas.
double meanWounds(int foeDefence, bool defendsFirst) {
    const Game game = loadGame(projectWith(
        R"("protagonist": {"health": "health"},)"
        R"("variables": [{"id": "health", "value": 1000}, {"id": "attack", "value": 2}, {"id": "defence", "value": 1}],)"
        R"("entities": [{"id": "foe", "in": "hall", "fights": true, "values": {"health": 16, "attack": 2, "defence":)" +
        std::to_string(foeDefence) + "}}]"));
    constexpr std::uint32_t fights = 100;
    double wounds = 0;
    for (std::uint32_t seed = 0; seed < fights; ++seed) {
        Session session(game, {seed, {}});
        session.perform("fight foe");
        for (bool braced = false; session.screen().mode == Mode::Combat;) {
            braced = defendsFirst && !braced;
            session.perform(braced ? "defend" : "attack");
        }
        wounds += 1000 - session.evaluate("health").number();
    }
    return wounds / fights;
}

} // namespace

class TacticsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void defendingPaysAgainstArmour() { QVERIFY(meanWounds(6, true) < 0.8 * meanWounds(6, false)); }

    void attackingPaysAgainstASoftFoe() { QVERIFY(meanWounds(0, false) < 0.8 * meanWounds(0, true)); }
};

WEND_SUITE(TacticsTest)

} // namespace wend::test

#include "tactics_test.moc"
