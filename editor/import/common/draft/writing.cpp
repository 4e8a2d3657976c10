#include "editor/import/common/draft/writing.h"

namespace wend::importing {
namespace {

model::Effect changeEffect(const char* verb, std::string target, std::string value) {
    model::Effect effect = plainEffect(verb);
    effect.target = std::move(target);
    effect.expression.text = std::move(value);
    return effect;
}

/// A word inside a text or a call counts too, which only costs a pair of brackets.
bool mayHold(const std::string& condition, std::string_view word) {
    return condition.find(word) != std::string::npos;
}

} // namespace

model::Effect setEffect(std::string target, std::string value) {
    return changeEffect("set", std::move(target), std::move(value));
}

model::Effect addEffect(std::string target, std::string value) {
    return changeEffect("add", std::move(target), std::move(value));
}

model::Effect removeEffect(std::string target, std::string value) {
    return changeEffect("remove", std::move(target), std::move(value));
}

model::Effect ifEffect(std::string condition, Effects then, Effects otherwise) {
    model::Effect effect = plainEffect("if");
    if (then.empty()) {
        effect.expression.text = negated(condition);
        effect.then = std::move(otherwise);
    } else {
        effect.expression.text = std::move(condition);
        effect.then = std::move(then);
        effect.otherwise = std::move(otherwise);
    }
    return effect;
}

model::Effect travelEffect(std::string to) {
    model::Effect effect = plainEffect("travel");
    effect.to = std::move(to);
    return effect;
}

model::Effect plainEffect(std::string verb, std::string subject) {
    model::Effect effect;
    effect.verb = std::move(verb);
    effect.subject = std::move(subject);
    return effect;
}

std::string both(const std::string& first, const std::string& second) {
    const auto tight = [](const std::string& side) { return mayHold(side, " or ") ? '(' + side + ')' : side; };
    return first.empty() || second.empty() ? first + second : tight(first) + " and " + tight(second);
}

std::string negated(const std::string& condition) {
    if (mayHold(condition, " or ") || mayHold(condition, " and ")) {
        return "not (" + condition + ')';
    }
    const std::size_t space = condition.find(' ');
    if (const std::string sign = space == std::string::npos ? "" : condition.substr(space, 4);
        (sign == " == " || sign == " != ") && condition.find_first_of("(\"[") > space) {
        return std::string(condition).replace(space + 1, 1, sign == " == " ? "!" : "=");
    }
    return condition.starts_with("not ") ? condition.substr(4) : "not " + condition;
}

std::string conditionalText(const TextBranches& branches) {
    std::string markup;
    for (const auto& [test, words] : branches) {
        if (!test.empty()) {
            markup += (markup.empty() ? "{if " : "{elif ") + test + '}' + words;
        } else if (markup.empty()) {
            return words;
        } else if (!words.empty()) {
            markup += "{else}" + words;
        }
    }
    return markup.empty() ? "" : markup + "{end}";
}

void addNote(model::Element& element, std::string_view note) {
    if (!note.empty()) {
        element.notes.append(element.notes.empty() ? "" : "\n\n").append(note);
    }
}

} // namespace wend::importing
