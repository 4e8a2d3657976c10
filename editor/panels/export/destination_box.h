#pragma once

#include "editor/document/workspace.h"
#include "editor/export/export_target.h"

#include <QHash>
#include <QWidget>

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace wend {

/// Asks for an export's target, packing and path. The first two are remembered for the author, and a path for each
/// target of each game.
class DestinationBox : public QWidget {
    Q_OBJECT

public:
    explicit DestinationBox(Workspace& workspace);

    const ExportTarget& target() const;
    /// Of a book. Empty for the one that the game is written in, and for a target that holds them all.
    QString language() const;
    /// An absolute path; empty if the author has given none.
    QString destination() const;
    void remember() const;
    /// The target of an earlier export at the destination, if that is another than the chosen one.
    const ExportTarget* displacedTarget() const;
    /// For displacedTarget, which cannot tell every export by its files.
    static void noteExport(const ExportTarget& target, const QString& destination);

Q_SIGNALS:
    void targetChanged();
    void pathChanged();
    /// Return was pressed in the path.
    void accepted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeTargets();
    void listLanguages();
    /// What a path is kept under: the id of the target, and the language of a book.
    QString editionId() const;
    QString pathOf(const QString& id, const QString& otherwise) const;
    void restorePath();
    void browse();
    void keepTyped();
    void storeTyped() const;
    /// With no id, that of the latest path for any target.
    QString pathSetting(const QString& targetId = {}) const;
    /// The folder that a relative path starts from, and the name that is offered in it.
    QString homeFolder() const;
    QString suggestedName(const QString& id) const;
    /// For a target that has no path yet: beside the latest, and never the same.
    QString suggestedPath() const;

    Workspace& workspace_;
    /// A button's id is the index of its target in exportTargets.
    QButtonGroup* targets_;
    QLabel* description_;
    QComboBox* language_;
    QCheckBox* archive_;
    QLineEdit* path_;
    /// The paths that the author has given since the project was opened, by the ids that pathSetting takes.
    QHash<QString, QString> typed_;
};

} // namespace wend
