// A program written against the first release. It is never changed: it must always compile, and find what it expects.
#include "runtime/protocol/line_protocol.h"
#include "runtime/rules/offers.h"
#include "runtime/rules/step.h"
#include "runtime/search/access.h"
#include "runtime/search/traits.h"
#include "runtime/state/dice.h"
#include "runtime/state/world.h"
#include "runtime/wend.h"

#include <cstdlib>
#include <iostream>

namespace {

constexpr const char* project = R"json({"wend": 1, "title": "Quinces", "start": "gate",
    "variables": [{"id": "quinces", "show": true}],
    "locations": [
        {"id": "gate", "description": "A gate stands ajar.", "exits": [{"id": "in", "to": "garden"}]},
        {"id": "garden", "description": "Quinces lie in the grass.", "actions": [
            {"id": "gather", "if": "quinces < 5", "effects": [{"do": "add", "target": "quinces", "value": "roll(1, 6)"}]}]}],
    "entities": [{"id": "basket", "in": "gate", "portable": true}]})json";

void expect(bool holds, const char* claim) {
    if (!holds) {
        std::cerr << "No longer true: " << claim << '\n';
        std::exit(1);
    }
}

void listProblems() {
    const wend::Game game = wend::loadGame(R"({"wend": 1, "start": "gone", "locations": [{"id": "gate"}]})");
    const wend::Problem& problem = wend::problemsOf(game).at(0);
    expect(problem.severity == wend::Severity::Error && problem.code == "unknown-name" && problem.place == "start" &&
               !problem.message.empty() && !problem.column,
           "problemsOf lists mistakes");
}

void playSession(const wend::Game& game) {
    wend::Session session(game, {7});
    const wend::Screen& screen = session.screen();
    expect(screen.mode == wend::Mode::Explore && screen.location == "gate" && screen.moves.front().id == "go in" &&
               screen.here.at(0).id == "basket" && screen.stats.at(0).text == "0",
           "the screen shows the opening");
    const std::vector<wend::MenuItem> menu = session.menu();
    expect(menu.at(0).kind == wend::MenuItem::Kind::Move && session.perform(menu[0].command), "the menu gives moves");
    expect(session.surroundings().text.find("Quinces lie") != std::string::npos, "surroundings describes");
    const std::string save = session.save();
    session.undo();
    expect(session.evaluate("here").text() == "gate", "undo goes back");
    session.redo();
    session.perform("do garden gather");
    expect(session.evaluate("quinces").number() > 0, "an action runs");
    const std::vector<std::string> notices = session.load(save);
    expect(notices.empty() && session.evaluate("quinces").number() == 0, "a save loads");
    bool isRefused = false;
    try {
        session.perform("go nowhere");
    } catch (const wend::InputError& error) {
        isRefused = *error.what() != '\0';
    }
    expect(isRefused, "a refusal is an InputError");
}

void speakProtocol(const wend::Game& game) {
    wend::Session session(game);
    std::string kept;
    wend::LineProtocol protocol(session, {[&](const std::string&, const std::string& contents) { kept = contents; },
                                          [&](const std::string&) { return kept; }});
    std::string out;
    protocol.greet(out);
    for (const char* line : {"go in", "save a", "load a"}) {
        protocol.answer(line, out);
    }
    expect(!kept.empty() && out.find(R"("location":"garden")") != std::string::npos, "the protocol answers");
}

class HighestDice : public wend::Dice {
public:
    int draw(const wend::Draw& draw) override { return draw.high; }
};

wend::Move firstMove(wend::World& world) {
    wend::Play play(world);
    wend::Situation situation;
    wend::survey(play, situation);
    return situation.moves.at(0).move;
}

void search(const wend::Program& program) {
    wend::World world(program);
    HighestDice dice;
    wend::Play opening(world, nullptr, &dice);
    wend::openGame(opening);
    wend::Play entering(world, nullptr, &dice);
    wend::makeMove(entering, firstMove(world));

    const wend::State before = world.state();
    const wend::World::Mark mark = world.mark();
    const wend::Move gather = firstMove(world);
    std::vector<wend::World::Part> touches;
    world.listTouches(&touches);
    wend::Play gathering(world, nullptr, &dice);
    wend::makeMove(gathering, gather);
    world.listTouches(nullptr);
    expect(world.stored(0).number() == 6 && !touches.empty(), "a move takes the program's dice");
    world.rollBack(mark);
    expect(world.state() == before, "rollBack restores the state");

    const wend::Resource quinces{wend::Aspect::Stored, 0};
    const wend::compiled::Action& action = *program.thing(gather.subject).actions.at(0);
    expect(wend::accessOf(program, action.condition->root, {}).mayRead(quinces), "an expression reads");
    expect(wend::accessOf(program, *action.effects.at(0), {}).mayWrite(quinces), "an effect writes");
    expect(wend::accessOf(program, gather).writes.contains(quinces), "a move writes");
    expect(wend::accessOfGame(program).mayWrite(quinces) && !wend::accessOfAftermath(program).mayWrite(quinces),
           "only the move writes it");
    expect(wend::traitsOf(wend::EffectKind::Add).changes == wend::Aspect::Stored, "effects have traits");
    expect(wend::traitsOf(wend::Function::Visits).reads == wend::Aspect::Visits, "functions have traits");
}

} // namespace

int main() {
    const wend::Game game = wend::loadGame(project);
    expect(wend::problemsOf(game).empty() && wend::titleOf(game) == "Quinces", "the game loads");
    listProblems();
    playSession(game);
    speakProtocol(game);
    search(*game);
    std::cout << "Quinces: all as released.\n";
}
