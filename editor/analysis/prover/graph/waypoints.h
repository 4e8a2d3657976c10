#pragma once

#include "editor/analysis/prover/graph/areas.h"

namespace wend::prover {

/// Turns some steps that can be taken in this order into a short path that ends with the last of them. It leaves out
/// the others where it can, so long as `accepts` the monotone facts that are held before the last.
Path pathThroughWaypoints(const Graph& graph, const Areas& areas, std::vector<Step> waypoints, const FactSet& avoided,
                          const std::function<bool(const FactSet&)>& accepts, const Budget& budget);

} // namespace wend::prover
