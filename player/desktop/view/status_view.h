#pragma once

#include "player/controller/status.h"

#include <QWidget>

namespace wend {

/// The shown stats, the slots, and what is carried.
class StatusView : public QWidget {
    Q_OBJECT

public:
    explicit StatusView(QWidget* parent = nullptr);

    void describe(const Session& session, const controller::Status& status, int columns);
    bool isEmpty() const;

Q_SIGNALS:
    void commandChosen(const QString& command);

private:
    QLayout* makeGroup(const controller::ReadoutGroup& group);
    QLayout* makeInventory(const Session& session, bool withHeading, int columns);
};

} // namespace wend
