#include "runtime/rules/step.h"
#include "runtime/search/access.h"
#include "tests/runtime/fixtures.h"
#include "tests/runtime/rambler.h"
#include "tests/support/suite.h"

namespace wend::test {

/// A part of the state that a test can read and overwrite.
struct Probe {
    Resource resource;
    std::function<Value(const World&)> get;
    /// Empty for a part that cannot be changed alone and leave a sound state.
    std::function<void(World&, const Value&)> set;
    /// Another value that it could have.
    std::function<Value(const Value&)> disturb;
};

namespace {

Value another(const Value& value) {
    switch (value.kind()) {
    case Value::Kind::Boolean: return !value.flag();
    case Value::Kind::Text: return value.text() + "x";
    case Value::Kind::List: return value.items().empty() ? Value::Items{1} : Value::Items();
    default: return value.number() == 0 ? 5 : 0;
    }
}

int wholeOf(const Value& value) {
    return static_cast<int>(value.number());
}

void addThingProbes(const Program& program, ThingId thing, std::vector<Probe>& probes) {
    const bool isEntity = program.isEntity(thing);
    probes.push_back({{isEntity ? Aspect::PatrolStep : Aspect::Visits, thing},
                      [=](const World& world) { return world.get(thing, Cell::Counter); },
                      [=](World& world, const Value& count) { world.setCounter(thing, wholeOf(count)); },
                      another});
    if (!isEntity) {
        return;
    }
    probes.push_back({{Aspect::Holder, thing},
                      [=](const World& world) { return world.holder(thing); },
                      [=](World& world, const Value& holder) { world.place(thing, wholeOf(holder)); },
                      [inventory = program.protagonist()](const Value& holder) {
                          return wholeOf(holder) == inventory ? none : inventory;
                      }});
    for (const auto& pair : {std::pair(Aspect::Visible, Flag::Visible), std::pair(Aspect::Destroyed, Flag::Destroyed),
                             std::pair(Aspect::InUse, Flag::InUse)}) {
        const Flag flag = pair.second;
        probes.push_back({{pair.first, thing}, [=](const World& world) { return world.is(thing, flag); }, {}, another});
        if (flag != Flag::InUse) {
            probes.back().set = [=](World& world, const Value& on) { world.set(thing, flag, on.flag()); };
        }
    }
}

/// Everything but the agenda, which every move is declared to read and write.
std::vector<Probe> probesOf(const Program& program) {
    std::vector<Probe> probes;
    for (const auto& pair : {std::pair(Aspect::Here, Global::Here), std::pair(Aspect::Previous, Global::Previous),
                             std::pair(Aspect::Turn, Global::Turn), std::pair(Aspect::Moved, Global::Moved),
                             std::pair(Aspect::Ending, Global::Ending), std::pair(Aspect::Dice, Global::Rolls)}) {
        const Global global = pair.second;
        probes.push_back({{pair.first},
                          [=](const World& world) { return world.get(global); },
                          [=](World& world, const Value& value) { world.set(global, wholeOf(value)); },
                          [=](const Value& value) {
                              return global == Global::Previous ? Value(wholeOf(value) == 0 ? none : 0)
                                                                : another(value);
                          }});
    }
    for (Index stored = 0; stored < std::ssize(program.initialValues); ++stored) {
        probes.push_back({{Aspect::Stored, stored},
                          [=](const World& world) { return world.stored(stored); },
                          [=](World& world, const Value& value) { world.store(stored, value); },
                          another});
    }
    for (ThingId thing = 0; thing < program.protagonist(); ++thing) {
        addThingProbes(program, thing, probes);
    }
    for (Index anchor = 0; anchor < std::ssize(program.anchors); ++anchor) {
        for (ThingId owner = none; owner <= program.protagonist(); ++owner) {
            if (program.anchors[anchor].ordinal == none) {
                probes.push_back({{Aspect::Done, anchor},
                                  [=](const World& world) { return world.tally(Tallies::Done, anchor, owner); },
                                  [=](World& world, const Value& count) {
                                      world.setTally(Tallies::Done, {anchor, owner, wholeOf(count)});
                                  },
                                  another});
            }
        }
    }
    return probes;
}

World after(World world, const Move& move) {
    Play play(world);
    makeMove(play, move, anyAnswer(world));
    return world;
}

/// With its timers counted from the present turn, since only the distance to them matters.
State comparable(const World& world, std::int32_t turn) {
    State state = world.state();
    for (Timer& timer : state.agenda.timers) {
        timer.dueTurn -= turn;
    }
    return state;
}

std::string describeBreach(const Program& program, const Move& move, Resource resource) {
    return std::string(nameIn(verbNames, move.verb)) + ' ' + std::string(program.idOf(move.subject)) + ": aspect " +
           std::to_string(static_cast<int>(resource.aspect)) + " of " + std::to_string(resource.index);
}

/// Changes what the move is said not to read. It must still be on offer, and do the same.
bool ignores(const World& before, const Move& move, const Probe& probe) {
    World disturbed = before;
    probe.set(disturbed, probe.disturb(probe.get(before)));
    for (Timer& timer : disturbed.changeAgenda().timers) {
        timer.dueTurn += disturbed.get(Global::Turn) - before.get(Global::Turn);
    }
    const std::vector<Move> moves = movesOnOffer(disturbed);
    if (std::find(moves.begin(), moves.end(), move) == moves.end()) {
        return false;
    }
    const World expected = after(before, move);
    World found = after(disturbed, move);
    const std::int32_t turn = found.get(Global::Turn);
    probe.set(found, probe.get(expected));
    return comparable(found, turn) == comparable(expected, expected.get(Global::Turn));
}

} // namespace

class AccessTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void playStaysWithinWhatIsDeclared_data() { addGameRows(); }

