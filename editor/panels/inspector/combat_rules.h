#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

#include <string>

class QVBoxLayout;

namespace wend {

/// The formulas that the game's fights use, whether its own or its preset's, and the stats that they read.
class CombatRules : public QWidget {
    Q_OBJECT

public:
    explicit CombatRules(Workspace& workspace);

private:
    void refresh();
    /// Who has the stat, and a way to give it to the player.
    void addStat(const std::string& name);

    Workspace& workspace_;
    QVBoxLayout* column_;
};

} // namespace wend
