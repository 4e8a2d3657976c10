#pragma once

#include "editor/app/settings/shortcuts.h"

#include <QDialog>

class QLabel;
class QLayout;
class QTreeWidget;

namespace wend {

/// Theme, font size and shortcuts. Each change takes effect at once.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    SettingsDialog(const QMenuBar& menus, QWidget* parent);

private:
    QLayout* appearanceRows();
    QLayout* shortcutRow();
    void showShortcuts();

    const QMenuBar& menus_;
    std::vector<MenuCommand> commands_;
    QTreeWidget* list_;
    QLabel* remark_;
};

} // namespace wend
