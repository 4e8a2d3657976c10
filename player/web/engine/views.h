#pragma once

#include "player/controller/controller.h"
#include "runtime/base/json.h"

// What the page draws, as JSON. Each shape is an interface in player/web/types.d.ts.
namespace wend {

/// What the page calls an action: the key of its label's message.
std::string_view nameOf(const controller::ActionInfo& action);

/// GameInfo, which changes only with the language: its title page, its look and its wording.
Json gameInfoJson(const Session& session);
/// View: the screen, and as much of the story as the update changed.
Json viewJson(controller::Controller& controller, const controller::Update& update);
/// An ActionState for each action, by its name.
Json actionsJson(const controller::Controller& controller);
/// Saves.
Json savesJson(const controller::Controller& controller);
/// PageLinks.
Json pageLinksJson(const controller::Controller& controller);

/// GamePage.
Json pageJson(const Page& page);

/// FoundMap.
Json mapJson(const Session& session);

} // namespace wend
