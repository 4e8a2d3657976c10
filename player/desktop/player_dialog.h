#pragma once

#include "player/controller/controller.h"

#include <QDialog>

#include <functional>

class QPushButton;
class QVBoxLayout;

namespace wend {

/// A dialog of the player, in the game's own wording. It deletes itself when it closes.
class PlayerDialog : public QDialog {
    Q_OBJECT

public:
    /// The session must outlive it.
    PlayerDialog(const Session& session, Message title, QWidget* parent);

    QString word(Message message) const;
    QVBoxLayout& body() { return *body_; }
    QPushButton* button(Message message, const std::function<void()>& action) const;
    /// Asks where to keep a text, and writes it there. The file is named after the game, and `name` if there is one.
    /// Gives false if the reader cancels, and throws InputError if it cannot be written.
    bool saveToFile(const QString& suffix, const std::string& text, const QString& name = {});

private:
    const Session& session_;
    QVBoxLayout* body_;
};

/// Calls `proceed` at once, or if the controller wants the action confirmed, when the reader agrees. `subject` is the
/// name of the save that the question is about.
void confirm(const controller::Controller& controller, controller::Action action, QWidget* parent,
             const std::function<void()>& proceed, const QString& subject = {});

/// A long one is shown a page at a time, and saved whole. The controller must outlive the dialog.
void showTranscript(controller::Controller& controller, QWidget* parent);

} // namespace wend
