#include "player/support/files/files.h"
#include "tests/editor/import/imported_game.h"
#include "tests/editor/import/trials/trials.h"
#include "tests/support/suite.h"

namespace wend::test {

class YarnTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void opensStraightIntoStart() {
        ImportedGame game(
            "title: Other\n---\nNot this.\n===\ntitle: Start\n---\nAda: Tea? #line:1\n-> Yes\n-> No\n===\n");
        QCOMPARE(game.screen().mode, Mode::Dialogue);
        QCOMPARE(game.text(), "Ada: Tea?");
        QCOMPARE(game.game().dialogues()[0].nodes.at(1).speaker, "Ada");
        game.choose("No");
        QCOMPARE(game.choices(), "Play Start|Play Other|Finish");
    }

    void aNodeOfDeclarationsLeavesNoLine() {
        const ImportedGame game("title: Setup\n---\n<<declare $n = 4>>\n===\ntitle: Hall\n---\n{$n} doors.\n===\n");
        QCOMPARE(game.game().dialogues()[0].nodes.size(), 1U);
        QCOMPARE(game.text(), "4 doors.");
    }

    void aNoBreakSpaceMayFollowTheSpeaker() {
        const ImportedGame game("title: Start\n---\nAda:\u00A0Tea?\n===\n");
        QCOMPARE(game.game().dialogues()[0].nodes.at(0).speaker, "Ada");
        QCOMPARE(game.game().dialogues()[0].nodes.at(0).text, "Tea?");
    }

    void richTextIsEmphasis() {
        const ImportedGame game(
            "title: Start\n---\nMo: That is <i>my </i>[b]red[/b] <color=red>boat</color>, 1 < 2.\n===\n");
        QCOMPARE(game.game().dialogues()[0].nodes.at(0).text, "That is *my* **red** boat, 1 < 2.");
    }

    void whatALineLosesIsOneCause_data() {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<int>("count");
        const auto row = [](const char* name, const char* body, const char* reason, int count) {
            QTest::newRow(name) << QByteArray(body) << reason << count;
        };
        row("markup", "<color=red>a</color> <u>b</u>\n[wave]c[/wave]\n-> <size=9>d</size>", "colours", 3);
        row("a speaker", "ada: Hi", "capital", 1);
        row("forms", "[plural value=3 one=\"a\" few=\"b\" other=\"c\"/]", "English", 1);
        row("a tie", "=> a\n=> b", "equally well", 1);
        row("digits", "{123456789}", "about seven", 1);
    }
    void whatALineLosesIsOneCause() {
        QFETCH(QByteArray, body);
        QFETCH(QString, reason);
        QFETCH(int, count);
        const auto causes = importBytes("title: Start\n---\n" + body + "\n===\n").causes();
        QCOMPARE(causes.size(), 1U);
        VERIFY_HOLDS(toQt(causes[0].message), reason);
        QCOMPARE(static_cast<int>(causes[0].cases.size()), count);
    }

    void aBareSlashClosesAllStyles() {
        const ImportedGame game("title: Start\n---\n[i]a[/] b\n===\n");
        QCOMPARE(game.game().dialogues()[0].nodes.at(0).text, "*a* b");
        QCOMPARE(game.cases(), "");
    }

    void aPlanForgivesLostColoursOnlyWhereTheyAreReported() {
        importing::Imported imported = importBytes("title: Start\n---\n<color=red>a</color>\n===\n");
        QCOMPARE(followYarnPlan(imported, "line: `<color=red>a</color>`"), "");
        imported.cases.clear();
        QVERIFY(!followYarnPlan(imported, "line: `<color=red>a</color>`").empty());
    }

