#pragma once

#include "editor/document/edits/edit.h"

#include <QString>

#include <vector>

/// The edits behind the Write page.
namespace wend {

/// The exits of a location, then its actions that are moves of their own.
std::vector<Address> choicesOf(const Project& project, RecordKey scene);
/// The ending that entering it leads to; else none.
RecordKey endingOf(const Project& project, RecordKey scene);
/// Lets play go on there. The ending goes too, if it has no text and nothing else leads to it.
void removeEndingOf(Edit& edit, RecordKey scene);
/// The other locations that have an exit to it.
std::vector<RecordKey> scenesLeadingTo(const Project& project, RecordKey scene);

/// Adds an exit. With an empty destination it leads nowhere yet, and with an unknown one to a new location.
Address addChoice(Edit& edit, RecordKey scene, const QString& label, const QString& destination);
/// Each of these also changes the link in the description, for an exit that only a link offers.
void relabelChoice(Edit& edit, const Address& choice, const QString& label);
void leadChoice(Edit& edit, const Address& choice, const std::string& destination);
void removeChoice(Edit& edit, const Address& choice);

/// Why a description cannot be cut there; empty if it can.
QString objectionToSplit(const QString& text, qsizetype position);
/// Moves the rest of the text and the ways on to a new location, and adds a choice that leads to it.
RecordKey splitScene(Edit& edit, RecordKey scene, qsizetype position);

/// Why an exit's destination cannot be joined to the location that has the exit; empty if it can.
QString objectionToJoin(const Project& project, const Address& exit);
/// Appends its text, and takes over its choices, its contents and all that led to it.
void joinScenes(Edit& edit, const Address& exit);

} // namespace wend
