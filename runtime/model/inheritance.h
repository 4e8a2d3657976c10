#pragma once

#include "runtime/model/elements.h"

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <vector>

/// What an entity takes from its kinds. There are two rules, each applied from the farthest kind down to the entity.
/// The compiler applies them to compiled kinds. Lineage applies them to what is written, for an editor, which cannot
/// wait for a game that compiles.
namespace wend::model {

/// The rule for a field: one that is set replaces what was inherited.
template <class Inherited, class Own>
void inherit(Inherited& member, const std::optional<Own>& own) {
    if (own) {
        member = *own;
    }
}

/// The rule for named items, such as actions: one takes the place of its namesake among the first `inheritedCount`
/// items, or else goes last.
template <class Item, class NameOf>
void inheritByName(std::vector<Item>& items, std::size_t inheritedCount, Item own, const NameOf& nameOf) {
    const auto end = items.begin() + static_cast<std::ptrdiff_t>(inheritedCount);
    const auto namesake =
        std::find_if(items.begin(), end, [&](const Item& item) { return nameOf(item) == nameOf(own); });
    if (namesake == end) {
        items.push_back(std::move(own));
    } else {
        *namesake = std::move(own);
    }
}

/// A field as play will see it.
struct EffectiveValue {
    Json value;
    /// False where it comes from a kind, or is an entity's default.
    bool isOwn = true;
};

/// An element with the kinds that it inherits from, all of which must outlive this. Only a Thing has any.
class Lineage {
public:
    /// Gives null for an id that is no kind's.
    using FindKind = std::function<const Kind*(const std::string& id)>;

    /// It stops at a kind that is missing, or that would close a loop.
    Lineage(const Element& element, const FindKind& findKind);

    /// The farthest first.
    const std::vector<const Thing*>& kinds() const { return kinds_; }
    bool inheritsFrom(const Element* kind) const;

    EffectiveValue value(const Field& field) const;
    /// Whether the element sets a field that one of its kinds sets too.
    bool overrides(const Field& field) const;

    /// For values and bonuses: those that its kinds give it, and those with its own on top.
    Json::Object inheritedMembers(const Field& field) const;
    Json::Object members(const Field& field) const;

    struct InheritedAction {
        const Thing* kind;
        std::size_t index;
    };
    /// The actions of its kinds that it does not replace, in the order of play.
    std::vector<InheritedAction> inheritedActions() const;

private:
    std::optional<Json> inheritedValue(const Field& field) const;

    const Element& element_;
    std::vector<const Thing*> kinds_;
};

} // namespace wend::model
