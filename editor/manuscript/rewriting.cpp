#include "editor/manuscript/rewriting.h"

#include "editor/manuscript/changes.h"
#include "runtime/base/unicode.h"

#include <algorithm>
#include <utility>

namespace wend::manuscript {
namespace {

using script::Block;

bool isTyped(const Glyph& glyph) {
    return glyph.kind == Glyph::Kind::Letter && glyph.source.begin == glyph.source.end;
}

bool isItem(const Glyph& glyph) {
    return glyph.block == Block::Bullet || glyph.block == Block::Numbered;
}

/// Each hunk is cut down to the letters that differ.
std::vector<Hunk> changesBetween(std::u32string_view before, std::u32string_view after) {
    std::vector<Hunk> changes = hunksBetweenMarkers(before, after);
    for (auto& [oldBegin, oldEnd, newBegin, newEnd] : changes) {
        while (oldBegin < oldEnd && newBegin < newEnd && before[oldBegin] == after[newBegin]) {
            ++oldBegin;
            ++newBegin;
        }
        while (oldBegin < oldEnd && newBegin < newEnd && before[oldEnd - 1] == after[newEnd - 1]) {
            --oldEnd;
            --newEnd;
        }
    }
    return changes;
}

/// Makes the changes in the glyphs of the original. Those that stay keep their source, and take the new emphasis.
class Splicer {
public:
    Splicer(const Galley& original, const Galley& corrected) : old_(original.glyphs), new_(corrected.glyphs) {}

    std::vector<Glyph> splice(const std::vector<Hunk>& changes) {
        for (Hunk change : changes) {
            if (addsItems(change)) {
                // They follow the item above at once, and any blank line stays at the end of the list.
                change = {change.oldBegin - 1, change.oldEnd - 1, change.newBegin - 1, change.newEnd - 1};
            }
            keepUpTo(change.newBegin);
            const std::span typed = new_.subspan(change.newBegin, change.newEnd - change.newBegin);
            if (!typed.empty()) {
                passUnseen(unseenBefore(typed, change.oldEnd > change.oldBegin));
                spliced_.insert(spliced_.end(), typed.begin(), typed.end());
            }
            newAt_ = change.newEnd;
            for (std::size_t i = change.oldBegin; i < change.oldEnd; ++i) {
                removeNext();
            }
        }
        keepUpTo(new_.size());
        passUnseen(unseenAhead());
        return std::move(spliced_);
    }

private:
    bool addsItems(const Hunk& change) const {
        const auto endsItem = [this](std::size_t at) { return new_[at].letter == paragraphBreak && isItem(new_[at]); };
        return change.oldBegin == change.oldEnd && change.newBegin > newAt_ && endsItem(change.newBegin - 1) &&
               endsItem(change.newEnd - 1);
    }

    std::size_t unseenAhead() const {
        return std::find_if(old_.begin(), old_.end(), [](const Glyph& glyph) { return glyph.isSeen(); }) - old_.begin();
    }

    void passUnseen(std::size_t count) {
        for (const Glyph& glyph : old_.first(count)) {
            styleHere_ = glyph.kind == Glyph::Kind::Star ? glyph.style : styleHere_;
            if (glyph.kind != Glyph::Kind::Layout || !followsRemovedBreak_) {
                spliced_.push_back(glyph);
            }
        }
        old_ = old_.subspan(count);
    }

    void keepUpTo(std::size_t newEnd) {
        for (; newAt_ < newEnd; ++newAt_) {
            passUnseen(unseenAhead());
            spliced_.push_back(old_.front());
            static_cast<Character&>(spliced_.back()) = new_[newAt_];
            old_ = old_.subspan(1);
            followsRemovedBreak_ = false;
        }
    }

