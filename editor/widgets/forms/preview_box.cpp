#include "editor/widgets/forms/preview_box.h"

#include "player/support/style/pager.h"
#include "player/support/style/theme.h"
#include "player/support/style/widgets.h"

#include <QAbstractTextDocumentLayout>
#include <QScrollBar>
#include <QTextBrowser>
#include <QVBoxLayout>
#include <QtMath>

#include <algorithm>

namespace wend {
namespace {

constexpr std::size_t paragraphsInPreview = 60;
constexpr int mostLinesOfPreview = 24;

} // namespace

PreviewBox::PreviewBox() : pager_(new Pager(paragraphsInPreview, this)), text_(new QTextBrowser) {
    text_->setAccessibleName(tr("Preview of the text"));
    text_->setFont(storyFont(1.05));
    text_->setFrameShape(QFrame::NoFrame);
    text_->setFocusPolicy(Qt::NoFocus);
    text_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    keepRoomForScrollBar(*text_);
    text_->viewport()->setAutoFillBackground(false);
    text_->document()->setDocumentMargin(0);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(pager_);
    column->addWidget(text_);
    connect(pager_, &Pager::turned, this, &PreviewBox::showPage);
    connect(text_->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](QSizeF size) {
                const int most = mostLinesOfPreview * text_->fontMetrics().lineSpacing();
                text_->setFixedHeight(std::min(qCeil(size.height()), most) + 2);
            });
}

void PreviewBox::setPreview(const QString& html) {
    paragraphs_ = html.split("<br><br>");
    pager_->setCount(paragraphs_.size());
    const int scrolled = text_->verticalScrollBar()->value();
    showPage();
    if (scrolled > 0) {
        // The bar has its range only once all is laid out.
        text_->document()->size();
        text_->verticalScrollBar()->setValue(scrolled);
    }
}

void PreviewBox::showPage() {
    const auto first = static_cast<qsizetype>(pager_->first());
    text_->setHtml("<p>" + paragraphs_.mid(first, static_cast<qsizetype>(pager_->end()) - first).join("<p>"));
}

} // namespace wend
