#pragma once

#include "editor/analysis/prover/abstraction/relevance.h"

namespace wend::prover {

/// Whether a player who keeps a portable thing can do all that one can who puts it down, but for carrying less and for
/// the turns that dropping it and taking it again let pass. It errs towards "no".
bool isAsGoodKept(const Program& program, const Relevance& relevance, ThingId thing);

} // namespace wend::prover
