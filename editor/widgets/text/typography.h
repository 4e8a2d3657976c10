#pragma once

#include <QString>

#include <optional>

/// What a word processor does for a writer, in terms of Wend's markup.
namespace wend {

/// Some characters of a text and what to put in their place.
struct Splice {
    qsizetype begin = 0;
    qsizetype end = 0;
    QString text;
    /// What to select afterwards, counted from `begin`.
    qsizetype anchor = text.size();
    qsizetype caret = text.size();
};

/// The least that turns one text into another. Where repeated letters leave its place open, it is nearest the caret.
Splice difference(const QString& from, const QString& to, qsizetype caret);

/// Puts one or two stars round a selection, or takes them away. With nothing selected it takes the word at the caret,
/// or else opens a pair, or steps out of the pair that ends there.
Splice toggleStress(const QString& text, qsizetype begin, qsizetype end, int stars);

/// Gives each line of a selection an opening such as `> `, in place of any other. If all have it, they lose it.
Splice toggleLineOpening(const QString& text, qsizetype begin, qsizetype end, const QString& opening);

/// Puts `paragraph` at a position, with a blank line on either side.
Splice insertParagraph(const QString& text, qsizetype position, const QString& paragraph);

/// What Return does after the start of a line: in a list, a quotation or verse it opens the next line alike, and on one
/// with no words it ends that. Nothing for any other line. Positions are in `line`.
std::optional<Splice> continueBlock(const QString& line, qsizetype caret);

/// For a space typed after `before`: takes away the opening that Return gave the line, if it has been typed again.
std::optional<Splice> dropRepeatedOpening(const QString& before);

} // namespace wend
