#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace wend {

/// A JSON value that keeps the order of keys. It stands in for nlohmann's, whose header is slow to compile and
/// whose ordered objects are quadratic.
class Json {
public:
    using Array = std::vector<Json>;
    using Member = std::pair<std::string, Json>;
    using Object = std::vector<Member>;

    Json() = default;
    Json(bool value) : data_(value) {}
    Json(double value) : data_(value) {}
    Json(int value) : data_(static_cast<double>(value)) {}
    Json(std::string value) : data_(std::move(value)) {}
    Json(std::string_view value) : data_(std::string(value)) {}
    Json(const char* value) : data_(std::string(value)) {}
    Json(Array value) : data_(std::move(value)) {}
    Json(Object value) : data_(std::move(value)) {}

    bool isNull() const { return data_.index() == 0; }

    /// Each gives null where the value is of another type.
    const bool* boolean() const { return std::get_if<bool>(&data_); }
    const double* number() const { return std::get_if<double>(&data_); }
    const std::string* string() const { return std::get_if<std::string>(&data_); }
    const Array* array() const { return std::get_if<Array>(&data_); }
    const Object* object() const { return std::get_if<Object>(&data_); }
    std::string* string() { return std::get_if<std::string>(&data_); }
    Array* array() { return std::get_if<Array>(&data_); }
    Object* object() { return std::get_if<Object>(&data_); }

    /// The member of an object, or null.
    const Json* find(std::string_view key) const;
    /// "a number", "a list" and so on, for messages.
    std::string_view typeName() const;

    bool operator==(const Json& other) const;

private:
    std::variant<std::monostate, bool, double, std::string, Array, Object> data_;
};

const Json* findMember(const Json::Object& object, std::string_view key);

/// Parses UTF-8. Throws InputError with the line and column.
Json parseJson(std::string_view text);

/// Everything on one line.
std::string compactJson(const Json& json);
/// A member a line, with lists of plain values kept on one, and a final newline.
std::string indentedJson(const Json& json);
/// The same for a value that lies so deep in another, with no final newline.
void appendIndentedJson(std::string& out, const Json& json, std::size_t depth);
void appendJson(std::string& out, const Json& json);
void appendJsonString(std::string& out, std::string_view text);
/// The position of the first quote, backslash or control character from `at` on, or else the end.
std::size_t findJsonSpecial(std::string_view text, std::size_t at);

/// The shortest digits that read back as the same number, whatever the locale.
std::string formatNumber(double number);
/// Reads `12`, `-1.5` or `2e3`, whatever the locale.
std::optional<double> parseNumber(std::string_view text);

} // namespace wend
