#include "editor/panels/proof/heat_view.h"

#include "editor/analysis/proofs/likeness.h"
#include "editor/panels/proof/finding_list.h"
#include "editor/panels/proof/playable.h"
#include "editor/panels/proof/progress_line.h"
#include "editor/widgets/forms/place_list.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/flow_layout.h"
#include "player/support/style/widgets.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace wend {
namespace {

constexpr std::size_t mostRowsInAGroup = 200;

} // namespace

HeatView::HeatView(Workspace& workspace)
    : workspace_(workspace), play_(primaryButton(tr("Play at random"))), cancel_(new QPushButton(tr("Cancel"))),
      showsHeat_(new QCheckBox(tr("Colour the map and the dialogues"))), progress_(makeProgressLine()),
      note_(plainLabel({}, Tone::Muted)), list_(makePlaceList(tr("How often each is met"), 2)) {
    showsHeat_->setChecked(true);

    progress_->setRange(0, balance::RandomPlayOptions().games);
    list_->setUniformRowHeights(false);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* controls = new FlowLayout;
    controls->setSpacing(10);
    controls->addWidget(play_);
    controls->addWidget(cancel_);
    controls->addWidget(showsHeat_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 14, 18, 12);
    column->setSpacing(8);
    column->addLayout(controls);
    column->addWidget(progress_);
    column->addWidget(note_);
    column->addWidget(list_, 1);
    column->addStretch();

    const auto reveal = [this](QTreeWidgetItem* item) {
        if (const QString place = item->data(0, Qt::UserRole).toString(); !place.isEmpty()) {
            workspace_.selection().reveal(workspace_.project().resolve(GamePlace(toStd(place))));
        }
    };
    connect(list_, &QTreeWidget::itemActivated, this, reveal);
    connect(play_, &QPushButton::clicked, this, &HeatView::play);
    connect(cancel_, &QPushButton::clicked, &job_, &BackgroundJob::cancel);
    connect(showsHeat_, &QCheckBox::toggled, this, &HeatView::refreshState);
    connect(&job_, &BackgroundJob::runningChanged, this, &HeatView::refreshState);
    connect(&job_, &BackgroundJob::failed, this, [this](const QString& message) { failure_ = message; });
    connect(&workspace.document, &Document::changed, this, &HeatView::refreshState);
    connect(&workspace.document, &Document::replaced, this, &HeatView::forget);
    forget();
}

void HeatView::play() {
    forget();
    played_ = workspace_.project().game();
    progress_->setValue(0);
    job_.start([this, game = played_](const std::atomic<bool>& cancelled, const BackgroundJob::Post& post) {
        balance::RandomPlayOptions options;
        options.cancelled = &cancelled;
        options.onProgress = [&](int games) { post([this, games] { progress_->setValue(games); }); };
        post([this, found = balance::playAtRandom(*playable(game), options)] {
            found_ = found.games == 0 ? std::nullopt : std::optional(found);
            refreshList();
        });
    });
}

void HeatView::forget() {
    found_.reset();
    failure_.clear();
    job_.abandon();
    refreshState();
    refreshList();
}

QString HeatView::shareOf(int games) const {
    if (games > 0 && games * 100 < found_->games) {
        return tr("<1%");
    }
    return tr("%1%").arg(games * 100 / found_->games);
}

void HeatView::refreshState() {
    play_->setVisible(!job_.isRunning());
    cancel_->setVisible(job_.isRunning());
    progress_->setVisible(job_.isRunning());
    const bool isStale = found_ && !playsAlike(played_, workspace_.project().game(), Naming::Read);
    const balance::RandomPlayOptions options;
    note_->setText(!failure_.isEmpty() ? failure_
                   : isStale ? tr("The game has changed since, so these shares may no longer hold. Play again.")
                   : found_
                       ? tr("The share of %L1 games in which each was met, by a player who chooses blindly for up to "
                            "%2 moves. What was never met may still be within reach.")
                             .arg(found_->games)
                             .arg(options.mostMoves)
                       : tr("Plays %L1 games blindly, to show which endings, locations and lines are met often and "
                            "which hardly ever. It works on a game of any size.")
                             .arg(options.games));
    setLabelTone(*note_, !failure_.isEmpty() ? Tone::Error : isStale ? Tone::Warning : Tone::Muted);
    std::vector<Annotation> heat;
    for (std::size_t i = 0; found_ && showsHeat_->isChecked() && i < found_->others.size(); ++i) {
        const auto& [place, games] = found_->others[i];
        heat.push_back({place, isStale || games == 0 ? Annotation::Mood::Faded : Annotation::Mood::Warning,
                        shareOf(games), 0.8 * games / found_->games});
    }
    workspace_.annotations.set("random play", std::move(heat));
}

void HeatView::addRow(const QString& name, int games, const GamePlace& place) {
    auto* item = new QTreeWidgetItem(list_, {name, shareOf(games)});
    item->setData(0, Qt::UserRole, toQt(place.text()));
    item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    QPixmap swatch(14, 14);
    swatch.fill(mix(theme().line, theme().ink(Tone::Warning), static_cast<double>(games) / found_->games));
    item->setIcon(0, swatch);
}

void HeatView::refreshList() {
    list_->clear();
    list_->setVisible(found_.has_value());
    if (!found_) {
        return;
    }
    const auto addGroup = [this](const QString& name, std::vector<balance::Frequencies::Count> counts,
                                 model::Collection collection) {
        std::erase_if(counts, [&](const auto& count) {
            return count.place.collection() != collection || count.place.parent().lastStep() == "actions";
        });
        std::stable_sort(counts.begin(), counts.end(), [](const auto& a, const auto& b) { return a.games < b.games; });
        if (!counts.empty()) {
            addCaption(*list_, name);
        }
        for (std::size_t i = 0; i < std::min(counts.size(), mostRowsInAGroup); ++i) {
            addRow(placeInWords(workspace_.project(), counts[i].place), counts[i].games, counts[i].place);
        }
    };
    addGroup(tr("Endings"), found_->endings, model::Collection::Endings);
    if (found_->deaths > 0) {
        addRow(tr("Death"), found_->deaths, {});
    }
    addRow(tr("No ending"), found_->unfinished, {});
    addGroup(tr("Locations, rarest first"), found_->others, model::Collection::Locations);
    addGroup(tr("Lines, rarest first"), found_->others, model::Collection::Dialogues);
}

} // namespace wend
