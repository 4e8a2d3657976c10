#include "runtime/rules/reports.h"

#include "runtime/base/letter_case.h"
#include "runtime/base/numbers.h"
#include "runtime/rules/effects.h"
#include "runtime/rules/evaluate.h"
#include "runtime/rules/inflection.h"
#include "runtime/rules/naming.h"
#include "runtime/rules/narration.h"
#include "runtime/rules/stats.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

namespace wend {

struct FoeReports {
    struct Sentence {
        Message message;
        std::vector<Value> values;
        const compiled::Encounter* encounter;
        std::vector<ThingId> foes;
    };
    std::vector<Sentence> sentences;
};

namespace {

/// The values of a check's report, by position.
enum CheckValue : std::uint8_t { checkedStat, addedToDice, neededTotal };

std::string nameOfStat(const Program& program, const compiled::Report& check) {
    const compiled::Expr& stat = check.values[checkedStat];
    return check.label.empty() && stat.op == compiled::Op::Variable ? program.variables[stat.index].name : check.label;
}

bool mayBeToldTogether(Message message) {
    return message == Message::Harmed || message == Message::Suffers || message == Message::Inflicted ||
           message == Message::Cured || message == Message::Held;
}

void tellReport(Play& play, const compiled::Report& report, Message message, Scope scope, std::vector<Value> values) {
    for (const compiled::Expr& value : report.values) {
        values.push_back(evaluate(play, value, scope));
    }
    const Scope named{evaluate(play, report.self, scope).thing(), evaluate(play, report.other, scope).thing()};
    const compiled::Encounter* encounter =
        play.gathered && mayBeToldTogether(message) ? encounterOfFoe(play, named.self) : nullptr;
    if (!encounter) {
        reportWith(play, message, named, values);
        return;
    }
    for (FoeReports::Sentence& sentence : play.gathered->sentences) {
        if (sentence.message == message && sentence.values == values && sentence.encounter == encounter &&
            std::find(sentence.foes.begin(), sentence.foes.end(), named.self) == sentence.foes.end()) {
            sentence.foes.push_back(named.self);
            return;
        }
    }
    play.gathered->sentences.push_back({message, std::move(values), encounter, {named.self}});
}

/// For a report that someone has a status.
bool wasToldInThisMove(Play& play, const compiled::Report& told, Scope scope) {
    std::string sentence = phrase(play, told.message, {evaluate(play, told.self, scope).thing()},
                                  {evaluate(play, told.values.front(), scope)});
    capitalise(sentence, 0, play.program.language());
    return play.writer->passage().text.find(sentence) != std::string::npos;
}

void runTogether(Play& play, const compiled::Block& effects, Scope scope) {
    FoeReports gathered;
    {
        const ScopedValue gathering(play.gathered, &gathered);
        runEffects(play, effects, scope);
    }
    for (FoeReports::Sentence& sentence : gathered.sentences) {
        if (sentence.message == Message::Inflicted) {
            std::erase_if(sentence.foes, [&](ThingId foe) { return !isStanding(play, foe); });
        }
        if (!sentence.foes.empty()) {
            const ScopedValue<const std::vector<ThingId>*> several(play.together,
                                                                   sentence.foes.size() > 1 ? &sentence.foes : nullptr);
            reportWith(play, sentence.message, {sentence.foes.front()}, sentence.values);
        }
    }
}

void tellCheck(Play& play, const compiled::Report& told, bool passed, Scope scope) {
    if (!play.tellsDice) {
        report(play, passed ? Message::BookPassed : Message::BookFailed, {}, {nameOfStat(play.program, told)});
        return;
    }
    std::string dice;
    for (const int die : play.rolled) {
        dice += (dice.empty() ? "" : " + ") + std::to_string(die);
    }
    const Value added = evaluate(play, told.values[addedToDice], scope);
    const double total = decimalSum(std::accumulate(play.rolled.begin(), play.rolled.end(), 0.0), added.number());
    report(play, passed ? Message::CheckPassed : Message::CheckFailed, {},
           {nameOfStat(play.program, told), dice, added, total, evaluate(play, told.values[neededTotal], scope)});
}

void runCheck(Play& play, const compiled::Effect& check, Scope scope) {
    bool passed = false;
    {
        const ScopedValue keeps(play.keepsRolls, true);
        play.rolled.clear();
        passed = passes(play, check.expression, scope);
    }
    tellCheck(play, *check.report, passed, scope);
    runEffects(play, passed ? check.then : check.otherwise, scope);
}

/// What has been gained, as it is called after the amount.
std::string nameOfGain(Play& play, const compiled::Report& told, double amount, Scope scope) {
    if (told.gained != none) {
        return nameAfterAmount(play.program, told.gained, amount);
    }
    return nameAfterCount(play, evaluate(play, told.self, scope).thing(), amount, play.program.grammar.objectCase());
}

void runChange(Play& play, const compiled::Effect& change, Scope scope) {
    const compiled::Report& told = *change.report;
    const ValueRef target = locate(play, change.subject->root, scope);
    const double before = asNumber(play, read(play, target));
    double amount = amountOf(play, *change.expression, scope);
    addTo(play, target, amount);
    // A blow is told in full, and a gain as far as there was room for it.
    if (amount > 0) {
        amount = decimalSum(asNumber(play, read(play, target)), -before);
    }
    if (asPrinted(amount) != 0) {
        std::vector<Value> values{std::abs(amount)};
        if (told.message == Message::Gained) {
            values.emplace_back(nameOfGain(play, told, std::abs(amount), scope));
        }
        tellReport(play, told, told.message, scope, std::move(values));
    } else if (told.otherwise) {
        tellReport(play, told, *told.otherwise, scope, {});
    }
}

bool readsVariable(const compiled::Expr& expr, Index variable) {
    return (expr.op == compiled::Op::Variable && expr.index == variable) ||
           std::any_of(expr.operands.begin(), expr.operands.end(),
                       [&](const compiled::Expr& operand) { return readsVariable(operand, variable); });
}

/// Finds the first check that some effects are sure to make, and notes the variables that change before it.
const compiled::Effect* firstCheck(const Program& program, const compiled::Block& effects, std::vector<Index>& changed,
                                   int& calls) {
    for (const compiled::Effect* effect : effects) {
        const bool isIf = effect->kind == EffectKind::If;
        if (isCheck(*effect)) {
            return effect;
        }
        const compiled::Effect* inside = nullptr;
        if (effect->kind == EffectKind::Call && --calls > 0) {
            inside = firstCheck(program, program.routines[effect->index].effects, changed, calls);
        } else if (isIf && effect->expression->root.op == compiled::Op::Constant &&
                   effect->expression->root.constant.flag()) {
            inside = firstCheck(program, effect->then, changed, calls);
        } else if (effect->subject && effect->subject->root.op == compiled::Op::Variable) {
            changed.push_back(effect->subject->root.index);
        }
        if (inside) {
            return inside;
        }
    }
    return nullptr;
}

std::string oddsOf(Play& play, const compiled::Block& effects, Scope scope) {
    std::vector<Index> changed;
    int calls = 16;
    const compiled::Effect* check = firstCheck(play.program, effects, changed, calls);
    const auto isStale = [&](Index variable) { return readsVariable(check->expression->root, variable); };
    if (!check || std::any_of(changed.begin(), changed.end(), isStale)) {
        return {};
    }
    const std::vector<compiled::Expr>& values = check->report->values;
    const double added = asNumber(play, evaluate(play, values[addedToDice], scope));
    const double chance = chanceOfCheck(play.program.rolePlaying.checks, added,
                                        asNumber(play, evaluate(play, values[neededTotal], scope)));
    // Rounding must not make a sure thing of a long shot.
    const double percent = chance == 0 || chance == 1 ? chance * 100 : std::clamp(std::round(chance * 100), 1.0, 99.0);
    return phrase(play, Message::Odds, {}, {nameOfStat(play.program, *check->report), percent});
}

} // namespace

void runAndReport(Play& play, const compiled::Effect& effect, Scope scope) {
    if (effect.manner == compiled::Manner::Together) {
        runTogether(play, effect.then, scope);
        return;
    }
    if (isCheck(effect)) {
        runCheck(play, effect, scope);
        return;
    }
    if (effect.kind == EffectKind::Add) {
        runChange(play, effect, scope);
        return;
    }
    if (effect.kind == EffectKind::Set) {
        const ValueRef target = locate(play, effect.subject->root, scope);
        const bool renewsStatus = effect.report->message == Message::Inflicted && read(play, target).number() > 0;
        assign(play, target, evaluate(play, *effect.expression, scope));
        if (renewsStatus && wasToldInThisMove(play, *effect.report, scope)) {
            return;
        }
    }
    tellReport(play, *effect.report, effect.report->message, scope, {});
}

std::string noteOn(Play& play, const compiled::Option& option, const compiled::Ability* ability, Scope scope) {
    const ScopedValue peeking(play.peeking, true);
    std::string note;
    const auto add = [&note](const std::string& part) {
        note += note.empty() || part.empty() ? "" : " · ";
        note += part;
    };
    try {
        if (ability && ability->cost) {
            const double cost = amountOf(play, *ability->cost, scope);
            add(phrase(play, Message::Cost, {}, {cost, nameAfterAmount(play.program, ability->paidIn, cost)}));
        }
        if (ability && ability->encounter != none && ability->target == none) {
            add(phrase(play, ability->aim == Aim::AllFoes ? Message::AllFoes : Message::WholeParty));
        }
        if (play.program.rolePlaying.checks.showsOdds) {
            add(oddsOf(play, option.effects, scope));
        }
    } catch (const ScriptError&) {
        // The move will report it, if it is made.
        return note;
    }
    return note;
}

double chanceOfCheck(const compiled::CheckRules& rules, double added, double needed) {
    // How many ways there are to roll each sum.
    std::vector<double> ways{1};
    for (int die = 0; die < rules.dice; ++die) {
        std::vector<double> next(ways.size() + rules.sides);
        for (std::size_t sum = 0; sum < ways.size(); ++sum) {
            for (int face = 1; face <= rules.sides; ++face) {
                next[sum + face] += ways[sum];
            }
        }
        ways = std::move(next);
    }
    double passing = 0;
    double failing = 0;
    for (std::size_t sum = 0; sum < ways.size(); ++sum) {
        const double lead = compareAsPrinted(decimalSum(static_cast<double>(sum), added), needed);
        if (rules.rollsUnder ? lead <= 0 : lead >= 0) {
            passing += ways[sum];
        } else {
            failing += ways[sum];
        }
    }
    return passing / (passing + failing);
}

} // namespace wend
