#include "player/support/files/qt_strings.h"
#include "tests/editor/import/imported_game.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QStandardPaths>

#include <random>

namespace wend::test {

/// Seeded random expressions give in Wend what they give in JavaScript, or are reported.
class ExpressionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreeWithJavaScript_data() {
        QTest::addColumn<unsigned>("seed");
        for (unsigned seed = 1; seed <= 8; ++seed) {
            QTest::addRow("seed %u", seed) << seed;
        }
    }
    void agreeWithJavaScript() {
        if (QStandardPaths::findExecutable("node").isEmpty()) {
            QSKIP("There is no node on the PATH.");
        }
        QFETCH(unsigned, seed);
        std::mt19937 dice(seed);
        QStringList expressions;
        QStringList macros;
        for (int i = 0; i < 150; ++i) {
            expressions.append(expression(dice, 1 + i % 3));
            // Every other goes through a variable, which must keep its type.
            macros.append((i % 2 == 0 ? "<<= String(%2)>>" : "<<set $r%1 to %2>><<= String($r%1)>>"));
            macros.back().replace("%1", QString::number(i)).replace("%2", expressions.back());
        }
        const QStringList expected = valuesInNode(expressions);
        const ImportedGame game(twee("SugarCube", ("<<set " + setup + ">>" + macros.join(';')).toUtf8()));
        const QStringList found = game.text().split(';');
        QCOMPARE(expected.size(), expressions.size());
        QCOMPARE(found.size(), expressions.size());
        int compared = 0;
        for (qsizetype i = 0; i < expressions.size(); ++i) {
            const auto isItsCase = [&](const importing::Case& one) { return macros[i].contains(toQt(one.source)); };
            if (std::ranges::none_of(game.imported().cases, isItsCase)) {
                QCOMPARE(expressions[i] + " is " + found[i].trimmed(), expressions[i] + " is " + expected[i].trimmed());
                ++compared;
            }
        }
        // The rest mostly divide by zero, or take a word or an unset variable for a number.
        QVERIFY(compared > 75);
    }

private:
    static QString expression(std::mt19937& dice, int depth) {
        static const QStringList atoms =
            QString(
                "$a $b $c $d $s $t $e $y $n $z $u 0 1 2 7 -3 0.5 0.1 'x' '2' true false null $l[1] $l[$a] $l.length")
                .split(' ');
        static const QStringList forms =
            QString(
                "(@ + @);(@ + @);(@ - @);(@ * @);(@ / @);(@ % @);(@ < @);(@ <= @);(@ > @);(@ >= @);(@ === @);(@ !== @);"
                "(@ == @);(@ != @);(@ && @);(@ || @);(@ ?? @);(!@);(- @);(@ ? @ : @);(typeof @);Math.round(@);"
                "Math.floor(@);Math.ceil(@);Math.trunc(@);Math.abs(@);Math.sign(@);Math.min(@, @);Math.max(@, @);"
                "Number(@);String(@);Boolean(@);parseInt(@);'lantern'.slice(@);'lantern'.substring(@, @);"
                "$s.charAt(@);$l.includes(@);$l.indexOf(@);'a5'.includes(@)")
                .split(';');
        const QStringList& pool = depth == 0 ? atoms : forms;
        QString whole;
        for (const QChar sign : pool[static_cast<qsizetype>(dice() % pool.size())]) {
            whole += sign == '@' ? expression(dice, depth - 1) : sign;
        }
        return whole;
    }

    static QStringList valuesInNode(const QStringList& expressions) {
        QProcess node;
        node.start("node", {"-"});
        node.write(("let $u, " + setup + "; console.log([String(" + expressions.join("), String(") + ")].join(';'))")
                       .toUtf8());
        node.closeWriteChannel();
        node.waitForFinished();
        return QString(node.readAllStandardOutput()).split(';');
    }

    static inline const QString setup = "$a = 3, $b = -2, $c = 0, $d = 2.5, $s = 'ab', $t = '5', $e = '', $y = true, "
                                        "$n = false, $z = null, $l = [1, 2, 3]";
};

WEND_SUITE(ExpressionsTest)

} // namespace wend::test

#include "expressions_test.moc"
