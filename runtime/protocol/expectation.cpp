#include "runtime/protocol/expectation.h"

#include "runtime/base/normalisation.h"
#include "runtime/base/strings.h"
#include "runtime/protocol/line_syntax.h"
#include "runtime/rules/description.h"
#include "runtime/rules/prologue.h"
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

/// What format 1 showed ahead of the opening's question, and its walkthroughs may expect there.
std::string heldOpening(const Session& session) {
    if (!session.screen().isPrologue) {
        return {};
    }
    World world(session.program());
    world.reset(session.state());
    Passage passage;
    if (isOpeningHeld(world)) {
        PassageWriter writer(passage);
        Play play(world, &writer);
        play.isIntroDue = true;
        describeHere(play);
    }
    return passage.text;
}

void expectText(const Session& session, std::string_view words, bool wanted) {
    const std::string held = wanted ? heldOpening(session) : "";
    const std::string shown = squeezed(withPlainSpaces(composed(held + ' ' + session.screen().passage.text)));
    if ((shown.find(squeezed(withPlainSpaces(composed(words)))) != std::string::npos) != wanted) {
        throw InputError(std::string(wanted ? "expected" : "did not expect") + " the text \"" + std::string(words) +
                         "\", but the last move showed: " + shown);
    }
}

/// `subject` is a page's id, and then any words that it should have, or lack.
void expectPage(const Session& session, std::string_view subject, bool wanted) {
    const std::string_view id = splitFirstWord(subject).first;
    const std::vector<PageTab> tabs = session.pageTabs();
    const bool isOffered = std::any_of(tabs.begin(), tabs.end(), [&](const PageTab& tab) { return tab.id == id; });
    const std::string shown = isOffered ? squeezed(withPlainSpaces(composed(session.page(id).text()))) : "";
    const std::string words = squeezed(withPlainSpaces(composed(splitFirstWord(subject).second)));
    if ((isOffered && shown.find(words) != std::string::npos) != wanted) {
        throw InputError(std::string(wanted ? "expected" : "did not expect") + " the page " + inQuotes(subject) +
                         (isOffered ? ", but it reads: " + shown : ", but it is not on offer"));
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

void expectMode(const Screen& screen, std::string_view wanted) {
    if (const std::string_view mode = nameIn(modeNames, screen.mode); mode != wanted) {
        throw InputError("expected the mode " + inQuotes(wanted) + ", but it is " + inQuotes(mode));
    }
}

} // namespace

void expect(const Session& session, std::string_view expectation) {
    using Form = Expectation::Form;
    const auto [form, subject] = Expectation::parse(expectation);
    switch (form) {
    case Form::Condition: expectCondition(session, subject); break;
    case Form::Text: expectText(session, subject, true); break;
    case Form::NoText: expectText(session, subject, false); break;
    case Form::Move: expectStanding(session.screen(), subject, "on offer"); break;
    case Form::Locked: expectStanding(session.screen(), subject, "locked"); break;
    case Form::NoMove: expectStanding(session.screen(), subject, "absent"); break;
    case Form::Mode: expectMode(session.screen(), subject); break;
    case Form::Page: expectPage(session, subject, true); break;
    case Form::NoPage: expectPage(session, subject, false); break;
    case Form::Ending: expectEnding(session.screen(), subject); break;
    }
}

} // namespace wend
