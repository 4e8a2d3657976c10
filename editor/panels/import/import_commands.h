#pragma once

#include "editor/document/workspace.h"
#include "editor/import/source_file.h"

#include <QPointer>

class QAction;

namespace wend {

class ImportReport;

/// Brings another tool's files into the window, whether they are chosen or dropped there.
class ImportCommands : public QObject {
    Q_OBJECT

public:
    /// `mayDiscard` is asked before a new project takes the place of the open one.
    ImportCommands(Workspace& workspace, QWidget* window, std::function<bool()> mayDiscard);

    /// Shows the last report again. It is enabled while that project is open.
    QAction* reportAction() const { return reportAction_; }

    void chooseFiles(const QString& startingFolder);
    void chooseFolder(const QString& startingFolder);
    /// Files and folders that make one game.
    void importFiles(const QStringList& paths);

Q_SIGNALS:
    void projectDropped(const QString& path);
    /// The window must give it a place. It deletes itself when another project is opened.
    void reportWanted(QWidget* report);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void add(const importing::Imported& imported, const QString& title);
    void showReport(const importing::Imported& imported, const QString& title);

    Workspace& workspace_;
    QWidget* window_;
    std::function<bool()> mayDiscard_;
    QAction* reportAction_;
    QPointer<ImportReport> report_;
};

} // namespace wend
