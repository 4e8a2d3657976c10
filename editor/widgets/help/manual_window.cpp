#include "editor/widgets/help/manual_window.h"

#include "player/support/files/files.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/theme.h"
#include "player/support/style/widgets.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QDesktopServices>
#include <QFile>
#include <QImageReader>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QShortcut>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace wend {
namespace {

constexpr int pictureWidth = 700;

QString manualPage(const QString& file) {
    return toQt(files::read(":/manual/" + file));
}

void styleTables(QTextDocument& document) {
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(0);
            format.setCellPadding(5);
            format.setTopMargin(8);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }
}

} // namespace

QString anchorOf(const QString& heading) {
    static const QRegularExpression dropped(R"([^\w\- ])");
    return heading.toLower().remove(dropped).replace(' ', '-');
}

ManualWindow::ManualWindow(QWidget* parent, Shape shape)
    : QWidget(parent, shape == Shape::Window ? Qt::Window : Qt::Widget), shape_(shape), search_(new QLineEdit),
      pages_(new QListWidget), text_(new QTextBrowser) {
    setWindowTitle(tr("Manual"));
    search_->setPlaceholderText(tr("Search the manual"));
    search_->setAccessibleName(search_->placeholderText());
    pages_->setAccessibleName(tr("Pages"));
    pages_->setFrameShape(QFrame::NoFrame);
    pages_->setStyleSheet(
        "QListView { background: transparent; outline: 0; } QListView::item { padding: 5px; border: 0; }"
        "QListView::item:selected { background: palette(highlight); }");
    text_->setAccessibleName(tr("Page"));
    text_->setFrameShape(QFrame::NoFrame);
    text_->setOpenLinks(false);
    text_->setFont(uiFont(1.06));
    // The contents page gives the pages their order and their names.
    static const QRegularExpression entry(R"(\[([^\]]+)\]\(([\w-]+\.md)\))");
    for (auto entries = entry.globalMatch(manualPage("README.md")); entries.hasNext();) {
        const QRegularExpressionMatch match = entries.next();
        (new QListWidgetItem(match.captured(1), pages_))->setData(Qt::UserRole, match.captured(2));
    }
    auto* side = new QWidget;
    side->setFixedWidth(fontMetrics().averageCharWidth() * 32);
    auto* column = new QVBoxLayout(side);
    column->addWidget(search_);
    column->addWidget(pages_);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(0);
    row->addWidget(side);
    row->addWidget(text_, 1);
    resize(side->width() + pictureWidth + 90, 700);

    connect(pages_, &QListWidget::currentItemChanged, this, [this](QListWidgetItem* item) {
        if (item) {
            showPage(item->data(Qt::UserRole).toString());
            text_->find(search_->text());
        }
    });
    connect(text_, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        if (link.scheme().startsWith("http")) {
            QDesktopServices::openUrl(link);
        } else {
            open(link.toString());
        }
    });
    connect(search_, &QLineEdit::textChanged, this, &ManualWindow::applyFilter);
    connect(search_, &QLineEdit::returnPressed, this, [this] { text_->find(search_->text()); });
    if (shape == Shape::Pane) {
        side->hide();
        text_->setFont(uiFont());
        row->setDirection(QBoxLayout::TopToBottom);
        row->insertWidget(
            0,
            linkButton(tr("Close the tutorial"), [this] { Q_EMIT closeRequested(); }, Tone::Muted), 0, Qt::AlignRight);
        return;
    }
    new QShortcut(QKeySequence::Cancel, this, this, &QWidget::close);
    new QShortcut(QKeySequence::Find, this, search_, qOverload<>(&QWidget::setFocus));
}

