#include "player/desktop/view/title_page.h"

#include "player/desktop/view/game_look.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/widgets.h"

#include <QPainter>
#include <QPushButton>
#include <QVBoxLayout>

namespace wend {

TitlePage::TitlePage(QWidget* parent) : QWidget(parent) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(28, 16, 28, 16);
    column->setSpacing(8);
    // The cover follows the size of the page, so it must not set it.
    column->setSizeConstraint(QLayout::SetNoConstraint);
}

void TitlePage::present(const model::Header& game, const QString& assetFolder, const QList<QAction*>& starts,
                        const QList<QAction*>& extras) {
    assetFolder_ = assetFolder;
    coverPath_ = game.cover;
    setLayoutDirection(directionOf(game));
    auto& column = static_cast<QVBoxLayout&>(*layout());
    clearLayout(column);
    QLabel* title = plainLabel(toQt(game.title));
    QLabel* author = plainLabel(toQt(game.author), Tone::Muted);
    QFont font = storyFont(2.6, themeOf(this));
    font.setBold(true);
    title->setFont(font);
    font = storyFont(1.2, themeOf(this));
    font.setItalic(true);
    author->setFont(font);
    cover_ = plainLabel({});
    cover_->setContentsMargins(0, 0, 0, 12);
    notice_ = plainLabel({}, Tone::Error);
    column.addStretch();
    for (QLabel* label : {cover_, title, author, notice_}) {
        label->setAlignment(Qt::AlignCenter);
        column.addWidget(label);
    }
    for (QAction* start : starts) {
        QPushButton* button = actionButton(start, start == starts.front());
        button->setMinimumSize(QSize(14, 2) * QFontMetrics(uiFont()).height());
        column.addWidget(button, 0, Qt::AlignHCenter);
        if (start == starts.front()) {
            button->show();
            setFocusProxy(button);
        }
    }
    auto* links = new QHBoxLayout;
    links->setContentsMargins(0, 6, 0, 0);
    links->addStretch();
    for (QAction* extra : extras) {
        links->addWidget(actionLink(extra));
    }
    links->addStretch();
    column.addLayout(links);
    column.addStretch();
    fitCover();
}

void TitlePage::showNotice(const QString& notice) {
    notice_->setText(notice);
}

void TitlePage::fitCover() {
    if (cover_) {
        // In steps, so that dragging the window's edge does not read the file again for each pixel.
        const QSize room(std::max(width() / 40 * 36, 36), std::max(height() / 40 * 17, 17));
        const QPixmap cover = gamePicture(assetFolder_, coverPath_, room, *this);
        showGamePicture(assetFolder_, coverPath_, cover, *cover_);
        cover_->setVisible(!cover.isNull());
    }
}

void TitlePage::resizeEvent(QResizeEvent* /*event*/) {
    fitCover();
}

void TitlePage::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), themeOf(this).paper);
}

} // namespace wend
