#pragma once

#include <QString>

/// The settings of theme and font size, which last from one start to the next.
namespace wend {

struct Appearance {
    /// "light", "dark" or "system".
    QString theme;
    int fontSize = 0;

    static Appearance stored();
    void store() const;
    void apply() const;
};

} // namespace wend
