#pragma once

#include "editor/export/export_target.h"

#include <QCoreApplication>

namespace wend {

/// The player kit that `./run windows` makes, with its program named for the game and given its icon, and the game.
class WindowsTarget : public ExportTarget {
    Q_DECLARE_TR_FUNCTIONS(WindowsTarget)

public:
    explicit WindowsTarget(QString kit = kitFolder("windows")) : kit_(std::move(kit)) {}

    QString id() const override { return "windows"; }
    QString displayName() const override { return tr("Windows program"); }
    QString description() const override;
    QString entryPoint() const override { return "Game.exe"; }
    QString entryPointFor(const model::Header& game) const override;
    bool isEntryPointProgram() const override { return true; }
    bool playsHere() const override;
    Bundle makeBundle(const model::Game& game, const QString& projectFolder,
                      const StepProgress& progress) const override;

private:
    QString playerFile() const;

    QString kit_;
};

} // namespace wend
