#include "player/desktop/view/story_view.h"

#include "player/controller/story.h"
#include "player/support/files/files.h"
#include "player/support/files/qt_strings.h"
#include "player/support/pictures/animation.h"
#include "player/support/pictures/pictures.h"
#include "player/support/style/theme.h"
#include "player/support/style/widgets.h"
#include "runtime/base/input_error.h"
#include "runtime/script/links.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QMenu>
#include <QPainter>
#include <QStyle>
#include <QTextBlock>
#include <QToolTip>
#include <QWheelEvent>

#include <algorithm>
#include <utility>

namespace wend {
namespace {

using script::Block;

constexpr double storyScale = 1.2;
constexpr int lowestPicture = 64;
constexpr int sourceProperty = QTextFormat::UserProperty;
constexpr int checkIndent = 14;

/// The roll of a check is set apart from the prose, beside a rule.
bool tellsCheck(const QTextBlockFormat& block) {
    return block.stringProperty(sourceProperty).startsWith("messages/check_");
}

/// In percent of the font's own spacing, which varies widely, so as to give lines of about one and a half ems.
double lineSpacing(const QFont& font) {
    return std::max(100.0, 155 * QFontInfo(font).pixelSize() / QFontMetricsF(font).height());
}

void startBlock(QTextCursor& cursor, int above, int below, std::string_view source = {}) {
    QTextBlockFormat format;
    format.setLayoutDirection(cursor.document()->defaultTextOption().textDirection());
    format.setProperty(sourceProperty, toQt(source));
    format.setTopMargin(cursor.position() == 0 ? 0 : above);
    format.setBottomMargin(below);
    format.setLineHeight(lineSpacing(cursor.document()->defaultFont()), QTextBlockFormat::ProportionalHeight);
    if (cursor.position() == 0) {
        cursor.setBlockFormat(format);
    } else {
        cursor.insertBlock(format);
    }
}

/// Indents and aligns the block at the cursor as its kind wants. `em` is the size of the story's font.
void setOff(QTextCursor& cursor, Block block, double em, double markerWidth) {
    QTextBlockFormat format;
    if (block == Block::SceneBreak) {
        format.setAlignment(Qt::AlignHCenter);
    } else if (block == Block::Quote || block == Block::Verse) {
        format.setLeftMargin(1.6 * em);
        format.setRightMargin(1.6 * em);
    } else if (block == Block::Bullet || block == Block::Numbered) {
        format.setLeftMargin(0.6 * em + markerWidth);
        format.setTextIndent(-markerWidth);
        format.setTopMargin(0);
        // Items stand close together, and the last one keeps a paragraph's space below it.
        if (const QTextBlock above = cursor.block().previous(); above.blockFormat().textIndent() < 0) {
            QTextBlockFormat close;
            close.setBottomMargin(3);
            QTextCursor(above).mergeBlockFormat(close);
        }
    }
    cursor.mergeBlockFormat(format);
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
    connect(this, &QTextBrowser::anchorClicked, this, &StoryView::followLink);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](QSizeF size) { setFixedHeight(qCeil(size.height()) + 2); });
}

void StoryView::setWording(const Session& session) {
    setAccessibleName(toQt(session.wording(Message::Story)));
    copyLabel_ = plainMenuText(toQt(session.wording(Message::CopyText)));
    pictureFailure_ = toQt(session.wording(Message::PictureNotShown));
}

void StoryView::followLink(const QUrl& url) {
    if (script::isWebAddress(toStd(url.toString(QUrl::FullyEncoded)))) {
        QDesktopServices::openUrl(url);
    } else if (url.scheme().isEmpty()) {
        Q_EMIT commandChosen(commands_.value(url.fragment().toInt()));
    }
}

