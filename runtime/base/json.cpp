#include "runtime/base/json.h"

#include <algorithm>
#include <array>

namespace wend {
namespace {

bool isFlat(const Json::Array& array) {
    return std::none_of(array.begin(), array.end(), [](const Json& item) { return item.array() || item.object(); });
}

void startLine(std::string& out, std::size_t depth) {
    out += '\n';
    out.append(depth * 2, ' ');
}

void appendIndented(std::string& out, const Json& json, std::size_t depth) {
    const char* separator = "";
    if (const auto* object = json.object(); object && !object->empty()) {
        out += '{';
        for (const auto& [key, value] : *object) {
            out += std::exchange(separator, ",");
            startLine(out, depth + 1);
            appendJsonString(out, key);
            out += ": ";
            appendIndented(out, value, depth + 1);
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
            appendIndented(out, item, depth + 1);
        }
        if (!flat) {
            startLine(out, depth);
        }
        out += ']';
    } else {
        appendJson(out, json);
    }
}

} // namespace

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

void appendJsonString(std::string& out, std::string_view text) {
    out += '"';
    std::size_t copied = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto byte = static_cast<unsigned char>(text[at]);
        if (byte >= 0x20 && byte != '"' && byte != '\\') {
            continue;
        }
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
    appendIndented(out, json, 0);
    out += '\n';
    return out;
}

} // namespace wend