    void removeNext() {
        passUnseen(unseenAhead());
        const bool endsLine = old_.front().isBreak();
        old_ = old_.subspan(1);
        followsRemovedBreak_ = endsLine;
        // A line that is removed whole takes its mark along.
        const auto goesToo = [&](const Glyph& glyph) {
            return (glyph.kind == Glyph::Kind::Layout && endsLine && !glyph.isBreak()) ||
                   (glyph.kind == Glyph::Kind::LineMark && (endsLine || unseenAhead() == old_.size()));
        };
        while (!spliced_.empty() && goesToo(spliced_.back())) {
            spliced_.pop_back();
        }
    }

    /// How many of the unseen glyphs ahead belong before what was typed.
    std::size_t unseenBefore(std::span<const Glyph> typed, bool replaces) const {
        const std::size_t unseen = unseenAhead();
        std::size_t least = 0;
        if (newAt_ == 0 || new_[newAt_ - 1].isBreak()) {
            // A whole new line goes before the mark of the line that is there.
            const bool isWholeLine = !replaces && typed.back().isBreak();
            for (std::size_t i = 0; i < unseen; ++i) {
                if (old_[i].kind == Glyph::Kind::LineMark && isWholeLine) {
                    return i;
                }
                least = old_[i].kind == Glyph::Kind::LineMark || old_[i].kind == Glyph::Kind::Layout ? i + 1 : least;
            }
        }
        const auto solid = std::find_if(typed.begin(), typed.end(), [](const Glyph& each) { return !each.isBlank(); });
        const std::uint8_t wanted = solid == typed.end() ? 0 : solid->style;
        std::optional<std::size_t> best;
        std::uint8_t styleThere = styleHere_;
        for (std::size_t i = 0; i <= unseen; ++i) {
            if (i >= least && styleThere == wanted && (!best || replaces)) {
                best = i;
            }
            styleThere = i < unseen && old_[i].kind == Glyph::Kind::Star ? old_[i].style : styleThere;
        }
        return best.value_or(replaces ? unseen : least);
    }

    /// What is left of the original.
    std::span<const Glyph> old_;
    std::span<const Glyph> new_;
    std::size_t newAt_ = 0;
    std::uint8_t styleHere_ = 0;
    bool followsRemovedBreak_ = false;
    std::vector<Glyph> spliced_;
};

/// How much of the author's own markup is written anew.
struct Respelling {
    /// All emphasis, where it has changed.
    bool stars = false;
    /// The backslashes of letters that were not typed, where a change beside them has made markup of them.
    bool escapes = false;
};

std::string lineMarkOf(Block block) {
    switch (block) {
    case Block::Heading: return "# ";
    case Block::Subheading: return "## ";
    case Block::Bullet: return "- ";
    case Block::Numbered: return "1. ";
    case Block::Quote: return "> ";
    case Block::Verse: return "| ";
    default: return {};
    }
}

/// Writes spliced glyphs as markup.
class Speller {
public:
    Speller(std::string_view source, Markup markup, const std::vector<Marker>& markers, Respelling respelling)
        : source_(source), markup_(markup), marker_(markers.begin()), respelling_(respelling) {}

    std::string spell(std::span<const Glyph> glyphs) {
        for (; !glyphs.empty(); glyphs = glyphs.subspan(1)) {
            const Glyph& glyph = glyphs.front();
            if (glyph.isSeen()) {
                const auto next =
                    std::find_if(glyphs.begin() + 1, glyphs.end(), [](const Glyph& later) { return later.isSeen(); });
                following_ = next == glyphs.end() ? 0 : next->letter;
                isBlockNext_ =
                    glyph.isBreak() && std::any_of(glyphs.begin() + 1, next + (next == glyphs.end() ? 0 : 1),
                                                   [this](const Glyph& later) { return startsBlock(later); });
                addSeen(glyph);
            } else {
                addUnseen(glyph);
            }
        }
        setStyle(0);
        return std::move(text_);
    }

private:
    /// Whether one line break before this is enough to end a paragraph.
    bool startsBlock(const Glyph& glyph) const {
        const bool isPicture = glyph.kind == Glyph::Kind::Marker && glyph.source.in(source_) == "![";
        return glyph.kind == Glyph::Kind::LineMark || glyph.kind == Glyph::Kind::Ornament || isPicture ||
               (glyph.kind == Glyph::Kind::Layout && glyph.isBreak());
    }

