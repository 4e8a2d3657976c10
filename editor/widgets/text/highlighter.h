#pragma once

#include "editor/document/edits/project.h"
#include "editor/widgets/text/completion.h"
#include "editor/widgets/text/tags.h"

#include <QSyntaxHighlighter>

namespace wend {

class Dictionary;

/// Colours logic and markup, makes room for tags, and underlines mistakes of spelling and of script.
class Highlighter : public QSyntaxHighlighter {
public:
    Highlighter(const Project& project, Syntax syntax, QTextDocument* document);

    /// A position in the whole text, or -1 for none.
    void setMistake(qsizetype position);
    /// The word that ends at this position is still being typed, and is not called a mistake yet.
    void setTypingAt(qsizetype position);
    /// The same, just before a key's own change is highlighted. It saves laying the paragraph out a second time.
    void expectTypingAt(qsizetype position);
    /// The tag that this position is inside shows its source.
    void setCaret(qsizetype position);
    void setConditionWords(ConditionWords words) { conditionWords_ = std::move(words); }
    /// On a page, headings are larger, tags may be wider, and the words of comments stand in the margin.
    void setOnPage(bool isOnPage) { isOnPage_ = isOnPage; }
    /// Goes over the paragraphs that have tags or links again, since a name in them may have changed.
    void refreshNames();

    bool isMisspelt(const QString& word) const;
    const Dictionary& dictionary() const;

    /// What counts as one word for spelling.
    static const QRegularExpression& wordPattern();

protected:
    void highlightBlock(const QString& text) override;

private:
    void highlightProse(const QString& text);
    void styleLine(const QString& text);
    void styleStress(const QString& text);
    void colourLinks(const QString& text);
    void foldTags(std::vector<Tag> tags);
    void colourLogic(const QString& text, qsizetype begin, qsizetype end);
    void checkSpelling(const QString& text, qsizetype begin, qsizetype end);
    void underline(qsizetype begin, qsizetype length, const QColor& colour);
    /// Adds to the formats that the characters have.
    void merge(qsizetype begin, qsizetype end, const QTextCharFormat& more);
    void tint(qsizetype begin, qsizetype end, const QColor& colour);
    /// Highlights the paragraphs at two positions again. Either may be -1.
    void redoAt(qsizetype first, qsizetype second);
    bool isInsideTag(qsizetype position) const;

    const Project& project_;
    Syntax syntax_;
    ConditionWords conditionWords_;
    mutable const Dictionary* dictionary_ = nullptr;
    mutable std::string language_;
    qsizetype mistake_ = -1;
    qsizetype typingAt_ = -1;
    qsizetype caret_ = -1;
    bool isOnPage_ = false;
};

} // namespace wend
