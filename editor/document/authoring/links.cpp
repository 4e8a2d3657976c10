#include "editor/document/authoring/links.h"

#include "editor/document/authoring/authoring.h"
#include "editor/document/edits/ordering.h"
#include "player/support/files/qt_strings.h"
#include "runtime/script/expression.h"
#include "runtime/script/links.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace wend {
namespace {

/// Splits the link between `begin` and `end` at its arrow or bar.
TextLink linkBetween(const QString& text, qsizetype begin, qsizetype end) {
    TextLink link{begin, end, begin + 2, end - 2, begin + 2, end - 2};
    int depth = 0;
    for (qsizetype at = begin + 2; at < end - 2 && link.isBare(); at += text[at] == '\\' ? 2 : 1) {
        const QStringView rest = QStringView(text).mid(at);
        depth += (rest[0] == '{' ? 1 : 0) - (rest[0] == '}' ? 1 : 0);
        if (depth == 0 && (rest.startsWith(u"->") || rest[0] == '|')) {
            link.labelEnd = at;
            link.targetBegin = at + (rest[0] == '|' ? 1 : 2);
        } else if (depth == 0 && rest.startsWith(u"<-")) {
            link.targetEnd = at;
            link.labelBegin = at + 2;
        }
    }
    link.label = text.mid(link.labelBegin, link.labelEnd - link.labelBegin).trimmed();
    link.target = text.mid(link.targetBegin, link.targetEnd - link.targetBegin).simplified();
    return link;
}

model::Point freeSpotBeside(const Project& project, const model::Point& origin) {
    constexpr model::Point pitch{240, 120};
    std::vector<double> taken;
    for (const model::Location& location : project.game().locations()) {
        if (location.position && std::abs(location.position->x - origin.x - pitch.x) < pitch.x * 0.75) {
            taken.push_back(location.position->y);
        }
    }
    std::ranges::sort(taken);
    model::Point spot{origin.x + pitch.x, origin.y};
    for (const double y : taken) {
        spot.y = std::abs(y - spot.y) < pitch.y * 0.75 ? y + pitch.y : spot.y;
    }
    return spot;
}

} // namespace

std::vector<TextLink> textLinks(const QString& text) {
    std::vector<TextLink> links;
    qsizetype opened = -1;
    for (qsizetype at = text.contains("[[") ? 0 : text.size(); at + 1 < text.size(); ++at) {
        const QChar c = text[at];
        if (c == '\\') {
            ++at;
        } else if (c == '{' && QStringView(text).mid(at).startsWith(u"{>>")) {
            at = std::max(at, text.indexOf("<<}", at));
        } else if (c == '[' && text[at + 1] == '[') {
            opened = at++;
        } else if (c == ']' && text[at + 1] == ']' && opened >= 0) {
            links.push_back(linkBetween(text, std::exchange(opened, -1), at + 2));
            ++at;
        }
    }
    return links;
}

std::optional<TextLink> linkAt(const QString& text, qsizetype position) {
    for (const TextLink& link : textLinks(text)) {
        if (link.begin <= position && position <= link.end) {
            return link;
        }
    }
    return std::nullopt;
}

bool isNear(const Project& project, RecordKey from, RecordKey key) {
    return from != noRecord && (exitBetween(project, from, key) || project.holderOf(key) == from);
}

RecordKey linkedRecord(const Project& project, const QString& target, RecordKey from) {
    const std::string words = toStd(target);
    if (const RecordKey key = project.find(words); holderIdOf(project.element(key))) {
        return key;
    }
    const std::vector<RecordKey> named = project.named(words);
    if (const auto near = std::ranges::find_if(named, [&](RecordKey key) { return isNear(project, from, key); });
        near != named.end()) {
        return *near;
    }
    return named.empty() || script::looksLikeMove(words) ? noRecord : named.front();
}

QStringList linkWordsTo(const Project& project, const QString& text, RecordKey from, RecordKey to) {
    QStringList words;
    for (const TextLink& link : textLinks(text)) {
        if (to != noRecord && linkedRecord(project, link.target, from) == to) {
            words << link.label;
        }
    }
    return words;
}

bool isFreeLinkName(const Project& project, const QString& target) {
    const std::string name = toStd(target);
    return script::canBeLinkTarget(name) && !script::isReserved(name) && !target.contains("://") &&
           linkedRecord(project, target) == noRecord;
}

QString linkTargetFor(const Project& project, RecordKey key) {
    const model::Element& record = *project.element(key);
    const std::string name = model::displayName(record);
    const bool isItsOwn = script::canBeLinkTarget(name) && !script::isReserved(name) &&
                          project.named(name).size() == 1 && linkedRecord(project, toQt(name)) == key;
    return toQt(isItsOwn ? name : record.id);
}

std::optional<Address> exitBetween(const Project& project, RecordKey from, RecordKey to) {
    const auto* location = project.get<model::Location>(from);
    for (std::size_t i = 0; location && i < location->exits.size(); ++i) {
        if (location->exits[i].to == project.element(to)->id) {
            return Address(from).child("exits", i);
        }
    }
    return std::nullopt;
}

void addLinkExit(Edit& edit, RecordKey from, RecordKey to, const QString& label) {
    const Project& project = edit.project();
    if (project.get<model::Location>(from) && project.get<model::Location>(to) && !exitBetween(project, from, to)) {
        model::Exit exit;
        exit.to = project.element(to)->id;
        exit.id = freeId(project, from, "exits", toQt(exit.to), "exit");
        exit.label = toStd(label);
        exit.listed = false;
        edit.add(from, "exits", exit);
    }
}

RecordKey addLocationAfter(Edit& edit, RecordKey from, const QString& name) {
    const auto* origin = edit.project().get<model::Location>(from);
    const RecordKey key = addRecord(edit, model::Collection::Locations, name, [&](model::Element& made) {
        auto& location = static_cast<model::Location&>(made);
        location.parent = origin ? origin->parent : "";
        if (origin && origin->position) {
            location.position = freeSpotBeside(edit.project(), *origin->position);
        }
    });
    orderAsSequel(edit, key, from);
    return key;
}

} // namespace wend
