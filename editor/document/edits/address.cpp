#include "editor/document/edits/address.h"

#include <algorithm>

namespace wend {

namespace {

void visitFields(const model::Element& element, Address& address, const FieldVisitor& visit) {
    for (const model::Field& field : element.table().fields) {
        if (!field.children) {
            visit(address, element, field);
        }
        for (std::size_t i = 0; field.children && i < field.count(element); ++i) {
            address.path.push_back({field.key, i});
            visitFields(field.child(element, i), address, visit);
            address.path.pop_back();
        }
    }
}

} // namespace

void forEachField(const model::Element& element, Address address, const FieldVisitor& visit) {
    visitFields(element, address, visit);
}

Address Address::child(std::string_view key, std::size_t index) const {
    Address inner = *this;
    inner.path.push_back({key, index});
    return inner;
}

Address Address::parent() const {
    Address outer = *this;
    outer.path.pop_back();
    return outer;
}

bool Address::contains(const Address& other) const {
    return record == other.record && path.size() <= other.path.size() &&
           std::equal(path.begin(), path.end(), other.path.begin());
}

const model::Element* descend(const model::Element* record, const std::vector<Address::Step>& path) {
    for (const Address::Step& step : path) {
        const model::Field* field = record ? record->table().find(step.key) : nullptr;
        const bool exists = field && field->children && step.index < field->count(*record);
        record = exists ? &field->child(*record, step.index) : nullptr;
    }
    return record;
}

} // namespace wend
