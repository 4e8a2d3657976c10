#include "player/controller/progress.h"

#include "runtime/base/unicode.h"
#include "runtime/program/program.h"

#include <algorithm>

namespace wend::reading {
namespace {

const std::optional<double>& limitOf(const Session& session) {
    return session.program().source.header->undoLimit;
}

} // namespace

void UndoLimit::follow(const Session& session) {
    furthest_ = std::max(furthest_, session.historySize());
}

void UndoLimit::startFrom(const Session& session) {

    // Moves that were undone before the save count, or else saving and loading would lift the limit.
    furthest_ = session.historySize() + session.redoSize();
}

bool UndoLimit::allowsUndo(const Session& session) const {
    const std::optional<double>& limit = limitOf(session);
    return session.canUndo() && (!limit || static_cast<double>(furthest_ - session.historySize()) + 1 <= *limit);
}

std::string storageKey(const model::Header& game) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : game.ifid.empty() ? game.title : game.ifid) {
        hash = (hash ^ static_cast<unsigned char>(game.ifid.empty() ? byte : asciiLower(byte))) * 0x100000001b3;
    }
    return std::to_string(hash);
}

} // namespace wend::reading
