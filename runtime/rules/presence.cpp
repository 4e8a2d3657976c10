#include "runtime/rules/presence.h"

#include "runtime/base/numbers.h"
#include "runtime/rules/evaluate.h"
#include "runtime/rules/stats.h"

namespace wend {
namespace {

/// Visits all that is inside a holder, outermost first, going into an entity only if `visit` gives true for it.
/// It does not recurse, since effects can nest things to any depth.
template <class Visit>
void walkHeld(const World& world, ThingId holder, const Visit& visit) {
    ThingId at = world.firstHeld(holder);
    while (at != none) {
        if (visit(at) && world.firstHeld(at) != none) {
            at = world.firstHeld(at);
            continue;
        }
        while (at != holder && world.nextHeld(at) == none) {
            at = world.holder(at);
        }
        at = at == holder ? none : world.nextHeld(at);
    }
}

} // namespace

bool isManifest(Play& play, ThingId entity) {
    return play.world.is(entity, Flag::Visible) && countOf(play, entity) > 0 &&
           holds(play, play.program.entity(entity).condition, {entity});
}

bool isOpen(const Play& play, ThingId entity) {
    const Index open = play.program.entity(entity).stored(Program::openName);
    return open != none && play.world.stored(open) == Value(true);
}

bool isPresent(Play& play, ThingId entity) {
    const RecursionGuard guard(play);
    const ThingId holder = play.world.holder(entity);
    const bool isAtHand = play.program.isEntity(holder)
                              ? isOpen(play, holder) && isPresent(play, holder)
                              : holder == play.world.here() || holder == play.program.protagonist();
    return isAtHand && isManifest(play, entity);
}

bool isCarried(const Play& play, ThingId entity) {
    return play.world.outermost(entity) == play.program.protagonist() && countOf(play, entity) > 0;
}

void collectPresent(Play& play, ThingId holder, std::vector<ThingId>& present) {
    walkHeld(play.world, holder, [&](ThingId entity) {
        if (!isManifest(play, entity)) {
            return false;
        }
        present.push_back(entity);
        return isOpen(play, entity);
    });
}

void collectCarried(const Play& play, std::vector<ThingId>& carried) {
    walkHeld(play.world, play.program.protagonist(), [&](ThingId entity) {
        if (countOf(play, entity) > 0) {
            carried.push_back(entity);
        }
        return true;
    });
}

double carriedWeight(const Play& play) {
    double weight = 0;
    walkHeld(play.world, play.program.protagonist(), [&](ThingId entity) {
        weight = decimalSum(weight, decimalProduct(play.program.entity(entity).weight, countOf(play, entity)));
        return true;
    });
    return weight;
}

} // namespace wend
