#include "runtime/model/element.h"

#include <algorithm>
#include <stdexcept>

namespace wend::model {

const Element& Field::child(const Element& owner, std::size_t index) const {
    return children->at(const_cast<Element&>(owner), index);
}

Field Field::with(Traits more) const {
    Field field = *this;
    field.traits |= more;
    return field;
}

Field Field::partOf(Feature owner) const {
    Field field = *this;
    field.feature = owner;
    return field;
}

Field Field::naming(Targets what) const {
    Field field = *this;
    field.targets = what;
    return field;
}

Field Field::among(std::span<const std::string_view> choices) const {
    Field field = *this;
    field.options = choices;
    return field;
}

const Field* Table::find(std::string_view key) const {
    const auto found =
        std::find_if(fields.begin(), fields.end(), [key](const Field& field) { return field.key == key; });
    return found == fields.end() ? nullptr : &*found;
}

const Field& fieldOf(const Element& element, const void* member) {
    for (const Field& field : element.table().fields) {
        if (field.address(element) == member) {
            return field;
        }
    }
    throw std::logic_error("a member of " + std::string(element.table().noun) + " has no row in its table");
}

bool isDefault(const Element& element, const Field& field) {
    if (field.type == FieldType::List) {
        return field.count(element) == 0;
    }
    if (field.type == FieldType::Group) {
        const Element& group = field.child(element, 0);
        const auto& fields = group.table().fields;
        return group.strays.empty() &&
               std::all_of(fields.begin(), fields.end(), [&](const Field& inner) { return isDefault(group, inner); });
    }
    return field.get(element) == field.get(*element.table().blank);
}

bool assign(Element& element, const Field& field, Json value) {
    if (value.isNull()) {
        value = field.get(*element.table().blank);
    }
    if (!field.set(element, value)) {
        return false;
    }
    std::erase_if(element.strays, [&](const Json::Member& stray) { return stray.first == field.key; });
    return true;
}

std::string placeStep(const Element& element, std::size_t index) {
    return element.id.empty() || element.id.find('/') != std::string::npos ? std::to_string(index) : element.id;
}

bool hasTag(const Element& element, std::string_view tag) {
    return std::find(element.tags.begin(), element.tags.end(), tag) != element.tags.end();
}

std::string displayName(const Element& element) {
    const Field* field = element.table().find("name");
    const Json name = field ? field->get(element) : Json();
    return name.string() && !name.string()->empty() ? *name.string() : element.id;
}

} // namespace wend::model
