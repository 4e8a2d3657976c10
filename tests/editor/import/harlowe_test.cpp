#include "player/support/files/files.h"
#include "tests/editor/import/imported_game.h"
#include "tests/editor/import/trials/trials.h"
#include "tests/support/suite.h"

namespace wend::test {

class HarloweTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void showsWhatHarloweShows_data() {
        QTest::addColumn<QString>("passage");
        QTest::addColumn<QString>("shown");
        QTest::addColumn<QString>("cases");
        const auto row = [](const char* name, const char* passage, const char* shown, const char* cases = "") {
            QTest::newRow(name) << passage << shown << cases;
        };
        row("set and print", "(set: $a to 2)(set: $b to $a * 3)(put: 1 into $c)$a (print: $b + $c)", "2 7");
        row("it", "(set: $a to 2)(set: $a to it + 1)(if: $a > 1 and it < 5 and < 4)[in]", "in");
        row("unset is 0", "$never(if: $never is 0)[!]", "0!");
        row("chain", "(set: $a to 2)(if: $a is 1)[one]\n(else-if: $a is 2 or 3)[two]\n(else:)[more]", "two");
        row("else after words", "(if: false)[a] and (else:)[b] (if: true)[c] or (else:)[d]", "and b c or");
        row("unless", "(unless: $seen)[new]", "new", "detail (unless: $seen)");
        row("words follow changes", "(set: $a to 1)$a (set: $a to 2)$a (if: $a is 2)[two(set: $a to 3)] $a",
            "1 2 two 3");
        row("lists",
            "(set: $l to (a: 'x', 'y') + (a: 'z') - (a: 'x'))(print: $l's length) (print: $l's 1st) (print: last of $l)"
            "(if: $l contains 'y' and 'x' is not in $l)[!]",
            "2 y z!", "detail (print: $l's 1st)|detail (print: last of $l)");
        row("a loop that lists", "(set: $l to (a: 'x', 'y'))(for: each _i, ...$l)[_i<br>]", "x y");
        row("any case", "(set: $a to 'Egg')(if: (lowercase: $a) is 'egg')[right]", "right");
        row("from left to right", "(if: true or true and false)[a](else:)[b]", "b");
        row("past the end", "(set: $l to (a: 'x'))<(print: $l's 3rd)>", "<>", "detail (print: $l's 3rd)");
        row("datamap",
            "(set: $me to (dm: 'luck', 3))(set: $you to $me)(set: $me's luck to it + 1)(print: $me's luck)(print: "
            "$you's luck)",
            "43");
        row("0, then a text", "(set: $tool to 0)(if: $tool is 0)[none](set: $tool to 'axe') $tool", "none axe");
        row("joined", "(set: $n to 3)(print: 'Level ' + (text: $n))", "Level 3");
        row("styles", "#Title\n''a'' //b// **c** (text-colour: red)[d] <b>e</b>&amp; {f\ng} 2 * 3 http://x/_y_",
            "Title a b c d e& f g 2 * 3 http://x/_y_", "detail (text-colour: red)");
        row("kept style", "(set: $loud to (text-style: 'bold'))$loud[hey]", "hey",
            "detail (set: $loud to (text-style: 'bold'))");
        row("our markup stays text", "`{a} [[b]] *c* \\` costs $5", "{a} [[b]] *c* \\ costs $5");
        row("display", "(set: $a to 1)(display: 'Part')(set: $a to 2)(display: 'Part')\n:: Part\n<$a>", "<1><2>");
        row("specials", "body\n:: S [startup]\n(set: $a to 5)\n:: H [header]\nhead $a\n:: F [footer]\nfoot",
            "head 5 body foot");
        row("go-to ends the passage", "(if: true)[(go-to: 'Next')](set: $a to 1)\n:: Next\n$a", "0");
        row("computed go-to", "(set: $to to 'Ne' + 'xt one')(goto: $to)\n:: Next one\nthere", "there");
        row("replace", "|a>[old] x (replace: ?a)[new](append: 'x')[y]", "new xy");
        row("tags", "(goto: 'B')\n:: B [dark]\n(if: (passage:)'s tags contains 'dark')[(print: (passage:)'s name)]",
            "B");
    }
    void showsWhatHarloweShows() {
        QFETCH(QString, passage);
        QFETCH(QString, shown);
        QFETCH(QString, cases);
        const ImportedGame game(twee("Harlowe", passage.toUtf8()));
        QCOMPARE(game.cases(), cases);
        QCOMPARE(game.text(), shown);
    }

    void linksInHooksFollowTheirConditions() {
        ImportedGame game(twee("Harlowe", "(if: $key)[[[Leave->Out]]](else:)[[Search]]\n:: Search\n(set: $key to "
                                          "true)(link-undo: 'Back')\n:: Out\nFree."));
        QCOMPARE(game.choices(), "Search");
        game.choose("Search");
        game.choose("Back");
        QCOMPARE(game.choices(), "Leave");
        QCOMPARE(game.choose("Leave"), "Free.");
        QCOMPARE(game.screen().mode, Mode::Ended);
    }

    void aLinkRunsItsHookOnceForEachVisit() {
        ImportedGame game(twee("Harlowe", "Had $gold. (link: 'Dig')[(set: $gold to it + 5)Now $gold. [[Start]]]"));
        QCOMPARE(game.choices(), "Dig");
        QCOMPARE(game.choose("Dig"), "Had 0. Now 5. Start");
        QCOMPARE(game.choices(), "Start");
        QCOMPARE(game.choose("Start"), "Had 5. Dig");
    }

