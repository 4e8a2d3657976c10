#include "runtime/protocol/line_syntax.h"

#include "runtime/base/strings.h"
#include "runtime/play/step_lines.h"
#include "runtime/script/names.h"

#include <array>
#include <optional>

namespace wend {
namespace {

std::optional<script::Expression> expressionIn(std::string_view source) {
    try {
        return script::parseExpression(source);
    } catch (const script::SourceError&) {
        return std::nullopt;
    }
}

void addIdsInExpression(std::string_view source, std::vector<std::string_view>& ids) {
    std::vector<script::Span> spans;
    if (const std::optional<script::Expression> expression = expressionIn(source)) {
        script::collectNames(*expression, spans);
    }
    for (const script::Span span : spans) {
        ids.push_back(span.in(source));
    }
}

/// The forms that ask about the screen, by their first words alone.
std::optional<Expectation> expectationOfScreen(std::string_view text) {
    using Form = Expectation::Form;
    constexpr std::array<std::pair<std::string_view, Form>, 6> forms{{{"text", Form::Text},
                                                                      {"move", Form::Move},
                                                                      {"locked", Form::Locked},
                                                                      {"mode", Form::Mode},
                                                                      {"ending", Form::Ending},
                                                                      {"page", Form::Page}}};
    const auto [word, rest] = splitFirstWord(text);
    for (const auto& [name, form] : forms) {
        if (word == name) {
            return Expectation{form, rest};
        }
    }
    const auto [second, denied] = splitFirstWord(rest);
    if (word == "no" && second == "page" && !denied.empty()) {
        return Expectation{Form::NoPage, denied};
    }
    if (word == "no" && (second == "text" || (second == "move" && !denied.empty()))) {
        return Expectation{second == "text" ? Form::NoText : Form::NoMove, denied};
    }
    return std::nullopt;
}

LineIds idsInStep(std::string_view step) {
    const std::vector<std::string_view> parts = words(step);
    LineIds ids;
    if (parts.size() < 2 || parts[0] == "answer" || parts[0] == "timer") {
        return ids;
    }
    ids.verb = parts[0];
    const std::size_t localAt = ids.verb == "jump" ? 2 : script::localIdPosition(ids.verb);
    for (std::size_t i = 1; i < parts.size(); ++i) {
        if (i == localAt) {
            ids.local = parts[i];
            ids.owner = ids.topLevel.empty() ? std::string_view() : ids.topLevel.back();
        } else {
            ids.topLevel.push_back(parts[i]);
        }
    }
    return ids;
}

LineIds idsInExpectation(const Expectation& expectation) {
    using Form = Expectation::Form;
    LineIds ids;
    switch (expectation.form) {
    case Form::Move:
    case Form::Locked:
    case Form::NoMove: return idsInStep(expectation.subject);
    case Form::Condition: addIdsInExpression(expectation.subject, ids.topLevel); break;
    case Form::Ending: ids.topLevel.push_back(expectation.subject); break;
    case Form::Page:
    case Form::NoPage: ids.topLevel.push_back(splitFirstWord(expectation.subject).first); break;
    case Form::Text:
    case Form::NoText:
    case Form::Mode: break;
    }
    return ids;
}

} // namespace

Expectation Expectation::parse(std::string_view text) {
    const Expectation condition{Form::Condition, text};
    const std::optional<Expectation> ofScreen = expectationOfScreen(text);
    if (!ofScreen) {
        return condition;
    }
    // A game may have a variable called "text", "ending" or "locked".
    const std::string_view rest = ofScreen->subject;
    const bool isCondition = ofScreen->form == Form::Text
                                 ? rest.empty() || rest.starts_with("==") || rest.starts_with("!=")
                                 : expressionIn(text).has_value();
    return isCondition ? condition : *ofScreen;
}

LineIds idsInLine(std::string_view line) {
    const auto [word, rest] = splitFirstWord(line);
    if (word == "expect") {
        return idsInExpectation(Expectation::parse(rest));
    }
    LineIds ids;
    if (word == "set") {
        const auto [target, value] = splitFirstWord(rest);
        addIdsInExpression(target, ids.topLevel);
        addIdsInExpression(value, ids.topLevel);
        return ids;
    }
    return word.starts_with('#') || isSilent(line) ? ids : idsInStep(line);
}

} // namespace wend
