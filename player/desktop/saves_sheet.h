#pragma once

#include "player/desktop/player_sheet.h"
#include "player/desktop/save_store.h"

class QLabel;
class QLineEdit;

namespace wend {

class SavesSheet : public PlayerSheet {
    Q_OBJECT

public:
    /// Takes a save's path, and throws InputError if it is refused.
    using Load = std::function<void(const QString& path)>;

    /// Without a game under way, it only loads.
    SavesSheet(const Session& session, bool isUnderWay, SaveStore store, Load load, QWidget* parent);

private:
    void tell(const QString& words, bool isError);
    void nameButton();
    void keep();
    void restore(const QString& path);
    void listSlots();

    const Session& playing_;
    SaveStore store_;
    Load load_;
    QLineEdit* name_;
    QPushButton* save_;
    QLabel* notice_;
    QVBoxLayout* rows_;
};

} // namespace wend
