#pragma once

#include "runtime/model/elements.h"
#include "runtime/play/session.h"

namespace wend::reading {

/// Keeps a reader within the game's `undo_limit` of the furthest point reached.
class UndoLimit {
public:
    /// Call it after every change to the session.
    void follow(const Session& session);
    /// Call it for a new game, and after a load.
    void startFrom(const Session& session);
    bool allowsUndo(const Session& session) const;

private:
    std::size_t furthest_ = 0;
};

/// Names a game's saves in a folder or in a browser. It changes only when those saves would no longer load.
std::string storageKey(const model::Header& game);

} // namespace wend::reading
