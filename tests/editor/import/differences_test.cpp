#include "player/support/files/qt_strings.h"
#include "tests/editor/import/imported_game.h"
#include "tests/support/suite.h"

namespace wend::test {

/// Where Wend differs a little from a story format, a story that can meet the difference has a case, and an ordinary
/// one beside it has none.
class DifferencesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyAStoryThatCanMeetOneHasACase_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("shown");
        QTest::addColumn<QString>("reason");
        const char* format = "SugarCube";
        const auto row = [&](const char* name, const char* passage, const char* shown, const char* reason = "") {
            QTest::newRow(name) << twee(format, passage) << shown << reason;
        };
        row("a third", "<<set $a to 1, $b to $a / 3>>$b", "0.3333333333", "ten decimal places");
        row("a third in a list", "<<set $l to [1 / 3]>><<= 'x' + $l[0]>>", "x0.3333333333", "ten decimal places");
        row("tenths that add up", "<<set $a to 0.1>><<if $a + 0.2 is 0.3>>same<</if>>", "same", "as decimals");
        row("a large random number", "<<= Math.floor(Math.random() * 50000) lt 50000>>", "true", "skips numbers");
        row("ordinary fractions",
            "<<set $a to 7, $price to 1.99>>$price <<= $a / 2>> <<= $a / 10>> <<= Math.floor($a / 3)>> "
            "<<= Math.round($a / 3)>> <<= $a * 1.5>> <<= Math.floor(Math.random() * 6) lt 6>>",
            "1.99 3.5 0.7 2 2 10.5 true");
        row("an item past the end", "<<set $l to [1, 2]>><<= $l[2] + 1>>", "1", "not set yet");
        row("an item that may be gone", "<<set $l to [1]>><<run $l.pop()>><<= $l[0] + 1>>", "1", "not set yet");
        row("a loop past the end",
            "<<set $l to [1], $m to [1, 2]>><<for _i to 0; _i lt $m.length; _i++>><<= $l[_i] + 1>><</for>>", "21",
            "not set yet");
        row("items that are there",
            "<<set $l to [1, 2]>><<run $l.push(3)>><<set $l[0] += 4>>"
            "<<for _i to 0; _i lt $l.length; _i++>><<= $l[_i] + $l[1]>><</for>>",
            "745");
        row("a number and a text that is not set", "<<= 1 + $a>><<set $a to 'x'>>", "1undefined", "adds the two");
        row("the length of an emoji", "<<set $a to '😀', $b to $a + '!'>>$b.length", "2", "emoji");
        row("an emoji elsewhere", "<<set $a to '😀', $b to 'ab'>>$a $b.length", "😀 2");
        row("a loop that play bounds", "<<set $n to 20>><<for $n gt 1>><<set $n to Math.floor($n / 2)>>$n <</for>>",
            "10 5 2 1", "300 rounds");
        row("a loop that another bounds",
            "<<for _i to 1; _i lte 2; _i++>><<for _j to 1; _j lte _i; _j++>>_i:_j <</for>><</for>>", "1:1 2:1 2:2",
            "300 rounds");
        row("a loop without end", "<<set $n to 0>><<for true>><<set $n++>><</for>>$n", "300", "300 rounds");
        row("styles in a list", "<<set $l to [\"''a''\"]>>$l[0]", "a", "loses its styles");
        row("styles that are joined", "<<set $n to 1>><<= '<b>a</b>' + $n>>", "a1", "loses its styles");
        row("escaped from a list", "<<set $l to ['<span>a</span>']>><<- $l[0]>>", "a", "as it was written");
        row("going back to a count", "<<= visited()>>\n[[B]]\n:: B\n<<back>>", "1", "undoes nothing");
        row("styles", "@@color:red;a@@ __b__ <u>c</u>", "a b c", "colours");
        row("styles in a long loop", "<<for _i to 0; _i lt 13; _i++>>''a''<</for>>", "aaaaaaaaaaaaa",
            "lose their styles");
        row("one link that adds twice",
            "<span id='o'>-</span><<link A>><<append '#o'>>a<</append>><<append '#o'>>b<</append>><</link>>", "-A");
        row("a style element", "a<style>b</style>", "a", "colours");
        row("a stylesheet", "a\n:: CSS [stylesheet]\n.secret {display: none}", "a", "no stylesheets");
        row("an empty stylesheet", "<span class='x'>a</span>\n:: CSS [stylesheet]\n", "a");
        row("a typed emoji", "<<textbox '$n' 'Bo'>>$n.length", "Bo2", "emoji");
        row("a typed name", "<<textbox '$n' 'bo'>><<= $n.toUpperFirst()>>", "boBo");
        row("a typed fraction", "<<numberbox '$n' 1>><<= $n + 1>>", "12", "as decimals");
        row("a field past the end", "<<set $l to [{n: 'a'}]>>x<<= $l[1].n>>", "x", "too short");
        row("a field that is there", "<<set $l to [{n: 'a'}]>><<= $l[0].n>>", "a");
        row("a list of thousands",
            "<<set $l to [1], $n to 0>><<for _i to 0; _i lt 12; _i++>><<set $l to $l.concat($l)>><</for>>"
            "<<for _v range $l>><<set $n += _v>><</for>>$n",
            "4096");

