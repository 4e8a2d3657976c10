#include "tests/editor/import/imported_game.h"
#include "tests/support/suite.h"

namespace wend::test {

class LoopsAndObjectsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void showsWhatSugarCubeShows_data() {
        QTest::addColumn<QString>("passage");
        QTest::addColumn<QString>("shown");
        QTest::addColumn<QString>("cases");
        const auto row = [](const char* name, const char* passage, const char* shown, const char* cases = "") {
            QTest::newRow(name) << passage << shown << cases;
        };
        row("numbers in texts", "<<set $n to 2.5, $t to 'n=' + $n + 0 + ($n > 3)>><<set $t += 1>>$t", "n=2.50false1");
        row("a text built of numbers", "<<set $t to '', $n to 1>><<set $t += $n>><<set $t += $n + 1>>$t", "12");
        row("texts as numbers", "<<set $t to '4'>><<= Number($t) + 1>> <<= $t * 2>>", "5 8");
        row("case", "<<set $t to 'éVe'.toLowerCase()>>$t <<= $t.toUpperFirst()>> <<= $t.toUpperCase() is 'ÉVE'>>",
            "éve Éve true");
        row("parts",
            "<<set $t to 'lantern'>><<= $t.slice(1, 4)>> <<= $t.slice(-2)>> <<= $t.indexOf('t')>> <<= "
            "$t.indexOf('x')>>",
            "ant rn 3 -1");
        row("fixed loop", "<<for _i to 3; _i gte 1; _i-->>_i <</for>>go _i", "3 2 1 go 0");
        row("long loop", "<<set $sum to 0>><<for _i to 1; _i lte 200; _i++>><<set $sum += _i>><</for>>$sum", "20100");
        row("break and continue",
            "<<for _i to 0; _i lt 9; _i++>><<if _i is 1>><<continue>><</if>><<if _i is 4>><<break>><</if>>_i "
            "<</for>>at _i",
            "0 2 3 at 4");
        row("range",
            "<<set $l to ['a']>><<run $l.push('b')>><<for _n, _x range $l>><<= _n + 1>>=_x <</for>><<for _x range [5, "
            "6]>><<= _x + 1>><</for>>",
            "1=a 2=b 67");
        row("a widget in a loop",
            "<<set $l to [1, 2]>><<for _x range $l>><<twice _x>> <</for>>\n:: W [widget]\n<<widget twice>><<= _args[0] "
            "* 2>><</widget>>",
            "2 4");
        row("items",
            "<<set $l to [1, 2, 3, 4, 5]>><<set $l[1] to 9; $a to $l.pop(); $b to $l.shift()>><<run $l.deleteAt(1)>>$l "
            "$a $b",
            "9, 4 5 1", "detail <<set $l[1] to 9; $a to $l.pop(); $b to $l.shift()>>");
        row("list of objects",
            "<<set $l to [{name: 'axe', n: 1}, {name: 'rope', n: 2}]>><<run $l.push({name: 'map', n: "
            "$l.length})>><<set $l[0].n += 4>><<run $l.deleteAt(1)>><<for _x range $l>>_x.name:_x.n <</for>>$l.length",
            "axe:5 map:2 2", "detail <<set $l[0].n += 4>>");
        row("a field that some lack",
            "<<set $l to [{n: 1}]>><<run $l.push({n: 2, tag: 'x'}, {n: 3})>><<for _x range $l>><<if "
            "_x.tag>>_x.n<</if>><</for>>",
            "2");
        row("one object at random",
            "<<set $l to [{a: 1, b: 1}, {a: 2, b: 2}]>><<for _i to 0; _i lt 40; _i++>><<set $x to $l.random()>><<if "
            "$x.a isnot $x.b>>torn<</if>><</for>>.",
            ".");
        row("changed through the loop's name",
            "<<set $l to [{hp: 3}, {hp: 5}]>><<for _foe range $l>><<set _foe.hp -= 1>><</for>>$l[0].hp $l[1].hp",
            "2 4");
        row("changed through an argument",
            "<<set $me to {hp: 3}, $bag to ['a']>><<hurt $me $bag>>$me.hp $bag\n:: W [widget]\n<<widget hurt>><<set "
            "_args[0].hp -= 1>><<run _args[1].push('b')>><</widget>>",
            "2 a, b");
        row("an object replaced",
            "<<set $w to {a: 1, b: 2}>><<if $w>>$w.b<</if>><<set $w to {a: 3}>><<if !$w.b>>-<</if>><<set $w to "
            "null>><<if !$w>>gone<</if>>",
            "2-gone");
        row("computed keys",
            "<<set $has to {rope: 1}, $k to 'axe'>><<set $has[$k] to def $has[$k] ? 9 : 2>><<set $has.rope++>><<for "
            "_k, _n range $has>>_k:_n <</for>>",
            "rope:2 axe:2");
        row("a table of objects",
            "<<set setup.goods to {axe: {price: 4}, map: {price: 7}}, $k to 'map'>><<= setup.goods[$k].price + "
            "setup.goods.axe.price>>",
            "11");
        row("Map",
            "<<set $m to new Map([['a', 1]])>><<run $m.set('b', 2); $m.set('a', 3); $m.set('c', 4); "
            "$m.delete('b')>><<= $m.get('a')>> $m.size <<= $m.has('b')>>",
            "3 2 false");
        row("a widget that ends in itself",
            "<<set $l to ['a', 'b', 'c']>><<tell>>\n:: W [widget]\n<<widget tell>><<= $l.shift()>> <<if "
            "$l.length>><<tell>><<else>>end<</if>><</widget>>",
            "a b c end", "detail <<if $l.length>><<else>>");
    }
    void showsWhatSugarCubeShows() {
        QFETCH(QString, passage);
        QFETCH(QString, shown);
        QFETCH(QString, cases);
        const ImportedGame game(twee("SugarCube", passage.toUtf8()));
        QCOMPARE(game.cases(), cases);
        QCOMPARE(game.text(), shown);
    }

