#pragma once

#include "editor/document/marks.h"

namespace wend {

/// Where the editor's features meet. None of them knows another; each watches and changes this.
struct Workspace {
    Document document;
    Marks marks{document};

    const Project& project() const { return document.project(); }
    Selection& selection() { return document.selection(); }
};

} // namespace wend
