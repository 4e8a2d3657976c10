#include "editor/analysis/replay/reasons.h"

#include "editor/analysis/index/expressions.h"
#include "editor/analysis/index/game_place.h"
#include "editor/analysis/replay/facts.h"
#include "editor/analysis/replay/move_words.h"
#include "editor/analysis/words/source_text.h"
#include "player/support/files/qt_strings.h"
#include "runtime/base/strings.h"
#include "runtime/play/screen_builder.h"
#include "runtime/program/expression_compiler.h"
#include "runtime/program/widening.h"
#include "runtime/rules/evaluate.h"
#include "runtime/rules/naming.h"
#include "runtime/rules/narration.h"
#include "runtime/rules/offers.h"
#include "runtime/rules/presence.h"
#include "runtime/rules/stats.h"
#include "runtime/rules/trade.h"

#include <algorithm>

namespace wend::playtest {
namespace {

using compiled::Expr;
using compiled::Op;

/// Takes a condition apart, without changing the world.
class Examiner {
public:
    Examiner(World& world, Scope scope, GamePlace place)
        : world_(world), program_(world.program()), words_(conditionWordsOf(program_)), scope_(scope),
          place_(std::move(place)) {}

    void examine(const Expr& clause, std::vector<Reason>& reasons) {
        if (clause.op == Op::Operation && clause.operation == script::Operator::And) {
            examine(clause.operands[0], reasons);
            examine(clause.operands[1], reasons);
            return;
        }
        // The dice that were rolled for it cannot be rolled again, so a clause with dice may always be the one.
        if (rollsDice(clause) || valueOf(clause) != Value(true)) {
            Reason& reason = reasons.emplace_back();
            reason.clause = sourceOf(program_, clause, scope_);
            reason.need = toQt(words_.ofCondition(reason.clause));
            const bool isDenial = isOperation(clause, script::Operator::Not);
            asked_ = sourceOf(program_, isDenial ? clause.operands.front() : clause, scope_);
            reason.place = place_;
            gather(clause, reason);
            reason.findings.removeDuplicates();
        }
    }

private:
    std::optional<Value> valueOf(const Expr& expr) const {
        try {
            Play play(world_);
            play.peeking = true;
            return evaluate(play, expr, scope_);
        } catch (const ScriptError&) {
            return std::nullopt;
        }
    }

    ThingId thingOf(const Expr& expr) const {
        const std::optional<Value> value = valueOf(expr);
        return value && value->is(Value::Kind::Thing) ? value->thing() : none;
    }

    QString whereabouts(ThingId entity) const {
        const QString name = nameOfPlace(program_, entity);
        const ThingId holder = world_.holder(entity);
        if (world_.is(entity, Flag::Destroyed)) {
            return Reason::tr("%1 has been destroyed").arg(name);
        }
        if (holder == none || holder == program_.protagonist()) {
            return (holder == none ? Reason::tr("%1 is nowhere") : Reason::tr("%1 is carried")).arg(name);
        }
        return (world_.is(entity, Flag::Visible) ? Reason::tr("%1 is in %2") : Reason::tr("%1 is hidden in %2"))
            .arg(name, nameOfPlace(program_, holder));
    }

    void report(const Expr& expr, Reason& reason) const {
        const std::optional<Value> value = valueOf(expr);
        const std::string source = sourceOf(program_, expr, scope_);
        if (!value) {
            reason.findings << Reason::tr("%1 cannot be worked out").arg(toQt(words_.ofTerm(source)));
        } else if (expr.op == Op::Here) {
            reason.findings << Reason::tr("the player is in %1").arg(nameOfPlace(program_, value->thing()));
        } else if (source != asked_) {
            reason.findings << toQt(words_.ofFact(source, *value));
        }
    }

    void gatherPlace(ThingId entity, Reason& reason) const {
        reason.findings << whereabouts(entity);
        reason.resources.push_back({Aspect::Holder, entity});
        if (!world_.is(entity, Flag::Visible)) {
            reason.resources.push_back({Aspect::Visible, entity});
        }
        if (const Index count = program_.entity(entity).count; count != none) {
            reason.findings << Reason::tr("its count is %1").arg(world_.stored(count).number());
            reason.resources.push_back({Aspect::Stored, count});
        }
    }

    /// Gives false for a function that only works on its arguments.
    bool gatherCall(const Expr& call, Reason& reason) const {
        const ThingId thing = call.operands.empty() ? none : thingOf(call.operands.front());
        const auto depend = [&](Aspect aspect) {
            report(call, reason);
            reason.resources.push_back({aspect, thing});
        };
        const std::optional<Aspect> reads = traitsOf(call.function).reads;
        if (!reads) {
            // A kind is no value, so the call is shown whole.
            if (call.function == Function::Is) {
                report(call, reason);
            }
            return call.function == Function::Is;
        }
        switch (*reads) {
        case Aspect::Holder:
            if (program_.isEntity(thing)) {
                gatherPlace(thing, reason);
            } else {
                report(call, reason);
            }
            break;
        case Aspect::Visible:
        case Aspect::Destroyed:
        case Aspect::InUse:
        case Aspect::Visits: depend(*reads); break;
        // Whatever takes the player to a location visits it.
        case Aspect::Here: depend(Aspect::Visits); break;
        case Aspect::Dice: reason.findings << Reason::tr("it depends on the dice"); break;
        case Aspect::Stored:
        case Aspect::PatrolStep:
        case Aspect::Done:
        case Aspect::Previous:
        case Aspect::Turn:
        case Aspect::Moved:
        case Aspect::Ending:
        case Aspect::Agenda: report(call, reason); break;
        }
        return true;
    }

