#pragma once

#include "editor/analysis/replay/suite.h"
#include "editor/document/background_job.h"
#include "editor/document/workspace.h"

#include <memory>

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
    BackgroundJob job_;
    Outcome latest_;
    /// The latest version that had no errors, whose results may still be on their way.
    std::shared_ptr<const Program> wanted_;
};

} // namespace wend::playtest
