#pragma once

#include "tests/editor/analysis/oracle/random_choices.h"

namespace wend::test {

/// Makes the conditions, effects and actions of a random game.
class RandomScripts : protected RandomChoices {
protected:
    explicit RandomScripts(std::uint32_t seed) : RandomChoices(seed) {}

    std::string term();
    std::string condition();
    static Json effect(const std::string& verb, Object keys = {});
    Json effects(int depth = 0);
    Json actions(int percent, const std::vector<std::string>& events);
    Json set(const std::string& target, const std::string& value, const std::string& verb = "set");
    Json plainEffect();

private:
    Json onItem(const std::string& verb);
    Json ending();
    Json tangle(int depth);
    Json themedEffect(Theme theme, int depth);
    Json action(const std::string& id, const std::vector<std::string>& events);
};

} // namespace wend::test
