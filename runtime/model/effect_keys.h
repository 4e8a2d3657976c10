#pragma once

#include "runtime/model/elements.h"

#include <functional>

/// Effects have no ids, and yet a save must name the one that it waits for. An effect's key is a hash of its contents
/// as they were when it was first read from a file. A file spells the key out only once the contents have changed, so
/// one that is written by hand needs none.
namespace wend::model {

/// Whether anything can refer to an effect of this kind: it finishes later, or has words for the player.
bool canBeReferredTo(const Effect& effect);
/// A hash of all that the effect says and does, with the effects inside it.
std::string contentKey(const Effect& effect);
std::string keyOf(const Effect& effect);

/// Visits the effect, and then those inside it at any depth.
void forEachEffect(const Effect& effect, const std::function<void(const Effect&)>& visit);

} // namespace wend::model
