#pragma once

#include "runtime/play/session.h"

#include <QDialog>

#include <functional>

class QVBoxLayout;

namespace wend {

/// A dialog of the player, in the game's own wording. It deletes itself when it closes.
class PlayerSheet : public QDialog {
    Q_OBJECT

public:
    /// The session must outlive it.
    PlayerSheet(const Session& session, Message title, QWidget* parent);

    QString word(Message message) const;
    QVBoxLayout& body() { return *body_; }
    QPushButton* button(Message message, const std::function<void()>& action) const;
    /// Asks where to keep a text, writes it there, and gives the reason if that fails.
    QString saveToFile(const QString& suffix, const std::string& text);

private:
    const Session& session_;
    QVBoxLayout* body_;
};

/// Calls `action` if the reader agrees.
void askFirst(const Session& session, Message question, Message agreement, QWidget* parent,
              const std::function<void()>& action);

void showTranscript(const Session& session, const std::string& transcript, QWidget* parent);

} // namespace wend
