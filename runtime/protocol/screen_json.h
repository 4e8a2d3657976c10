#pragma once

#include "runtime/play/session.h"

namespace wend {

/// Appends a session's screen as the one-line object of the line protocol, with any notices for the player.
void appendScreenJson(std::string& out, const Session& session, const std::vector<std::string>& notices = {});

} // namespace wend
