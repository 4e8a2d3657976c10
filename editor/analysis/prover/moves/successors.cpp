#include "editor/analysis/prover/moves/successors.h"

#include "editor/analysis/index/game_place.h"
#include "editor/analysis/prover/moves/answers_to_try.h"
#include "runtime/play/screen_builder.h"
#include "runtime/rules/evaluate.h"
#include "runtime/rules/stats.h"
#include "runtime/rules/step.h"

#include <algorithm>
#include <stdexcept>

namespace wend::prover {
namespace {

void sortUniquely(std::vector<Index>& numbers) {
    if (numbers.size() > 1) {
        std::sort(numbers.begin(), numbers.end());
        numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
    }
}

void addIfAny(std::vector<Index>& monotoneFacts, Index monotone) {
    if (monotone != none) {
        monotoneFacts.push_back(monotone);
    }
}

} // namespace

void Label::write(std::string& bytes) const {
    const std::array<Index, 8> head{static_cast<Index>(kind) << 8U | static_cast<Index>(move.verb) << 1U |
                                        Index{failure.has_value()},
                                    move.subject,
                                    move.other,
                                    option ? static_cast<Index>(option->place.begin) : none,
                                    static_cast<Index>(needs.size()),
                                    static_cast<Index>(bars.size()),
                                    static_cast<Index>(grants.size()),
                                    static_cast<Index>(passed.size())};
    bytes.clear();
    for (const std::span<const Index> numbers :
         std::array<std::span<const Index>, 5>{head, needs, bars, grants, passed}) {
        if (!numbers.empty()) {
            bytes.append(reinterpret_cast<const char*>(numbers.data()), numbers.size_bytes());
        }
    }
    if (failure) {
        bytes += failure->text();
    }
}

std::string Label::moveId(const Program& program) const {
    std::string id;
    if (kind == Kind::Move) {
        appendMoveId(id, program, {move, option, false, {}});
    }
    return id;
}

GamePlace Label::place(const Program& program) const {
    if (option) {
        return {program, option->place};
    }
    return program.isEntity(move.subject) ? GamePlace::ofThing(program, move.subject) : GamePlace();
}

SuccessorGenerator::SuccessorGenerator(const Abstraction& abstraction, const Landmarks& landmarks)
    : abstraction_(abstraction), program_(*abstraction.program), landmarks_(landmarks), packer_(abstraction),
      world_(program_), initial_(world_.mark()), tracker_(landmarks) {}

World& SuccessorGenerator::load(std::string_view key, std::vector<std::size_t>* atoms) {
    world_.rollBack(initial_);
    if (!key.empty()) {
        packer_.unpack(key, world_, atoms);
    }
    return world_;
}

std::uint8_t SuccessorGenerator::expand(std::string_view key, const Budget& budget, const Listener& listener) {
    load(key);
    std::uint8_t gaps = findMoves(key, listener);
    for (std::size_t i = 0; i < candidates_.size() && isWanted_; ++i) {
        gaps |= tryMove(key, candidates_[i], budget, listener);
    }
    return gaps;
}

void SuccessorGenerator::begin(std::string_view key, const Listener& listener) {
    key_ = key;
    listener_ = &listener;
    isWanted_ = true;
    gaps_ = abstraction_.isUnpredictable ? gap::prose : 0;
}

std::uint8_t SuccessorGenerator::findMoves(std::string_view key, const Listener& listener) {
    begin(key, listener);
    candidates_.clear();
    if (key.empty()) {
        candidates_.push_back({Label::Kind::Opening});
        return gaps_;
    }
    try {
        look(false);
        if (!abstraction_.keysWithMoves.empty()) {
            look(true);
        }
    } catch (const ScriptError&) {
        // A screen failed that was thought safe, so the move that led here would have been undone.
        gaps_ |= gap::failure;
        candidates_.clear();
    }
    return gaps_;
}

std::uint8_t SuccessorGenerator::tryMove(std::string_view key, const Candidate& candidate, const Budget& budget,
                                         const Listener& listener) {
    begin(key, listener);
    budget_ = &budget;
    try {
        make(candidate);
    } catch (const ScriptError&) {
        gaps_ |= gap::failure;
    }
    return gaps_;
}

/// Lists the moves that would be on offer if every monotone fact were on, each with the monotone facts that it needs.
void SuccessorGenerator::look(bool withKeysInHand) {
    const World::Mark mark = world_.mark();
    for (const Index monotone : abstraction_.presenceFacts) {
        const Fact fact = abstraction_.monotoneFacts[monotone];
        if (fact.aspect == Aspect::Stored) {
            world_.store(fact.index, true);
        } else {
            world_.set(fact.index, Flag::Visible, true);
        }
    }
    for (std::size_t i = 0; withKeysInHand && i < abstraction_.keysWithMoves.size(); ++i) {
        world_.place(abstraction_.keysWithMoves[i], program_.protagonist());
    }
    Play play(world_);
    survey(play, situation_);
    for (const Possibility& possibility : situation_.moves) {
        if (!possibility.locked && isWorthMaking(possibility.move)) {
            consider(possibility, withKeysInHand);
        }
    }
    tellSights(withKeysInHand);
    world_.rollBack(mark);
}

void SuccessorGenerator::addPresenceFacts(ThingId entity, std::vector<Index>& needs) const {
    for (ThingId each = entity; !abstraction_.presenceFacts.empty() && program_.isEntity(each);
         each = world_.holder(each)) {
        addIfAny(needs, abstraction_.monotoneNumberOf({Aspect::Visible, each}));
        if (each != entity) {
            addIfAny(needs,
                     abstraction_.monotoneNumberOf({Aspect::Stored, program_.entity(each).stored(Program::openName)}));
        }
    }
}

Index SuccessorGenerator::keyInHand(ThingId thing) const {
    const bool isInHand = program_.isEntity(thing) && world_.holder(thing) == program_.protagonist();
    return isInHand ? abstraction_.monotoneNumberOf({Aspect::Holder, thing}) : none;
}

bool SuccessorGenerator::isWorthMaking(const Move& move) const {
    if (move.verb == Verb::Drop) {
        return situation_.mode == Mode::Overloaded || abstraction_.mayDrop[move.subject];
    }
    return move.verb != Verb::Inspect || abstraction_.isWorthInspecting[move.subject];
}

void SuccessorGenerator::consider(const Possibility& possibility, bool withKeysInHand) {
    const Move& move = possibility.move;
    const bool isOption = move.verb == Verb::Go || move.verb == Verb::Do || move.verb == Verb::Say;
    Candidate candidate{Label::Kind::Move, move, isOption ? possibility.option : nullptr, {}};
    if (withKeysInHand && move.verb != Verb::Say) {
        for (const ThingId thing : {move.subject, move.other}) {
            addIfAny(candidate.needs, keyInHand(thing));
        }
    }
    if (withKeysInHand && candidate.needs.empty()) {
        return;
    }
    if (move.verb != Verb::Say) {
        addPresenceFacts(move.subject, candidate.needs);
    }
    candidates_.push_back(std::move(candidate));
}

void SuccessorGenerator::startLabel(Label::Kind kind) {
    label_.kind = kind;
    label_.move = {};
    label_.option = nullptr;
    label_.needs.clear();
    label_.bars.clear();
    label_.grants.clear();
    label_.passed.clear();
    label_.failure.reset();
}

void SuccessorGenerator::tellSights(bool withKeysInHand) {
    met_.clear();
    addMet(situation_, met_);
    const auto isIdle = [](const Candidate& candidate) {
        return candidate.move.verb == Verb::Inspect || candidate.move.verb == Verb::Drop;
    };
    if (landmarks_.restCounts() && situation_.mode == Mode::Explore &&
        std::all_of(candidates_.begin(), candidates_.end(), isIdle)) {
        met_.push_back(landmarks_.rest());
    }
    if (abstraction_.monotoneFacts.empty()) {
        startLabel(Label::Kind::Sight);
        label_.passed = met_;
        sortUniquely(label_.passed);
        isWanted_ = isWanted_ && (met_.empty() || (*listener_)(label_, key_));
        return;
    }
    for (const Index thing : met_) {
        startLabel(Label::Kind::Sight);
        label_.passed = {thing};
        addIfAny(label_.needs, withKeysInHand ? keyInHand(thing) : none);
        if (withKeysInHand && label_.needs.empty()) {
            continue;
        }
        addPresenceFacts(thing, label_.needs);
        isWanted_ = isWanted_ && (*listener_)(label_, key_);
    }
}

void SuccessorGenerator::make(const Candidate& candidate) {
    const Move& move = candidate.move;
    startLabel(candidate.kind);
    label_.move = move;
    label_.option = candidate.option;
    if (!abstraction_.monotoneFacts.empty()) {
        label_.needs = candidate.needs;
        if (const auto guard = abstraction_.guards.find(candidate.option); guard != abstraction_.guards.end()) {
            label_.needs.insert(label_.needs.end(), guard->second.needs.begin(), guard->second.needs.end());
            label_.bars = guard->second.bars;
        }
        addIfAny(label_.bars,
                 move.verb == Verb::Take ? abstraction_.monotoneNumberOf({Aspect::Holder, move.subject}) : none);
        addIfAny(label_.bars, candidate.option
                                  ? abstraction_.monotoneNumberOf({Aspect::Done, candidate.option->once, move.subject})
                                  : none);
        sortUniquely(label_.needs);
    }
    answer_.clear();
    if (move.verb == Verb::Answer) {
        answer();
    } else {
        tryEveryRoll();
    }
}

void SuccessorGenerator::answer() {
    const auto [answers, areComplete] = answersToTry(world_, abstraction_.answers);
    gaps_ |= areComplete ? 0 : gap::answers;
    for (std::size_t i = 0; i < answers.size() && isWanted_; ++i) {
        answer_ = answers[i];
        tryEveryRoll();
    }
}

bool SuccessorGenerator::isOn(Fact monotone) const {
    switch (monotone.aspect) {
    case Aspect::Stored: return world_.stored(monotone.index) != program_.initialValues[monotone.index];
    case Aspect::Holder: return world_.holder(monotone.index) == program_.protagonist();
    case Aspect::Visible: return world_.is(monotone.index, Flag::Visible);
    case Aspect::Visits: return world_.get(monotone.index, Cell::Counter) > 0;
    case Aspect::Done: return world_.tally(Tallies::Done, monotone.index, monotone.owner) > 0;
    case Aspect::Destroyed:
    case Aspect::InUse:
    case Aspect::PatrolStep:
    case Aspect::Here:
    case Aspect::Previous:
    case Aspect::Turn:
    case Aspect::Moved:
    case Aspect::Ending:
    case Aspect::Dice:
    case Aspect::Agenda: break;
    }
    throw std::logic_error("No monotone fact has this aspect.");
}

void SuccessorGenerator::playOnce() {
    std::optional<PassageWriter> writer;
    if (abstraction_.makesScreens) {
        passage_.clear();
        writer.emplace(passage_);
    }
    Play play(world_, writer ? &*writer : nullptr, &dice_);
    play.observer = &tracker_;
    if (label_.kind == Label::Kind::Opening) {
        openGame(play);
    } else {
        makeMove(play, label_.move, answer_);
    }
    if (abstraction_.makesScreens) {
        survey(play, nextSituation_);
        buildScreen(play, nextSituation_, screen_);
        resolveLinks(play, nextSituation_, screen_, passage_);
        buildInteractions(play, {}, screen_);
    }
}

void SuccessorGenerator::tryEveryRoll() {
    dice_.start();
    do {
        const World::Mark mark = world_.mark();
        tracker_.passed.clear();
        label_.grants.clear();
        label_.failure.reset();
        try {
            playOnce();
            packer_.pack(world_.state(), nextKey_);
            for (Index monotone = 0; monotone < std::ssize(abstraction_.monotoneFacts); ++monotone) {
                addIfAny(label_.grants, isOn(abstraction_.monotoneFacts[monotone]) ? monotone : none);
            }
        } catch (const InputError& error) {
            const auto* failure = dynamic_cast<const ScriptError*>(&error);
            label_.failure = GamePlace(failure ? failure->place : "");
            // A game whose opening fails starts in a way that no walkthrough can.
            gaps_ |= label_.kind == Label::Kind::Opening || !failure ? gap::failure : 0;
            // What the player chose has been reached, though all that it did is undone.
            tracker_.passed.clear();
            addIfAny(tracker_.passed, label_.option ? landmarks_.at(label_.option->place) : none);
            nextKey_ = key_;
            world_.rollBack(mark);
        }
        label_.passed.swap(tracker_.passed);
        sortUniquely(label_.passed);
        isWanted_ = (*listener_)(label_, nextKey_);
        world_.rollBack(mark);
        if ((++played_ % 256 == 0 || label_.failure) && budget_->isSpent()) {
            gaps_ |= gap::time;
            isWanted_ = false;
        }
    } while (isWanted_ && dice_.advance());
    gaps_ |= dice_.hasSkipped() ? gap::dice : 0;
}

void SuccessorGenerator::appendLines(std::vector<std::string>& lines) const {
    if (label_.kind == Label::Kind::Sight) {
        return;
    }
    std::vector<int> dice;
    for (const int outcome : dice_.outcomes()) {
        abstraction_.appendDice(outcome, dice);
    }
    if (!dice.empty()) {
        std::string& line = lines.emplace_back("dice");
        for (const int die : dice) {
            line += ' ' + std::to_string(die);
        }
    }
    if (label_.kind == Label::Kind::Move) {
        lines.push_back(label_.moveId(program_) + (answer_.empty() ? "" : ' ' + answer_));
    }
}

} // namespace wend::prover
