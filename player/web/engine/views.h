#pragma once

#include "runtime/base/json.h"
#include "runtime/play/session.h"

/// The shapes here are Book, View and FoundMap in player/web/types.d.ts.
namespace wend {

/// What stays the same throughout a game: its title page, its look and its wording.
Json bookJson(const Session& session);
Json::Object viewJson(const Session& session, const std::vector<Exchange>& story);
Json mapJson(const Session& session);

} // namespace wend
