#pragma once

#include "editor/document/workspace.h"
#include "editor/widgets/sentences/sentence.h"

#include <QFrame>

class QHBoxLayout;
class QKeyEvent;
class QVBoxLayout;

namespace wend {

class Chip;
class Form;
class ProseBox;

/// An exit or an action on the Write page: its words, its logic in brief, and where it leads. It unfolds into a form.
class ChoiceRow : public QFrame {
    Q_OBJECT

public:
    /// `siblings` holds one item for each row of the same list.
    ChoiceRow(Workspace& workspace, Address address, QLayout& siblings);

    const Address& address() const { return address_; }
    ProseBox& label() const { return *label_; }
    /// None for an action, and for an exit that leads to no one location.
    RecordKey destination() const;

    void refresh();
    /// The words of the links in the prose that stand for its button.
    void setLinks(QStringList words);
    void pickDestination();
    void toggleDetails();

Q_SIGNALS:
    /// The keyboard is to go so many rows down, or up.
    void stepped(int rows);
    /// It now has this address.
    void moved(const wend::Address& address);
    void followed(wend::RecordKey scene);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Gives false for a key that the label should have.
    bool press(const QKeyEvent& key);
    void moveTo(int index);
    void remove();
    void showLogic();

    Workspace& workspace_;
    Address address_;
    ProseBox* label_;
    QHBoxLayout* logic_;
    Chip* destination_;
    QVBoxLayout* column_;
    Form* details_ = nullptr;
    Sentence shownLogic_;
    QStringList linkWords_;
    /// The exit's own, which the box shows unless the reader only ever meets a link with other words.
    std::string ownWords_;
};

} // namespace wend
