#pragma once

#include "editor/document/document.h"

#include <QLabel>

namespace wend {

/// Says what Wend has for the game's language, and what it lacks: its own sentences, and a dictionary.
class LanguageNote : public QLabel {
    Q_OBJECT

public:
    explicit LanguageNote(Document& document);

private:
    void refresh();

    Document& document_;
};

} // namespace wend
