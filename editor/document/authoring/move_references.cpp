#include "editor/document/authoring/move_references.h"

#include "editor/analysis/lint/check.h"
#include "editor/analysis/replay/replay.h"
#include "editor/document/authoring/authoring.h"
#include "player/support/files/qt_strings.h"
#include "runtime/base/strings.h"
#include "runtime/base/unicode.h"
#include "runtime/play/session.h"
#include "runtime/program/program.h"
#include "runtime/protocol/line_syntax.h"
#include "runtime/script/text.h"
#include "runtime/state/state.h"

#include <ranges>

namespace wend {
namespace {

/// Ids as views into the text that has them, in its order.
using Ids = std::vector<std::string_view>;
using IdFinder = std::function<Ids(std::string_view line, int number)>;

std::string withIdsReplaced(const std::string& text, const Ids& ids, const std::string& old, const std::string& id) {
    std::string changed = text;
    for (const std::string_view found : ids | std::views::reverse) {
        if (found == old) {
            changed.replace(found.data() - text.data(), old.size(), id);
        }
    }
    return changed;
}

Ids idsInWalkthrough(const std::string& text, const IdFinder& find) {
    Ids ids;
    int number = 0;
    for (const std::string_view line : split(text, '\n')) {
        const Ids more = find(trimmed(line), ++number);
        ids.insert(ids.end(), more.begin(), more.end());
    }
    return ids;
}

/// The first word of the move that takes an exit, a choice or an action.
std::string_view verbFor(const Project& project, const Address& address) {
    if (project.get<model::Exit>(address)) {
        return "go";
    }
    return project.get<model::Choice>(address) ? "say" : "do";
}

/// An exit, an action or a choice. Its id is unique only in its list, so a move names it only in the right place.
class LocalId {
public:
    LocalId(const Project& project, const Address& address)
        : project_(project), address_(address), id_(project.element(address)->id), verb_(verbFor(project, address)) {}

    bool isAction() const { return verb_ == "do"; }

    /// The id in a line whose move has the right verb, and for an action the right owner. `self` is whose text it is
    /// in.
    Ids in(std::string_view line, RecordKey self = noRecord) const {
        const LineIds ids = idsInLine(line);
        const bool matches = ids.verb == verb_ && ids.local == id_ && (!isAction() || owns(ids.owner, self));
        return matches ? Ids{ids.local} : Ids();
    }

    /// Whether the player is at this exit's location or this choice's line, for each line of a walkthrough that plays.
    std::map<int, bool> isAtHand(const std::string& text) {
        program_ = program_ ? program_ : Program::compile(project_.game());
        std::map<int, bool> lines;
        if (obstacleToPlay(program_)) {
            return lines;
        }
        playtest::Replay replay(program_, playtest::Route::parse(text));
        do {
            const std::optional<Encounter>& talk = replay.session.state().agenda.open;
            lines[static_cast<int>(replay.position) + 1] =
                verb_ == "go" ? replay.session.screen().location == project_.element(address_.record)->id
                              : talk && talk->dialogue == static_cast<Index>(project_.indexOf(address_.record)) &&
                                    talk->node == static_cast<Index>(address_.path.front().index);
        } while (replay.advance());
        return lines;
    }

    bool isUnique() const {
        std::ptrdiff_t count = 0;
        const auto add = [&](const auto& list) {
            count +=
                std::count_if(list.begin(), list.end(), [this](const model::Element& each) { return each.id == id_; });
        };
        for (const model::Location& location : project_.game().locations()) {
            add(verb_ == "go" ? std::span(location.exits) : std::span<const model::Exit>());
        }
        for (const model::Dialogue& dialogue : project_.game().dialogues()) {
            for (std::size_t i = 0; verb_ == "say" && i < dialogue.nodes.size(); ++i) {
                add(dialogue.nodes[i].choices);
            }
        }
        return count <= 1;
    }

