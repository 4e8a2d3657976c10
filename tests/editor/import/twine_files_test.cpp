#include "player/support/files/files.h"
#include "tests/editor/import/imported_game.h"
#include "tests/editor/import/trials/trials.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <random>

namespace wend::test {

class TwineFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void passagesKeepTheirNamesTagsAndPositions() {
        const ImportedGame game(":: StoryTitle\nThe Well\n:: StoryData\n{\"start\": \"1\", \"ifid\": "
                                "\"D674C58C-DEFA-4F70-B7A2-27742230C0FC\"}\n"
                                ":: If \\[so\\] [a b] {\"position\": \"600,40\"}\n\\:: no header\n:: 1 {\"position\": "
                                "\"100,40\"}\n[[井戸]]\n:: 井戸\n");
        QCOMPARE(game.game().header->title, "The Well");
        QCOMPARE(game.game().header->ifid, "D674C58C-DEFA-4F70-B7A2-27742230C0FC");
        QCOMPARE(game.screen().location, "passage_1");
        const model::Location& odd = game.location("if_so");
        QCOMPARE(odd.name, "If [so]");
        QCOMPARE(odd.description, ":: no header");
        QVERIFY((odd.tags == std::vector<std::string>{"a", "b"}));
        QVERIFY((odd.position == model::Point{600, 40}));
        QCOMPARE(game.location("passage_1").exits.at(0).to, "井戸");
    }

    void crowdedCardsAreSpreadOut() {
        const ImportedGame game(":: Start {\"position\": \"100,100\"}\n:: B {\"position\": \"225,100\"}\n");
        QVERIFY((game.location("b").position == model::Point{338, 150}));
    }

    void aTargetMatchesExactlyBeforeItIsTrimmed() {
        ImportedGame game(
            page("<tw-passagedata pid='1' name='S'>[[a-&gt; Door]] [[b-&gt;Door ]] [[c-&gt;door]]</tw-passagedata>"
                 "<tw-passagedata pid='2' name='Door'></tw-passagedata><tw-passagedata pid='3' name=' "
                 "Door'></tw-passagedata>"
                 "<tw-passagedata pid='4' name='door'></tw-passagedata>"));
        const std::vector<model::Exit>& exits = game.location("s").exits;
        QCOMPARE(exits.at(0).to + ' ' + exits.at(1).to + ' ' + exits.at(2).to, "door_2 door door_3");
    }

    void aPageIsUnescapedOnceAndItsEngineIgnored() {
        const ImportedGame game("<!DOCTYPE html><script>x = '<tw-storydata name=\"no\"><tw-passagedata>'</script>" +
                                page("<tw-passagedata pid='1' name='S'>`&amp;lt; &quot;`</tw-passagedata>"));
        QCOMPARE(game.game().locations().size(), 1U);
        QCOMPARE(game.text(), "&lt; \"");
    }

    void entitiesMeanWhatTheyDoInABrowser() {
        const ImportedGame game(":: Start\n&eacute;&check;&dollar;&#x4e95;&#151;&#0; &nothing; &#x;");
        QCOMPARE(game.text(), "é✓$井—\uFFFD &nothing; &#x;");
    }

    void anArchiveGivesTheChosenStory() {
        const QByteArray archive = page("<tw-passagedata pid='1' name='S'>one</tw-passagedata>") +
                                   page("<tw-passagedata pid='1' name='S'>two</tw-passagedata>");
        QCOMPARE(ImportedGame(archive, 1).text(), "two");
    }

    void linksToNothingAreWordsAndAreReported() {
        const ImportedGame game(twee("Harlowe", "See [[this->https://example.com]] or [[that->Lost]]."));
        QCOMPARE(game.cases(), "link [[that->Lost]]");
        QCOMPARE(game.screen().passage.marks.size(), 1U);
        QCOMPARE(game.text(), "See this or that.");
        QCOMPARE(game.screen().mode, Mode::Ended);
    }

    void aPassageWhoseLinksAreAllShutEndsTheGame() {
        ImportedGame game(twee("Harlowe", "(if: visits is 1)[[Start]]"));
        game.choose("Start");
        QCOMPARE(game.screen().mode, Mode::Ended);
    }

