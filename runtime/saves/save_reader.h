#pragma once

#include "runtime/base/input_error.h"
#include "runtime/program/value.h"

namespace wend {

class DamagedSave : public InputError {
public:
    explicit DamagedSave(const std::string& what) : InputError("the save is damaged: " + what), detail(what) {}

    std::string detail;
};

/// Reads part of a save. Whatever is missing or of the wrong type throws InputError, naming its place.
class SaveReader {
public:
    SaveReader(const Json& json, std::string place) : json_(&json), place_(std::move(place)) {}

    const Json& json() const { return *json_; }
    bool has(std::string_view key) const;
    SaveReader operator[](std::string_view key) const;

    const std::string& text() const;
    bool flag() const;
    std::int64_t whole(std::int64_t low, std::int64_t high) const;
    std::int32_t count() const;
    Value value() const;
    std::vector<SaveReader> items() const;
    /// The items of a list, or the members of an object; none if the key is missing.
    std::vector<SaveReader> items(std::string_view key) const;
    std::vector<std::pair<std::string_view, SaveReader>> members(std::string_view key) const;

    [[noreturn]] void damaged(std::string_view expected) const;

private:
    std::string inside(std::string_view step) const;

    const Json* json_;
    std::string place_;
};

} // namespace wend
