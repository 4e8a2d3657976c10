#include "runtime/format/project_format.h"
#include "runtime/program/program.h"
#include "tests/runtime/fixtures.h"
#include "tests/support/suite.h"

namespace wend::test {

/// Saves that are loaded after the author has changed the game.
class UpdatesTest : public QObject {
    Q_OBJECT

    using Moves = std::initializer_list<std::string_view>;

    static std::string caseFile(const QString& name) {
        return files::read(WEND_SOURCE_DIR "/tests/cases/saves/" + name);
    }

    Session loaded(const std::string& project, const std::string& save) {
        Session session(loadGame(project));
        const std::vector<std::string> notices = session.load(save);
        notices_ = compactJson(Json::Array(notices.begin(), notices.end()));
        return session;
    }

    Session updated(const std::string& before, Moves moves, const std::string& after) {
        Session session(loadGame(before));
        textOf(session, moves);
        return loaded(after, session.save());
    }

    Session updatedCase(const QString& name, Moves moves) {
        return updated(caseFile(name + ".before.wend.json"), moves, caseFile(name + ".after.wend.json"));
    }

    Session releasedSaveOn(const QString& name, const QString& version = "after") {
        return loaded(caseFile(name + '.' + version + ".wend.json"), caseFile(name + ".format-1.save"));
    }

    static std::string textOf(Session& session, Moves moves) {
        std::string text;
        for (const std::string_view move : moves) {
            session.perform(move);
            text += session.screen().passage.text + '|';
        }
        return text;
    }

    /// A game in which "do hall start" runs the effects.
    static std::string starting(const std::string& effects) {
        return projectWith(R"("headings": false, "variables": [{"id": "n"}, {"id": "m"}])",
                           R"("actions": [{"id": "wait"}, {"id": "start", "effects": [)" + effects + "]}]");
    }

    static std::string timer(int turns, const std::string& words, const std::string& more = {}) {
        return R"({"do": "after", "turns": )" + std::to_string(turns) + R"(, "effects": [{"do": "say", "text": )" +
               compactJson(words) + '}' + more + "]}";
    }

    std::string afterTwoWaits(const std::string& before, const std::string& after) {
        Session session = updated(before, {"do hall start"}, after);
        return textOf(session, {"do hall wait", "do hall wait"});
    }

    std::string notices_;

private Q_SLOTS:
    void aFightKeepsItsOwnReward() {
        std::array sessions{updatedCase("fight-inserted", {"do a amb", "attack"}), releasedSaveOn("fight-inserted")};
        for (Session& session : sessions) {
            VERIFY_CONTAINS(textOf(session, {"attack"}), "rat reward");
            QVERIFY(session.screen().mode == Mode::Explore);
        }
    }

    void variationsKeepTheirOwnCounts() {
        Session session = updatedCase("once-inserted", {"go to_b", "go to_a", "go to_b"});
        COMPARE_TEXT(textOf(session, {"go to_a"}), "a\n\nNEW-BIT.  Hall. three|");
    }

    void aNewVariationIsNotUsedUpByReplayingTheHistory() {
        const std::string before = caseFile("once-inserted.before.wend.json");
        Session session = updated(before, {"go to_b", "go to_a", "go to_b"}, replaced(before, "Hall.", "{once New.}"));
        QVERIFY(session.canUndo());
        session.transcript(10);
        VERIFY_CONTAINS(textOf(session, {"go to_a"}), "New. three");
        session.undo();
        VERIFY_CONTAINS(textOf(session, {"go to_a"}), "New. three");
    }

    void aCycleGoesOnAfterWhatItShowedLast() {
        const std::string before = caseFile("once-inserted.before.wend.json");
        Session session =
            updated(before, {"go to_b", "go to_a", "go to_b"}, replaced(before, "cycle one", "cycle zero|one"));
        VERIFY_CONTAINS(textOf(session, {"go to_a"}), "three");
    }

