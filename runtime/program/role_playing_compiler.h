#pragma once

#include "runtime/program/field_compiler.h"
#include "runtime/program/lowering.h"
#include "runtime/program/program.h"
#include "runtime/program/trail.h"

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace wend {

/// Compiles what role_playing.h describes. Compiler calls its steps in this order, between its own.
class RolePlayingCompiler {
public:
    RolePlayingCompiler(Program& program, Trail& trail) : program_(program), game_(program.source), trail_(trail) {}

    /// After the game's own variables.
    void declareVariables();
    /// Makes room for the copies among the entities, before anything takes the protagonist's number.
    void planCopies();
    /// After the things' own values, and before any script.
    void declareValues();
    /// After the game's other scripts, and before the journal's effects are lowered.
    void compileScripts();
    /// Last of all, since it copies code.
    void finish();

private:
    /// An entity that the compiler adds, and the entity or kind that it is like.
    struct Copy {
        compiled::Symbol pattern;
        /// Its id, and then those that it had before a rename.
        std::vector<std::string> ids;
    };
    struct Drop {
        const model::Loot* line = nullptr;
        std::vector<ThingId> copies;
    };
    struct WrittenLoot {
        compiled::Place place;
        const compiled::Formula* amount = nullptr;
    };
    struct WrittenStatus {
        compiled::Place place;
        const compiled::Formula* damage = nullptr;
        const compiled::Text* text = nullptr;
        compiled::Block effects;
        std::vector<compiled::Bonus> bonuses;
    };

    FieldCompiler fieldsOf(const model::Element& element, const Surroundings& surroundings = {}) {
        return {program_, trail_, element, surroundings};
    }
    /// Files a problem unless the member is a whole number in the range, and then gives the least.
    int wholeNumber(const model::Element& element, const double& member, int least, int most);

    // role_playing_compiler.cpp
    void compileCheckRules();
    Index numberVariable(FieldCompiler& fields, const std::string& member);
    void compileAdvancement();
    void requireHealth(compiled::Symbol fighter);
    void compileFighters();
    void addCompanionRules();
    void expand();

    // copies.cpp: foes and loot.
    /// An entity or a kind.
    std::optional<compiled::Symbol> patternNamed(const std::string& id) const;
    const model::Thing& sourceOf(compiled::Symbol thing) const;
    compiled::Entity& compiledOf(compiled::Symbol thing);
    compiled::Entity& entity(ThingId thing) { return program_.entities[thing - program_.firstEntity()]; }
    std::vector<const model::Thing*> lineageOf(compiled::Symbol thing) const;
    bool isStack(compiled::Symbol thing) const;
    ThingId planCopy(const std::vector<std::string>& ownerIds, compiled::Symbol pattern, int number);
    void planEncounter(Index encounter);
    void planLoot(ThingId owner, compiled::Symbol pattern, const std::vector<std::string>& ownerIds);
    void checkFoes(const model::Entity& source);
    void compileLoot(compiled::Symbol owner);
    void makeCopy(const Copy& copy, ThingId thing);
    const compiled::Effect* dropOf(ThingId owner, const Drop& drop);
    void addRewards();

    // status_compiler.cpp
    void declareStatuses();
    void compileStatuses();
    void declareFighterValues(compiled::Entity& fighter);
    compiled::Expr withBonuses(const compiled::Expr& stat) const;
    void applyStatusBonuses();
    const compiled::Effect* tick(std::size_t status, ThingId bearer);
    void addStatusRules();
    void holdSingleFoes();

    Program& program_;
    const model::Game& game_;
    Trail& trail_;
    std::vector<Copy> copies_;
    std::map<ThingId, std::vector<Drop>> drops_;
    std::map<const model::Loot*, WrittenLoot> loot_;
    std::vector<WrittenStatus> statuses_;
    Index experience_ = none;
    std::vector<compiled::Option> levels_;
};

} // namespace wend
