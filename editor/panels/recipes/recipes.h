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

/// Puts it in the location that is or holds `selected`, or else the opening one. Gives what to show the author.
std::vector<Address> applyRecipe(Edit& edit, const Recipe& recipe, const Address& selected);

} // namespace wend
