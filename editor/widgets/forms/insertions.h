#pragma once

#include <QKeySequence>
#include <QString>

#include <functional>
#include <vector>

namespace wend {

class ProseBox;

/// Some markup that the author can have without typing it. It goes at the caret, or round what is selected.
struct Insertion {
    QString label;
    /// A few words on what it is for.
    QString hint;
    std::function<void(ProseBox&)> insert;
    QKeySequence keys;
    bool startsGroup = false;
};

/// In the order of the Insert menu.
std::vector<Insertion> insertions();
/// Opens a picker of them all at the caret.
void offerInsertions(ProseBox& box);

} // namespace wend
