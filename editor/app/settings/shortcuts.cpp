#include "editor/app/settings/shortcuts.h"

#include <QMenu>
#include <QMenuBar>
#include <QSettings>

namespace wend {
namespace {

void gatherCommands(const QList<QAction*>& actions, const QString& trail, std::vector<MenuCommand>& commands) {
    for (QAction* action : actions) {
        // An action whose text changes, as Undo's does, has a name as well.
        const QString own =
            trail + (action->objectName().isEmpty() ? action->iconText().remove(u'…') : action->objectName());
        if (action->menu()) {
            gatherCommands(action->menu()->actions(), own + " › ", commands);
        } else if (!action->isSeparator()) {
            commands.push_back({own, action});
        }
    }
}

QString shortcutSetting(QString trail) {
    return "shortcuts/" + trail.replace('/', '-');
}

} // namespace

std::vector<MenuCommand> commandsIn(const QMenuBar& menus) {
    std::vector<MenuCommand> commands;
    gatherCommands(menus.actions(), {}, commands);
    return commands;
}

void loadShortcuts(const QMenuBar& menus) {
    const QSettings settings;
    for (const auto& [trail, action] : commandsIn(menus)) {
        action->setProperty("usualKeys", QKeySequence::listToString(action->shortcuts()));
        // Kept, since a story has other words for some commands.
        action->setProperty("setting", shortcutSetting(trail));
        if (const QVariant keys = settings.value(shortcutSetting(trail)); keys.isValid()) {
            action->setShortcuts(QKeySequence::listFromString(keys.toString()));
        }
    }
}

QString changeShortcut(const QMenuBar& menus, QAction& action, const QKeySequence& keys) {
    QString robbed;
    for (const auto& [trail, each] : commandsIn(menus)) {
        QList<QKeySequence> all = each == &action ? QList{keys} : each->shortcuts();
        if (each != &action && (keys.isEmpty() || all.removeAll(keys) == 0)) {
            continue;
        }
        robbed = each == &action ? robbed : trail;
        each->setShortcuts(all);
        QSettings().setValue(each->property("setting").toString(), QKeySequence::listToString(all));
    }
    return robbed;
}

void resetShortcuts(const QMenuBar& menus) {
    QSettings().remove("shortcuts");
    for (const MenuCommand& command : commandsIn(menus)) {
        command.action->setShortcuts(QKeySequence::listFromString(command.action->property("usualKeys").toString()));
    }
}

} // namespace wend