void StoryView::tell(std::vector<Exchange> story, std::size_t firstNew, const Screen& screen,
                     const QString& assetFolder) {
    firstNew_ = firstNew;
    linkNumbers_.clear();
    story_ = std::move(story);
    assetFolder_ = assetFolder;
    picture_ = screen.image;
    pictureHeight_ = std::clamp(window()->height() / 5, 100, 340);
    pictured_ = controller::paragraphAbovePicture(story_, screen);
    endingTitle_ = nullptr;
    for (const Paragraph& paragraph : story_.back().passage.paragraphs) {
        if (screen.ending && paragraph.role == Role::Heading) {
            endingTitle_ = &paragraph;
        }
    }
    typeset();
}

void StoryView::typeset() {
    qDeleteAll(viewport()->findChildren<pictures::Animation*>());
    clear();
    commands_.clear();
    linkEnds_.clear();
    hasPictures_ = false;
    QTextOption option = document()->defaultTextOption();
    option.setTextDirection(isRightToLeft() ? Qt::RightToLeft : Qt::LayoutDirectionAuto);
    document()->setDefaultTextOption(option);
    document()->setDefaultFont(storyFont(storyScale, themeOf(this)));
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (const Exchange& exchange : story_) {
        const bool isLatest = &exchange == &story_.back();
        latestPosition_ = cursor.position() == 0 ? 0 : cursor.position() + 1;
        latestPictureHeight_ = 0;
        if (!exchange.chosen.empty()) {
            QTextCharFormat format;
            format.setFont(storyFont(storyScale * 0.9, themeOf(this)));
            format.setFontItalic(true);
            format.setForeground(themeOf(this).muted);
            startBlock(cursor, 18, 6);
            cursor.insertText("› " + toQt(exchange.chosen), format);
        }
        for (const Paragraph& paragraph : exchange.passage.paragraphs) {
            if (isLatest && firstNew_ > 0 && &paragraph == exchange.passage.paragraphs.data() + firstNew_) {
                latestPosition_ = cursor.position() + 1;
            }
            if (paragraph.block == Block::Picture) {
                addFigure(cursor, exchange.passage, paragraph);
            } else if (paragraph.block != Block::Pause) {
                addParagraph(cursor, exchange.passage, paragraph, isLatest);
            }
            if (&paragraph == pictured_) {
                addPicture(cursor, picture_);
            }
        }
        for (const Passage::Cue& cue : exchange.passage.cues) {
            if (!cue.isSound) {
                addPicture(cursor, cue.path);
            }
        }
    }
    cursor.endEditBlock();
}

void StoryView::addParagraph(QTextCursor& cursor, const Passage& passage, const Paragraph& paragraph, bool isLatest) {
    const Theme& colours = themeOf(this);
    const bool isChapter = paragraph.role == Role::Chapter;
    const bool isHeading = paragraph.role == Role::Heading || isChapter || paragraph.block == Block::Heading ||
                           paragraph.block == Block::Subheading;
    const bool isEnding = &paragraph == endingTitle_;
    double scale = storyScale;
    int spaceAbove = 4;
    if (isEnding || isChapter) {
        scale *= 1.7;
        spaceAbove = 36;
    } else if (isHeading) {
        scale *= paragraph.block == Block::Subheading ? 1.08 : 1.3;
        spaceAbove = 14;
    }
    startBlock(cursor, spaceAbove, isHeading ? 2 : 9, paragraph.source);
    if (isEnding || isChapter) {
        QTextBlockFormat centred;
        centred.setAlignment(Qt::AlignHCenter);
        if (isChapter) {
            centred.setBottomMargin(spaceAbove);
            centred.setProperty(QTextFormat::BlockTrailingHorizontalRulerWidth,
                                QTextLength(QTextLength::PercentageLength, 20));
        }
        cursor.mergeBlockFormat(centred);
    }
    const std::string marker = controller::markerOf(paragraph);
    QFont font = storyFont(scale, colours);
    if (tellsCheck(cursor.blockFormat())) {
        font = uiFont(1.05);
        QTextBlockFormat indented;
        indented.setLeftMargin(checkIndent);
        cursor.mergeBlockFormat(indented);
    }
    setOff(cursor, paragraph.block, QFontInfo(font).pixelSize(), QFontMetricsF(font).horizontalAdvance(toQt(marker)));
    std::vector<Run> runs = passage.runsOf(paragraph);
    runs.insert(runs.begin(), Run{marker});
    for (const Run& run : runs) {
        QTextCharFormat format;
        format.setFont(run.speaker ? captionFont() : font);
        format.setFontItalic(run.emphasis != (paragraph.block == Block::Quote));
        format.setFontWeight(run.strong || run.speaker || isHeading ? QFont::Bold : QFont::Normal);
        const QColor& ink = run.speaker ? colours.accent : colours.text;
        format.setForeground(isLatest ? ink : colours.muted);
        if (isLatest && !run.command.empty()) {
            format.setAnchor(true);
            format.setAnchorHref('#' + QString::number(commands_.size()));
            format.setFontUnderline(true);
            format.setForeground(colours.accent);
            commands_ << toQt(run.command);
            linkEnds_[commands_.back()] = cursor.position() + static_cast<int>(toQt(run.text).size());
        } else if (!run.address.empty()) {
            format.setAnchor(true);
            format.setAnchorHref(toQt(run.address));
            format.setToolTip("<qt>" + toQt(run.address).toHtmlEscaped());
            format.setUnderlineStyle(QTextCharFormat::DotLine);
            format.setForeground(colours.accent);
        }
        cursor.insertText(toQt(run.text).replace('\n', QChar::LineSeparator), format);
    }
}

