#include "player/support/files/files.h"
#include "tests/editor/import/imported_game.h"
#include "tests/editor/import/trials/trials.h"
#include "tests/support/suite.h"

namespace wend::test {

class SugarCubeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void showsWhatSugarCubeShows_data() {
        QTest::addColumn<QString>("passage");
        QTest::addColumn<QString>("shown");
        const auto row = [](const char* name, const char* passage, const char* shown) {
            QTest::newRow(name) << passage << shown;
        };
        row("set and print", "<<set $a to 2; $b = $a * 3>><<set $a++>><<set $b += 1>>$a <<print $b>> <<= 'n' + $a>>",
            "3 7 n3");
        row("chain",
            "<<set $a to 2>><<if $a is 1>>one<<elseif $a gte 2 && !$b>><<if $b>>x<<else>>two<</if>><<else>>more<</if>>",
            "two");
        row("switch", "<<set $a to 'b'>><<switch $a>><<case 'a'>>1<<case 'c' 'b'>>2<<default>>3<</switch>>", "2");
        row("truth of a number", "<<set $a to 3>><<if $a>>yes<</if>><<= $a > 5 ? 'big' : 'small'>>", "yessmall");
        row("defined", "<<if ndef $a>>unset<</if>><<set $a to 0>><<if def $a>> set<</if>>", "unset set");
        row("lists",
            "<<set $l to ['x']>><<run $l.push('y', 'z'); $l.pushUnique('x'); $l.delete('y')>>$l.length $l[1]<<if "
            "$l.includes('x')>>!<</if>>",
            "2 z!");
        row("loops that list",
            "<<set $l to ['x', 'y']>><<for _i range $l>>_i, <</for>>/<<for _i to 0; _i lt $l.length; "
            "_i++>>$l[_i]<br><</for>>",
            "x, y, /x y");
        row("objects", "<<set $me to {luck: 1, bag: {coins: 2}}>><<set $me.bag.coins *= 3>>$me.luck $me.bag.coins",
            "1 6");
        row("start-up",
            "$a\n:: StoryInit\nunseen<<set $a to 4>>\n:: PassageHeader\nhead\n:: PassageDone\n<<set $a to 5>>",
            "head 4");
        row("widget",
            "<<set $n to 0>><<greet 'Ann'>> <<greet Bo>>\n:: W [widget]\n<<widget 'greet'>><<set $n += "
            "1>>$n:_args[0]<</widget>>",
            "1:Ann 2:Bo");
        row("styles",
            "!Title\n''a'' @@.big;b@@ /* c */<span class='x'>d</span><!-- e -->\\\nf snake_case _g $$5 <<set $n "
            "to 1>>$n个",
            "Title a b df snake_case _g $5 1个");
        row("silently", "<<silently>>x<<set $a to 1>><</silently>><<nobr>>$a<</nobr>>", "1");
        row("sets after a go-to",
            "<<goto 'B'>><<set $a to 1>>\n:: B\n$a from <<= previous()>> <<= visited()>><<= visited('Start')>> <<= "
            "turns()>>",
            "1 from Start 11 2");
    }
    void showsWhatSugarCubeShows() {
        QFETCH(QString, passage);
        QFETCH(QString, shown);
        const ImportedGame game(twee("SugarCube", passage.toUtf8()));
        QCOMPARE(game.cases(), "");
        QCOMPARE(game.text(), shown);
    }

    void everyFormOfLinkLeadsOn_data() {
        QTest::addColumn<QString>("link");
        for (const char* link :
             {"[[Go|B c][$a to 1]]", "<<set $a to 1, $to to 'B c'>>[[Go->$to]]", "<<set $a to 1>>[[\"Go\"|\"B c\"]]",
              "<<link 'Go' 'B c'>><<set $a to 1>><</link>>", "<<button [[B c<-Go]]>><<set $a to 1>><</button>>",
              "<<link 'Go'>><<goto [[B c]]>><<set $a to 1>><</link>>",
              "<a data-passage='B c' data-setter='$a to 1'>Go</a>",
              "<<link 'Go'>><<set $a to 1>><<if $a>><<goto 'B c'>><</if>><</link>>"}) {
            QTest::newRow(link) << link;
        }
    }
    void everyFormOfLinkLeadsOn() {
        QFETCH(QString, link);
        ImportedGame game(twee("SugarCube", link.toUtf8() + "\n:: B c\nhere $a"));
        QCOMPARE(game.cases(), "");
        QCOMPARE(game.choose("Go"), "here 1");
    }

