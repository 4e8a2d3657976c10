#pragma once

#include "editor/import/twine/shared_records.h"

// Small passes over parts, effects and markup, which the composer and the converter share.
namespace wend::importing::twine {

/// A go-to ends its passage, but effects go on after `travel`. This drops or guards those that would.
Effects stoppingAtTravel(Effects effects, const SharedRecords& shared);

/// The links that stand by themselves at the end of a block, which the menu would only repeat.
std::set<const Part*> closingLinks(std::span<const Part> block);

/// Whether a link does nothing that outlasts the page but set variables and leave.
bool isExit(const Part& link);

/// A routine's text is trimmed, so the space that parts its block from its neighbours goes around the markup for it.
std::string spacedAs(const Block& block, const std::string& markup);

/// Markup with its spaces as a browser would show them, and at most one blank line in a row.
std::string tidied(std::string_view markup);

} // namespace wend::importing::twine
