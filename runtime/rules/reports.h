#pragma once

#include "runtime/rules/play.h"

#include <string>

/// Tells what the compiler's own effects do: checks, blows and statuses. See compiled::Report.
namespace wend {

inline bool isCheck(const compiled::Effect& effect) {
    return effect.kind == EffectKind::If && effect.report && effect.manner != compiled::Manner::Together;
}

/// Changes the state just as the effect would with no report.
void runAndReport(Play& play, const compiled::Effect& effect, Scope scope);

/// What a choice costs, whom it reaches, and the odds of the check that it makes: "3 Mana · all foes". It changes
/// nothing and never fails.
std::string noteOn(Play& play, const compiled::Option& option, const compiled::Ability* ability, Scope scope);

/// How likely a check is to pass, from 0 to 1, where `added` goes with the dice and the sum is held against `needed`.
double chanceOfCheck(const compiled::CheckRules& rules, double added, double needed);

} // namespace wend
