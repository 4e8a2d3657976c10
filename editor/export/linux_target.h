#pragma once

#include "editor/export/export_target.h"

#include <QCoreApplication>

namespace wend {

/// The player kit that was made when Wend was built, the game, its files, an icon and a desktop entry.
class LinuxTarget : public ExportTarget {
    Q_DECLARE_TR_FUNCTIONS(LinuxTarget)

public:
    QString id() const override { return "linux"; }
    QString displayName() const override { return tr("Linux program"); }
    QString description() const override { return tr("A folder with a player in it, which needs nothing installed."); }
    QString entryPoint() const override { return "play"; }
    bool isEntryPointProgram() const override { return true; }
    bool playsHere() const override;
    /// Not every program that unpacks a zip leaves `play` executable.
    Packing archivePacking() const override { return Packing::TarGz; }
    Bundle makeBundle(const model::Game& game, const QString& projectFolder,
                      const StepProgress& progress) const override;
};

} // namespace wend
