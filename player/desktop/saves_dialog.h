#pragma once

#include "player/desktop/player_dialog.h"

class QLabel;
class QLineEdit;

namespace wend {

/// The named saves, and saving to and loading from a file. Without a game under way, it only loads.
class SavesDialog : public PlayerDialog {
    Q_OBJECT

public:
    /// The controller must outlive it.
    SavesDialog(controller::Controller& controller, QWidget* parent);

Q_SIGNALS:
    void loaded(const wend::controller::Update& update);

protected:
    void changeEvent(QEvent* event) override;

private:
    void showNotice(const QString& words, bool isError);
    /// Shows why, if the request is refused.
    void attempt(const std::function<void()>& request);
    void confirmThenAttempt(controller::Action action, const QString& subject, const std::function<void()>& request);
    std::string typedName() const;
    void updateSaveButton();
    void save();
    void exportPlay();
    void loadFromFile();
    void finishLoading(const controller::Update& update);
    void listSaves();
    QLayout* makeRow(const controller::NamedSave& save);

    controller::Controller& controller_;
    QLineEdit* name_;
    QPushButton* save_;
    QLabel* notice_;
    QVBoxLayout* rows_;
    std::vector<controller::NamedSave> listed_;
};

} // namespace wend
