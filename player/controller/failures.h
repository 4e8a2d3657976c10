#pragma once

#include "runtime/play/session.h"

#include <string>

// What a reader is told of a failure: a sentence in the game's language, and then the cause, which may be in English.
namespace wend::controller {

/// The cause has a line of its own.
inline std::string withCause(const Session& session, Message failure, const std::string& cause) {
    return session.wording(failure) + (cause.empty() ? "" : '\n' + cause);
}

/// Takes a script error's message.
inline std::string noticeOfFault(const Session& session, const std::string& detail) {
    return session.wording(Message::GameFault, {detail});
}

/// Gives what `work` gives. An InputError from it becomes the cause of `failure`.
template <class Work>
auto failingWith(const Session& session, Message failure, const Work& work) {
    try {
        return work();
    } catch (const InputError& error) {
        throw InputError(withCause(session, failure, error.what()));
    }
}

} // namespace wend::controller
