#pragma once

#include "editor/analysis/replay/facts.h"
#include "editor/panels/playtest/play_page.h"
#include "editor/panels/playtest/rows.h"

class QCheckBox;
class QLineEdit;

namespace wend::playtest {

/// The state of the play, with what the last move changed marked. A click on a value changes it.
class StatePage : public PlayPage {
    Q_OBJECT

public:
    StatePage(Workspace& workspace, Playtest& playtest);

private:
    /// The play now and before its last move. Rows are made when they are opened, so this outlives a filling.
    struct Moment {
        explicit Moment(const Playtest& playtest);

        std::shared_ptr<const Program> program;
        Session earlier;
        World now;
        World before;
    };

    void fill() override;
    void addWatches(QTreeWidgetItem& root);
    void addFacts(QTreeWidgetItem& root);
    /// A fact that stands for a thing opens to the thing's other facts.
    Row* addGroup(QTreeWidgetItem& root, const QString& title, std::vector<Fact> facts, bool startsOpen);
    void addFact(Row& owner, const Fact& fact);
    void addCommands(Row& row, const Fact& fact);
    bool hasChanged(const Fact& fact);
    /// The same, or any other fact of the thing that it stands for has.
    bool holdsChange(const Fact& fact);
    QString labelOf(const Fact& fact);
    void watch(const std::string& expression, bool pauses);
    void watchTyped();
    void showCommands();

    std::optional<Moment> moment_;
    QLineEdit* search_;
    QCheckBox* onlyChanged_;
    Rows* rows_;
    QLayout* commands_;
    QLineEdit* newWatch_;
};

} // namespace wend::playtest
