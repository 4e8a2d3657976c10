#pragma once

#include "runtime/program/program.h"
#include "runtime/program/trail.h"

#include <optional>
#include <string>
#include <vector>

/// Builds the plain variables, effects and routines that quests, character creation and the clock stand for.
namespace wend::lowering {

compiled::Expr variable(Index index);
compiled::Expr constant(Value value);
compiled::Expr operation(script::Operator op, compiled::Expr left, compiled::Expr right);
compiled::Expr negation(compiled::Expr condition);
compiled::Expr call(Function function, std::vector<compiled::Expr> arguments);
/// True for none.
compiled::Expr allOf(const std::vector<compiled::Expr>& conditions);
compiled::Expr equals(Index index, Value value);

/// Adds a derived variable that belongs to the trail's place. It must come before any thing's values are declared.
Index declare(Program& program, Trail& trail, std::string id, std::string name, Value value);
/// The same for the flag `function(record)`, or `function(record.part)`. Old saves find it by their earlier ids.
Index declareFlag(Program& program, Trail& trail, std::string_view function, std::string name,
                  const model::Element& record, const model::Element* part = nullptr);

/// A number that the author gave, at the trail's place. Files a problem, and gives `low`, if it is out of range.
int wholeNumber(Trail& trail, std::string_view key, double number, int low, int high);

/// All that it builds belongs to one place: that of what the author wrote. The wording must be compiled first.
class Builder {
public:
    Builder(Program& program, compiled::Place place) : program_(program), place_(place) {}

    const compiled::Formula* formula(compiled::Expr root) const;
    /// Exactly these words.
    const compiled::Text* words(std::string words) const;
    const compiled::Text* text(std::vector<compiled::Piece> pieces) const;
    /// A message with these in place of its parameters.
    const compiled::Text* worded(Message message, const std::vector<compiled::Expr>& arguments = {}) const;

    compiled::Effect& effect(EffectKind kind) const;
    const compiled::Effect* set(Index target, compiled::Expr value) const;
    const compiled::Effect* add(Index target, double amount) const;
    const compiled::Effect* when(compiled::Expr condition, compiled::Block then, compiled::Block otherwise = {}) const;
    const compiled::Effect* say(const compiled::Text* text) const;
    /// The engine says that something called `name` has changed.
    const compiled::Effect* notice(Message message, const std::string& name) const;
    compiled::Effect& move(ThingId entity, ThingId to) const;
    const compiled::Effect* run(Index routine) const;
    /// A talk or a question, with the anchor by which a save finds it. The trail must be at this builder's place.
    compiled::Effect& waiting(EffectKind kind, Trail& trail) const;

    Index routine(std::string id, compiled::Block effects) const;
    /// Saves find it by its id, which must be one that no author can give.
    Index dialogue(std::string_view id, std::vector<compiled::Node> nodes) const;

private:
    Program& program_;
    compiled::Place place_;
};

/// Makes an effect that the author wrote run these in its place.
void replaceWith(Program& program, compiled::Effect& effect, compiled::Block effects);

} // namespace wend::lowering
