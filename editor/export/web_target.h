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
    QStringList warnings(const model::Game& game, const QString& projectFolder) const override;
    bool recognises(const QString& path, const QByteArray& start) const override;
};

/// What differs between a page that holds its files and one that has them beside it.
struct PageParts {
    /// The directives of the content security policy that say where files may come from.
    QByteArray sources;
    QByteArray tags;
    QByteArray assets;
};

/// Both throw InputError.
QByteArray webPage(const model::Game& game, const PageParts& parts);
QByteArray assetBlocks(const Bundle& assets, const QString& projectFolder, const StepProgress& progress);
/// No less than the size of a page that holds these assets. It reads none of them.
qint64 webPageSize(const model::Game& game, const Bundle& assets);

} // namespace wend
