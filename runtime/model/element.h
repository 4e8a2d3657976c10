#pragma once

#include "runtime/base/json.h"
#include "runtime/model/vocabulary.h"

#include <cstdint>
#include <memory>
#include <span>

/// What the author wrote, with nothing resolved or checked.
namespace wend::model {

struct Table;

/// Anything that is a JSON object in a project. Its table describes its fields.
struct Element {
    std::string id;
    std::string notes;
    std::vector<std::string> tags;
    std::vector<std::string> was;
    /// Unknown keys and values of the wrong type, kept so that saving loses nothing.
    Json::Object strays;

    Element() = default;
    Element(const Element&) = default;
    Element(Element&&) = default;
    Element& operator=(const Element&) = default;
    Element& operator=(Element&&) = default;
    virtual ~Element() = default;

    virtual const Table& table() const = 0;
};

enum class FieldType : std::uint8_t {
    Id,
    /// Plain text, on one line or on several.
    Line,
    Note,
    /// Text with markup, on one line or on several.
    Label,
    Prose,
    Condition,
    /// An expression that gives a number, or one of whatever type its effect's target has.
    Amount,
    Expression,
    /// A variable or a value: `gold`, `lamp.lit`.
    Target,
    Reference,
    References,
    Option,
    Options,
    Words,
    Flag,
    Number,
    /// A number, a boolean, a text or a list of them.
    Literal,
    Position,
    Colour,
    Image,
    Sound,
    /// Objects: literals by name, numbers by variable, and texts by the key of a message.
    Values,
    Bonuses,
    Messages,
    /// Elements inside this one: a single one, or a list.
    Group,
    List,
    /// An object of expressions, by the id of a routine's parameter.
    Arguments,
};

/// What a reference may name, as a set of bits.
using Targets = std::uint32_t;
namespace target {
constexpr Targets variable = 1U << 0U;
constexpr Targets slot = 1U << 1U;
constexpr Targets kind = 1U << 2U;
constexpr Targets location = 1U << 3U;
constexpr Targets entity = 1U << 4U;
constexpr Targets dialogue = 1U << 5U;
constexpr Targets rule = 1U << 6U;
constexpr Targets routine = 1U << 7U;
constexpr Targets ending = 1U << 8U;
constexpr Targets sticky = 1U << 9U;
/// A node of the same dialogue.
constexpr Targets node = 1U << 10U;
/// `self` and `other`.
constexpr Targets self = 1U << 11U;
constexpr Targets here = 1U << 12U;
constexpr Targets previous = 1U << 13U;
/// `inventory` and `nowhere`.
constexpr Targets offstage = 1U << 14U;
/// `{EXPRESSION}`.
constexpr Targets computed = 1U << 15U;
/// Anything that names nothing stands for itself, as a narrator's name does.
constexpr Targets freeText = 1U << 16U;
/// `protagonist`, and in a fight `attacker` and `defender`.
constexpr Targets fighter = 1U << 31U;
} // namespace target

using Traits = std::uint16_t;
namespace trait {
constexpr Traits required = 1U << 0U;
/// Worked out whenever the screen is made, so it may not roll dice.
constexpr Traits steady = 1U << 1U;
/// One of the few fields that a form shows before it is asked for more.
constexpr Traits primary = 1U << 2U;
/// An entity takes it from its kind.
constexpr Traits inherited = 1U << 3U;
/// A form keeps it under More fields even when it is set: the map or the editor usually sets it, not the author.
constexpr Traits tucked = 1U << 4U;
/// It never affects play, so a proof outlasts a change to it.
constexpr Traits forTheEditor = 1U << 5U;
/// It is the author's own, and export leaves it out.
constexpr Traits unpublished = 1U << 6U;
/// Play changes what it names, where other fields only read that.
constexpr Traits writes = 1U << 7U;
/// It is an identifier that Wend keeps, and no words to search.
constexpr Traits bookkeeping = 1U << 8U;
} // namespace trait

/// How to reach the elements in a Group or List field. A group has exactly one, and cannot grow or shrink.
struct Children {
    const Table& (*table)();
    std::size_t (*size)(const Element& owner);
    Element& (*at)(Element& owner, std::size_t index);
    /// Inserts a copy of `element`, or a blank one for null.
    Element& (*insert)(Element& owner, std::size_t index, const Element* element);
    void (*erase)(Element& owner, std::size_t index);
    void (*reserve)(Element& owner, std::size_t size);
};

/// One member of an element, described once for reading, writing, checking, forms and tables.
struct Field {
    std::string_view key;
    std::string_view label;
    std::string_view help;
    FieldType type = FieldType::Line;
    Traits traits = 0;
    Targets targets = 0;
    std::span<const std::string_view> options;

    /// Null where the member is unset or empty.
    Json (*get)(const Element&) = nullptr;
    /// Moves from the value, unless it is of the wrong type, which gives false.
    bool (*set)(Element&, Json&) = nullptr;
    const void* (*address)(const Element&) = nullptr;
    const Children* children = nullptr;
    /// The editor hides it in a game that does not have this feature.
    std::optional<Feature> feature;
    /// Whether it holds anything: not nothing, "no" or an empty text. It is quick, and is null for a Group or a List.
    bool (*isFilled)(const Element&) = nullptr;

    bool is(Traits wanted) const { return (traits & wanted) != 0; }
    bool hasMarkup() const {
        return type == FieldType::Label || type == FieldType::Prose || type == FieldType::Messages;
    }
    std::size_t count(const Element& owner) const { return children->size(owner); }
    Element& child(Element& owner, std::size_t index) const { return children->at(owner, index); }
    const Element& child(const Element& owner, std::size_t index) const;

    Field with(Traits more) const;
    Field partOf(Feature owner) const;
    Field naming(Targets what) const;
    Field among(std::span<const std::string_view> choices) const;
};

struct Table {
    /// What one such element is called: "location".
    std::string_view noun;
    /// In the order of the file.
    std::vector<Field> fields;
    /// An element with every field at its default.
    std::shared_ptr<const Element> blank;
    std::shared_ptr<Element> (*copy)(const Element&) = nullptr;
    /// For an effect: the words after its noun in the list to pick it from.
    std::string_view hint;
    /// For a record: `forTheEditor` and `unpublished` say of the whole what they otherwise say of one field.
    Traits traits = 0;

    const Field* find(std::string_view key) const;
    bool is(Traits wanted) const { return (traits & wanted) != 0; }
};

/// The row that describes `member`, which must be a member of `element` that its table lists.
const Field& fieldOf(const Element& element, const void* member);
bool isDefault(const Element& element, const Field& field);
/// Sets a field as an author would: null gives the default, and a stray value under the same key goes.
bool assign(Element& element, const Field& field, Json value);
/// The step that names an element of a list in a place such as `locations/hall/exits/north`.
std::string placeStep(const Element& element, std::size_t index);
/// Its name, or else its id.
std::string displayName(const Element& element);
bool hasTag(const Element& element, std::string_view tag);

} // namespace wend::model