    void aLinkChangesPartOfThePage() {
        ImportedGame game(twee(
            "SugarCube",
            "<<set $n to 0>><span id='n'>none</span> <<link 'Add'>><<set $n++>><<replace '#n'>>$n<</replace>><</link>> "
            "<<linkreplace 'Peek'>>Seen<</linkreplace>>\n[[Start]]"));
        game.choose("Add");
        QCOMPARE(game.choose("Add"), "2 Add Peek");
        QCOMPARE(game.choose("Peek"), "2 Add Seen");
    }

    void inputsSetTheirVariables() {
        ImportedGame game(twee("SugarCube", "Name: <<textbox '$name' ''>>\n<<checkbox '$hat' false true>> A hat\n"
                                            "Pet: <<cycle '$pet'>><<option 'Cat' 1>><<option 'Dog' 2>><</cycle>>\n"
                                            "<<radiobutton '$tea' 'green'>> Green\n[[B]]\n:: B\n$name $hat $pet $tea"));
        QCOMPARE(game.screen().mode, Mode::Question);
        game.choose("Ann");
        game.choose("☐ A hat");
        game.choose("Pet: Cat");
        game.choose("○ Green");
        QCOMPARE(game.choose("B"), "Ann true 2 green");
    }

    void theMenuIsOfferedEverywhereAndReturnPassesOverIt() {
        ImportedGame game(twee("SugarCube", "Home\n[[Start]]\n:: StoryMenu\n[[Bag]]\n[[Map]]\n:: Bag "
                                            "[noreturn]\n[[Done|$return]]\n:: Map [noreturn]\n<<back>>"));
        game.choose("Map");
        game.choose("Bag");
        QCOMPARE(game.choose("Done"), "Home");
    }

    void aTemporaryVariableStartsEachVisitEmpty() {
        ImportedGame game(
            twee("SugarCube",
                 "<<if visited() is 1>><<set _new to true>><</if>><<if _new>>new<<else>>old<</if>>\n[[Start]]"));
        QCOMPARE(game.text(), "new");
        QCOMPARE(game.choose("Start"), "old");
    }

    void aWidgetsCaseIsReportedOnceOnItsRoutine() {
        const ImportedGame game(
            twee("SugarCube", "<<say>> a <<say>>\n:: W [widget]\n<<widget 'say'>><<= setup.line()>><</widget>>"));
        QCOMPARE(game.cases(), "logic <<= setup.line()>>");
        QCOMPARE(game.imported().cases[0].place, "routines/say_text");
        QCOMPARE(game.location("start").description, "{say_text} a {say_text}");
    }

    void anUnknownMacroKeepsItsProseAndLinks() {
        ImportedGame game(twee(
            "SugarCube", "<<dialog 'x'>>Inside [[B]]<<set $a to 1>><</dialog>> <<script>>$a = 2<</script>>\n:: B\n$a"));
        QCOMPARE(game.imported().cases.size(), 2U);
        QCOMPARE(game.text(), "Inside B");
        QCOMPARE(game.choose("B"), "$a");
    }

    void aTemplateIsLostLogicInAStoryThatHasAnyScript() {
        QCOMPARE(ImportedGame(twee("SugarCube", "Hi ?name\n:: S [script]\nload()")).cases(),
                 "logic load()|logic ?name");
        QCOMPARE(ImportedGame(twee("SugarCube", "Hi ?name")).cases(), "");
    }

    void aPassageCountsAsConvertedOnlyIfAllThatItRunsIs_data() {
        QTest::addColumn<QString>("rest");
        QTest::addColumn<int>("converted");
        QTest::newRow("unused") << "\n:: C\n<<boom>>" << 2;
        QTest::newRow("included") << "<<include C>>\n:: C\n<<boom>>" << 1;
        QTest::newRow("through a widget")
            << "<<w>>\n:: W [widget]\n<<widget w>><<include C>><</widget>>\n:: C\n<<boom>>" << 1;
        QTest::newRow("in the footer") << "\n:: PassageFooter\n<<boom>>" << 0;
        QTest::newRow("in the sidebar") << "\n:: StoryBanner\n<<boom>>" << 2;
    }
    void aPassageCountsAsConvertedOnlyIfAllThatItRunsIs() {
        QFETCH(QString, rest);
        QFETCH(int, converted);
        const ImportedGame game(twee("SugarCube", "[[B]]\n:: B\nb" + rest.toUtf8()));
        QCOMPARE(game.imported().count("converted_with_includes"), std::size_t(converted));
        QCOMPARE(game.imported().cases.size(), 1U);
        QCOMPARE(game.imported().count("converted") + 1, game.game().locations().size());
    }

