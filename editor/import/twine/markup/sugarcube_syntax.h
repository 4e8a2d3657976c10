#pragma once

#include <optional>
#include <string_view>
#include <vector>

/// The shapes of SugarCube's macros and links. Nothing here knows what one means.
namespace wend::importing::twine {

struct MacroTag {
    /// With a slash first for one that closes.
    std::string_view name;
    std::string_view arguments;
    std::string_view source;
};

/// A tag, and what follows it up to the next of its macro.
struct Section {
    MacroTag tag;
    std::string_view body;
};
using Sections = std::vector<Section>;

struct Container {
    /// None if the macro is not closed.
    Sections sections;
    /// Up to the end of its closing tag, or else a measure of the search.
    std::size_t bytesRead = 0;
};

/// Takes the text that follows a macro's opening tag.
Container containerAt(std::string_view text, const MacroTag& opening);
/// The `<<name arguments>>` that the text starts with.
std::optional<MacroTag> macroTagAt(std::string_view text);
/// The length of the `[[…]]` or `[img[…]]` that the text starts with, or 0.
std::size_t bracketsLength(std::string_view text);
/// What lies in each inner pair of brackets: `[[Hall][$x to 1]]` has two.
std::vector<std::string_view> bracketParts(std::string_view brackets);
/// The length of the classes and styles that follow an opening `@@`.
std::size_t styleLength(std::string_view text);
/// Each with its quotes or brackets.
std::vector<std::string_view> macroArguments(std::string_view arguments);

} // namespace wend::importing::twine
