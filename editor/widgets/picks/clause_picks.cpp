#include "editor/widgets/picks/clause_picks.h"

#include "editor/widgets/picks/choice_memories.h"
#include "editor/widgets/picks/picks.h"
#include "editor/widgets/picks/typed_lines.h"
#include "editor/widgets/sentences/field_text.h"
#include "editor/widgets/sentences/sentence.h"
#include "editor/widgets/sentences/typed_values.h"
#include "player/support/files/qt_strings.h"
#include "runtime/script/expression.h"

#include <QApplication>
#include <QClipboard>
#include <QRegularExpression>

#include <algorithm>

namespace wend {
namespace {

/// The condition that the clipboard holds, if it holds one.
std::optional<Clause> copiedClause() {
    const std::string source = toStd(QApplication::clipboard()->text().trimmed());
    try {
        script::parseExpression(source);
        const Clause group = Clause::parse(source);
        return group.parts.size() == 1 ? group.parts.front() : group;
    } catch (const script::SourceError&) {
        return std::nullopt;
    }
}

std::function<void()> storingClause(Workspace& workspace, const ClauseSite& site, const Clause& clause, Given given,
                                    const std::vector<MissingRecord>& missing = {}) {
    return [&workspace, site, clause, given, missing] {
        workspace.document.edit(Picker::tr("Change the condition"), [&](Edit& edit) {
            addMissing(edit, missing);
            site.store(edit, clause, given);
        });
    };
}

void addRolls(Picks& picks, Workspace& workspace, const ClauseSite& site) {
    for (const auto& [dice, middle] :
         {std::pair("roll(1, 6)", "4"), std::pair("roll(2, 6)", "7"), std::pair("roll(1, 20)", "11")}) {
        Clause clause = usualClause(workspace.project(), dice);
        clause.value = middle;
        const QString words = wordFor(workspace.project(), dice).text;
        picks.fixed.push_back(
            {words, Picker::tr("dice"), Tone::Logic, storingClause(workspace, site, clause, Given::Predicate)});
        picks.fixed.back().completion = words + ' ';
    }
}

void addClausesOfNoSubject(Picks& picks, Workspace& workspace, const ClauseSite& site) {
    for (const Predicate& predicate : predicates()) {
        if (predicate.subjects != 0 || !canBeSaid(workspace.project(), predicate, {}, 0) ||
            (predicate.rollsDice() && !site.mayRoll)) {
            continue;
        }
        const QString opening = fieldWords(predicate.words) + ' ';
        const QString rest = (predicate.compares() ? "… " : "") + fieldWords(predicate.unit ? predicate.unit : "");
        const Clause clause{&predicate, {}, sampleFor(workspace.project(), predicate, type::number)};
        picks.fixed.push_back(
            {(opening + rest).trimmed(), {}, Tone::Muted, storingClause(workspace, site, clause, Given::Predicate)});
        picks.fixed.back().completion = opening;
    }
}

/// Whether a line starts as "the guard is" or "it is" does, with something that the game has and then a verb.
bool speaksOfWhatExists(Workspace& workspace, const Address& owner, const QString& line) {
    static const QRegularExpression sentence(R"(^(.+?) (is|are|was|were|has|have|had|does|did|not)(n['’]t)?( |$))",
                                             QRegularExpression::CaseInsensitiveOption);
    const QString subject = sentence.match(line).captured(1);
    if (subject.isEmpty()) {
        return false;
    }
    static const QStringList times{"it", "the hour", "the day", "the time"};
    if (workspace.project().header().clock.minutes && times.contains(subject, Qt::CaseInsensitive)) {
        return true;
    }
    return !nameBlank(workspace.project(), subjectPicks(workspace, owner, true, {}).fixed).fillings(subject).empty();
}

} // namespace

Picks clausePicks(Workspace& workspace, const ClauseSite& site) {
    Picks picks = subjectPicks(workspace, site.owner, true, [site](Edit& edit, const std::string& subject) {
        site.store(edit, usualClause(edit.project(), toQt(subject)), Given::Subject);
    });
    picks.prompt = Picker::tr("Pick one, or type it: gold at least 5");
    picks.forTyped = [&workspace, site, newThings = picks.forTyped](const QString& typed) {
        std::vector<Pick> more = choiceMemoryPicks(workspace, site, typed);
        std::ranges::move(newThings(typed), std::back_inserter(more));
        return more;
    };
    if (site.mayRoll) {
        addRolls(picks, workspace, site);
    }
    addClausesOfNoSubject(picks, workspace, site);
    // Any word parses as a condition, so only what reads as a sentence or is longer is offered.
    if (const std::optional<Clause> copied = copiedClause(); copied && copied->source() != copied->subject) {
        picks.fixed.push_back({Picker::tr("Paste"), copied->source(), Tone::Accent,
                               storingClause(workspace, site, *copied, Given::Whole)});
    }
    picks.readings = [&workspace, site, read = clauseReader(workspace, site.owner, site.mayRoll)](const QString& line) {
        std::vector<Pick> found;
        std::vector<Suggestion<Clause>> meanings = read(line);
        // Return takes the first row, which must not make a variable out of a near miss.
        const auto makesNothing = [](const Suggestion<Clause>& each) { return each.missing.empty(); };
        if ((meanings.empty() || !makesNothing(meanings.front())) && speaksOfWhatExists(workspace, site.owner, line)) {
            std::ranges::stable_partition(meanings, makesNothing);
            if (std::ranges::none_of(meanings, makesNothing)) {
                found.push_back({Picker::tr("No condition reads like this"), {}, Tone::Muted, {}});
            }
        }
        for (const auto& [clause, reading, missing] : meanings) {
            const Given given = reading.isWhole ? Given::Whole : Given::Predicate;
            found.push_back(pickOfReading(reading, missing, storingClause(workspace, site, clause, given, missing)));
        }
        return found;
    };
    return picks;
}

Picks predicatePicks(Workspace& workspace, const ClauseSite& site, const Clause& clause) {
    const Project& project = workspace.project();
    Picks picks;
    if (clause.predicate->subjects == 0) {
        addClausesOfNoSubject(picks, workspace, site);
        return picks;
    }
    const Types type = typeOfSubject(project, clause.subject);
    for (const Predicate& predicate : predicates()) {
        Clause changed{&predicate, clause.subject, sampleFor(project, predicate, type)};
        const Types wanted = typeOfValue(project, changed);
        if (!clause.value.isEmpty() && wanted == typeOfValue(project, clause)) {
            changed.value = predicate.ignoresCase()
                                ? comparedValue(project, predicate, typedOfSource(clause.value, wanted), wanted)
                                : clause.value;
        }
        if (predicate.subjects != 0 && canBeSaid(project, predicate, clause.subject, type) &&
            !changed.value.isEmpty()) {
            picks.fixed.push_back({fieldWords(predicate.words),
                                   {},
                                   Tone::Muted,
                                   storingClause(workspace, site, changed, Given::Predicate)});
        }
    }
    return picks;
}

} // namespace wend
