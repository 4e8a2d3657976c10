#include "player/desktop/view/title_page.h"

#include "player/desktop/view/game_look.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/widgets.h"

#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

#include <algorithm>

namespace wend {

TitlePage::TitlePage(QWidget* parent) : QWidget(parent), column_(new QVBoxLayout) {
    column_->setSpacing(8);
    auto* sheet = new QWidget;
    sheet->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    sheet->setLayout(column_);
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(sheet);
    area->viewport()->setAutoFillBackground(false);
    sheet->setAutoFillBackground(false);
    (new QVBoxLayout(this))->addWidget(area);
    layout()->setContentsMargins({});
}

void TitlePage::present(const model::Header& game, const controller::TitleWords& words, const QString& assetFolder,
                        const QList<QAction*>& starts, const QList<QAction*>& extras) {
    assetFolder_ = assetFolder;
    coverPath_ = game.cover;
    setLayoutDirection(directionOf(game));
    clearLayout(*column_);
    QFont titleFont = storyFont(2.6, themeOf(this));
    titleFont.setBold(true);
    QFont authorFont = storyFont(1.2, themeOf(this));
    authorFont.setItalic(true);
    column_->addStretch();
    cover_ = addWords({}, uiFont(), Tone::Plain);
    cover_->setContentsMargins(0, 0, 0, 12);
    addWords(game.title, titleFont, Tone::Plain);
    addWords(game.author, authorFont, Tone::Muted);
    addWords(words.blurb, storyFont(1.05, themeOf(this)), Tone::Plain)->setContentsMargins(0, 6, 0, 2);
    addWords(words.warning, uiFont(1, QFont::DemiBold), Tone::Plain);
    notice_ = addWords({}, uiFont(), Tone::Error);
    notice_->show();
    addControls(starts, extras);
    addWords(words.version, uiFont(0.9), Tone::Muted);
    column_->addStretch();
    fitToSize();
}

QLabel* TitlePage::addWords(const std::string& words, const QFont& font, Tone tone) {
    QLabel* label = plainLabel(toQt(words), tone);
    label->setFont(font);
    label->setAlignment(Qt::AlignCenter);
    column_->addWidget(label);
    label->setVisible(!words.empty());
    return label;
}

void TitlePage::addControls(const QList<QAction*>& starts, const QList<QAction*>& extras) {
    for (QAction* start : starts) {
        QPushButton* button = actionButton(start, start == starts.front());
        button->setMinimumSize(QSize(14, 2) * QFontMetrics(uiFont()).height());
        column_->addWidget(button, 0, Qt::AlignHCenter);
        button->setVisible(start->isVisible());
        if (start == starts.front()) {
            setFocusProxy(button);
        }
    }
    auto* links = new QHBoxLayout;
    column_->addLayout(links);
    links->setContentsMargins(0, 6, 0, 0);
    links->addStretch();
    for (QAction* extra : extras) {
        Chip* link = actionLink(extra);
        links->addWidget(link);
        link->setVisible(extra->isVisible());
    }
    links->addStretch();
}

void TitlePage::showNotice(const QString& notice) {
    notice_->setText(notice);
}

/// The cover has the room that the words leave, within limits.
void TitlePage::fitToSize() {
    const int widestLine = 36 * QFontMetrics(uiFont()).height();
    const int side = std::max(20, (width() - widestLine) / 2);
    column_->setContentsMargins(side, 16, side, 16);
    if (!cover_) {
        return;
    }
    cover_->hide();
    const int spare = height() - column_->totalHeightForWidth(width()) - 24;
    const int tallest = std::clamp(spare, height() / 6, height() * 17 / 40);
    // In steps, so that dragging the window's edge does not read the file again for each pixel.
    const QSize room(std::max((width() - 2 * side) / 36 * 36, 36), std::max(tallest / 17 * 17, 17));
    const QPixmap cover = gamePicture(assetFolder_, coverPath_, room, *this);
    showGamePicture(assetFolder_, coverPath_, cover, *cover_);
    cover_->setVisible(!cover.isNull());
}

void TitlePage::resizeEvent(QResizeEvent* /*event*/) {
    fitToSize();
}

void TitlePage::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), themeOf(this).paper);
}

} // namespace wend
