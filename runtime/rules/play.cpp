#include "runtime/rules/play.h"

#include "runtime/rules/observer.h"

namespace wend {
namespace {

int drawFrom(World& world, Stream stream, Global counter, bool advance, const Draw& request) {
    const auto count = static_cast<std::uint32_t>(world.get(counter));
    if (advance) {
        world.set(counter, static_cast<std::int32_t>(count + 1));
    }
    return seededDraw(static_cast<std::uint32_t>(world.get(Global::Seed)), stream, count, request);
}

} // namespace

Play::Play(const Play& other, const Program& original)
    : program(original), world(other.world), writer(other.writer), dice(other.dice), observer(other.observer),
      place(other.place), steps(other.steps), depth(other.depth), inProse(other.inProse), peeking(other.peeking),
      parameters(other.parameters), unboosted(other.unboosted), foe(other.foe), foeAttacks(other.foeAttacks),
      keepsRolls(other.keepsRolls), together(other.together) {}

void Play::fail(const std::string& cause) const {
    throw ScriptError(program.placeName(place), cause);
}

void Play::failEndless() const {
    fail("This goes on without end: its effects, texts or conditions keep calling each other.");
}

int Play::draw(const Draw& request) {
    spend();
    if (inProse || peeking) {
        return drawFrom(world, Stream::Prose, Global::ProseRolls, !peeking, request);
    }
    int outcome = 0;
    if (dice) {
        outcome = dice->draw(request);
    } else if (world.agenda().forcedDice.empty()) {
        outcome = drawFrom(world, Stream::Play, Global::Rolls, true, request);
    } else {
        std::vector<std::int32_t>& forced = world.changeAgenda().forcedDice;
        outcome = forced.front();
        forced.erase(forced.begin());
    }
    if (outcome < request.low || outcome > request.high) {
        fail("The dice were forced to " + std::to_string(outcome) + ", but only " + std::to_string(request.low) +
             " to " + std::to_string(request.high) + " can come up here.");
    }
    if (observer) {
        observer->rolled(request, outcome);
    }
    if (foe != none || keepsRolls) {
        rolled.push_back(outcome);
    }
    return outcome;
}

} // namespace wend
