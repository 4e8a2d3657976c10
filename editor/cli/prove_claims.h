#pragma once

#include "editor/analysis/proofs/claims.h"

#include <vector>

/// The part of `wend prove` that is about the author's claims.
namespace wend {

void sayClaims(const std::vector<ClaimResult>& results);
bool isAnyBroken(const std::vector<ClaimResult>& results);

} // namespace wend
