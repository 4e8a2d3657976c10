#pragma once

#include "editor/import/common/draft/draft.h"
#include "editor/import/common/logic/term.h"

#include <bit>
#include <map>

namespace wend::importing {

/// The types of Wend. A later one can stand in for an earlier: a variable that is given numbers and texts holds texts.
enum class Sort : std::uint8_t { Unknown, Boolean, Number, Text, List };

/// What a value may be in play. The first are the kinds of the other languages, in the order of Sort.
namespace may {
constexpr unsigned beUndefined = 1, beBoolean = 2, beNumber = 4, beText = 8, beList = 16, beNull = 32, beOfAnyKind = 63;
/// These hold of a text as a number, and of a list's items. Words are a text that is no number.
constexpr unsigned beNegative = 64, beZero = 128, beFraction = 256, beWords = 512, beAnyNumber = 448;
constexpr unsigned mixItems = 1024, beDataset = 2048;
/// A fraction that binary cannot hold, such as 0.1; and one with more decimal places than Wend shows.
constexpr unsigned beInexact = 4096, beLong = 8192, beImprecise = beInexact | beLong;
/// A character that JavaScript counts as two.
constexpr unsigned holdEmoji = 16384;
} // namespace may

constexpr unsigned kindOf(Sort sort) {
    return 1U << static_cast<unsigned>(sort);
}

struct Type {
    /// What Wend keeps it as. A blank value of another kind, such as `null` or `false`, is the blank of this sort.
    Sort sort = Sort::Unknown;
    /// For a list.
    Sort items = Sort::Unknown;
    unsigned may = 0;
    /// The kinds of which it has values that are not blank.
    unsigned filled = 0;

    unsigned kinds() const { return may & may::beOfAnyKind; }
    bool hasOneKind() const { return std::popcount(kinds()) < 2; }
    bool isMixed() const { return std::popcount(filled) > 1; }
    bool operator==(const Type&) const = default;
};

/// What a variable of that sort holds before it is set.
Json blankOf(Sort sort);

/// A story's variables. Theirs may hold anything and ours have one type each, so all the story's logic is shown to
/// this first, and it works out the type that suits each.
class Variables {
public:
    Variables(Draft& draft, Dialect dialect) : draft(draft), dialect(dialect) {}

    /// Any term of the story; an assignment among them. It must stay where it is until `inferTypes`.
    void observe(const Term& term, Sort usedAs = Sort::Unknown);
    /// The variable is set by the player.
    void observeAnswer(const std::string& name, Sort sort);
    void inferTypes();

    Type typeOf(const Term& term) const;
    bool mayHoldEmoji(const Term& term) const;
    /// The fewest items that a list can have once it is set.
    std::size_t shortest(const Term& list) const;
    bool isEverSet(const std::string& name) const { return entries_.contains(name) && entries_.at(name).isSet; }
    /// Makes the game's variable when it is first asked for. Throws Unconvertible for one that Wend cannot hold.
    model::Variable& operator[](const std::string& name);

    /// What a variable is before it is set: 0 in Harlowe.
    unsigned unsetKind() const { return dialect == Dialect::Harlowe ? may::beNumber : may::beUndefined; }
    /// The id of a second variable, which names the kind of the first's value; empty if that never changes. It joins
    /// the game only once it is read, and until then its id is among `unreadKinds`.
    std::string kindVariable(const std::string& name, bool isRead);
    std::set<std::string> unreadKinds;

    Draft& draft;
    const Dialect dialect;

private:
    struct Entry {
        Type type;
        /// From the way that it is used, and from the blank values that it is given.
        Sort usedAs = Sort::Unknown;
        Sort blankAs = Sort::Unknown;
        Sort answeredAs = Sort::Unknown;
        std::optional<std::size_t> shortest;
        bool isUsedAsText = false;
        bool isSet = false;
        bool isReadUnset = false;
        model::Variable* variable = nullptr;
        std::string kindId;
    };

    void hint(const Term& term, Sort sort);
    Type typeOfCall(const Term& call) const;
    Type typeOfSum(const Term& sum, const Type& left, const Type& right) const;
    void findTextsBuiltUp();
    void spreadAssignments(bool areSortsSettled);

    std::map<std::string, Entry> entries_;
    std::vector<const Term*> assignments_;
};

} // namespace wend::importing
