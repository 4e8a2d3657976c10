#pragma once

#include "editor/export/export_target.h"

#include <QCoreApplication>

namespace wend {

/// The web page with its pictures and sounds beside it, and what a browser needs to install it and play it offline.
class SiteTarget : public ExportTarget {
    Q_DECLARE_TR_FUNCTIONS(SiteTarget)

public:
    QString id() const override { return "site"; }
    QString displayName() const override { return tr("Web site"); }
    QString description() const override {
        return tr("A page that loads its pictures and sounds as they are needed. From a web host, it can be installed "
                  "on a phone and played offline.");
    }
    QString entryPoint() const override { return "index.html"; }
    Bundle makeBundle(const model::Game& game, const QString& projectFolder,
                      const StepProgress& progress) const override;
    QStringList warnings(const model::Game& game, const QString& projectFolder) const override;
};

} // namespace wend
