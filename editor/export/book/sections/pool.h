#pragma once

#include "runtime/program/value.h"

#include <map>
#include <utility>
#include <vector>

namespace wend::book {

/// Numbers values from 0, so that equal ones get the same number and are kept once. References to them stay good.
template <class T>
class Pool {
public:
    Pool() = default;
    Pool(const Pool&) = delete;
    Pool& operator=(const Pool&) = delete;
    ~Pool() = default;

    /// Gives its number, and whether it is new.
    std::pair<Index, bool> add(T item) {
        const auto [entry, isNew] = numbers_.try_emplace(std::move(item), size());
        if (isNew) {
            items_.push_back(&entry->first);
        }
        return {entry->second, isNew};
    }
    const T& operator[](Index number) const { return *items_[number]; }
    Index size() const { return static_cast<Index>(items_.size()); }

private:
    std::map<T, Index> numbers_;
    std::vector<const T*> items_;
};

} // namespace wend::book
