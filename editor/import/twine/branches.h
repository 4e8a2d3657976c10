#pragma once

#include "editor/import/common/draft/writing.h"

#include <string>
#include <vector>

// An if-else chain both shows and does. Wend keeps the two apart, so each is written out by itself.
namespace wend::importing::twine {

struct Branch {
    /// An `else` has one only if the tests exclude each other.
    std::string test;
    bool isElse = false;
    std::string words;
    Effects effects;
};

/// `{if …}…{elif …}…{else}…{end}`, or nothing if no branch has words.
std::string markupOf(const std::vector<Branch>& chain);
/// Each branch's `if` lies in the `else` of the one before, so only the first that holds runs.
Effects nestedEffectsOf(std::vector<Branch> chain);
/// An `if` for each branch, side by side, for tests that exclude each other.
Effects flatEffectsOf(std::vector<Branch> chain);

} // namespace wend::importing::twine