    void theFormatIsToldFromTheMarkup() {
        QCOMPARE(ImportedGame(":: Start\n(set: $a to 1)$a").imported().format, "Harlowe");
        QCOMPARE(ImportedGame(":: Start\na: 1\n--\n{a}").imported().format, "Chapbook");
        QCOMPARE(ImportedGame(twee("Snowman", "*a* <%= s.x %>")).cases(), "detail |logic <%= s.x %>");
    }

    void picturesComeOnlyFromTheStoryAndItsFolder() {
        const QTemporaryDir outer;
        QVERIFY(QDir(outer.path()).mkdir("story"));
        files::write(outer.filePath("private.png"), "private");
        files::write(outer.filePath("story/cat.png"), "cat");
        files::write(outer.filePath("story/s.twee"), ":: Start\n[img[cat.png]]<img src='../private.png'>[img[dot]]\n:: "
                                                     "dot [Twine.image]\ndata:image/gif;base64,ZG90");
        const importing::Imported imported = importing::SourceFile(outer.filePath("story/s.twee")).convert();
        QVERIFY(
            (imported.project.companions == CompanionFiles{{"pictures/cat.png", "cat"}, {"pictures/dot.gif", "dot"}}));
        QCOMPARE(imported.project.game.locations()[0].description, "![](pictures/cat.png)\n![](pictures/dot.gif)");
        QCOMPARE(imported.cases.size(), 1U);
    }

    void aPictureThatIsMissingIsReported() {
        QCOMPARE(
            ImportedGame(page("<tw-passagedata pid='1' name='S'>A sketch.<img src=\"sketch.png\"></tw-passagedata>"))
                .cases(),
            "media <img src=\"sketch.png\">");
    }

    void twinesJsonIsAStory() {
        const QByteArray file =
            "{\"name\": \"T\", \"start\": \"B\", \"passages\": [{\"name\": \"Start\"}, {\"name\": \"B\", "
            "\"text\": \"Hi\", \"tags\": [\"t\"], \"metadata\": {\"position\": \"600,40\"}}]}";
        const ImportedGame game(file);
        QCOMPARE(game.text(), "Hi");
        QVERIFY((game.location("b").position == model::Point{600, 40}));
        QCOMPARE(game.location("b").tags.at(0), "t");
        VERIFY_HOLDS(refusalOf(file.left(40)), "line 1");
        VERIFY_HOLDS(refusalOf("{\"passages\": [3]}"), "passage 1 of this Twine story has no");
    }

    void savedFormsAgree() {
        QCOMPARE(compareSavedForms(twee("SugarCube", "Café\\\n<<set $é to 1>>[[B]]\n\n<<x>>\n:: B [t]\nend")), "");
        QCOMPARE(compareSavedForms(page("<tw-passagedata pid='1' name='É'>a\nb</tw-passagedata>")), "");
    }

    void aBadFileIsRefusedWithTheCause() {
        VERIFY_HOLDS(refusalOf(""), "is empty");
        VERIFY_HOLDS(refusalOf("Dear diary,\n"), "not a Twine story");
        VERIFY_HOLDS(refusalOf("<html><body>Hello</body></html>"), "not a Twine story");
        VERIFY_HOLDS(refusalOf("\x89PNG\r\n\x1a\n\xff\xfe"), "not a Twine story");
        VERIFY_HOLDS(refusalOf("<div id='storeArea'><div tiddler='Start'></div></div>"), "Twine 1");
        VERIFY_HOLDS(refusalOf(":: StoryData\n{\"format\": \"Harl"), "cut short");
        VERIFY_HOLDS(refusalOf(":: Start\nHi\n:: B {\"posi"), "line 3: this Twee file is cut short");
        VERIFY_HOLDS(refusalOf(":: Start\nGo [[nor"), "line 2: this Twee file is cut short");
        const QByteArray whole = page("<tw-passagedata pid='1' name='S'>words</tw-passagedata>");
        for (qsizetype size = 1; size < whole.size(); ++size) {
            VERIFY_HOLDS(refusalOf(whole.left(size)), "cut short");
        }
    }

