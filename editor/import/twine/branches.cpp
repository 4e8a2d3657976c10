#include "editor/import/twine/branches.h"

#include "runtime/base/strings.h"

#include <algorithm>
#include <utility>

namespace wend::importing::twine {

std::string markupOf(const std::vector<Branch>& chain) {
    if (std::ranges::all_of(chain, [](const Branch& branch) { return trimmed(branch.words).empty(); })) {
        return {};
    }
    std::string markup;
    for (const Branch& branch : chain) {
        if (!branch.isElse) {
            markup += (markup.empty() ? "{if " : "{elif ") + branch.test + '}' + branch.words;
        } else if (!branch.words.empty()) {
            markup += "{else}" + branch.words;
        }
    }
    return markup + "{end}";
}

Effects nestedEffectsOf(std::vector<Branch> chain) {
    Effects later;
    std::ranges::reverse(chain);
    for (Branch& branch : chain) {
        if (branch.isElse) {
            later = std::move(branch.effects);
        } else if (!branch.effects.empty() || !later.empty()) {
            later = {ifEffect(branch.test, std::move(branch.effects), std::move(later))};
        }
    }
    return later;
}

Effects flatEffectsOf(std::vector<Branch> chain) {
    Effects effects;
    for (Branch& branch : chain) {
        if (!branch.effects.empty()) {
            effects.push_back(ifEffect(branch.test, std::move(branch.effects)));
        }
    }
    return effects;
}

} // namespace wend::importing::twine