    void aLinkThatLeavesIsAnExitWithEffects() {
        ImportedGame game(twee("Harlowe", "(link: 'Pay')[(set: $gold to -2)(goto: 'Shop')]\n:: Shop\n$gold"));
        QCOMPARE(game.location("start").exits.at(0).to, "shop");
        QCOMPARE(game.choose("Pay"), "-2");
    }

    void clicksReachHooksAndWords() {
        ImportedGame game(twee("Harlowe", "A [box]<box|, a cat.|secret)[ Boo.](click-replace: ?box)[crate](click: "
                                          "'cat')[(show: ?secret)]\n[[Start]]"));
        QCOMPARE(game.text(), "A box, a cat.");
        QCOMPARE(game.screen().passage.marks.size(), 2U);
        QCOMPARE(game.choose("box"), "A crate, a cat.");
        QCOMPARE(game.choose("cat"), "A crate, a cat. Boo.");
        QCOMPARE(game.choices(), "Start");
    }

    void historyAndVisitsAreKept() {
        ImportedGame game(twee("Harlowe",
                               "(print: visits)/(print: (history:)'s length)(if: (history:) contains 'Start')[ again]"
                               "(if: (visited: 'B'))[ from (print: (history:)'s last)]\n[[B]]\n:: B\n[[Start]]"));
        QCOMPARE(game.text(), "1/0");
        game.choose("B");
        QCOMPARE(game.choose("Start"), "2/2 again from B");
    }

    void aPromptHoldsBackTheRest() {
        ImportedGame game(
            twee("Harlowe",
                 "(set: $age to (num: (prompt: 'Age?', '')))(if: $age > 17)[Come in.](else:)[Go home.]\n[[Start]]"));
        QCOMPARE(game.text(), "Age?");
        VERIFY_HOLDS(game.choose("30"), "Come in.");
    }

    void aRandomChoiceReachesEachAlternative() {
        ImportedGame game(
            twee("Harlowe",
                 "(either: 'a', 'b')(either: '[[x->Start]]', '[[y->Start]]')(if: (random: 1, 2) is 1)[[[z->Start]]]"));
        std::set<QString> seen;
        for (int i = 0; i < 100; ++i) {
            seen.insert(game.text().left(1) + game.choices());
            game.choose(game.choices().left(1));
        }
        QCOMPARE(seen.size(), 8U);
    }

    void aTimedGoToWaitsForTheReader() {
        ImportedGame game(twee("Harlowe", "Wait.(live: 2s)[(goto: 'B')]\n:: B\nDone."));
        QCOMPARE(game.text(), "Wait.");
        QCOMPARE(game.choose("Continue"), "Done.");
    }

    void aTimerThatCanBeBeatenIsAChoice() {
        ImportedGame game(twee("Harlowe", "(set: $hp to 9)[[Duck]](after: 30s)[(set: $hp to 0)Ouch.]\n:: Duck\n$hp"));
        VERIFY_HOLDS(game.choose("Wait"), "Ouch.");
        QCOMPARE(game.choose("Duck"), "0");
    }

    void anEmptyAnswerIsTheDefault() {
        ImportedGame game(twee("Harlowe", "(set: $n to (prompt: 'Name?', 'Alex'))Hi $n\n[[Start]]"));
        QCOMPARE(game.text(), "Name? (Alex)");
        VERIFY_HOLDS(game.choose(""), "Hi Alex");
    }

    void dialogsShowTheirWordsAndARestartBeginsAgain() {
        ImportedGame game(twee("Harlowe", "(dialog: 'The bell rings.', 'Fine')(set: $n to it + 1)A porch, $n.\n"
                                          "(link: 'Begin again')[(restart:)] [[Ask]]\n"
                                          ":: Ask\n(dialog: bind $r, 'Sure?', 'Yes', 'No')You said $r."));
        QCOMPARE(game.cases(), "");
        VERIFY_HOLDS(toQt(game.location("start").description), "{pause}");
        QCOMPARE(game.choose("Begin again"), "The bell rings. A porch, 1.");
        game.choose("Ask");
        QCOMPARE(game.choose("No"), "You said No.");
    }

    void theSidebarIsAPage() {
        const ImportedGame game(
            twee("Harlowe", "A lane.\n[[Start]]\n:: Side [footer]\n(append: ?SideBar)[Menu words]"));
        QCOMPARE(game.cases(), "");
        QCOMPARE(game.text(), "A lane.");
        VERIFY_HOLDS(toQt(game.game().pages()[0].text), "Menu words");
    }

    void whatIsLeftOverIsKeptAndTheRestWorks() {
        ImportedGame game(twee(
            "Harlowe", "A (savegame: 'x')<script>boom()</script>B (if: (current-time:) is 1)[C(goto: 'D')]\n:: D\nd"));
        QCOMPARE(game.cases(), "logic (savegame: 'x')|logic <script>boom()</script>|logic (if: (current-time:) is 1)");
        VERIFY_HOLDS(toQt(game.location("start").notes), "<script>boom()</script>");
        QCOMPARE(game.text(), "A B C");
        QCOMPARE(game.choose("D"), "d");
    }
};

WEND_SUITE(HarloweTest)

} // namespace wend::test

#include "harlowe_test.moc"
