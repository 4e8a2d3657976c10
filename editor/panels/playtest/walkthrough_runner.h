#pragma once

#include "editor/analysis/replay/suite.h"
#include "editor/document/workspace.h"

#include <QFutureWatcher>

namespace wend::playtest {

/// Runs all the project's walkthroughs after each change, off the UI thread.
class WalkthroughRunner : public QObject {
    Q_OBJECT

public:
    explicit WalkthroughRunner(Workspace& workspace);

    /// As of the last version of the game that had no errors, which is `program`. That is null until there is one.
    const SuiteResults& results() const { return latest_.results; }
    const std::shared_ptr<const Program>& program() const { return latest_.program; }

Q_SIGNALS:
    void ran();

private:
    struct Outcome {
        std::shared_ptr<const Program> program;
        SuiteResults results;
    };

    void run();

    Workspace& workspace_;
    QFutureWatcher<Outcome> running_;
    Outcome latest_;
    std::shared_ptr<const Program> wanted_;
    bool isRunning_ = false;
    /// Something has changed since the run in hand began.
    bool isOvertaken_ = false;
};

} // namespace wend::playtest
