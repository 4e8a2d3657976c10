#include "editor/panels/export/authors_words.h"

#include "editor/analysis/index/game_place.h"
#include "editor/analysis/replay/facts.h"
#include "editor/analysis/replay/move_words.h"
#include "editor/analysis/replay/suite.h"
#include "editor/widgets/sentences/clauses.h"
#include "editor/widgets/sentences/sentence.h"
#include "player/support/files/qt_strings.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <vector>

namespace wend {
namespace {

struct AuthorsWords {
    Q_DECLARE_TR_FUNCTIONS(Export)
};

QString whatWentWrong(const Program& program, const playtest::WalkthroughResult& result) {
    static const QRegularExpression refusal(R"re(^"([^"]+)" is (not on offer|locked))re");
    const QRegularExpressionMatch match = refusal.match(toQt(result.failure));
    if (!match.hasMatch()) {
        return AuthorsWords::tr("Its line %1 says: %2").arg(QString::number(result.line), toQt(result.failure));
    }
    const QString move = playtest::wordsForMove(program, toStd(match.captured(1)));
    const ThingId location = program.findThing(result.location);
    if (location == none) {
        return AuthorsWords::tr("“%1” can no longer be chosen.").arg(move);
    }
    return AuthorsWords::tr("At “%1”, “%2” can no longer be chosen.")
        .arg(playtest::nameOfPlace(program, location), move);
}

QString multiplierByName(const Project& project, QString line) {
    static const QRegularExpression place(
        R"((?:, read|^the dice|^the timer|^the varying text|only once) at ([^\s:,]+))");
    static const QRegularExpression variable(R"re(^the variable "(\w+)")re");
    if (const QRegularExpressionMatch match = place.match(line); match.hasMatch()) {
        const QString where = whereabouts(project, project.resolve(GamePlace(toStd(match.captured(1)))));
        line.replace(match.capturedStart(1), match.capturedLength(1), where);
    }
    if (const QRegularExpressionMatch match = variable.match(line); match.hasMatch()) {
        const RecordKey key = project.find(toStd(match.captured(1)), model::Collection::Variables);
        if (key != noRecord) {
            line.replace(match.capturedStart(1), match.capturedLength(1), titleOf(project, key));
        }
    }
    return line;
}

} // namespace

QString wordsForFailedWalkthroughs(const ExportJob& job) {
    std::vector<playtest::WalkthroughResult> failed = playtest::runSuite(job.program, job.walkthroughs).results;
    std::erase_if(failed, [](const auto& result) { return result.failure.empty() || result.isMended; });
    if (failed.empty()) {
        return {};
    }
    QStringList sentences{
        AuthorsWords::tr("The walkthrough “%1”, a play that you recorded, no longer works.").arg(failed.front().name),
        whatWentWrong(*job.program, failed.front())};
    if (failed.size() > 1) {
        sentences << AuthorsWords::tr("Others that fail: %1.").arg(failed.size() - 1);
    }
    return sentences.join(' ') + '\n' +
           AuthorsWords::tr("Press Play and open the Tests tab to see why. If you meant the change, record the "
                            "walkthrough again there, or delete it.");
}

QString shortBookRefusal(const Project& project, const QString& failure) {
    constexpr qsizetype mostNamed = 3;
    const QStringList lines = failure.split('\n');
    if (!lines.value(1).startsWith("The book must remember")) {
        return failure;
    }
    QStringList worst;
    for (const QString& line : lines) {
        if (line.startsWith("  ") && worst.size() < mostNamed) {
            worst << "• " + multiplierByName(project, line.trimmed());
        }
    }
    QString verdict = lines.front();
    verdict.replace(QRegularExpression(": the search stopped.*"), ".");
    return AuthorsWords::tr("%1 These multiply its sections most:\n%2\nThe manual’s “A gamebook on paper” says how to "
                            "cut them down.")
        .arg(verdict, worst.join('\n'));
}

QString withConditionsInWords(const Project& project, const QString& explanation) {
    static const QRegularExpression need(R"(.* needs (.*?[(<>=].*?), (?:which can never hold|but ))");
    const QRegularExpressionMatch match = need.match(explanation);
    if (!match.hasMatch()) {
        return explanation;
    }
    const std::string source = toStd(match.captured(1));
    if (std::ranges::none_of(Clause::parse(source).parts, [](const Clause& part) { return part.predicate; })) {
        return explanation;
    }
    const QString words = AuthorsWords::tr("“%1”").arg(oneLine(describeCondition(project, source)));
    return QString(explanation).replace(match.capturedStart(1), match.capturedLength(1), words);
}

} // namespace wend
