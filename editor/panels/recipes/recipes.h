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
    /// A stat is answered with the name of one of the game's number variables, or else of a new one.
    enum class Sort : std::uint8_t { Name, Stat, Number };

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
/// The game's number variable of this name or id; else none.
RecordKey findStat(const Project& project, const QString& name);

/// Puts it in the location that is or holds `selected`, or else the opening one. Gives what to show the author.
std::vector<Address> applyRecipe(Edit& edit, const Recipe& recipe, const std::vector<RecipeQuestion>& answered,
                                 const Address& selected);

} // namespace wend
