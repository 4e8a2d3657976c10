#pragma once

#include "player/controller/appearance.h"
#include "runtime/play/session.h"

#include <functional>
#include <string>

class QWidget;

namespace wend {

/// What a reader sets for all games.
struct ReaderSettings {
    /// In percent.
    int textSize = 100;
    int volume = 80;
    bool highContrast = false;
    controller::Shade shade = controller::Shade::Own;

    static ReaderSettings stored();
    void store() const;
};

/// The tag of the language that the reader last chose in any game; empty if they never have.
std::string chosenLanguage();
void storeChosenLanguage(const std::string& tag);

/// Stores each change at once, and then calls `changed`.
void showSettings(const Session& session, QWidget* parent, const std::function<void()>& changed);

} // namespace wend
