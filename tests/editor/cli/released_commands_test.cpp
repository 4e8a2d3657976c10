#include "tests/editor/cli/process.h"
#include "tests/support/compatibility.h"
#include "tests/support/suite.h"
#include "tests/support/systems.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <filesystem>

namespace wend::test {

/// Every command and flag of the first release, with what it gave then.
class ReleasedCommandsTest : public QObject {
    Q_OBJECT

    void copyIn(const std::string& folder, const QString& name) const {
        std::filesystem::copy(WEND_SOURCE_DIR "/tests/formats/1/" + folder, workspace_.path(name).toStdString(),
                              std::filesystem::copy_options::recursive);
    }

    Workspace workspace_;

private Q_SLOTS:
    void initTestCase() {
        copyIn("inputs", ".");
        copyIn("templates/mill", "mill");
    }

    void worksAsReleased_data() {
        QFile file(WEND_SOURCE_DIR "/tests/formats/1/commands.json");
        QVERIFY(file.open(QIODevice::ReadOnly));
        QTest::addColumn<QJsonObject>("released");
        int row = 0;
        for (const auto& command : QJsonDocument::fromJson(file.readAll()).array()) {
            QTest::addRow("%d %s", ++row, qPrintable(command.toObject()["call"].toString())) << command.toObject();
        }
    }

    void worksAsReleased() {
        QFETCH(const QJsonObject, released);
        if (released["web"].toBool() && !QFileInfo::exists(WEND_BIN_DIR "/../share/wend/web-kit/engine.wasm")) {
            QSKIP("This build has no web kit.");
        }
        QStringList arguments = released["call"].toString().split(' ');
        const QString name = arguments.takeFirst();
        if (name == u"bundle/play") {
            SKIP_ON_WINDOWS(needsLinux);
        }
        const QString program = name.contains('/') ? workspace_.path(name) : WEND_BIN_DIR "/" + name;
        const Finished today = workspace_.run(program, arguments, released["input"].toString(), "offscreen");

        QVERIFY2(today.status == released["status"].toInt(), qPrintable(today.err));
        for (const auto& words : released["says"].toArray()) {
            VERIFY_SAYS(today.out, words.toString());
        }
        for (const auto& file : released["makes"].toArray()) {
            QVERIFY2(QFileInfo::exists(workspace_.path(file.toString())), qPrintable(file.toString()));
        }
        if (released.contains("json")) {
            const QStringList wordsAndMeasures{"message", "why",     "assumptions", "limits",
                                               "states",  "seconds", "project"};
            const QJsonObject report = QJsonDocument::fromJson(today.out.toUtf8()).object();
            QCOMPARE(incompatibility(released["json"], report, wordsAndMeasures), QString());
        }
    }
};

WEND_SUITE(ReleasedCommandsTest)

} // namespace wend::test

#include "released_commands_test.moc"
