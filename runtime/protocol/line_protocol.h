#pragma once

#include "runtime/play/session.h"

#include <functional>

namespace wend {

/// Answers each line with one JSON object. It touches no files itself, so that it also serves in a browser.
class LineProtocol {
public:
    /// Both throw InputError when they fail.
    struct Files {
        std::function<void(const std::string& path, const std::string& contents)> write;
        std::function<std::string(const std::string& path)> read;
    };

    LineProtocol(Session& session, Files files) : session_(session), files_(std::move(files)) {}

    /// Each appends one line, newline included.
    void greet(std::string& out, std::vector<std::string> notices = {}) const;
    void answer(std::string_view line, std::string& out);

private:
    void obey(std::string_view line, std::string& out);

    Session& session_;
    Files files_;
};

} // namespace wend
