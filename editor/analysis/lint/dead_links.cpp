#include "editor/analysis/lint/dead_links.h"

#include "runtime/base/strings.h"
#include "runtime/script/links.h"

#include <algorithm>
#include <optional>
#include <set>
#include <unordered_map>

namespace wend {
namespace {

/// The ways out of one location, or of all.
struct Ways {
    std::set<ThingId> destinations;
    std::set<std::string_view> ids;
    bool hasComputed = false;

    void add(const compiled::Location& location) {
        for (const compiled::Exit& exit : location.exits) {
            destinations.insert(exit.to);
            ids.insert(exit.id);
            hasComputed = hasComputed || exit.computed;
        }
    }
};

class DeadLinkFinder {
public:
    explicit DeadLinkFinder(const Program& program) : program_(program) {
        for (const compiled::Location& location : program.locations) {
            describes_[location.description] = &location;
        }
    }

    std::vector<Problem> run() {
        for (const compiled::Text& text : program_.texts) {
            check(text, text.pieces);
        }
        return std::move(found_);
    }

private:
    void check(const compiled::Text& text, const std::vector<compiled::Piece>& pieces) {
        for (const compiled::Piece& piece : pieces) {
            if (piece.kind == script::PieceKind::Link && !script::isWebAddress(piece.words)) {
                if (const std::optional<Translatable> why = whyDead(text, piece)) {
                    found_.push_back(
                        Problem::of(Severity::Warning, "dead-link", std::string(program_.placeName(text.place)),
                                    translatable("This link can never be followed: %1", {*why}), piece.column));
                }
            }
            for (const std::vector<compiled::Piece>& branch : piece.branches) {
                check(text, branch);
            }
        }
    }

    /// A description is shown in its own location. Any other text might be shown anywhere.
    const Ways& waysAround(const compiled::Text& text) {
        const auto described = describes_.find(&text);
        const compiled::Location* here = described == describes_.end() ? nullptr : described->second;
        const auto [ways, isNew] = ways_.try_emplace(here);
        if (isNew && here) {
            ways->second.add(*here);
        } else if (isNew) {
            for (const compiled::Location& location : program_.locations) {
                ways->second.add(location);
            }
        }
        return ways->second;
    }

    bool hasChoice(std::string_view id) const {
        const auto isIt = [id](const compiled::Choice& choice) { return choice.id == id; };
        const auto inLine = [&](const compiled::Node& line) {
            return std::any_of(line.choices.begin(), line.choices.end(), isIt);
        };
        return std::any_of(program_.dialogues.begin(), program_.dialogues.end(),
                           [&](const compiled::Dialogue& dialogue) {
                               return std::any_of(dialogue.nodes.begin(), dialogue.nodes.end(), inLine);
                           });
    }

    /// Nothing if the link can be on offer.
    std::optional<Translatable> whyDead(const compiled::Text& text, const compiled::Piece& link) {
        const bool isInDescription = describes_.contains(&text);
        if (program_.isLocation(link.index)) {
            const Ways& ways = waysAround(text);
            if (ways.hasComputed || ways.destinations.contains(link.index)) {
                return {};
            }
            const Translatable name = quotedName(program_.location(link.index).name);
            return isInDescription ? translatable("no exit leads from here to %1.", {name})
                                   : translatable("no exit leads to %1.", {name});
        }
        const std::vector<std::string_view> parts = words(link.words);
        if (parts.size() < 2) {
            return {};
        }
        if (!script::looksLikeMove(link.words)) {
            return translatable("%1 is no move.", {quotedName(link.words)});
        }
        if (parts[0] == "go" && !waysAround(text).ids.contains(parts[1])) {
            const Translatable id = quotedName(parts[1]);
            return isInDescription ? translatable("no exit from here has the id %1.", {id})
                                   : translatable("no exit has the id %1.", {id});
        }
        if (parts[0] == "say" && !hasChoice(parts[1])) {
            return translatable("no choice has the id %1.", {quotedName(parts[1])});
        }
        const ThingId thing = program_.findThing(parts[1]);
        if (parts[0] == "do" && thing != none) {
            const auto& actions = program_.thing(thing).actions;
            const bool hasIt = std::any_of(actions.begin(), actions.end(), [&](const compiled::Action* action) {
                return action->id == parts[2] && action->on == Event::Choice;
            });
            if (!hasIt) {
                return translatable("%1 offers no action with the id %2.",
                                    {quotedName(program_.thing(thing).name), quotedName(parts[2])});
            }
        }
        if (parts[0] == "take" && program_.isEntity(thing) && !program_.entity(thing).portable) {
            return translatable("%1 cannot be taken.", {quotedName(program_.entity(thing).name)});
        }
        return {};
    }

    const Program& program_;
    std::unordered_map<const compiled::Text*, const compiled::Location*> describes_;
    std::unordered_map<const compiled::Location*, Ways> ways_;
    std::vector<Problem> found_;
};

} // namespace

std::vector<Problem> findDeadLinks(const Program& program) {
    return DeadLinkFinder(program).run();
}

} // namespace wend
