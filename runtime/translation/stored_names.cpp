#include "runtime/translation/stored_names.h"

#include "runtime/rules/naming.h"

#include <algorithm>
#include <unordered_set>

namespace wend::translation {
namespace {

bool asksForName(const compiled::Expr& expr) {
    return (expr.op == compiled::Op::Call && expr.function >= Function::Name && expr.function <= Function::A) ||
           std::any_of(expr.operands.begin(), expr.operands.end(), asksForName);
}

} // namespace

std::unordered_map<std::string, std::string> storedNamesOf(const Program& translated) {
    std::unordered_map<std::string, std::string> names;
    const auto isNaming = [](const compiled::Formula& formula) { return asksForName(formula.root); };
    if (translated.hasErrors() || std::none_of(translated.formulas.begin(), translated.formulas.end(), isNaming)) {
        return names;
    }
    World world(translated);
    std::unordered_set<std::string> shownNames;
    for (ThingId thing = 0; thing < translated.protagonist(); ++thing) {
        for (const auto naming : {nameOf, definiteName, indefiniteName}) {
            try {
                Play play(world);
                UntranslatedPlay original(play);
                const std::string& shownName = *shownNames.insert(naming(play, thing, 0)).first;
                names.emplace(naming(original, thing, 0), shownName);
            } catch (const ScriptError&) {
                // A message that the author has reworded can fail. The name is then shown as it is stored.
                continue;
            }
        }
    }
    // The German for a hat is "Hut", and must not be taken for an English hut.
    std::erase_if(names, [&](const auto& each) { return shownNames.contains(each.first); });
    return names;
}

} // namespace wend::translation
