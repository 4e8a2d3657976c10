#include "runtime/model/references.h"

#include "runtime/script/names.h"

#include <algorithm>

namespace wend::model {
namespace {

bool canMention(const Field& field) {
    using enum FieldType;
    switch (field.type) {
    case Reference: return field.targets != target::node;
    case References:
    case Label:
    case Prose:
    case Condition:
    case Amount:
    case Expression:
    case Target:
    case Bonuses:
    case Arguments:
    case Messages: return true;
    default: return false;
    }
}

std::vector<script::Span> namesIn(const std::string& source, FieldType type) {
    using enum FieldType;
    std::vector<script::Span> names;
    try {
        if (type == Prose) {
            script::collectNames(script::parseText(source), source, names);
        } else if (type == Label || type == Messages || (type == Reference && source.starts_with('{'))) {
            script::collectNames(script::parsePhrase(source), source, names);
        } else if (type == Reference || type == References || type == Bonuses) {
            names.push_back({0, source.size()});
        } else {
            script::collectNames(script::parseExpression(source), names);
        }
    } catch (const script::SourceError&) {
        return {};
    }
    // In [[target<-label]] the target comes before the label, which is walked first.
    std::sort(names.begin(), names.end(), [](auto a, auto b) { return a.begin < b.begin; });
    // A link with no label of its own reports its target twice at most; it is renamed once.
    names.erase(std::unique(names.begin(), names.end(), [](auto a, auto b) { return a.begin == b.begin; }),
                names.end());
    return names;
}

/// Calls `visit` with each string of a field's value that can name an id.
template <class Visit>
void forEachSource(Json& value, FieldType type, const Visit& visit) {
    if (std::string* source = value.string()) {
        visit(*source);
    } else if (Json::Array* items = value.array()) {
        for (Json& item : *items) {
            forEachSource(item, type, visit);
        }
    } else if (Json::Object* members = value.object()) {
        for (Json::Member& member : *members) {
            if (type == FieldType::Bonuses) {
                visit(member.first);
            } else {
                forEachSource(member.second, type, visit);
            }
        }
    }
}

template <class Visit>
void forEachSourceInside(const Element& root, const Visit& visit) {
    forEachElement(root, [&](const Element& element) {
        for (const Field& field : element.table().fields) {
            if (canMention(field)) {
                Json value = field.get(element);
                forEachSource(value, field.type, [&](const std::string& source) { visit(source, field.type); });
            }
        }
    });
}

} // namespace

void forEachElement(const Element& element, const std::function<void(const Element&)>& visit) {
    visit(element);
    for (const Field& field : element.table().fields) {
        for (std::size_t i = 0; field.children && i < field.count(element); ++i) {
            forEachElement(field.child(element, i), visit);
        }
    }
}

void forEachMention(const Element& element, const std::function<void(std::string_view)>& visit) {
    forEachSourceInside(element, [&](const std::string& source, FieldType type) {
        for (const script::Span name : namesIn(source, type)) {
            visit(name.in(source));
        }
    });
}

void replaceMentions(Element& element, const std::function<const std::string*(std::string_view)>& newId) {
    for (const Field& field : element.table().fields) {
        for (std::size_t i = 0; field.children && i < field.count(element); ++i) {
            replaceMentions(field.child(element, i), newId);
        }
        if (!canMention(field)) {
            continue;
        }
        Json value = field.get(element);
        forEachSource(value, field.type, [&](std::string& source) {
            const std::vector<script::Span> names = namesIn(source, field.type);
            // From the end, so that the earlier spans still hold.
            for (std::size_t n = names.size(); n-- > 0;) {
                if (const std::string* id = newId(names[n].in(source))) {
                    const std::string_view name = names[n].in(source);
                    // A link with no label shows its target, and the reader must go on seeing the same word.
                    const bool isLabel = std::string_view(source).substr(0, names[n].begin).ends_with("[[") &&
                                         std::string_view(source).substr(names[n].end).starts_with("]]");
                    source.replace(names[n].begin, name.size(), isLabel ? std::string(name) + "->" + *id : *id);
                }
            }
        });
        field.set(element, value);
    }
}

void replacePart(Element& element, std::string_view owner, std::string_view part, const std::string& newPart) {
    for (const Field& field : element.table().fields) {
        for (std::size_t i = 0; field.children && i < field.count(element); ++i) {
            replacePart(field.child(element, i), owner, part, newPart);
        }
        if (!canMention(field)) {
            continue;
        }
        Json value = field.get(element);
        forEachSource(value, field.type, [&](std::string& source) {
            const std::vector<script::Span> names = namesIn(source, field.type);
            for (std::size_t n = names.size(); n-- > 0;) {
                const std::string_view rest = std::string_view(source).substr(names[n].end);
                if (names[n].in(source) == owner && rest.starts_with('.') &&
                    rest.substr(1, script::idLength(rest.substr(1))) == part) {
                    source.replace(names[n].end + 1, part.size(), newPart);
                }
            }
        });
        field.set(element, value);
    }
}

bool mayMention(const Element& element, std::string_view id) {
    bool found = false;
    forEachSourceInside(
        element, [&](const std::string& source, FieldType) { found = found || source.find(id) != std::string::npos; });
    return found;
}

} // namespace wend::model
