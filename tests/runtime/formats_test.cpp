#include "player/support/files/files.h"
#include "runtime/protocol/line_protocol.h"
#include "runtime/protocol/walkthrough.h"
#include "runtime/wend.h"
#include "tests/runtime/fixtures.h"
#include "tests/support/compatibility.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <map>

namespace wend::test {

/// Files as format 1 wrote them. They are never rewritten, and every later Wend must open them whole.
class FormatsTest : public QObject {
    Q_OBJECT

    static QString pathOf(const QString& name) { return WEND_SOURCE_DIR "/tests/formats/1/" + name; }
    static std::string sample(const QString& name) { return files::read(pathOf(name)); }
    static Game templateGame(const QString& name) {
        return loadGame(sample("templates/" + name + '/' + name + ".wend.json"));
    }
    static QStringList transcript(const QString& name) { return toQt(sample(name)).trimmed().split('\n'); }
    static Session sessionFor(const Game& game, const QStringList& transcript) {
        return Session(game, {transcript.front().section(' ', 1).toUInt(), {}});
    }

    static QString surprise(const QString& released, const std::string& today) {
        return incompatibility(QJsonDocument::fromJson(released.toUtf8()).object(),
                               QJsonDocument::fromJson(QByteArray::fromStdString(today)).object(), {"error"});
    }

    /// `exchanges` are lines to send, each followed by the answer that the release gave.
    static void expectAnswers(Session& session, const QStringList& exchanges) {
        std::map<std::string, std::string> saves;
        const auto write = [&](const std::string& path, const std::string& contents) { saves[path] = contents; };
        const auto read = [&](const std::string& path) { return saves[path]; };
        LineProtocol protocol(session, {write, read});
        for (qsizetype i = 0; i < exchanges.size(); i += 2) {
            std::string answer;
            protocol.answer(toStd(exchanges[i].mid(2)), answer);
            const QString found = surprise(exchanges[i + 1], answer);
            QVERIFY2(found.isEmpty(), qPrintable(exchanges[i] + ' ' + found));
        }
    }

    static void expectTranscript(const Game& game, const QStringList& lines) {
        Session session = sessionFor(game, lines);
        QCOMPARE(surprise(lines[1], screenJson(session)), QString());
        expectAnswers(session, lines.mid(2));
    }

    static void addTemplateRows() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"blank", "dating", "escape", "gamebook", "mill", "story", "voyage"}) {
            QTest::newRow(name) << name;
        }
    }

private Q_SLOTS:
    void templatesPassTheirWalkthroughs_data() { addTemplateRows(); }
    void templatesPassTheirWalkthroughs() {
        QFETCH(const QString, name);
        const Game game = templateGame(name);
        QVERIFY(problemsOf(game).empty());
        const QFileInfoList walks = QDir(pathOf("templates/" + name + "/walkthroughs")).entryInfoList({"*.walk"});
        QCOMPARE(walks.isEmpty(), name == "blank");
        for (const QFileInfo& walk : walks) {
            const auto failure = runWalkthrough(game, Walkthrough::parse(files::read(walk.filePath())));
            QVERIFY2(!failure, failure ? failure->message.c_str() : "");
        }
    }

    void templatesReadAsTheyDid_data() { addTemplateRows(); }
    void templatesReadAsTheyDid() {
        QFETCH(const QString, name);
        expectTranscript(templateGame(name), transcript("templates/" + name + "/play.transcript"));
    }

    void savesPlayOnAsTheyDid_data() { addTemplateRows(); }
    void savesPlayOnAsTheyDid() {
        QFETCH(const QString, name);
        const QStringList lines = transcript("templates/" + name + "/play.transcript");
        const qsizetype saved = lines.indexOf("> save halfway.save");
        QVERIFY(saved > 0);
        Session session(templateGame(name));
        QVERIFY(session.load(sample("templates/" + name + "/halfway.save")).empty());
        QCOMPARE(session.canUndo(), name != "blank");
        expectAnswers(session, lines.mid(saved));
    }

    void theLineProtocolAnswersAsItDid() { expectTranscript(templateGame("mill"), transcript("protocol.transcript")); }

    void aLostKeyOrAnotherValueIsNoticed() {
        QCOMPARE(surprise(R"({"a": [{"b": 1}]})", R"({"a": [{"b": 1, "c": 2}], "d": 3})"), QString());
        QVERIFY(surprise(R"({"a": [{"b": 1}]})", R"({"a": [{"b": 2}]})").startsWith("/a/0/b"));
        QVERIFY(surprise(R"({"error": "x"})", "{}").startsWith("/error"));
    }

    void aProjectOpensAndPassesItsWalkthrough() {
        const Game game = loadGame(sample("mill.wend.json"));
        QVERIFY(problemsOf(game).empty());
        const auto failure = runWalkthrough(game, Walkthrough::parse(sample("by-force.walk")));
        QVERIFY2(!failure, failure ? failure->message.c_str() : "");
    }

    void savesLoadWithTheirHistory() {
        Session session(loadGame(sample("mill.wend.json")));
        QVERIFY(session.load(sample("at-a-question.save")).empty());
        session.perform("answer Ada");
        VERIFY_CONTAINS(session.screen().passage.text, "Well, Ada?");

        QVERIFY(session.load(sample("in-a-fight.save")).empty());
        QVERIFY(session.evaluate("goblin.health == 4 and health == 6") == session.evaluate("true"));
        session.undo();
        QVERIFY(session.evaluate("goblin.health") == session.evaluate("10"));
    }
};

WEND_SUITE(FormatsTest)

} // namespace wend::test

#include "formats_test.moc"
