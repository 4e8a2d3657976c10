#pragma once

#include <QColor>
#include <QFont>
#include <QWidget>

#include <optional>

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
    /// The fonts to try for a story; empty for the usual serif.
    QStringList storyFamilies;

    /// Readable on a card, and the wash that goes behind it.
    QColor ink(Tone tone) const;
    QColor wash(Tone tone) const;
};

const Theme& theme();
/// Sets the style, palette and font of the whole application.
void applyTheme(bool dark);
void applyTheme(const Theme& colours);

/// A part of a window with a theme of its own.
class ThemedWidget : public QWidget {
public:
    using QWidget::QWidget;
    void setTheme(const Theme& colours);
    const std::optional<Theme>& ownTheme() const { return theme_; }

private:
    std::optional<Theme> theme_;
};

/// That of the nearest ThemedWidget around a widget, or else the application's.
const Theme& themeOf(const QWidget* widget);

/// What the desktop asked for, before any theme was applied.
bool systemPrefersDark();

QColor mix(const QColor& base, const QColor& tint, double share);
/// The application's font, scaled.
QFont uiFont(double scale = 1, QFont::Weight weight = QFont::Normal);
QFont storyFont(double scale = 1, const Theme& look = theme());
/// Small, spaced capitals, for the headings of sections.
QFont captionFont();

} // namespace wend
