#pragma once

#include "editor/document/edits/edit.h"
#include "editor/panels/tables/sheets.h"

/// What stands where a row meets a column.
namespace wend {

model::EffectiveValue cellValue(const Project& project, const Address& row, const Column& column);
/// In the author's words, for reading.
QString cellWords(const Project& project, const Address& row, const Column& column);
/// As it is typed, and as a spreadsheet holds it.
QString cellText(const Project& project, const Address& row, const Column& column);

/// Takes what cellText gives, and names in place of ids. An empty text resets the cell. Gives the reason if the text
/// does not fit, and then changes nothing.
QString setCellText(Edit& edit, const Address& row, const Column& column, const QString& text);
/// The same for what the author types, after which an id follows its name. A spreadsheet's rows may name each other
/// by id, so those must stay.
QString typeInCell(Edit& edit, const Address& row, const Column& column, const QString& text);
/// Makes a field of one row the same as in another, also a list.
void copyField(Edit& edit, const Address& from, const Address& to, const model::Field& field);

/// The record with this id, or else with this name, among the collections in `targets`.
RecordKey findNamed(const Project& project, const QString& words, model::Targets targets);

} // namespace wend
