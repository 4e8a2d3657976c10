#pragma once

#include "runtime/model/elements.h"

#include <array>
#include <cstdint>
#include <string_view>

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

/// What a reader chooses: the game's own colours, or a light or a dark page.
enum class Shade : std::uint8_t { Own, Light, Dark };
/// As the readers' settings store them.
inline constexpr auto shadeNames = std::to_array<std::string_view>({"own", "light", "dark"});

/// A colour that the author left to the theme is adjusted to be legible on the page. A game that already has the shade
/// keeps its colours; otherwise it keeps only its font and the hue of an accent that the author chose.
Appearance appearanceOf(const model::Header& game, bool highContrast = false, Shade shade = Shade::Own);
/// Takes a BCP 47 tag.
bool isRightToLeft(std::string_view language);

/// As WCAG 2 defines it: from 1 to 21.
double contrast(Colour a, Colour b);
/// "#rrggbb".
std::string hexOf(Colour colour);

} // namespace wend::controller