    void addUnseen(const Glyph& glyph) {
        // What has been joined to a paragraph is set as that is.
        const bool isJoined = line_.empty() ? continuesPlainParagraph_ : preceding_ != markerLetter;
        const bool isStrandedMark = glyph.kind == Glyph::Kind::LineMark && isJoined;
        if (isStrandedMark || (glyph.kind == Glyph::Kind::Star && respelling_.stars)) {
            return;
        }
        if (glyph.kind == Glyph::Kind::LineMark) {
            markAt_.reset();
            isInBlock_ = true;
        }
        text_ += glyph.source.in(source_);
        if (markAt_ && glyph.kind == Glyph::Kind::Layout) {
            markAt_ = text_.size();
        }
    }

    void addSeen(const Glyph& glyph) {
        // A line that the proofreader began is set as its paragraph in the file is.
        if (markAt_ && markup_ == Markup::Prose && (beganLine_ || isTyped(glyph))) {
            text_.insert(*markAt_, lineMarkOf(glyph.block));
            isInBlock_ = glyph.block != Block::Plain;
        }
        isInBlock_ = isInBlock_ || startsBlock(glyph);
        markAt_.reset();
        if (glyph.kind == Glyph::Kind::Marker) {
            addMarker(glyph, *marker_++);
        } else if (glyph.isBreak()) {
            addBreak(glyph);
        } else {
            addLetter(glyph);
        }
        preceding_ = glyph.letter;
        if (!glyph.isBreak()) {
            line_ += glyph.letter;
        }
        solidEnd_ = glyph.isBlank() ? solidEnd_ : text_.size();
    }

    void addMarker(const Glyph& glyph, const Marker& marker) {
        // Stars pair only within one branch.
        setStyle(marker.kind == Marker::Kind::Value ? glyph.style : 0);
        if (marker.isBare && std::string_view(text_).substr(labelBegin_) != marker.target) {
            text_ += "->" + marker.target;
        }
        text_ += glyph.source.in(source_);
        depth_ += (marker.kind == Marker::Kind::Opening ? 1 : 0) - (marker.kind == Marker::Kind::Closing ? 1 : 0);
        if (marker.label.starts_with(linkOpening)) {
            labelBegin_ = text_.size();
        }
    }

    void addBreak(const Glyph& glyph) {
        if (glyph.letter == paragraphBreak) {
            setStyle(0);
        }
        const std::string_view written = glyph.source.in(source_);
        if (isTyped(glyph)) {
            text_ += glyph.letter == paragraphBreak && !(isItem(glyph) && isInBlock_) ? "\n\n" : "\n";
        } else {
            // A heading ends with its line, but not once it has been joined to the paragraph above.
            const bool needsBlankLine = glyph.letter == paragraphBreak && !isInBlock_ && !isBlockNext_ &&
                                        std::count(written.begin(), written.end(), '\n') == 1;
            text_.append(written).append(needsBlankLine ? "\n" : "");
        }
        continuesPlainParagraph_ = glyph.letter == lineBreak && !isInBlock_;
        isInBlock_ = false;
        line_.clear();
        beganLine_ = isTyped(glyph);
        markAt_ = text_.size();
    }

    void addLetter(const Glyph& glyph) {
        if (!glyph.isBlank()) {
            setStyle(glyph.style);
        }
        const bool isOurs = isTyped(glyph) || (respelling_.escapes && glyph.kind == Glyph::Kind::Letter);
        const bool escapes = isOurs && markup_ != Markup::None && wouldBeMarkup(glyph.letter);
        if (escapes || isTyped(glyph)) {
            text_ += escapes ? "\\" : "";
            appendCodePoint(text_, glyph.letter);
        } else {
            text_ += glyph.source.in(source_);
        }
    }

