#include "editor/analysis/replay/expectation_words.h"

#include "editor/analysis/index/expressions.h"
#include "editor/analysis/replay/facts.h"
#include "editor/analysis/replay/move_words.h"
#include "editor/analysis/replay/reasons.h"
#include "player/support/files/qt_strings.h"
#include "runtime/base/input_error.h"
#include "runtime/base/strings.h"
#include "runtime/program/expression_compiler.h"
#include "runtime/program/widening.h"
#include "runtime/protocol/line_syntax.h"
#include "runtime/state/move.h"

#include <QCoreApplication>
#include <QStringList>

#include <algorithm>
#include <optional>

namespace wend::playtest {
namespace {

struct Expected {
    Q_DECLARE_TR_FUNCTIONS(Expected)
};

Expectation expectationIn(std::string_view line) {
    return Expectation::parse(splitFirstWord(line).second);
}

QString wordsForMode(Mode mode) {
    switch (mode) {
    case Mode::Overloaded: return Expected::tr("the player carries too much");
    case Mode::Dialogue: return Expected::tr("a talk is on");
    case Mode::Combat: return Expected::tr("a fight is on");
    case Mode::Question: return Expected::tr("a question waits for its answer");
    case Mode::Ended: return Expected::tr("the game is over");
    case Mode::Explore: break;
    }
    return Expected::tr("the player is free to move");
}

QString wordsForPage(std::string_view subject, bool isWanted) {
    const auto [page, words] = splitFirstWord(subject);
    if (words.empty()) {
        return (isWanted ? Expected::tr("the page “%1”") : Expected::tr("no page “%1”")).arg(toQt(page));
    }
    return (isWanted ? Expected::tr("“%2” on the page “%1”") : Expected::tr("no “%2” on the page “%1”"))
        .arg(toQt(page), toQt(words));
}

/// Empty if it is no condition, or cannot be worked out.
QString findingsAgainst(const Session& session, std::string_view condition) {
    try {
        if (!session.evaluate(condition).is(Value::Kind::Boolean)) {
            return {};
        }
    } catch (const InputError&) {
        return {};
    }
    compiled::Formula formula = compileLooseExpression(session.program(), condition, type::any);
    widen(session.program(), formula.root);
    World world(session.program());
    world.reset(session.state());
    const std::vector<Reason> reasons = reasonsAgainst(world, formula, {});
    QStringList findings;
    for (const Reason& reason : reasons) {
        if (!reason.findings.isEmpty()) {
            findings << reason.findings;
        } else if (isOperation(formula.root, script::Operator::And)) {
            findings << Expected::tr("“%1” does not hold").arg(reason.need);
        }
    }
    findings.removeDuplicates();
    return findings.isEmpty() ? Expected::tr("that is not so") : findings.join(", ");
}

QString standingOf(const Screen& screen, std::string_view move) {
    const std::string id = squeezed(move);
    if (std::ranges::count(screen.moves, id, &Offer::id) > 0) {
        return Expected::tr("it is on offer");
    }
    return std::ranges::count(screen.locked, id, &Offer::id) > 0 ? Expected::tr("it is locked")
                                                                 : Expected::tr("it is not there");
}

QString contentsOfPage(const Session& session, std::string_view id) {
    const std::vector<PageTab> tabs = session.pageTabs();
    if (std::ranges::none_of(tabs, [id](const PageTab& tab) { return tab.id == id; })) {
        return Expected::tr("there is no such page just now");
    }
    return Expected::tr("it reads “%1”").arg(toQt(session.page(id).text()).simplified());
}

QString wordsForEnding(const Screen& screen) {
    if (!screen.ending) {
        return Expected::tr("the game has not ended");
    }
    return Expected::tr("the game ended with “%1”").arg(toQt(screen.ending->name));
}

QString whatIsSo(const Session& session, const Expectation& expectation) {
    using Form = Expectation::Form;
    const Screen& screen = session.screen();
    switch (expectation.form) {
    case Form::Text:
    case Form::NoText: return Expected::tr("the last move showed “%1”").arg(toQt(screen.passage.text).simplified());
    case Form::Move:
    case Form::Locked:
    case Form::NoMove: return standingOf(screen, expectation.subject);
    case Form::Mode: return wordsForMode(screen.mode);
    case Form::Ending: return wordsForEnding(screen);
    case Form::Page:
    case Form::NoPage: return contentsOfPage(session, splitFirstWord(expectation.subject).first);
    case Form::Condition: break;
    }
    return findingsAgainst(session, expectation.subject);
}

} // namespace

QString wordsForExpectation(const Program& program, std::string_view line) {
    using Form = Expectation::Form;
    const auto [form, subject] = expectationIn(line);
    const ConditionWording words = conditionWordsOf(program);
    switch (form) {
    case Form::Text: return Expected::tr("the text “%1”").arg(toQt(subject));
    case Form::NoText: return Expected::tr("no text “%1”").arg(toQt(subject));
    case Form::Move: return Expected::tr("“%1” to be on offer").arg(wordsForMove(program, subject));
    case Form::Locked: return Expected::tr("“%1” to be locked").arg(wordsForMove(program, subject));
    case Form::NoMove: return Expected::tr("no move “%1”").arg(wordsForMove(program, subject));
    case Form::Mode: {
        const std::optional<Mode> mode = wordIn<Mode>(modeNames, subject);
        return Expected::tr("“%1”").arg(mode ? wordsForMode(*mode) : toQt(subject));
    }
    case Form::Ending: return Expected::tr("the ending “%1”").arg(toQt(words.ofTerm(subject)));
    case Form::Page: return wordsForPage(subject, true);
    case Form::NoPage: return wordsForPage(subject, false);
    case Form::Condition: break;
    }
    return Expected::tr("“%1”").arg(toQt(words.ofCondition(subject)));
}

QString wordsForUnmetExpectation(const Session& session, std::string_view line) {
    const QString found = whatIsSo(session, expectationIn(line));
    if (found.isEmpty()) {
        return {};
    }
    return Expected::tr("Expected %1, but %2.").arg(wordsForExpectation(session.program(), line), found);
}

} // namespace wend::playtest
