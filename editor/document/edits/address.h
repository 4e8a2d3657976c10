#pragma once

#include "runtime/model/game.h"

#include <functional>

namespace wend {

/// Names a record for as long as its project is open, whatever happens to its id. Keys are small and dense.
using RecordKey = int;
constexpr RecordKey noRecord = -1;
constexpr RecordKey headerKey = 0;

/// Where an element is: a record, and the steps down through its lists and groups.
struct Address {
    struct Step {
        /// A field's key, from its table.
        std::string_view key;
        std::size_t index = 0;

        bool operator==(const Step&) const = default;
    };

    RecordKey record = noRecord;
    std::vector<Step> path;

    Address() = default;
    Address(RecordKey key) : record(key) {}

    bool isRecord() const { return path.empty(); }
    Address child(std::string_view key, std::size_t index) const;
    Address parent() const;
    /// Whether `other` is this element or lies inside it.
    bool contains(const Address& other) const;

    bool operator==(const Address&) const = default;
};

/// A field of an element; with no key, the element itself.
struct FieldAddress {
    Address element;
    std::string_view key;

    bool operator==(const FieldAddress&) const = default;
};

/// Null where the steps lead nowhere, as they may after an edit.
const model::Element* descend(const model::Element* record, const std::vector<Address::Step>& path);

/// Calls `visit` for each field that holds a value, of an element and of all that is inside it.
using FieldVisitor = std::function<void(const Address&, const model::Element&, const model::Field&)>;
void forEachField(const model::Element& element, Address address, const FieldVisitor& visit);

} // namespace wend
