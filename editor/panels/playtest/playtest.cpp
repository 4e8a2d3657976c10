#include "editor/panels/playtest/playtest.h"

#include "editor/analysis/words/source_text.h"
#include "player/desktop/view/session_view.h"
#include "player/desktop/view/story_length.h"
#include "player/support/files/qt_strings.h"
#include "runtime/program/expression_compiler.h"
#include "runtime/program/widening.h"
#include "runtime/rules/evaluate.h"
#include "runtime/saves/saved_state.h"

#include <QTimer>

#include <map>

namespace wend::playtest {
namespace {

constexpr std::size_t branchesKept = 30;
/// Beyond either, a replay takes longer than a frame.
constexpr std::size_t mostStepsAtEachKey = 2'000;
constexpr std::size_t heaviestScreenAtEachKey = 3'000;
constexpr int typingPause = 250;

/// Session::evaluate would give a location or an entity as a text.
Value valueIn(const Session& session, const std::string& expression) {
    World world(session.program());
    world.reset(session.state());
    Play play(world);
    compiled::Formula formula = compileLooseExpression(session.program(), expression, type::any);
    widen(session.program(), formula.root);
    return evaluate(play, formula, {});
}

/// Opens again what the player had open, so that its moves stay in sight while the author edits them.
void copyFocus(const Session& from, Session& to) {
    try {
        for (const Interaction& interaction : from.screen().interactions) {
            if (interaction.kind == Interaction::Kind::Inventory) {
                to.perform("focus inventory");
            } else if (interaction.kind == Interaction::Kind::Entity) {
                to.perform("focus " + std::string(interaction.id));
            }
        }
    } catch (const InputError&) {
        // It is no longer there to look at.
        return;
    }
}

} // namespace

QString Watch::read(const Session& session) const {
    try {
        const Value value = session.evaluate(expression);
        return toQt(value.is(Value::Kind::Text) ? value.text() : sourceOf(session.program(), value));
    } catch (const InputError& error) {
        return toQt(error.what());
    }
}

std::string Watch::expectation(const Session& session) const {
    try {
        return "expect " + conditionThat(session.program(), expression, valueIn(session, expression));
    } catch (const InputError&) {
        return {};
    }
}

Playtest::Playtest(Workspace& workspace, SessionView& view)
    : workspace_(workspace), view_(view), game_(workspace.document, workspace.diagnostics) {
    connect(&view, &SessionView::screenChanged, this, &Playtest::takeInMove);
    connect(&game_, &LatestGame::compiled, this, &Playtest::takeInEdit);
    typingPause_.setSingleShot(true);
    connect(&typingPause_, &QTimer::timeout, this, &Playtest::replayAfterEdit);
    connect(&workspace.document, &Document::changed, this, [this] {
        if (typingPause_.isActive()) {
            typingPause_.start(typingPause);
        }
    });
    connect(&workspace.document, &Document::replaced, this, [this] {
        played_.clear();
        watches_.clear();
        branches_.clear();
        route_ = {};
        finish();
    });
}

const Session* Playtest::session() const {
    return program_ ? view_.session() : nullptr;
}

void Playtest::start(Route route, std::size_t end, Pausing pausing, const QString& walkthrough) {
    isOn_ = true;
    game_.setFollowing(true);
    if (!walkthrough.isEmpty()) {
        // What it expects to read is in the language that the game is written in.
        game_.setLanguage({});
    }
    game_.catchUp();
    // What was played before is one more branch, so that a slip of F5 loses nothing.
    keepBranch();
    route_ = std::move(route);
    walkthrough_ = walkthrough;
    savedState_ = {};
    position_ = 0;
    Q_EMIT started();
    goTo(end, pausing);
}

void Playtest::openWalkthrough(const QString& name, std::size_t end) {
    try {
        const Walkthroughs& all = *workspace_.project().walkthroughs();
        if (const auto found = all.find(name); found != all.end()) {
            start(Route::parse(found->second), end, end == wholeRoute ? Pausing::AtWatches : Pausing::Never, name);
        }
    } catch (const InputError& error) {
        tell(name + ": " + toQt(error.what()), Tone::Error);
    }
}

void Playtest::openSave(std::string bytes) {
    game_.catchUp();
    if (!game_.program()) {
        throw InputError(toStd(tr("A save cannot be opened while the game has errors.")));
    }
    const Recording save = readSave(*game_.program(), std::move(bytes));
    Route route = Route::of(save.opening, save.history);
    const std::size_t end = route.steps.size();
    for (const std::string& line : save.undone) {
        route.insert(route.steps.size(), line);
    }
    start(std::move(route), end);
    World saved(*program_);
    restoreState(saved, save.state);
    if (playsTheSame(saved.state(), session()->state())) {
        tell(tr("Opened the save, with its whole history."));
    } else {
        savedState_ = save.state;
        tell(tr("The game has changed since this was saved, and its moves no longer lead to the same state."),
             Tone::Warning);
    }
}

void Playtest::finish() {
    keepBranch();
    isOn_ = false;
    typingPause_.stop();
    game_.setFollowing(false);
    program_.reset();
    route_ = {};
    position_ = 0;
    stop_.reset();
    pause_.reset();
    savedState_ = {};
    news_ = {};
    Q_EMIT changed();
}

void Playtest::goTo(std::size_t position, Pausing pausing) {
    goal_ = route_.restFrom(position);
    replay(pausing);
    announce();
}

void Playtest::undoMove() {
    if (const auto last = route_.lastMoveBefore(position_)) {
        goTo(*last);
    }
}

void Playtest::retry() {
    if (!session() || !session()->canRetry()) {
        return;
    }
    // For each length of the history, the last position at which it had that.
    Replay run(program_, route_);
    std::map<std::size_t, std::size_t> positions;
    do {
        positions[run.session.historySize()] = run.position;
    } while (run.position < position_ && run.advance());
    run.session.retry();
    goTo(positions[run.session.historySize()]);
}

void Playtest::insert(const std::vector<std::string>& lines) {
    if (!session()) {
        return;
    }
    Replay trial(game_.program(), route_);
    std::size_t end = position_;
    for (const std::string& line : lines) {
        end = trial.route.insert(end, line);
    }

    trial.advanceTo(end, game_.renames());
    if (trial.stop) {
        tell(toQt(trial.stop->message), Tone::Error);
        return;
    }
    route_ = std::move(trial.route);
    goTo(end);
}

void Playtest::removeStep(std::size_t step) {
    keepBranch();
    const std::size_t size = route_.steps.size();
    route_.remove(step);
    position_ = 0;
    goTo(step < goal_ ? goal_ - (size - route_.steps.size()) : goal_);
}

void Playtest::switchToBranch(std::size_t branch) {
    Route chosen = std::move(branches_[branch]);
    branches_.erase(branches_.begin() + static_cast<std::ptrdiff_t>(branch));
    keepBranch();
    route_ = std::move(chosen);
    walkthrough_.clear();
    position_ = 0;
    goTo(wholeRoute);
}

void Playtest::keepBranch() {
    if (route_.lastMoveBefore(route_.steps.size()) && (branches_.empty() || branches_.front().steps != route_.steps)) {
        branches_.push_front(route_);
        branches_.resize(std::min(branches_.size(), branchesKept));
    }
}

void Playtest::setWatches(std::vector<Watch> watches) {
    watches_ = std::move(watches);
    readings_ = session() ? readPausingWatches(*session()) : std::vector<QString>();
    Q_EMIT changed();
}

void Playtest::tell(const QString& news, Tone tone) {
    news_ = {news, tone};
    Q_EMIT changed();
}

Session Playtest::beforeLastMove() const {
    Replay earlier(program_, route_);
    earlier.advanceTo(route_.lastMoveBefore(position_).value_or(position_));
    return std::move(earlier.session);
}

std::vector<QString> Playtest::readPausingWatches(const Session& session) const {
    std::vector<QString> readings;
    readings.reserve(watches_.size());
    for (const Watch& watch : watches_) {
        readings.push_back(watch.pauses ? watch.read(session) : QString());
    }
    return readings;
}

std::optional<Playtest::Pause> Playtest::checkWatches(const Session& session, std::size_t step) {
    const std::vector<QString> before = std::exchange(readings_, readPausingWatches(session));
    for (std::size_t i = 0; i < before.size(); ++i) {
        if (before[i] != readings_[i]) {
            return Pause{step, toQt(watches_[i].expression), before[i], readings_[i]};
        }
    }
    return std::nullopt;
}

void Playtest::replay(Pausing pausing, Scrolling scrolling) {
    news_ = {};
    pause_.reset();
    if (!isOn_ || !game_.program()) {
        return;
    }
    auto path = std::make_unique<Footprints>();
    Replay run(game_.program(), std::move(route_), path.get());
    if (pausing == Pausing::AtWatches) {
        run.advanceTo(position_, game_.renames());
        readings_ = readPausingWatches(run.session);
        while (!pause_ && run.position < goal_ && run.advance(game_.renames())) {
            pause_ = checkWatches(run.session, run.position - 1);
        }
        if (pause_) {
            goal_ = run.route.restFrom(run.position);
        }
    }
    run.advanceTo(goal_, game_.renames());
    readings_ = readPausingWatches(run.session);
    if (session() && run.position == position_) {
        copyFocus(*session(), run.session);
        if (scrolling == Scrolling::Stay) {
            view_.keepPlace();
        }
    }
    route_ = std::move(run.route);
    position_ = run.position;
    stop_ = std::move(run.stop);
    historySize_ = run.session.historySize();
    std::shared_ptr<const Program> old = std::exchange(program_, game_.program());
    view_.setSession(std::move(run.session), workspace_.document.folder());
    path_ = std::move(path);
    path_->onScriptError = [this](const std::string& place) {
        failedScript_ = place;
        // The session is still in the middle of the move.
        QTimer::singleShot(0, this, &Playtest::changed);
    };
    releaseOffThread(std::move(old));
}

void Playtest::setLanguage(const std::string& tag, Route fresh) {
    game_.setLanguage(tag);
    if (isOn_) {
        game_.catchUp();
        goTo(position_);
    } else {
        start(std::move(fresh));
    }
}

void Playtest::takeInEdit() {
    if (session() && (goal_ > mostStepsAtEachKey || weightOf(session()->screen()) > heaviestScreenAtEachKey)) {
        typingPause_.start(typingPause);
    } else {
        replayAfterEdit();
    }
}

void Playtest::replayAfterEdit() {
    pause_.reset();
    if (isOn_ && game_.program() != program_) {
        replay(Pausing::Never, Scrolling::Stay);
        if (const std::size_t moves = route_.movesBefore(position_); moves > 0 && !stop_) {
            news_ = {moves == 1 ? tr("Replayed 1 move after your edit")
                                : tr("Replayed %1 moves after your edit").arg(moves),
                     Tone::Muted};
        }
    }
    announce();
}

void Playtest::announce() {
    failedScript_.clear();
    if (session()) {
        path_->addTo(played_);
    }
    Q_EMIT changed();
    if (pause_) {
        Q_EMIT paused();
    }
}

void Playtest::takeInMove() {
    const Session* played = session();
    if (!played || played->historySize() == historySize_) {
        return;
    }
    // The view is in the middle of drawing its session, so whatever replaces that has to wait.
    if (const std::size_t known = std::exchange(historySize_, played->historySize()); historySize_ < known) {
        QTimer::singleShot(0, this, &Playtest::undoMove);
        return;
    }
    const std::string line = played->history().back();
    if (position_ < route_.steps.size() && route_.steps[position_].line != line) {
        keepBranch();
        route_.steps.resize(position_);
    }
    if (position_ == route_.steps.size()) {
        route_.steps.push_back({line});
    }
    route_.steps[position_].label = played->screen().chosen;
    pause_ = checkWatches(*played, position_);
    goal_ = route_.restFrom(++position_);
    stop_.reset();
    news_ = {};
    if (goal_ == position_) {
        announce();
        return;
    }
    QTimer::singleShot(0, this, [this, pause = pause_] {
        replay(Pausing::Never);
        pause_ = pause;
        announce();
    });
}

} // namespace wend::playtest
