#pragma once

#include "editor/document/document.h"

#include <QDialog>

#include <cstdint>

namespace wend {

/// Shows word by word what the other side of a merge had in one element, and settles it as one undo step.
class ConflictDialog : public QDialog {
    Q_OBJECT

public:
    ConflictDialog(Document& document, Address element, QWidget* parent);

private:
    enum class Answer : std::uint8_t { Keep, Take, Append };

    /// What the answer cannot settle stays a problem.
    void settle(Answer answer);

    Document& document_;
    Address element_;
};

} // namespace wend
