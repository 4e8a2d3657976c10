#pragma once

#include "runtime/program/program.h"

#include <QString>

#include <atomic>
#include <vector>

namespace wend {

/// What a short proof of the story and the claims has to tell an author who is about to publish. It stops no export.
struct ProofNotice {
    /// Empty for a game with no winning ending and no claims.
    QString summary;
    std::vector<Problem> warnings;
};

/// Takes about three seconds at most, on one thread. The program must have no errors.
ProofNotice proofNotice(const std::shared_ptr<const Program>& program, const std::atomic<bool>* cancelled = nullptr);

} // namespace wend
