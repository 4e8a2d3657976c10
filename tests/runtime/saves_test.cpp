#include "runtime/state/state.h"
#include "tests/runtime/fixtures.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

namespace wend::test {
namespace {

std::string joinedNotices(const std::vector<std::string>& notices) {
    return compactJson(Json::Array(notices.begin(), notices.end()));
}

/// A save with a move that no game offers, so that it must be restored by ids.
std::string outdatedSave(const Session& session) {
    return replaced(session.save(), R"("history": [)", R"("history": ["go nowhere", )");
}

/// The game with a new variable, and with its things in another order.
Session changedGame(const std::string& project) {
    Json::Object root = *parseJson(project).object();
    root.emplace_back("setup", parseJson(R"([{"do": "set", "target": "added", "value": 6}])"));
    for (auto& [key, value] : root) {
        if (key == "variables") {
            value.array()->insert(value.array()->begin(), Json(Json::Object{{"id", "added"}, {"value", 5}}));
        } else if (key == "entities" || key == "locations") {
            std::reverse(value.array()->begin(), value.array()->end());
        }
    }
    return Session(loadGame(compactJson(root)));
}

} // namespace

class SavesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keepsUndoAndRedo() {
        Session saved = sessionOf("chance", {"do protagonist throw"});
        const State afterOne = saved.state();
        saved.perform("do protagonist throw");
        saved.perform("do protagonist guess");
        const State afterThree = saved.state();
        saved.undo();

        Session loaded = sessionOf("chance");
        QVERIFY(loaded.load(saved.save()).empty());
        loaded.redo();
        QVERIFY(loaded.state() == afterThree);
        loaded.undo();
        loaded.undo();
        QVERIFY(loaded.state() == afterOne);
        loaded.perform("do protagonist muse");
        QVERIFY(!loaded.canRedo());
    }

    void rewordingAGameKeepsTheHistory() {
        Session reworded(loadGame(replaced(projectBytes("text"), "{cycle Red|Green}", "Blue")));
        QVERIFY(reworded.load(sessionOf("text", {"do room count"}).save()).empty());
        QVERIFY(reworded.canUndo());
    }

    void aChangedGameGoesOnInsideATalk() {
        Session session = changedGame(projectBytes("dialogues"));
        VERIFY_CONTAINS(joinedNotices(session.load(outdatedSave(sessionOf("dialogues", {"do gate both", "say beg"})))),
                        "has changed");
        QVERIFY(session.evaluate("gold == 1 and added == 6").flag());
        QVERIFY(!session.canUndo());
        VERIFY_CONTAINS(session.screen().passage.text, "Tall guard: Halt");
        VERIFY_CONTAINS(refusalOf([&] { session.perform("say beg"); }), "not on offer");
        session.perform("say bye");
        VERIFY_CONTAINS(session.screen().passage.text, "Second done.");

        Session again = changedGame(projectBytes("dialogues"));
        QVERIFY(again.load(session.save()).empty());
        again.undo();
        QCOMPARE(again.screen().mode, Mode::Dialogue);
    }

    void aChangedGameGoesOnInsideAFight() {
        Session session = changedGame(projectBytes("combat"));
        session.load(outdatedSave(sessionOf("combat", {"go in", "do pit gauntlet", "attack", "defend"})));
        QVERIFY(session.evaluate("braced() and destroyed(rat) and ogre.attack == 5 and health == 18").flag());
        for (int round = 0; round < 3; ++round) {
            session.perform("attack");
        }
        QVERIFY(session.evaluate("won == 11").flag());
    }

    void aChangedGameGoesOnInsideAQuestion() {
        Session session = changedGame(projectBytes("questions"));
        session.load(outdatedSave(sessionOf("questions", {"do desk enrol", "answer Wren"})));
        VERIFY_CONTAINS(session.screen().passage.text, "Your age?");
        session.perform("answer 30");
        QVERIFY(session.evaluate("hero == \"Wren\" and age == 30").flag());
    }

    void aChangedGameKeepsItsTimersAndItsEnding() {
        Session session = changedGame(projectBytes("time"));
        session.load(outdatedSave(sessionOf("time", {"do fuse light", "do protagonist wait"})));
        session.perform("do protagonist wait");
        QVERIFY(session.evaluate("destroyed(fuse)").flag());
        session.load(outdatedSave(sessionOf("time", {"do protagonist leave"})));
        COMPARE_TEXT(session.screen().ending.value().id, "left");
    }

