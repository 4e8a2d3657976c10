#pragma once

#include "runtime/base/json.h"
#include "runtime/base/translatable.h"

#include <cstdint>
#include <memory>

namespace wend {

using Index = std::int32_t;
constexpr Index none = -1;

/// Locations come first, then entities, then the protagonist, who is also the inventory. `none` is nowhere.
using ThingId = Index;

/// What an expression gives. Texts and lists are shared, so a copy is always cheap.
class Value {
public:
    enum class Kind : std::uint8_t { Number, Boolean, Text, List, Thing };
    using Items = std::vector<Value>;

    Value() = default;
    Value(double number) : number_(number) {}
    Value(int number) : number_(number) {}
    Value(bool flag) : kind_(Kind::Boolean), number_(flag ? 1 : 0) {}
    Value(std::string text);
    Value(const char* text) : Value(std::string(text)) {}
    Value(Items items);

    static Value ofThing(ThingId thing);
    /// Nothing for null, an object, or a list that holds anything but numbers, booleans and texts.
    static std::optional<Value> fromJson(const Json& json);

    Kind kind() const { return kind_; }
    bool is(Kind kind) const { return kind_ == kind; }

    /// Each of these requires the matching kind.
    double number() const { return number_; }
    bool flag() const { return number_ != 0; }
    ThingId thing() const { return static_cast<ThingId>(number_); }
    const std::string& text() const { return *static_cast<const std::string*>(shared_.get()); }
    const Items& items() const { return *static_cast<const Items*>(shared_.get()); }

    /// A thing has no form in JSON without its game; it gives null.
    Json toJson() const;

    bool operator==(const Value& other) const;

private:
    Kind kind_ = Kind::Number;
    double number_ = 0;
    std::shared_ptr<const void> shared_;
};

/// Equality as a game means it: numbers as they print, and texts however their accents are encoded.
bool readsTheSame(const Value& a, const Value& b);

/// The types that an expression might have, as a set of bits.
using Types = std::uint8_t;
namespace type {
constexpr Types number = 1U << 0U;
constexpr Types boolean = 1U << 1U;
constexpr Types text = 1U << 2U;
constexpr Types list = 1U << 3U;
constexpr Types entity = 1U << 4U;
constexpr Types location = 1U << 5U;
/// The protagonist, the inventory and nowhere.
constexpr Types offstage = 1U << 6U;
constexpr Types kind = 1U << 7U;
constexpr Types plain = number | boolean | text;
constexpr Types thing = entity | location | offstage;
constexpr Types any = plain | list | thing;
} // namespace type

Types typeOf(const Value& value);
/// "a number", "an entity or a location".
std::string describeTypes(Types types);
Translatable typesInWords(Types types);

} // namespace wend
