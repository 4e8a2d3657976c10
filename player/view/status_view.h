#pragma once

#include "runtime/play/session.h"

#include <QWidget>

namespace wend {

/// The foe's health, the shown stats, and what is carried.
class StatusView : public QWidget {
    Q_OBJECT

public:
    explicit StatusView(QWidget* parent = nullptr);

    /// Hides itself where the game has nothing to show.
    void describe(const Session& session);

Q_SIGNALS:
    void commanded(const QString& command);
};

} // namespace wend
