#pragma once

#include "editor/document/edits/project.h"
#include "runtime/program/value.h"

#include <QString>

/// A condition as a list of simple sentences. The text is what is stored; this is a view of it.
namespace wend {

/// What a clause can say of its subject, such as that it is carried.
struct Predicate {
    const char* words;
    /// The clause's source, with %1 for its subject and %2 for the value that it is compared with.
    const char* pattern;
    Types subjects;

    bool compares() const { return std::string_view(pattern).ends_with("%2"); }
};

std::span<const Predicate> predicates();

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
/// An expression of a type, to start from.
QString sampleOf(Types type);
/// The usual thing to ask about a subject.
Clause clauseAbout(const QString& subject, Types type);

} // namespace wend
