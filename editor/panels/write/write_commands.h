#pragma once

#include "editor/document/workspace.h"

#include <QObject>
#include <QPointer>

class QMenu;

namespace wend {

class ProseBox;
class WritePage;

/// The Write and Insert menus. Those of their commands that are about a text act on any prose box in the window.
class WriteCommands : public QObject {
    Q_OBJECT

public:
    WriteCommands(Workspace& workspace, WritePage& page, QWidget* window);

    QMenu* writeMenu() const { return write_; }
    QMenu* insertMenu() const { return insert_; }

Q_SIGNALS:
    /// The author wants the page that they came from.
    void leaveRequested();

private:
    void fillWriteMenu();
    void fillInsertMenu();
    QAction* addForText(QMenu* menu, const QString& text, const QKeySequence& keys, std::function<void(ProseBox&)> run);
    QAction* addForPage(const QString& text, const QKeySequence& keys, void (WritePage::*run)());
    /// The box that has the keyboard, or had it until a menu opened; else the page's, if that is showing.
    ProseBox* target() const;
    /// Opens the page on the text that has the keyboard, or else on what is selected.
    void openPage();

    Workspace& workspace_;
    WritePage& page_;
    QWidget* window_;
    QMenu* write_;
    QMenu* insert_;
    QPointer<ProseBox> focused_;
};

} // namespace wend