void StoryView::addFigure(QTextCursor& cursor, const Passage& passage, const Paragraph& paragraph) {
    QStringList captions;
    if (!addPicture(cursor, paragraph.picture, paragraph.alternative) && !paragraph.alternative.empty()) {
        captions << '[' + toQt(paragraph.alternative) + ']';
    }
    if (paragraph.end > paragraph.begin) {
        captions << toQt(passage.text.substr(paragraph.begin, paragraph.end - paragraph.begin));
    }
    if (captions.isEmpty()) {
        return;
    }
    QTextCharFormat format;
    format.setFont(storyFont(storyScale * 0.85, themeOf(this)));
    format.setFontItalic(true);
    format.setForeground(themeOf(this).muted);
    startBlock(cursor, 0, 14, paragraph.source);
    QTextBlockFormat centred;
    centred.setAlignment(Qt::AlignHCenter);
    cursor.mergeBlockFormat(centred);
    cursor.insertText(captions.join(' '), format);
}

bool StoryView::addPicture(QTextCursor& cursor, std::string_view path, std::string_view alternative) {
    const QString file = files::findAsset(assetFolder_, path);
    QPixmap picture;
    try {
        picture = file.isEmpty()
                      ? QPixmap()
                      : pictures::read(file, {std::max(viewport()->width(), 100), pictureHeight_}, devicePixelRatioF());
    } catch (const InputError& refusal) {
        QTextCharFormat format;
        format.setFont(uiFont());
        format.setForeground(themeOf(this).muted);
        startBlock(cursor, 6, 14);
        cursor.insertText((pictureFailure_ + QChar::LineSeparator + toQt(refusal.what())).trimmed(), format);
    }
    if (picture.isNull()) {
        return false;
    }
    hasPictures_ = true;
    latestPictureHeight_ = qRound(picture.deviceIndependentSize().height());
    QTextBlockFormat block;
    block.setTopMargin(6);
    block.setBottomMargin(14);
    block.setAlignment(Qt::AlignHCenter);
    if (cursor.position() == 0) {
        cursor.setBlockFormat(block);
    } else {
        cursor.insertBlock(block);
    }
    QTextImageFormat image;
    image.setName(QString("%1-%2").arg(picture.cacheKey()).arg(cursor.position()));
    image.setWidth(picture.deviceIndependentSize().width());
    image.setHeight(picture.deviceIndependentSize().height());
    document()->addResource(QTextDocument::ImageResource, image.name(), picture);
    image.setProperty(QTextFormat::ImageAltText, toQt(alternative));
    image.setToolTip(alternative.empty() ? QString() : "<qt>" + toQt(alternative).toHtmlEscaped());
    animate(file, picture, image.name(), cursor.position());
    cursor.insertImage(image);
    return true;
}

