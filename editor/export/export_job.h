#pragma once

#include "editor/project/walkthrough_files.h"
#include "runtime/base/input_error.h"
#include "runtime/program/program.h"

#include <functional>

namespace wend {

enum class ExportTarget : std::uint8_t { Web, Linux };
enum class ExportStep : std::uint8_t { Walking, Gathering, Writing };

struct ExportJob {
    std::shared_ptr<const Program> program;
    QString projectFolder;
    /// All must pass before anything is written.
    Walkthroughs walkthroughs;
    ExportTarget target = ExportTarget::Web;
    /// A folder, or a file whose name ends in the target's archiveSuffix.
    QString destination;
};

/// The game has errors, or fails a walkthrough.
struct FaultyGame : InputError {
    using InputError::InputError;
};

QString archiveSuffix(ExportTarget target);
/// What to open or to run in a bundle's folder.
QString entryPoint(ExportTarget target);

/// Is told of each step, with the share of it that is done. It gives false to cancel.
using ExportProgress = std::function<bool(ExportStep step, double share)>;

/// Gives false if it was cancelled. Throws InputError. Either way, the destination is then as it was.
bool runExport(const ExportJob& job, const ExportProgress& progress = {});

} // namespace wend
