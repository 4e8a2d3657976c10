#include "editor/analysis/lint/loose_ends.h"

#include "editor/analysis/index/constant_thing.h"
#include "editor/analysis/index/intent.h"
#include "editor/project/included_tag.h"
#include "runtime/base/strings.h"

#include <algorithm>
#include <functional>
#include <set>
#include <unordered_set>

namespace wend {
namespace {

using compiled::Expr;
using compiled::Op;

void forEachTerm(const Expr& expr, const std::function<void(const Expr&)>& visit) {
    visit(expr);
    for (const Expr& operand : expr.operands) {
        forEachTerm(operand, visit);
    }
}

void forEachTerm(const std::vector<compiled::Piece>& pieces, const std::function<void(const Expr&)>& visit) {
    for (const compiled::Piece& piece : pieces) {
        for (const Expr& expr : piece.expressions) {
            forEachTerm(expr, visit);
        }
        for (const std::vector<compiled::Piece>& branch : piece.branches) {
            forEachTerm(branch, visit);
        }
    }
}

/// Marks all that `successors` leads to from what is marked already.
void spread(std::vector<bool>& reached, const std::function<std::vector<Index>(Index)>& successors) {
    std::vector<Index> open;
    for (Index i = 0; i < std::ssize(reached); ++i) {
        if (reached[i]) {
            open.push_back(i);
        }
    }
    while (!open.empty()) {
        const std::vector<Index> next = successors(open.back());
        open.pop_back();
        for (const Index to : next) {
            if (to != none && !reached[to]) {
                reached[to] = true;
                open.push_back(to);
            }
        }
    }
}

class LooseEndFinder {
public:
    explicit LooseEndFinder(const Program& program) : program_(program) {}

    std::vector<Problem> run() {
        checkLocations();
        checkWaysOn();
        checkDialogues();
        checkHiddenThings();
        checkVariables();
        return std::move(found_);
    }

private:
    struct Use {
        bool isRead = false;
        bool isSet = false;
        /// A bound or a combat stat that never changes is no slip.
        bool isReadAsChanging = false;
    };

    void warn(const char* code, std::string place, std::string message) {
        found_.push_back({Severity::Warning, code, std::move(place), std::move(message), {}});
    }

    /// A computed destination can be any location whose id the game holds as a value. Gives false if one is spelt out
    /// in play, and so could be any at all.
    bool markComputedDestinations(std::vector<bool>& reached) const {
        bool isComputed = false;
        bool isSpelt = false;
        std::vector<Value> values = program_.initialValues;
        for (const compiled::Formula& formula : program_.formulas) {
            forEachTerm(formula.root, [&](const Expr& term) {
                if (term.op == Op::Constant && !term.constant.is(Value::Kind::Number)) {
                    values.push_back(term.constant);
                } else if (term.op == Op::Destination) {
                    isComputed = true;
                    isSpelt = isSpelt || term.operands.front().op == Op::Operation;
                }
            });
        }
        while (isComputed && !values.empty()) {
            const Value value = std::move(values.back());
            values.pop_back();
            if (value.is(Value::Kind::List)) {
                values.insert(values.end(), value.items().begin(), value.items().end());
            }
            const ThingId thing = value.is(Value::Kind::Text)    ? program_.findThing(value.text())
                                  : value.is(Value::Kind::Thing) ? value.thing()
                                                                 : none;
            if (program_.isLocation(thing)) {
                reached[thing] = true;
            }
        }
        return !isSpelt;
    }

    void checkLocations() {
        std::vector<bool> reached(program_.locations.size());
        reached[program_.start] = true;
        for (const compiled::Effect& effect : program_.effects) {
            if (effect.kind == EffectKind::Travel && program_.isLocation(constantThing(effect.to))) {
                reached[constantThing(effect.to)] = true;
            }
        }
        if (!markComputedDestinations(reached)) {
            return;
        }
        spread(reached, [this](Index location) {
            std::vector<Index> next;
            for (const compiled::Exit& exit : program_.location(location).exits) {
                next.push_back(exit.to);
            }
            return next;
        });
        std::vector<bool> isRegion(reached.size());
        for (const compiled::Location& location : program_.locations) {
            if (location.parent != none) {
                isRegion[location.parent] = true;
            }
        }
        for (Index i = 0; i < std::ssize(reached); ++i) {
            if (!reached[i] && !isRegion[i] && !model::hasTag(program_.source.locations()[i], includedTag)) {
                warn("unreachable-location", "locations/" + program_.location(i).id,
                     "Nothing leads here from the start. Draw an exit to it, or add an effect that travels here.");
            }
        }
    }

    /// A location that an exit leads to, with no exit, action or entity of its own. The prover finds the subtler cases.
    void checkWaysOn() {
        const model::Game& game = program_.source;
        std::unordered_set<std::string_view> furnished;
        for (const model::Entity& entity : game.entities()) {
            furnished.insert(entity.in);
        }
        if (game.rules().size() > 0 || !game.header->protagonist.actions.empty()) {
            return;
        }
        std::set<Index> destinations;
        for (const compiled::Location& location : program_.locations) {
            for (const compiled::Exit& exit : location.exits) {
                if (program_.isLocation(exit.to) && exit.effects.empty() && game.locations()[exit.to].exits.empty()) {
                    destinations.insert(exit.to);
                }
            }
        }
        for (const model::Location& location : game.locations()) {
            for (const model::Exit& exit : location.exits) {
                if (model::hasTag(exit, proof::intendedTag)) {
                    destinations.erase(program_.findThing(exit.to));
                }
            }
        }
        for (const Index index : destinations) {
            const model::Location& location = game.locations()[index];
            bool hasActions = false;
            for (Index at = index; at != none; at = program_.location(at).parent) {
                hasActions = hasActions || !game.locations()[at].actions.empty();
            }
            if (!hasActions && !furnished.contains(location.id)) {
                warn("no-way-on", "locations/" + location.id,
                     "A player who comes here can go no further. Draw an exit, or end the game here.");
            }
        }
    }

