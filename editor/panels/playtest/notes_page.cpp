#include "editor/panels/playtest/notes_page.h"

#include "editor/analysis/replay/move_words.h"
#include "editor/analysis/replay/reasons.h"
#include "editor/panels/playtest/place_words.h"
#include "editor/widgets/forms/prose_box.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/widgets.h"

#include <QBoxLayout>
#include <QLabel>

#include <algorithm>
#include <utility>

namespace wend::playtest {
namespace {

/// A longer note would push the game out of the panel.
constexpr int longestNote = 260;

} // namespace

NotesPage::NotesPage(Workspace& workspace, Playtest& playtest)
    : PlayPage(workspace, playtest), column_(new QVBoxLayout(this)) {
    setAccessibleName(tr("Notes on the play"));
    column_->setSpacing(2);
    linkWatch_.setInterval(500);
    connect(&linkWatch_, &QTimer::timeout, this, [this] {
        if (!waitsForLink()) {
            linkWatch_.stop();
            refresh();
        }
    });
}

bool NotesPage::waitsForLink() {
    const auto* box = qobject_cast<ProseBox*>(window()->focusWidget());
    const std::optional<Problem>& error = playtest().error();
    if (!error || !box || !box->isInLink()) {
        return false;
    }
    // A row of a script has no owner.
    return box->owner() == noRecord ||
           box->owner() == workspace().project().resolve(GamePlace(error->place)).element.record;
}

bool NotesPage::readsTheSame(const Note& one, const Note& other) {
    const auto name = &Links::value_type::first;
    return one.words == other.words && one.tone == other.tone &&
           std::ranges::equal(one.links, other.links, {}, name, name);
}

void NotesPage::fill() {
    const std::vector<Note> shown = std::exchange(notes_, {});
    gatherNotes();
    // Each keystroke comes here, and a new widget lays out the whole panel again.
    if (!std::ranges::equal(shown, notes_, readsTheSame)) {
        clearLayout(*column_);
        for (std::size_t index = 0; index < notes_.size(); ++index) {
            showNote(index);
        }
    }
    column_->setContentsMargins(notes_.empty() ? QMargins() : QMargins(12, 7, 12, 0));
}

void NotesPage::gatherNotes() {
    const Playtest& play = playtest();
    if (play.session() && waitsForLink()) {
        add(tr("The story catches up once this link is finished."), Tone::Muted);
        linkWatch_.start();
    } else if (play.error() && play.isOn()) {
        add(play.session() ? tr("The game has an error, so this is the last version without one.")
                           : tr("The game cannot be played while it has errors.") + ' ' + toQt(play.error()->message),
            Tone::Error,
            {{tr("Go to the error"), [this, place = GamePlace(play.error()->place)] { reveal(workspace(), place); }}});
    }
    if (!play.news().first.isEmpty()) {
        add(play.news().first, play.news().second);
    }
    if (play.session()) {
        if (!play.savedState().isNull()) {
            Route fromState = Route::seeded(1);
            fromState.origin = play.savedState();
            add({}, Tone::Muted,
                {{tr("Play on from the state in the save"), [this, fromState] { playtest().start(fromState); }}});
        }
        if (!play.failedScript().empty()) {
            add(tr("That move met an error in %1, and was taken back.")
                    .arg(wordsForPlace(workspace().project(), GamePlace(play.failedScript()))),
                Tone::Error, {{tr("Go to the error"), [this, place = GamePlace(play.failedScript())] {
                                   reveal(workspace(), place);
                               }}});
        }
        addFailedExpectations();
        if (const auto& stop = play.stop()) {
            addStop(*stop);
        } else if (const auto& pause = play.pause()) {
            addPause(*pause);
        } else {
            addMovesAhead();
        }
    }
}

void NotesPage::add(const QString& words, Tone tone, const Links& links) {
    notes_.push_back({words, tone, links});
}

void NotesPage::showNote(std::size_t index) {
    const auto& [words, tone, links] = notes_[index];
    if (!words.isEmpty()) {
        QLabel* label = plainLabel(words.size() > longestNote ? words.left(longestNote) + u'…' : words, tone);
        label->setToolTip(words.size() > longestNote ? plainToolTip(words) : QString());
        label->setContentsMargins(5, 0, 0, 0);
        column_->addWidget(label);
        // At once, so that the story knows its room before it scrolls.
        label->show();
    }
    if (!links.empty()) {
        auto* row = new QHBoxLayout;
        column_->addLayout(row);
        for (std::size_t place = 0; place < links.size(); ++place) {
            Chip* link = linkButton(links[place].first, [this, index, place] {
                // The latest action under these words. It is copied, since running it gathers the notes anew.
                const std::function<void()> action = notes_[index].links[place].second;
                action();
            });
            row->addWidget(link);
            link->show();
        }
        row->addStretch();
    }
}

void NotesPage::addStop(const Stop& stop) {
    const Route& route = playtest().route();
    const Route::Step& step = route.steps[stop.step];
    QStringList reasons;
    Links links;
    if (stop.place.isEmpty()) {
        for (const Reason& reason : reasonsAgainstMove(*playtest().session(), step.line)) {
            reasons << reason.words();
        }
    } else {
        links.emplace_back(tr("Go to the error"), [this, place = stop.place] { reveal(workspace(), place); });
    }
    if (!reasons.isEmpty()) {
        links.emplace_back(tr("Show why"), [this] { Q_EMIT whyNotRequested(); });
    }
    if (const QString absence = wordsForAbsence(*playtest().session(), step.line);
        reasons.isEmpty() && stop.place.isEmpty() && !absence.isEmpty()) {
        reasons << absence;
    }
    links.emplace_back(tr("Skip it"), [this, index = stop.step] { playtest().removeStep(index); });
    add(tr("The replay stopped at move %1, “%2”: %3")
            .arg(QString::number(route.movesBefore(stop.step) + 1), wordsForStep(*playtest().program(), step),
                 reasons.isEmpty() ? toQt(stop.message) : reasons.join("; ") + '.'),
        Tone::Warning, links);
}

void NotesPage::addPause(const Playtest::Pause& pause) {
    const auto goOn = [this] {
        Q_EMIT gameRequested();
        playtest().goTo(Playtest::wholeRoute, Playtest::Pausing::AtWatches);
    };
    add(tr("Paused at move %1: %2 went from %3 to %4.")
            .arg(QString::number(playtest().route().movesBefore(pause.step + 1)), pause.expression, pause.before,
                 pause.after),
        Tone::Warning,
        {{tr("Show what ran"), [this, step = pause.step] { Q_EMIT traceRequested(step); }}, {tr("Continue"), goOn}});
}

/// Those that follow the present move.
void NotesPage::addFailedExpectations() {
    const Route& route = playtest().route();
    for (std::size_t step = route.lastMoveBefore(playtest().position()).value_or(0); step < playtest().position();
         ++step) {
        if (const std::string& failure = route.steps[step].failure; !failure.empty()) {
            add(tr("Line %1: %2").arg(step + 1).arg(toQt(failure)), Tone::Error,
                {{tr("Remove the expectation"), [this, step] { playtest().removeStep(step); }}});
            return;
        }
    }
}

void NotesPage::addMovesAhead() {
    const Route& route = playtest().route();
    if (const std::size_t ahead = route.movesBefore(route.steps.size()) - route.movesBefore(playtest().position());
        ahead > 0) {
        add({}, Tone::Muted,
            {{tr("Next move"), [this] { playtest().goTo(playtest().position() + 1, Playtest::Pausing::AtWatches); }},
             {tr("Run to the end (%1)").arg(ahead),
              [this] { playtest().goTo(Playtest::wholeRoute, Playtest::Pausing::AtWatches); }}});
    }
}

} // namespace wend::playtest
