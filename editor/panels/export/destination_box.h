#pragma once

#include "editor/document/workspace.h"
#include "editor/export/export_target.h"

#include <QWidget>

class QButtonGroup;
class QCheckBox;
class QLabel;
class QLineEdit;

namespace wend {

/// Asks for an export's target, packing and path. The first two are remembered for the author, and the path for each
/// game.
class DestinationBox : public QWidget {
    Q_OBJECT

public:
    explicit DestinationBox(Workspace& workspace);

    const ExportTarget& target() const;
    /// An absolute path; empty if the author has given none.
    QString destination() const;
    void remember() const;

Q_SIGNALS:
    void targetChanged();
    /// Return was pressed in the path.
    void accepted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeTargets();
    void restorePath();
    void browse();
    QString pathSetting() const;
    /// The folder that a relative path starts from, and the name that is offered in it.
    QString homeFolder() const;
    QString suggestedName() const;
    /// Brings the path into line with the target and the choice of an archive.
    void renameDestination();

    Workspace& workspace_;
    /// A button's id is the index of its target in exportTargets.
    QButtonGroup* targets_;
    QLabel* description_;
    QCheckBox* archive_;
    QLineEdit* path_;
};

} // namespace wend
