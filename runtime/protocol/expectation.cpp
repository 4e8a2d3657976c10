#include "runtime/protocol/expectation.h"

#include "runtime/base/strings.h"
#include "runtime/script/expression.h"

#include <algorithm>

namespace wend {
namespace {

/// Finds the clause that failed, and gives the values on its two sides: " (gold is 3)".
std::string actualValues(const Session& session, const script::Expression& expression, std::string_view source) {
    using Kind = script::Expression::Kind;
    const auto valueOf = [&](const script::Expression& part) { return session.evaluate(part.span.in(source)); };
    if (expression.kind == Kind::Operation && expression.op == script::Operator::And) {
        return actualValues(session, expression.operands[valueOf(expression.operands[0]).flag() ? 1 : 0], source);
    }
    const bool compares = expression.kind == Kind::Operation && expression.op > script::Operator::Not;
    std::string values;
    for (const script::Expression& part : compares ? expression.operands : std::vector{expression}) {
        if (part.kind >= Kind::Name) {
            values += (values.empty() ? "" : " and ") + std::string(part.span.in(source)) + " is " +
                      compactJson(valueOf(part).toJson());
        }
    }
    return values.empty() ? "it is false" : values;
}

bool isExpression(std::string_view source) {
    try {
        script::parseExpression(source);
        return true;
    } catch (const script::SourceError&) {
        return false;
    }
}

void expectCondition(const Session& session, std::string_view source) {
    const Value value = session.evaluate(source);
    if (!value.is(Value::Kind::Boolean)) {
        throw InputError("expected a condition, but " + inQuotes(source) + " is " + compactJson(value.toJson()));
    }
    if (!value.flag()) {
        throw InputError("expected " + std::string(source) + ", but " +
                         actualValues(session, script::parseExpression(source), source));
    }
}

void expectText(const Screen& screen, std::string_view words, bool wanted) {
    const std::string shown = squeezed(withPlainSpaces(screen.passage.text));
    if ((shown.find(squeezed(withPlainSpaces(words))) != std::string::npos) != wanted) {
        throw InputError(std::string(wanted ? "expected" : "did not expect") + " the text \"" + std::string(words) +
                         "\", but the last move showed: " + shown);
    }
}

void expectStanding(const Screen& screen, std::string_view move, const std::string& wanted) {
    const auto isIn = [id = squeezed(move)](const std::vector<Offer>& offers) {
        return std::any_of(offers.begin(), offers.end(), [&](const Offer& offer) { return offer.id == id; });
    };
    const std::string found = isIn(screen.moves) ? "on offer" : isIn(screen.locked) ? "locked" : "absent";
    if (found != wanted) {
        throw InputError("expected " + inQuotes(move) + " to be " + wanted + ", but it is " + found);
    }
}

void expectEnding(const Screen& screen, std::string_view id) {
    if (!screen.ending || screen.ending->id != id) {
        throw InputError("expected the ending " + inQuotes(id) + ", but the game " +
                         (screen.ending ? "ended with " + inQuotes(screen.ending->id) : "has not ended"));
    }
}

/// Gives false if the line is none of the forms that ask about the screen.
bool expectOfScreen(const Screen& screen, std::string_view expectation) {
    const auto [word, rest] = splitFirstWord(expectation);
    const auto [second, denied] = splitFirstWord(rest);
    if (word == "ending") {
        expectEnding(screen, rest);
    } else if (word == "move" || word == "locked") {
        expectStanding(screen, rest, word == "move" ? "on offer" : "locked");
    } else if (word == "no" && second == "move" && !denied.empty()) {
        expectStanding(screen, denied, "absent");
    } else if (word == "no" && second == "text") {
        expectText(screen, denied, false);
    } else if (word != "mode") {
        return false;
    } else if (const std::string_view mode = nameIn(modeNames, screen.mode); mode != rest) {
        throw InputError("expected the mode " + inQuotes(rest) + ", but it is " + inQuotes(mode));
    }
    return true;
}

} // namespace

void expect(const Session& session, std::string_view expectation) {
    const auto [word, rest] = splitFirstWord(expectation);
    // A game may have a variable called "text", "ending" or "locked".
    if (word == "text" && !rest.empty() && !rest.starts_with("==") && !rest.starts_with("!=")) {
        expectText(session.screen(), rest, true);
    } else if (isExpression(expectation) || !expectOfScreen(session.screen(), expectation)) {
        expectCondition(session, expectation);
    }
}

} // namespace wend
