#pragma once

#include "editor/analysis/replay/suite.h"
#include "editor/export/export_target.h"
#include "editor/project/walkthrough_files.h"
#include "runtime/base/input_error.h"
#include "runtime/program/program.h"

#include <functional>
#include <utility>
#include <vector>

namespace wend {

enum class ExportStep : std::uint8_t { Walking, Gathering, Writing };

/// All that an export needs. It shares nothing that changes, so it can run on any thread.
struct ExportJob {
    std::shared_ptr<const Program> program;
    QString projectFolder;
    /// All must pass before anything is written.
    Walkthroughs walkthroughs;
    const ExportTarget* target = nullptr;
    /// A folder, or a file whose name ends as the target's kind of archive does.
    QString destination;
    /// Of a book. Empty for that of the source.
    std::string language = {};
};

/// The game has errors, or fails a walkthrough.
struct FaultyGame : InputError {
    explicit FaultyGame(const std::string& message, std::vector<playtest::WalkthroughResult> walkthroughs = {})
        : InputError(message), failed(std::move(walkthroughs)) {}

    std::vector<playtest::WalkthroughResult> failed;
};

/// Is told of each step, with the fraction of it that is done. It gives false to cancel.
using ExportProgress = std::function<bool(ExportStep step, double fraction)>;

/// Gives false if it was cancelled. Throws InputError. Either way, the destination is then as it was.
bool runExport(const ExportJob& job, const ExportProgress& progress = {});

} // namespace wend
