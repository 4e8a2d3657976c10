#pragma once

#include "editor/export/bundle.h"

#include <cstdint>
#include <span>

namespace wend {

/// How a bundle is written. `Book` is its one file alone, under the destination's name.
enum class Packing : std::uint8_t { Folder, Zip, TarGz, Book };

/// One form in which a game can be given to readers. It only says what files that takes: checking the game, packing,
/// and replacing an earlier export are the same for all. It has no state, and is used from any thread.
/// `wend export` and the Publish page offer each one that exportTargets lists.
class ExportTarget {
public:
    virtual ~ExportTarget() = default;

    /// What `--target` takes, and what the settings remember.
    virtual QString id() const = 0;
    /// For that page: a few words, and a sentence.
    virtual QString displayName() const = 0;
    virtual QString description() const = 0;

    /// Throws InputError, and lets through whatever `progress` throws.
    virtual Bundle makeBundle(const model::Game& game, const QString& projectFolder,
                              const StepProgress& progress) const = 0;
    /// The same in one of the game's languages, for a form that can hold only one. Any other throws InputError.
    virtual Bundle makeBundleIn(const std::string& language, const model::Game& game, const QString& projectFolder,
                                const StepProgress& progress) const;
    /// What the author should know before the bundle is made, each as a sentence. None stops the export.
    virtual QStringList warnings(const model::Game& /*game*/, const QString& /*projectFolder*/) const { return {}; }
    /// The file of the bundle that starts the game.
    virtual QString entryPoint() const = 0;
    /// The same, where it is named for the game.
    virtual QString entryPointFor(const model::Header& /*game*/) const { return entryPoint(); }
    /// False if it is for another system than this one.
    virtual bool playsHere() const { return true; }
    /// Whether that file is run, rather than opened with whatever the desktop uses for its type.
    virtual bool isEntryPointProgram() const { return false; }
    /// Whether its readers keep saves, which an update could spoil.
    virtual bool hasSaves() const { return true; }
    /// The one kind of archive that it can be packed as.
    virtual Packing archivePacking() const { return Packing::Zip; }
    /// Whether a file, by its path in a bundle and its first bytes, is surely this target's work. A bundle of one such
    /// file needs no manifest beside it to be replaced by a later export.
    virtual bool recognises(const QString& /*path*/, const QByteArray& /*start*/) const { return false; }
};

/// In the order that they are offered. The first is the default. They last as long as the program.
std::span<const ExportTarget* const> exportTargets();
QStringList exportTargetIds();
/// Null if there is none.
const ExportTarget* findExportTarget(const QString& id);

} // namespace wend