    void checkDialogues() {
        std::unordered_set<Index> started;
        for (const compiled::Entity& entity : program_.entities) {
            started.insert(entity.dialogue);
        }
        for (const compiled::Effect& effect : program_.effects) {
            started.insert(effect.kind == EffectKind::Talk ? effect.index : none);
        }
        for (Index i = 0; i < std::ssize(program_.dialogues); ++i) {
            const compiled::Dialogue& dialogue = program_.dialogues[i];
            if (!started.contains(i)) {
                warn("unused-dialogue", "dialogues/" + dialogue.id,
                     "Nothing starts this dialogue. Give it to an entity, or add an effect that talks.");
            }
            if (dialogue.start != none) {
                checkLines(dialogue);
            }
        }
    }

    void checkLines(const compiled::Dialogue& dialogue) {
        std::vector<bool> reached(dialogue.nodes.size());
        reached[dialogue.start] = true;
        spread(reached, [&](Index line) {
            std::vector<Index> next;
            for (const compiled::Choice& choice : dialogue.nodes[line].choices) {
                next.push_back(choice.to);
            }
            for (const compiled::Next& step : dialogue.nodes[line].next) {
                next.push_back(step.to);
            }
            return next;
        });
        for (std::size_t i = 0; i < reached.size(); ++i) {
            if (!reached[i]) {
                warn("unreachable-line", "dialogues/" + dialogue.id + "/nodes/" + dialogue.nodes[i].id,
                     "Nothing leads to this line from the start of the dialogue.");
            }
        }
    }

    void checkHiddenThings() {
        std::unordered_set<ThingId> revealed;
        bool revealsSelf = false;
        for (const compiled::Effect& effect : program_.effects) {
            if (effect.kind != EffectKind::Reveal) {
                continue;
            }
            if (const Op op = effect.subject->root.op; op != Op::Constant && op != Op::Self) {
                return;
            }
            revealsSelf = revealsSelf || effect.subject->root.op == Op::Self;
            revealed.insert(constantThing(effect.subject));
        }
        for (ThingId thing = program_.firstEntity(); program_.isEntity(thing); ++thing) {
            const compiled::Entity& entity = program_.entity(thing);
            if (!entity.visible && !revealed.contains(thing) && (!revealsSelf || entity.actions.empty())) {
                warn("never-revealed", "entities/" + entity.id + "/visible",
                     inQuotes(entity.name) + " is hidden, and no effect reveals it.");
            }
        }
    }

    std::vector<Use> usesOfVariables() const {
        // One more, which stands for `none`.
        std::vector<Use> uses(program_.variables.size() + 1);
        const auto use = [&](Index variable) -> Use& { return variable == none ? uses.back() : uses[variable]; };
        const auto variableOf = [](const Expr& term) { return term.op == Op::Variable ? term.index : term.variable; };
        std::unordered_set<const compiled::Formula*> targets;
        std::unordered_set<const compiled::Formula*> bounds{program_.capacity};
        for (const compiled::Effect& effect : program_.effects) {
            if (effect.kind == EffectKind::Set || effect.kind == EffectKind::Add || effect.kind == EffectKind::Remove ||
                effect.kind == EffectKind::Ask) {
                targets.insert(effect.subject);
                use(variableOf(effect.subject->root)).isSet = true;
            }
        }
        for (const compiled::Variable& variable : program_.variables) {
            bounds.insert({variable.min, variable.max});
        }
        bool isBound = false;
        const std::function<void(const Expr&)> read = [&](const Expr& term) {
            use(variableOf(term)).isRead = true;
            use(variableOf(term)).isReadAsChanging |= term.op == Op::Variable && !isBound;
        };
        for (const compiled::Text& text : program_.texts) {
            forEachTerm(text.pieces, read);
        }
        for (const compiled::Formula& formula : program_.formulas) {
            isBound = bounds.contains(&formula);
            if (!targets.contains(&formula)) {
                forEachTerm(formula.root, read);
            }
        }
        for (const Index stat : program_.stats) {
            use(stat).isRead = true;
        }
        use(program_.health) = {true, true};
        for (const compiled::Entity& entity : program_.entities) {
            use(entity.shop.currency) = {true, true};
            for (const compiled::Bonus& bonus : entity.bonuses) {
                use(bonus.variable).isSet = true;
            }
        }
        return uses;
    }

    void checkVariables() {
        const std::vector<Use> uses = usesOfVariables();
        for (std::size_t i = 0; i < program_.variables.size(); ++i) {
            const model::Variable& variable = program_.source.variables()[i];
            const std::string place = "variables/" + variable.id;
            const std::string name = inQuotes(program_.variables[i].name);
            if (!uses[i].isRead) {
                warn("never-read", place,
                     uses[i].isSet ? name + " is set, but nothing reads or shows it." : "Nothing uses " + name + ".");
            } else if (!uses[i].isSet && uses[i].isReadAsChanging && !model::hasTag(variable, constantTag)) {
                warn("never-set", place,
                     "Nothing sets " + name + ", so it is always " + compactJson(variable.value) + ".");
            }
        }
    }

    const Program& program_;
    std::vector<Problem> found_;
};

} // namespace

std::vector<Problem> findLooseEnds(const Program& program) {
    return program.hasErrors() ? std::vector<Problem>() : LooseEndFinder(program).run();
}

} // namespace wend
