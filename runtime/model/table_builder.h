#pragma once

#include "runtime/model/elements.h"

#include <type_traits>

/// Turns a pointer to a member into a row of a table. Only the files that hold tables include this.
namespace wend::model::rows {

Json toJson(const std::string& text);
Json toJson(const Source& source);
Json toJson(const std::vector<std::string>& words);
Json toJson(const Point& point);
Json toJson(const Json::Object& object);

inline Json toJson(bool flag) {
    return flag;
}

inline Json toJson(double number) {
    return number;
}

inline Json toJson(const Json& literal) {
    return literal;
}

/// An empty value that was set on purpose must differ from an unset one, since it overrides a kind's.
template <class T>
Json toJson(const std::optional<T>& value) {
    if (!value) {
        return {};
    }
    Json json = toJson(*value);
    if (!json.isNull()) {
        return json;
    }
    return std::is_same_v<T, std::vector<std::string>> ? Json(Json::Array()) : Json("");
}

bool fromJson(Json& json, std::string& text);
bool fromJson(Json& json, Source& source);
bool fromJson(Json& json, std::vector<std::string>& words);
bool fromJson(Json& json, Point& point);
bool fromJson(Json& json, Json::Object& object);
bool fromJson(Json& json, bool& flag);
bool fromJson(Json& json, double& number);
bool fromJson(Json& json, Json& literal);

template <class T>
bool fromJson(Json& json, std::optional<T>& value) {
    T read{};
    if (json.isNull()) {
        value.reset();
    } else if (fromJson(json, read)) {
        value = std::move(read);
    } else {
        return false;
    }
    return true;
}

template <class T>
bool isFilled(const T& value) {
    if constexpr (std::is_same_v<T, std::optional<bool>>) {
        return value.value_or(false);
    } else if constexpr (std::is_same_v<T, Source>) {
        return !value.text.empty();
    } else if constexpr (requires { value.empty(); }) {
        return !value.empty();
    } else if constexpr (std::is_same_v<T, Json>) {
        return !value.isNull();
    } else {
        return static_cast<bool>(value);
    }
}

template <class Owner, class T>
T& memberOf(Element& element, T Owner::* member) {
    return static_cast<Owner&>(element).*member;
}

template <class Owner, class T>
const T& memberOf(const Element& element, T Owner::* member) {
    return static_cast<const Owner&>(element).*member;
}

template <auto Member>
using MemberType = std::remove_reference_t<decltype(memberOf(std::declval<Element&>(), Member))>;

template <auto Member>
Field describe(std::string_view key, FieldType type, std::string_view label, std::string_view help) {
    Field field;
    field.key = key;
    field.type = type;
    field.label = label;
    field.help = help;
    field.address = [](const Element& element) -> const void* { return &memberOf(element, Member); };
    return field;
}

template <auto Member>
Field row(std::string_view key, FieldType type, std::string_view label, std::string_view help) {
    Field field = describe<Member>(key, type, label, help);
    field.get = [](const Element& element) { return toJson(memberOf(element, Member)); };
    field.set = [](Element& element, Json& value) { return fromJson(value, memberOf(element, Member)); };
    field.isFilled = [](const Element& element) { return isFilled(memberOf(element, Member)); };
    return field;
}

template <class T>
const Table& blankTable() {
    return T().table();
}

template <auto Member>
Field group(std::string_view key, std::string_view label, std::string_view help) {
    static constexpr Children children{
        blankTable<MemberType<Member>>,
        [](const Element&) -> std::size_t { return 1; },
        [](Element& owner, std::size_t) -> Element& { return memberOf(owner, Member); },
        nullptr,
        nullptr,
        nullptr,
    };
    Field field = describe<Member>(key, FieldType::Group, label, help);
    field.children = &children;
    return field;
}

template <auto Member>
Field list(std::string_view key, std::string_view label, std::string_view help) {
    using Item = typename MemberType<Member>::value_type;
    static constexpr Children children{
        blankTable<Item>,
        [](const Element& owner) { return memberOf(owner, Member).size(); },
        [](Element& owner, std::size_t index) -> Element& { return memberOf(owner, Member)[index]; },
        [](Element& owner, std::size_t index, const Element* element) -> Element& {
            auto& items = memberOf(owner, Member);
            return *items.insert(items.begin() + static_cast<std::ptrdiff_t>(index),
                                 element ? static_cast<const Item&>(*element) : Item());
        },
        [](Element& owner, std::size_t index) {
            auto& items = memberOf(owner, Member);
            items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
        },
        [](Element& owner, std::size_t size) { memberOf(owner, Member).reserve(size); },
    };
    Field field = describe<Member>(key, FieldType::List, label, help);
    field.children = &children;
    return field;
}

enum class Identity : std::uint8_t { Anonymous, ById };

/// Surrounds an element's own rows with those that all elements share.
std::vector<Field> withCommonRows(Identity identity, std::vector<Field> fields);

template <class T>
Table makeTable(std::string_view noun, Identity identity, std::vector<Field> fields, Traits traits = 0) {
    return {noun,
            withCommonRows(identity, std::move(fields)),
            std::make_shared<T>(),
            [](const Element& element) -> std::shared_ptr<Element> {
                return std::make_shared<T>(static_cast<const T&>(element));
            },
            {},
            traits};
}

} // namespace wend::model::rows
