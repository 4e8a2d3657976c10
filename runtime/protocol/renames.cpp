#include "runtime/protocol/renames.h"

#include "runtime/program/program.h"
#include "runtime/protocol/line_syntax.h"
#include "runtime/state/state.h"

#include <algorithm>

namespace wend {
namespace {

class Renamer {
public:
    Renamer(const Session& session, const Renames& more)
        : session_(session), program_(session.program()), more_(more) {}

    std::string line(std::string_view text) const {
        const LineIds ids = idsInLine(text);
        std::vector<std::string_view> all = ids.topLevel;
        if (!ids.local.empty()) {
            all.push_back(ids.local);
        }
        // From right to left, so that the places that are left stay true.
        std::sort(all.begin(), all.end(), [](std::string_view a, std::string_view b) { return a.data() > b.data(); });
        std::string renamed(text);
        for (const std::string_view id : all) {
            renamed.replace(id.data() - text.data(), id.size(),
                            id.data() == ids.local.data() ? local(ids) : topLevel(id));
        }
        return renamed;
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

    std::string local(const LineIds& ids) const {
        const State& state = session_.state();
        if (ids.verb == "go") {
            const compiled::Location& here = program_.location(state.cells[State::at(Global::Here)]);
            return among(here.exits, "locations/" + here.id + "/exits", ids.local);
        }
        if (ids.verb == "say" && session_.screen().mode == Mode::Dialogue) {
            const compiled::Node& node = program_.dialogues[state.agenda.open->dialogue].nodes[state.agenda.open->node];
            return among(node.choices, std::string(program_.placeName(node.place)) + "/choices", ids.local);
        }
        const std::string owner = topLevel(ids.owner);
        if (ids.verb == "do") {
            return action(owner, ids.local);
        }
        const Index dialogue = program_.find(model::Collection::Dialogues, owner);
        return dialogue == none ? std::string(ids.local)
                                : among(program_.dialogues[dialogue].nodes, "dialogues/" + owner + "/nodes", ids.local);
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
