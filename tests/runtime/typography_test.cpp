#include "runtime/format/project_format.h"
#include "runtime/program/program.h"
#include "runtime/script/links.h"
#include "runtime/script/writing.h"
#include "tests/runtime/fixtures.h"
#include "tests/support/suite.h"

#include <random>

namespace wend::test {

/// The markup that format 2 added.
class TypographyTest : public QObject {
    Q_OBJECT

    static std::string project(const std::string& description, int format = 2) {
        const Json::Array exits{Json::Object{{"id", "out"}, {"to", "street"}},
                                Json::Object{{"id", "on"}, {"to", "home"}}};
        const Json::Array locations{Json::Object{{"id", "hall"}, {"description", description}, {"exits", exits}},
                                    Json::Object{{"id", "street"}, {"name", "The Miller’s street"}},
                                    Json::Object{{"id", "home"}, {"name", "go home"}},
                                    Json::Object{{"id", "far"}, {"name", "Twin"}},
                                    Json::Object{{"id", "farther"}, {"name", "Twin"}}};
        return compactJson(Json::Object{{"wend", format},
                                        {"start", "hall"},
                                        {"headings", false},
                                        {"locations", locations},
                                        {"variables", Json::Array{Json::Object{{"id", "pause"}, {"value", 7}}}}});
    }

    /// "block:words" for each paragraph, joined by bars.
    static QString setting(const std::string& bytes) {
        const Session session(loadGame(bytes));
        const Passage& passage = session.screen().passage;
        QStringList paragraphs;
        for (const Paragraph& each : passage.paragraphs) {
            const std::string words = passage.text.substr(each.begin, each.end - each.begin);
            paragraphs << toQt(nameIn(script::blockNames, each.block)) + ':' + toQt(words);
        }
        return paragraphs.join('|');
    }

    static std::string firstProblem(const std::string& description) {
        const Game game = loadGame(project(description));
        return problemsOf(game).empty() ? "" : problemsOf(game)[0].code + ' ' + problemsOf(game)[0].message;
    }

