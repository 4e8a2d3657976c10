#include "editor/panels/proof/odds_view.h"

#include "editor/panels/proof/odds_chart.h"
#include "editor/panels/proof/playable.h"
#include "editor/widgets/forms/keyboard.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/flow_layout.h"
#include "player/support/style/widgets.h"

#include <QCheckBox>
#include <QLabel>
#include <QRadioButton>
#include <QScrollArea>
#include <QVBoxLayout>

#include <algorithm>
#include <array>

namespace wend {
namespace {

/// A rough answer comes first, since a large encounter takes a while.
constexpr std::array fightsForEachFoe{100, 2000};

/// A tick on something that the game no longer has does nothing.
void applyTick(std::vector<std::string>& loadout, const std::vector<balance::Provision>& gear, const std::string& id,
               bool isTicked) {
    std::erase(loadout, id);
    const auto chosen = std::ranges::find(gear, id, &balance::Provision::id);
    if (!isTicked || chosen == gear.end()) {
        return;
    }
    const auto sharesSlot = [&](const std::string& other) {
        return std::ranges::any_of(
            gear, [&](const balance::Provision& piece) { return piece.id == other && piece.slot == chosen->slot; });
    };
    // As in play, what has been longest in a full slot gives way.
    if (const auto longest = std::ranges::find_if(loadout, sharesSlot);
        longest != loadout.end() && std::ranges::count_if(loadout, sharesSlot) >= chosen->room) {
        loadout.erase(longest);
    }
    loadout.push_back(id);
}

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
    keepKeyboardInSight(*scroller);
    auto* outer = new QVBoxLayout(this);
    outer->setContentsMargins({});
    outer->addWidget(scroller);

    pause_.setSingleShot(true);
    pause_.setInterval(150);
    connect(&pause_, &QTimer::timeout, this, &OddsView::work);
    connect(&workspace.document, &Document::changed, &pause_, qOverload<>(&QTimer::start));
    connect(&workspace.document, &Document::replaced, this, [this] {
        ticks_.clear();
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
                ticks = ticks_](const std::atomic<bool>& cancelled, const BackgroundJob::Post& post) {
        const std::shared_ptr<const Program> program = playable(game);
        const std::vector<Gear> gear = balance::provisionsOf(*program);
        std::vector<std::string> loadout = balance::startingLoadout(*program, characterClass);
        for (const auto& [id, isTicked] : ticks) {
            applyTick(loadout, gear, id, isTicked);
        }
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
                                     "game, defends and uses abilities and potions where that pays, "
                                     "and flees rather than fall.")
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
    if (chosen.sort == Gear::Sort::Class) {
        class_ = chosen.id;
    } else {
        std::erase_if(ticks_, [&](const auto& tick) { return tick.first == chosen.id; });
        ticks_.emplace_back(chosen.id, isWorn);
        applyTick(loadout_, gear_, chosen.id, isWorn);
        showGear(gear_);
    }
    work();
}

} // namespace wend
