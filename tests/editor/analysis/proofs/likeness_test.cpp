#include "editor/analysis/proofs/rewording.h"
#include "player/support/files/qt_strings.h"
#include "runtime/format/project_format.h"
#include "tests/support/suite.h"
#include "tests/support/vault_game.h"

#include <QTest>

namespace wend::test {

class LikenessTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<const Program> compiled(const QByteArray& members) {
        return Program::compile(format::readProject((R"({"wend": 2, )" + members + '}').toStdString()));
    }

private Q_SLOTS:
    void onlyWhatCanAffectPlayOutdatesAProof_data() {
        QTest::addColumn<QString>("old");
        QTest::addColumn<QString>("with");
        QTest::addColumn<bool>("holds");
        QTest::newRow("prose") << "Dust" << "*Old* dust" << true;
        QTest::newRow("prose in a branch") << "Blood" << "Gore" << true;
        QTest::newRow("a name") << "locket" << "amulet" << true;
        QTest::newRow("a label") << "Give it away" << "Part with it" << true;
        QTest::newRow("a position") << "[0, 0]" << "[9, 9]" << true;
        QTest::newRow("a claim") << R"("start")" << R"("claims": [{"id": "c", "if": "slain"}], "start")" << true;
        QTest::newRow("logic in prose") << "Dust" << "{1 / 0}" << false;
        QTest::newRow("the condition of a branch") << "{if slain}" << "{if not slain}" << false;
        QTest::newRow("broken markup") << "{end}" << "" << false;
        QTest::newRow("a condition") << R"("not slain")" << R"("true")" << false;
        QTest::newRow("a place") << "inventory" << "hall" << false;
        QTest::newRow("an outcome") << R"("win")" << R"("lose")" << false;
    }

    void onlyWhatCanAffectPlayOutdatesAProof() {
        QFETCH(QString, old);
        QFETCH(QString, with);
        QFETCH(bool, holds);
        QByteArray game = vaultGame().replace("Dust.", "Dust. {if slain}Blood.{end}");
        const Proof proof(compiled(game));
        QVERIFY(game.contains(old.toUtf8()));
        QCOMPARE(proof.holdsFor(compiled(game.replace(old.toUtf8(), with.toUtf8()))->source), holds);
    }

    void aNameCountsWhereLogicReadsIt() {
        const QByteArray game = vaultGame().replace("not slain", "name(key) == name(hall)");
        const Proof proof(compiled(game));
        QVERIFY(!proof.program->hasErrors());
        QVERIFY(!proof.holdsFor(compiled(QByteArray(game).replace("locket", "Hall"))->source));
        QVERIFY(proof.holdsFor(compiled(QByteArray(game).replace("Dust", "Ash"))->source));
    }

    void aRewordedProofKeepsNoOldWords() {
        const QByteArray game = vaultGame() + R"x(, "claims": [{"id": "c", "if": "slain"},
            {"id": "d", "if": "slain and has(key)", "must": "stay possible"}])x";
        Proof proof(compiled(game));
        proof.report = prover::proveStory(proof.program);
        proof.claims = proveClaims(proof.program, {});
        const auto later = compiled(QByteArray(game)
                                        .replace("locket", "amulet")
                                        .replace("Give it away", "Part with it")
                                        .replace("Slay the king", "Strike"));
        const Proof now = reworded(proof, later, false);
        const prover::DeadEnd end = now.report.value_or(prover::Report()).deadEnds.at(0);
        QCOMPARE(toQt(end.move), "Part with it");
        QVERIFY2(toQt(end.why).contains("the amulet"), end.why.c_str());
        QCOMPARE(toQt(now.claims.at(0).move), "Strike");
        QCOMPARE(toQt(now.claims.at(1).move), "Part with it");
        QVERIFY(!toQt(now.claims.at(0).finding.why).contains("Slay"));
        QVERIFY(!toQt(now.claims.at(1).finding.why).contains("locket"));
    }
};

WEND_SUITE(LikenessTest)

} // namespace wend::test

#include "likeness_test.moc"