    void harloweLoops() {
        ImportedGame game(twee(
            "Harlowe",
            "(set: $l to (a: (dm: 'n', 1), (dm: 'n', 2)))(for: each _x, ...$l)[(print: _x's n)]"
            "(for: each _i, ...(range: 1, 2))[(link: 'Door ' + (str: _i))[(set: $d to _i)(goto: 'B')]]\n:: B\n$d"));
        QCOMPARE(game.cases(), "");
        VERIFY_HOLDS(game.text(), "12");
        QCOMPARE(game.choose("Door 1"), "1");
    }

    void aFixedLoopMakesPlainExits() {
        const ImportedGame game(
            twee("SugarCube", "<<for _to range ['A', 'B']>><<link _to _to>><</link>><</for>>\n:: A\n:: B"));
        QCOMPARE(game.choices(), "A|B");
        QCOMPARE(game.location("start").exits.at(1).to, "b");
    }

    void eachRoundsLinkLeadsToItsOwnPassage() {
        ImportedGame game(
            twee("SugarCube", "<<set $l to ['A', 'B']>><<for _to range $l>>[[_to]]<</for>>\n:: A\na\n:: B\nb"));
        QCOMPARE(game.cases(), "");
        QCOMPARE(game.choose("A"), "a");
    }

    void aClickSeesItsRoundOnlyInsideACapture() {
        const QByteArray link = "<<link `'Go ' + _i` B>><<set $a to _i>><</link>>";
        for (const QByteArray end : {"3", "$l.length"}) {
            const QByteArray loop = "<<set $l to [7, 8, 9]>><<for _i to 0; _i lt " + end + "; _i++>>";
            const QByteArray rest = "<</for>>\n:: B\n$a";
            QCOMPARE(ImportedGame(twee("SugarCube", loop + link + rest)).choose("Go 1"), "3");
            QCOMPARE(
                ImportedGame(twee("SugarCube", loop + "<<capture _i>>" + link + "<</capture>>" + rest)).choose("Go 1"),
                "1");
        }
    }

    void aLinkInAWidgetKeepsTheArgumentsOfItsCall() {
        ImportedGame game(twee("SugarCube",
                               "<<pick 1>><<pick 2>>\n:: B\n$a\n:: W [widget]\n<<widget pick>>"
                               "<<link `'Take ' + _args[0]` B>><<set $a to _args[0]>><</link>><</widget>>"));
        QCOMPARE(game.choose("Take 1"), "1");
    }

    void aShopSellsFromAListOfObjects() {
        ImportedGame game(twee(
            "SugarCube",
            "$gold: <<for _x range $bag>>_x.name <</for>>\n"
            "<<for _ware range $wares>><<capture _ware>><<if _ware.left gt 0>><<link _ware.name Start>>"
            "<<set $gold -= _ware.price; _ware.left-->><<run $bag.push(_ware)>><</link>><</if>><</capture>><</for>>\n"
            "<<link Wait Start>><</link>>\n:: StoryInit\n<<set $gold to 20, $bag to []>>"
            "<<set $wares to [{name: 'Axe', price: 5, left: 1}, {name: 'Egg', price: 2, left: 2}]>>"));
        QCOMPARE(game.cases(), "");
        game.choose("Egg");
        QCOMPARE(game.choose("Axe"), "13: Egg Axe");
        QCOMPARE(game.choices(), "Egg|Wait");
        game.choose("Egg");
        QCOMPARE(game.choices(), "Wait");
    }

    void whatWouldPlayDifferentlyIsReported_data() {
        QTest::addColumn<QString>("passage");
        QTest::addColumn<QString>("reason");
        QTest::newRow("links without bound") << "<<run $l.push('a')>><<for _x range $l>>[[_x|Start]]<</for>>"
                                             << "after 20 rounds";
        QTest::newRow("too many rounds") << "<<for _i to 0; _i lt 900; _i++>>.<</for>>"
                                         << "after 300 rounds";
        QTest::newRow("two types") << "<<set $a to 'x'>><<set $a to 1>><<= $a + 1>>"
                                   << "a text at others";
        QTest::newRow("a second name") << "<<set $a to {n: 1}, $b to {n: 2}, _x to $a>><<set _x to $b>><<set _x.n++>>"
                                       << "a copy";
        QTest::newRow("an object in itself") << "<<set $a to {left: $a, right: $a}>>"
                                             << "cannot use one in this way";
        QTest::newRow("from JavaScript") << "<<= setup.lives>>"
                                         << "JavaScript";
    }
    void whatWouldPlayDifferentlyIsReported() {
        QFETCH(QString, passage);
        QFETCH(QString, reason);
        const ImportedGame game(twee("SugarCube", passage.toUtf8()));
        QCOMPARE(game.imported().cases.size(), 1U);
        VERIFY_HOLDS(QString::fromStdString(game.imported().cases[0].message), reason);
    }
};

WEND_SUITE(LoopsAndObjectsTest)

} // namespace wend::test

#include "loops_and_objects_test.moc"
