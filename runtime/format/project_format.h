#pragma once

#include "runtime/model/game.h"

namespace wend::format {

constexpr int projectVersion = 2;

/// Reads the bytes of a project file. Throws InputError only for what cannot be held in a model at all: bad JSON,
/// another format, or a list of things that are not objects. Every other mistake is kept, for the checker to report.
model::Game readProject(std::string bytes);

/// One field a line in a fixed order, with defaults left out. Reading and writing that again changes no byte.
std::string writeProject(const model::Game& game);

/// One element as a file would have it, for copying it elsewhere. Reading fills in a blank one, and throws InputError
/// as readProject does.
Json writeElement(const model::Element& element);
void readElement(Json json, model::Element& element);

} // namespace wend::format
