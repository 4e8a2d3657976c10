#pragma once

#include <QKeySequence>

#include <vector>

class QAction;
class QMenuBar;

namespace wend {

/// An action of the menu bar, with the menus that lead to it.
struct MenuCommand {
    /// "Map › Align › Left"
    QString trail;
    QAction* action = nullptr;
};

/// All that the menus can do, in their order.
std::vector<MenuCommand> commandsIn(const QMenuBar& menus);

/// Gives the commands the keys that the author has chosen. Call it once, when the menus are complete.
void loadShortcuts(const QMenuBar& menus);
/// Takes the keys from any other command that has them, and gives that command's trail.
QString changeShortcut(const QMenuBar& menus, QAction& action, const QKeySequence& keys);
void resetShortcuts(const QMenuBar& menus);

} // namespace wend
