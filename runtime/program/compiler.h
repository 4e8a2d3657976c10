#pragma once

#include "runtime/program/field_compiler.h"

#include <functional>

namespace wend {

/// Fills in a Program from its source. Everything that a script can name is declared before any script is compiled.
class Compiler {
public:
    explicit Compiler(Program& program) : program_(program), game_(program.source), trail_(program) {}

    void run();

private:
    FieldCompiler fieldsOf(const model::Element& element, const Surroundings& surroundings = {}) {
        return {program_, trail_, element, surroundings};
    }

    /// Files a problem for each loop or overlong chain that `up` leads into, and cuts it.
    void cutLoops(model::Collection collection, std::string_view key, const std::function<Index(Index)>& up,
                  const std::function<void(Index)>& cut);

    // compiler.cpp: the game as a whole.
    void declareVariables();
    void compileHeader();
    void compileWording();
    void compileVariables();
    void checkBoundLoops();
    void compileLogic();
    void compileDialogue(const model::Dialogue& source, compiled::Dialogue& dialogue);

    // world_compiler.cpp: locations, kinds and entities.
    void declareLocations();
    void declareThings();
    void declareThing(const model::Thing& source, compiled::Entity& entity);
    void declareValue(compiled::Thing& owner, std::string_view name, Value value, bool isInherited = false);
    void declareValues(compiled::Thing& owner, const Json::Object& values);
    void compileLocation(const model::Location& source, compiled::Location& location);
    void compileThings();
    void compileThing(const model::Thing& source, compiled::Entity& entity, bool isKind);
    void compileGrammar(const model::Thing& source, compiled::Entity& entity);
    void compileBonuses(const model::Thing& source, compiled::Entity& entity);
    void compileAgent(const model::Thing& source, compiled::Entity& entity, FieldCompiler& fields);
    void checkEntity(const compiled::Entity& entity);
    void compileCombat(const model::Combat& source, compiled::Combat& combat, FieldCompiler& owner);
    void compileActions(const std::vector<model::Action>& source, compiled::Thing& owner, FieldCompiler& fields);

    // journal_compiler.cpp
    void declareJournal();
    void compileJournal();
    void compileQuest(const model::Quest& source, compiled::Quest& quest);
    /// It comes after the last of the author's effects has been compiled, as compileClock does.
    void lowerJournalEffects();

    // creation_compiler.cpp
    void declareCharacter();
    void compilePrologue();
    /// Gives false if there is no character to create.
    bool compileCreation();
    compiled::Block compileClass(const model::CharacterClass& source, Index playing);
    std::vector<Index> numberVariables(FieldCompiler& fields, const std::vector<std::string>& member);

    // clock_compiler.cpp
    void declareClock();
    void compileClock();
    /// Null for an empty one.
    const compiled::Effect* compileSchedule(const model::Schedule& source, ThingId entity);
    const compiled::Formula* compileHours(const std::vector<std::string>& hours);
    void lowerWaits(Index timePassed);
    /// Files a problem, and gives false, in a game that has none.
    bool requireClock();

    Program& program_;
    const model::Game& game_;
    Trail trail_;
    /// Each kind after the one that it inherits from.
    std::vector<Index> kindOrder_;
    compiled::Combat gameCombat_;
};

} // namespace wend
