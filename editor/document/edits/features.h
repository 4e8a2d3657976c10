#pragma once

#include "editor/document/edits/project.h"
#include "runtime/model/vocabulary.h"

/// Parts of the rules whose fields stay out of sight in a game that has no use for them.
namespace wend {

class Edit;

/// Whether the game has content of that sort, however its switch stands.
bool usesFeature(const Project& project, Feature feature);
bool hasFeature(const Project& project, Feature feature);
/// The game then has the feature whether or not anything uses it.
void switchOn(Edit& edit, Feature feature);

/// A story keeps entities, kinds and slots out of sight until it has one.
bool showsThings(const Project& project);

/// Whether a field, or an event that an action can answer, is of use in this game.
bool isRelevant(const Project& project, const model::Field& field);
bool isRelevant(const Project& project, Event event);
bool isRelevant(const Project& project, EffectKind effect);

} // namespace wend
