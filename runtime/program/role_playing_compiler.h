#pragma once

#include "runtime/program/field_compiler.h"
#include "runtime/program/lowering.h"
#include "runtime/program/program.h"
#include "runtime/program/trail.h"

#include <cstddef>
#include <map>
#include <optional>
#include <set>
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
        /// What it leaves the first time, the second time, and so on.
        std::vector<std::vector<ThingId>> batches;
    };
    /// An entity or a copy that may leave loot.
    struct Owner {
        ThingId thing = none;
        Copy like;
        bool repeats = false;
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

    // copies.cpp: foes, and what they share with loot.
    /// An entity or a kind.
    std::optional<compiled::Symbol> patternNamed(const std::string& id) const;
    const model::Thing& sourceOf(compiled::Symbol thing) const;
    compiled::Entity& compiledOf(compiled::Symbol thing);
    compiled::Entity& entity(ThingId thing) { return program_.entities[thing - program_.firstEntity()]; }
    std::vector<const model::Thing*> lineageOf(compiled::Symbol thing) const;
    bool startsNowhere(compiled::Symbol thing) const;
    ThingId planCopy(const std::vector<std::string>& ownerIds, compiled::Symbol pattern, int number);
    static std::vector<std::string> idsEverOf(const model::Element& element);
    /// `listings` says how many of each foe the game's encounters have in all.
    void planEncounter(Index encounter, const std::map<std::string, double>& listings);
    void checkFoes(const model::Entity& source);
    void makeCopy(const Copy& copy, ThingId thing);
    void declareBeaten();

    // loot_compiler.cpp
    bool isStack(compiled::Symbol thing) const;
    std::vector<Owner> ownersOfLoot() const;
    int thingsInBatch(const model::Loot& line) const;
    Drop planDrop(const Owner& owner, const model::Loot& line, bool isOneOff, int& number);
    void planLoot();
    void compileLoot(compiled::Symbol owner);
    compiled::Block leaving(const lowering::Builder& build, ThingId owner, ThingId thing, const compiled::Expr& amount);
    const compiled::Effect* dropOf(ThingId owner, const Drop& drop);
    void addRewards();

    // status_compiler.cpp
    void declareStatuses();
    void compileStatuses();
    void declareFighterValues(compiled::Entity& fighter);
    const compiled::Effect* tick(std::size_t status, ThingId bearer);
    void addStatusRules();
    void holdSingleFoes();

    Program& program_;
    const model::Game& game_;
    Trail& trail_;
    std::vector<Copy> copies_;
    std::map<ThingId, std::vector<Drop>> drops_;
    std::map<const model::Loot*, WrittenLoot> loot_;
    /// The foes of encounters that repeat.
    std::set<ThingId> repeating_;
    /// The entities that some effect of the author's moves.
    std::set<ThingId> moved_;
    std::vector<WrittenStatus> statuses_;
    Index experience_ = none;
    std::vector<compiled::Option> levels_;
};

} // namespace wend
