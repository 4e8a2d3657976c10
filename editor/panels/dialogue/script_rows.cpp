#include "editor/panels/dialogue/script_rows.h"

#include "editor/document/authoring/authoring.h"
#include "editor/panels/dialogue/node_layout.h"
#include "player/support/files/qt_strings.h"
#include "runtime/script/text.h"

#include <algorithm>
#include <iterator>
#include <unordered_set>

namespace wend {
namespace {

using RowKind = ScriptRow::Kind;

bool haveSameLinks(const model::Node& a, const model::Node& b) {
    const auto sameChoice = [](const model::Choice& x, const model::Choice& y) { return x.to == y.to; };
    const auto sameStep = [](const model::Next& x, const model::Next& y) {
        return x.to == y.to && x.condition.text.empty() == y.condition.text.empty();
    };
    return a.id == b.id && a.position == b.position && std::ranges::equal(a.choices, b.choices, sameChoice) &&
           std::ranges::equal(a.next, b.next, sameStep);
}

/// The link by which a row leads on, where it has only one.
std::string& linkOf(model::Dialogue& dialogue, const ScriptRow& row) {
    model::Node& line = dialogue.nodes[row.address.path.front().index];
    const std::size_t index = row.kind == RowKind::Line ? 0 : row.address.path.back().index;
    return row.kind == RowKind::Choice ? line.choices[index].to : line.next[index].to;
}

/// `to` takes over the ways on of `from`, which then goes straight on to the line with the id `next`.
void handOver(model::Node& from, model::Node& to, const std::string& next) {
    to.choices = std::exchange(from.choices, {});
    to.next = std::exchange(from.next, std::vector<model::Next>(1));
    from.next[0].to = next;
}

/// Of a line and the one that it goes straight on to.
void swapWithNext(Edit& edit, const std::vector<ScriptRow>& rows, int row) {
    edit.change<model::Dialogue>(rows[row].address.record, [&](model::Dialogue& dialogue) {
        model::Node& first = dialogue.nodes[rows[row].address.path.front().index];
        model::Node& second = dialogue.nodes[rows[row + 1].address.path.front().index];
        if (rows[row].from >= 0) {
            linkOf(dialogue, rows[rows[row].from]) = second.id;
        } else if (dialogue.start == first.id) {
            dialogue.start = second.id;
        }
        handOver(second, first, first.id);
        // In the file too, whose first line may be the start. The cards stay where they stand.
        std::swap(first.position, second.position);
        std::swap(first, second);
    });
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

bool goesStraightOn(const model::Node& line) {
    return line.choices.empty() && line.next.size() == 1 && line.next[0].condition.text.empty();
}

std::optional<std::vector<std::size_t>> rewordedLines(const Change& change, RecordKey dialogue) {
    std::vector<std::size_t> lines;
    const auto record = std::ranges::find(change.records, dialogue, &Change::Record::key);
    if (record == change.records.end()) {
        return lines;
    }
    if (const std::optional<FieldAddress>& text = change.reworded; text && !text->element.isRecord()) {
        return std::vector{text->element.path.front().index};
    }
    const auto* before = dynamic_cast<const model::Dialogue*>(record->before.get());
    const auto* after = dynamic_cast<const model::Dialogue*>(record->after.get());
    if (!before || !after || before->start != after->start || before->nodes.size() != after->nodes.size()) {
        return std::nullopt;
    }
    for (std::size_t i = 0; i < after->nodes.size(); ++i) {
        const model::Node& old = before->nodes[i];
        const model::Node& now = after->nodes[i];
        if (!haveSameLinks(old, now)) {
            return std::nullopt;
        }
        if (old.text != now.text || old.speaker != now.speaker ||
            !std::ranges::equal(old.choices, now.choices, {}, &model::Choice::text, &model::Choice::text)) {
            lines.push_back(i);
        }
    }
    return lines;
}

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
        handOver(dialogue.nodes[address.path.front().index], dialogue.nodes.back(), dialogue.nodes.back().id);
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

Address splitLine(Edit& edit, const std::vector<ScriptRow>& rows, int row, const std::string& before,
                  const std::string& after) {
    Address added = addAfter(edit, rows, row);
    commitField(edit, rows[row].address, "text", before);
    commitField(edit, added, "text", after);
    return added;
}

Address insertLines(Edit& edit, const ScriptRow& row, std::vector<model::Node> lines) {
    if (const auto* own = edit.project().get<model::Node>(row.address); own && own->text.empty()) {
        edit.set(row.address, "speaker", lines.front().speaker);
        commitField(edit, row.address, "text", lines.front().text);
        lines.erase(lines.begin());
    }
    if (lines.empty()) {
        return row.address;
    }
    Address last;
    edit.change<model::Dialogue>(row.address.record, [&](model::Dialogue& dialogue) {
        std::unordered_set<std::string> taken;
        for (const model::Node& line : dialogue.nodes) {
            taken.insert(line.id);
        }
        for (std::size_t i = 0; i < lines.size(); ++i) {
            lines[i].id = idFrom(toQt(script::plainPreview(lines[i].text)), lines[i].table().noun,
                                 [&](const std::string& id) { return taken.contains(id); });
            taken.insert(lines[i].id);
            if (i > 0) {
                lines[i - 1].next.emplace_back().to = lines[i].id;
            }
        }
        if (row.kind == RowKind::Line) {
            handOver(dialogue.nodes[row.address.path.front().index], lines.back(), lines.front().id);
        } else if (std::string reply = std::exchange(linkOf(dialogue, row), lines.front().id); !reply.empty()) {
            lines.back().next.emplace_back().to = std::move(reply);
        }
        std::ranges::move(lines, std::back_inserter(dialogue.nodes));
        last = Address(row.address.record).child("nodes", dialogue.nodes.size() - 1);
    });
    return last;
}

Address shiftRow(Edit& edit, const std::vector<ScriptRow>& rows, int row, int by) {
    const Address& address = rows[row].address;
    if (rows[row].kind != RowKind::Line) {
        const auto [list, index] = address.path.back();
        Address beside = address.parent().child(list, by < 0 ? index - 1 : index + 1);
        if (!edit.project().element(beside)) {
            return address;
        }
        edit.reorder(address, beside.path.back().index);
        return beside;
    }
    const int upper = by < 0 ? row - 1 : row;
    if (upper < 0 || upper + 1 == std::ssize(rows) || rows[upper].kind != RowKind::Line ||
        rows[upper + 1].kind != RowKind::Line || rows[upper + 1].from != upper) {
        return address;
    }
    swapWithNext(edit, rows, upper);
    return rows[row + by].address;
}

bool joinToPrevious(Edit& edit, const std::vector<ScriptRow>& rows, int row) {
    const Project& project = edit.project();
    const auto* line = project.get<model::Node>(rows[row].address);
    const auto* previous = rows[row].from < 0 ? nullptr : project.get<model::Node>(rows[rows[row].from].address);
    if (!line || !previous || line->speaker != previous->speaker) {
        return false;
    }
    const std::string joined = previous->text + (previous->text.empty() ? "" : " ") + line->text;
    edit.set(rows[rows[row].from].address, "text", joined);
    edit.set(rows[row].address, "text", {});
    if (removeIfEmpty(edit, rows, row)) {
        return true;
    }
    edit.revert();
    return false;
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
