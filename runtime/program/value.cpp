#include "runtime/program/value.h"

#include "runtime/base/normalisation.h"
#include "runtime/base/numbers.h"

#include <algorithm>
#include <array>

namespace wend {

Value::Value(std::string text) : kind_(Kind::Text), shared_(std::make_shared<const std::string>(std::move(text))) {}

Value::Value(Items items) : kind_(Kind::List), shared_(std::make_shared<const Items>(std::move(items))) {}

Value Value::ofThing(ThingId thing) {
    Value value(thing);
    value.kind_ = Kind::Thing;
    return value;
}

std::optional<Value> Value::fromJson(const Json& json) {
    if (json.number()) {
        return Value(*json.number());
    }
    if (json.boolean()) {
        return Value(*json.boolean());
    }
    if (json.string()) {
        return Value(*json.string());
    }
    if (!json.array()) {
        return std::nullopt;
    }
    Items items;
    for (const Json& item : *json.array()) {
        const std::optional<Value> value = item.array() ? std::nullopt : fromJson(item);
        if (!value) {
            return std::nullopt;
        }
        items.push_back(*value);
    }
    return Value(std::move(items));
}

Json Value::toJson() const {
    switch (kind_) {
    case Kind::Number: return number();
    case Kind::Boolean: return flag();
    case Kind::Text: return text();
    case Kind::Thing: return {};
    case Kind::List: break;
    }
    Json::Array array;
    for (const Value& item : items()) {
        array.push_back(item.toJson());
    }
    return array;
}

bool Value::operator==(const Value& other) const {
    if (kind_ != other.kind_ || number_ != other.number_) {
        return false;
    }
    return shared_ == other.shared_ || (kind_ == Kind::Text ? text() == other.text() : items() == other.items());
}

bool readsTheSame(const Value& a, const Value& b) {
    if (a.kind() != b.kind()) {
        return false;
    }
    switch (a.kind()) {
    case Value::Kind::Number: return compareAsPrinted(a.number(), b.number()) == 0;
    case Value::Kind::Text: return isCanonicallyEqual(a.text(), b.text());
    case Value::Kind::List:
        return std::equal(a.items().begin(), a.items().end(), b.items().begin(), b.items().end(), readsTheSame);
    case Value::Kind::Boolean:
    case Value::Kind::Thing: break;
    }
    return a == b;
}

Types typeOf(const Value& value) {
    constexpr std::array<Types, 5> types{type::number, type::boolean, type::text, type::list, type::thing};
    return types[static_cast<std::size_t>(value.kind())];
}

Translatable typesInWords(Types types) {
    const std::array names{translatable("a number"),      translatable("true or false"), translatable("a text"),
                           translatable("a list"),        translatable("an entity"),     translatable("a location"),
                           translatable("the inventory"), translatable("a kind")};
    std::vector<Translatable> alternatives;
    for (unsigned bit = 0; bit < names.size(); ++bit) {
        if ((types >> bit & 1U) != 0) {
            alternatives.push_back(names[bit]);
        }
    }
    return anyOneOf(alternatives);
}

std::string describeTypes(Types types) {
    return typesInWords(types).words();
}

} // namespace wend
