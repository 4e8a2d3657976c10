#pragma once

#include "editor/document/edits/edit.h"

#include <QString>
#include <QStringList>

#include <optional>
#include <vector>

/// Links such as `[[go out->The street]]`, and the exits and locations that they stand for.
namespace wend {

/// Positions in a text. In `[[Station]]` the label is the target.
struct TextLink {
    qsizetype begin = 0;
    qsizetype end = 0;
    qsizetype labelBegin = 0;
    qsizetype labelEnd = 0;
    qsizetype targetBegin = 0;
    qsizetype targetEnd = 0;
    QString label;
    QString target;

    bool isBare() const { return labelBegin == targetBegin; }
};

/// Unlike the runtime's parser it takes a text that is only half typed, so an unfinished `{if` loses no link.
std::vector<TextLink> textLinks(const QString& text);
/// The one that a caret is in or touches.
std::optional<TextLink> linkAt(const QString& text, qsizetype position);

/// Whether a location has an exit to a record, or holds it.
bool isNear(const Project& project, RecordKey from, RecordKey key);
/// The location or entity that a target means, by id or by name; else none. Of several with the name, it is one near
/// the record that has the link.
RecordKey linkedRecord(const Project& project, const QString& target, RecordKey from = noRecord);
/// The labels of the links that lead to a record, in a text of `from`.
QStringList linkWordsTo(const Project& project, const QString& text, RecordKey from, RecordKey to);
/// Whether a target means nothing yet, and could be the name of a new location.
bool isFreeLinkName(const Project& project, const QString& target);
/// Its name, or its id where the name would not lead to it alone.
QString linkTargetFor(const Project& project, RecordKey key);

/// The first exit of a location that leads to another.
std::optional<Address> exitBetween(const Project& project, RecordKey from, RecordKey to);
/// One that is in no menu, since the link offers it. Does nothing if there is such an exit already.
void addLinkExit(Edit& edit, RecordKey from, RecordKey to, const QString& label);
/// Adds a location in the same region as another, after it in the outline and at a free spot beside it on the map.
RecordKey addLocationAfter(Edit& edit, RecordKey from, const QString& name);

} // namespace wend
