#pragma once

#include "player/controller/status.h"

#include <QWidget>

class QVBoxLayout;

namespace wend {

class Pager;

/// The shown stats, the slots, and what is carried.
class StatusView : public QWidget {
    Q_OBJECT

public:
    explicit StatusView(QWidget* parent = nullptr);

    /// It makes widgets only for a part that reads otherwise than last time.
    void describe(const Session& session, controller::Status status, int columns);
    /// Has the next `describe` make them all.
    void forget();
    bool isEmpty() const;

Q_SIGNALS:
    void commandChosen(const QString& command);
    /// To another page, for which it wants `describe` called again.
    void turned();

private:
    void keepPageOf(controller::Status& status);
    void showReadouts(const controller::Status& status, int columns);
    void showInventory(const Session& session, bool withHeading, int columns);
    QLayout* makeGroup(const controller::ReadoutGroup& group);

    Pager* readoutPager_;
    QVBoxLayout* readouts_;
    Pager* inventoryPager_;
    QVBoxLayout* inventory_;
    /// What the two layouts were made from.
    std::vector<std::string> shownReadouts_;
    std::vector<std::string> shownInventory_;
};

} // namespace wend