    bool wouldBeMarkup(char32_t letter) const {
        const char32_t next = following_;
        const bool startsLine =
            markup_ == Markup::Prose && line_.find_first_not_of(markerLetter) == std::u32string::npos;
        const bool isInsideLogic = depth_ > 0;
        switch (letter) {
        case U'\\':
        case U'{':
        case U'}':
        case U'*': return true;
        case U'[': return next == U'[' || preceding_ == U'[' || next == markerLetter || preceding_ == markerLetter;
        case U']': return isInsideLogic;
        case U'|': return isInsideLogic || startsLine;
        case U'-': return startsLine || (isInsideLogic && preceding_ == U'<');
        case U'>': return startsLine || (isInsideLogic && preceding_ == U'-');
        case U'#': return startsLine;
        case U'!': return startsLine && next == U'[';
        case U'.':
            return markup_ == Markup::Prose && next == U' ' && preceding_ >= U'0' && preceding_ <= U'9' &&
                   line_.find_first_not_of(U"0123456789\uFFFF") == std::u32string::npos;
        default: return false;
        }
    }

    /// Stars must hug their words, so those that close go before any spaces just written.
    void setStyle(std::uint8_t wanted) {
        if (!respelling_.stars || markup_ == Markup::None) {
            return;
        }
        const auto starsFor = [](unsigned styles) {
            return std::string(((styles & style::bold) != 0 ? 2 : 0) + ((styles & style::italic) != 0 ? 1 : 0), '*');
        };
        text_.insert(solidEnd_, starsFor(style_ & ~unsigned{wanted}));
        text_ += starsFor(wanted & ~unsigned{style_});
        style_ = wanted;
    }

    std::string_view source_;
    Markup markup_;
    std::vector<Marker>::const_iterator marker_;
    Respelling respelling_;

    std::string text_;
    /// Where the last letter that is no space ends, and where the label of the last link begins.
    std::size_t solidEnd_ = 0;
    std::size_t labelBegin_ = 0;
    /// Where the mark of this line would go, while it has neither a mark nor a letter.
    std::optional<std::size_t> markAt_ = 0;
    /// The proofreader began this line; it has a mark; the next line has one.
    bool beganLine_ = false;
    bool isInBlock_ = false;
    bool isBlockNext_ = false;
    bool continuesPlainParagraph_ = false;
    /// The seen letters of this line so far.
    std::u32string line_;
    char32_t preceding_ = 0;
    char32_t following_ = 0;
    std::uint8_t style_ = 0;
    int depth_ = 0;
};

bool saysExactly(std::string_view text, Markup markup, const Galley& corrected, const Galley& original) {
    try {
        const Galley result = galleyOf(text, markup);
        const auto isSameLogic = [](const Marker& a, const Marker& b) {
            return a.kind == b.kind && a.label == b.label && a.target == b.target;
        };
        return result.readsLike(corrected) && std::equal(result.markers.begin(), result.markers.end(),
                                                         original.markers.begin(), original.markers.end(), isSameLogic);
    } catch (const script::SourceError&) {
        return false;
    }
}

} // namespace

std::optional<std::string> rewritten(std::string_view source, Markup markup, const Galley& corrected) {
    const Galley original = galleyOf(source, markup);
    const std::vector<Glyph> spliced =
        Splicer(original, corrected).splice(changesBetween(original.seenLetters(), corrected.seenLetters()));
    for (const Respelling respelling : {Respelling{false, false}, {true, false}, {false, true}, {true, true}}) {
        std::string text = Speller(source, markup, original.markers, respelling).spell(spliced);
        if (saysExactly(text, markup, corrected, original)) {
            return text;
        }
    }
    return std::nullopt;
}

} // namespace wend::manuscript
