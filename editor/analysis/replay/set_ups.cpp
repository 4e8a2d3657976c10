#include "editor/analysis/replay/set_ups.h"

#include "editor/analysis/replay/facts.h"
#include "editor/analysis/replay/replay.h"
#include "editor/analysis/words/source_text.h"
#include "runtime/base/strings.h"

namespace wend::playtest {
namespace {

constexpr std::string_view setUpMark = "# set-up";

/// The lines that would bring one world nearer to another.
std::vector<std::string> differences(World& from, World& to) {
    const Program& program = to.program();
    std::vector<std::string> lines;
    const auto compare = [&](const Fact& fact) {
        if (const Value wanted = fact.stored(to); wanted != fact.stored(from)) {
            lines.push_back(fact.change(program, sourceOf(program, wanted)));
        }
    };
    for (Index variable = 0; variable < std::ssize(program.variables); ++variable) {
        compare({Fact::Kind::Variable, variable});
    }
    for (ThingId thing = 0; thing < program.protagonist(); ++thing) {
        const bool isGone = program.isEntity(thing) && to.is(thing, Flag::Destroyed);
        for (const Fact& fact : Fact::about(program, thing)) {
            // Putting an entity anywhere would bring it back.
            if (!isGone || fact.kind != Fact::Kind::Place) {
                compare(fact);
            }
        }
        if (program.isEntity(thing) && to.is(thing, Flag::InUse) != from.is(thing, Flag::InUse)) {
            lines.push_back("set using(" + program.thing(thing).id +
                            (to.is(thing, Flag::InUse) ? ") true" : ") false"));
        }
    }
    return lines;
}

} // namespace

bool isSetUp(std::string_view walkthrough) {
    return trimmed(walkthrough.substr(0, walkthrough.find_first_of("\r\n"))) == setUpMark;
}

Route setUpFor(const std::shared_ptr<const Program>& program, const Route& route, const State& state) {
    Route setUp{{{std::string(setUpMark)}}, {}};
    for (std::size_t i = 0, end = route.openingSize(); i < end; ++i) {
        if (route.steps[i].kind() == Route::Step::Kind::Chance) {
            setUp.steps.push_back({route.steps[i].line});
        }
    }
    Session trial = Replay(program, setUp).session;
    World wanted(*program);
    World reached(*program);
    wanted.reset(state);
    // One change can wait on another, as a value does on its bound, so each pass takes what the last one left.
    for (int pass = 0; pass < 4; ++pass) {
        reached.reset(trial.state());
        for (const std::string& line : differences(reached, wanted)) {
            try {
                trial.enact(line);
            } catch (const InputError&) {
                continue;
            }
            setUp.steps.push_back({line});
        }
    }
    return setUp;
}

} // namespace wend::playtest
