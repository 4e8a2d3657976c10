// The only file that includes nlohmann's header, which takes seconds to compile.
#include "runtime/base/input_error.h"
#include "runtime/base/json.h"
#include "runtime/base/limits.h"
#include "runtime/base/strings.h"
#include "runtime/base/unicode.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace wend {
namespace {

/// A value takes many times the bytes that spell it, so the size of a file is no bound on memory.
constexpr std::size_t mostItemsInList = 4'000'000;
constexpr std::size_t mostJsonValues = 30'000'000;

/// Says what a person most likely did wrong, where the parser's own words would not.
std::string explainSyntax(std::string_view text, std::size_t at, std::string_view parserMessage) {
    const std::string_view rest = text.substr(at);
    const std::string_view before = trimmed(text.substr(0, at));
    if (trimmed(text).empty()) {
        return "the file is empty";
    }
    if (rest.empty()) {
        return "the file ends too soon; it may have been cut short";
    }
    if (rest.starts_with("“") || rest.starts_with("”") || rest.starts_with("‘") || rest.starts_with("’")) {
        return "this is a curly quote; JSON needs a straight one (\")";
    }
    if (rest.starts_with("<<<<<<<") || rest.starts_with("=======") || rest.starts_with(">>>>>>>")) {
        return "this is a conflict marker left by a merge; keep one side and remove the markers";
    }
    if (rest.starts_with("//") || rest.starts_with("/*") || rest.starts_with('#')) {
        return "JSON has no comments; remove this one, or put it under a \"notes\" key";
    }
    if (rest.starts_with("```")) {
        return "this is a Markdown fence; remove it, and the one at the end";
    }
    if ((rest.front() == '}' || rest.front() == ']') && before.ends_with(',')) {
        return std::string("there is a trailing comma before this '") + rest.front() + "'; remove it";
    }
    const std::size_t dash = parserMessage.find(" - ");
    std::string_view cause =
        parserMessage.substr(dash == std::string_view::npos ? parserMessage.find("] ") + 2 : dash + 3);
    cause = cause.substr(0, std::min<std::size_t>(cause.find("; last read"), 160));
    return "this is not valid JSON (" + std::string(cause) + ")";
}

/// Builds a Json from the parser's events. Finished values wait on one stack, so that each list is allocated once.
class TreeBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    explicit TreeBuilder(std::string_view text) : text_(text) {}

    Json take() { return std::move(waiting_.front().second); }

    bool null() override { return add(Json()); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(static_cast<double>(value)); }
    bool number_unsigned(number_unsigned_t value) override { return add(static_cast<double>(value)); }
    bool number_float(number_float_t value, const string_t& /*digits*/) override { return add(value + 0.0); }
    bool string(string_t& value) override { return add(Json(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(); }
    bool start_array(std::size_t /*size*/) override { return open(); }

    bool key(string_t& name) override {
        key_ = name;
        return true;
    }

    bool end_object() override {
        return close(Json::Object(std::make_move_iterator(firstItem()), std::make_move_iterator(waiting_.end())));
    }

    bool end_array() override {
        Json::Array items;
        items.reserve(waiting_.size() - starts_.back());
        for (auto item = firstItem(); item != waiting_.end(); ++item) {
            items.push_back(std::move(item->second));
        }
        return close(std::move(items));
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        const std::size_t at = std::min(position - 1, text_.size());
        throw InputError(describePosition(text_, at) + ": " + explainSyntax(text_, at, error.what()));
    }

private:
    Json::Object::iterator firstItem() { return waiting_.begin() + static_cast<std::ptrdiff_t>(starts_.back()); }

    [[noreturn]] void refuseLongList() const {
        const std::string& name = waiting_[starts_.back() - 1].first;
        throw InputError((name.empty() ? "a list or an object" : inQuotes(name)) + " has more than " +
                         std::to_string(mostItemsInList) + " items");
    }

    bool add(Json value) {
        if (++values_ > mostJsonValues) {
            throw InputError("there are more than " + std::to_string(mostJsonValues) + " values");
        }
        if (!starts_.empty() && waiting_.size() - starts_.back() == mostItemsInList) {
            refuseLongList();
        }
        waiting_.emplace_back(std::move(key_), std::move(value));
        key_.clear();
        return true;
    }

    bool open() {
        if (starts_.size() >= limits::jsonDepth) {
            throw InputError("lists and objects are nested more than " + std::to_string(limits::jsonDepth) + " deep");
        }
        add(Json());
        starts_.push_back(waiting_.size());
        return true;
    }

    bool close(Json value) {
        waiting_.erase(firstItem(), waiting_.end());
        starts_.pop_back();
        waiting_.back().second = std::move(value);
        return true;
    }

    std::string_view text_;
    std::string key_;
    Json::Object waiting_;
    std::vector<std::size_t> starts_;
    std::size_t values_ = 0;
};

} // namespace

Json parseJson(std::string_view text) {
    TreeBuilder builder(text);
    nlohmann::json::sax_parse(text.data(), text.data() + text.size(), &builder);
    return builder.take();
}

std::string formatNumber(double number) {
    if (std::abs(number) < 1e18 && number == std::trunc(number)) {
        return std::to_string(static_cast<long long>(number));
    }
    return nlohmann::json(number).dump();
}

std::optional<double> parseNumber(std::string_view text) {
    const double sign = text.starts_with('-') ? -1 : 1;
    if (text.starts_with('-') || text.starts_with('+')) {
        text.remove_prefix(1);
    }
    if (text.empty() || !isDigit(text.front()) || !isDigit(text.back())) {
        return std::nullopt;
    }
    if (text.size() < 16 && std::all_of(text.begin(), text.end(), isDigit)) {
        double whole = 0;
        for (const char digit : text) {
            whole = whole * 10 + (digit - '0');
        }
        return sign * whole;
    }
    while (text.size() > 1 && text[0] == '0' && isDigit(text[1])) {
        text.remove_prefix(1);
    }
    const auto parsed = nlohmann::json::parse(text.data(), text.data() + text.size(), nullptr, false);
    return parsed.is_number() ? std::optional(sign * parsed.get<double>()) : std::nullopt;
}

} // namespace wend
