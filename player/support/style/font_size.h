#pragma once

#include <QObject>

#include <functional>

/// Sizes that grow with the application's font, and a change of that font while windows are open.
namespace wend {

/// 1 for a font of 10 points or less, and 2 for one of 20.
double fontScale();
/// A length that was chosen for the usual font.
int withFont(int pixels);

class FontSize : public QObject {
    Q_OBJECT

public:
    static FontSize& instance();
    /// Also resizes every font that a widget has been given, in proportion.
    void set(int points);

Q_SIGNALS:
    void changed();
};

/// Calls `apply` now, and after each change of the font's size for as long as `owner` lasts.
void followFontSize(const QObject& owner, const std::function<void()>& apply);

} // namespace wend
