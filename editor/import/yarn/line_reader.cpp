// The part of the script's reader that deals with a single line.
#include "editor/import/common/logic/term_parser.h"
#include "editor/import/yarn/script.h"
#include "player/support/files/qt_strings.h"
#include "runtime/base/json.h"
#include "runtime/base/strings.h"

#include <algorithm>
#include <map>
#include <utility>

namespace wend::importing::yarn {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// The `name=value` pairs of a piece of markup.
std::vector<std::pair<std::string, std::string>> propertiesOf(std::string_view markup) {
    std::vector<std::pair<std::string, std::string>> properties;
    for (std::size_t equals = markup.find('='); equals != nowhere; equals = markup.find('=')) {
        const std::vector<std::string_view> before = words(markup.substr(0, equals));
        markup = trimmed(markup.substr(equals + 1));
        const bool isQuoted = markup.starts_with('"');
        std::size_t end = std::min(markup.find_first_of(" /"), markup.size());
        if (isQuoted) {
            end = endOfQuoted(markup, 0);
        } else if (markup.starts_with('{')) {
            end = findUnquoted(markup, "}") + 1;
        }
        if (before.empty() || end == nowhere || end == 0) {
            break;
        }
        properties.emplace_back(before.back(), isQuoted ? markup.substr(1, end - 2) : markup.substr(0, end));
        markup.remove_prefix(end);
    }
    return properties;
}

/// When a form of `[plural]` or `[ordinal]` applies, by the rules of English.
std::string testForForm(std::string_view marker, const std::string& form, const std::string& value) {
    if (marker == "plural") {
        return form == "one" ? value + " == 1" : "false";
    }
    static const std::map<std::string, std::string> lastDigits{{"one", "1"}, {"two", "2"}, {"few", "3"}};
    const auto digit = lastDigits.find(form);
    if (digit == lastDigits.end()) {
        return "false";
    }
    return value + " % 10 == " + digit->second + " and " + value + " % 100 != 1" + digit->second;
}

bool hasEnglishForms(std::string_view marker, std::string_view markup) {
    return std::ranges::none_of(propertiesOf(markup), [&](const auto& property) {
        return isAmong(property.first, marker == "plural" ? "zero two few many" : "zero many");
    });
}

/// `[select]`, `[plural]` or `[ordinal]`.
std::optional<Span> readForms(std::string_view marker, std::string_view markup) {
    auto properties = propertiesOf(markup);
    const auto given = std::ranges::find(properties, "value", &std::pair<std::string, std::string>::first);
    if (given == properties.end()) {
        return std::nullopt;
    }
    std::string value = given->second;
    if (value.starts_with('{')) {
        value = '(' + value.substr(1, value.size() - 2) + ')';
    } else if (!parseNumber(value)) {
        value = '"' + value + '"';
    }
    properties.erase(given);
    std::ranges::stable_partition(properties, [](const auto& property) { return property.first != "other"; });
    Span span;
    for (const auto& [form, text] : properties) {
        std::vector<Span> spans;
        for (const std::string_view part : split(text, '%')) {
            spans.push_back({.value = spans.empty() ? std::nullopt : std::optional(readFormula(value))});
            spans.push_back({.words = std::string(part)});
        }
        const std::string literal = isAmong(form, "true false") ? form : '"' + form + '"';
        const std::string test = marker == "select" ? value + " == " + literal : testForForm(marker, form, value);
        span.forms.emplace_back(form == "other" ? std::nullopt : std::optional(readFormula(test)), std::move(spans));
    }
    return span;
}

class LineReader {
public:
    LineReader(std::string_view line, bool hasSpeaker) : rest_(line), maySpeak_(hasSpeaker) {}

    Statement read() {
        line_.source = rest_;
        line_.spans.emplace_back();
        while (!rest_.empty() && !rest_.starts_with("//")) {
            step();
        }
        if (!rest_.empty()) {
            line_.body.push_back({.kind = Statement::Kind::Comment, .source = std::string(rest_)});
        }
        closeStyles();
        std::string& last = line_.spans.back().words;
        last.erase(last.find_last_not_of(" \t") + 1);
        if (line_.spans.size() == 1 && last.empty() && !line_.speaker.empty()) {
            last = std::exchange(line_.speaker, {}) + ':';
        }
        if (!line_.speaker.empty() && toQt(line_.speaker).front().isLower()) {
            line_.cautions.emplace("Wend shows a speaker's name with a capital.");
        }
        return std::move(line_);
    }

private:
    void skip(std::size_t count) { rest_.remove_prefix(std::min(count, rest_.size())); }

    void addSpan(Span span) {
        line_.spans.push_back(std::move(span));
        line_.spans.emplace_back();
        maySpeak_ = false;
    }

    /// Opens or closes `i` or `b`. Wend's stars must hug their words.
    void style(const std::string& name, bool closes) {
        if (closes ? openStyles_.erase(name) == 0 : !openStyles_.insert(name).second) {
            return;
        }
        std::string& before = line_.spans.back().words;
        const bool hasSpace = closes ? before.ends_with(' ') : rest_.starts_with(' ');
        before = closes ? before.substr(0, before.find_last_not_of(' ') + 1) : before + (hasSpace ? " " : "");
        skip(closes ? 0 : rest_.find_first_not_of(' '));
        line_.spans.back().markup = name == "i" ? "*" : "**";
        line_.spans.push_back({.words = closes && hasSpace ? " " : ""});
    }

