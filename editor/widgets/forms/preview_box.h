#pragma once

#include <QStringList>
#include <QWidget>

class QTextBrowser;

namespace wend {

class Pager;

/// Shows what previewOf gives, in a box as tall as the text. A long text scrolls, and a very long one has pages.
class PreviewBox : public QWidget {
    Q_OBJECT

public:
    PreviewBox();

    /// It keeps its page, and how far that is scrolled.
    void setPreview(const QString& html);

private:
    void showPage();

    Pager* pager_;
    QTextBrowser* text_;
    QStringList paragraphs_;
};

} // namespace wend