        format = "Chapbook";
        row("a variable that is not set", "a\n[if lamp]\nb", "a", "not set yet");
        row("a variable that is set", "lamp: true\n--\n[if lamp]\nb", "b");

        format = "Harlowe";
        row("a colour", "(text-colour: red)[a] (font: 'Arial')[b]", "a b", "colours");
        row("a flag that is not set", "(if: not $lamp)[a](set: $lamp to true)", "a", "neither true nor false");
        row("a flag that is set", "(set: $lamp to true)(if: $lamp and not false)[a]", "a");
        row("a change before its hook", "(replace: ?a)[y]|a>[z]", "y", "come after it");
        row("a click before its hook", "(link: 'Go')[(replace: ?a)[y]] |a>[z]", "Go z");
        row("an emoji in Harlowe", "(print: length of 'a😀')", "2");
        row("a variable in a word", "(set: _n to 2)a_n", "a2");
        row("a number as a condition", "(if: 1)[a]", "a", "neither true nor false");
        row("a text and a number", "(set: $n to 2)(print: 'a' + $n)", "a2", "a text meets a number");
        row("a division by 0", "(floor: 1 / $n)", "0", "Dividing by 0");
        row("datamaps that are added",
            "(set: $m to (dm: 'a', 1, 'b', 2))(set: $m to it + (dm: 'a', 5))(print: $m's a)(print: $m's b)", "52");
        row("datamaps in variables",
            "(set: $m to (dm: 'a', 1, 'b', 2), $n to (dm: 'a', 5))(set: $m to it + $n)(print: $m's a)(print: $m's b)",
            "52");
        row("else after a loop", "(if: false)[a](for: each _i, 1)[_i](else:)[b]", "1b", "no (if:) before it");
    }
    void onlyAStoryThatCanMeetOneHasACase() {
        QFETCH(QByteArray, file);
        QFETCH(QString, shown);
        QFETCH(QString, reason);
        const ImportedGame game(file);
        QCOMPARE(game.text(), shown);
        QVERIFY2(game.imported().cases.size() == (reason.isEmpty() ? 0U : 1U), qPrintable(messagesOf(game)));
        VERIFY_HOLDS(messagesOf(game), reason);
    }

    void anAmbientSoundIsSaidToPlayOnce() {
        VERIFY_HOLDS(messagesOf(ImportedGame(twee("Chapbook", "{ambient sound: 'rain'}"))), "each sound once");
        QVERIFY(!messagesOf(ImportedGame(twee("Chapbook", "{sound effect: 'rain'}"))).contains("each sound once"));
    }

    void anUnderscoreInAWordKeepsItsStyle() {
        QCOMPARE(ImportedGame(twee("SugarCube", "''snake_case''")).location("start").description, "**snake_case**");
    }

    void afterARestartThereIsNoWayBack() {
        ImportedGame game(twee("Chapbook", "Gate {back link} [[B]]\n:: B\n{restart link}"));
        game.choose("B");
        game.choose("Restart");
        game.choose("Back");
        QCOMPARE(game.screen().location, "start");
    }

    void aPassageWhoseTextIsNoTextIsRefused() {
        VERIFY_HOLDS(refusalOf("{\"passages\": [{\"name\": \"Gate\", \"text\": [\"A gate.\"]}]}"),
                     "\"Gate\" is not in quotes");
    }

private:
    static QString messagesOf(const ImportedGame& game) {
        QStringList messages;
        for (const importing::Case& found : game.imported().cases) {
            messages.append(toQt(found.message));
        }
        return messages.join('|');
    }
};

WEND_SUITE(DifferencesTest)

} // namespace wend::test

#include "differences_test.moc"
