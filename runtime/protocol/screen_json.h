#pragma once

#include "runtime/play/session.h"

namespace wend {

/// In the order of Role.
constexpr auto roleNames =
    std::to_array<std::string_view>({"story", "heading", "speech", "question", "report", "chapter"});

/// Appends a session's screen as the one-line object of the line protocol, with any notices for the player.
void appendScreenJson(std::string& out, const Session& session, const std::vector<std::string>& notices = {});

} // namespace wend
