#pragma once

#include "editor/manuscript/galley.h"
#include "editor/manuscript/word_diff.h"

#include <string_view>
#include <vector>

/// The single changes that a proofreader has made in one text, each of which the author may take or leave.
namespace wend::manuscript {

/// Compares the stretches between markers, of which both must have as many, so that none is ever part of a hunk.
std::vector<Hunk> hunksBetweenMarkers(std::u32string_view before, std::u32string_view after);

class Changes {
public:
    Changes() = default;
    /// The two must have as many markers.
    Changes(const Galley& original, const Galley& corrected);

    /// A change is a word or a phrase whose letters or emphasis differ.
    std::size_t size() const { return hunks_.size(); }
    /// One change among a few words, as a reader would see them.
    std::vector<Excerpt> excerpts(std::size_t index) const;
    /// The text with only those changes for which `taken` is true.
    Galley with(const std::vector<bool>& taken) const;

private:
    /// Each has only the glyphs that are seen.
    Galley original_;
    Galley corrected_;
    /// In order, and counted in those glyphs.
    std::vector<Hunk> hunks_;
};

} // namespace wend::manuscript
