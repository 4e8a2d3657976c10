#include "editor/export/book/sections/move_player.h"

#include "editor/export/book/refusal/refusal.h"
#include "runtime/base/letter_case.h"
#include "runtime/play/combatants.h"
#include "runtime/play/screen_builder.h"
#include "runtime/play/session.h"
#include "runtime/rules/description.h"
#include "runtime/rules/narration.h"
#include "runtime/rules/step.h"
#include "runtime/rules/talk.h"

#include <algorithm>
#include <iterator>

namespace wend::book {
namespace {

/// With the seed that a walkthrough starts on, which decides the order of a shuffle.
World worldToOpen(const Program& program) {
    World world(program);
    world.set(Global::Seed, static_cast<std::int32_t>(Opening().seed));
    world.forget();
    return world;
}

/// A screen that has its moves and nothing else. A whole one would read much that a book does not show.
Screen offersOf(Play& play, const Situation& situation) {
    const ScopedValue peeking(play.peeking, true);
    Screen screen;
    for (const Possibility& possibility : situation.moves) {
        describeOffer(play, possibility, (possibility.locked ? screen.locked : screen.moves).emplace_back());
    }
    return screen;
}

/// The description of the location as it reads now.
Passage surroundingsOf(World& world, const Situation& situation, const Screen& screen) {
    Passage passage;
    PassageWriter writer(passage);
    Play play(world, &writer);
    play.peeking = true;
    describeLocation(play);
    resolveLinks(play, situation, screen, passage);
    return passage;
}

/// As the players do, this lists a move that only the description offers once other words have pushed that away.
Label labelOfUnlisted(const Offer& offer, const Passage& surroundings, const Program& program) {
    const Passage::Mark* link = surroundings.findLink(offer.id);
    if (!link) {
        return {{}, {}, Label::Listing::Never};
    }
    std::string words = surroundings.text.substr(link->begin, link->end - link->begin);
    capitalise(words, 0, program.language());
    return {std::move(words), offer.note, Label::Listing::UnlessLinked};
}

std::size_t bytesOf(const std::vector<Label>& labels) {
    std::size_t bytes = 100;
    for (const Label& label : labels) {
        bytes += sizeof(Label) + label.words.size() + label.remark.size();
    }
    return bytes;
}

} // namespace

MovePlayer::MovePlayer(const Program& program, Graph& graph, Budget& budget)
    : program_(program), graph_(graph), budget_(budget), world_(worldToOpen(program)), readings_(program),
      ledger_(world_, readings_, budget), tracker_(world_, ledger_, readings_) {}

Sequel MovePlayer::open(const Arrive& arrive) {
    return playEveryWay({}, openGame, arrive);
}

std::pair<Position, SlotSet> MovePlayer::playFrom(const Snapshot& state, const Arrive& arrive) {
    if (state.here == none) {
        return {{none, graph_.labels.add({}).first, {}}, {}};
    }
    ledger_.restore(state);
    tracker_.start();
    std::vector<Label> labels;
    const std::vector<Choice> choices = listChoices(labels);
    SlotSet reads = tracker_.stop().reads;

    const auto [number, isNew] = graph_.labels.add(std::move(labels));
    budget_.hold(choices.size() * sizeof(Sequel) + (isNew ? bytesOf(graph_.labels[number]) : 0));
    Position position{state.here, number, {}};
    for (const Choice& choice : choices) {
        const auto make = [&choice](Play& play) { makeMove(play, choice.move, choice.answer); };
        position.sequels.push_back(playEveryWay(state, make, arrive));
    }
    return {std::move(position), std::move(reads)};
}

std::vector<MovePlayer::Choice> MovePlayer::listChoices(std::vector<Label>& labels) {
    Play play(world_);
    play.peeking = true;
    survey(play, situation_);
    if (situation_.mode == Mode::Question) {
        if (answerKind(play) != Value::Kind::Boolean) {
            const compiled::Place ask = program_.anchors[world_.agenda().questions.front().anchor].effect->place;
            throw RefusedBook({GamePlace(program_, ask),
                               "this asks for a typed answer, which a book cannot take. Offer choices instead."});
        }
        for (const Message answer : {Message::Yes, Message::No}) {
            capitalise(labels.emplace_back(Label{phrase(play, answer)}).words, 0, program_.language());
        }
        return {{{Verb::Answer}, "true"}, {{Verb::Answer}, "false"}};
    }

    const Screen screen = offersOf(play, situation_);
    const bool hasUnlisted = situation_.mode == Mode::Explore && !std::ranges::all_of(screen.moves, &Offer::listed);
    const Passage surroundings = hasUnlisted ? surroundingsOf(world_, situation_, screen) : Passage();
    std::vector<Choice> choices;
    std::vector<Label> locked;
    std::size_t lockedSeen = 0;
    for (const Possibility& possibility : situation_.moves) {
        const Move& move = possibility.move;
        if (possibility.locked) {
            if (const Offer& offer = screen.locked[lockedSeen++]; offer.listed) {
                locked.push_back({fullLabel(play, move, offer), offer.reason, Label::Listing::Locked});
            }
            continue;
        }
        const Offer& offer = screen.moves[choices.size()];
        const bool yieldsToLink = move.verb == Verb::Go && model::isStory(*program_.source.header);
        choices.push_back({move, {}});
        labels.push_back(offer.listed ? Label{fullLabel(play, move, offer), offer.note,
                                              yieldsToLink ? Label::Listing::UnlessLinked : Label::Listing::Always}
                                      : labelOfUnlisted(offer, surroundings, program_));
    }
    std::ranges::move(locked, std::back_inserter(labels));
    budget_.spend(play.steps + 100 * labels.size());
    return choices;
}

Sequel MovePlayer::playEveryWay(const Snapshot& from, const std::function<void(Play&)>& change, const Arrive& arrive) {
    forks_.clear();
    for (std::size_t tries = 1;; ++tries) {
        const Sequel end = playOnce(from, change, arrive);
        sequelInHand() = end;
        while (!forks_.empty() && ++forks_.back().result == graph_.chances[forks_.back().chance].results.size()) {
            forks_.pop_back();
        }
        if (forks_.empty()) {
            return first_;
        }
        if (tries == budget_.limits.outcomes) {
            refuseDice(graph_.chances[forks_.back().chance].place,
                       "with the others of their move they fall in more than " + std::to_string(tries) + " ways");
        }
    }
}

Sequel MovePlayer::playOnce(const Snapshot& from, const std::function<void(Play&)>& change, const Arrive& arrive) {
    const World::Mark mark = world_.mark();
    passage_.clear();
    PassageWriter writer(passage_);
    Play play(world_, &writer, this);
    play.observer = &tracker_;
    play.tellsDice = false;
    play_ = &play;
    forksPassed_ = 0;
    diceLeft_ = 0;

    tracker_.start();
    change(play);
    const std::vector<std::string> commands = finishPassage(play);
    Dependence dependence = tracker_.stop();
    Snapshot state = ledger_.snapshot(from, tracker_.touches());
    const auto [prose, isNew] = graph_.prose.add(proseOf(passage_, program_, world_.here(), commands));
    world_.rollBack(mark);
    play_ = nullptr;

    const std::size_t pieces = passage_.paragraphs.size() + passage_.marks.size();
    budget_.hold(isNew ? 100 + passage_.text.size() + 250 * pieces : 0);
    budget_.spend(300 + 2 * (play.steps + tracker_.touches().size() + state.entries.size()) + 100 * pieces +
                  passage_.text.size() / 8);
    return {none, prose, arrive(std::move(state), std::move(dependence))};
}

std::vector<std::string> MovePlayer::finishPassage(Play& play) {
    if (play.foe != none && program_.entity(play.foe).encounter != none) {
        joinReports(passage_);
    }
    // A link to a thing only opens its moves, and a book lists them all.
    std::erase_if(passage_.marks, [&](const Passage::Mark& mark) {
        return mark.style == Passage::Style::Link && program_.isEntity(program_.findThing(mark.command));
    });
    const auto isLink = [](const Passage::Mark& mark) { return mark.style == Passage::Style::Link; };
    const bool hasLinks = std::ranges::any_of(passage_.marks, isLink);
    if (world_.get(Global::Ending) != none || (!hasLinks && !program_.capacity)) {
        return {};
    }
    // No snapshot keeps this count, and the moves must be those that the snapshot offers.
    world_.set(Global::ProseRolls, 0);
    survey(play, situation_);
    if (situation_.mode == Mode::Overloaded) {
        report(play, Message::Overloaded);
    }
    if (!hasLinks || situation_.mode == Mode::Question) {
        return {};
    }
    const Screen screen = offersOf(play, situation_);
    resolveLinks(play, situation_, screen, passage_);
    std::vector<std::string> commands;
    std::ranges::transform(screen.moves, std::back_inserter(commands), &Offer::id);
    return commands;
}

int MovePlayer::draw(const Draw& request) {
    if (diceLeft_ == 0) {
        if (request.low == request.high || tracker_.isIdle()) {
            return request.low;
        }
        if (forksPassed_ == forks_.size()) {
            addFork(request);
        }
        diceLeft_ = request.summed;
        pipsLeft_ = static_cast<int>(forks_[forksPassed_++].result);
    }
    --diceLeft_;
    for (std::size_t i = 0; i < request.weights.size(); ++i) {
        if (request.weights[i] > 0 && pipsLeft_-- == 0) {
            return request.low + static_cast<int>(i);
        }
    }
    const int pips = std::min(pipsLeft_, request.high - request.low);
    pipsLeft_ -= pips;
    return request.low + pips;
}

void MovePlayer::addFork(const Draw& request) {
    Throw dice{request.low, request.high, request.summed};
    std::ranges::copy_if(request.weights, std::back_inserter(dice.weights), [](double weight) { return weight > 0; });
    const auto results = static_cast<std::uint64_t>(
        dice.weights.empty() ? (std::int64_t{dice.high} - dice.low) * dice.count + 1 : std::ssize(dice.weights));
    if (results > budget_.limits.outcomes) {
        refuseDice(play_->place, "they have " + std::to_string(results) + " results, and the limit is " +
                                     std::to_string(budget_.limits.outcomes));
    }
    if (forks_.size() == budget_.limits.rolls) {
        refuseDice(play_->place, "one move rolls more than " + std::to_string(forks_.size()) + " times");
    }
    budget_.hold(2 * sizeof(Chance) + results * sizeof(Sequel) + dice.weights.size() * sizeof(double));
    const auto chance = static_cast<Index>(graph_.chances.size());
    sequelInHand() = {chance};
    graph_.chances.push_back({std::move(dice), play_->place, std::vector<Sequel>(results)});
    forks_.push_back({chance});
}

Sequel& MovePlayer::sequelInHand() {
    return forks_.empty() ? first_ : graph_.chances[forks_.back().chance].results[forks_.back().result];
}

void MovePlayer::refuseDice(compiled::Place place, const std::string& cause) const {
    throw RefusedBook(
        {GamePlace(program_, place), "these dice are too many for a book: " + cause + ". Use fewer or smaller dice."});
}

} // namespace wend::book