    void whatIsNewStartsAsInANewGame() {
        std::array sessions{updatedCase("new-setup", {"do a w", "go to_b"}), releasedSaveOn("new-setup")};
        for (const Session& session : sessions) {
            QVERIFY(session.evaluate("hp == 10 and gold == 50 and at(b)").flag());
            QVERIFY(session.screen().mode == Mode::Explore);
        }
    }

    void aFixReachesWhatPlayDidNotTouch() {
        const Session session = updatedCase("untouched-key", {"do a w", "go to_b"});
        QVERIFY(session.evaluate("present(key) and maxhp == 20 and gold == 50").flag());
    }

    void aFixLeavesWhatPlayDidTouch() {
        const std::string before = projectWith(R"("slots": [{"id": "hand"}], "entities": [
            {"id": "key", "in": "hall", "portable": true, "slot": "hand"}, {"id": "jar", "in": "inventory", "destructible": true},
            {"id": "coin", "in": "yard"}])");
        const std::string after = projectWith(R"("slots": [{"id": "hand"}], "entities": [
            {"id": "key", "in": "yard", "visible": false, "portable": true, "slot": "hand"}, {"id": "jar", "in": "hall"},
            {"id": "coin", "in": "jar"}, {"id": "club", "in": "inventory", "slot": "hand", "using": true}])");
        const Session session = updated(before, {"take key", "use key", "destroy jar"}, after);
        QVERIFY(session.evaluate("present(key) and using(key) and has(club) and not using(club)").flag());
        QVERIFY(session.evaluate("destroyed(jar) and present(coin)").flag());
    }

    void rolledStatsAreNeverRolledAgain() {
        const auto withSetup = [](const std::string& first, const std::string& purse) {
            return projectWith(R"("variables": [{"id": "luck"}, {"id": "skill"}, {"id": "gold"}], "setup": [)" + first +
                               R"json({"do": "set", "target": "skill", "value": "roll(1, 1000)"},
                                      {"do": "set", "target": "gold", "value": )json" +
                               purse + "}]");
        };
        const Session before(loadGame(withSetup("", "3")));
        const Session after =
            loaded(withSetup(R"json({"do": "set", "target": "luck", "value": "roll(1, 6)"},)json", "4"), before.save());
        QVERIFY(after.evaluate("skill") == before.evaluate("skill"));
        QVERIFY(after.evaluate("gold == 4 and luck > 0").flag());
    }

    void whatMovesToAKindIsFollowed() {
        const std::string parts = R"("description": "{cycle One|Two|Three}.", "actions": [{"id": "wind", "once": true,
            "effects": [{"do": "after", "turns": 2, "effects": [{"do": "say", "text": "{self} rings."}]}]}])";
        const std::string wait = R"("actions": [{"id": "wait"}])";
        const std::string own = projectWith(R"("entities": [{"id": "clock", "in": "hall", )" + parts + "}]", wait);
        const std::string inherited =
            projectWith(R"("kinds": [{"id": "device", )" + parts + R"(}, {"id": "timepiece", "kind": "device"}],
            "entities": [{"id": "clock", "in": "hall", "kind": "timepiece"}, {"id": "watch", "in": "hall", "kind": "device"}])",
                        wait);
        for (const auto& [before, after] : {std::pair(own, inherited), std::pair(inherited, own)}) {
            Session session = updated(before, {"inspect clock", "do clock wind"}, after);
            COMPARE_TEXT(notices_, "[]");
            COMPARE_TEXT(textOf(session, {"inspect clock", "do hall wait"}), "Two.|clock rings.|");
            VERIFY_CONTAINS(refusalOf([&] { session.perform("do clock wind"); }), "not on offer");
        }
    }

    void aTimerIsKnownByItsWordsOrItsLogic() {
        const std::string before = starting(timer(2, "The fuse burns low.") + ',' + timer(3, "Boom."));
        const std::string adds = R"(, {"do": "add", "target": "n", "value": 1})";
        COMPARE_TEXT(afterTwoWaits(before, starting(timer(3, "Bang!") + ',' + timer(2, "Sparks fly."))),
                     "Sparks fly.|Bang!|");
        COMPARE_TEXT(afterTwoWaits(before, starting(timer(2, "A dog barks.") + ',' +
                                                    timer(5, "The fuse burns low.", adds) + ',' + timer(3, "Boom."))),
                     "The fuse burns low.|Boom.|");
    }

    void whatCannotBeToldApartIsDroppedWithANotice() {
        const std::string before = starting(timer(2, "The bell rings."));
        const std::string adds = R"(, {"do": "add", "target": "n", "value": 1})";
        for (const std::string& effects : {timer(2, "The dog barks.") + ',' + timer(2, "A chime sounds."),
                                           timer(2, "You win.", adds), std::string()}) {
            COMPARE_TEXT(afterTwoWaits(before, starting(effects)), "||");
            VERIFY_CONTAINS(notices_, "about to happen (locations/hall/actions/start/effects)");
        }
    }

    void aSiblingNeverStandsInForWhatIsGone() {
        const std::string asked = R"({"do": "ask", "target": "n", "text": "How many?"})";
        const std::string never =
            R"({"do": "if", "if": false, "then": [{"do": "ask", "target": "n", "text": "How many more?"}]})";
        const Session session = updated(starting(asked + ',' + never), {"do hall start"}, starting(never));
        QVERIFY(session.screen().mode == Mode::Explore);
        VERIFY_CONTAINS(notices_, "no longer in the game");
    }

    void anEffectEditedInWendSurvivesAnyChange() {
        const std::string before = starting(timer(2, "The bell rings."));
        model::Game game = format::readProject(before);
        QVERIFY(format::writeProject(game).find("\"key\"") == std::string::npos);

        auto hall = std::make_shared<model::Location>(game.locations()[0]);
        std::vector<model::Effect>& effects = hall->actions[1].effects;
        format::readElement(parseJson(timer(2, "The bell rings twice.")), effects.emplace_back());
        effects[0].expression.text = "7";
        effects[0].then[0].text = "Dawn.";
        game.records(model::Collection::Locations)[0] = hall;
        const std::string after = format::writeProject(game);
        COMPARE_TEXT(format::writeProject(format::readProject(after)), after);
        COMPARE_TEXT(afterTwoWaits(before, after), "Dawn.||");
    }

    void aKeyMeantNothingInFormat1() {
        const Game game = loadGame(starting(R"({"do": "say", "text": "Hi.", "key": "C minor"})"));
        QCOMPARE(problemsOf(game).size(), 1U);
        COMPARE_TEXT(problemsOf(game)[0].code, "unknown-key");
        VERIFY_CONTAINS(format::writeProject(game->source), R"("format_1_key": "C minor")");
    }

    void releasedSavesOpenWholeOnTheirOwnGames() {
        for (const char* name : {"fight-inserted", "once-inserted", "new-setup", "timer-inserted"}) {
            QVERIFY(releasedSaveOn(name, "before").canUndo());
            COMPARE_TEXT(notices_, "[]");
        }
    }

    void releasedSavesKeepOnlyWhatTheirMovesConfirm() {
        Session timers = releasedSaveOn("timer-inserted");
        VERIFY_CONTAINS(notices_, "about to happen");
        COMPARE_TEXT(textOf(timers, {"do a wait", "do a wait"}), "|It bursts.|");

        Session variations = releasedSaveOn("once-inserted");
        VERIFY_CONTAINS(notices_, "rewritten");
        VERIFY_CONTAINS(textOf(variations, {"go to_a"}), "NEW-BIT.");
    }
};

WEND_SUITE(UpdatesTest)

} // namespace wend::test

#include "updates_test.moc"