    void typographyIsKept() {
        const ImportedGame game(twee("SugarCube",
                                     "!The ''Mill''\n//Soft// and <b>loud, $a</b>. [[Site|https://example.org]]\n"
                                     "* one\n# two\n# three\n  - plain\n<<timed 2s>>Later.<</timed>>\n"
                                     "* [[Left|Start]]\n* [[Right|Start]]\n:: StoryInit\n<<set $a to 1>>"));
        QCOMPARE(game.cases(), "");
        QCOMPARE(toQt(game.location("start").description),
                 "# The **Mill**\n*Soft* and **loud, {a}**. [[Site->https://example.org]]\n"
                 "- one\n1. two\n2. three\n\\- plain{pause}\nLater.");
        QCOMPARE(game.choices(), "Left|Right");
    }

    void aBoxWithADefaultAsksOnlyOnAClick() {
        ImportedGame game(twee("SugarCube", "Name: <<textbox '$name' 'Alex'>>\n[[B]]\n:: B\nHello $name."));
        QCOMPARE(game.choose("Name: Alex").right(5), "Name:");
        QCOMPARE(game.choose("Bo"), "Name: Bo");
        QCOMPARE(game.choose("B"), "Hello Bo.");
    }

    void aWidgetThatOnlyActsIsARoutineWithParameters() {
        const ImportedGame game(twee("SugarCube", "<<set $hp to 9>><<hurt 2>><<hurt `$hp - 6`>>$hp\n"
                                                  ":: W [widget]\n<<widget hurt>><<set $hp -= _args[0]>><</widget>>"));
        QCOMPARE(game.text(), "6");
        QCOMPARE(game.game().routines()[0].parameters.size(), 1U);
        QCOMPARE(game.game().variables().size(), 1U);
    }

    void aWidgetThatOnlyShowsIsARoutineWithParameters() {
        const ImportedGame game(twee("SugarCube", "<<set $n to 2>><<say Ann 1>> <<say Bo $n>>\n:: W [widget]\n"
                                                  "<<widget say>>_args[0] has <<coins `_args[1] * 2`>>.<</widget>>"
                                                  "<<widget coins>>_args[0] coins<</widget>>"));
        QCOMPARE(game.text(), "Ann has 2 coins. Bo has 4 coins.");
        QCOMPARE(game.location("start").description, "{say_text with \"Ann\", 1} {say_text with \"Bo\", n}");
        QCOMPARE(game.game().variables().size(), 1U);
        QCOMPARE(game.cases(), "");
    }

    void aWidgetsArgumentsServeWhereItIsWrittenOut() {
        const ImportedGame game(twee("SugarCube",
                                     "<<set $n to 1>><<sum `$n + 1`>> <<set $n to 5>><<sum 3>> "
                                     "<<for _i to 0; _i lt 13; _i++>><<if _i gt 10>><<sum _i>> <</if>><</for>>\n"
                                     ":: W [widget]\n<<widget sum>><<= _args[0] * 2 + $n>><</widget>>"));
        QCOMPARE(game.text(), "5 11 27 29");
        QCOMPARE(game.cases(), "");
    }

    void aWidgetsDiceAreRolledOnce() {
        const ImportedGame game(twee("SugarCube", "<<twice `random(1, 1000000)`>>\n:: W [widget]\n"
                                                  "<<widget twice>>_args[0] _args[0]<</widget>>"));
        QCOMPARE(game.text().section(' ', 0, 0), game.text().section(' ', 1));
        QCOMPARE(game.cases(), "");
    }

    void aLinkWhoseWordsAreLostIsNamedAfterItsPassage() {
        const ImportedGame game(twee("SugarCube", "<<set $t to setup.words>><<link $t 'Bag'>><</link>>\n:: Bag\nb"));
        QCOMPARE(game.choices(), "Bag");
    }

    void aBareAddressIsALink() {
        QCOMPARE(ImportedGame(twee("SugarCube", "See https://example.org/a_b.")).location("start").description,
                 "See [[https://example.org/a_b->https://example.org/a_b]].");
    }

    void theCaptionIsAPageAndItsLinksAreOfferedEverywhere() {
        ImportedGame game(
            twee("SugarCube",
                 "<<set $hp to 9>>Home\n[[Start]]\n:: StoryCaption\nHealth: $hp\n[[Bag]]\n:: Bag\nEmpty <<return>>"));
        QCOMPARE(game.cases(), "");
        QCOMPARE(game.text(), "Home");
        QCOMPARE(game.game().pages()[0].text, "Health: {hp}");
        game.choose("Bag");
        game.choose("Bag");
        QCOMPARE(game.choose("Return"), "Home");
    }

    void aVariableThatIsSetOnEveryWayNeedsNoSecond() {
        const ImportedGame game(twee("SugarCube", "[[A]]\n:: A\n<<set $n to 0>>[[B]]\n:: B\n<<if $n lt 3>>$n<</if>>"));
        QCOMPARE(game.location("b").description, "{if n < 3}{n}{end}");
    }
};

WEND_SUITE(SugarCubeTest)

} // namespace wend::test

#include "sugarcube_test.moc"