bool ManualWindow::open(const QString& link) {
    const QString file = link.startsWith('#') ? shown_ : link.section('#', 0, 0);
    if (!file.endsWith(".md") || !QFile::exists(":/manual/" + file)) {
        return false;
    }
    show();
    raise();
    activateWindow();
    showPage(file);
    for (int row = 0; row < pages_->count(); ++row) {
        if (pages_->item(row)->data(Qt::UserRole) == file) {
            pages_->setCurrentRow(row);
        }
    }
    text_->setFocus();
    const QString anchor = link.section('#', 1);
    for (QTextBlock block = text_->document()->begin(); block.isValid(); block = block.next()) {
        if (anchor.isEmpty() || (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == anchor)) {
            text_->setTextCursor(QTextCursor(block));
            const QAbstractTextDocumentLayout& layout = *text_->document()->documentLayout();
            // Asking for the size finishes the layout, and with it the scroll bar's range.
            text_->verticalScrollBar()->setMaximum(qRound(layout.documentSize().height()) -
                                                   text_->viewport()->height());
            text_->verticalScrollBar()->setValue(anchor.isEmpty() ? 0
                                                                  : qRound(layout.blockBoundingRect(block).top()) - 12);
            return true;
        }
    }
    return false;
}

void ManualWindow::showPage(const QString& file) {
    if (std::exchange(shown_, file) != file) {
        // Qt takes the first cell of a table that directly follows a block of code for more of the code.
        QString page = manualPage(file).replace("```\n\n|", "```\n\n&nbsp;\n\n|");
        static const QRegularExpression picture(R"(^!\[.*\)$)", QRegularExpression::MultilineOption);
        text_->setMarkdown(shape_ == Shape::Pane ? page.remove(picture) : page);
        restyle();
    }
}

void ManualWindow::restyle() {
    QTextDocument& document = *text_->document();
    document.setDocumentMargin(shape_ == Shape::Pane ? 12 : 26);
    document.setIndentWidth(shape_ == Shape::Pane ? 22 : 40);
    std::vector<std::pair<QTextCursor, QTextCharFormat>> changes;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
            format.setTopMargin(22);
            format.setBottomMargin(6);
            cursor.setBlockFormat(format);
        } else if (format.nonBreakableLines()) {
            format.setNonBreakableLines(false);
            cursor.setBlockFormat(format);
        }
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            QTextCharFormat format = part.fragment().charFormat();
            if (QTextImageFormat picture = format.toImageFormat(); picture.isValid()) {
                QImage image = QImageReader(":/manual/" + picture.name()).read();
                const int width = std::min({image.width(), pictureWidth, text_->viewport()->width() - 70});
                image = image.scaledToWidth(qRound(width * devicePixelRatioF()), Qt::SmoothTransformation);
                document.addResource(QTextDocument::ImageResource, picture.name(), image);
                picture.setWidth(width);
                format = picture;
            } else if (format.isAnchor()) {
                format.setForeground(theme().accent);
            } else {
                continue;
            }
            cursor.setPosition(part.fragment().position());
            cursor.setPosition(cursor.position() + part.fragment().length(), QTextCursor::KeepAnchor);
            changes.emplace_back(cursor, format);
        }
    }
    for (auto& [cursor, format] : changes) {
        cursor.setCharFormat(format);
    }
    styleTables(document);
}

void ManualWindow::applyFilter(const QString& words) {
    QListWidgetItem* first = nullptr;
    for (int row = 0; row < pages_->count(); ++row) {
        QListWidgetItem* item = pages_->item(row);
        item->setHidden(!manualPage(item->data(Qt::UserRole).toString()).contains(words, Qt::CaseInsensitive));
        first = first || item->isHidden() ? first : item;
    }
    if (first && (!pages_->currentItem() || pages_->currentItem()->isHidden())) {
        pages_->setCurrentItem(first);
    }
    text_->moveCursor(QTextCursor::Start);
    text_->find(words);
}

void offerManual(QWidget& dialog, const QString& link) {
    new QShortcut(Qt::Key_F1, &dialog, &dialog, [&dialog, link] {
        // A modal dialog blocks every window but its own children.
        auto* manual = dialog.findChild<ManualWindow*>();
        (manual ? manual : new ManualWindow(&dialog))->open(link);
    });
}

} // namespace wend
