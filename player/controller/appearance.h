#pragma once

#include "runtime/model/elements.h"

#include <cstdint>

namespace wend::controller {

/// 0xRRGGBB.
using Colour = std::uint32_t;

/// A game's theme with the author's own colours and font worked in. The desktop and the web page draw with exactly
/// this.
struct Appearance {
    Colour page = 0;
    Colour ink = 0;
    Colour accent = 0;
    Colour card = 0;
    Colour line = 0;
    Colour muted = 0;
    Colour onAccent = 0;
    Colour selection = 0;
    Colour danger = 0;
    bool isDark = false;
    /// The fonts to try for the story. The last is "serif", "sans-serif" or "monospace".
    std::vector<std::string> families;
    /// A font in the project's folder, which comes before all of those.
    std::string fontFile;
};

/// A colour that the author left to the theme is adjusted to be legible on the page.
Appearance appearanceOf(const model::Header& game, bool highContrast = false);
/// Takes a BCP 47 tag.
bool isRightToLeft(std::string_view language);

/// As WCAG 2 defines it: from 1 to 21.
double contrast(Colour a, Colour b);
/// "#rrggbb".
std::string hexOf(Colour colour);

} // namespace wend::controller
