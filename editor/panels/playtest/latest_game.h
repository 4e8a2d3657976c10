#pragma once

#include "editor/document/document.h"
#include "editor/document/marks.h"
#include "runtime/protocol/renames.h"

#include <QFutureWatcher>

namespace wend::playtest {

/// The latest version of the project that had no errors. Marks waits for a pause in the typing before it compiles,
/// which is too long for a play that follows each keystroke.
class LatestGame : public QObject {
    Q_OBJECT

public:
    LatestGame(Document& document, Marks& marks);

    /// Null until there has been one.
    const std::shared_ptr<const Program>& program() const { return program_; }
    /// What is wrong with the version that was last compiled.
    const std::optional<Problem>& error() const { return error_; }
    /// Every change of an id since the project was opened, for moves that were made before it.
    const Renames& renames() const { return renames_; }

    /// Compiles now, if the project has changed.
    void catchUp();
    /// While it follows, each edit is compiled at once, off the UI thread.
    void setFollowing(bool follows) { isFollowing_ = follows; }

Q_SIGNALS:
    /// An edit has been compiled, other than by catchUp.
    void compiled();

private:
    struct Version {
        std::shared_ptr<const Program> program;
        int revision = -1;
    };

    void takeIn(const Change& change);
    void startCompiling();
    /// Gives false for a version that has been overtaken.
    bool adopt(Version version);

    Document& document_;
    std::shared_ptr<const Program> program_;
    std::optional<Problem> error_;
    Renames renames_;
    QFutureWatcher<Version> running_;
    int revision_ = 0;
    int compiledRevision_ = -1;
    bool isCompiling_ = false;
    bool isFollowing_ = false;
};

} // namespace wend::playtest
