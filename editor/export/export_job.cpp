#include "editor/export/export_job.h"

#include "editor/analysis/replay/suite.h"
#include "editor/export/destination.h"
#include "player/support/files/files.h"
#include "runtime/play/session.h"

#include <QFileInfo>

namespace wend {
namespace {

struct Cancelled {};

void runWalkthroughs(const ExportJob& job, const StepProgress& progress) {
    std::vector<playtest::WalkthroughResult> failed =
        playtest::runSuite(job.program, job.walkthroughs, progress).results;
    std::erase_if(failed, [](const auto& result) { return result.failure.empty() || result.isMended; });
    if (!failed.empty()) {
        const playtest::WalkthroughResult& first = failed.front();
        throw FaultyGame("The walkthrough \"" + toStd(first.name) + "\" fails at line " + std::to_string(first.line) +
                             ": " + first.failure,
                         failed);
    }
}

} // namespace

bool runExport(const ExportJob& job, const ExportProgress& progress) {
    const auto progressIn = [&progress](ExportStep step) -> StepProgress {
        return [&progress, step](double fraction) {
            if (progress && !progress(step, fraction)) {
                throw Cancelled();
            }
        };
    };
    if (job.program->hasErrors()) {
        throw FaultyGame("The game has errors, so it was not exported.");
    }
    const Packing packing = packingOf(job.destination);
    if (packing == Packing::Book) {
        if (const QString suffix = QFileInfo(job.destination).suffix().toLower(); suffix != job.target->id()) {
            files::fail(job.destination, "only the " + suffix + " target writes a file with such a name");
        }
    } else if (packing != Packing::Folder && packing != job.target->archivePacking()) {
        const QString suffix = suffixOf(job.target->archivePacking());
        files::fail(job.destination, "an archive for this target has a name that ends in " + suffix);
    }
    checkDestination(job.destination);
    try {
        runWalkthroughs(job, progressIn(ExportStep::Walking));
        const StepProgress gathering = progressIn(ExportStep::Gathering);
        gathering(0);
        const model::Game& game = job.program->source;
        Bundle bundle = job.language.empty()
                            ? job.target->makeBundle(game, job.projectFolder, gathering)
                            : job.target->makeBundleIn(job.language, game, job.projectFolder, gathering);
        writeBundle(std::move(bundle), job.destination, progressIn(ExportStep::Writing));
        return true;
    } catch (const Cancelled&) {
        return false;
    }
}

} // namespace wend
