#include "runtime/protocol/renames.h"

#include "runtime/base/strings.h"
#include "runtime/program/program.h"
#include "runtime/script/expression.h"
#include "runtime/state/state.h"

#include <algorithm>

namespace wend {
namespace {

class Renamer {
public:
    Renamer(const Session& session, const Renames& more)
        : session_(session), program_(session.program()), more_(more) {}

    std::string line(std::string_view text) const {
        const auto [word, rest] = splitFirstWord(text);
        if (word == "expect") {
            return "expect " + expectation(rest);
        }
        if (word == "set") {
            const auto [target, value] = splitFirstWord(rest);
            return "set " + expression(target) + ' ' + expression(value);
        }
        return word == "answer" || word.starts_with('#') ? std::string(text) : step(word, words(rest));
    }

private:
    const std::string* successor(const std::string& place) const {
        for (const Renames* renames : {&more_, &program_.renamed}) {
            if (const auto found = renames->find(place); found != renames->end()) {
                return &found->second;
            }
        }
        return nullptr;
    }

    /// Follows one rename after another, as far as an id that exists. Undone renames can form a ring.
    template <class Exists>
    std::string follow(const std::string& list, std::string_view id, const Exists& exists) const {
        std::string latest(id);
        for (std::size_t hops = 0; !exists(latest); ++hops) {
            const std::string* next = successor(list + '/' + latest);
            if (!next || hops > more_.size()) {
                return std::string(id);
            }
            latest = *next;
        }
        return latest;
    }

    std::string topLevel(std::string_view id) const {
        std::string latest(id);
        for (const std::string_view collection : model::collectionKeys) {
            latest = follow(std::string(collection), latest,
                            [&](const std::string& each) { return program_.findSymbol(each); });
        }
        return latest;
    }

    template <class Item>
    std::string among(const std::vector<Item>& items, const std::string& list, std::string_view id) const {
        return follow(list, id, [&](const std::string& each) {
            return std::any_of(items.begin(), items.end(), [&](const Item& item) { return item.id == each; });
        });
    }

    /// An action may have been written on a kind, so each is looked for where it was written.
    std::string action(const std::string& owner, std::string_view id) const {
        const ThingId thing = owner == "protagonist" ? program_.protagonist() : program_.findThing(owner);
        if (thing == none) {
            return std::string(id);
        }
        const std::vector<const compiled::Action*>& actions = program_.thing(thing).actions;
        std::string latest(id);
        for (const compiled::Action* each : actions) {
            const std::string_view place = program_.placeName(each->place);
            latest = follow(std::string(place.substr(0, place.rfind('/'))), latest, [&](const std::string& wanted) {
                return std::any_of(actions.begin(), actions.end(), [&](const auto* one) { return one->id == wanted; });
            });
        }
        return latest;
    }

    std::string inner(std::string_view verb, const std::vector<std::string>& before, std::string_view id) const {
        const State& state = session_.state();
        if (verb == "go") {
            const compiled::Location& here = program_.location(state.cells[State::at(Global::Here)]);
            return among(here.exits, "locations/" + here.id + "/exits", id);
        }
        if (verb == "say" && session_.screen().mode == Mode::Dialogue) {
            const compiled::Node& node = program_.dialogues[state.agenda.open->dialogue].nodes[state.agenda.open->node];
            return among(node.choices, std::string(program_.placeName(node.place)) + "/choices", id);
        }
        if (verb == "do" && before.size() == 1) {
            return action(before.front(), id);
        }
        if (verb == "jump" && before.size() == 1) {
            const Index dialogue = program_.find(model::Collection::Dialogues, before.front());
            return dialogue == none
                       ? std::string(id)
                       : among(program_.dialogues[dialogue].nodes, "dialogues/" + before.front() + "/nodes", id);
        }
        return verb == "say" ? std::string(id) : topLevel(id);
    }

    std::string step(std::string_view verb, const std::vector<std::string_view>& ids) const {
        std::string text(verb);
        std::vector<std::string> before;
        for (const std::string_view id : ids) {
            before.push_back(inner(verb, before, id));
            text += ' ' + before.back();
        }
        return text;
    }

    std::string expectation(std::string_view text) const {
        const auto [word, rest] = splitFirstWord(text);
        if (std::string renamed = expression(text); renamed != text) {
            return renamed;
        }
        if (word == "no" && splitFirstWord(rest).first == "move") {
            return "no " + expectation(rest);
        }
        if (word == "ending" && script::isId(rest)) {
            return "ending " + topLevel(rest);
        }
        const auto [verb, ids] = splitFirstWord(rest);
        const bool namesMove = (word == "move" || word == "locked") && wordIn<Verb>(verbNames, verb);
        return namesMove ? std::string(word) + ' ' + step(verb, words(ids)) : std::string(text);
    }

    /// Goes from right to left, so that the spans that are left stay true.
    void renameIn(const script::Expression& expression, std::string& source) const {
        if (expression.kind == script::Expression::Kind::Name) {
            source.replace(source.find(expression.text, expression.span.begin), expression.text.size(),
                           topLevel(expression.text));
        }
        for (std::size_t i = expression.operands.size(); i-- > 0;) {
            renameIn(expression.operands[i], source);
        }
    }

    std::string expression(std::string_view text) const {
        try {
            std::string source(text);
            renameIn(script::parseExpression(text), source);
            return source;
        } catch (const script::SourceError&) {
            return std::string(text);
        }
    }

    const Session& session_;
    const Program& program_;
    const Renames& more_;
};

} // namespace

std::string withPresentIds(const Session& session, std::string_view line, const Renames& more) {
    return more.empty() && session.program().renamed.empty() ? std::string(line) : Renamer(session, more).line(line);
}

} // namespace wend
