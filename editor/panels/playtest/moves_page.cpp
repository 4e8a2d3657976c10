#include "editor/panels/playtest/moves_page.h"

#include "editor/analysis/replay/expectation_words.h"
#include "editor/analysis/replay/trace.h"
#include "editor/panels/playtest/place_words.h"
#include "editor/widgets/sentences/picker.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/pager.h"
#include "player/support/style/widgets.h"

#include <QBoxLayout>
#include <QLabel>

#include <algorithm>
#include <utility>

namespace wend::playtest {
namespace {

constexpr int stepRole = Qt::UserRole;
constexpr std::size_t stepsOnPage = 100;
/// RecursionGuard entries are listed at this depth, where there is still room for words.
constexpr std::size_t deepestIndent = 8;

QString wordsForRun(const Project& project, const TraceEntry& entry) {
    switch (entry.activity) {
    case Activity::Effect: return wordsForEffect(project, entry.place);
    case Activity::Sequel: return MovesPage::tr("Set off earlier by %1").arg(wordsForPlace(project, entry.place));
    case Activity::Entering: return MovesPage::tr("Enters %1").arg(wordsForPlace(project, entry.place));
    case Activity::Ending:
        return entry.place.isEmpty() ? MovesPage::tr("The protagonist dies")
                                     : MovesPage::tr("Ends with %1").arg(wordsForPlace(project, entry.place));
    case Activity::Turn: return MovesPage::tr("A turn passes");
    case Activity::Formula: return MovesPage::tr("Works out a formula of combat");
    case Activity::Option:
    case Activity::Line: break;
    }
    return wordsForPlace(project, entry.place);
}

std::pair<QString, Tone> wordsForEntry(const Project& project, const TraceEntry& entry) {
    using enum TraceEntry::Kind;
    switch (entry.kind) {
    case Ran: return {wordsForRun(project, entry), Tone::Plain};
    case Skipped: return {MovesPage::tr("Skips %1").arg(wordsForPlace(project, entry.place)), Tone::Muted};
    case Said: return {u'“' + entry.words + u'”', Tone::Plain};
    case Rolled:
    case Changed: return {entry.words, Tone::Logic};
    case TraceEntry::Kind::Reason: return {entry.reason.words(), Tone::Muted};
    case Failed: return {entry.words, Tone::Error};
    default: return {entry.words, Tone::Muted};
    }
}

} // namespace

MovesPage::MovesPage(Workspace& workspace, Playtest& playtest)
    : PlayPage(workspace, playtest), pager_(new Pager(stepsOnPage, this)), rows_(new Rows(tr("Moves"), 1)),
      branches_(linkButton({}, [this] { pickBranch(); })) {
    branches_->setAccessibleName(tr("Other branches"));
    auto* hints = new QVBoxLayout;
    hints->setContentsMargins(14, 8, 12, 8);
    hints->setSpacing(4);
    hints->addWidget(plainLabel(tr("Click a move to go back to it. Open one to see what it ran."), Tone::Muted));
    hints->addWidget(branches_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(hints);
    column->addWidget(rule());
    column->addWidget(pager_);
    column->addWidget(rows_);
    setFocusProxy(rows_);
    connect(pager_, &Pager::turned, this, &MovesPage::fill);
}

void MovesPage::fill() {
    const Route& route = playtest().route();
    const std::optional<std::size_t> present = route.lastMoveBefore(playtest().position());
    const std::size_t opening = route.openingSize();
    const bool hasMovedOn = std::exchange(marked_, present) != present;
    pager_->setCount(route.steps.size() - opening);
    if (hasMovedOn) {
        pager_->turnTo(present.value_or(opening) - opening);
    }
    Row* marked = nullptr;
    rows_->refill([&](QTreeWidgetItem& root) {
        if (!playtest().session()) {
            return;
        }
        if (pager_->first() == 0) {
            auto* start = new Row(root, tr("The start"));
            start->open = [this] { playtest().goTo(0); };
            start->setContents([this](Row& row) { addTrace(row, std::nullopt); });
            marked = present ? nullptr : start;
        }
        std::size_t number = route.movesBefore(opening + pager_->first());
        for (std::size_t step = opening + pager_->first(); step < opening + pager_->end(); ++step) {
            if (route.steps[step].isListed()) {
                number += route.steps[step].kind() == Route::Step::Kind::Move ? 1 : 0;
                Row& row = addStep(root, step, number);
                if (step == present) {
                    marked = &row;
                }
            }
        }
        if (marked) {
            marked->highlight();
        }
    });
    if (hasMovedOn && marked) {
        rows_->scrollToItem(marked);
    }
    branches_->setVisible(!playtest().branches().empty());
    branches_->setWords(tr("Other branches (%1)…").arg(playtest().branches().size()), Tone::Accent);
}

Row& MovesPage::addStep(QTreeWidgetItem& root, std::size_t index, std::size_t number) {
    const Route::Step& step = playtest().route().steps[index];
    const bool isPlayed = index < playtest().position();
    const bool hasFailed = isPlayed ? !step.failure.empty() : playtest().stop() && playtest().stop()->step == index;
    const bool isMove = step.kind() == Route::Step::Kind::Move;
    QString words = toQt(step.line);
    if (isMove) {
        words = QString("%1. %2").arg(number).arg(wordsForStep(*playtest().program(), step));
    } else if (step.kind() == Route::Step::Kind::Expectation) {
        words = tr("Expect %1").arg(wordsForExpectation(*playtest().program(), step.line));
        if (isPlayed) {
            words = hasFailed ? "✗ " + toQt(step.failure) : "✓ " + words;
        }
    }
    Tone tone = isMove ? Tone::Plain : Tone::Logic;
    if (hasFailed) {
        tone = Tone::Error;
    } else if (!isPlayed) {
        tone = Tone::Muted;
    }
    auto* row = new Row(root, words, tone, QString::number(index) + ' ' + toQt(step.line));
    row->setData(0, stepRole, static_cast<qulonglong>(index));
    row->open = [this, index] { playtest().goTo(index + 1); };
    row->remove = [this, index] { playtest().removeStep(index); };
    row->commands = {{tr("Remove This Step"), row->remove}};
    if (isMove) {
        row->setContents([this, index](Row& move) { addTrace(move, index); });
    }
    return *row;
}

void MovesPage::addTrace(Row& move, std::optional<std::size_t> step) {
    const bool isPresent = step == playtest().route().lastMoveBefore(playtest().position());
    std::vector<Row*> owners{&move};
    for (const TraceEntry& entry : traceOf(playtest().program(), playtest().route(), step)) {
        owners.resize(std::min({owners.size(), static_cast<std::size_t>(entry.depth) + 1, deepestIndent}));
        const auto [words, tone] = wordsForEntry(workspace().project(), entry);
        auto* row = new Row(*owners.back(), words, tone);
        row->open = [this, place = entry.place] { reveal(workspace(), place); };
        if (entry.kind == TraceEntry::Kind::Said) {
            row->setFont(0, storyFont());
        }
        if (entry.kind == TraceEntry::Kind::Said && isPresent) {
            row->commands = {{tr("Expect This Text"),
                              [this, text = toStd(entry.words)] { playtest().insert({"expect text " + text}); }}};
        }
        owners.push_back(row);
    }
    if (move.childCount() == 0) {
        new Row(move,
                playtest().stop() && step > playtest().stop()->step ? tr("The play stops before this.")
                                                                    : tr("Nothing to show."),
                Tone::Muted);
    }
}

void MovesPage::showTrace(std::size_t step) {
    if (pager_->turnTo(step - std::min(step, playtest().route().openingSize()))) {
        fill();
    }
    for (int i = 0; i < rows_->topLevelItemCount(); ++i) {
        if (QTreeWidgetItem* row = rows_->topLevelItem(i); row->data(0, stepRole) == static_cast<qulonglong>(step)) {
            row->setExpanded(true);
            rows_->scrollToItem(row, QAbstractItemView::PositionAtTop);
        }
    }
}

void MovesPage::pickBranch() {
    Picks picks;
    for (std::size_t i = 0; playtest().program() && i < playtest().branches().size(); ++i) {
        const Route& branch = playtest().branches()[i];
        const std::size_t end = branch.steps.size();
        picks.fixed.push_back({wordsForStep(*playtest().program(), branch.steps[*branch.lastMoveBefore(end)]),
                               tr("move %1").arg(branch.movesBefore(end)), Tone::Location,
                               [this, i] { playtest().switchToBranch(i); }});
    }
    Picker::open(branches_, std::move(picks));
}

} // namespace wend::playtest
