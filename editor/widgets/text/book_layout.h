#pragma once

#include <QPlainTextEdit>

namespace wend {

/// Qt's quick layout for plain text, with what it lacks: space between lines, centred scene breaks, and right-to-left
/// paragraphs that start at the right.
class BookLayout : public QPlainTextDocumentLayout {
public:
    using QPlainTextDocumentLayout::QPlainTextDocumentLayout;

    /// The pixels added to each line. With none, nothing is centred either. Set it before there is text.
    void setLeading(double leading) { leading_ = leading; }
    double leading() const { return leading_; }

    QRectF blockBoundingRect(const QTextBlock& block) const override;

private:
    double leading_ = 0;
};

} // namespace wend
