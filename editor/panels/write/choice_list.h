#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

#include <cstdint>
#include <utility>
#include <vector>

class QKeyEvent;
class QLineEdit;
class QVBoxLayout;

namespace wend {

class Chip;
class ChoiceRow;
class Pager;

/// The choices under a scene's prose, a last line in which to type another, and the ending if the scene has one.
class ChoiceList : public QWidget {
    Q_OBJECT

public:
    ChoiceList(Workspace& workspace, RecordKey scene);

    void refresh();
    /// Marks the choices that links in the prose stand for. It reads the whole text, so it is not for every key.
    void markLinked(const QString& prose);
    /// A choice's position among them all, where one past the last is the line for a new choice.
    void focusRow(int index);
    /// Gives its row, or null if it has none.
    ChoiceRow* focusChoice(const Address& address);
    /// Null if the keyboard is in none.
    ChoiceRow* focusedRow() const;
    QLineEdit& newChoice() const { return *new_; }

Q_SIGNALS:
    /// The keyboard has gone up past the first row.
    void leftUpwards();
    void followed(wend::RecordKey scene);

protected:
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// What becomes of a new choice that names no destination.
    enum class Unsaid : std::uint8_t { LeadsToItsWords, IsAsked, StaysOpen };

    void makeRows(const std::vector<Address>& page, std::size_t exitCount);
    void styleNewChoice();
    void showLinks();
    int count() const;
    void addTyped(Unsaid unsaid);
    /// Opens the text of the scene's ending, or else gives it one.
    void openEnding();
    void removeEnding();
    bool pressInNewChoice(const QKeyEvent& key);

    Workspace& workspace_;
    RecordKey scene_;
    Pager* pager_;
    QVBoxLayout* exits_;
    QVBoxLayout* actions_;
    /// Those of the page, and what markLinked last found for them.
    std::vector<ChoiceRow*> rows_;
    std::vector<std::pair<Address, QString>> linked_;
    QLineEdit* new_;
    Chip* ending_;
    Chip* goOn_;
};

} // namespace wend
