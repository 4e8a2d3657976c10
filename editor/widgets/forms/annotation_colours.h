#pragma once

#include "editor/document/annotations.h"
#include "player/support/style/theme.h"

namespace wend {

/// The ink of the theme that goes with its mood.
inline QColor colourOf(const Annotation& annotation) {
    constexpr std::array tones{Tone::Accent, Tone::Warning, Tone::Error, Tone::Muted};
    return theme().ink(tones[static_cast<std::size_t>(annotation.mood)]);
}

/// The strongest tint among some annotations, with its strength as alpha; invalid if there is none.
inline QColor tintAmong(const std::vector<const Annotation*>& annotations) {
    const auto strongest = std::max_element(annotations.begin(), annotations.end(),
                                            [](const Annotation* a, const Annotation* b) { return a->tint < b->tint; });
    if (strongest == annotations.end() || (*strongest)->tint <= 0) {
        return {};
    }
    QColor tint = colourOf(**strongest);
    tint.setAlphaF(static_cast<float>(std::min((*strongest)->tint, 1.0)));
    return tint;
}

} // namespace wend