    void followsEarlierIds() {
        const std::string save = sessionOf("kinds", {"take sabre", "use sabre", "do sabre hone"}).save();
        Session session(
            loadGame(replaced(projectBytes("kinds"), R"("id": "sabre")", R"("id": "blade", "was": ["sabre"])")));
        QCOMPARE(session.load(save).size(), 1U);
        QVERIFY(session.evaluate("using(blade) and blade.edge == 3 and grace == 5").flag());
        VERIFY_CONTAINS(refusalOf([&] { session.perform("do blade hone"); }), "not on offer");
    }

    void dropsWhatIsGoneWithANotice() {
        const std::string save = sessionOf("presence", {"do study summon", "go out", "drop bag"}).save();
        Session session(
            loadGame(replaced(replaced(projectBytes("presence"), "\"garden\"", "\"park\""), "\"ring\"", "\"pin\"")));
        const std::string notices = joinedNotices(session.load(save));
        VERIFY_CONTAINS(notices, "garden");
        QVERIFY2(notices.find("ring") == std::string::npos, "The player never touched it.");
        QVERIFY(session.evaluate("at(study) and inside(bag, chest) and present(ghost)").flag());
    }

    void refusesWithTheReason() {
        Session session = sessionWith(R"("ifid": "AA-1", "title": "One")");
        const std::string save = session.save();
        const auto refusal = [&](const std::string& bytes) { return refusalOf([&] { session.load(bytes); }); };
        VERIFY_CONTAINS(refusal(sessionWith(R"("ifid": "BB-2", "title": "Two")").save()), "another game, \"Two\"");
        VERIFY_CONTAINS(refusal(replaced(save, "\"wend_save\": 2", "\"wend_save\": 3")), "newer version");
        VERIFY_CONTAINS(refusal(save.substr(0, save.size() / 2)), "damaged");
        VERIFY_CONTAINS(refusal(replaced(save, "\"turn\": 0", "\"turn\": -1")), "state/turn");
        VERIFY_CONTAINS(refusal(replaced(save, "\"location\": \"hall\"", "\"location\": \"hull\"")), "checksum");
        VERIFY_CONTAINS(refusal(projectWith("")), "not a Wend save");
        COMPARE_TEXT(session.save(), save);
        COMPARE_TEXT(refusal(sessionWith(R"("ifid": "aa-1", "title": "Retitled")").save()), "");
    }

    void survivesBeingReformatted() {
        Session session = sessionOf("combat", {"go in", "fight ogre", "attack"});
        const QByteArray sorted = QJsonDocument::fromJson(QByteArray::fromStdString(session.save())).toJson();
        QVERIFY(session.load("\xEF\xBB\xBF" + replaced(sorted.toStdString(), "\n", "\r\n")).empty());
    }

    void aDamagedSaveIsRefusedOrPlayable() {
        int refused = 0;
        int loaded = 0;
        std::array sessions{sessionOf("combat", {"go in", "do pit gauntlet"}), sessionOf("dialogues", {"do gate both"}),
                            sessionOf("questions", {"talk clerk"})};
        for (Session& session : sessions) {
            const QStringList lines = toQt(replaced(session.save(), "checksum", "unchecked")).split('\n');
            for (qsizetype i = 0; i < lines.size(); ++i) {
                const qsizetype colon = lines[i].indexOf(": ");
                for (const char* junk : {"-1", "\"inventory\"", "\"facing\""}) {
                    QStringList damaged = lines;
                    damaged[i] = lines[i].left(colon + 2) + junk + (lines[i].endsWith(',') ? "," : "");
                    const State before = session.state();
                    if (!refusalOf([&] { session.load(toStd(damaged.join('\n'))); }).empty()) {
                        QVERIFY(session.state() == before);
                        ++refused;
                    } else if (!session.screen().moves.empty()) {
                        loaded += refusalOf([&] { session.perform(std::string(session.screen().moves[0].id)); }).empty()
                                      ? 1
                                      : 0;
                    }
                }
            }
        }
        QVERIFY(refused > 100 && loaded > 10);
    }
};

WEND_SUITE(SavesTest)

} // namespace wend::test

#include "saves_test.moc"
