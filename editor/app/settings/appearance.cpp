#include "editor/app/settings/appearance.h"

#include "player/support/style/font_size.h"
#include "player/support/style/theme.h"

#include <QSettings>

#include <algorithm>

namespace wend {

Appearance Appearance::stored() {
    const QSettings settings;
    return {settings.value("window/theme", "system").toString(), settings.value("window/fontSize").toInt()};
}

void Appearance::store() const {
    QSettings settings;
    settings.setValue("window/theme", theme);
    settings.setValue("window/fontSize", fontSize);
}

void Appearance::apply() const {
    if (fontSize > 0) {
        FontSize::instance().set(std::clamp(fontSize, 10, 24));
    }
    applyTheme(theme == "dark" || (theme != "light" && systemPrefersDark()));
}

} // namespace wend
