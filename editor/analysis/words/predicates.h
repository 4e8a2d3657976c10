#pragma once

#include "runtime/program/value.h"
#include "runtime/script/expression.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

/// The sentences that conditions are made of. `./run manual` lists their words for translators.
namespace wend {

/// What a clause can be about that has no value of its own, as a set of bits.
using Topics = std::uint8_t;
namespace topic {
constexpr Topics quest = 1U << 0U;
constexpr Topics objective = 1U << 1U;
/// An entry of the codex, or an achievement.
constexpr Topics unlockable = 1U << 2U;
constexpr Topics characterClass = 1U << 3U;
constexpr Topics any = quest | objective | unlockable | characterClass;
} // namespace topic

/// What a clause can say of its subject, such as that it is carried.
struct Predicate {
    const char* words;
    /// The clause's source, with %1 for its subject and %2 for the value that it is compared with.
    const char* pattern;
    /// None for a clause that needs no subject, such as "every 3 turns".
    Types subjects;
    /// None where the value is of the subject's own type.
    Types values = 0;
    /// Words that follow the value.
    const char* unit = nullptr;
    /// For a subject that has no value, whose type counts as a kind: which of those it can be.
    Topics topics = 0;
    /// It is offered only in a game that has a clock.
    bool needsClock = false;

    bool compares() const { return std::string_view(pattern).find("%2") != std::string_view::npos; }
    bool rollsDice() const { return std::string_view(pattern).starts_with("random("); }
    bool ignoresCase() const { return std::string_view(pattern).starts_with("lower("); }
};

/// Those that have words of their own, then one for each other function that gives yes or no.
std::span<const Predicate> predicates();

/// A clause as a predicate, with the parts that fill its blanks. Either is null where there is no such blank.
struct PredicateMatch {
    const Predicate* predicate = nullptr;
    const script::Expression* subject = nullptr;
    const script::Expression* value = nullptr;
};

/// Whether the predicate may be said of that.
using SubjectTest = bool (*)(const Predicate& predicate, const script::Expression& subject);
/// A name, a thing's value or a roll, which are what a form can pick.
bool isPickedSubject(const Predicate& predicate, const script::Expression& subject);
/// The first predicate whose pattern has the shape of the clause.
std::optional<PredicateMatch> matchPredicate(const script::Expression& clause, SubjectTest isSubject = isPickedSubject);
/// Whether it is some dice, perhaps with numbers or variables added: `roll(2, 6) + skill`.
bool isRollSum(const script::Expression& expression);

} // namespace wend