    /// It depends on all that it stands for, but is told of as it was written.
    void gatherWidened(const Expr& expr, Reason& reason) const {
        Reason all;
        for (const Expr& operand : expr.operands) {
            gather(operand, all);
        }
        reason.resources.insert(reason.resources.end(), all.resources.begin(), all.resources.end());
        const Expr& written = asWritten(expr);
        if (written.op == Op::Call && traitsOf(written.function).reads == Aspect::Holder) {
            reason.findings << all.findings;
        } else {
            report(expr, reason);
        }
    }

    void gather(const Expr& expr, Reason& reason) const {
        if (&asWritten(expr) != &expr) {
            gatherWidened(expr, reason);
        } else if (expr.op == Op::Operation &&
                   program_.find(model::Collection::Statuses, sourceOf(program_, expr, scope_)) != none) {
            // The author asked about the status, and not about the count that keeps it.
            report(expr, reason);
            reason.resources.push_back({Aspect::Stored, expr.operands.front().index});
        } else if (expr.op == Op::Variable || expr.op == Op::Member) {
            report(expr, reason);
            if (valueOf(expr)) {
                Play play(world_);
                play.peeking = true;
                reason.resources.push_back({Aspect::Stored, locate(play, expr, scope_).stored});
            }
        } else if (expr.op == Op::Turn || expr.op == Op::Here || expr.op == Op::Previous) {
            report(expr, reason);
        } else if (expr.op != Op::Call || !gatherCall(expr, reason)) {
            for (const Expr& operand : expr.operands) {
                gather(operand, reason);
            }
        }
    }

