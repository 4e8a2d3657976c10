#include "editor/panels/playtest/walkthrough_runner.h"

#include "editor/panels/playtest/latest_game.h"

#include <QtConcurrentRun>

namespace wend::playtest {

WalkthroughRunner::WalkthroughRunner(Workspace& workspace) : workspace_(workspace) {
    connect(&workspace.marks, &Marks::checked, this, [this] {
        if (const std::shared_ptr<const Program>& program = workspace_.marks.program();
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
        isOvertaken_ = true;
        wanted_.reset();
        releaseOffThread(std::exchange(latest_, {}).program);
        Q_EMIT ran();
    });
    connect(&running_, &QFutureWatcherBase::finished, this, [this] {
        isRunning_ = false;
        Outcome outcome = running_.future().takeResult();
        if (isOvertaken_) {
            run();
        } else {
            std::swap(latest_, outcome);
            Q_EMIT ran();
        }
        releaseOffThread(std::move(outcome.program));
    });
}

void WalkthroughRunner::run() {
    isOvertaken_ = isRunning_;
    if (wanted_ && !isRunning_) {
        isRunning_ = true;
        running_.setFuture(QtConcurrent::run([program = wanted_, walkthroughs = workspace_.project().walkthroughs()] {
            return Outcome{program, runSuite(program, *walkthroughs)};
        }));
    }
}

} // namespace wend::playtest
