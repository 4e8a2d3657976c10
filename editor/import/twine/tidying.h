#pragma once

#include "editor/import/twine/shared_records.h"

// Small passes over parts, effects and markup, which the composer and the converter share.
namespace wend::importing::twine {

struct Branch {
    /// An `else` has one only if the tests exclude each other.
    std::string test;
    bool isElse = false;
    std::string words;
    Effects effects;
};

/// What to call the value that keeps a snapshot of an expression: after its variable, or after a test of that.
std::string snapshotStem(const Code& code);
/// A caption that ends in a colon leads up to the label. Any other follows it.
std::string withCaption(const std::string& label, const std::string& caption);
/// For a link that has no words: the name of the passage that it leads to.
std::string fallbackLabel(const Part& link);
model::Effect callOf(const model::Routine& routine, const std::vector<Code>& arguments);

/// `{if …}…{elif …}…{else}…{end}`, or nothing if no branch has words.
std::string markupOf(const std::vector<Branch>& chain);
/// Each branch's `if` lies in the `else` of the one before, or beside it if the tests exclude each other.
Effects effectsOf(std::vector<Branch> chain, bool areExclusive);

/// Wend travels at once, and then goes on with the effects. SugarCube first finishes them, and Harlowe drops the rest.
/// Where that shows, each journey is noted in a number that `newValue` gives, and is made at the end.
Effects travellingLast(Effects effects, const SharedRecords& shared, const std::function<std::string()>& newValue);

/// The links that stand by themselves at the end of a block, which the menu would only repeat.
std::set<const Part*> closingLinks(std::span<const Part> block);

/// Whether a link does nothing that outlasts the page but set variables and leave.
bool isExit(const Part& link);

/// A routine's text is trimmed, so the space that parts its block from its neighbours goes around the markup for it.
std::string spacedAs(const Block& block, const std::string& markup);

/// Markup with its spaces as a browser would show them, at most one blank line in a row, and its marks spelt out.
std::string tidied(std::string_view markup);

} // namespace wend::importing::twine
