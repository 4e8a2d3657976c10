#include "runtime/play/playthrough.h"

#include "runtime/base/strings.h"
#include "runtime/play/combatants.h"
#include "runtime/play/refused_move.h"
#include "runtime/play/screen_builder.h"
#include "runtime/play/shortcut_lines.h"
#include "runtime/play/step_lines.h"
#include "runtime/rules/description.h"
#include "runtime/rules/narration.h"
#include "runtime/rules/observer.h"
#include "runtime/rules/prologue.h"
#include "runtime/rules/step.h"
#include "runtime/rules/talk.h"
#include "runtime/saves/saved_state.h"

#include <algorithm>

namespace wend {

/// Makes a change and the screen that follows, or else neither.
template <class Change>
void Session::Playthrough::show(const Change& change) {
    const World::Mark mark = world.mark();
    bool isScreenSpoilt = false;
    try {
        nextPassage_.clear();
        nextChosen_.clear();
        PassageWriter writer(nextPassage_);
        Play play(world, &writer);
        play.observer = observer;
        change(play);
        if (play.foe != none && program->entity(play.foe).encounter != none) {
            joinReports(nextPassage_);
        }
        survey(play, nextSituation_);
        if (nextSituation_.mode == Mode::Overloaded) {
            report(play, Message::Overloaded);
        }
        // Failure is rare, so the screen is overwritten, and made again if need be.
        isScreenSpoilt = !screen.interactions.empty();
        buildScreen(play, nextSituation_, screen);
        resolveLinks(play, nextSituation_, screen, nextPassage_);
        buildInteractions(play, {}, screen);
    } catch (const std::exception& failure) {
        world.rollBack(mark);
        if (observer) {
            observer->settled(&failure);
        }
        if (isScreenSpoilt) {
            Play play(world);
            buildScreen(play, situation, screen);
        }
        throw;
    }
    std::swap(situation, nextSituation_);
    std::swap(screen.passage, nextPassage_);
    screen.chosen.swap(nextChosen_);
    if (observer) {
        observer->settled(nullptr);
    }
}

template <class Change>
void Session::Playthrough::record(std::string_view line, const Change& change) {
    Step step{std::string(line), world.mark()};
    change();
    // One that the game ends on would be no place to try again from.
    step.isCheckpoint = screen.passage.isCheckpoint && screen.mode != Mode::Ended && !isSilent(step.line);
    steps.push_back(std::move(step));
}

Session::Playthrough::Playthrough(std::shared_ptr<const Program> game, Opening start, Observer* watcher)
    : program(std::move(game)), opening(std::move(start)), observer(watcher), world(*program) {
    world.set(Global::Seed, static_cast<std::int32_t>(opening.seed));
    world.changeAgenda().forcedDice = opening.dice;
    open();
    openingPassage_ = screen.passage;
    world.forget();
}

void Session::Playthrough::open() {
    if (!opening.origin.isNull()) {
        restoreState(world, opening.origin);
        show(resumeGame);
        return;
    }
    try {
        show(openGame);
    } catch (const ScriptError& error) {
        // There is no earlier screen to fall back on, so the game starts bare.
        openingError = error.what();
        world.changeAgenda().forcedDice.clear();
        show([](Play& play) {
            try {
                describeLocation(play);
            } catch (const ScriptError&) {
                play.writer->endParagraph();
            }
        });
    }
}

void Session::Playthrough::run(std::string_view line) {
    const auto [word, rest] = splitFirstWord(line);
    if (word == "dice") {
        std::vector<std::int32_t> outcomes = parseDice(rest);
        record(line, [&] { world.changeAgenda().forcedDice = std::move(outcomes); });
    } else if (word == "seed") {
        const std::uint32_t seed = parseSeed(rest);
        record(line, [&] {
            world.set(Global::Seed, static_cast<std::int32_t>(seed));
            world.set(Global::Rolls, 0);
        });
    } else if (isShortcut(line)) {
        runShortcut(line);
    } else {
        runMove(line);
    }
}

void Session::Playthrough::runShortcut(std::string_view line) {
    const std::function<void(Play&)> shortcut = parseShortcut(*program, line);
    if (screen.mode == Mode::Ended && splitFirstWord(line).first != "jump") {
        throw InputError("The game is over.");
    }
    record(line, [&] {
        show([&](Play& play) {
            nextChosen_ = line;
            if (splitFirstWord(line).first == "jump") {
                skipPrologue(play, none);
            }
            shortcut(play);
        });
    });
    focus.clear();
}

void Session::Playthrough::runMove(std::string_view id) {
    const bool answers = screen.mode == Mode::Question && splitFirstWord(id).first == "answer";
    const std::string_view answer = answers ? splitFirstWord(id).second : "";
    std::size_t index = 0;
    for (const Possibility& possibility : situation.moves) {
        if (possibility.locked) {
            continue;
        }
        if (const Offer& offer = screen.moves[index++]; answers || offer.id == id) {
            const Move move = possibility.move;
            record(id, [&] {
                show([&](Play& play) {
                    nextChosen_ = answers ? shownAnswer(play, answer) : fullLabel(play, move, offer);
                    makeMove(play, move, answer);
                });
            });
            keepFocusAfter(move);
            return;
        }
    }
    if (const std::string tidy = squeezed(withPlainSpaces(id)); tidy != id) {
        runMove(tidy);
        return;
    }
    refuse(id);
}

void Session::Playthrough::refuse(std::string_view id) const {
    const auto locked =
        std::find_if(screen.locked.begin(), screen.locked.end(), [id](const Offer& offer) { return offer.id == id; });
    if (locked != screen.locked.end()) {
        throw RefusedMove(inQuotes(id) + " is locked: " + locked->reason);
    }
    if (screen.mode == Mode::Ended) {
        throw RefusedMove(inQuotes(id) + " is not on offer: the game is over.");
    }
    std::string offered;
    for (std::size_t i = 0; i < screen.moves.size() && i <= 20; ++i) {
        offered += (i == 0 ? " On offer: " : ", ") + (i == 20 ? "…" : screen.moves[i].id);
    }
    throw RefusedMove(inQuotes(id) + " is not on offer here." + offered);
}

/// A look at a thing or a purchase is usually followed by another move on the same thing; other moves close it.
void Session::Playthrough::keepFocusAfter(const Move& move) {
    if (focus.empty()) {
        return;
    }
    std::vector<ThingId> kept = std::exchange(focus, {});
    const bool lingers = move.verb == Verb::Inspect || move.verb == Verb::Buy || move.verb == Verb::Sell;
    const auto closes = [&](ThingId thing) {
        if (thing == program->protagonist()) {
            return screen.inventory.empty();
        }
        return !lingers ||
               std::find(situation.present.begin(), situation.present.end(), thing) == situation.present.end();
    };
    kept.erase(std::find_if(kept.begin(), kept.end(), closes), kept.end());
    if (screen.mode == Mode::Explore && world.get(Global::Moved) == 0) {
        setFocus(std::move(kept));
    }
}

void Session::Playthrough::setFocus(std::vector<ThingId> things) {
    Play play(world);
    buildInteractions(play, things, screen);
    focus = std::move(things);
}

bool Session::Playthrough::hasMoves() const {
    return std::any_of(steps.rbegin(), steps.rend(), [](const Step& step) { return !isSilent(step.line); });
}

std::optional<std::size_t> Session::Playthrough::stepsToCheckpoint() const {
    if (!program->hasCheckpoints) {
        return std::nullopt;
    }
    const auto last = std::find_if(steps.rbegin(), steps.rend(), [](const Step& step) { return step.isCheckpoint; });
    const bool hasMovedOn = std::any_of(steps.rbegin(), last, [](const Step& step) { return !isSilent(step.line); });
    if (!hasMovedOn || (last == steps.rend() && !openingPassage_.isCheckpoint)) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(steps.rend() - last);
}

void Session::Playthrough::undo() {
    for (bool silent = true; silent; steps.pop_back()) {
        silent = isSilent(steps.back().line);
        world.rollBack(steps.back().mark);
        undone.push_back(std::move(steps.back().line));
    }
    retell(1);
}

void Session::Playthrough::redo() {
    do {
        run(undone.back());
        undone.pop_back();
    } while (!undone.empty() && isSilent(undone.back()));
}

std::vector<Exchange> Session::Playthrough::retell(std::size_t most) {
    const ScopedValue<Observer*> unobserved(observer, nullptr);
    const std::vector<Tally> seen = world.state().tallies[static_cast<std::size_t>(Tallies::Prose)];
    std::vector<std::string> lines;
    std::size_t moves = 0;
    for (; !steps.empty() && moves < most; steps.pop_back()) {
        moves += isSilent(steps.back().line) ? 0 : 1;
        world.rollBack(steps.back().mark);
        lines.push_back(std::move(steps.back().line));
    }
    // The earlier screen is needed for its moves alone, so the words that making it adds are taken back.
    const World::Mark mark = world.mark();
    show([](Play&) {});
    world.rollBack(mark);
    focus.clear();

    std::vector<Exchange> story;
    if (moves < most) {
        screen.passage = openingPassage_;
        story.push_back({{}, openingPassage_});
    }
    for (; !lines.empty(); lines.pop_back()) {
        run(lines.back());
        if (!isSilent(lines.back())) {
            story.push_back({screen.chosen, screen.passage});
        }
    }
    setProseTallies(seen);
    return story;
}

void Session::Playthrough::setProseTallies(const std::vector<Tally>& tallies) {
    const std::vector<Tally>& present = world.state().tallies[static_cast<std::size_t>(Tallies::Prose)];
    if (present == tallies) {
        return;
    }
    while (!present.empty()) {
        world.setTally(Tallies::Prose, {present.back().anchor, present.back().owner, 0});
    }
    for (const Tally& tally : tallies) {
        world.setTally(Tallies::Prose, tally);
    }
}

} // namespace wend
