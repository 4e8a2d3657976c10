#include "editor/export/site_target.h"

#include "editor/analysis/lint/assets.h"
#include "editor/export/host_limits.h"
#include "editor/export/web_app.h"
#include "editor/export/web_metadata.h"
#include "editor/export/web_target.h"
#include "player/controller/appearance.h"
#include "player/support/files/files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QUrl>

#include <map>

namespace wend {
namespace {

constexpr qsizetype digestLength = 12;

/// A page that is opened from a disk has no origin in some browsers, so 'self' does not cover its neighbours there.
constexpr auto siteSources = "img-src 'self' file: blob: data:; media-src 'self' file:; connect-src 'self'; "
                             "manifest-src 'self'; worker-src 'self'";

struct SiteAssets {
    /// The font, which a browser will not load from a disk or into a sandboxed frame.
    Bundle inside;
    /// The paths by which the game names each file. It may spell one in several ways.
    std::map<QString, QStringList> beside;
};

SiteAssets siteAssetsOf(const model::Game& game, const QString& projectFolder) {
    const QString font = toQt(controller::appearanceOf(*game.header).fontFile);
    SiteAssets assets;
    for (const BundleFile& asset : assetFiles(game, projectFolder)) {
        if (asset.path == font) {
            assets.inside.push_back(asset);
        } else {
            assets.beside[asset.source] << asset.path;
        }
    }
    return assets;
}

/// The author's own path, in signs that every host and archive keeps as they are. The digest changes with the contents,
/// so that no cache can give a reader an outdated file. A host must not serve what a game calls a picture as a page.
QString hostedPath(const QString& path, const QString& digest) {
    const QString clean = QDir::cleanPath(path).toLower();
    const bool isMedia = QDir::match(picturePatterns() + soundPatterns(), QFileInfo(clean).fileName());
    QStringList steps = (isMedia ? clean.section('.', 0, -2) : clean).split('/');
    steps.replaceInStrings(QRegularExpression("[^a-z0-9]+"), "-");
    return "assets/" + steps.join('/') + '-' + digest + '.' + (isMedia ? clean.section('.', -1) : "bin");
}

/// Of the path too, so that two files never share a name.
QString digestOf(const QString& path, const QString& source) {
    QCryptographicHash hash(QCryptographicHash::Md5);
    hash.addData(path.toUtf8());
    QFile file(source);
    if (!file.open(QIODevice::ReadOnly) || !hash.addData(&file)) {
        files::fail(source, "cannot be read: " + file.errorString());
    }
    return hash.result().toHex().left(digestLength);
}

/// player/web/offline.js reads the last two attributes, in this order, from the page's text.
QByteArray besideBlock(const QString& path, const BundleFile& file) {
    return R"(<script type="application/octet-stream" data-path=")" + QUrl::toPercentEncoding(path) +
           R"(" data-url=")" + file.path.toUtf8() + R"(" data-bytes=")" +
           QByteArray::number(QFileInfo(file.source).size()) + "\"></script>\n";
}

} // namespace

Bundle SiteTarget::makeBundle(const model::Game& game, const QString& projectFolder,
                              const StepProgress& progress) const {
    const SiteAssets assets = siteAssetsOf(game, projectFolder);
    Bundle bundle = webAppFiles(*game.header, projectFolder);
    PageParts parts{siteSources, webAppTags(*game.header), assetBlocks(assets.inside, projectFolder, progress)};
    for (double done = 0; const auto& [source, paths] : assets.beside) {
        progress(done++ / static_cast<double>(assets.beside.size()));
        bundle.push_back({hostedPath(paths.front(), digestOf(paths.front(), source)), source});
        for (const QString& path : paths) {
            parts.assets += besideBlock(path, bundle.back());
        }
    }
    bundle.insert(bundle.begin(), {entryPoint(), {}, webPage(game, parts)});
    return bundle;
}

QStringList SiteTarget::warnings(const model::Game& game, const QString& projectFolder) const {
    const SiteAssets assets = siteAssetsOf(game, projectFolder);
    std::vector<PlannedFile> files{{entryPoint(), webPageSize(game, assets.inside), entryPoint()},
                                   {bundleManifestName, 0, bundleManifestName}};
    for (const BundleFile& file : webAppFiles(*game.header, projectFolder)) {
        files.push_back({file.path, file.bytes.size(), file.path});
    }
    for (const auto& [source, paths] : assets.beside) {
        files.push_back(
            {hostedPath(paths.front(), QString(digestLength, '0')), QFileInfo(source).size(), paths.front()});
    }
    return pastHostLimits(files) + metadataWarnings(*game.header);
}

} // namespace wend
