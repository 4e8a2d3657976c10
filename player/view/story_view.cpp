#include "player/view/story_view.h"

#include "player/files/files.h"
#include "player/style/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QImageReader>
#include <QMenu>
#include <QTextBlock>
#include <QToolTip>
#include <QWheelEvent>

namespace wend {
namespace {

constexpr double storyScale = 1.17;
constexpr int sourceProperty = QTextFormat::UserProperty;

void startBlock(QTextCursor& cursor, int above, int below, std::string_view source = {}) {
    QTextBlockFormat format;
    format.setProperty(sourceProperty, toQt(source));
    format.setTopMargin(cursor.position() == 0 ? 0 : above);
    format.setBottomMargin(below);
    format.setLineHeight(112, QTextBlockFormat::ProportionalHeight);
    cursor.position() == 0 ? cursor.setBlockFormat(format) : cursor.insertBlock(format);
}

} // namespace

StoryView::StoryView(QWidget* parent) : QTextBrowser(parent) {
    setAccessibleName(tr("Story"));
    setOpenLinks(false);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    document()->setDocumentMargin(0);
    document()->setUndoRedoEnabled(false);
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& url) { Q_EMIT commanded(commands_.value(url.fragment().toInt())); });
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](QSizeF size) { setFixedHeight(qCeil(size.height()) + 2); });
}

void StoryView::tell(const std::vector<Exchange>& story, std::string_view picture, const QString& assetFolder) {
    clear();
    commands_.clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (const Exchange& exchange : story) {
        const bool isLatest = &exchange == &story.back();
        latestPosition_ = cursor.position() == 0 ? 0 : cursor.position() + 1;
        if (!exchange.chosen.empty()) {
            QTextCharFormat format;
            format.setFont(storyFont(storyScale * 0.92));
            format.setForeground(theme().muted);
            startBlock(cursor, 14, 4);
            cursor.insertText("› " + toQt(exchange.chosen), format);
        }
        for (const Paragraph& paragraph : exchange.passage.paragraphs) {
            addParagraph(cursor, exchange.passage, paragraph, isLatest);
            if (isLatest && paragraph.role == Role::Heading && !picture.empty()) {
                addPicture(cursor, files::findAsset(assetFolder, std::exchange(picture, {})));
            }
        }
        for (const Passage::Cue& cue : exchange.passage.cues) {
            if (isLatest && !cue.isSound) {
                addPicture(cursor, files::findAsset(assetFolder, cue.path));
            }
        }
    }
    cursor.endEditBlock();
}

void StoryView::addParagraph(QTextCursor& cursor, const Passage& passage, const Paragraph& paragraph, bool isLatest) {
    const bool isHeading = paragraph.role == Role::Heading;
    startBlock(cursor, isHeading ? 12 : 4, isHeading ? 4 : 7, paragraph.source);
    for (const Run& run : passage.runsOf(paragraph)) {
        QTextCharFormat format;
        format.setFont(run.speaker ? captionFont() : storyFont(isHeading && isLatest ? storyScale * 1.18 : storyScale));
        format.setFontItalic(run.emphasis);
        format.setFontWeight(run.strong || run.speaker || isHeading ? QFont::Bold : QFont::Normal);
        format.setForeground(!isLatest ? theme().muted : run.speaker ? theme().ink(Tone::Agent) : theme().text);
        if (isLatest && !run.command.empty()) {
            format.setAnchor(true);
            format.setAnchorHref('#' + QString::number(commands_.size()));
            format.setFontUnderline(true);
            format.setForeground(theme().accent);
            commands_ << toQt(run.command);
        }
        cursor.insertText(toQt(run.text).replace('\n', QChar::LineSeparator), format);
    }
}

void StoryView::addPicture(QTextCursor& cursor, const QString& path) {
    QImageReader reader(path);
    reader.setAutoTransform(true);
    const QSize room(std::max(viewport()->width(), 200), 340);
    if (const QSize size = reader.size(); size.isValid()) {
        const QSize shown = size.boundedTo(size.scaled(room, Qt::KeepAspectRatio));
        reader.setScaledSize(shown * devicePixelRatioF());
    }
    if (QImage image = path.isEmpty() ? QImage() : reader.read(); !image.isNull()) {
        image.setDevicePixelRatio(devicePixelRatioF());
        QTextBlockFormat format;
        format.setTopMargin(4);
        format.setBottomMargin(10);
        cursor.insertBlock(format);
        cursor.insertImage(image);
    }
}

int StoryView::latestTop() const {
    return qRound(document()->documentLayout()->blockBoundingRect(document()->findBlock(latestPosition_)).top());
}

QString StoryView::sourceAt(QPoint point) const {
    return showsSources_ ? cursorForPosition(point).blockFormat().stringProperty(sourceProperty) : QString();
}

bool StoryView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QTextBrowser::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(),
                       sourceAt(help->pos()).isEmpty() ? QString() : tr("Double-click to edit this text"), this);
    return true;
}

void StoryView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const QString source = sourceAt(event->pos()); source.isEmpty()) {
        QTextBrowser::mouseDoubleClickEvent(event);
    } else {
        Q_EMIT sourceChosen(source);
    }
}

void StoryView::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (const QString source = sourceAt(event->pos()); !source.isEmpty()) {
        menu->addAction(tr("Edit This Text"), this, [this, source] { Q_EMIT sourceChosen(source); });
    }
    menu->addAction(tr("Copy"), this, &QTextEdit::copy)->setEnabled(textCursor().hasSelection());
    menu->popup(event->globalPos());
}

void StoryView::wheelEvent(QWheelEvent* event) {
    // The page around it scrolls, with the choices.
    event->ignore();
}

} // namespace wend
