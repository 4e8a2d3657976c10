#pragma once

#include "runtime/program/program.h"
#include "runtime/program/trail.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

/// Builds the plain variables, effects and routines that quests, checks, encounters and the like stand for.
namespace wend::lowering {

compiled::Expr variable(Index index);
compiled::Expr constant(Value value);
compiled::Expr operation(script::Operator op, compiled::Expr left, compiled::Expr right);
compiled::Expr negation(compiled::Expr condition);
compiled::Expr call(Function function, std::vector<compiled::Expr> arguments);
/// True for none.
compiled::Expr allOf(const std::vector<compiled::Expr>& conditions);
compiled::Expr equals(Index index, Value value);
compiled::Expr thing(ThingId thing);
compiled::Expr opposite(compiled::Expr number);
compiled::Expr both(compiled::Expr first, compiled::Expr second);
compiled::Expr isPositive(compiled::Expr number);
/// False for none.
compiled::Expr anyOf(std::vector<compiled::Expr> conditions);

/// A thing's value, or the protagonist's variable. For an owner that is known to have neither, it is the constant 0.
compiled::Expr valueOf(const Program& program, compiled::Expr owner, Index valueName, Index ownVariable);
compiled::Expr healthOf(const Program& program, compiled::Expr owner);
/// How much longer the owner has the status.
compiled::Expr leftOf(const Program& program, compiled::Expr owner, const compiled::Status& status);
/// Whether it is destroyed, or beaten in an encounter that repeats.
compiled::Expr isOut(const Program& program, ThingId entity);
/// What a parameter compiles to in its routine.
compiled::Expr standInFor(const compiled::Parameter& parameter);
/// Null unless the expression is the stand-in of one of them.
const compiled::Parameter* parameterBehind(const compiled::Expr& expr, std::span<const compiled::Parameter> parameters);

void append(compiled::Block& block, const compiled::Block& more);

/// The wanted id, lengthened until nothing else has it. It lasts as long as the program.
std::string_view freeId(Program& program, std::string wanted);
/// The number of the name of a value that holds this type. The name must last as long as the program.
Index addValueName(Program& program, std::string_view name, Types type);
/// Gives the entity a stored value of its own, unless it has one of that name.
void addValue(Program& program, compiled::Entity& entity, Index valueName, Value value);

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
    /// At a place of its own, which is spelt so.
    Builder(Program& program, const std::string& place);

    compiled::Place place() const { return place_; }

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
    compiled::Effect* set(compiled::Expr target, compiled::Expr value) const;
    compiled::Effect* add(compiled::Expr target, compiled::Expr amount) const;
    compiled::Effect* destroy(ThingId entity) const;
    compiled::Effect* moveHere(ThingId entity) const;
    const compiled::Report* keep(compiled::Report report) const;
    compiled::Effect* tell(compiled::Report report) const;
    /// Runs the effects, and tells once what befalls several foes alike in them.
    const compiled::Effect* together(compiled::Block effects) const;
    /// Takes an amount of health, unless it is less than nothing, and tells of it.
    compiled::Effect* harm(compiled::Expr health, compiled::Expr amount, compiled::Report report) const;
    /// A talk or a question, with the anchor by which a save finds it. The trail must be at this builder's place.
    compiled::Effect& waiting(EffectKind kind, Trail& trail) const;

    Index routine(std::string id, compiled::Block effects) const;
    /// It has no owner as yet.
    compiled::Action& action(std::string id, Event on, compiled::Block effects) const;
    void rule(std::string id, compiled::Expr condition, compiled::Block effects) const;
    /// Saves find it by its id, which must be one that no author can give.
    Index dialogue(std::string_view id, std::vector<compiled::Node> nodes) const;

private:
    Program& program_;
    compiled::Place place_;
};

/// Makes an effect that the author wrote run these in its place.
void replaceWith(Program& program, compiled::Effect& effect, compiled::Block effects);

} // namespace wend::lowering
