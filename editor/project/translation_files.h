#pragma once

#include "editor/project/sidecars.h"
#include "runtime/model/game.h"

#include <QStringList>

/// A project's translations are the sidecars `translations/TAG.po`.
namespace wend {

/// The tags of those whose names are tags.
QStringList translatedLanguages(const Sidecars& sidecars);
/// "de (German)", for a list to choose from.
QString tagWithName(const QString& tag);
/// The name of a language's sidecar, however that spells the tag; or else the tag.
QString translationNameFor(const Sidecars& sidecars, const QString& tag);
/// The game as a player would load it from a folder with these.
model::Game withTranslations(model::Game game, const Sidecars& sidecars);

} // namespace wend
