#include "player/desktop/view/readouts.h"

#include "player/desktop/view/game_look.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/widgets.h"

#include <QPainter>
#include <QStyle>
#include <QVBoxLayout>

namespace wend {
namespace {

class Meter : public QWidget {
public:
    Meter(double fraction, Tone tone) : fraction_(fraction), tone_(tone) { setFixedHeight(6); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(themeOf(this).line);
        painter.drawRoundedRect(rect(), 3, 3);
        painter.setBrush(themeOf(this).ink(tone_));
        const QRect filled(0, 0, qRound(width() * fraction_), height());
        painter.drawRoundedRect(QStyle::visualRect(layoutDirection(), rect(), filled), 3, 3);
    }

private:
    double fraction_;
    Tone tone_;
};

class PortraitPicture : public QWidget {
public:
    static constexpr int side = 72;

    explicit PortraitPicture(QPixmap picture) : picture_(std::move(picture)) { setFixedSize(side, side); }

    void setPicture(const QPixmap& picture) {
        picture_ = picture;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        const QSize filling = size() * devicePixelRatioF();
        QPixmap scaled = picture_.scaled(filling, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
        scaled = scaled.copy(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, filling, scaled.rect()));
        scaled.setDevicePixelRatio(devicePixelRatioF());
        painter.setPen(Qt::NoPen);
        painter.setBrush(scaled);
        painter.drawRoundedRect(rect(), 8, 8);
    }

private:
    QPixmap picture_;
};

} // namespace

QWidget* readoutView(const controller::Readout& readout, const QWidget& shownIn, Tone tone) {
    auto* view = new QWidget;
    view->setAccessibleName(toQt(readout.name + ' ' + readout.text).trimmed());
    QLabel* name = plainLabel(toQt(readout.name), Tone::Muted);
    QLabel* value = plainLabel(toQt(readout.text));
    // The shorter stays on one line, and the longer takes the room that is left.
    const bool isNameLonger = name->text().size() > value->text().size();
    name->setWordWrap(isNameLonger);
    value->setWordWrap(!isNameLonger);
    alignLabel(*name, shownIn.layoutDirection(), Qt::AlignTop | Qt::AlignLeft);
    alignLabel(*value, shownIn.layoutDirection(), Qt::AlignTop | Qt::AlignRight);
    auto* words = new QHBoxLayout;
    words->setSpacing(8);
    words->addWidget(name, isNameLonger ? 1 : 0);
    words->addWidget(value, isNameLonger ? 0 : 1);
    auto* column = new QVBoxLayout(view);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(3);
    column->addLayout(words);
    if (readout.fraction) {
        column->addWidget(new Meter(*readout.fraction, tone));
    }
    return view;
}

QWidget* portraitsView(const std::vector<controller::Portrait>& portraits, const QString& assetFolder,
                       const QWidget& shownIn) {
    const bool isDuel = portraits.size() > 1;
    auto* view = new QFrame;
    view->setProperty("card", isDuel);
    auto* row = new QHBoxLayout(view);
    row->setContentsMargins(isDuel ? QMargins(14, 12, 14, 12) : QMargins(0, 2, 0, 2));
    row->setSpacing(12);
    for (const controller::Portrait& portrait : portraits) {
        const bool isSecond = &portrait != &portraits.front();
        row->addSpacing(isSecond ? 10 : 0);
        const QPixmap picture = gamePicture(assetFolder, portrait.image, QSize(4, 4) * PortraitPicture::side, shownIn);
        if (!picture.isNull()) {
            auto* frame = new PortraitPicture(picture);
            animateGamePicture(assetFolder, portrait.image, picture, *frame,
                               [frame](const QPixmap& next) { frame->setPicture(next); });
            frame->setAccessibleName(toQt(portrait.name));
            row->addWidget(frame);
        }
        QLabel* name = captionLabel(toQt(portrait.name));
        name->setWordWrap(true);
        alignLabel(*name, shownIn.layoutDirection(), Qt::AlignLeft);
        auto* words = new QVBoxLayout;
        words->setSpacing(4);
        words->addStretch();
        words->addWidget(name);
        if (portrait.health) {
            QWidget* health = readoutView(*portrait.health, shownIn, isSecond ? Tone::Error : Tone::Accent);
            health->setAccessibleName(toQt(portrait.name + ' ' + portrait.health->text));
            words->addWidget(health);
        }
        words->addStretch();
        row->addLayout(words, 1);
    }
    view->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    return view;
}

} // namespace wend
