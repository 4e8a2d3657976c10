#include "editor/panels/playtest/place_words.h"

#include "editor/analysis/replay/move_words.h"
#include "editor/widgets/sentences/clauses.h"
#include "editor/widgets/sentences/sentence.h"
#include "player/support/files/qt_strings.h"
#include "runtime/script/expression.h"

namespace wend::playtest {
namespace {

/// As "done(tithe) is true" does for "not done(tithe)", and in a formula's words at that.
bool repeatsItsClause(const Reason& reason) {
    const QString clause = toQt(reason.clause);
    return reason.isOnlyFalse() || (clause.startsWith("not ") &&
                                    reason.findings == QStringList{Reason::tr("%1 is %2").arg(clause.mid(4), "true")});
}

/// A finding about a quest, a status or the clock, such as `daytime() is "dusk"`, as a condition's sentence says it.
QString findingInWords(const Project& project, const QString& finding) {
    const QString between = Reason::tr("%1 is %2").arg(QString(), QString());
    const QString subject = finding.section(between, 0, 0);
    const QString value = finding.section(between, 1);
    if (subject == "hour()") {
        return Reason::tr("the hour is %1").arg(value);
    }
    if (subject == "minute()") {
        return Reason::tr("the minute is %1").arg(value);
    }
    if (!subject.endsWith(')') && project.find(toStd(subject), model::Collection::Statuses) == noRecord) {
        const bool isStat = project.find(toStd(subject), model::Collection::Variables) != noRecord ||
                            (subject.contains('.') && script::isId(toStd(subject.section('.', 0, 0))));
        return isStat ? Reason::tr("%1 is %2").arg(wordFor(project, toStd(subject)).text, value) : finding;
    }
    QString condition = subject + " == " + value;
    if (value == "true" || value == "false") {
        condition = value == "true" ? subject : "not " + subject;
    }
    const std::vector<Clause> parts = Clause::parse(toStd(condition)).parts;
    const bool hasSentence = parts.size() == 1 && parts.front().predicate;
    return hasSentence ? oneLine(describeCondition(project, toStd(condition))) : finding;
}

} // namespace

void reveal(Workspace& workspace, const GamePlace& place) {
    if (const FieldAddress field = workspace.project().resolve(place);
        !place.isEmpty() && workspace.project().element(field.element)) {
        workspace.selection().reveal(field);
    }
}

QString wordsForPlace(const Project& project, const GamePlace& place) {
    Address address = project.resolve(place).element;
    if (!project.element(address)) {
        return toQt(place.text());
    }
    QStringList trail;
    for (; !address.isRecord(); address = address.parent()) {
        const auto* action = project.get<model::Action>(address);
        if (action && action->on != "choice") {
            trail.prepend(eventWords(action->on));
        } else if (project.get<model::Next>(address)) {
            trail.prepend(oneLine({describeElement(project, address).front()}));
        } else if (!project.element(address)->id.empty() && trail.isEmpty()) {
            trail.prepend(titleOf(project, address));
        }
    }
    if (address.record != headerKey) {
        trail.prepend(titleOf(project, address));
    } else if (place.first(1).text() == "protagonist") {
        trail.prepend(QObject::tr("The protagonist"));
    } else if (place.first(1).text() == "creation") {
        trail.prepend(QObject::tr("Character creation"));
    } else if (place.first(1).text() == "advancement") {
        trail.prepend(QObject::tr("Experience and levels"));
    } else if (place.first(1).text() == "clock") {
        trail.prepend(QObject::tr("The clock"));
    } else if (place.first(1).text() == "setup") {
        trail.prepend(QObject::tr("The start of the game"));
    } else {
        trail.prepend(QObject::tr("The game"));
    }
    return trail.join(" › ");
}

QString wordsForEffect(const Project& project, const GamePlace& place) {
    const auto* effect = project.get<model::Effect>(project.resolve(place).element);
    if (!effect) {
        return wordsForPlace(project, place);
    }
    model::Effect alone = *effect;
    alone.then.clear();
    alone.otherwise.clear();
    return oneLine(describeEffects(project, {alone}));
}

QString wordsForStep(const Program& program, const Route::Step& step) {
    return step.label.empty() ? wordsForMove(program, step.line) : toQt(step.label);
}

QString wordsForClause(const Project& project, const Reason& reason) {
    return reason.withNames(oneLine(describeCondition(project, reason.clause)));
}

QString wordsForFindings(const Project& project, const Reason& reason) {
    if (repeatsItsClause(reason)) {
        return {};
    }
    QStringList sentences;
    for (const QString& finding : reason.findings) {
        sentences << findingInWords(project, finding);
    }
    return reason.withNames(sentences.join(", "));
}

QString wordsForReason(const Project& project, const Reason& reason) {
    QString findings = wordsForFindings(project, reason);
    if (reason.clause.empty()) {
        return findings;
    }
    const QString needs = Reason::tr("needs “%1”").arg(wordsForClause(project, reason));
    return findings.isEmpty() ? needs : Reason::tr("%1, but %2").arg(needs, findings);
}

} // namespace wend::playtest
