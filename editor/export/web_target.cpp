#include "editor/export/web_target.h"

#include "editor/export/host_limits.h"
#include "editor/export/web_metadata.h"
#include "player/support/files/files.h"
#include "runtime/play/session.h"
#include "runtime/program/program.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace wend {
namespace {

/// A browser has to hold the whole page in memory.
constexpr qint64 mostAssetMebibytes = 200;

QByteArray bytesOf(const QString& path) {
    return QByteArray::fromStdString(files::read(path));
}

/// A browser makes every line end a bare newline before it takes a script's hash.
QByteArray sourceOf(const QString& path) {
    return bytesOf(path).replace("\r\n", "\n");
}

/// Modules cannot be loaded from file://, so they are joined into one, each after those that it uses as it loads.
QByteArray pageScript(const QDir& kit) {
    QString script;
    for (const char* name :
         {"dom",       "engine", "assets", "sound", "storage", "scrolling", "bar",     "back",   "taps",     "settings",
          "languages", "story",  "map",    "pages", "saves",   "about",     "offline", "player", "controls", "main"}) {
        script += sourceOf(QString(":/web/%1.js").arg(name));
    }
    script.remove(QRegularExpression("^(import .*\n|export )", QRegularExpression::MultilineOption));
    return sourceOf(kit.filePath("engine.js")) + '\n' + script.toUtf8();
}

QByteArray policyHash(const QByteArray& source) {
    return "sha256-" + QCryptographicHash::hash(source, QCryptographicHash::Sha256).toBase64();
}

/// Base64 has no character that could end the element.
QByteArray dataBlock(const QByteArray& attribute, const QByteArray& bytes) {
    return "<script type=\"application/octet-stream\" " + attribute + '>' + bytes.toBase64() + "</script>\n";
}

/// A zlib stream, without the length that Qt puts before it.
QByteArray deflated(const QByteArray& bytes) {
    return qCompress(bytes, 9).mid(4);
}

qint64 sizeOfAssets(const Bundle& assets) {
    qint64 total = 0;
    for (const BundleFile& asset : assets) {
        total += QFileInfo(asset.source).size();
    }
    return total;
}

/// The page needs these before it has the engine, which gives it all its other words.
std::string wordsForAnOldBrowser(const model::Game& game) {
    return Session(Program::compile(game)).wording(Message::CannotStart);
}

/// In one pass, so that an author's own "{{title}}" stays as it is.
QByteArray filledIn(const QByteArray& form, const QMap<QByteArray, QByteArray>& values) {
    QByteArray page;
    qsizetype done = 0;
    for (qsizetype open = 0; (open = form.indexOf("{{", done)) >= 0;) {
        const qsizetype close = form.indexOf("}}", open);
        page.append(form.mid(done, open - done)).append(values[form.mid(open + 2, close - open - 2)]);
        done = close + 2;
    }
    return page.append(form.mid(done));
}

} // namespace

QByteArray assetBlocks(const Bundle& assets, const QString& projectFolder, const StepProgress& progress) {
    if (const qint64 total = sizeOfAssets(assets); total > mostAssetMebibytes << 20) {
        files::fail(projectFolder, QString("the game's pictures and sounds come to %1 MiB, and a web page can hold %2; "
                                           "export it as a web site, which has them beside the page")
                                       .arg((total >> 20) + 1)
                                       .arg(mostAssetMebibytes));
    }
    QByteArray blocks;
    for (std::size_t i = 0; i < assets.size(); ++i) {
        progress(1.0 * i / assets.size());
        blocks += dataBlock("data-path=\"" + QUrl::toPercentEncoding(assets[i].path) + '"', bytesOf(assets[i].source));
    }
    return blocks;
}

QByteArray webPage(const model::Game& game, const PageParts& parts) {
    const QDir kit(kitFolder("web"));
    if (!kit.exists("engine.wasm")) {
        files::fail(kit.path(), "the web player is missing from this copy of Wend; build it with Emscripten installed "
                                "and WEND_WEB on");
    }
    const auto escaped = [](const std::string& text, const char* otherwise) {
        return (text.empty() ? QString(otherwise) : toQt(text)).toHtmlEscaped().toUtf8();
    };
    const model::Header& header = *game.header;
    const QByteArray script = pageScript(kit);
    const QByteArray style = sourceOf(":/web/page.css");
    QByteArray data = parts.assets;
    data += dataBlock("id=\"packed-engine\"", deflated(bytesOf(kit.filePath("engine.wasm"))));
    data += dataBlock("id=\"packed-game\"", deflated(publishedGame(game)));
    const QMap<QByteArray, QByteArray> values{{"language", escaped(header.language, "en")},
                                              {"title", escaped(header.title, "Game")},
                                              {"author", escaped(header.author, "")},
                                              {"cannot-start", escaped(wordsForAnOldBrowser(game), "")},
                                              {"sources", parts.sources},
                                              {"tags", metadataTags(header) + parts.tags},
                                              {"icon", iconOf(header).toBase64()},
                                              {"style", style},
                                              {"style-hash", policyHash(style)},
                                              {"script", script},
                                              {"script-hash", policyHash(script)},
                                              {"data", data},
                                              {"licence", sourceOf(":/LICENSE")}};
    return filledIn(sourceOf(":/web/page.html"), values);
}

qint64 webPageSize(const model::Game& game, const Bundle& assets) {
    constexpr qint64 roomForThePlayer = 2'000'000;
    constexpr qint64 roomForATag = 1000;
    const qint64 encoded = (sizeOfAssets(assets) + publishedGame(game).size()) * 4 / 3;
    return encoded + std::ssize(assets) * roomForATag + roomForThePlayer;
}

Bundle WebTarget::makeBundle(const model::Game& game, const QString& projectFolder,
                             const StepProgress& progress) const {
    const QByteArray assets = assetBlocks(assetFiles(game, projectFolder), projectFolder, progress);
    return {{entryPoint(), {}, webPage(game, {"img-src blob: data:", {}, assets})}};
}

QStringList WebTarget::warnings(const model::Game& game, const QString& projectFolder) const {
    QStringList sentences =
        pastHostLimits({{entryPoint(), webPageSize(game, assetFiles(game, projectFolder)), entryPoint()}});
    if (!sentences.isEmpty()) {
        sentences = {sentences.front() + ' ' + tr("A web site has the pictures and sounds beside the page.")};
    }
    return sentences + metadataWarnings(*game.header);
}

bool WebTarget::recognises(const QString& path, const QByteArray& start) const {
    return path == entryPoint() && start.contains(R"(<meta name="generator" content="Wend">)");
}

} // namespace wend
