#pragma once

#include "runtime/model/game.h"

#include <QString>

namespace wend::manuscript {

struct Extent {
    int texts = 0;
    int words = 0;
    /// The keys of texts whose markup has a mistake. They are there to be read, but cannot be corrected.
    std::vector<std::string> unreadable;
};

/// Writes the whole text as a Word document for a proofreader, with the tracking of changes turned on. Throws
/// InputError, and then has left the file as it was.
Extent writeManuscript(const model::Game& game, const QString& path);

} // namespace wend::manuscript
