#include "editor/panels/proof/odds_view.h"

#include "editor/panels/proof/odds_chart.h"
#include "editor/panels/proof/playable.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/flow_layout.h"
#include "player/support/style/widgets.h"

#include <QCheckBox>
#include <QLabel>
#include <QRadioButton>
#include <QScrollArea>
#include <QVBoxLayout>

#include <array>

namespace wend {
namespace {

/// A rough answer comes first, since a large encounter takes a while.
constexpr std::array fightsForEachFoe{100, 2000};

} // namespace

OddsView::OddsView(Workspace& workspace)
    : workspace_(workspace), note_(plainLabel({}, Tone::Muted)), gearBox_(new QWidget), charts_(new QVBoxLayout) {
    (new QVBoxLayout(gearBox_))->setContentsMargins({});
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(18, 14, 18, 12);
    column->setSpacing(10);
    column->addWidget(note_);
    column->addWidget(gearBox_);
    column->addLayout(charts_);
    column->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(content);
    auto* outer = new QVBoxLayout(this);
    outer->setContentsMargins({});
    outer->addWidget(scroller);

    pause_.setSingleShot(true);
    pause_.setInterval(150);
    connect(&pause_, &QTimer::timeout, this, &OddsView::work);
    connect(&workspace.document, &Document::changed, &pause_, qOverload<>(&QTimer::start));
    connect(&workspace.document, &Document::replaced, this, [this] {
        hasChosen_ = false;
        class_.clear();
        job_.abandon();
        clearLayout(*charts_);
        pause_.start();
    });
    connect(&job_, &BackgroundJob::failed, this, [this](const QString& message) {
        clearLayout(*charts_);
        note_->setText(message);
    });
}

void OddsView::showEvent(QShowEvent* /*event*/) {
    pause_.start(0);
    pause_.setInterval(150);
}

void OddsView::work() {
    if (!isVisible()) {
        return;
    }
    job_.start([this, game = workspace_.project().game(), characterClass = class_,
                chosen = hasChosen_ ? std::optional(loadout_) : std::nullopt](const std::atomic<bool>& cancelled,
                                                                              const BackgroundJob::Post& post) {
        const std::shared_ptr<const Program> program = playable(game);
        const std::vector<Gear> gear = balance::provisionsOf(*program);
        const std::vector<std::string> loadout = chosen ? *chosen : balance::startingLoadout(*program, characterClass);
        for (const int fights : fightsForEachFoe) {
            post([this, gear, loadout, fights,
                  odds = balance::oddsAgainstEachFoe(*program, loadout, fights, cancelled)] {
                loadout_ = loadout;
                showGear(odds.empty() ? std::vector<Gear>() : gear);
                showOdds(odds, fights);
            });
        }
    });
}

void OddsView::showGear(std::vector<Gear> gear) {
    if (gear != gear_) {
        gear_ = std::move(gear);
        clearLayout(*gearBox_->layout());
        const QStringList headings{tr("Class"), tr("Companions"), tr("In use"), tr("Carried")};
        FlowLayout* row = nullptr;
        for (std::size_t i = 0; i < gear_.size(); ++i) {
            const Gear& piece = gear_[i];
            if (i == 0 || gear_[i - 1].sort != piece.sort) {
                row = new FlowLayout;
                static_cast<QVBoxLayout*>(gearBox_->layout())->addLayout(row);
                QLabel* heading = plainLabel(headings.at(static_cast<int>(piece.sort)), Tone::Muted);
                heading->setFixedWidth(fontMetrics().averageCharWidth() * 13);
                row->addWidget(heading);
            }
            const QString name = plainMenuText(toQt(piece.name));
            QAbstractButton* box = piece.sort == Gear::Sort::Class
                                       ? static_cast<QAbstractButton*>(new QRadioButton(name))
                                       : new QCheckBox(name);
            box->setObjectName(toQt(piece.id));
            row->addWidget(box);
            connect(box, &QAbstractButton::clicked, this, [this, piece](bool isWorn) { choose(piece, isWorn); });
        }
    }
    for (QAbstractButton* box : gearBox_->findChildren<QAbstractButton*>()) {
        box->setChecked(std::find(loadout_.begin(), loadout_.end(), toStd(box->objectName())) != loadout_.end());
    }
}

void OddsView::showOdds(const std::vector<balance::Odds>& odds, int fights) {
    note_->setText(odds.empty() ? tr("Nothing in this game fights. Once something does, its odds appear here.")
                                : tr("Wend plays each fight %L1 times, as a player who is fresh from the start of the "
                                     "game, uses abilities and potions where they pay, and never flees.")
                                          .arg(fights) +
                                      (gear_.empty() ? QString() : ' ' + tr("Tick what the player has:")));
    clearLayout(*charts_);
    for (const balance::Odds& foe : odds) {
        auto* chart = new OddsChart(foe);
        charts_->addWidget(chart);
        connect(chart, &OddsChart::clicked, this,
                [this, id = foe.foe] { workspace_.selection().select(workspace_.project().find(id)); });
    }
}

void OddsView::choose(const Gear& chosen, bool isWorn) {
    hasChosen_ = chosen.sort != Gear::Sort::Class;
    if (!hasChosen_) {
        class_ = chosen.id;
        work();
        return;
    }
    std::erase(loadout_, chosen.id);
    const auto sharesSlot = [&](const std::string& id) {
        return std::any_of(gear_.begin(), gear_.end(),
                           [&](const Gear& piece) { return piece.id == id && piece.slot == chosen.slot; });
    };
    if (isWorn) {
        // As in play, what has been longest in a full slot gives way.
        if (const auto longest = std::find_if(loadout_.begin(), loadout_.end(), sharesSlot);
            longest != loadout_.end() && std::count_if(loadout_.begin(), loadout_.end(), sharesSlot) >= chosen.room) {
            loadout_.erase(longest);
        }
        loadout_.push_back(chosen.id);
    }
    showGear(gear_);
    work();
}

} // namespace wend
