#include "editor/panels/proof/proof_answer.h"

#include "editor/analysis/proofs/proof.h"
#include "editor/panels/proof/finding_rows.h"
#include "player/support/files/qt_strings.h"

#include <QLocale>

namespace wend {

ProofAnswer::ProofAnswer(const prover::Report& report, const model::Game& game) : report_(report) {
    for (const prover::DeadEnd& end : report.deadEnds) {
        if (end.cause != prover::Cause::Story) {
            continue;
        }
        if (isIntended(end, game)) {
            ++intended_;
        } else {
            ++(end.isTooLate ? deadlines_ : mistakes_);
        }
    }
}

QString ProofAnswer::headline() const {
    if (!hasWin(report_)) {
        return report_.endings.empty() ? tr("There is no ending yet.") : tr("No ending is a win.");
    }
    if (!hasWinningEnding(report_)) {
        return headlineWithoutWins();
    }
    if (report_.winnable != prover::Verdict::Yes) {
        return report_.winnable == prover::Verdict::No ? tr("The game cannot be won.")
                                                       : tr("No way to win has been found.");
    }
    if (const int deadEnds = mistakes_ + deadlines_; mistakes_ > 0) {
        return deadEnds == 1 ? tr("The game can be won, but it has a dead end.")
                             : tr("The game can be won, but it has %1 dead ends.").arg(deadEnds);
    }
    if (deadlines_ > 0) {
        return tr("The game can be won, but a player can run out of time.");
    }
    if (report_.isComplete && intended_ == std::ssize(report_.deadEnds)) {
        return intended_ == 0 ? tr("The game can be won, and it has no dead ends.")
                              : tr("The game can be won, and its only dead ends are intended.");
    }
    if (report_.isComplete || (report_.isStoryComplete && report_.suspectedDeadEnds.empty())) {
        return intended_ == 0 ? tr("The game can be won, and its story has no dead ends.")
                              : tr("The game can be won, and its story’s only dead ends are intended.");
    }
    return tr("The game can be won. It may still have dead ends.");
}

QString ProofAnswer::headlineWithoutWins() const {
    if (mistakes_ + deadlines_ > 0) {
        return tr("An ending can be reached, but a player can get stuck.");
    }
    if (!report_.isComplete && !(report_.isStoryComplete && report_.suspectedDeadEnds.empty())) {
        return tr("An ending can be reached. There may still be dead ends.");
    }
    if (intended_ > 0) {
        return tr("An ending can be reached, and the story’s only dead ends are intended.");
    }
    return tr("An ending can be reached, and the story has no dead ends.");
}

Tone ProofAnswer::tone() const {
    if (report_.winnable == prover::Verdict::No && hasWin(report_)) {
        return Tone::Error;
    }
    return mistakes_ + deadlines_ > 0 || !report_.errors.empty() ? Tone::Warning : Tone::Plain;
}

QString ProofAnswer::ofStory() const {
    if (!hasWinningEnding(report_)) {
        return tr("A story needs no win. To find the choices that rule an ending out, set its Outcome to win.");
    }
    if (report_.winnable == prover::Verdict::No) {
        return {};
    }
    if (!report_.isStoryComplete && !report_.isComplete) {
        return tr("The story was not searched in full, so some dead ends may not have been found.");
    }
    if (intended_ + deadlines_ + mistakes_ > 0 || !report_.suspectedDeadEnds.empty()) {
        return tr("No other choice can make this game unwinnable for a player who survives.");
    }
    return tr("No choice can make this game unwinnable for a player who survives.");
}

QString ProofAnswer::coverage() const {
    const QString states = QLocale().toString(static_cast<qulonglong>(report_.states));
    const QString seconds = QLocale().toString(report_.seconds, 'f', 1);
    QString words =
        report_.isComplete
            ? tr("Every way to play was covered, in %2 seconds. Situations tried: %1.").arg(states, seconds)
            : tr("Not every way to play was covered in %2 seconds. Situations tried: %1.").arg(states, seconds);
    if (!report_.isComplete && report_.isStoryComplete) {
        words = tr("The answer above is about the story’s choices, which were searched in full. A second search asks "
                   "what else can go wrong when health and dice count too.") +
                ' ' + words;
    }
    for (const std::string& limit : report_.limits) {
        words += ' ' + toQt(limit);
    }
    return words;
}

} // namespace wend
