#include "editor/widgets/picks/picks.h"
#include "editor/widgets/picks/typed_lines.h"
#include "editor/widgets/sentences/field_text.h"
#include "editor/widgets/sentences/sentence.h"
#include "editor/widgets/sentences/typed_values.h"
#include "player/support/files/qt_strings.h"

#include <QRegularExpression>

#include <map>
#include <memory>

namespace wend {
namespace {

/// One way to say a predicate.
struct ClausePhrase {
    const Predicate* predicate = nullptr;
    Phrase phrase;
    /// It is understood when typed, but not suggested.
    bool isShorthand = false;
};

class ClauseReader {
public:
    ClauseReader(Workspace& workspace, Address owner, bool mayRoll) : workspace_(workspace), owner_(std::move(owner)) {
        const Blank subjects = subjectBlank(mayRoll);
        for (const Predicate& predicate : predicates()) {
            if (mayRoll || !predicate.rollsDice()) {
                addPhrasesOf(predicate, subjects);
            }
        }
    }

    std::vector<Suggestion<Clause>> read(const QString& line) const {
        std::vector<Suggestion<Clause>> found;
        for (const auto& [predicate, phrase, isShorthand] : phrases_) {
            for (const Reading& reading : phrase.read(line)) {
                const bool isMeant = !isShorthand || reading.wordsTyped > 0;
                if (Suggestion<Clause> suggestion{{predicate}, reading}; isMeant && fillIn(suggestion)) {
                    found.push_back(std::move(suggestion));
                }
            }
        }
        // Of two that read alike, what is usually asked of the subject comes first.
        std::map<QString, const Predicate*> usual;
        std::ranges::stable_partition(found, [&](const Suggestion<Clause>& each) {
            const QString& subject = each.meaning.subject;
            if (!usual.contains(subject)) {
                usual[subject] = usualClause(project(), subject).predicate;
            }
            return usual[subject] == each.meaning.predicate;
        });
        keepBest(found);
        return found;
    }

private:
    const Project& project() const { return workspace_.project(); }

    Blank subjectBlank(bool mayRoll) const {
        const Blank names =
            nameBlank(project(), subjectPicks(workspace_, owner_, true, {}).fixed, {model::Collection::Variables});
        const auto fillings = [this, names, mayRoll](const QString& typed) -> std::vector<Filling> {
            static const QRegularExpression lead("^(a )?roll (of )?");
            const QString dice = sourceOfTyped(project(), QString(typed).remove(lead), type::number);
            if (mayRoll && isRoll(dice) && typeOfTyped(project(), dice) == type::number) {
                return {{wordFor(project(), toStd(dice)).text, dice}};
            }
            return names.fillings(typed);
        };
        return {fillings, 8};
    }

    void addPhrasesOf(const Predicate& predicate, const Blank& subjects) {
        QStringList wordings{fieldWords(predicate.words)};
        static const QRegularExpression comparison(R"(^%1 (\S+) %2$)");
        if (const QString sign = comparison.match(predicate.pattern).captured(1); !sign.isEmpty()) {
            wordings << sign;
        }
        // What "is still locked" also "is not unlocked".
        for (const Predicate& opposite : predicates()) {
            const QString words = fieldWords(opposite.words);
            if (QString("not ") + opposite.pattern == predicate.pattern && words.startsWith("is ")) {
                wordings << "is not " + words.mid(3);
            }
        }
        wordings.removeDuplicates();
        const model::Targets targets = targetsOf(predicate.values);
        const Blank value = targets == 0 ? valueBlank(project())
                                         : nameBlank(project(), referencePicks(workspace_, owner_, targets, {}).fixed);
        for (const QString& words : wordings) {
            Phrase phrase;
            if (predicate.subjects != 0) {
                phrase.addBlank(subjects);
            }
            phrase.addWords(words, words != wordings.front());
            if (predicate.compares()) {
                phrase.addBlank(value);
            }
            phrase.addWords(predicate.unit ? fieldWords(predicate.unit) : QString());
            phrases_.push_back({&predicate, std::move(phrase), words != wordings.front()});
        }
        // As the formula has it: "has key", "not heard".
        static const QRegularExpression call(R"(^([a-z ]+)\(?%1\)?$)");
        if (const QString words = call.match(predicate.pattern).captured(1); !words.isEmpty()) {
            Phrase phrase;
            for (const QString& word : words.split(' ', Qt::SkipEmptyParts)) {
                phrase.addWords(word, true);
            }
            phrase.addBlank(subjects);
            phrases_.push_back({&predicate, std::move(phrase), true});
        }
    }

    /// Gives false if the parts do not go together.
    bool fillIn(Suggestion<Clause>& suggestion) const {
        Clause& clause = suggestion.meaning;
        const Predicate& predicate = *clause.predicate;
        const Reading& reading = suggestion.reading;
        const std::size_t valueAt = predicate.subjects == 0 ? 0 : 1;
        if (reading.fillings.size() < valueAt) {
            return false;
        }
        const Filling subject = valueAt == 0 ? Filling() : reading.fillings.front();
        const bool hasValue = reading.fillings.size() > valueAt;
        clause.subject = subject.value;
        Types type = valueAt == 0 ? type::number : typeOfSubject(project(), subject.value);
        if (subject.newIn) {
            type = predicate.compares() ? type::number : type::boolean;
            suggestion.missing.push_back({*subject.newIn, subject.words, predicate.compares() ? Json(0) : Json(false)});
        }
        // Any words at all could be a new name, so these need more than a guess to go on.
        const bool isGuess = reading.wordsTyped == 0 || (subject.newIn && predicate.compares() && !hasValue);
        // "Not yet met" is a better name for a new variable than a denial of "yet met".
        if (((valueAt == 0 || subject.newIn) && isGuess) ||
            (subject.newIn && !reading.words.startsWith(subject.words))) {
            return false;
        }
        if (!canBeSaid(project(), predicate, subject.value, type)) {
            return false;
        }
        const Types wanted = predicate.values == 0 ? type : predicate.values;
        if (!hasValue || targetsOf(predicate.values) != 0) {
            clause.value = hasValue ? reading.fillings[valueAt].value : sampleFor(project(), predicate, type);
            return !predicate.compares() || !clause.value.isEmpty();
        }
        const QString typed = reading.fillings[valueAt].value;
        clause.value = comparedValue(project(), predicate, typed, wanted);
        return wanted == type::text || (typeOfTyped(project(), typed) & wanted) != 0;
    }

    Workspace& workspace_;
    Address owner_;
    std::vector<ClausePhrase> phrases_;
};

} // namespace

LineReader<Clause> clauseReader(Workspace& workspace, const Address& owner, bool mayRoll) {
    // Made at the first key, so that a picker opens no slower for it.
    return [&workspace, owner, mayRoll, reader = std::shared_ptr<ClauseReader>()](const QString& line) mutable {
        if (!reader) {
            reader = std::make_shared<ClauseReader>(workspace, owner, mayRoll);
        }
        return reader->read(line);
    };
}

} // namespace wend