    /// The elements whose texts can link to it.
    std::vector<Address> linkers() const {
        if (verb_ == "say") {
            return {address_.parent()};
        }
        if (verb_ == "go") {
            std::vector<Address> near{address_.parent()};
            for (const RecordKey held : project_.heldBy(project_.element(address_.record)->id)) {
                if (project_.get<model::Entity>(held)) {
                    near.emplace_back(held);
                }
            }
            return near;
        }
        std::vector<Address> all{headerKey};
        for (const model::Collection collection : model::allCollections) {
            all.insert(all.end(), project_.keys(collection).begin(), project_.keys(collection).end());
        }
        return all;
    }

private:
    bool owns(std::string_view ownerId, RecordKey self) const {
        RecordKey ownerKey = project_.find(std::string(ownerId));
        if (ownerId == "protagonist") {
            ownerKey = headerKey;
        } else if (ownerId == "self") {
            ownerKey = self;
        }
        const model::Element* owner = project_.element(ownerKey);
        const model::Element* own = project_.element(address_.record);
        return owner == own || (owner && project_.lineage(*owner).inheritsFrom(own));
    }

    const Project& project_;
    Address address_;
    std::string id_;
    std::string_view verb_;
    std::shared_ptr<const Program> program_;
};

void collectLinks(const script::Pieces& pieces, std::string_view source, const LocalId& local, RecordKey self,
                  Ids& ids) {
    for (const script::Piece& piece : pieces) {
        for (const script::Pieces& branch : piece.branches) {
            collectLinks(branch, source, local, self, ids);
        }
        if (const Ids found = piece.kind == script::PieceKind::Link ? local.in(piece.span.in(source), self) : Ids();
            !found.empty()) {
            ids.push_back(found.front());
        }
    }
}

void renameInLinks(Edit& edit, const LocalId& local, const std::string& old, const std::string& id) {
    std::vector<std::pair<FieldAddress, std::string>> changes;
    for (const Address& linker : local.linkers()) {
        forEachField(
            *edit.project().element(linker), linker,
            [&](const Address& address, const model::Element& element, const model::Field& field) {
                const bool hasMarkup = field.type == model::FieldType::Prose || field.type == model::FieldType::Label;
                const Json value = hasMarkup ? field.get(element) : Json();
                if (!value.string() || value.string()->find("[[") == std::string::npos) {
                    return;
                }
                try {
                    Ids ids;
                    collectLinks(script::parseText(*value.string()), *value.string(), local, address.record, ids);
                    changes.emplace_back(FieldAddress{address, field.key},
                                         withIdsReplaced(*value.string(), ids, old, id));
                } catch (const script::SourceError&) {
                    return;
                }
            });
    }
    for (const auto& [field, text] : changes) {
        edit.set(field.element, field.key, text);
    }
}

} // namespace

void renameInMoves(Edit& edit, const Address& address, const std::string& id) {
    const Project& project = edit.project();
    const std::string old = project.element(address)->id;
    const std::shared_ptr<const Walkthroughs> walkthroughs = project.walkthroughs();
    if (address.isRecord()) {
        for (const auto& [name, text] : *walkthroughs) {
            const Ids ids = idsInWalkthrough(text, [](std::string_view line, int) { return idsInLine(line).topLevel; });
            edit.setWalkthrough(name, withIdsReplaced(text, ids, old, id));
        }
        return;
    }
    if (project.get<model::Node>(address)) {
        const auto lineJumpedTo = [&](std::string_view line, int) {
            const LineIds ids = idsInLine(line);
            return ids.verb == "jump" && ids.owner == project.element(address.record)->id ? Ids{ids.local} : Ids();
        };
        for (const auto& [name, text] : *walkthroughs) {
            edit.setWalkthrough(name, withIdsReplaced(text, idsInWalkthrough(text, lineJumpedTo), old, id));
        }
        return;
    }
    LocalId local(project, address);
    for (const auto& [name, contents] : *walkthroughs) {
        const std::string& text = contents;
        std::optional<std::map<int, bool>> atHand;
        const Ids ids = idsInWalkthrough(text, [&](std::string_view line, int number) {
            Ids found = local.in(line);
            if (found.empty() || local.isAction() || local.isUnique() || !isValidUtf8(text)) {
                return found;
            }
            atHand = atHand ? atHand : local.isAtHand(text);
            return (*atHand)[number] ? found : Ids();
        });
        edit.setWalkthrough(name, withIdsReplaced(text, ids, old, id));
    }
    renameInLinks(edit, local, old, id);
}

} // namespace wend
