#include "editor/export/export_job.h"

#include "editor/analysis/replay/suite.h"
#include "editor/export/destination.h"
#include "editor/export/linux_bundle.h"
#include "editor/export/web_bundle.h"
#include "player/support/files/files.h"
#include "runtime/play/session.h"

namespace wend {
namespace {

struct Cancelled {};

void runWalkthroughs(const ExportJob& job, const Advance& advance) {
    for (const playtest::WalkthroughResult& result :
         playtest::runSuite(job.program, job.walkthroughs, advance).results) {
        if (!result.failure.empty() && !result.isMended) {
            throw FaultyGame("The walkthrough \"" + toStd(result.name) + "\" fails at line " +
                             std::to_string(result.line) + ": " + result.failure);
        }
    }
}

} // namespace

QString archiveSuffix(ExportTarget target) {
    return target == ExportTarget::Web ? ".zip" : ".tar.gz";
}

QString entryPoint(ExportTarget target) {
    return target == ExportTarget::Web ? webPageName : "play";
}

bool runExport(const ExportJob& job, const ExportProgress& progress) {
    const auto advanceIn = [&progress](ExportStep step) -> Advance {
        return [&progress, step](double share) {
            if (progress && !progress(step, share)) {
                throw Cancelled();
            }
        };
    };
    if (job.program->hasErrors()) {
        throw FaultyGame("The game has errors, so it was not exported.");
    }
    const Packing packing = packingOf(job.destination);
    if (packing != Packing::Folder && packing != packingOf(archiveSuffix(job.target))) {
        files::fail(job.destination, "an archive for this target has a name that ends in " + archiveSuffix(job.target));
    }
    checkDestination(job.destination);
    try {
        runWalkthroughs(job, advanceIn(ExportStep::Walking));
        const Advance gathering = advanceIn(ExportStep::Gathering);
        gathering(0);
        const model::Game& game = job.program->source;
        writeBundle(job.target == ExportTarget::Web ? webBundle(game, job.projectFolder, gathering)
                                                    : linuxBundle(game, job.projectFolder),
                    job.destination, advanceIn(ExportStep::Writing));
        return true;
    } catch (const Cancelled&) {
        return false;
    }
}

} // namespace wend
