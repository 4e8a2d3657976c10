#pragma once

#include "editor/document/project.h"
#include "editor/widgets/text/completion.h"

#include <QSyntaxHighlighter>

namespace wend {

class Dictionary;

/// Colours logic and markup, and underlines mistakes of spelling and of script.
class Highlighter : public QSyntaxHighlighter {
public:
    Highlighter(const Project& project, Syntax syntax, QTextDocument* document);

    /// A position in the whole text, or -1 for none.
    void setMistake(qsizetype position);
    /// The word that ends at this position is still being typed, and is not called a mistake yet.
    void setTypingAt(qsizetype position);
    bool isMisspelt(const QString& word) const;
    const Dictionary& dictionary() const;

    /// What counts as one word for spelling.
    static const QRegularExpression& wordPattern();

protected:
    void highlightBlock(const QString& text) override;

private:
    void colourLogic(const QString& text, qsizetype begin, qsizetype end);
    void checkSpelling(const QString& text, qsizetype begin, qsizetype end);
    void underline(qsizetype begin, qsizetype length, const QColor& colour);

    const Project& project_;
    Syntax syntax_;
    mutable const Dictionary* dictionary_ = nullptr;
    mutable std::string language_;
    qsizetype mistake_ = -1;
    qsizetype typingAt_ = -1;
};

} // namespace wend