    void playStaysWithinWhatIsDeclared() {
        QFETCH(QString, folder);
        const Game game = loadGame(projectBytes(folder));
        const std::vector<Probe> probes = probesOf(*game);
        const Access aftermath = accessOfAftermath(*game);
        const Access whole = accessOfGame(*game);
        std::size_t turn = 0;
        ramble(*game, [&](const World& before, const Move& move) {
            const Access own = accessOf(*game, move);
            const World result = after(before, move);
            ++turn;
            for (std::size_t i = 0; i < probes.size(); ++i) {
                const Resource resource = probes[i].resource;
                if (probes[i].get(before) != probes[i].get(result)) {
                    QVERIFY2((own.mayWrite(resource) || aftermath.mayWrite(resource)) && whole.mayWrite(resource),
                             describeBreach(*game, move, resource).c_str());
                }
                // A different quarter at each move keeps the test quick.
                if ((i + turn) % 4 == 0 && probes[i].set && !own.mayRead(resource) && !aftermath.mayRead(resource)) {
                    QVERIFY2(ignores(before, move, probes[i]), describeBreach(*game, move, resource).c_str());
                }
            }
        });
    }

    void declaresLittleForAPlainMove() {
        const Game game = loadGame(projectBytes("cloak-of-darkness"));
        const Resource scuffs{Aspect::Stored, game->find(model::Collection::Variables, "scuffs")};
        const Access grope = accessOf(*game, Move{Verb::Do, game->findThing("bar"), 0});
        QVERIFY(grope.mayWrite(scuffs));
        QVERIFY(grope.mayRead({Aspect::Holder, game->findThing("cloak")}));
        QVERIFY(!grope.mayWrite({Aspect::Holder, game->findThing("cloak")}));
        QVERIFY(!grope.mayWrite({Aspect::Here}));
        QVERIFY(!accessOf(*game, Move{Verb::Go, game->findThing("foyer"), 1}).mayRead(scuffs));
    }
};

WEND_SUITE(AccessTest)

} // namespace wend::test

#include "access_test.moc"
