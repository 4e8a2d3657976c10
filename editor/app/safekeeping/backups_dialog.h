#pragma once

#include "editor/document/document.h"
#include "editor/project/backups.h"

#include <QDialog>

class QListWidget;

namespace wend {

class DifferenceView;

/// Lists a project's backups with how each differs from it, and restores one as a step that can be undone.
class BackupsDialog : public QDialog {
    Q_OBJECT

public:
    BackupsDialog(Document& document, QWidget* parent);

private:
    void showChosen(int row);
    void restoreChosen(Edit& edit) const;
    /// Lists what restoring it would do to each record and file, word by word.
    void showDifferences();
    void showFields(const model::Record& before, const model::Record& after);
    static QString describe(const model::Record& before, const model::Record& after);

    Document& document_;
    std::vector<Backup> backups_;
    std::optional<model::Game> chosenGame_;
    Sidecars chosenSidecars_;
    QListWidget* list_;
    DifferenceView* details_;
    QPushButton* restore_;
};

} // namespace wend
