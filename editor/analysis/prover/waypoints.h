#pragma once

#include "editor/analysis/prover/areas.h"

namespace wend::proof {

/// Turns some steps that can be taken in this order into a short route that ends with the last of them. It leaves out
/// the others where it can, so long as `accepts` the latches that are held before the last.
Route runErrands(const Graph& graph, const Areas& areas, std::vector<Step> errands, const Latches& shunned,
                 const std::function<bool(const Latches&)>& accepts, const Budget& budget);

} // namespace wend::proof
