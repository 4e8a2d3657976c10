#pragma once

#include <QLineEdit>

class QAbstractButton;
class QScrollArea;

/// What lets an author fill in a sentence without leaving the keyboard.
namespace wend {

/// Puts the keyboard in a control that may have only just been made. What a box holds is selected, to be typed over.
void giveKeyboard(QWidget& control);

/// Scrolls to wherever the keyboard is moved inside the area, with the card round that if it fits. It keeps doing so
/// while the form grows, until the author scrolls or clicks elsewhere.
void keepKeyboardInSight(QScrollArea& area);

/// Whether a key types a letter, a digit or a sign.
bool startsSearch(const QKeyEvent& key);
/// Types into the picker that has just opened, if one has.
void typeInPicker(const QString& text);

/// For a button that opens a picker: a letter typed on it opens that, and starts the search.
void openOnTyping(QAbstractButton& button);

/// A box in a sentence. It is as wide as its text, as far as there is room.
class FittedLine : public QLineEdit {
public:
    FittedLine();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
};

} // namespace wend
