#pragma once

#include "player/support/style/theme.h"

#include <QAbstractButton>
#include <QLabel>

class QAbstractScrollArea;
class QPushButton;

/// Small widgets that show an author's or a player's words as they are, never as markup or a mnemonic.
namespace wend {

/// A word to click: in a coloured pill, or flat like a link.
class Chip : public QAbstractButton {
    Q_OBJECT

public:
    enum class Shape : std::uint8_t { Pill, Flat };

    explicit Chip(const QString& words, Tone tone = Tone::Accent, Shape shape = Shape::Pill, QWidget* parent = nullptr);

    const QString& words() const { return words_; }
    void setWords(const QString& words, Tone tone);
    QSize sizeHint() const override;
    /// A pill may hold a name of any length, so it gives way before a flat command does.
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString words_;
    Tone tone_;
    Shape shape_;
};

/// A flat chip that calls `action`.
Chip* linkButton(const QString& words, std::function<void()> action, Tone tone = Tone::Accent);
QPushButton* primaryButton(const QString& text);
/// Each has the words of an action, triggers it, and is enabled when it is. That of an invisible action is hidden.
QPushButton* actionButton(QAction* action, bool isPrimary = false);
Chip* actionLink(QAction* action);
/// Wraps. The tone may be Plain, Muted, Warning or Error.
QLabel* plainLabel(const QString& text, Tone tone = Tone::Plain);
void setLabelTone(QLabel& label, Tone tone);
QLabel* captionLabel(const QString& text);
/// A label takes its side from its own letters, which digits and foreign names get wrong. This fixes its side.
void alignLabel(QLabel& label, Qt::LayoutDirection direction, Qt::Alignment alignment);
/// A one-pixel rule across a column.
QWidget* rule();

/// Text for a tooltip, and for a menu, that shows as written.
QString plainToolTip(const QString& text);
QString plainMenuText(QString text);
void showMessage(QWidget* parent, const QString& headline, const QString& detail);

/// The bar shows only when there is more to see, but always takes its room, so that text does not wrap anew.
void keepRoomForScrollBar(QAbstractScrollArea& area);

/// Hides and deletes all that a layout holds. It is safe inside a signal of one of them. What is put there next is
/// shown as by showNewWidgets, once the present event is over.
void clearLayout(QLayout& layout);
/// Shows what has been added to a layout, and lays it out once. Qt would lay out all of them for each that it shows.
void showNewWidgets(QLayout& layout);

} // namespace wend
