#pragma once

#include "player/support/style/theme.h"

#include <QFrame>

class QLineEdit;
class QListWidget;

namespace wend {

/// One row of a Picker. `choose` runs after the picker has closed.
struct Pick {
    QString label;
    /// Shown greyed beside the label, and searched with it.
    QString detail;
    Tone tone = Tone::Muted;
    std::function<void()> choose;
    /// The id of the existing thing that it stands for, if it does.
    std::string id;
    /// What Tab puts in the search box, to be typed on from.
    QString completion;
};

/// All that a Picker offers.
struct Picks {
    std::vector<Pick> fixed;
    /// Offered after the matches for what has been typed, such as making a thing of that name.
    std::function<std::vector<Pick>(const QString& typed)> forTyped;
    QString prompt;
    /// What the typed line could mean as a whole. These come after the picks that have it in their label.
    std::function<std::vector<Pick>(const QString& line)> readings;
    /// Runs after whichever is chosen.
    std::function<void()> afterwards;
};

/// A pop-up list that narrows as the author types.
class Picker : public QFrame {
    Q_OBJECT

public:
    /// Opens under a rectangle of `anchor`, by default the whole of it, and deletes itself when done.
    static void open(QWidget* anchor, Picks picks, QRect under = {});

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Picker(QWidget* parent, Picks picks);
    void applyFilter();
    void chooseCurrent();
    void completeCurrent();

    Picks picks_;
    std::vector<Pick> shown_;
    QLineEdit* search_;
    QListWidget* list_;
};

/// A small square of a tone's colour, for lists.
QIcon toneIcon(Tone tone);

} // namespace wend
