#include "editor/manuscript/changes.h"

#include <algorithm>
#include <span>

namespace wend::manuscript {
namespace {

constexpr std::size_t lettersAround = 40;

/// As if a proofreader had typed all of it.
Galley seenPartOf(const Galley& galley) {
    Galley seen{{}, galley.markers};
    for (const Glyph& glyph : galley.glyphs) {
        if (glyph.isSeen()) {
            const bool isMarker = glyph.kind == Glyph::Kind::Marker;
            seen.glyphs.push_back(
                {static_cast<const Character&>(glyph), isMarker ? glyph.kind : Glyph::Kind::Letter, {}, 0});
        }
    }
    return seen;
}

/// Adds a hunk, or lengthens the last one where at most a space stands between them.
void addToPhrases(std::vector<Hunk>& phrases, const Hunk& hunk, const Galley& original) {
    const std::size_t gap = phrases.empty() ? 2 : hunk.oldBegin - phrases.back().oldEnd;
    if (gap == 0 || (gap == 1 && original.glyphs[hunk.oldBegin - 1].letter == U' ')) {
        phrases.back().oldEnd = hunk.oldEnd;
        phrases.back().newEnd = hunk.newEnd;
    } else {
        phrases.push_back(hunk);
    }
}

void addExcerpts(std::vector<Excerpt>& excerpts, Excerpt::Kind kind, const Galley& galley, std::size_t begin,
                 std::size_t end) {
    const std::span glyphs(galley.glyphs);
    auto marker = galley.markers.begin() + std::ranges::count(glyphs.first(begin), Glyph::Kind::Marker, &Glyph::kind);
    for (const Glyph& glyph : glyphs.subspan(begin, end - begin)) {
        std::u32string letters(1, glyph.isBreak() ? lineBreak : glyph.letter);
        if (glyph.kind == Glyph::Kind::Marker) {
            // Conditions and values help to tell the place. The signs around a link do not.
            const std::u32string& label = (marker++)->label;
            letters = label.starts_with(markerOpening) ? label : U"";
        } else if (glyph.letter == paragraphBreak) {
            letters += lineBreak;
        }
        const bool isItalic = (glyph.style & style::italic) != 0;
        const bool isBold = (glyph.style & style::bold) != 0;
        if (excerpts.empty() || excerpts.back().kind != kind || excerpts.back().isItalic != isItalic ||
            excerpts.back().isBold != isBold) {
            excerpts.push_back({kind, {}, isItalic, isBold});
        }
        excerpts.back().words += QString::fromStdU32String(letters);
    }
}

} // namespace

std::vector<Hunk> hunksBetweenMarkers(std::u32string_view before, std::u32string_view after) {
    std::vector<Hunk> hunks;
    for (std::size_t oldAt = 0, newAt = 0; oldAt <= before.size();) {
        const std::u32string_view oldPart = before.substr(oldAt, before.find(markerLetter, oldAt) - oldAt);
        const std::u32string_view newPart = after.substr(newAt, after.find(markerLetter, newAt) - newAt);
        for (const auto& [oldBegin, oldEnd, newBegin, newEnd] : hunksBetween(oldPart, newPart)) {
            hunks.push_back({oldAt + oldBegin, oldAt + oldEnd, newAt + newBegin, newAt + newEnd});
        }
        oldAt += oldPart.size() + 1;
        newAt += newPart.size() + 1;
    }
    return hunks;
}

Changes::Changes(const Galley& original, const Galley& corrected)
    : original_(seenPartOf(original)), corrected_(seenPartOf(corrected)) {
    std::size_t oldAt = 0;
    std::size_t newAt = 0;
    const auto compareEmphasisUpTo = [&](std::size_t oldEnd) {
        for (; oldAt < oldEnd; ++oldAt, ++newAt) {
            if (original_.glyphs[oldAt].seenStyle() != corrected_.glyphs[newAt].seenStyle()) {
                addToPhrases(hunks_, {oldAt, oldAt + 1, newAt, newAt + 1}, original_);
            }
        }
    };
    for (const Hunk& hunk : hunksBetweenMarkers(original_.seenLetters(), corrected_.seenLetters())) {
        compareEmphasisUpTo(hunk.oldBegin);
        addToPhrases(hunks_, hunk, original_);
        oldAt = hunk.oldEnd;
        newAt = hunk.newEnd;
    }
    compareEmphasisUpTo(original_.glyphs.size());
}

std::vector<Excerpt> Changes::excerpts(std::size_t index) const {
    const Hunk& hunk = hunks_[index];
    const std::vector<Glyph>& glyphs = original_.glyphs;
    // The words around it stay within its paragraph, and are whole where there are spaces to go by.
    const auto stopsAt = [&](std::size_t at, std::size_t distance) {
        return glyphs[at].isBreak() || distance > (glyphs[at].isBlank() ? lettersAround : 2 * lettersAround);
    };
    std::size_t begin = hunk.oldBegin;
    while (begin > 0 && !stopsAt(begin - 1, hunk.oldBegin - begin)) {
        --begin;
    }
    std::size_t end = hunk.oldEnd;
    while (end < glyphs.size() && !stopsAt(end, end - hunk.oldEnd)) {
        ++end;
    }
    std::vector<Excerpt> excerpts;
    if (begin > 0 && !glyphs[begin - 1].isBreak()) {
        excerpts.push_back({Excerpt::Kind::Kept, "… "});
    }
    addExcerpts(excerpts, Excerpt::Kind::Kept, original_, begin, hunk.oldBegin);
    addExcerpts(excerpts, Excerpt::Kind::Removed, original_, hunk.oldBegin, hunk.oldEnd);
    addExcerpts(excerpts, Excerpt::Kind::Added, corrected_, hunk.newBegin, hunk.newEnd);
    addExcerpts(excerpts, Excerpt::Kind::Kept, original_, hunk.oldEnd, end);
    if (end < glyphs.size() && !glyphs[end].isBreak()) {
        excerpts.push_back({Excerpt::Kind::Kept, " …"});
    }
    return excerpts;
}

Galley Changes::with(const std::vector<bool>& taken) const {
    Galley mixed{{}, corrected_.markers};
    const auto append = [&](const Galley& from, std::size_t begin, std::size_t end) {
        const std::span part = std::span(from.glyphs).subspan(begin, end - begin);
        mixed.glyphs.insert(mixed.glyphs.end(), part.begin(), part.end());
    };
    std::size_t copied = 0;
    for (std::size_t i = 0; i < hunks_.size(); ++i) {
        if (!taken[i]) {
            append(corrected_, copied, hunks_[i].newBegin);
            append(original_, hunks_[i].oldBegin, hunks_[i].oldEnd);
            copied = hunks_[i].newEnd;
        }
    }
    append(corrected_, copied, corrected_.glyphs.size());
    return mixed;
}

} // namespace wend::manuscript