void StoryView::animate(const QString& file, const QPixmap& still, const QString& name, int position) {
    const auto area = [this, position] {
        return document()->documentLayout()->blockBoundingRect(document()->findBlock(position)).toAlignedRect();
    };
    const auto show = [this, name, area](const QPixmap& frame) {
        document()->addResource(QTextDocument::ImageResource, name, frame);
        viewport()->update(area());
    };
    new pictures::Animation(file, still, *viewport(), show,
                            [area](const QRect& painted) { return painted.intersects(area()); });
}

void StoryView::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    if (hasPictures_ && event->size().width() != event->oldSize().width()) {
        typeset();
    }
}

void StoryView::numberLinks(QStringList& numbered) {
    constexpr int highestDigit = 9;
    for (const QString& command : std::as_const(commands_)) {
        if (numbered.size() < highestDigit && !numbered.contains(command) && !command.startsWith("focus ")) {
            numbered << command;
            linkNumbers_[command] = static_cast<int>(numbered.size());
        }
    }
}

void StoryView::paintEvent(QPaintEvent* event) {
    QTextBrowser::paintEvent(event);
    QPainter painter(viewport());
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (tellsCheck(block.blockFormat())) {
            const QRectF box = document()->documentLayout()->blockBoundingRect(block);
            const QRect rule(0, qRound(box.top()), 3, qRound(box.height()));
            painter.fillRect(QStyle::visualRect(layoutDirection(), viewport()->rect(), rule), themeOf(this).accent);
        }
    }
    // The links' numbers are no part of the text, so that it is copied and read aloud as it was written.
    painter.setFont(uiFont(0.75));
    painter.setPen(themeOf(this).muted);
    for (auto link = linkNumbers_.cbegin(); link != linkNumbers_.cend(); ++link) {
        QTextCursor end(document());
        end.setPosition(linkEnds_.value(link.key()));
        const QRect caret = cursorRect(end);
        const int width = painter.fontMetrics().horizontalAdvance('0');
        const int left =
            std::clamp(caret.left() - (isRightToLeft() ? width : 0), 0, std::max(0, viewport()->width() - width));
        painter.drawText(left, caret.top() + painter.fontMetrics().capHeight(), QString::number(link.value()));
    }
}

void StoryView::keyPressEvent(QKeyEvent* event) {
    // The page around it scrolls, with the choices.
    if (QList<int>{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_Space}.contains(event->key())) {
        event->ignore();
    } else {
        QTextBrowser::keyPressEvent(event);
    }
}

int StoryView::spareHeight() const {
    return std::max(latestPictureHeight_ - lowestPicture, 0);
}

void StoryView::giveWay(int pixels) {
    if (spareHeight() > 0) {
        // In steps, so that few sizes of it are made.
        pictureHeight_ = std::max((latestPictureHeight_ - pixels) / 16 * 16, lowestPicture);
        typeset();
    }
}

int StoryView::latestTop() const {
    return qRound(document()->documentLayout()->blockBoundingRect(document()->findBlock(latestPosition_)).top());
}

int StoryView::topOfLine(int position) const {
    QTextCursor letter(document());
    letter.setPosition(std::min(position, document()->characterCount() - 1));
    return cursorRect(letter).top();
}

QString StoryView::sourceAt(QPoint point) const {
    return showsSources_ ? cursorForPosition(point).blockFormat().stringProperty(sourceProperty) : QString();
}

bool StoryView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip || !showsSources_) {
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
    menu->addAction(copyLabel_, this, &QTextEdit::copy)->setEnabled(textCursor().hasSelection());
    menu->popup(event->globalPos());
}

void StoryView::wheelEvent(QWheelEvent* event) {
    // The page around it scrolls, with the choices.
    event->ignore();
}

} // namespace wend
