#pragma once

#include "player/desktop/view/play_view.h"

#include <optional>

class QLabel;

namespace wend {

class PageBar;

/// A PlayView that plays a session of its own, for the editor, which has no use for saves or a title page.
class SessionView : public PlayView {
    Q_OBJECT

public:
    explicit SessionView(QWidget* parent = nullptr);

    void setSession(Session session, const QString& assetFolder);

Q_SIGNALS:
    /// The session was replaced, or took a command.
    void screenChanged();

private:
    void perform(const QString& command);
    void presentSession();
    void showBar();
    void openPage(const QString& id);

    std::optional<Session> played_;
    QString folder_;
    QLabel* time_;
    PageBar* pageBar_;
};

} // namespace wend
