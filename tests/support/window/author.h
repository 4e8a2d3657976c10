#pragma once

#include "editor/app/main_window.h"
#include "editor/widgets/canvas/canvas.h"
#include "player/support/files/qt_strings.h"

#include <QTemporaryDir>
#include <QTest>

class QAbstractItemView;

namespace wend::test {

/// Starts the application as the editor does, with settings of its own. Call it once, from main.
void prepareApplication();

/// Works the real main window with the mouse and the keyboard. Events go in at the window system's level, so they
/// meet the same focus, shortcuts and pop-ups as a person's. Whatever cannot be found throws, which fails the test;
/// WEND_FAILURE_PICTURE names a file for a picture of the window at that moment.
class Author {
public:
    /// Starts with a blank project, or opens one whose JSON is given as the members after `"wend": 1`.
    explicit Author(const QByteArray& members = {});
    ~Author();

    MainWindow& window() { return window_; }
    Workspace& workspace() { return window_.workspace(); }
    const Project& project() { return workspace().project(); }
    /// A path in a folder that goes when the author does.
    QString path(const QString& name) const { return folder_.filePath(name); }
    /// Writes a file there, and gives its path.
    QString write(const QString& name, const QByteArray& contents) const;
    /// The project as it would be saved.
    QString json();
    int undoSteps() { return workspace().document.undoStack().index(); }
    /// The ids of what is selected, with spaces between.
    QString selected();
    /// A field as JSON, by its place: `locations/hall/exits/north/to`. An element gives its id.
    QString at(const std::string& place);
    template <class T>
    const T& get(const std::string& id) {
        const T* found = project().get<T>(project().find(id));
        return found ? *found : throw std::runtime_error("Nothing of that sort has the id " + id);
    }

    /// Lets timers, layouts and paints catch up.
    static void settle();
    /// Also waits for the check that follows an edit.
    void check();

    /// A visible widget by its accessible name, its text or its object name. `nth` counts from the top left.
    QWidget* find(const QString& name, int nth = 0);
    template <class T>
    T& widget(const QString& name, int nth = 0) {
        return *static_cast<T*>(lookUp(name, nth, T::staticMetaObject, true));
    }
    bool sees(const QString& name, int nth = 0) {
        return lookUp(name, nth, QWidget::staticMetaObject, false) != nullptr;
    }
    /// The words of every visible label and text, in the front window or in part of it.
    QString words(QWidget* within = nullptr);

    void click(const QString& name, int nth = 0);
    static void click(QWidget& widget, QPoint at, Qt::KeyboardModifiers modifiers = {},
                      Qt::MouseButton button = Qt::LeftButton);
    static void doubleClick(QWidget& widget, QPoint at);
    static void press(QWidget& widget, QPoint at, Qt::KeyboardModifiers modifiers = {},
                      Qt::MouseButton button = Qt::LeftButton);
    static void moveTo(QWidget& widget, QPoint at, Qt::KeyboardModifiers modifiers = {});
    static void release(QWidget& widget, QPoint at, Qt::KeyboardModifiers modifiers = {},
                        Qt::MouseButton button = Qt::LeftButton);
    static void drag(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {},
                     Qt::MouseButton button = Qt::LeftButton);
    static void wheel(QWidget& widget, QPoint at, QPoint angle, Qt::KeyboardModifiers modifiers = {},
                      QPoint pixels = {});
    /// The end of a drag from elsewhere. Gives whether it was taken.
    static bool drop(QWidget& widget, QPoint at, const QMimeData& data);

    /// Keys as menus write them: "Ctrl+S", "Down, Down, Return".
    void keys(const QString& sequence);
    /// A line break is the Return key.
    void type(const QString& text);
    /// Clicks a text box, and replaces what it holds.
    void fill(const QString& name, const QString& text, int nth = 0);
    /// Types in the open picker, and clicks the first row that starts with `row`, or else the first of all.
    void pick(const QString& typed, const QString& row = {});
    /// Clicks through the open menu, or else from the menu bar: {"Map", "Align", "Left"}.
    void choose(const QStringList& trail);
    void turnTo(const QString& tab);
    /// Runs `answer` once the next modal dialog is up, for one that blocks what opened it.
    static void whenAsked(std::function<void()> answer);

    /// The middle of the first cell with this text, in the viewport; with `column`, of that column in its row.
    static QPoint cell(QAbstractItemView& view, const QString& text, const QString& column = {});
    void clickRow(const QString& view, const QString& text, Qt::KeyboardModifiers modifiers = {});

    canvas::Canvas& map() { return widget<canvas::Canvas>("Map"); }
    /// Points on the map, in its widget: of the scene, of a card's middle, and of a side of it.
    QPoint spot(double x, double y) { return map().toView({x, y}).toPoint(); }
    QPoint card(const std::string& id, QPoint side = {});

private:
    QWidget* front();
    QWidget* lookUp(const QString& name, int nth, const QMetaObject& type, bool isNeeded);

    QTemporaryDir folder_;
    MainWindow window_;
};

} // namespace wend::test

#define VERIFY_HAS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(text))
