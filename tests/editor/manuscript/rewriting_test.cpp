#include "editor/manuscript/changes.h"
#include "editor/manuscript/rewriting.h"
#include "player/support/files/qt_strings.h"
#include "runtime/script/text.h"
#include "tests/support/suite.h"

#include <QTest>

#include <algorithm>
#include <random>
#include <ranges>

using namespace wend;
using manuscript::Character;
using manuscript::Markup;

/// From corrected words back to markup.
class RewritingTest : public QObject {
    Q_OBJECT

    /// "_" turns italics on and off, "^" bold, and "¶" is a new paragraph.
    static std::vector<Character> typed(const QString& notation) {
        std::vector<Character> characters;
        std::uint8_t emphasis = 0;
        for (const char32_t letter : notation.toStdU32String()) {
            if (letter == U'_' || letter == U'^') {
                emphasis ^= letter == U'_' ? manuscript::style::italic : manuscript::style::bold;
            } else {
                characters.push_back({letter == U'¶' ? manuscript::paragraphBreak : letter, emphasis});
            }
        }
        return characters;
    }

    /// The letters that the runtime finds in a text, without the spaces, and each piece of logic or comment by its
    /// kind.
    static std::string asParsed(const script::Pieces& pieces) {
        std::string all;
        for (const script::Piece& piece : pieces) {
            using enum script::PieceKind;
            if (piece.kind == Words) {
                all += toStd(toQt(piece.words).simplified().remove(' '));
            } else if (piece.kind == Print || piece.kind == Pause) {
                all += '@';
            }
            for (const script::Pieces& branch : piece.branches) {
                all += '@' + asParsed(branch);
            }
            all += piece.branches.empty() ? "" : "@";
        }
        return all;
    }

    static std::string randomSource(std::mt19937& random) {
        const QStringList phrases{"the ",
                                  "old ferry ",
                                  "*very* ",
                                  "**so late** ",
                                  "***all*** ",
                                  "{coins} ",
                                  "2 * 3 ",
                                  "\\{sic\\} ",
                                  "{if a}yes{else}*no* {end} ",
                                  "{cycle one|two} ",
                                  "[[go on->quay]] ",
                                  "[[The quay]] ",
                                  "[[quay<-back]] ",
                                  "*it {if a}is{end} so* ",
                                  "{==this==}{>>why<<} ",
                                  "é猫😀 ",
                                  "end.\n\n",
                                  "end.\r\n\r\n",
                                  "line\n",
                                  "\n\n# Part two\n",
                                  "\n\n- an item\n",
                                  "\n\n> Dear\n> you\n\n",
                                  "\n\n| sky\n|  sea\n\n",
                                  "{pause}"};
        QString source = "So ";
        for (int count = 1 + static_cast<int>(random() % 9); count > 0; --count) {
            source += phrases[static_cast<qsizetype>(random() % phrases.size())];
        }
        return toStd(source);
    }

    static void correctAtRandom(std::vector<manuscript::Glyph>& glyphs, std::mt19937& random) {
        const QStringList keys{"x",  " new ", "{",  "}",  "{if b}", "[[", "]]",   "[", "*",   "**",  "\\",      "|",
                               "->", "<-",    "# ", "- ", "1. ",    "> ", "_so_", "^", "{>>", "==}", "![a](b)", "¶"};
        const auto at = static_cast<std::ptrdiff_t>(random() % (glyphs.size() + 1));
        auto end = glyphs.begin() + at;
        for (auto left = random() % 6; left > 0 && end != glyphs.end() && end->kind == manuscript::Glyph::Kind::Letter;
             --left) {
            ++end;
        }
        if (const auto kind = random() % 4; kind == 0) {
            glyphs.erase(glyphs.begin() + at, end);
        } else if (kind == 1) {
            const auto emphasis = static_cast<std::uint8_t>(random() % 4);
            std::for_each(glyphs.begin() + at, end, [&](manuscript::Glyph& glyph) { glyph.style = emphasis; });
        } else {
            const std::vector<Character> added = typed(keys[static_cast<qsizetype>(random() % keys.size())]);
            for (const Character& each : std::views::reverse(added)) {
                glyphs.insert(glyphs.begin() + at, {each, manuscript::Glyph::Kind::Letter, {}, 0});
            }
        }
    }

