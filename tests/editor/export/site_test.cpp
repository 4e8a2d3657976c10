#include "editor/export/export_job.h"
#include "editor/export/host_limits.h"
#include "editor/export/web_metadata.h"
#include "player/support/files/files.h"
#include "runtime/format/project_format.h"
#include "tests/support/chute_game.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

#include <memory>
#include <utility>

namespace wend::test {

/// What goes out for the web, and what `wend export` says and records on the way.
class SiteTest : public QObject {
    Q_OBJECT

    QString path(const QString& name) const { return folder_->filePath(name); }
    QString read(const QString& name) const { return toQt(files::read(path(name))); }

    void write(const QString& name, const QByteArray& contents) const {
        QDir().mkpath(QFileInfo(path(name)).path());
        files::write(path(name), contents.toStdString());
    }

    /// Takes next to no room on the disk.
    void writeEmpty(const QString& name, qint64 bytes) const {
        write(name, {});
        QVERIFY(QFile::resize(path(name), bytes));
    }

    static model::Game gameShowing(const QStringList& pictures, const QByteArray& more = {}) {
        QByteArray members = more + "\"intro\": \"";
        for (const QString& picture : pictures) {
            members += "![](" + picture.toUtf8() + ")\\n";
        }
        return format::readProject(chuteProject().insert(1, members + "\", ").toStdString());
    }

    void exportSite(const model::Game& game) const {
        QVERIFY(runExport({Program::compile(game), path("game"), {}, findExportTarget("site"), path("out")}));
    }

    QStringList assetsOfSite() const { return entriesIn(path("out/assets")); }

    QString warningsOf(const char* target, const model::Game& game) const {
        return findExportTarget(target)->warnings(game, path("game")).join('\n');
    }

    /// Gives the exit status, and then all that it said.
    QString wendExport(const QStringList& more) const {
        QProcess wend;
        wend.setProcessChannelMode(QProcess::MergedChannels);
        wend.start(WEND_BIN_DIR "/wend",
                   QStringList{"export", path("game"), "--target", "web", "-o", path("out")} + more);
        wend.waitForFinished(-1);
        return QString::number(wend.exitCode()) + ' ' + QString::fromUtf8(wend.readAll());
    }

    static bool hasWebKit() { return QFile::exists(kitFolder("web") + "/engine.wasm"); }

    std::unique_ptr<QTemporaryDir> folder_;

private Q_SLOTS:
    void init() { folder_ = std::make_unique<QTemporaryDir>(); }

    void thePageCarriesItsIfidAndDescription() {
        model::Header game = *gameShowing({}).header;
        game.blurb = "A \"long\"\n\nway <down> %1.";
        const QString tags = metadataTags(game);
        QVERIFY2(tags.contains("<meta prefix=\"ifiction: http://babel.ifarchive.org/protocol/iFiction/\" "
                               "property=\"ifiction:ifid\" content=\"0A1B2C3D-0000-4000-8000-00000000C0DE\">"),
                 qPrintable(tags));
        QVERIFY2(tags.contains("<meta name=\"description\" content=\"A &quot;long&quot; way &lt;down&gt; %1.\">"),
                 qPrintable(tags));
        QVERIFY(metadataWarnings(game).isEmpty());
        for (const char* unfit : {"", "SHORT", "not an ifid at all", "12345678\n"}) {
            game.ifid = unfit;
            QVERIFY(!metadataTags(game).contains("ifiction"));
            QCOMPARE(metadataWarnings(game).size(), 1);
        }
    }

    void filesLieBesideThePageUnderNamesThatFollowTheirContents() {
        if (!hasWebKit()) {
            QSKIP("This build has no web kit.");
        }
        write("game/Art/Crème #1.PNG", "one");
        write("game/b.png", "two");
        write("game/page.html", "<script>");
        write("game/unused.png", "three");
        write("game/own.ttf", "a font");
        const model::Game game = gameShowing({"b.png", "./b.png", "page.html"},
                                             "\"cover\": \"Art/Crème #1.PNG\", \"look\": {\"font\": \"own.ttf\"}, ");
        exportSite(game);
        const QStringList before = assetsOfSite();
        QCOMPARE(before.join(' ').replace(QRegularExpression("[0-9a-f]{12}"), "*"),
                 "art/cr-me-1-*.png b-*.png page-html-*.bin");
        QVERIFY(read("out/index.html").contains("data-path=\"own.ttf\">" + QByteArray("a font").toBase64()));
        QCOMPARE(read("out/index.html").count("assets/" + before[1]), 2);

        write("game/b.png", "changed");
        exportSite(game);
        const QStringList after = assetsOfSite();
        QVERIFY(after.size() == 3 && after[0] == before[0] && after[1] != before[1]);
        QCOMPARE(read("out/assets/" + after[1]), "changed");
    }