    World& world_;
    const Program& program_;
    ConditionWording words_;
    Scope scope_;
    GamePlace place_;
    /// The source of the clause in hand, without any `not`. Its own value is no news.
    std::string asked_;
};

/// For what the rules of play ask of an entity, put as a condition of the game's own would be.
void addClause(std::vector<Reason>& reasons, World& world, const std::string& clause, const GamePlace& place) {
    Examiner(world, {}, place).examine(compileLooseExpression(world.program(), clause, type::any).root, reasons);
}

void addReasons(std::vector<Reason>& reasons, World& world, const Hindrance& hindrance, const GamePlace& place) {
    const Program& program = world.program();
    const auto id = [&] { return program.entity(hindrance.subject).id; };
    const auto subject = [&] { return GamePlace::ofThing(program, hindrance.subject); };
    switch (hindrance.kind) {
    case Hindrance::Kind::Spent:
        reasons.push_back({{}, {Reason::tr("it can happen only once, and it has")}, {}, place / "once"});
        break;
    case Hindrance::Kind::NotCarried: addClause(reasons, world, "has(" + id() + ')', place / "with"); break;
    case Hindrance::Kind::NoneOfKind: {
        const QString kind = toQt(conditionWordsOf(program).ofTerm(program.kinds[hindrance.subject].id));
        reasons.push_back({{}, {Reason::tr("nothing of the kind “%1” is carried").arg(kind)}, {}, place / "with"});
        for (ThingId entity = program.firstEntity(); program.isEntity(entity); ++entity) {
            if (program.isOfKind(entity, hindrance.subject)) {
                reasons.back().resources.push_back({Aspect::Holder, entity});
            }
        }
        break;
    }
    case Hindrance::Kind::Condition:
        Examiner(world, hindrance.scope, GamePlace(program, hindrance.condition->place))
            .examine(hindrance.condition->root, reasons);
        break;
    case Hindrance::Kind::Hidden: addClause(reasons, world, "visible(" + id() + ')', subject() / "visible"); break;
    case Hindrance::Kind::Empty: addClause(reasons, world, id() + ".count > 0", subject() / "count"); break;
    case Hindrance::Kind::Closed:
        if (program.entity(hindrance.subject).stored(Program::openName) != none) {
            addClause(reasons, world, id() + ".open", subject() / "values");
        } else {
            const QString holder = nameOfPlace(program, hindrance.subject);
            reasons.push_back(
                {{}, {Reason::tr("it is inside %1, which cannot be opened").arg(holder)}, {}, place / "in"});
        }
    }
}

Offer offerOf(Play& play, const Possibility& possibility) {
    Offer offer;
    try {
        describeOffer(play, possibility, offer);
        offer.label = fullLabel(play, possibility.move, offer);
    } catch (const ScriptError&) {
        // The words of a hidden move may rely on what its condition guards.
        offer.label = toStd(wordsForMove(play.program, offer.id));
    }
    return offer;
}

Withheld withheldMove(World& world, const Possibility& possibility) {
    const Program& program = world.program();
    const Move& move = possibility.move;
    Play play(world);
    play.peeking = true;
    const Offer offer = offerOf(play, possibility);
    Withheld withheld{offer.id, toQt(offer.label), !offer.reason.empty(), {}, {}, true};
    if (possibility.obstacle) {
        const GamePlace ware = GamePlace::ofThing(program, move.subject);
        withheld.place = ware;
        const Index currency = program.entity(move.other).shop.currency;
        const std::string price = formatNumber(askingPrice(play, move.subject));
        addClause(withheld.reasons, world, program.variables[currency].id + " >= " + price, ware / "price");
        if (withheld.reasons.empty()) {
            withheld.reasons.push_back({{}, {toQt(offer.reason)}, {}, withheld.place});
        }
        return withheld;
    }
    withheld.place = GamePlace(program, possibility.option->place);
    const compiled::Ability* ability =
        move.verb == Verb::Do ? program.thing(move.subject).actions[move.index]->ability : nullptr;
    if (const ThingId target = ability ? ability->target : none; program.isEntity(target)) {
        const bool isMissing = !program.entity(target).fightsFromOffstage() && !isPresent(play, target);
        if (isOut(world, target) || isMissing) {
            const QString why = isOut(world, target) ? Reason::tr("%1 has fallen") : Reason::tr("%1 is not here");
            withheld.reasons.push_back({{}, {why.arg(toQt(definiteName(play, target)))}, {}, withheld.place});
            return withheld;
        }
    }
    const std::vector<Hindrance> hindrances =
        move.verb == Verb::Do ? hindrancesOf(world, *program.thing(move.subject).actions[move.index], {move.subject})
                              : hindrancesOf(world, *possibility.option, {move.subject});
    withheld.reasons = reasonsFor(world, hindrances, withheld.place);
    return withheld;
}

/// What is inside an entity that is itself not present is left out, as is what a shop has for sale.
void addAbsent(std::vector<Withheld>& all, World& world, const Situation& situation) {
    const Program& program = world.program();
    std::vector<ThingId> holders{world.here(), program.protagonist()};
    holders.insert(holders.end(), situation.present.begin(), situation.present.end());
    for (const ThingId holder : holders) {
        const bool sells = program.isEntity(holder) && program.entity(holder).isShop();
        for (ThingId held = world.firstHeld(holder); held != none; held = world.nextHeld(held)) {
            const compiled::Entity& entity = program.entity(held);
            if (const auto hindrances = hindrancesToPresence(world, held);
                !hindrances.empty() && !(sells && entity.price)) {
                const GamePlace place = GamePlace::ofThing(program, held);
                all.push_back({entity.id, toQt(entity.name), false, place, reasonsFor(world, hindrances, place)});
            }
        }
    }
}

} // namespace

QString Reason::words() const {
    QString found = findings.join(", ");
    if (need.isEmpty()) {
        return found;
    }
    return found.isEmpty() ? tr("needs “%1”").arg(need) : tr("needs “%1”, but %2").arg(need, found);
}

std::vector<Reason> reasonsAgainst(World& world, const compiled::Formula& condition, Scope scope) {
    return reasonsFor(world, {{Hindrance::Kind::Condition, none, &condition, scope}}, {});
}

std::vector<Reason> reasonsFor(World& world, const std::vector<Hindrance>& hindrances, const GamePlace& place) {
    std::vector<Reason> reasons;
    for (const Hindrance& hindrance : hindrances) {
        addReasons(reasons, world, hindrance, place);
    }
    return reasons;
}

std::vector<Withheld> withheldIn(const Session& session) {
    World world(session.program());
    world.reset(session.state());
    Play play(world);
    Situation situation;
    surveyWithHidden(play, situation);
    std::vector<Withheld> all;
    for (const Possibility& possibility : situation.moves) {
        if (possibility.locked) {
            all.push_back(withheldMove(world, possibility));
        }
    }
    if (situation.mode == Mode::Explore) {
        addAbsent(all, world, situation);
    }
    return all;
}

std::vector<Reason> reasonsAgainstMove(const Session& session, std::string_view move) {
    const std::vector<std::string_view> parts = words(move);
    const bool isOnEntity =
        parts.size() > 1 && parts[0] != "go" && parts[0] != "say" && wordIn<Verb>(verbNames, parts[0]);
    const std::string entity(isOnEntity ? parts[1] : "");
    for (Withheld& withheld : withheldIn(session)) {
        if (withheld.id == move || move.starts_with(withheld.id + ' ') || withheld.id == entity) {
            return std::move(withheld.reasons);
        }
    }
    std::vector<Reason> reasons;
    if (session.program().isEntity(session.program().findThing(entity)) && parts[0] != "buy") {
        World world(session.program());
        world.reset(session.state());
        addClause(reasons, world, "present(" + entity + ')', GamePlace(model::Collection::Entities, entity) / "in");
    }
    return reasons;
}

} // namespace wend::playtest
