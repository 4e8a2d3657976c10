#include "runtime/protocol/walkthrough.h"

#include "runtime/base/strings.h"
#include "runtime/base/unicode.h"
#include "runtime/play/step_lines.h"
#include "runtime/script/expression.h"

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

void expect(const Session& session, std::string_view expectation) {
    const Screen& screen = session.screen();
    const auto [word, rest] = splitFirstWord(expectation);
    // A game may have a variable called "text" or "ending".
    const bool isCompared = rest.find_first_of("=!<>") == 0;
    if (word == "text" && !rest.empty() && !rest.starts_with("==") && !rest.starts_with("!=")) {
        const std::string shown = squeezed(screen.passage.text);
        if (shown.find(squeezed(rest)) == std::string::npos) {
            throw InputError("expected the text \"" + std::string(rest) + "\", but the last move showed: " + shown);
        }
    } else if (word == "ending" && !rest.empty() && !isCompared) {
        if (!screen.ending || screen.ending->id != rest) {
            throw InputError("expected the ending " + inQuotes(rest) + ", but the game " +
                             (screen.ending ? "ended with " + inQuotes(screen.ending->id) : "has not ended"));
        }
    } else if (const Value value = session.evaluate(expectation); !value.is(Value::Kind::Boolean)) {
        throw InputError("expected a condition, but " + inQuotes(expectation) + " is " + compactJson(value.toJson()));
    } else if (!value.flag()) {
        throw InputError("expected " + std::string(expectation) + ", but " +
                         actualValues(session, script::parseExpression(expectation), expectation));
    }
}

/// Gives whether the line changed the screen.
bool obey(Session& session, std::string_view line) {
    const auto [word, rest] = splitFirstWord(line);
    if (word == "expect") {
        expect(session, rest);
    } else if (word == "dice") {
        session.forceDice(parseDice(rest));
    } else if (word == "seed") {
        session.reseed(parseSeed(rest));
    } else if (word == "jump") {
        session.jump(rest);
    } else if (word == "set") {
        session.set(splitFirstWord(rest).first, splitFirstWord(rest).second);
    } else if (line == "undo") {
        session.undo();
    } else if (line == "redo") {
        session.redo();
    } else {
        return session.perform(line);
    }
    return word != "expect" && word != "dice" && word != "seed";
}

} // namespace

Walkthrough Walkthrough::parse(std::string bytes) {
    const std::string text = decodeTextFile(std::move(bytes));
    Walkthrough walkthrough;
    int number = 0;
    for (const std::string_view raw : split(text, text.find('\n') == std::string::npos ? '\r' : '\n')) {
        ++number;
        if (const std::string_view line = trimmed(raw); !line.empty() && !line.starts_with('#')) {
            walkthrough.lines.push_back({number, std::string(line)});
        }
    }
    return walkthrough;
}

std::optional<WalkthroughFailure> runWalkthrough(const std::shared_ptr<const Program>& program,
                                                 const Walkthrough& walkthrough,
                                                 const std::function<void(Session&)>& afterMove) {
    int number = 0;
    try {
        Opening opening;
        auto line = walkthrough.lines.begin();
        for (; line != walkthrough.lines.end(); ++line) {
            const auto [word, rest] = splitFirstWord(line->text);
            number = line->number;
            if (word == "seed") {
                opening.seed = parseSeed(rest);
            } else if (word == "dice") {
                const std::vector<std::int32_t> outcomes = parseDice(rest);
                opening.dice.insert(opening.dice.end(), outcomes.begin(), outcomes.end());
            } else {
                break;
            }
        }
        number = 0;
        Session session(program, std::move(opening));
        if (!session.openingError().empty()) {
            throw InputError(session.openingError());
        }
        if (afterMove) {
            afterMove(session);
        }
        for (; line != walkthrough.lines.end(); ++line) {
            number = line->number;
            if (obey(session, line->text) && afterMove) {
                afterMove(session);
            }
        }
    } catch (const InputError& error) {
        return WalkthroughFailure{number, error.what()};
    }
    return std::nullopt;
}

} // namespace wend