    void closeStyles() {
        while (!openStyles_.empty()) {
            style(std::string(*openStyles_.begin()), true);
        }
    }

    void loseMarkup() {
        line_.cautions.emplace("Wend shows this line without its colours and other markup. It keeps bold and italics.");
    }

    /// Unity's rich text, such as `<i>` and `<color=red>`.
    bool readRichText() {
        const bool closes = rest_.starts_with("</");
        const std::string_view tag = rest_.substr(closes ? 2 : 1);
        const std::string name(tag.substr(0, nameLength(tag)));
        if (!rest_.starts_with('<') || tag.find('>') == nowhere || tag.find_first_of(">= ") != name.size() ||
            !isAmong(name, "i b u s br color size font mark sub sup align sprite link style material")) {
            return false;
        }
        rest_ = tag.substr(tag.find('>') + 1);
        line_.spans.back().words += name == "br" ? "\n" : "";
        if (isAmong(name, "i b")) {
            style(name, closes);
        } else if (name != "br") {
            loseMarkup();
        }
        return true;
    }

    void step() {
        if (readRichText()) {
            return;
        }
        std::string& text = line_.spans.back().words;
        const char c = rest_.front();
        std::size_t end = nowhere;
        if (c == '{') {
            end = findUnquoted(rest_, "}");
        } else if (c == '[') {
            end = findUnquoted(rest_, "]");
        } else if (rest_.starts_with("<<")) {
            end = findUnquoted(rest_, ">>");
        }
        if (c == '\\' && rest_.size() > 1) {
            maySpeak_ &= rest_[1] != ':';
            text += rest_[1];
            skip(2);
        } else if (c == '#') {
            const std::size_t length = std::min(rest_.find_first_of(" \t#", 1), rest_.find("//"));
            line_.tags.emplace_back(rest_.substr(1, length - 1));
            skip(length);
        } else if (c == ':' && std::exchange(maySpeak_, false) && line_.spans.size() == 1 &&
                   (rest_.starts_with(": ") || rest_.starts_with(":\u00A0")) && !trimmed(text).empty()) {
            line_.speaker = trimmed(std::exchange(text, {}));
            // A line pasted from a web page may have a no-break space, of two bytes.
            rest_ = trimmed(rest_.substr(rest_[1] == ' ' ? 1 : 3));
        } else if (end == nowhere) {
            text += c;
            skip(1);
        } else if (c == '{') {
            addSpan({.value = readFormula(rest_.substr(1, end - 1))});
            skip(end + 1);
        } else if (c == '[') {
            markup(end);
        } else {
            if (!readCondition(rest_.substr(2, end - 2), line_)) {
                line_.body.push_back(
                    {.kind = Statement::Kind::Command, .source = std::string(rest_.substr(0, end + 2))});
            }
            skip(end + 2);
        }
    }

    void markup(std::size_t end) {
        const std::string_view inside = trimmed(rest_.substr(1, end - 1));
        const std::string_view marker = inside.substr(0, nameLength(inside));
        skip(end + 1);
        if (marker == "nomarkup") {
            const std::size_t length = rest_.find("[/nomarkup]");
            line_.spans.back().words += rest_.substr(0, length);
            skip(length);
        } else if (inside == "/") {
            closeStyles();
        } else if (isAmong(inside, "i /i b /b")) {
            style(std::string(1, inside.back()), inside.size() == 2);
        } else if (std::optional<Span> forms =
                       isAmong(marker, "select plural ordinal") ? readForms(marker, inside) : std::nullopt) {
            addSpan(std::move(*forms));
            if (marker != "select" && !hasEnglishForms(marker, inside)) {
                line_.cautions.emplace("Wend picks among these forms by the rules of English, which has fewer.");
            }
        } else if (!isAmong(inside, "/nomarkup /character") && marker != "character") {
            loseMarkup();
            skip(inside.ends_with('/') && line_.spans.back().words.ends_with(' ') && rest_.starts_with(' ') ? 1 : 0);
        }
    }

    std::string_view rest_;
    bool maySpeak_;
    std::set<std::string> openStyles_;
    Statement line_;
};

} // namespace

Formula readFormula(std::string_view source) {
    Formula formula{std::string(trimmed(source)), {}, {}};
    try {
        formula.term = parseTerm(source, Dialect::Yarn);
    } catch (const Unconvertible& error) {
        formula.objection = error.what();
    }
    return formula;
}

bool readCondition(std::string_view words, Statement& statement) {
    words = trimmed(words);
    const bool isOnce = words.substr(0, nameLength(words)) == "once";
    words = trimmed(words.substr(isOnce ? 4 : 0));
    const bool isIf = words.substr(0, nameLength(words)) == "if";
    if (isIf) {
        statement.condition = readFormula(words.substr(2));
    }
    statement.isOnce |= isOnce;
    return isOnce || isIf;
}

Statement readLine(std::string_view line, bool hasSpeaker) {
    return LineReader(trimmed(line), hasSpeaker).read();
}

} // namespace wend::importing::yarn
