#pragma once

#include "editor/import/common/draft/draft.h"
#include "editor/import/common/logic/term.h"

#include <map>

namespace wend::importing {

/// A later one can stand in for an earlier: a variable that is given both numbers and texts holds texts.
enum class Sort : std::uint8_t { Unknown, Boolean, Number, Text, List };

struct Type {
    Sort sort = Sort::Unknown;
    /// For a list.
    Sort items = Sort::Unknown;
    /// A list has items of several sorts, or a variable for texts is also given numbers.
    bool isMixed = false;

    bool operator==(const Type&) const = default;
};

/// What a variable of that sort holds before it is set.
Json blankOf(Sort sort);

/// A story's variables. Theirs may hold anything and ours have one type each, so all the story's logic is shown to
/// this first, and it works out the type that suits each.
class Variables {
public:
    explicit Variables(Draft& draft) : draft_(draft) {}

    /// Any term of the story; an assignment among them. It must stay where it is until `inferTypes`.
    void observe(const Term& term);
    void observeCondition(const Term& term);
    /// The term stands where a text is wanted, though a number would be turned into one.
    void observeText(const Term& term);
    /// The variable is set by the player, to a value of this sort unless the story treats it as another.
    void observeAnswer(const std::string& name, Sort sort);
    void inferTypes();

    Type typeOf(const Term& term) const;
    bool isEverSet(const std::string& name) const { return entries_.contains(name) && entries_.at(name).isSet; }
    /// Makes the game's variable when it is first asked for. Throws Unconvertible for one that Wend cannot hold.
    model::Variable& operator[](const std::string& name);

private:
    struct Entry {
        Type type;
        /// From the way that it is used, and from the blank values that it is given.
        Sort usedAs = Sort::Unknown;
        Sort blankAs = Sort::Unknown;
        bool isUsedAsText = false;
        bool isSet = false;
        bool isAnswer = false;
        model::Variable* variable = nullptr;
    };

    void hint(const Term& term, Sort sort);
    Type typeOfCall(const Term& call) const;
    void findTextsBuiltUp();
    void spreadAssignments();

    Draft& draft_;
    std::map<std::string, Entry> entries_;
    std::vector<const Term*> assignments_;
};

} // namespace wend::importing
