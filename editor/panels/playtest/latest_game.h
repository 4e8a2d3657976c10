#pragma once

#include "editor/document/background_job.h"
#include "editor/document/diagnostics.h"
#include "editor/document/document.h"
#include "runtime/protocol/renames.h"

#include <memory>
#include <optional>
#include <string>

namespace wend::playtest {

/// The latest version of the project that had no errors. Diagnostics waits for a pause in the typing before it
/// compiles, which is too long for a play that follows each keystroke.
class LatestGame : public QObject {
    Q_OBJECT

public:
    LatestGame(Document& document, Diagnostics& diagnostics);

    /// Null until there has been one.
    const std::shared_ptr<const Program>& program() const { return program_; }
    /// What is wrong with the version that was last compiled.
    const std::optional<Problem>& error() const { return error_; }
    /// Every change of an id since the project was opened, for moves that were made before it.
    const Renames& renames() const { return renames_; }

    /// The tag of the translation to compile; empty for the game as it is written.
    const std::string& language() const { return language_; }
    void setLanguage(std::string tag);

    /// Compiles now, if the project has changed.
    void catchUp();
    /// While it follows, each edit is compiled at once, off the UI thread.
    void setFollowing(bool follows) { isFollowing_ = follows; }

Q_SIGNALS:
    /// An edit has been compiled, other than by catchUp.
    void compiled();

private:
    void takeIn(const Change& change);
    void startCompiling();
    /// Takes the project as it is now in place of any version that is still being compiled.
    void adoptCurrent(std::shared_ptr<const Program> program);
    void adopt(std::shared_ptr<const Program> program, int revision);

    Document& document_;
    std::shared_ptr<const Program> program_;
    std::optional<Problem> error_;
    Renames renames_;
    std::string language_;
    BackgroundJob job_;
    /// Counts the edits.
    int revision_ = 0;
    int compiledRevision_ = -1;
    bool isFollowing_ = false;
};

} // namespace wend::playtest
