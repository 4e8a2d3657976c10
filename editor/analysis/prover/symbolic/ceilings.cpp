#include "editor/analysis/prover/symbolic/ceilings.h"

#include "editor/analysis/index/expressions.h"
#include "runtime/search/traits.h"

#include <algorithm>
#include <cmath>

namespace wend::prover {

std::optional<Ceiling> ceilingOf(const StoryGame& game, Index stored) {
    const Program& program = *game.program;
    if (stored >= std::ssize(program.variables) || stored == program.health || program.variables[stored].max ||
        !hasConstantBounds(program, stored)) {
        return std::nullopt;
    }
    Ceiling ceiling;
    const compiled::Formula* least = program.variables[stored].min;
    ceiling.threshold = least ? *constantNumber(least->root) : 0;
    // Room to pay for everything once, so that the ceiling seldom decides anything.
    double spending = 0;
    bool isMoney = false;
    for (const Reading& reading : game.relevance.readingsOf({Aspect::Stored, stored})) {
        if (reading.kind == Reading::Kind::Compared && reading.constant.is(Value::Kind::Number)) {
            ceiling.threshold = std::max(ceiling.threshold, reading.constant.number());
        } else if (reading.kind == Reading::Kind::BuiltIn) {
            isMoney = true;
        } else {
            return std::nullopt;
        }
    }
    for (const compiled::Entity& ware : program.entities) {
        const std::optional<double> price = isMoney && ware.price ? constantNumber(ware.price->root) : 0;
        if (!price || (isMoney && ware.price && ware.isStack() && ware.joins == none)) {
            return std::nullopt;
        }
        ceiling.threshold = std::max(ceiling.threshold, *price);
        spending += std::max(0.0, *price);
    }
    for (const Writing& writing : game.relevance.writingsOf({Aspect::Stored, stored})) {
        if (!writing.effect) {
            continue;
        }
        if (const std::optional<double> step = stepOf(*writing.effect)) {
            spending += std::max(0.0, -*step);
        } else if (traitsOf(writing.effect->kind).overwrites) {
            ceiling.overwriters.insert(writing.effect->place.begin);
        }
    }
    ceiling.top = std::ceil(std::max(ceiling.threshold, program.initialValues[stored].number()) + spending) + 8;
    return ceiling;
}

} // namespace wend::prover
