#pragma once

#include <QWidget>

#include <cstdint>

class QLineEdit;
class QListWidget;
class QTextBrowser;

namespace wend {

/// As code hosts make the anchor of a heading.
QString anchorOf(const QString& heading);

/// The writer's manual: the pages directly in docs/, which are built into the program.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    /// A pane is one narrow page, to be put beside the editor. It has no list of pages, and leaves out the pictures.
    enum class Shape : std::uint8_t { Window, Pane };

    explicit ManualWindow(QWidget* parent, Shape shape = Shape::Window);

    /// Takes a link as the pages write one: `rules.md#fights`. Gives false if there is no such page or heading.
    bool open(const QString& link);

Q_SIGNALS:
    /// From a pane.
    void closeRequested();

private:
    void showPage(const QString& file);
    void restyle();
    void applyFilter(const QString& words);

    Shape shape_;
    QLineEdit* search_;
    QListWidget* pages_;
    QTextBrowser* text_;
    QString shown_;
};

/// Lets F1 open the manual from a dialog, where the main window's keys do not reach.
void offerManual(QWidget& dialog, const QString& link);

} // namespace wend
