#pragma once

#include "player/controller/storage.h"
#include "player/controller/trophies.h"
#include "player/desktop/view/play_view.h"

#include <map>
#include <optional>
#include <string>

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
    /// Good until the session is replaced.
    controller::Trophies trophies();
    void showBar();
    void openPage(const QString& id);

    std::optional<Session> played_;
    /// What any play of the game with this key has earned since the editor started.
    std::string game_;
    controller::MemoryStorage earned_;
    /// How far each page had got when it was last read.
    std::map<std::string, std::size_t> read_;
    QString folder_;
    QLabel* time_;
    PageBar* pageBar_;
};

} // namespace wend