    void playsAsPlanned_data() {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("plan");
        const auto row = [](const char* name, const char* body, const char* plan) {
            QTest::newRow(name) << body << plan;
        };
        row("nested options", "-> A\n  a\n  -> A1 <<if false>>\n  -> A2\n    a2\n-> B\n  b\nafter",
            "option: `A`;option: `B`;select: 1;line: `a`;option: `A1` [disabled];option: `A2`;select: 2;line: "
            "`a2`;line: `after`;stop");
        row("a blank line parts groups", "-> A\n\n-> B", "option: `A`;select: 1;option: `B`;select: 1;stop");
        row("no option holds", "-> A <<if false>>\nafter", "line: `after`;stop");
        row("variables",
            "<<declare $n = 2 as number>>\n<<declare $big = $n > 2>>\n{$n} {$big}\n<<set $n *= 2>>\n<<if $n lt "
            "3>>\nno\n<<elseif $big>>\n{\"n\" + string($n)}\n<<endif>>",
            "line: `2 False`;line: `n4`;stop");
        row("computed jump", "<<set $to to \"B\">>\n<<jump {$to}>>\nnever\n===\ntitle: B\n---\nb", "line: `b`;stop");
        row("visits count on leaving",
            "{visited_count(\"Start\")}\n<<if not visited(\"Start\")>>\n<<jump Start>>\n<<endif>>",
            "line: `0`;line: `1`;stop");
        row("once", "<<once>>\nfirst\n<<else>>\nlater\n<<endonce>>\nhi <<once>>\n-> A <<once>>\n-> B",
            "line: `first`;line: `hi`;option: `A`;option: `B`;select: 1;stop;---;line: `later`;option: `A` "
            "[disabled];option: `B`;select: 2;stop");
        row("detours", "<<detour B>>\none\n<<detour B>>\ntwo\n===\ntitle: B\n---\nb\n<<return>>\nnever",
            "line: `b`;line: `one`;line: `b`;line: `two`;stop");
        row("line group", "=> a\n=> b <<if true>>\n=> c <<if false and true>>",
            "line: `b`;stop;---;line: `a`;stop;---;line: `b`;stop");
        row("node group", "<<jump G>>\n===\ntitle: G\nwhen: always\n---\nusual\n===\ntitle: G\nwhen: once\n---\nrare",
            "line: `rare`;---;line: `usual`;---;line: `usual`");
        row("enum", "<<enum Pet>>\n<<case Cat>>\n<<case Dog>>\n<<endenum>>\n<<declare $pet = .Dog>>\n{$pet == Pet.Dog}",
            "line: `True`;stop");
        row("a case of two enums",
            "<<enum Door>>\n<<case Open = 1>>\n<<case Shut = 2>>\n<<endenum>>\n<<enum Shop>>\n<<case Shut = "
            "1>>\n<<case Open = 2>>\n"
            "<<endenum>>\n<<declare $s = Shop.Open>>\n<<declare $d = .Open as Door>>\n{$s == .Open} {$d == .Shut} {$d}",
            "line: `True False 1`;stop");
        row("arithmetic",
            "{round(2.5)} {round(3.5)} {round_places(0.125, 2)} {7.5 % 2} {-1 % 4} {int(-2.5)} {bool(\"false\")} "
            "{string(true)}",
            "line: `2 4 0.12 0 -1 -2 False True`;stop");
        row("one roll", "<<set $n to int(dice(1) - 3.5) % 4>>\n{$n}", "line: `-2`;stop");
        row("untracked",
            "<<jump A>>\n===\ntitle: A\ntracking: never\n---\n<<jump B>>\n===\ntitle: B\n---\n{visited(\"A\")}",
            "line: `False`;stop");
        row("markup", "[b]\\{a\\}[/b] *x* \\#1 [plural value={1 + 1} one=\"% pie\" other=\"% pies\" /] // note",
            "line: `{a} *x* #1 2 pies`;stop");
        row("Yarn 1 options", "<<if false>>\n[[Never|B.c]]\n<<endif>>\n[[Go|B.c]]\nlast\n===\ntitle: B_c\n---\nb",
            "line: `last`;option: `Go`;select: 1;line: `b`");
    }
    void playsAsPlanned() {
        QFETCH(QString, body);
        QFETCH(QString, plan);
        const ImportedGame game("title: Start\n---\n" + body.toUtf8() + "\n===\n");
        QCOMPARE(game.cases(), "");
        QCOMPARE(toQt(followYarnPlan(game.imported(), plan.replace(';', '\n'))), "");
    }

    void aPlanThatDiffersIsNoticed() {
        const ImportedGame game("title: Start\n---\na\nb\n===\n");
        QVERIFY(!followYarnPlan(game.imported(), "line: `b`").empty());
        QVERIFY(!followYarnPlan(game.imported(), "line: `a`\nstop").empty());
    }

    void commandsAndUnknownFunctionsAreReportedOnTheirLine() {
        const ImportedGame game("title: Start\n---\n<<shake 2>>\nBoom {power()}!\n<<jump Elsewhere>>\n===\n");
        QCOMPARE(game.text(), "Boom !");
        QCOMPARE(game.cases(), "logic <<shake 2>>|logic power()|link <<jump Elsewhere>>");
        VERIFY_HOLDS(toQt(game.game().dialogues()[0].nodes.at(0).notes), "<<shake 2>>");
    }

    void savedFormsAgree() { QCOMPARE(compareSavedForms("title: Start\n---\nZoë: Olé\n-> A\n\tb\n===\n"), ""); }

    void aBadScriptIsRefusedWithItsLine() {
        VERIFY_HOLDS(refusalOf("title: Start\n---\nAda: Hel"), "line 3: this Yarn script is cut short");
        VERIFY_HOLDS(refusalOf("title: Start\n---\n<<if $a>>\nx\n===\n"), "line 3: this <<if>> has no <<endif>>");
        VERIFY_HOLDS(refusalOf("title: Start\n---\n<<endif>>\n===\n"), "line 3: this <<endif>> belongs to no block");
    }
};

WEND_SUITE(YarnTest)

} // namespace wend::test

#include "yarn_test.moc"
