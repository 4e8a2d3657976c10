#include "editor/analysis/prover/abstraction/fact.h"

namespace wend::prover {

std::vector<bool> boostedValues(const Program& program) {
    std::vector<bool> boosted(program.initialValues.size());
    std::vector<bool> names(program.valueNames.size());
    for (const compiled::Entity& entity : program.entities) {
        for (const compiled::Bonus& bonus : entity.bonuses) {
            if (bonus.variable != none) {
                boosted[bonus.variable] = true;
            }
            if (bonus.valueName != none) {
                names[bonus.valueName] = true;
            }
        }
    }
    for (const compiled::Entity& entity : program.entities) {
        for (const compiled::OwnValue value : entity.values) {
            boosted[value.stored] = entity.isAgent() && names[value.name];
        }
    }
    return boosted;
}

bool hasConstantBounds(const Program& program, Index stored) {
    const auto isConstant = [](const compiled::Formula* bound) { return !bound || constantNumber(bound->root); };
    return stored >= std::ssize(program.variables) ||
           (isConstant(program.variables[stored].min) && isConstant(program.variables[stored].max));
}

} // namespace wend::prover