    static std::string randomText(std::minstd_rand& random, const std::vector<std::string>& parts) {
        std::string text;
        for (auto length = 1 + random() % 10; length > 0; --length) {
            text += parts[random() % parts.size()];
        }
        return text;
    }

private Q_SLOTS:
    void linesSetTheirParagraphs_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* text, const char* expected) {
            QTest::newRow(QByteArray(text).simplified()) << text << expected;
        };
        row("# One\n## *Two*\nThree\nfour", "heading:One|subheading:Two|plain:Three\nfour");
        row("a\r\n---\r\nb\n\n***\n\n* * *", "plain:a|break:* * *|plain:b|break:* * *|break:* * *");
        row("Buy:\n- eggs\n- tea\n2. milk\nand go", "plain:Buy:|bullet:eggs|bullet:tea|numbered:milk|plain:and go");
        row("> Dear A,\n> Come.\n>\n> B\nShe went.", "quote:Dear A,\nCome.|quote:B|plain:She went.");
        row("| Tyger\n|   bright\n\n| Again", "verse:Tyger\n\u00A0\u00A0bright|verse:Again");
        row("Wait.{pause} Now.", "plain:Wait.|pause:|plain:Now.");
        row("![A mill](m.png \"The \"old\" mill\")\nx\n![](a b.png)", "picture:The \"old\" mill|plain:x|picture:");
        row("{if false}- a{end}\n{if true}- b{else}c{end}\nd", "bullet:b|plain:d");
        row("a - b # c\n-d\n#e\n1999. f\n\\- g\n![h]", "plain:a - b # c\n-d\n#e\n1999. f\n- g\n![h]");
        row("{>>cut?<<}# {==Big *old==}{>>to do: {x<<} mill*", "heading:Big old mill");
    }
    void linesSetTheirParagraphs() {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        QCOMPARE(setting(project(toStd(text))), expected);
        QCOMPARE(setting(project(script::withoutComments(toStd(text)))), expected);
    }

    void format1ReadsAsItDid() {
        const std::string text =
            "# One\n- two\n> three\n>\n| four\n1. five\n---\n* * *\n{if true}- six{end} {pause}\n![a](b)\n\n***";
        const QString expected =
            "plain:# One\n- two\n> three\n>\n| four\n1. five\n---\n* * *\n- six 7\n![a](b)|plain:***";
        QCOMPARE(setting(project(text, 1)), expected);
        QCOMPARE(setting(format::writeProject(format::readProject(project(text, 1)))), expected);
    }

    void theWordsOfAChoiceHaveNoTypography() {
        const Session session(loadGame(replaced(project(""), R"("id":"out")", R"("id":"out","label":"- {pause}")")));
        COMPARE_TEXT(session.screen().moves.at(0).label, "- 7");
    }

    void escapedTextStaysText() {
        const std::vector<std::string> parts{"# ", "- ", "> ",      "| ",  "1. ", "![a](b)", "---", "*",
                                             "{",  "}",  "{pause}", "[[",  "]]",  "]",       "->",  "<-",
                                             "\\", "x",  "\nx",     "x\n", "{>>", "<<}",     "{==", "==}"};
        std::minstd_rand random(1);
        for (int trial = 0; trial < 500; ++trial) {
            const QString plain = toQt(randomText(random, parts) + '.').replace("\n\n", "\n").trimmed();
            const std::string markup = script::escapedText(toStd(plain));
            QCOMPARE(setting(project(markup)), "plain:" + plain);
            QCOMPARE(setting(project("{cycle " + markup + "|no}")), "plain:" + plain);
        }
    }

    void linksTakeNamesInEachOfTwinesForms() {
        for (const char* link : {"[[leave->The Miller’s street]]", "[[the miller's  STREET<-leave]]",
                                 "[[leave|The Miller's street]]", "[[street<-leave]]"}) {
            const Session session(loadGame(project(link)));
            COMPARE_TEXT(session.screen().passage.text, "leave");
            QVERIFY2(session.screen().passage.findLink("go out"), link);
            const std::vector<script::Link> found = script::linksIn(link);
            COMPARE_TEXT(found.at(0).label.in(link), "leave");
            COMPARE_TEXT(found.at(0).whole.in(link), link);
        }
        QVERIFY(Session(loadGame(project("[[go home]]"))).screen().passage.findLink("go on"));
        VERIFY_CONTAINS(firstProblem("[[Twin]]"), "ambiguous-name");
        VERIFY_CONTAINS(firstProblem("[[The Miller’s streat]]"), "Did you mean \"The Miller’s street\"?");
    }

    void eachOfVeryManyLinksKnowsItsColumn() {
        const Game game = loadGame(project(repeated("é[[street]] ", 70'000) + "[[é[[home]]->street]]"));
        const std::vector<compiled::Piece>& pieces = game->locations.at(0).description->pieces;
        QCOMPARE(pieces.at(3).column, 16U);
        QCOMPARE(pieces.back().branches.at(0).back().column, 840'006U);
        QCOMPARE(pieces.back().column, 840'014U);
    }

    void onlyWebAndMailAddressesAreLinks() {
        const Session session(loadGame(project("[[here->https://example.org/a?b=1|2]] [[mailto:a@example.org]]")));
        const Passage& passage = session.screen().passage;
        const std::vector<Run> runs = passage.runsOf(passage.paragraphs.at(0));
        COMPARE_TEXT(runs.at(0).address, "https://example.org/a?b=1|2");
        COMPARE_TEXT(runs.at(0).command, "");
        VERIFY_CONTAINS(screenJson(session), R"("address":"mailto:a@example.org")");
        for (const char* link : {"[[x->javascript:alert(1)]]", "[[x->file:///etc/passwd]]", "[[x->data:text/html,a]]",
                                 "[[x->https://a b]]"}) {
            VERIFY_CONTAINS(firstProblem(link), "unknown-name");
        }
    }

    void picturesStayInsideTheProject() {
        const std::string markup = script::pictureMarkup("a [b]", "pictures/a (1).png", "say \"c\"");
        const Session session(loadGame(project(markup)));
        const Paragraph& picture = session.screen().passage.paragraphs.at(0);
        COMPARE_TEXT(picture.alternative, "a [b]");
        COMPARE_TEXT(picture.picture, "pictures/a (1).png");
        COMPARE_TEXT(session.screen().passage.text, "say \"c\"");
        VERIFY_CONTAINS(firstProblem("![](../secret.png)"), "outside-project");
        VERIFY_CONTAINS(firstProblem("![](/etc/passwd)"), "outside-project");
    }

    void commentsSitOnWords() {
        const std::string text =
            "An " + script::commentOn("*old* piano", "To do: which <<} make?") + " stood.{>>Today<<}";
        const std::vector<script::Comment> comments = script::commentsIn(text);
        QCOMPARE(comments.size(), 2U);
        COMPARE_TEXT(comments[0].words.in(text), "*old* piano");
        QVERIFY(comments[0].isToDo && !comments[1].isToDo);
        COMPARE_TEXT(comments[1].whole.in(text), "{>>Today<<}");
        COMPARE_TEXT(script::withoutComments(text), "An *old* piano stood.");
        QCOMPARE(script::wordCount(text), 4U);
        QCOMPARE(script::wordCount("# Don't—stop {if true}a{else}b{end} {pause} 猫だ - {pause + 1}"), 7U);
        VERIFY_CONTAINS(firstProblem("{>>open"), "syntax");
    }
};

WEND_SUITE(TypographyTest)

} // namespace wend::test

#include "typography_test.moc"
