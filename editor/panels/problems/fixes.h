#pragma once

#include "editor/document/edits/edit.h"
#include "runtime/program/problem.h"

namespace wend {

struct Fix {
    QString label;
    std::function<void(Edit&)> apply;
};

/// The one obvious way to mend a problem, if there is one and the project is still as the problem found it.
std::optional<Fix> fixFor(const Project& project, const Problem& problem);

} // namespace wend
