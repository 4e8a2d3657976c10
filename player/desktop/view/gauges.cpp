#include "player/desktop/view/gauges.h"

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
    Meter(double share, Tone tone) : share_(share), tone_(tone) { setFixedHeight(6); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(themeOf(this).line);
        painter.drawRoundedRect(rect(), 3, 3);
        painter.setBrush(themeOf(this).ink(tone_));
        const QRect filled(0, 0, qRound(width() * share_), height());
        painter.drawRoundedRect(QStyle::visualRect(layoutDirection(), rect(), filled), 3, 3);
    }

private:
    double share_;
    Tone tone_;
};

class Portrait : public QWidget {
public:
    static constexpr int side = 72;

    explicit Portrait(QPixmap picture) : picture_(std::move(picture)) { setFixedSize(side, side); }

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

QWidget* gaugeView(const reading::Gauge& gauge, const QWidget& shownIn, Tone tone) {
    auto* view = new QWidget;
    view->setAccessibleName(toQt(gauge.name + ' ' + gauge.text).trimmed());
    QLabel* name = plainLabel(toQt(gauge.name), Tone::Muted);
    QLabel* value = plainLabel(toQt(gauge.text));
    // The shorter stays on one line, and the longer takes the room that is left.
    const bool isNameLonger = name->text().size() > value->text().size();
    (isNameLonger ? value : name)->setWordWrap(false);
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
    if (gauge.share) {
        column->addWidget(new Meter(*gauge.share, tone));
    }
    return view;
}

QWidget* figuresView(const std::vector<reading::Figure>& figures, const QString& assetFolder, const QWidget& shownIn) {
    const bool isDuel = figures.size() > 1;
    auto* view = new QFrame;
    view->setProperty("card", isDuel);
    auto* row = new QHBoxLayout(view);
    row->setContentsMargins(isDuel ? QMargins(14, 12, 14, 12) : QMargins(0, 2, 0, 2));
    row->setSpacing(12);
    for (const reading::Figure& figure : figures) {
        const bool isSecond = &figure != &figures.front();
        row->addSpacing(isSecond ? 10 : 0);
        const QPixmap picture = gamePicture(assetFolder, figure.image, QSize(4, 4) * Portrait::side, shownIn);
        if (!picture.isNull()) {
            auto* portrait = new Portrait(picture);
            portrait->setAccessibleName(toQt(figure.name));
            row->addWidget(portrait);
        }
        QLabel* name = captionLabel(toQt(figure.name));
        name->setWordWrap(true);
        alignLabel(*name, shownIn.layoutDirection(), Qt::AlignLeft);
        auto* words = new QVBoxLayout;
        words->setSpacing(4);
        words->addStretch();
        words->addWidget(name);
        if (figure.health) {
            QWidget* health = gaugeView(*figure.health, shownIn, isSecond ? Tone::Error : Tone::Accent);
            health->setAccessibleName(toQt(figure.name + ' ' + figure.health->text));
            words->addWidget(health);
        }
        words->addStretch();
        row->addLayout(words, 1);
    }
    view->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    return view;
}

} // namespace wend
