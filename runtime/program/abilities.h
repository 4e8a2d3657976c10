#pragma once

#include "runtime/program/field_compiler.h"
#include "runtime/program/program.h"
#include "runtime/program/trail.h"

#include <cstddef>
#include <string>
#include <vector>

namespace wend {

/// Makes an action that has a cost need it and pay it.
void compileCost(Program& program, Trail& trail, const model::Action& source, FieldCompiler& fields,
                 compiled::Action& action);

/// Someone whom an action can be aimed at.
struct AimedAt {
    ThingId who = none;
    compiled::Expr isPossible;
};

/// The protagonist's actions for fights, with `defender` as whom they are aimed at.
class AimedActions {
public:
    explicit AimedActions(Program& program);

    /// Withholds them all while a status keeps the protagonist from fighting. This comes first.
    void hold(const compiled::Expr& isHeld);
    /// Gives the protagonist the copies that an encounter offers. `party` starts with the protagonist.
    void copyFor(ThingId encounter, const std::vector<AimedAt>& foes, const std::vector<AimedAt>& party);
    /// In a fight with one foe, an action for the protagonist's own side can only mean the protagonist. This comes
    /// last.
    void finish();

private:
    struct Written {
        const model::Action* source;
        compiled::Action* action;
        Aim aim;
    };
    compiled::Action& addCopy(const Written& written, ThingId encounter, ThingId target, const std::string& suffix);
    void copyForOne(const Written& written, ThingId encounter, const AimedAt& target, std::size_t number);
    void copyForAll(const Written& written, ThingId encounter, const std::vector<AimedAt>& targets);
    void aim(compiled::Action& action, ThingId target);

    Program& program_;
    std::vector<Written> written_;
};

} // namespace wend
