#pragma once

#include "editor/document/edits/edit.h"

/// Ready-made pieces of a game. Each is a small project in `content/`, in which the location `this_place` stands for
/// where it is put, and the header's tags list what a game may have already, such as `health`.
namespace wend {

struct Recipe {
    QString title;
    QString summary;
    std::string project;
};

std::vector<Recipe> recipes();

/// Something that the author decides before a recipe is added. The questions follow from the recipe's own records.
struct RecipeQuestion {
    /// A stat or a slot is answered with the name of one of the game's, or else of a new one.
    enum class Sort : std::uint8_t { Name, Stat, Number, Slot };

    Sort sort = Sort::Name;
    /// Of the recipe's record.
    std::string id;
    /// For a number: its field, and for a value or a bonus which one.
    std::string key;
    std::string member;
    QString label;
    QString answer;
};

/// Each with the answer that suits this game best.
std::vector<RecipeQuestion> questionsOf(const Project& project, const Recipe& recipe, const Address& selected);
/// The game's number variables or its slots, for a question about one.
std::vector<RecordKey> answersAtHand(const Project& project, RecipeQuestion::Sort sort);
/// The one among those with this name or id; else none.
RecordKey findAnswer(const Project& project, RecipeQuestion::Sort sort, const QString& name);

/// Puts it in the location that is or holds `selected`, or else the opening one. Gives what to show the author.
std::vector<Address> applyRecipe(Edit& edit, const Recipe& recipe, const std::vector<RecipeQuestion>& answered,
                                 const Address& selected);

} // namespace wend
