#pragma once

#include "editor/document/edits/edit.h"

/// Copies of records, as the text of a small project, so that they can go between projects and programs.
namespace wend {

/// The selected records, with all that they hold.
std::vector<RecordKey> withContents(const Project& project, const std::vector<Address>& selected);

/// Exits that lead out of the copy are left out. With it go the kinds, dialogues, variables and so on that it needs,
/// for a project that lacks them. `positionOf` supplies the place of a location that has none written.
std::string copyRecords(const Project& project, const std::vector<RecordKey>& keys,
                        const std::function<std::optional<model::Point>(RecordKey)>& positionOf = {});

/// Adds the copies under fresh ids where theirs are taken, with the links among them intact, and gives the outermost.
/// Their top left goes to `at`, or else a little off the originals. Throws InputError if the text is no copy.
std::vector<Address> pasteRecords(Edit& edit, std::string text, std::optional<model::Point> at);

/// An exit between what is cut and what stays.
struct SeveredExit {
    std::string from;
    model::Exit exit;
};

std::vector<SeveredExit> exitsAcross(const Project& project, const std::vector<RecordKey>& keys);
/// Puts back those that are missing and have both their ends.
void restoreExits(Edit& edit, const std::vector<SeveredExit>& exits);

/// A copy of one element of a list, such as an effect or an action.
std::string copyListElement(const model::Element& element);
/// Null unless the text is a copy of something that fits in such a list.
std::shared_ptr<model::Element> readListElement(const std::string& text, const model::Field& list);
/// Inserts a copy, under a fresh id if its own is taken.
Address insertCopy(Edit& edit, const Address& owner, std::string_view list, std::size_t index,
                   const model::Element& element);

} // namespace wend
