#include "runtime/base/json.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

namespace wend {
namespace {

bool isFlat(const Json::Array& array) {
    return std::none_of(array.begin(), array.end(), [](const Json& item) { return item.array() || item.object(); });
}

void startLine(std::string& out, std::size_t depth) {
    out += '\n';
    out.append(depth * 2, ' ');
}

} // namespace

void appendIndentedJson(std::string& out, const Json& json, std::size_t depth) {
    const char* separator = "";
    if (const auto* object = json.object(); object && !object->empty()) {
        out += '{';
        for (const auto& [key, value] : *object) {
            out += std::exchange(separator, ",");
            startLine(out, depth + 1);
            appendJsonString(out, key);
            out += ": ";
            appendIndentedJson(out, value, depth + 1);
        }
        startLine(out, depth);
        out += '}';
    } else if (const auto* array = json.array()) {
        const bool flat = isFlat(*array);
        out += '[';
        for (const Json& item : *array) {
            out += std::exchange(separator, flat ? ", " : ",");
            if (!flat) {
                startLine(out, depth + 1);
            }
            appendIndentedJson(out, item, depth + 1);
        }
        if (!flat) {
            startLine(out, depth);
        }
        out += ']';
    } else {
        appendJson(out, json);
    }
}

const Json* Json::find(std::string_view key) const {
    return object() ? findMember(*object(), key) : nullptr;
}

std::string_view Json::typeName() const {
    static constexpr std::array<std::string_view, 6> names{"null",   "true or false", "a number",
                                                           "a text", "a list",        "an object"};
    return names[data_.index()];
}

bool Json::operator==(const Json& other) const {
    return data_ == other.data_;
}

const Json* findMember(const Json::Object& object, std::string_view key) {
    const auto found =
        std::find_if(object.begin(), object.end(), [key](const Json::Member& member) { return member.first == key; });
    return found == object.end() ? nullptr : &found->second;
}

std::size_t findJsonSpecial(std::string_view text, std::size_t at) {
    // Eight bytes at a time, while none of them is one.
    constexpr std::uint64_t ones = 0x0101010101010101U;
    const auto anyBelow = [](std::uint64_t bytes, std::uint64_t limit) {
        return (bytes - ones * limit) & ~bytes & (ones << 7U);
    };
    for (std::uint64_t bytes = 0; at + sizeof bytes <= text.size(); at += sizeof bytes) {
        std::memcpy(&bytes, text.data() + at, sizeof bytes);
        if ((anyBelow(bytes, 0x20) | anyBelow(bytes ^ (ones * '"'), 1) | anyBelow(bytes ^ (ones * '\\'), 1)) != 0) {
            break;
        }
    }
    while (at < text.size() && static_cast<unsigned char>(text[at]) >= 0x20 && text[at] != '"' && text[at] != '\\') {
        ++at;
    }
    return at;
}

void appendJsonString(std::string& out, std::string_view text) {
    out += '"';
    std::size_t copied = 0;
    for (std::size_t at = findJsonSpecial(text, 0); at < text.size(); at = findJsonSpecial(text, at + 1)) {
        const auto byte = static_cast<unsigned char>(text[at]);
        out += text.substr(copied, at - copied);
        copied = at + 1;
        switch (byte) {
        case '"': out += "\\\""; break;
        case '\\': out += "\\\\"; break;
        case '\n': out += "\\n"; break;
        case '\r': out += "\\r"; break;
        case '\t': out += "\\t"; break;
        default: out += byte < 0x10 ? "\\u000" : "\\u001"; out += "0123456789abcdef"[byte & 0xFU];
        }
    }
    out += text.substr(copied);
    out += '"';
}

void appendJson(std::string& out, const Json& json) {
    const char* separator = "";
    if (const auto* text = json.string()) {
        appendJsonString(out, *text);
    } else if (const auto* number = json.number()) {
        out += formatNumber(*number);
    } else if (const auto* boolean = json.boolean()) {
        out += *boolean ? "true" : "false";
    } else if (const auto* array = json.array()) {
        out += '[';
        for (const Json& item : *array) {
            out += std::exchange(separator, ",");
            appendJson(out, item);
        }
        out += ']';
    } else if (const auto* object = json.object()) {
        out += '{';
        for (const auto& [key, value] : *object) {
            out += std::exchange(separator, ",");
            appendJsonString(out, key);
            out += ':';
            appendJson(out, value);
        }
        out += '}';
    } else {
        out += "null";
    }
}

std::string compactJson(const Json& json) {
    std::string out;
    appendJson(out, json);
    return out;
}

std::string indentedJson(const Json& json) {
    std::string out;
    appendIndentedJson(out, json, 0);
    out += '\n';
    return out;
}

} // namespace wend
