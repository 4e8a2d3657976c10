#pragma once

#include <QColor>
#include <QFont>

/// The look that the player and the editor share.
namespace wend {

/// What a word or a mark stands for. Each has one colour everywhere.
enum class Tone : std::uint8_t { Plain, Muted, Accent, Location, Entity, Agent, Logic, Warning, Error };

struct Theme {
    bool isDark = false;
    QColor panel;
    QColor paper;
    QColor card;
    QColor line;
    QColor text;
    QColor muted;
    QColor accent;
    QColor onAccent;
    QColor selection;

    /// Readable on a card, and the wash that goes behind it.
    QColor ink(Tone tone) const;
    QColor wash(Tone tone) const;
};

const Theme& theme();
/// Sets the style, palette and font of the whole application.
void applyTheme(bool dark);
/// What the desktop asked for, before any theme was applied.
bool systemPrefersDark();

QColor mix(const QColor& base, const QColor& tint, double share);
/// The application's font, scaled.
QFont uiFont(double scale = 1, QFont::Weight weight = QFont::Normal);
QFont storyFont(double scale = 1);
/// Small, spaced capitals, for the headings of sections.
QFont captionFont();

} // namespace wend
