#include "runtime/base/quick_json.h"

#include "runtime/base/limits.h"
#include "runtime/base/strings.h"
#include "runtime/base/unicode.h"

#include <iterator>

namespace wend {
namespace {

/// Each step gives false where the text is not what it expects.
class QuickParser {
public:
    explicit QuickParser(std::string_view text) : text_(text) {}

    bool document(Json& out) { return value(out, 0) && peek() == '\0' && at_ == text_.size(); }

private:
    /// The next character after any space; 0 at the end.
    char peek() {
        std::size_t at = at_;
        while (at < text_.size() && isSpace(text_[at])) {
            // Indentation is nearly half of a saved project.
            at += text_.substr(at).starts_with("    ") ? 4 : 1;
        }
        at_ = at;
        return at < text_.size() ? text_[at] : '\0';
    }

    bool accept(char wanted) {
        const bool found = peek() == wanted;
        at_ += found ? 1 : 0;
        return found;
    }

    bool value(Json& out, std::size_t depth) {
        switch (peek()) {
        case '{': return depth < limits::jsonDepth && object(out, depth + 1);
        case '[': return depth < limits::jsonDepth && array(out, depth + 1);
        case '"': out = std::string(); return string(*out.string());
        case 't': out = true; return word("true");
        case 'f': out = false; return word("false");
        case 'n': return word("null");
        default: return number(out);
        }
    }

    bool word(std::string_view wanted) {
        const bool found = text_.substr(at_).starts_with(wanted);
        at_ += found ? wanted.size() : 0;
        return found;
    }

    bool number(Json& out) {
        const std::size_t begin = at_;
        while (at_ < text_.size() &&
               (isDigit(text_[at_]) || std::string_view("+-.eE").find(text_[at_]) != std::string_view::npos)) {
            ++at_;
        }
        const std::string_view written = text_.substr(begin, at_ - begin);
        const std::string_view digits = written.substr(written.starts_with('-') ? 1 : 0);
        // parseNumber allows a plus sign and leading zeros, which JSON does not.
        const bool isLax = digits.starts_with('+') || (digits.size() > 1 && digits[0] == '0' && isDigit(digits[1]));
        const std::optional<double> parsed = isLax ? std::nullopt : parseNumber(written);
        out = parsed.value_or(0) + 0.0;
        return parsed.has_value();
    }

    bool string(std::string& out) {
        if (!accept('"')) {
            return false;
        }
        while (true) {
            const std::size_t end = findJsonSpecial(text_, at_);
            out += text_.substr(at_, end - at_);
            at_ = end;
            if (word("\"")) {
                return true;
            }
            const std::size_t escape = word("\\") && at_ < text_.size()
                                           ? std::string_view("\"\\/bfnrt").find(text_[at_++])
                                           : std::string_view::npos;
            if (escape == std::string_view::npos) {
                return false;
            }
            out += "\"\\/\b\f\n\r\t"[escape];
        }
    }

    /// Reads up to `closer`. Items wait on a shared stack, so that each list is allocated once.
    template <class Items, class Read>
    bool items(Json& out, Items& stack, char closer, const Read& read) {
        const auto first = std::ssize(stack);
        ++at_;
        for (bool more = peek() != closer; more; more = accept(',')) {
            typename Items::value_type item;
            if (!read(item)) {
                return false;
            }
            stack.push_back(std::move(item));
        }
        out = Items(std::make_move_iterator(stack.begin() + first), std::make_move_iterator(stack.end()));
        stack.resize(first);
        return accept(closer);
    }

    bool array(Json& out, std::size_t depth) {
        return items(out, values_, ']', [&](Json& item) { return value(item, depth); });
    }

    bool object(Json& out, std::size_t depth) {
        return items(out, members_, '}', [&](Json::Member& member) {
            return string(member.first) && accept(':') && value(member.second, depth);
        });
    }

    std::string_view text_;
    std::size_t at_ = 0;
    Json::Array values_;
    Json::Object members_;
};

} // namespace

std::optional<Json> parseEverydayJson(std::string_view text) {
    Json json;
    return isValidUtf8(text) && QuickParser(text).document(json) ? std::optional(std::move(json)) : std::nullopt;
}

} // namespace wend
