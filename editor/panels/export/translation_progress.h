#pragma once

#include "editor/project/sidecars.h"
#include "runtime/program/program.h"

#include <QString>

#include <memory>

namespace wend {

struct TranslationProgress {
    /// A line for each language; empty for a game that has only its own.
    QString words;
    /// No text is missing, stale or faulty.
    bool isComplete = true;
};

/// It reads and compiles every translation, so call it off the UI thread.
TranslationProgress translationProgressOf(const std::shared_ptr<const Program>& program, const Sidecars& sidecars);

} // namespace wend
