#include "runtime/protocol/line_protocol.h"
#include "runtime/state/state.h"
#include "tests/runtime/fixtures.h"
#include "tests/support/suite.h"

#include <map>

namespace wend::test {
namespace {

/// The line protocol, with its files kept in memory.
class Conversation {
public:
    explicit Conversation(const QString& game) : session(sessionOf(game)) {}

    std::string say(std::string_view line) {
        std::string out;
        LineProtocol(session, {[this](const std::string& path, const std::string& bytes) { files_[path] = bytes; },
                               [this](const std::string& path) { return files_[path]; }})
            .answer(line, out);
        return out;
    }

    Session session;

private:
    std::map<std::string, std::string> files_;
};

} // namespace

class ProtocolTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void greetsWithAScreen() {
        Session session =
            sessionWith("", R"("description": "Dim.", "exits": [{"id": "north", "label": "North", "to": "yard"},)"
                            R"({"id": "east", "label": "East", "to": "yard", "if": false, "locked": "Barred."}])");
        std::string out;
        LineProtocol(session, {}).greet(out);
        VERIFY_CONTAINS(out, R"({"mode":"explore","location":"hall","text":"hall\n\nDim.",)"
                             R"("moves":[{"id":"go north","label":"North"}],)"
                             R"("locked":[{"id":"go east","label":"East","reason":"Barred."}],"ending":null,)");
        QVERIFY(parseJson(out).object());
        QCOMPARE(out.find('\n'), out.size() - 1);
    }

    void answersEachSortOfLine() {
        Conversation game("chance");
        COMPARE_TEXT(game.say("dice 3 5"), "{\"ok\":true}\n");
        const State before = game.session.state();
        COMPARE_TEXT(game.say("eval roll(2, 6)"), "{\"value\":8}\n");
        QVERIFY(game.session.state() == before);
        const std::string thrown = game.say("do protagonist throw\r");
        COMPARE_TEXT(game.say("save my game"), "{\"ok\":true}\n");
        game.say("undo");
        COMPARE_TEXT(game.say("eval sum"), "{\"value\":0}\n");
        COMPARE_TEXT(game.say("redo"), thrown);
        game.say("undo");
        game.say("load my game");
        COMPARE_TEXT(game.say("eval sum"), "{\"value\":8}\n");
        VERIFY_CONTAINS(game.say("menu"), R"({"kind":"move","label":"throw","command":"do protagonist throw"})");
    }

    void errorsChangeNothing() {
        Conversation game("exits");
        const std::string before = game.session.save();
        for (const char* line :
             {"", "xyzzy", "go east", "undo", "redo", "eval", "eval 1 / 0", "dice", "dice 1.5", "save", "load missing",
              "answer 3", "unfocus", "jump yard", "set barred false", "\xFF"}) {
            const Json answer = parseJson(game.say(line));
            QVERIFY2(answer.find("error") && answer.object()->size() == 1, line);
            COMPARE_TEXT(game.session.save(), before);
        }
    }

    void tellsAFrontEndWhatToDraw() {
        Conversation fight("combat");
        VERIFY_CONTAINS(fight.say("go in"), R"({"id":"fight ogre","label":"Fight","on":"ogre"})");
        VERIFY_CONTAINS(fight.say("fight giant"),
                        R"("foe":{"id":"giant","name":"giant","health":50,"full_health":50})");
        VERIFY_CONTAINS(fight.say("attack"), R"("ending":"slain","outcome":"lose")");
        Conversation questions("questions");
        questions.say("do desk enrol");
        VERIFY_CONTAINS(questions.say("answer Wren"), R"("answer":"number")");
    }
};

WEND_SUITE(ProtocolTest)

} // namespace wend::test

#include "protocol_test.moc"
