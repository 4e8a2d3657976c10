#include "editor/panels/playtest/walkthrough_runner.h"

#include <utility>

namespace wend::playtest {

WalkthroughRunner::WalkthroughRunner(Workspace& workspace) : workspace_(workspace) {
    connect(&workspace.diagnostics, &Diagnostics::checked, this, [this] {
        if (const std::shared_ptr<const Program>& program = workspace_.diagnostics.program();
            program && !program->hasErrors()) {
            wanted_ = program;
            run();
        }
    });
    connect(&workspace.document, &Document::changed, this, [this](const Change& change) {
        if (change.touchesSidecars) {
            run();
        }
    });
    connect(&workspace.document, &Document::replaced, this, [this] {
        job_.abandon();
        wanted_.reset();
        releaseOffThread(std::exchange(latest_, {}));
        Q_EMIT ran();
    });
}

void WalkthroughRunner::run() {
    if (!wanted_) {
        return;
    }
    const auto runAll = [program = wanted_, walkthroughs = workspace_.project().walkthroughs()] {
        return Outcome{program, runSuite(program, *walkthroughs)};
    };
    job_.start(BackgroundJob::computing(runAll, [this](Outcome outcome) {
        releaseOffThread(std::exchange(latest_, std::move(outcome)));
        Q_EMIT ran();
    }));
}

} // namespace wend::playtest
