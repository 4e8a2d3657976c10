#include "editor/app/welcome/welcome_page.h"

#include "editor/project/templates.h"
#include "player/support/files/files.h"
#include "player/support/style/flow_layout.h"
#include "player/support/style/widgets.h"

#include <QBoxLayout>
#include <QDir>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPainterPath>
#include <QPushButton>

#include <array>

namespace wend {
namespace {

class TemplateCard : public QAbstractButton {
public:
    explicit TemplateCard(Template shown)
        : shown_(std::move(shown)), cover_(shown_.cover.isEmpty() ? QImage() : QImage(shown_.cover)) {
        setAccessibleName(shown_.title);
        setAccessibleDescription(shown_.summary);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
    }

    QSize sizeHint() const override {
        const int width = fontMetrics().height() * 15;
        return {width, width * 9 / 16 + fontMetrics().height() * 5 + 2 * gap};
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
            click();
        } else {
            QAbstractButton::keyPressEvent(event);
        }
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        const QRectF card = QRectF(rect()).adjusted(1, 1, -gap, -gap);
        const QRectF picture(card.topLeft(), QSizeF(card.width(), card.width() * 9 / 16));
        QPainterPath outline;
        outline.addRoundedRect(card, 9, 9);
        painter.fillPath(outline, theme().card);
        painter.setClipPath(outline);
        if (cover_.isNull() && shown_.isStory) {
            paintEmptyPage(painter, picture);
        } else if (cover_.isNull()) {
            paintEmptyMap(painter, picture);
        } else {
            painter.drawImage(picture, cover_.scaled((picture.size() * devicePixelRatioF()).toSize(),
                                                     Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        }
        painter.setClipping(false);
        const bool isLit = underMouse() || hasFocus();
        painter.strokePath(outline, QPen(isLit ? theme().accent : theme().line, isLit ? 2 : 1));
        const QRectF words = card.adjusted(12, picture.height() + 9, -10, -4);
        painter.setPen(theme().text);
        painter.setFont(uiFont(1.05, QFont::DemiBold));
        painter.drawText(words, Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(shown_.title, Qt::ElideRight, qRound(words.width())));
        painter.setPen(theme().muted);
        painter.setFont(uiFont(0.95));
        painter.drawText(words.adjusted(0, fontMetrics().height() + 5, 0, 0), Qt::TextWordWrap, shown_.summary);
    }

private:
    static constexpr int gap = 10;

    static void paintEmptyMap(QPainter& painter, const QRectF& area) {
        painter.fillRect(area, theme().wash(Tone::Accent));
        painter.setPen(QPen(theme().accent, 1.5));
        painter.setBrush(theme().card);
        const std::array places{area.center() + QPointF(-46, 22), area.center() + QPointF(46, 22),
                                area.center() + QPointF(46, -26)};
        painter.drawPolyline(places.data(), static_cast<int>(places.size()));
        for (const QPointF& centre : places) {
            painter.drawRoundedRect(QRectF(centre - QPointF(30, 15), QSizeF(60, 30)), 6, 6);
        }
    }

    /// Some lines of prose, and two choices under them.
    static void paintEmptyPage(QPainter& painter, const QRectF& area) {
        painter.fillRect(area, theme().wash(Tone::Accent));
        const QPointF corner = area.center() - QPointF(62, 42);
        painter.setPen(QPen(theme().muted, 2, Qt::SolidLine, Qt::RoundCap));
        for (const QLineF& line : {QLineF(0, 0, 124, 0), QLineF(0, 11, 124, 11), QLineF(0, 22, 76, 22)}) {
            painter.drawLine(line.translated(corner));
        }
        painter.setPen(QPen(theme().accent, 1.5));
        painter.setBrush(theme().card);
        for (const double top : {38, 64}) {
            painter.drawRoundedRect(QRectF(corner + QPointF(0, top), QSizeF(124, 19)), 5, 5);
        }
    }

    Template shown_;
    QImage cover_;
};

} // namespace

WelcomePage::WelcomePage(const QStringList& recentFiles) {
    setAccessibleName(tr("Welcome"));
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(new QWidget);
    auto* row = new QHBoxLayout(widget());
    row->setContentsMargins(40, 28, 24, 16);
    row->setSpacing(40);
    row->addLayout(sideColumn(recentFiles));
    row->addLayout(templateCards(), 1);
}

QLayout* WelcomePage::sideColumn(const QStringList& recentFiles) {
    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    QLabel* title = plainLabel("Wend");
    title->setFont(storyFont(2.8));
    QLabel* motto = plainLabel(tr("Write a story that branches, or draw a world to explore, and hand it to a player."),
                               Tone::Muted);
    motto->setFixedWidth(fontMetrics().averageCharWidth() * 34);
    column->addWidget(title);
    column->addWidget(motto);
    column->addSpacing(10);
    const auto addButton = [&](QPushButton* button, void (WelcomePage::*signal)()) {
        connect(button, &QPushButton::clicked, this, signal);
        column->addWidget(button);
    };
    addButton(primaryButton(tr("The ten-minute tutorial")), &WelcomePage::tutorialRequested);
    addButton(new QPushButton(tr("Open a project…")), &WelcomePage::openRequested);
    addButton(new QPushButton(tr("Import from Twine, Trizbort or Yarn…")), &WelcomePage::importRequested);
    column->addSpacing(16);
    column->addWidget(captionLabel(tr("Recent")));
    int listed = 0;
    for (const QString& path : recentFiles) {
        if (QFile::exists(path)) {
            Chip* link =
                linkButton(fontMetrics().elidedText(files::projectName(path), Qt::ElideMiddle, motto->width() - 20),
                           [this, path] { Q_EMIT fileChosen(path); });
            link->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
            column->addWidget(link, 0, Qt::AlignLeft);
            ++listed;
        }
    }
    if (listed == 0) {
        column->addWidget(plainLabel(tr("Projects that you save appear here."), Tone::Muted));
    }
    column->addStretch();
    return column;
}

QLayout* WelcomePage::templateCards() {
    auto* cards = new FlowLayout;
    for (const Template& entry : templates()) {
        auto* card = new TemplateCard(entry);
        connect(card, &TemplateCard::clicked, this, [this, name = entry.name] { Q_EMIT templateChosen(name); });
        cards->addWidget(card);
        if (!focusProxy()) {
            setFocusProxy(card);
        }
    }
    auto* column = new QVBoxLayout;
    column->setSpacing(12);
    column->addSpacing(18);
    column->addWidget(captionLabel(tr("Start a game")));
    column->addLayout(cards);
    column->addStretch();
    return column;
}

} // namespace wend
