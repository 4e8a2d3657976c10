#pragma once

#include "editor/document/workspace.h"

class QMenu;

namespace wend {

class ImportCommands;

/// The File menu: new, open, recent files, save, import and export. Whatever fails says why, and changes nothing.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Workspace& workspace, QWidget* window);

    QMenu* menu() const { return menu_; }

    void startFrom(const QString& templateName);
    void open(const QString& path);
    void askToOpen();
    /// Newest first.
    static QStringList recentFiles();
    void showImport();
    /// Offers to save unsaved edits. Gives false if the author would rather stay, or the save fails.
    bool mayDiscard();

Q_SIGNALS:
    /// Exports are made on the Publish page.
    void publishRequested();
    void importReportWanted(QWidget* report);

protected:
    /// macOS asks for a file to be opened by an event, and not by an argument.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Resolution : std::uint8_t { Merge, Overwrite, Cancel };

    bool save(bool askWhere);
    /// Empty if the author cancels.
    QString askWhereToSave();
    Resolution askAboutChangedFile(FileState state);
    bool attempt(const QString& failure, const std::function<void()>& action);
    void remember(const QString& path);
    void listRecent(QMenu& menu);

    Workspace& workspace_;
    Document& document_;
    QWidget* window_;
    QMenu* menu_;
    ImportCommands* import_;
};

} // namespace wend
