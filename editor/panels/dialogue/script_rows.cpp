#include "editor/panels/dialogue/script_rows.h"

#include "editor/document/authoring.h"
#include "editor/panels/dialogue/node_layout.h"

namespace wend {
namespace {

using RowKind = ScriptRow::Kind;

bool goesStraightOn(const model::Node& node) {
    return node.choices.empty() && node.next.size() == 1 && node.next[0].condition.text.empty();
}

/// The speaker of the nearest line on the way to a row.
std::string speakerAt(const Project& project, const std::vector<ScriptRow>& rows, int row) {
    while (rows[row].kind != RowKind::Line) {
        row = rows[row].from;
    }
    return project.get<model::Node>(rows[row].address)->speaker;
}

Address addSpokenLine(Edit& edit, const std::vector<ScriptRow>& rows, int row) {
    const Address line = addChild(edit, rows[row].address.record, "nodes");
    edit.set(line, "speaker", speakerAt(edit.project(), rows, row));
    return line;
}

} // namespace

std::vector<ScriptRow> scriptOf(const Project& project, RecordKey dialogue) {
    const auto* found = project.get<model::Dialogue>(dialogue);
    if (!found) {
        return {};
    }
    const std::vector<model::Node>& nodes = found->nodes;
    std::unordered_map<std::string_view, int> indices;
    for (int i = 0; i < std::ssize(nodes); ++i) {
        indices.emplace(nodes[i].id, i);
    }
    std::vector<ScriptRow> rows;
    std::vector<bool> isPlaced(nodes.size());
    // What is still to be written, last first. Not recursion, as a dialogue may be thousands of lines deep.
    std::vector<ScriptRow> waiting;
    const auto follow = [&](const std::string& id, int depth) {
        if (const auto target = indices.find(id); target != indices.end() && isPlaced[target->second]) {
            rows.back().jump = target->second;
        } else if (target != indices.end()) {
            waiting.push_back({RowKind::Line, Address(dialogue).child("nodes", target->second), depth,
                               static_cast<int>(rows.size()) - 1});
        }
    };
    for (int first = -1; first < std::ssize(nodes); ++first) {
        if (const int index = first < 0 ? startOf(*found) : first; index >= 0 && !isPlaced[index]) {
            waiting.push_back({RowKind::Line, Address(dialogue).child("nodes", index)});
        }
        while (!waiting.empty()) {
            const ScriptRow row = rows.emplace_back(std::move(waiting.back()));
            waiting.pop_back();
            const model::Node& node = nodes[row.address.path.front().index];
            const std::size_t index = row.address.path.back().index;
            const int position = static_cast<int>(rows.size()) - 1;
            if (row.kind != RowKind::Line) {
                follow(row.kind == RowKind::Choice ? node.choices[index].to : node.next[index].to, row.depth + 1);
                continue;
            }
            isPlaced[index] = true;
            if (goesStraightOn(node)) {
                follow(node.next[0].to, row.depth);
                continue;
            }
            for (std::size_t i = node.next.size(); i-- > 0;) {
                waiting.push_back({RowKind::Step, row.address.child("next", i), row.depth + 1, position});
            }
            for (std::size_t i = node.choices.size(); i-- > 0;) {
                waiting.push_back({RowKind::Choice, row.address.child("choices", i), row.depth + 1, position});
            }
        }
    }
    return rows;
}

Address addAfter(Edit& edit, const std::vector<ScriptRow>& rows, int row) {
    const Address& address = rows[row].address;
    if (rows[row].kind != RowKind::Line) {
        const auto [list, index] = address.path.back();
        edit.reorder(addChild(edit, address.parent(), list), index + 1);
        return address.parent().child(list, index + 1);
    }
    Address added = addSpokenLine(edit, rows, row);
    edit.change<model::Dialogue>(address.record, [&](model::Dialogue& dialogue) {
        model::Node& before = dialogue.nodes[address.path.front().index];
        model::Node& after = dialogue.nodes.back();
        after.choices = std::exchange(before.choices, {});
        after.next = std::exchange(before.next, std::vector<model::Next>(1));
        before.next[0].to = after.id;
    });
    return added;
}

Address addWithin(Edit& edit, const std::vector<ScriptRow>& rows, int row) {
    const ScriptRow& outer = rows[row];
    if (outer.kind == RowKind::Line) {
        // The first choice takes the place of going straight on, so that what followed stays in reach.
        const model::Node line = *edit.project().get<model::Node>(outer.address);
        Address choice = addChild(edit, outer.address, "choices");
        if (goesStraightOn(line)) {
            edit.set(choice, "to", line.next[0].to);
            edit.remove(outer.address.child("next", 0));
        }
        return choice;
    }
    if (row + 1 < std::ssize(rows) && rows[row + 1].from == row) {
        return rows[row + 1].address;
    }
    Address reply = addSpokenLine(edit, rows, row);
    if (outer.jump >= 0) {
        jumpTo(edit, {RowKind::Line, reply}, edit.project().get<model::Dialogue>(reply.record)->nodes[outer.jump].id);
    }
    jumpTo(edit, outer, std::string(edit.project().element(reply)->id));
    return reply;
}

Address addOutside(Edit& edit, const std::vector<ScriptRow>& rows, int row) {
    int outer = rows[row].from;
    while (outer >= 0 && rows[outer].kind == RowKind::Line) {
        outer = rows[outer].from;
    }
    return outer < 0 ? rows[row].address : addAfter(edit, rows, outer);
}

bool removeIfEmpty(Edit& edit, const std::vector<ScriptRow>& rows, int row) {
    const Project& project = edit.project();
    const ScriptRow& empty = rows[row];
    if (const auto* choice = project.get<model::Choice>(empty.address)) {
        if (!choice->text.empty() || !choice->effects.empty() || !choice->condition.text.empty()) {
            return false;
        }
        const std::string to = choice->to;
        edit.remove(empty.address);
        if (!to.empty() && project.get<model::Node>(empty.address.parent())->choices.empty()) {
            jumpTo(edit, rows[empty.from], to);
        }
        return true;
    }
    const auto* found = project.get<model::Node>(empty.address);
    if (!found || empty.from < 0 || !found->text.empty() || !found->effects.empty()) {
        return false;
    }
    // Other rows lead back to it, and would be left leading nowhere.
    const auto jumpsHere = [&](const ScriptRow& other) {
        return other.jump == static_cast<int>(empty.address.path.front().index);
    };
    if (!found->notes.empty() || std::any_of(rows.begin(), rows.end(), jumpsHere)) {
        return false;
    }
    const model::Node line = *found;
    if (const ScriptRow& before = rows[empty.from]; before.kind == RowKind::Line) {
        edit.change<model::Node>(before.address, [&](model::Node& node) {
            node.choices = line.choices;
            node.next = line.next;
        });
    } else if (goesStraightOn(line)) {
        jumpTo(edit, before, line.next[0].to);
    } else if (!line.choices.empty() || !line.next.empty()) {
        return false;
    }
    removeElements(edit, {empty.address});
    return true;
}

void jumpTo(Edit& edit, const ScriptRow& row, const std::string& line) {
    if (row.kind != RowKind::Line) {
        edit.set(row.address, "to", line);
        return;
    }
    edit.change<model::Node>(row.address, [&](model::Node& node) {
        std::erase_if(node.next, [](const model::Next& next) { return next.condition.text.empty(); });
        if (!line.empty()) {
            node.next.emplace_back().to = line;
        }
    });
}

} // namespace wend
