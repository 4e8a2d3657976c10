#include "editor/export/export_target.h"

#include "editor/export/book_targets.h"
#include "editor/export/linux_target.h"
#include "editor/export/site_target.h"
#include "editor/export/web_target.h"
#include "editor/export/windows_target.h"
#include "runtime/base/input_error.h"

#include <array>

namespace wend {
namespace {

template <class Target>
const ExportTarget* instanceOf() {
    static const Target target;
    return &target;
}

} // namespace

Bundle ExportTarget::makeBundleIn(const std::string& /*language*/, const model::Game& /*game*/,
                                  const QString& /*projectFolder*/, const StepProgress& /*progress*/) const {
    throw InputError("Only a book takes a language. This export carries them all, and its reader chooses.");
}

std::span<const ExportTarget* const> exportTargets() {
    static const std::array targets{instanceOf<WebTarget>(),   instanceOf<SiteTarget>(), instanceOf<WindowsTarget>(),
                                    instanceOf<LinuxTarget>(), instanceOf<PdfTarget>(),  instanceOf<EpubTarget>()};
    return targets;
}

QStringList exportTargetIds() {
    QStringList ids;
    for (const ExportTarget* target : exportTargets()) {
        ids << target->id();
    }
    return ids;
}

const ExportTarget* findExportTarget(const QString& id) {
    const qsizetype index = exportTargetIds().indexOf(id);
    return index < 0 ? nullptr : exportTargets()[index];
}

} // namespace wend
