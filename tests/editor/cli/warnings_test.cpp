#include "tests/editor/cli/process.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace wend::test {

/// Warnings for what compiles and yet cannot work as it is written.
class WarningsTest : public QObject {
    Q_OBJECT

    /// "place: message" for each problem with the code.
    QStringList warnings(const QString& game, const QString& code) const {
        QStringList found;
        const Finished check = workspace_.wend({"check", game, "--json"});
        for (const auto& each : QJsonDocument::fromJson(check.out.toUtf8())["problems"].toArray()) {
            const QJsonObject problem = each.toObject();
            if (problem["code"] == code || problem["severity"] == "error") {
                found << problem["place"].toString() + ": " + problem["message"].toString();
            }
        }
        return found;
    }

    QStringList warningsWith(const QString& members, const QString& code) const {
        workspace_.write("game.wend.json", R"({"wend": 1, "start": "a", )" + members + '}');
        return warnings("game.wend.json", code);
    }

    Workspace workspace_;

private Q_SLOTS:
    void locationsThatSendThePlayerRoundAreNamed() {
        const QStringList found = warnings(WEND_SOURCE_DIR "/tests/cases/text/enter-loop.wend.json", "loop");
        QCOMPARE(found.size(), 1);
        QVERIFY(found[0].startsWith("locations/a/actions/e/effects/0:"));
        VERIFY_SAYS(found[0], R"("a" → "b" → "a")");
    }

    void routinesAndLinesCanLoopToo() {
        const QStringList found = warningsWith(R"(
            "locations": [{"id": "a", "actions": [{"id": "e", "on": "enter", "effects": [{"do": "call", "routine": "back"}]}]}],
            "routines": [{"id": "back", "effects": [{"do": "say", "text": "Oh."}, {"do": "travel", "to": "a"}]},
                         {"id": "ping", "effects": [{"do": "call", "routine": "pong"}]},
                         {"id": "pong", "effects": [{"do": "call", "routine": "ping"}]}],
            "dialogues": [{"id": "d", "nodes": [{"id": "x", "next": [{"to": "y"}]}, {"id": "y", "next": [{"to": "y"}]}]}])",
                                               "loop");
        QCOMPARE(found.size(), 3);
        VERIFY_SAYS(found[0], R"(loop: "a" → "a".)");
        VERIFY_SAYS(found[1], R"("ping" → "pong" → "ping")");
        VERIFY_SAYS(found[2], R"(loop: "y" → "y".)");
    }

    void aConditionBreaksALoop() {
        const QString game = R"("locations": [
            {"id": "a", "actions": [{"id": "e", "on": "enter", %1 "effects": [{"do": "travel", "to": "b"}]}]},
            {"id": "b", "actions": [{"id": "e", "on": "enter", "effects": [{"do": "travel", "to": "a"}]}]}])";
        QCOMPARE(warningsWith(game.arg(""), "loop").size(), 1);
        QCOMPARE(warningsWith(game.arg(R"("if": "turn > 3",)"), "loop"), QStringList());
        QCOMPARE(warningsWith(game.arg(R"("once": true,)"), "loop"), QStringList());
    }

    void aLinkThatCanNeverBeOnOfferIsNamed() {
        const QStringList found = warningsWith(R"(
            "locations": [{"id": "a", "description": "[[Bridge]] [[Cave]] [[go on]] [[go back]] [[do a sing]] [[take rock]]",
                           "exits": [{"id": "on", "to": "b", "text": "[[Cave]] [[a]]"}]},
                          {"id": "b", "name": "Bridge", "exits": [{"id": "back", "to": "c"}]}, {"id": "c", "name": "Cave"}],
            "entities": [{"id": "rock", "in": "a"}])",
                                               "dead-link");
        QCOMPARE(found.size(), 5);
        VERIFY_SAYS(found[0],
                    R"(locations/a/description: This link can never be followed: no exit leads from here to "Cave")");
        VERIFY_SAYS(found[1], R"(has the id "back")");
        VERIFY_SAYS(found[2], "offers no action");
        VERIFY_SAYS(found[3], "cannot be taken");
        VERIFY_SAYS(found[4], R"(no exit leads to "a")");
    }

    void wordsOfChoicesCannotVary() {
        const QStringList found = warnings(WEND_SOURCE_DIR "/tests/cases/text/varying-label.wend.json", "never-varies");
        QCOMPARE(found.size(), 1);
        QVERIFY(found[0].startsWith("locations/a/exits/x/label:"));

        const QStringList others = warningsWith(R"(
            "locations": [{"id": "a", "description": "{cycle a|b}", "actions": [
                {"id": "x", "text": "{once Hm.}", "if": "false", "locked": "{if true}{shuffle No|Never}{end}"}]}],
            "dialogues": [{"id": "d", "nodes": [{"id": "n", "choices": [{"id": "c", "text": "{once Well,} hello"}]}]}])",
                                                "never-varies");
        QCOMPARE(others.size(), 2);
        QVERIFY(others[0].startsWith("locations/a/actions/x/locked:"));
        QVERIFY(others[1].startsWith("dialogues/d/nodes/n/choices/c/text:"));
    }
};

WEND_SUITE(WarningsTest)

} // namespace wend::test

#include "warnings_test.moc"