    /// As it would come back from a word processor.
    static manuscript::Galley reread(const manuscript::Galley& galley) {
        std::vector<Character> characters;
        auto marker = galley.markers.begin();
        for (const manuscript::Glyph& glyph : galley.glyphs) {
            const bool isMarker = glyph.kind == manuscript::Glyph::Kind::Marker;
            for (const char32_t letter : isMarker ? (marker++)->label : std::u32string{glyph.letter}) {
                characters.push_back({letter, glyph.style});
            }
        }
        return manuscript::galleyOf(characters);
    }

private Q_SLOTS:
    void onlyWhatWasCorrectedChanges_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("returned");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* source, const char* returned, const char* expected) {
            QTest::newRow(name) << source << returned << expected;
        };
        row("in emphasis", "a *wel knwn* b", "a _well-known_ b", "a *well-known* b");
        row("after emphasis", "*so* b", "_so_, b", "*so*, b");
        row("emphasis added", "a note* and so on", "a note* and _so ^on^_", "a note* and *so **on***");
        row("emphasis removed", "a **b** *c*", "a b _c_", "a b *c*");
        row("emphasised word deleted", "a *b* c", "a c", "a c");
        row("emphasis over logic", "a {if x}b{end} c", "_a ⟦if x⟧b⟦end⟧ c_", "*a* {if x}*b*{end} *c*");
        row("braces", "a b", "a {b} [sic] [[c]] *", R"(a \{b\} [sic] \[\[c]] \*)");
        row("line marks", "a\n\nb", "# a¶- b¶1. c", "\\# a\n\n\\- b\n\n1\\. c");
        row("a mark laid bare", "a - b", "- b", "\\- b");
        row("odd spacing stays", "teh  \r\n\r\n\r\nend \n", "the¶end", "the  \r\n\r\n\r\nend \n");
        row("split", "One. Two.", "One. ¶Two.", "One.\n\nTwo.");
        row("joined", "One.\n\n\n# Two.", "One. Two.", "One. Two.");
        row("heading joined", "A\n\n# B\nC", "A B¶C", "A B\n\nC");
        row("heading deleted", "A\n\n# The head\n\nThe body", "A¶The body", "A\n\nThe body");
        row("heading corrected", "# Prat one\nText", "Part one¶Text", "# Part one\nText");
        row("line before a heading", "A\n\n# B", "A¶New¶B", "A\n\nNew\n\n# B");
        row("verse", "| a\n|  b c", "a\n b d", "| a\n|  b d");
        row("scene break deleted", "a\n\n---\n\nb", "a¶b", "a\n\nb");
        row("empty branch", "{if x}{else}b{end}", "⟦if x⟧a⟦else⟧b⟦end⟧", "{if x}a{else}b{end}");
        row("variation", "{cycle a|b}", "⟦cycle⟧a|c⟦or⟧b⟦end⟧", "{cycle a\\|c|b}");
        row("bare link", "[[Station]]", "⟪the station⟫", "[[the station->Station]]");
        row("link", "[[hall<-go inn]].", "⟪go in⟫ ⟦→ hall⟧!", "[[hall<-go in]]!");
        row("comment", "{==teh==}{>>why<<} end", "the end", "{==the==}{>>why<<} end");
        row("picture", "![A dgo](a.png \"Rex\")", "⟦picture⟧A dog]⟦caption⟧Old Rex⟦end⟧",
            "![A dog\\]](a.png \"Old Rex\")");
        row("the author's own brackets", "⟦a⟧ teh", "⟦[⟧a⟦]⟧ the", "⟦a⟧ the");
    }

    void onlyWhatWasCorrectedChanges() {
        QFETCH(QString, source);
        QFETCH(QString, returned);
        QFETCH(QString, expected);
        const auto result = manuscript::rewritten(toStd(source), Markup::Prose, manuscript::galleyOf(typed(returned)));
        QCOMPARE(toQt(result.value_or("nothing")), expected);
    }

    void whatMarkupCannotSayIsRefused() {
        QVERIFY(!manuscript::rewritten("![A dog](a.png)", Markup::Prose,
                                       manuscript::galleyOf(typed("⟦picture⟧_A_ dog⟦end⟧"))));
    }

    void randomCorrectionsComeBackAsText() {
        std::mt19937 random(17);
        int refused = 0;
        constexpr int rounds = 2000;
        for (int round = 0; round < rounds; ++round) {
            const std::string source = randomSource(random);
            manuscript::Galley galley = manuscript::galleyOf(source, Markup::Prose);
            std::erase_if(galley.glyphs, [](const manuscript::Glyph& glyph) { return !glyph.isSeen(); });
            QCOMPARE(manuscript::rewritten(source, Markup::Prose, reread(galley)).value_or(""), source);
            for (auto count = 1 + random() % 3; count > 0; --count) {
                correctAtRandom(galley.glyphs, random);
            }
            const manuscript::Galley returned = reread(galley);
            const std::optional<std::string> result = manuscript::rewritten(source, Markup::Prose, returned);
            if (!result) {
                ++refused;
                continue;
            }
            std::u32string letters;
            for (const manuscript::Glyph& glyph : returned.glyphs) {
                letters += glyph.letter == manuscript::markerLetter ? U'@' : glyph.letter;
            }
            QCOMPARE(toQt(asParsed(script::parseText(*result))),
                     QString::fromStdU32String(letters).simplified().remove(' '));
            QCOMPARE(toQt(*result).count("{>>why<<}"), toQt(source).count("{>>why<<}"));
        }
        // Markup has no way to say a few things, such as a space at the start of a variation.
        QVERIFY2(refused < rounds / 100, qPrintable(QString::number(refused)));
    }

    void eachChangeCanBeTakenAlone() {
        const std::string source = "One {if a}too{end} three. Four five six.";
        const manuscript::Changes changes(manuscript::galleyOf(source, Markup::Prose),
                                          manuscript::galleyOf(typed("One ⟦if a⟧two⟦end⟧ three.¶Four _five six_.")));
        QCOMPARE(changes.size(), 3U);
        const auto taking = [&](const std::vector<bool>& taken) {
            return toQt(manuscript::rewritten(source, Markup::Prose, changes.with(taken)).value_or("nothing"));
        };
        QCOMPARE(taking({false, false, false}), toQt(source));
        QCOMPARE(taking({true, false, false}), "One {if a}two{end} three. Four five six.");
        QCOMPARE(taking({false, true, false}), "One {if a}too{end} three.\n\nFour five six.");
        QCOMPARE(taking({false, false, true}), "One {if a}too{end} three. Four *five six*.");
    }
};

WEND_SUITE(RewritingTest)

#include "rewriting_test.moc"
