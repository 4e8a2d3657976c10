#include "runtime/saves/save_reader.h"

#include "runtime/base/input_error.h"
#include "runtime/base/limits.h"

#include <cmath>

namespace wend {

void SaveReader::damaged(std::string_view expected) const {
    throw DamagedSave((place_.empty() ? "it" : place_) + " should be " + std::string(expected));
}

std::string SaveReader::inside(std::string_view step) const {
    return place_ + (place_.empty() ? "" : "/") + std::string(step);
}

bool SaveReader::has(std::string_view key) const {
    if (!json_->object()) {
        damaged("an object");
    }
    return json_->find(key) != nullptr;
}

SaveReader SaveReader::operator[](std::string_view key) const {
    if (!has(key)) {
        SaveReader(*json_, inside(key)).damaged("there");
    }
    return {*json_->find(key), inside(key)};
}

const std::string& SaveReader::text() const {
    if (!json_->string()) {
        damaged("a text");
    }
    return *json_->string();
}

bool SaveReader::flag() const {
    if (!json_->boolean()) {
        damaged("true or false");
    }
    return *json_->boolean();
}

std::int64_t SaveReader::whole(std::int64_t low, std::int64_t high) const {
    const double* number = json_->number();
    if (!number || *number != std::floor(*number) || *number < static_cast<double>(low) ||
        *number > static_cast<double>(high)) {
        damaged("a whole number from " + std::to_string(low) + " to " + std::to_string(high));
    }
    return static_cast<std::int64_t>(*number);
}

std::int32_t SaveReader::count() const {
    return static_cast<std::int32_t>(whole(0, limits::largestRandom));
}

Value SaveReader::value() const {
    std::optional<Value> value = Value::fromJson(*json_);
    if (!value) {
        damaged("a number, true or false, a text, or a list of those");
    }
    return std::move(*value);
}

std::vector<SaveReader> SaveReader::items() const {
    if (!json_->array()) {
        damaged("a list");
    }
    std::vector<SaveReader> items;
    for (const Json& item : *json_->array()) {
        items.emplace_back(item, inside(std::to_string(items.size())));
    }
    return items;
}

std::vector<SaveReader> SaveReader::items(std::string_view key) const {
    return has(key) ? (*this)[key].items() : std::vector<SaveReader>();
}

std::vector<std::pair<std::string_view, SaveReader>> SaveReader::members(std::string_view key) const {
    std::vector<std::pair<std::string_view, SaveReader>> members;
    if (has(key)) {
        const SaveReader object = (*this)[key];
        if (!object.json_->object()) {
            object.damaged("an object");
        }
        for (const auto& [name, value] : *object.json_->object()) {
            members.emplace_back(name, SaveReader(value, object.inside(name)));
        }
    }
    return members;
}

} // namespace wend