    void whatIsPastALimitIsReportedAndTheGameStillPlays_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::newRow("nesting") << twee("Harlowe", QByteArray("(if: true)[").repeated(500) + "]");
        QTest::newRow("brackets") << twee("SugarCube", "<<set $a to " + QByteArray("(").repeated(5000) + ">>");
        QTest::newRow("long text") << twee("Harlowe", QByteArray("word ").repeated(210'000));
        QTest::newRow("includes itself") << twee("Harlowe", "a(display: 'Start')");
        QByteArray doubling = "(display: '0')";
        for (int i = 0; i < 14; ++i) {
            doubling += QString("\n:: %1\n[[Start]](display: '%2')(display: '%2')(display: '%2')(display: '%2')")
                            .arg(i)
                            .arg(i + 1)
                            .toUtf8();
        }
        QTest::newRow("doubling includes") << twee("Harlowe", doubling);
    }
    void whatIsPastALimitIsReportedAndTheGameStillPlays() {
        QFETCH(QByteArray, file);
        VERIFY_HOLDS(ImportedGame(file).cases(), "logic");
    }

    void anyJumbleOfMarkupGivesAGameThatPlays() {
        const std::map<QByteArray, QByteArray> vocabularies{
            {"Harlowe", "(set: $a to 1)~(set: $a to 'x')~(set: $l to (a: 1, 'b'))~(set: $l to it + (a: $a))~(if: "
                        "$a)[~(if: $l's 2nd is $a)[~(else:)[~(else-if: $b > 1)[~"
                        "(link: 'k')[~(link-repeat: $a)[~|h>[~|g)[~(click: ?h)[~(replace: ?h)[~(show: ?g)~(click: "
                        "'word')[~(goto: 'B')~(goto: $a)~(display: 'B')~"
                        "(either: 1, '[[B]]')~(print: $l's last)~(set: $b to (prompt: 'q'))~(cycling-link: bind $a, "
                        "'p', 'q')~(print: 3 / $b)~]~]~]~]~(~$a"},
            {"SugarCube", "<<set $a to 1>>~<<set $a to 'x'>>~<<set $l to [1, 'b']>>~<<run $l.push($a)>>~<<if $a>>~<<if "
                          "$l[1] gt 2>>~<<else>>~<<elseif $b>>~<</if>>~<</if>>~"
                          "<<link 'k'>>~<</link>>~<<linkreplace $a>>~<</linkreplace>>~<p id='h'>~</p>~<<replace "
                          "'#h'>>~<</replace>>~<<goto 'B'>>~[[$a]]~<<include 'B'>>~"
                          "<<textbox '$b' '' 'B'>>~<<checkbox '$a' 0 1>>~<<widget 'w'>>~<</widget>>~<<w "
                          "1>>~_args[0]~<<back>>~<<silently>>~<</silently>>~@@~$l[0]~<<"},
            {"Chapbook",
             "a: 1\n~a (b): 'x'\n~l: [a]\n~\n--\n~\n[if a]\n~\n[else]\n~\n[continue]\n~{a}~{l[3]}~{embed passage: "
             "'B'}~{reveal link: 'k', passage: 'B'}~"
             "{text input for: 'b'}~{dropdown menu for: 'a', choices: [1, 2]}~{back link}~{link to: a}~_~`"}};
        std::mt19937 dice(1);
        for (const auto& [format, vocabulary] : vocabularies) {
            const QByteArrayList pieces =
                (vocabulary + "~word~[[B]]~[[x->Start]]~[[~]]~{~}~*~\\~\n~->~\"~|").split('~');
            for (int round = 0; round < 80; ++round) {
                QByteArray text;
                for (int i = 0; i < 30; ++i) {
                    text += (i == 20 ? "\n:: B\n" : "") + pieces[static_cast<qsizetype>(dice() % pieces.size())];
                }
                const std::string failure = playAtRandom(importBytes(twee(format, text)).project.game, 2, 30);
                QVERIFY2(failure.empty(), (failure + '\n' + text.toStdString()).c_str());
            }
        }
    }

private:
    static QByteArray page(const QByteArray& passages) {
        return "<tw-storydata name='Tale' startnode='1' format='Harlowe'>" + passages + "</tw-storydata>";
    }
};

WEND_SUITE(TwineFilesTest)

} // namespace wend::test

#include "twine_files_test.moc"
