#include "editor/analysis/index/game_index.h"
#include "editor/analysis/replay/facts.h"
#include "editor/analysis/replay/reasons.h"
#include "editor/analysis/replay/replay.h"
#include "editor/analysis/replay/set_ups.h"
#include "editor/analysis/replay/trace.h"
#include "player/support/files/files.h"
#include "player/support/files/qt_strings.h"
#include "tests/editor/panels/playtest/tester.h"
#include "tests/support/suite.h"

#include <QDir>

#include <random>

namespace wend::test {
namespace {

std::vector<playtest::Fact> allFacts(const Program& program) {
    using enum playtest::Fact::Kind;
    std::vector<playtest::Fact> facts{{Location}, {Turn}};
    for (Index i = 0; i < std::ssize(program.variables); ++i) {
        facts.push_back({Variable, i});
    }
    for (Index i = 0; i < std::ssize(program.slots); ++i) {
        facts.push_back({Slot, i});
    }
    for (ThingId thing = 0; thing < program.protagonist(); ++thing) {
        const std::vector<playtest::Fact> own = playtest::Fact::about(program, thing);
        facts.insert(facts.end(), own.begin(), own.end());
    }
    return facts;
}

} // namespace

class ReplayPropertiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<QString>("folder");
        for (const QFileInfo& game :
             QDir(WEND_SOURCE_DIR "/tests/games").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            QTest::newRow(qPrintable(game.fileName())) << game.filePath();
        }
    }

    void everyReasonIsAClauseThatIsFalse() {
        ramble([](playtest::Replay& replay) {
            for (const playtest::Withheld& withheld : playtest::withheldIn(replay.session)) {
                QVERIFY2(!withheld.reasons.empty(), withheld.id.c_str());
                for (const playtest::Reason& reason : withheld.reasons) {
                    QVERIFY2(reason.clause.empty() || replay.session.evaluate(reason.clause) == Value(false),
                             reason.clause.c_str());
                }
            }
        });
    }

    void everyFactsExpectationHolds() {
        ramble([](playtest::Replay& replay) {
            World world(replay.session.program());
            world.reset(replay.session.state());
            for (const playtest::Fact& fact : allFacts(world.program())) {
                const std::string expectation = fact.expectation(world);
                QVERIFY2(expectation.empty() || replay.session.evaluate(expectation) == Value(true),
                         expectation.c_str());
            }
        });
    }

    /// Or else "No effect in the game changes this" would be a lie.
    void whatAMoveChangesHasAWriter() {
        std::optional<State> before;
        ramble([&](playtest::Replay& replay) {
            const Program& program = replay.session.program();
            const GameIndex index(program);
            const State& now = replay.session.state();
            for (Index i = 0; before && i < std::ssize(now.stored); ++i) {
                QVERIFY2(now.stored[i] == before->stored[i] || index.isWrittenInPlay({Aspect::Stored, i}),
                         replay.route.steps.back().line.c_str());
            }
            before = now;
        });
    }

    void aTraceHoldsEveryParagraphInOrder() {
        ramble([this](playtest::Replay& replay) {
            QStringList said;
            for (const playtest::TraceEntry& entry :
                 playtest::traceOf(program_, replay.route, replay.route.lastMoveBefore(replay.position))) {
                if (entry.kind == playtest::TraceEntry::Kind::Said) {
                    said << entry.words;
                }
            }
            QCOMPARE(said.join(' '), toQt(replay.session.screen().passage.text).simplified());
        });
    }

    void aSetUpGivesBackTheVariablesAndTheInventory() {
        ramble([this](playtest::Replay& replay) {
            if (replay.session.screen().mode == Mode::Ended) {
                return;
            }
            const std::string text = playtest::setUpFor(program_, replay.route, replay.session.state()).text();
            playtest::Replay again(program_, playtest::Route::parse(text));
            again.advanceTo(again.route.steps.size());
            QVERIFY2(!again.stop, text.c_str());
            for (const compiled::Variable& variable : program_->variables) {
                QVERIFY2(again.session.evaluate(variable.id) == replay.session.evaluate(variable.id),
                         (variable.id + '\n' + text).c_str());
            }
            for (const compiled::Entity& entity : program_->entities) {
                const std::string carried = "has(" + entity.id + ')';
                QVERIFY2(again.session.evaluate(carried) == replay.session.evaluate(carried),
                         (carried + '\n' + text).c_str());
            }
        });
    }

private:
    /// Calls `check` at the opening of the game in hand, and after each of some random moves.
    void ramble(const std::function<void(playtest::Replay&)>& check) {
        QFETCH_GLOBAL(QString, folder);
        program_ = Program::compile(files::readProject(files::findProject(folder)));
        playtest::Replay replay(program_, playtest::Route::seeded(3));
        std::minstd_rand random(3);
        check(replay);
        for (int move = 0; move < 40 && !replay.session.screen().moves.empty() && !QTest::currentTestFailed(); ++move) {
            const Screen& screen = replay.session.screen();
            const char* answer = screen.answerKind == Value::Kind::Boolean ? "answer yes" : "answer 7";
            replay.route.steps.push_back(
                {screen.mode == Mode::Question ? answer : screen.moves[random() % screen.moves.size()].id});
            if (replay.advance()) {
                check(replay);
            } else {
                replay.route.steps.pop_back();
                replay.stop.reset();
            }
        }
    }

    std::shared_ptr<const Program> program_;
};

WEND_SUITE(ReplayPropertiesTest)

} // namespace wend::test

#include "replay_properties_test.moc"
