#include "player/controller/appearance.h"

#include "runtime/base/strings.h"
#include "runtime/base/unicode.h"
#include "runtime/model/vocabulary.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace wend::controller {
namespace {

constexpr Colour black = 0x000000;
constexpr Colour white = 0xffffff;
constexpr std::array<unsigned, 3> channelShifts{16, 8, 0};

struct Preset {
    Colour page;
    Colour ink;
    Colour accent;
    std::string_view font;
};

constexpr Preset paperPreset{0xf9f4e8, 0x2b2620, 0x8f3b22, "serif"};
constexpr Preset nightPreset{0x171a21, 0xdfdbd2, 0xe0b566, "serif"};
constexpr Preset cleanPreset{0xffffff, 0x1c2128, 0x1a5fb4, "sans"};
constexpr std::array<Preset, themeNames.size()> presets{paperPreset, nightPreset, cleanPreset};

std::string lowered(std::string_view text) {
    std::string lower(text);
    std::transform(lower.begin(), lower.end(), lower.begin(), asciiLower);
    return lower;
}

std::optional<Colour> parseColour(std::string_view text) {
    Colour colour = 0;
    const char* end = text.data() + text.size();
    if (text.size() == 7 && text.front() == '#' && std::from_chars(&text[1], end, colour, 16).ptr == end) {
        return colour;
    }
    return std::nullopt;
}

Colour blend(Colour base, Colour tint, double fraction) {
    Colour mixed = 0;
    for (const unsigned shift : channelShifts) {
        const double value = std::lerp((base >> shift) & 0xffU, (tint >> shift) & 0xffU, fraction);
        mixed |= static_cast<Colour>(std::lround(value)) << shift;
    }
    return mixed;
}

double luminance(Colour colour) {
    const auto linear = [colour](unsigned shift) {
        const double value = ((colour >> shift) & 0xffU) / 255.0;
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0);
}

Colour blackOrWhiteOn(Colour background) {
    return contrast(background, white) > contrast(background, black) ? white : black;
}

/// Moves a colour towards black or white until it has the wanted contrast.
Colour legible(Colour colour, Colour background, double wanted) {
    constexpr int steps = 20;
    for (int step = 0; step < steps; ++step) {
        if (const Colour tried = blend(colour, blackOrWhiteOn(background), 1.0 * step / steps);
            contrast(tried, background) >= wanted) {
            return tried;
        }
    }
    return blackOrWhiteOn(background);
}

std::vector<std::string> familiesOf(std::string_view font) {
    if (font == "serif") {
        return {"Iowan Old Style", "Charter", "Georgia", "Noto Serif", "DejaVu Serif", "serif"};
    }
    if (font == "sans") {
        return {"Inter", "Segoe UI", "Helvetica Neue", "Roboto", "Noto Sans", "sans-serif"};
    }
    if (font == "mono") {
        return {"Menlo", "Consolas", "DejaVu Sans Mono", "Noto Sans Mono", "monospace"};
    }
    return {};
}

void chooseFont(Appearance& look, const std::string& own, std::string_view preset) {
    look.families = familiesOf(own);
    if (!look.families.empty()) {
        return;
    }
    look.families = familiesOf(preset);
    if (lowered(own).ends_with(".ttf") || lowered(own).ends_with(".otf")) {
        look.fontFile = own;
    } else if (!own.empty()) {
        look.families.insert(look.families.begin(), own);
    }
}

} // namespace

double contrast(Colour a, Colour b) {
    const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return std::max(ratio, 1 / ratio);
}

std::string hexOf(Colour colour) {
    std::string text = "#";
    for (int shift = 20; shift >= 0; shift -= 4) {
        text += "0123456789abcdef"[(colour >> static_cast<unsigned>(shift)) & 0xfU];
    }
    return text;
}

Appearance appearanceOf(const model::Header& game, bool highContrast, Shade shade) {
    const auto named = std::find(themeNames.begin(), themeNames.end(), game.theme);
    const Preset& preset = presets[named == themeNames.end() ? 0 : named - themeNames.begin()];
    const double leastContrast = highContrast ? 9 : 5;
    Appearance look;
    look.page = parseColour(game.look.page).value_or(preset.page);
    look.isDark = blackOrWhiteOn(look.page) == white;
    // What the author chose stands. The theme's own colours give way to a page that they were not made for.
    look.ink = parseColour(game.look.ink).value_or(legible(preset.ink, look.page, 11));
    look.accent = parseColour(game.look.accent).value_or(legible(preset.accent, look.page, leastContrast));
    if (shade != Shade::Own && look.isDark != (shade == Shade::Dark)) {
        look.isDark = !look.isDark;
        const Preset& opposite = look.isDark ? nightPreset : paperPreset;
        look.page = opposite.page;
        look.ink = opposite.ink;
        look.accent = legible(parseColour(game.look.accent).value_or(opposite.accent), look.page, leastContrast);
    }
    if (highContrast) {
        look.page = look.isDark ? black : white;
        look.ink = blackOrWhiteOn(look.page);
        look.accent = legible(look.accent, look.page, leastContrast);
    }
    look.card = highContrast ? look.page : blend(look.page, white, look.isDark ? 0.05 : 0.5);
    look.line = blend(look.page, look.ink, highContrast ? 0.6 : 0.17);
    look.muted = legible(blend(look.page, look.ink, 0.62), look.page, leastContrast);
    look.onAccent = blackOrWhiteOn(look.accent);
    look.selection = blend(look.page, look.accent, 0.13);
    look.danger = legible(0xc8402f, look.page, leastContrast);
    chooseFont(look, game.look.font, preset.font);
    return look;
}

bool isRightToLeft(std::string_view language) {
    constexpr auto languages = std::to_array<std::string_view>(
        {"ar", "arc", "ckb", "dv", "fa", "he", "iw", "ks", "nqo", "ps", "sd", "syr", "ug", "ur", "yi"});
    constexpr auto scripts = std::to_array<std::string_view>({"adlm", "arab", "hebr", "nkoo", "syrc", "thaa"});
    std::string tag = lowered(trimmed(language));
    std::replace(tag.begin(), tag.end(), '_', '-');
    const std::vector<std::string_view> parts = split(tag, '-');
    if (parts.size() > 1 && parts[1].size() == 4) {
        return std::find(scripts.begin(), scripts.end(), parts[1]) != scripts.end();
    }
    return !parts.empty() && std::find(languages.begin(), languages.end(), parts[0]) != languages.end();
}

} // namespace wend::controller
