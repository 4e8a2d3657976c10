#pragma once

#include "editor/analysis/words/predicates.h"
#include "editor/document/edits/project.h"
#include "editor/widgets/sentences/journal_subjects.h"
#include "runtime/program/value.h"

#include <QString>

/// A condition as a list of simple sentences. The text is what is stored; this is a view of it.
namespace wend {

/// A sentence, a piece of source with no sentence form, or a group of clauses.
struct Clause {
    /// Null for a group, and for a clause with no sentence form, whose whole source is then `value`.
    const Predicate* predicate = nullptr;
    QString subject;
    QString value;
    std::vector<Clause> parts;
    /// The parts are joined by "or" rather than "and".
    bool any = false;

    /// Always gives a group. A condition that does not parse is one part with no sentence form.
    static Clause parse(const std::string& source);
    QString source() const;

    /// Positions in one group after another.
    using Path = std::vector<std::size_t>;
    Clause& at(const Path& path);
    /// Joins another clause to this one, which becomes a group with that joiner if it is not one.
    void join(Clause other, bool byOr);
};

/// The type of an entity, a location, a variable or a value such as `lamp.lit`; any where it cannot be told.
Types typeOfSubject(const Project& project, const QString& subject);
/// Whether a predicate can be said of a subject of that type, or for one that needs no subject, in this game.
bool canBeSaid(const Project& project, const Predicate& predicate, const QString& subject, Types type);
/// An expression of a type, to start from.
QString sampleOf(Types type);
/// The same for a predicate's value. Empty if the game has nothing that could be one.
QString sampleFor(const Project& project, const Predicate& predicate, Types subject);
/// The usual thing to ask about a subject: whether a key is carried, a guard present or a monster destroyed.
Clause usualClause(const Project& project, const QString& subject);
Types typeOfValue(const Project& project, const Clause& clause);
/// The source of a predicate's value, as it was typed for one of the type `wanted`.
QString comparedValue(const Project& project, const Predicate& predicate, const QString& typed, Types wanted);
/// What to pick from for a value of these types; none for one that is typed.
model::Targets targetsOf(Types values);
/// Whether it is some dice, perhaps with numbers or variables added: `roll(2, 6) + skill`.
bool isRoll(const QString& source);

} // namespace wend
