#include "player/desktop/view/encounter_view.h"

#include "player/desktop/view/game_look.h"
#include "player/desktop/view/readouts.h"
#include "player/support/files/files.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/theme.h"
#include "player/support/style/widgets.h"

#include <QAbstractButton>
#include <QDateTime>
#include <QFileInfo>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QVBoxLayout>

#include <algorithm>
#include <vector>

namespace wend {

namespace {

/// In lines of the interface's font.
constexpr int narrowestFighterCard = 9;
constexpr int fighterPictureSide = 48;

class FighterCard : public QAbstractButton {
public:
    explicit FighterCard(const controller::Fighter& fighter)
        : isTarget_(fighter.isTarget), hasFallen_(fighter.hasFallen) {
        const bool canBeChosen = !fighter.command.empty();
        setAttribute(Qt::WA_Hover, canBeChosen);
        setCursor(canBeChosen ? Qt::PointingHandCursor : Qt::ArrowCursor);
        setFocusPolicy(canBeChosen ? Qt::TabFocus : Qt::NoFocus);
        setEnabled(!hasFallen_);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const Theme& colours = themeOf(this);
        const bool isLit = focusPolicy() != Qt::NoFocus && (underMouse() || hasFocus());
        painter.setPen(QPen(isTarget_ || isLit ? colours.accent : colours.line, isTarget_ ? 2 : 1,
                            hasFallen_ ? Qt::DashLine : Qt::SolidLine));
        if (!hasFallen_) {
            painter.setBrush(hasFocus() ? colours.selection : colours.card);
        }
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 7, 7);
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
            click();
        } else {
            QAbstractButton::keyPressEvent(event);
        }
    }

private:
    bool isTarget_;
    bool hasFallen_;
};

QAbstractButton* fighterCard(const controller::Fighter& fighter, const QString& targetWords, const QString& assetFolder,
                             const QWidget& shownIn) {
    auto* card = new FighterCard(fighter);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(10, 7, 10, 8);
    column->setSpacing(4);
    if (const QPixmap picture =
            gamePicture(assetFolder, fighter.image, QSize(fighterPictureSide * 3, fighterPictureSide), shownIn);
        !picture.isNull()) {
        auto* frame = new QLabel;
        showGamePicture(assetFolder, fighter.image, picture, *frame);
        column->addWidget(frame, 0, Qt::AlignHCenter);
    }
    column->addWidget(readoutView(fighter.health, shownIn));
    QStringList description{toQt(fighter.health.text)};
    for (const std::string& status : fighter.statuses) {
        auto* pill = new Chip(toQt(status), Tone::Error);
        pill->setFont(uiFont(0.85));
        pill->setFocusPolicy(Qt::NoFocus);
        column->addWidget(pill, 0, Qt::AlignLeading);
        description << toQt(status);
    }
    if (fighter.isTarget) {
        QLabel* label = plainLabel(targetWords, Tone::Muted);
        label->setFont(uiFont(0.92));
        column->addWidget(label);
        description << targetWords;
    }
    column->addStretch();
    for (QWidget* part : card->findChildren<QWidget*>()) {
        part->setAttribute(Qt::WA_TransparentForMouseEvents);
    }
    card->setAccessibleName(toQt(fighter.command.empty() ? fighter.health.name : fighter.commandLabel));
    card->setAccessibleDescription(description.join(", "));
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return card;
}

int fightersInRowOf(const QWidget& shownIn) {
    return std::clamp(shownIn.width() / (narrowestFighterCard * QFontMetrics(uiFont()).height()), 2, 3);
}

QWidget* encounterView(const std::vector<controller::Side>& sides, const QString& targetWords,
                       const QString& assetFolder, const QWidget& shownIn,
                       const std::function<void(const QString&)>& choose) {
    const int fightersInRow = fightersInRowOf(shownIn);
    auto* view = new QWidget;
    auto* column = new QVBoxLayout(view);
    column->setContentsMargins(0, 0, 0, 4);
    column->setSpacing(5);
    for (const controller::Side& side : sides) {
        column->addSpacing(4);
        column->addWidget(captionLabel(toQt(side.heading)));
        auto* grid = new QGridLayout;
        grid->setSpacing(8);
        column->addLayout(grid);
        for (int i = 0; i < fightersInRow; ++i) {
            grid->setColumnStretch(i, 1);
        }
        for (const controller::Fighter& fighter : side.fighters) {
            QAbstractButton* card = fighterCard(fighter, targetWords, assetFolder, shownIn);
            grid->addWidget(card, grid->count() / fightersInRow, grid->count() % fightersInRow);
            if (!fighter.command.empty()) {
                QObject::connect(card, &QAbstractButton::clicked, view,
                                 [choose, command = toQt(fighter.command)] { choose(command); });
            }
        }
        // An empty column would lose its spacing, and put the two sides out of line.
        while (grid->count() < fightersInRow) {
            grid->addWidget(new QWidget, 0, grid->count());
        }
    }
    view->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    return view;
}

} // namespace

QWidget* partiesView(const Session& session, const QString& assetFolder, const QWidget& shownIn,
                     const std::function<void(const QString&)>& choose) {
    const controller::Status status = controller::statusOf(session);
    if (!status.sides.empty()) {
        return encounterView(status.sides, toQt(session.wording(Message::YourTarget)), assetFolder, shownIn, choose);
    }
    return status.portraits.empty() ? nullptr : portraitsView(status.portraits, assetFolder, shownIn);
}

std::vector<std::string> wordsOfParties(const Session& session, const QString& assetFolder, const QWidget& shownIn) {
    std::vector<std::string> words{std::to_string(fightersInRowOf(shownIn)), session.wording(Message::YourTarget)};
    const auto add = [&](const controller::Readout& health, std::string_view image) {
        // An author may paint over a picture while the game is open.
        const QFileInfo picture(files::findAsset(assetFolder, image));
        words.insert(words.end(),
                     {health.name, health.text, formatNumber(health.fraction.value_or(-1)), toStd(picture.filePath()),
                      std::to_string(picture.lastModified().toMSecsSinceEpoch())});
    };
    const controller::Status status = controller::statusOf(session);
    for (const controller::Portrait& portrait : status.portraits) {
        words.push_back(portrait.name);
        add(portrait.health.value_or(controller::Readout()), portrait.image);
    }
    for (const controller::Side& side : status.sides) {
        words.push_back(side.heading);
        for (const controller::Fighter& fighter : side.fighters) {
            add(fighter.health, fighter.image);
            words.insert(words.end(), {fighter.command, fighter.commandLabel, fighter.isTarget ? "target" : "",
                                       fighter.hasFallen ? "fallen" : ""});
            words.insert(words.end(), fighter.statuses.begin(), fighter.statuses.end());
        }
    }
    return words;
}

} // namespace wend
