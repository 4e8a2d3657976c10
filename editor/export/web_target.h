#pragma once

#include "editor/export/export_target.h"

#include <QCoreApplication>

namespace wend {

/// One page that holds the player, the game and its files.
class WebTarget : public ExportTarget {
    Q_DECLARE_TR_FUNCTIONS(WebTarget)

public:
    QString id() const override { return "web"; }
    QString displayName() const override { return tr("Web page"); }
    QString description() const override { return tr("One file that plays in a browser, on any computer or phone."); }
    QString entryPoint() const override { return "index.html"; }
    Bundle makeBundle(const model::Game& game, const QString& projectFolder,
                      const StepProgress& progress) const override;
    bool recognises(const QString& path, const QByteArray& start) const override;
};

} // namespace wend
