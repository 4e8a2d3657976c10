#include "editor/document/address.h"

#include <algorithm>

namespace wend {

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
