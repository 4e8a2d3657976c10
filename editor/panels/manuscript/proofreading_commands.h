#pragma once

#include "editor/document/workspace.h"

#include <optional>

class QAction;

namespace wend {

/// Sends the manuscript to a proofreader, and takes the corrections back.
class ProofreadingCommands : public QObject {
    Q_OBJECT

public:
    ProofreadingCommands(Workspace& workspace, QWidget* owner);

    QAction* sendAction() const { return send_; }
    QAction* takeBackAction() const { return takeBack_; }

private:
    void send();
    void takeBack();
    /// Asks only in a game with translations. It is empty for the source, and nothing if the author cancels.
    std::optional<QString> chosenLanguage() const;
    /// Throws InputError.
    model::Game gameIn(const QString& language) const;
    /// Beside the project, once that has a file.
    QString usualFolder() const;

    Workspace& workspace_;
    QWidget* owner_;
    QAction* send_;
    QAction* takeBack_;
};

} // namespace wend
