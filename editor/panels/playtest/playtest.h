#pragma once

#include "editor/analysis/replay/coverage.h"
#include "editor/analysis/replay/replay.h"
#include "editor/document/workspace.h"
#include "editor/panels/playtest/latest_game.h"
#include "player/support/style/theme.h"

#include <QTimer>

#include <deque>
#include <limits>

namespace wend {
class SessionView;
}

namespace wend::playtest {

/// An expression whose value the State tab shows after each move.
struct Watch {
    std::string expression;
    bool pauses = false;

    /// Its value as source, or why it has none.
    QString read(const Session& session) const;
    /// The line that expects it to have that value; empty if it has none.
    std::string expectation(const Session& session) const;
};

/// The play in the panel: a route, and how far along it the view is. The player's own moves are added to the route as
/// they are made. Anything else changes the route or the position, and plays it all again, which is quick.
class Playtest : public QObject {
    Q_OBJECT

public:
    /// Whether a watch that changes on the way stops a run.
    enum class Pausing : std::uint8_t { Never, AtWatches };

    struct Pause {
        std::size_t step = 0;
        QString expression;
        QString before;
        QString after;
    };

    static constexpr std::size_t wholeRoute = std::numeric_limits<std::size_t>::max();

    Playtest(Workspace& workspace, SessionView& view);

    /// `walkthrough` names the one that the route was read from. If the game has errors and never had none, the play
    /// begins once they are mended.
    void start(Route route, std::size_t end = wholeRoute, Pausing pausing = Pausing::Never,
               const QString& walkthrough = {});
    void openWalkthrough(const QString& name, std::size_t end = wholeRoute);
    /// Throws InputError.
    void openSave(std::string bytes);
    void finish();
    /// Shows the same play in a translation, or with no tag as it is written. It begins one if none is on.
    void setLanguage(const std::string& tag, Route fresh);
    const std::string& language() const { return game_.language(); }

    /// The steps after it stay, until another move is made in their place.
    void goTo(std::size_t position, Pausing pausing = Pausing::Never);
    void undoMove();
    /// Goes back to the last checkpoint, if there is one.
    void retry();
    /// Puts lines in at the present position, unless one of them fails.
    void insert(const std::vector<std::string>& lines);
    void removeStep(std::size_t step);
    void switchToBranch(std::size_t branch);
    void setWatches(std::vector<Watch> watches);
    void setWalkthrough(const QString& name) { walkthrough_ = name; }
    /// Says something under the game, until the play next changes.
    void tell(const QString& news, Tone tone = Tone::Muted);

    bool isOn() const { return isOn_; }
    /// Null unless a game is being played. The program is the session's.
    const Session* session() const;
    const std::shared_ptr<const Program>& program() const { return program_; }
    const std::optional<Problem>& error() const { return game_.error(); }
    const Route& route() const { return route_; }
    std::size_t position() const { return position_; }
    const std::optional<Stop>& stop() const { return stop_; }
    const std::optional<Pause>& pause() const { return pause_; }
    /// The place of the script that undid the move which the player last tried; empty if none did.
    const std::string& failedScript() const { return failedScript_; }
    const QString& walkthrough() const { return walkthrough_; }
    /// Where a save said that it had got to, if its history no longer leads there.
    const Json& savedState() const { return savedState_; }
    /// Routes that were left by going back and making another move, the latest first.
    const std::deque<Route>& branches() const { return branches_; }
    const std::vector<Watch>& watches() const { return watches_; }
    const std::pair<QString, Tone>& news() const { return news_; }
    /// What this play has gone through, and what any has since the project was opened.
    const Footprints& path() const { return *path_; }
    const Places& played() const { return played_; }
    /// The play as it was before its last move; at the opening, as it is.
    Session beforeLastMove() const;

Q_SIGNALS:
    void started();
    void changed();
    void paused();

private:
    /// The page can stay only if the replay ends at the same move as before.
    enum class Scrolling : std::uint8_t { ToLatest, Stay };

    void replay(Pausing pausing, Scrolling scrolling = Scrolling::ToLatest);
    /// Replays at once, or if that is much work, when the typing pauses.
    void takeInEdit();
    void replayAfterEdit();
    void takeInMove();
    void keepBranch();
    void announce();
    std::vector<QString> readPausingWatches(const Session& session) const;
    /// Compares the watches with how they last read, and remembers how they read now.
    std::optional<Pause> checkWatches(const Session& session, std::size_t step);

    Workspace& workspace_;
    SessionView& view_;
    LatestGame game_;
    std::shared_ptr<const Program> program_;
    Route route_;
    std::size_t position_ = 0;
    /// Beyond the position while a move cannot be made, so that the edit which mends it brings the play back.
    std::size_t goal_ = 0;
    std::optional<Stop> stop_;
    std::optional<Pause> pause_;
    std::string failedScript_;
    QString walkthrough_;
    Json savedState_;
    std::deque<Route> branches_;
    std::vector<Watch> watches_;
    std::vector<QString> readings_;
    std::pair<QString, Tone> news_;
    /// The view's session points to it.
    std::unique_ptr<Footprints> path_ = std::make_unique<Footprints>();
    Places played_;
    std::size_t historySize_ = 0;
    bool isOn_ = false;
    QTimer typingPause_;
};

} // namespace wend::playtest