    void theManifestHasIconsFromTheCoverOrWithout() {
        if (!hasWebKit()) {
            QSKIP("This build has no web kit.");
        }
        QImage cover(90, 30, QImage::Format_RGB32);
        cover.fill(Qt::green);
        QVERIFY(QDir().mkpath(path("game")) && cover.save(path("game/cover.png")));
        for (const auto& [members, corner] : {std::pair(R"("cover": "cover.png", )", "#00ff00"),
                                              std::pair("\"look\": {\"accent\": \"#123456\"}, ", "#123456")}) {
            exportSite(gameShowing({}, members));
            const QJsonObject manifest = QJsonDocument::fromJson(read("out/manifest.webmanifest").toUtf8()).object();
            QCOMPARE(manifest["name"].toString(), "Chute");
            const QJsonArray icons = manifest["icons"].toArray();
            QCOMPARE(icons.size(), 2);
            for (const auto& entry : icons) {
                const QImage icon(path("out/" + entry.toObject()["src"].toString()));
                QCOMPARE(entry.toObject()["sizes"].toString(), QString("%1x%2").arg(icon.width()).arg(icon.height()));
                QCOMPARE(icon.pixelColor(1, 1).name(), corner);
            }
        }
    }

    void eachLimitOfTheHostIsMetExactly() {
        constexpr qint64 megabyte = 1'000'000;
        std::vector<PlannedFile> files(1000, {QString(240, 'a'), 0, "it"});
        files[0].bytes = files[1].bytes = 200 * megabyte;
        files[2].bytes = 100 * megabyte;
        QCOMPARE(pastHostLimits(files), QStringList());
        files[0].bytes += 1;
        files.push_back({QString(241, 'a'), 0, "deep.png"});
        QCOMPARE(pastHostLimits(files),
                 QStringList({"itch.io takes no file over 200 MB, and “it” comes to 201 MB.",
                              "itch.io takes no path of over 240 characters, and that of “deep.png” comes to 241.",
                              "itch.io takes 500 MB in all, and this export comes to 501 MB.",
                              "itch.io takes 1000 files, and this export has 1001."}));
    }

    void eachWebTargetWarnsOfItsOwnFiles() {
        QCOMPARE(warningsOf("web", gameShowing({})) + warningsOf("site", gameShowing({})), "");
        // Base64 makes it a third larger.
        writeEmpty("game/big.png", 160'000'000);
        QVERIFY(warningsOf("web", gameShowing({"big.png"})).contains("“index.html” comes to 216 MB. A web site has"));
        QCOMPARE(warningsOf("site", gameShowing({"big.png"})), "");
        writeEmpty("game/big.png", 210'000'000);
        QCOMPARE(warningsOf("site", gameShowing({"big.png"})),
                 "itch.io takes no file over 200 MB, and “big.png” comes to 210 MB.");
    }

    void theFilesThatAreCountedAreThoseThatAreWritten() {
        if (!hasWebKit()) {
            QSKIP("This build has no web kit.");
        }
        QStringList pictures;
        QVERIFY(QDir().mkpath(path("game")));
        for (int i = 0; i < 995; ++i) {
            QVERIFY(QFile(path("game/" + pictures.emplace_back(QString("%1.png").arg(i)))).open(QIODevice::WriteOnly));
        }
        exportSite(gameShowing(pictures));
        QCOMPARE(entriesIn(path("out")).size(), 1001);
        QCOMPARE(warningsOf("site", gameShowing(pictures)), "itch.io takes 1000 files, and this export has 1001.");
    }

    void theCommandRecordsOnlyAReleaseAndStopsOneThatStrandsPlayers() {
        if (!hasWebKit()) {
            QSKIP("This build has no web kit.");
        }
        write("game/chute.wend.json", chuteProject());
        write("game/walkthroughs/win.walk", chuteWalkthrough());
        QVERIFY(wendExport({}).startsWith("0 "));
        QVERIFY(!QFile::exists(path("game/releases")));
        QVERIFY(wendExport({"--release"}).contains("The release is recorded in releases"));
        QVERIFY(QDir(path("out")).removeRecursively());

        write("game/chute.wend.json",
              chuteProject().replace(R"("if": "oiled")", R"x("if": "has(key)")x").replace("1.0", "1.1"));
        write("game/walkthroughs/win.walk", "take key\n" + chuteWalkthrough());
        const QString refused = wendExport({"--release"});
        QVERIFY2(refused.startsWith("1 ") && refused.contains("“Cellar” or “Vault” would be stuck"),
                 qPrintable(refused));
        QVERIFY(!QFile::exists(path("out")));
        const QString plain = wendExport({});
        QVERIFY2(plain.startsWith("0 ") && plain.contains("would be stuck"), qPrintable(plain));
        QCOMPARE(entriesIn(path("game/releases")), QStringList{"1.0.release"});
        const QString report = wendExport({"--release", "--despite-saves", "--json"});
        QCOMPARE(QJsonDocument::fromJson(report.mid(2).toUtf8())["release"].toString(), "releases/1.1.release");
        QCOMPARE(entriesIn(path("game/releases")), QStringList({"1.0.release", "1.1.release"}));
    }
};

WEND_SUITE(SiteTest)

} // namespace wend::test

#include "site_test.moc"
