#include "runtime/play/session.h"

#include "runtime/base/strings.h"
#include "runtime/base/unicode.h"
#include "runtime/play/combatants.h"
#include "runtime/play/hindrances.h"
#include "runtime/play/playthrough.h"
#include "runtime/play/screen_builder.h"
#include "runtime/program/expression_compiler.h"
#include "runtime/program/widening.h"
#include "runtime/rules/description.h"
#include "runtime/rules/evaluate.h"
#include "runtime/rules/narration.h"
#include "runtime/rules/talk.h"

#include <algorithm>

namespace wend {

namespace {

/// The moves that only a link in the location's description offers, once another move has pushed that away.
std::vector<MenuItem> linksOutOfSight(const Session& session) {
    const Screen& screen = session.screen();
    std::vector<MenuItem> items;
    std::optional<Passage> description;
    for (const Offer& offer : screen.moves) {
        if (offer.listed || screen.mode != Mode::Explore || screen.interactions.size() > 1 ||
            screen.passage.findLink(offer.id)) {
            continue;
        }
        try {
            description = description ? description : session.surroundings();
        } catch (const ScriptError&) {
            break;
        }
        if (const Passage::Mark* link = description->findLink(offer.id)) {
            items.push_back(
                {MenuItem::Kind::Move, description->text.substr(link->begin, link->end - link->begin), offer.id, {}});
            capitalise(items.back().label, 0, session.program().language());
        }
    }
    return items;
}

} // namespace

Session::Session(std::shared_ptr<const Program> program, Opening opening, Observer* observer) {
    for (const Problem& problem : program->problems) {
        if (problem.severity == Severity::Error) {
            throw InputError(problem.place + ": " + problem.message);
        }
    }
    play_ = std::make_unique<Playthrough>(std::move(program), std::move(opening), observer);
}

Session::Session(Session&&) noexcept = default;
Session& Session::operator=(Session&&) noexcept = default;
Session::~Session() = default;

const Screen& Session::screen() const {
    return play_->screen;
}

std::vector<MenuItem> Session::menu() const {
    Play play(play_->world);
    std::vector<MenuItem> menu = buildMenu(play, play_->situation, screen());
    const std::vector<MenuItem> links = linksOutOfSight(*this);
    menu.insert(menu.begin(), links.begin(), links.end());
    return menu;
}

bool Session::perform(std::string_view command) {
    command = trimmed(command);
    std::vector<ThingId> focus;
    if (command == "unfocus") {
        if (play_->focus.empty()) {
            throw InputError(wording(Message::NothingInFocus));
        }
        focus.assign(play_->focus.begin(), play_->focus.end() - 1);
    } else if (command.starts_with("focus ")) {
        const std::string_view id = splitFirstWord(command).second;
        if (chooseTarget(play_->screen, id)) {
            return false;
        }
        const ThingId thing = id == "inventory" ? program().protagonist() : program().findThing(id);
        const std::vector<ThingId>& present = play_->situation.present;
        if (screen().mode != Mode::Explore ||
            (id != "inventory" && std::find(present.begin(), present.end(), thing) == present.end())) {
            throw InputError(inQuotes(id) + " cannot be looked at just now.");
        }
        // What the thing is inside stays beneath it; anything else gives way.
        focus = play_->focus;
        std::erase_if(focus, [&](ThingId open) { return !play_->world.isHeldBy(thing, open); });
        focus.push_back(thing);
    } else if (program().translation && screen().mode == Mode::Question && splitFirstWord(command).first == "answer") {
        Play play(play_->world);
        enact("answer " + untranslatedAnswer(play, splitFirstWord(command).second));
        return true;
    } else {
        play_->runMove(command);
        play_->undone.clear();
        return true;
    }
    play_->setFocus(std::move(focus));
    return false;
}

bool Session::canUndo() const {
    return play_->hasMoves();
}

bool Session::canRedo() const {
    return !play_->undone.empty();
}

void Session::undo() {
    if (!canUndo()) {
        throw InputError(wording(Message::NothingToUndo));
    }
    play_->undo();
}

void Session::redo() {
    if (!canRedo()) {
        throw InputError(wording(Message::NothingToRedo));
    }
    play_->redo();
}

bool Session::canRetry() const {
    return play_->stepsToCheckpoint().has_value();
}

void Session::retry() {
    const std::optional<std::size_t> kept = play_->stepsToCheckpoint();
    if (!kept) {
        throw InputError(wording(Message::NoCheckpoint));
    }
    for (; play_->steps.size() > *kept; play_->steps.pop_back()) {
        play_->world.rollBack(play_->steps.back().mark);
    }
    play_->undone.clear();
    play_->retell(1);
}

void Session::forceDice(const std::vector<std::int32_t>& outcomes) {
    std::string line = "dice";
    for (const std::int32_t outcome : outcomes) {
        line += ' ' + std::to_string(outcome);
    }
    enact(line);
}

void Session::reseed(std::uint32_t seed) {
    enact("seed " + std::to_string(seed));
}

void Session::jump(std::string_view location) {
    enact("jump " + std::string(location));
}

void Session::set(std::string_view target, std::string_view expression) {
    enact("set " + std::string(target) + ' ' + std::string(expression));
}

void Session::enact(std::string_view line) {
    play_->run(line);
    play_->undone.clear();
}

void Session::setObserver(Observer* observer) {
    play_->observer = observer;
}

Value Session::evaluate(std::string_view expression) const {
    compiled::Formula formula = compileLooseExpression(program(), expression, type::any);
    widen(program(), formula.root);
    World& world = play_->world;
    const World::Mark mark = world.mark();
    try {
        Play play(world);
        Value value = storable(play, wend::evaluate(play, formula, {}));
        world.rollBack(mark);
        return value;
    } catch (const ScriptError&) {
        world.rollBack(mark);
        throw;
    }
}

Passage Session::surroundings() const {
    Passage passage;
    PassageWriter writer(passage);
    Play play(play_->world, &writer);
    play.peeking = true;
    describeLocation(play);
    resolveLinks(play, play_->situation, screen(), passage);
    return passage;
}

std::string Session::wording(Message message) const {
    const MessageInfo& info = messages()[static_cast<std::size_t>(message)];
    return info.parameters.empty() ? wordsOf(play_->world, message) : std::string(info.key);
}

std::string Session::wording(Message message, std::initializer_list<Value> parameters) const {
    return wordsOf(play_->world, message, parameters);
}

std::vector<Exchange> Session::transcript(std::size_t most) {
    const std::string_view target = screen().target;
    std::vector<ThingId> focus = play_->focus;
    std::vector<Exchange> story = play_->retell(std::max<std::size_t>(most, 1));
    play_->setFocus(std::move(focus));
    chooseTarget(play_->screen, target);
    return story;
}

std::vector<std::string> Session::history() const {
    std::vector<std::string> lines;
    lines.reserve(play_->steps.size());
    for (const Playthrough::Step& step : play_->steps) {
        lines.push_back(step.line);
    }
    return lines;
}

std::size_t Session::historySize() const {
    return play_->steps.size();
}

std::size_t Session::redoSize() const {
    return play_->undone.size();
}

bool Session::isOpen(std::size_t location, std::size_t exit) const {
    const auto from = static_cast<ThingId>(location);
    try {
        return hindrancesOf(play_->world, program().location(from).exits.at(exit), {from}).empty();
    } catch (const ScriptError&) {
        return false;
    }
}

const std::string& Session::openingError() const {
    return play_->openingError;
}

const std::shared_ptr<const Program>& Session::game() const {
    return play_->program;
}

const Program& Session::program() const {
    return *play_->program;
}

const State& Session::state() const {
    return play_->world.state();
}

} // namespace wend
