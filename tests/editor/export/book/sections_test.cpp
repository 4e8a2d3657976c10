#include "player/support/files/qt_strings.h"
#include "tests/editor/export/book/book_games.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

#include <algorithm>

namespace wend::test {
namespace {

using book::Section;
using Sections = std::vector<Section>;

QString wordsOf(const Section& section) {
    QStringList words;
    for (const book::Block& block : section.prose) {
        words << toQt(block.text());
    }
    // The name of the ending is the same all through these tests.
    words.removeAll("over");
    return words.join(" / ");
}

qsizetype countOf(const Sections& sections, const QString& words) {
    return std::ranges::count_if(sections, [&](const Section& section) { return wordsOf(section).contains(words); });
}

/// "2d6: 2-7 Lost; 8-12 Won", with a roll that follows in brackets.
QString rollOf(const Sections& sections, const book::Way& way) {
    QStringList rows;
    for (const book::Row& row : way.rows) {
        QStringList ranges;
        for (const auto& [low, high] : row.ranges) {
            ranges << (low == high ? QString::number(low) : QString("%1-%2").arg(low).arg(high));
        }
        QString outcome = "again";
        if (row.section != none) {
            const Section& next = sections[row.section];
            outcome = next.prose.empty() ? '[' + rollOf(sections, next.ways.at(0)) + ']' : wordsOf(next);
        }
        rows << ranges.join(',') + ' ' + outcome;
    }
    const QStringList kinds{"", " less the same", " as digits"};
    return QString("%1d%2%3: %4")
        .arg(way.roll->count)
        .arg(way.roll->sides)
        .arg(kinds[static_cast<int>(way.roll->kind)], rows.join("; "));
}

/// One choice, which has the effects and ends the game.
Game gameOfEffects(const QString& effects) {
    return gameOf(R"("headings": false, "endings": [{"id": "over"}], "checks": {"odds": false},
        "variables": [{"id": "x", "value": 0}, {"id": "luck", "name": "Luck", "value": 1}],
        "locations": [{"id": "start", "description": "Ready.", "actions": [{"id": "try", "label": "Try", "effects": [)" +
                  effects + R"(, {"do": "end", "ending": "over"}]}]}])");
}

QString branchOn(const QString& condition, const QString& yes = "Won", const QString& no = "Lost") {
    return QString(
               R"({"do": "if", "if": "%1", "then": [{"do": "say", "text": "%2"}], "else": [{"do": "say", "text": "%3"}]})")
        .arg(condition, yes, no);
}

QString pickBy(const QStringList& weights) {
    QStringList among;
    for (const QString& weight : weights) {
        among << QString(R"({"weight": "%1", "effects": [{"do": "say", "text": "%2"}]})")
                     .arg(weight, QString(QChar('A' + static_cast<int>(among.size()))));
    }
    return R"({"do": "pick", "among": [)" + among.join(',') + "]}";
}

/// Scenes in a row, in each of which the reader sets a flag of its own or does not. `#` stands for the flag of the
/// scene before.
Game gameOfFlags(int count, const QString& description, const QString& finale, const QString& lastEffects = {}) {
    QStringList variables{R"({"id": "f0", "value": false}, {"id": "score", "value": 0})"};
    QStringList scenes;
    for (int i = 1; i <= count; ++i) {
        variables << QString(R"({"id": "f%1", "value": false})").arg(i);
        scenes << QString(R"({"id": "%1", "description": "Scene %2. %3", "exits": [
            {"id": "yes", "label": "Yes", "to": "s%4", "effects": [{"do": "set", "target": "f%2", "value": true}]},
            {"id": "no", "label": "No", "to": "s%4"}]})")
                      .arg(i == 1 ? "start" : QString("s%1").arg(i), QString::number(i),
                           QString(description).replace('#', QString("f%1").arg(i - 1)), QString::number(i + 1));
    }
    scenes << QString(
                  R"({"id": "s%1", "description": "%2", "actions": [{"id": "last", "on": "enter", "effects": [%3]}]})")
                  .arg(QString::number(count + 1), finale, lastEffects);
    return gameOf(R"("headings": false, "variables": [)" + variables.join(',') + R"(], "locations": [)" +
                  scenes.join(',') + ']');
}

QStringList flagsUpTo(int count) {
    QStringList flags;
    for (int i = 1; i <= count; ++i) {
        flags << QString("f%1").arg(i);
    }
    return flags;
}

/// Two rooms to go to and fro between, with effects on the way out.
Game gameOfLoop(const QString& description, const QString& effects = {}) {
    return gameOf(QString(R"("headings": false, "variables": [{"id": "x", "value": 0}, {"id": "y", "value": 0}],
        "endings": [{"id": "over"}], "locations": [
        {"id": "start", "name": "Hall", "description": "Hall. %1", "exits": [{"id": "out", "to": "yard", "effects": [%2]}],
         "actions": [{"id": "quit", "effects": [{"do": "end", "ending": "over"}]}]},
        {"id": "yard", "name": "Yard", "description": "Yard.", "exits": [{"id": "in", "to": "start"}]}])")
                      .arg(description, effects));
}

const QString addOneToX = R"({"do": "add", "target": "x", "value": 1})";

} // namespace

class SectionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aChoiceSplitsOnlyAsFarAsItIsRead() {
        const Sections sections = book::sectionsOf(*gameIn("templates/story"));
        // The Provost counts up to two fibs. From then on it matters only whether there was one.
        QCOMPARE(countOf(sections, "The Provost is sitting on a flour bin"), 3);
        QCOMPARE(countOf(sections, "He is at the downstream rail"), 2);
        QCOMPARE(countOf(sections, "Two copies of the treaty"), 4);
        QCOMPARE(countOf(sections, "You translate it, half an hour late"), 1);
        QCOMPARE(std::ranges::count(sections, true, &Section::isEnding), 4);
        QVERIFY(wordsOf(sections.front()).startsWith("The war over the river"));
    }

    void aLoopIsUnrolledAsFarAsItShows_data() {
        QTest::addColumn<QString>("description");
        QTest::addColumn<QString>("effects");
        QTest::addColumn<int>("halls");
        QTest::newRow("turns and visits") << "" << "" << 1;
        QTest::newRow("a dead counter") << "" << addOneToX << 1;
        QTest::newRow("one that feeds another")
            << "" << addOneToX + R"-(, {"do": "set", "target": "y", "value": "y - x * turn + roll(3, 6)"})-" << 1;
        QTest::newRow("one that is set back")
            << "{x}" << addOneToX + R"(, {"do": "set", "target": "x", "value": 0})" << 1;
        QTest::newRow("a threshold") << "{if x >= 3}Tired.{end}" << addOneToX << 4;
        QTest::newRow("a remainder") << "{if x % 3 == 0}Again.{end}" << addOneToX << 3;
        QTest::newRow("visits") << "{if visits(here) > 1}Again.{end}" << "" << 2;
        QTest::newRow("the turn") << "{if turn > 3}Late.{end}" << "" << 3;
        QTest::newRow("once") << "{once New.}" << "" << 2;
        QTest::newRow("a cycle") << "{cycle a|b|c}" << "" << 3;
        QTest::newRow("a cycle that says the same") << "{cycle a|b|a|b}" << "" << 2;
        QTest::newRow("a shuffle") << "{shuffle a|b|c}" << "" << 3;
    }
    void aLoopIsUnrolledAsFarAsItShows() {
        QFETCH(const QString, description);
        QFETCH(const QString, effects);
        QTEST(static_cast<int>(countOf(book::sectionsOf(*gameOfLoop(description, effects)), "Hall.")), "halls");
    }

    void veryManyStatesMayMakeFewSections() {
        // Each has 2 to the power of 40 states.
        const book::Limits limits{.positions = 2000};
        QCOMPARE(book::sectionsOf(*gameOfFlags(40, "{if #}You agreed.{end}", "End."), limits).size(), 80U);
        const QString ifAll = "{if " + flagsUpTo(40).join(" and ") + "}Saint.{else}Sinner.{end}";
        QCOMPARE(book::sectionsOf(*gameOfFlags(40, "", ifAll), limits).size(), 81U);
        const QString scoring =
            flagsUpTo(40)
                .replaceInStrings(QRegularExpression("^(.+)$"),
                                  R"({"do": "if", "if": "\1", "then": [{"do": "add", "target": "score", "value": 1}]})")
                .join(',');
        QCOMPARE(book::sectionsOf(*gameOfFlags(40, "", "End.", scoring), limits).size(), 41U);
    }

    void theOnlyWayOnIsTakenForTheReader() {
        const Sections sections = book::sectionsOf(*gameOfEffects(R"({"do": "say", "text": "Done."})"));
        QCOMPARE(sections.size(), 1U);
        QCOMPARE(wordsOf(sections[0]), "Ready. / Try / Done.");
        QCOMPARE(sections[0].prose[1].style, book::Style::Taken);
        QVERIFY(sections[0].isEnding);
    }

    void aLongTextAfterSeveralBeginningsIsPrintedOnce() {
        const auto sectionsWith = [](int sentences) {
            return book::sectionsOf(*gameOfEffects(
                pickBy({"1", "1", "1"}) +
                QString(R"(, {"do": "say", "text": "%1"})").arg(QString("It rains. ").repeated(sentences))));
        };
        QCOMPARE(countOf(sectionsWith(3), "It rains."), 3);
        const Sections sections = sectionsWith(50);
        QCOMPARE(countOf(sections, "It rains."), 1);
        QCOMPARE(rollOf(sections, sections[0].ways.at(0)), "1d6: 1-2 A; 3-4 B; 5-6 C");
        QCOMPARE(std::ranges::count(sections, true, &Section::isEnding), 1);
    }

    void aRollHasRealDiceAndExactOdds_data() {
        QTest::addColumn<QString>("effects");
        QTest::addColumn<QString>("roll");
        const auto told = [](const QString& value) {
            return QString(R"({"do": "set", "target": "x", "value": "%1"}, {"do": "say", "text": "{x}"})").arg(value);
        };
        QTest::newRow("a die") << branchOn("roll(1, 6) > 3") << "1d6: 1-3 Lost; 4-6 Won";
        QTest::newRow("odd or even") << branchOn("roll(1, 6) % 2 == 0") << "1d6: 1,3,5 Lost; 2,4,6 Won";
        QTest::newRow("two dice") << branchOn("roll(2, 6) >= 8") << "2d6: 2-7 Lost; 8-12 Won";
        QTest::newRow("two, one by one") << branchOn("roll(1, 6) + roll(1, 6) == 7") << "2d6: 2-6,8-12 Lost; 7 Won";
        QTest::newRow("ten dice") << branchOn("roll(10, 6) > 35") << "10d6: 10-35 Lost; 36-60 Won";
        QTest::newRow("twenty sides") << branchOn("roll(1, 20) > 10") << "1d20: 1-10 Lost; 11-20 Won";
        QTest::newRow("opposed") << branchOn("roll(2, 6) + 1 > roll(2, 6)")
                                 << "2d6 less the same: -10--1 Lost; 0-10 Won";
        QTest::newRow("a percentage") << branchOn("random(1, 100) <= 37") << "2d10 as digits: 1-37 Won; 38-100 Lost";
        QTest::newRow("a thousandth") << branchOn("random(1, 1000) == 1") << "3d10 as digits: 1 Won; 2-1000 Lost";
        QTest::newRow("a coin") << branchOn("random(0, 1) == 0") << "1d6: 1-3 Won; 4-6 Lost";
        QTest::newRow("a fifth") << branchOn("random(1, 5) == 1") << "1d6: 1 Won; 2-5 Lost; 6 again";
        QTest::newRow("a seventh") << branchOn("random(1, 7) == 1") << "1d8: 1 Won; 2-7 Lost; 8 again";
        QTest::newRow("dice that nobody has") << branchOn("roll(2, 3) == 4") << "1d6: 1-4 Lost; 5-6 Won";
        QTest::newRow("weights") << pickBy({"2", "0", "1"}) << "1d6: 1-4 A; 5-6 C";
        QTest::newRow("fractions") << pickBy({"0.3", "0.7"}) << "1d10: 1-3 A; 4-10 B";
        QTest::newRow("thirds") << pickBy({"1 / 3", "2 / 3"}) << "1d6: 1-2 A; 3-6 B";
        QTest::newRow("out of 23") << pickBy({"3", "20"}) << "2d10 as digits: 1-12 A; 13-92 B; 93-100 again";
        QTest::newRow("a number that is told") << told("roll(2, 4)") << "2d4: 2 2; 3 3; 4 4; 5 5; 6 6; 7 7; 8 8";
        QTest::newRow("one of three") << told("random(7, 9)") << "1d6: 1-2 7; 3-4 8; 5-6 9";
        QTest::newRow("several in one move")
            << branchOn("roll(1, 6) > 2", "A", "B") + ',' + branchOn("roll(1, 4) > 1", "C", "D")
            << "1d6: 1-2 [1d4: 1 B / D; 2-4 B / C]; 3-6 [1d4: 1 A / D; 2-4 A / C]";
        QTest::newRow("one that decides nothing")
            << branchOn("roll(1, 6) > 2", "A", "A") + ',' + branchOn("roll(1, 4) > 1")
            << "1d4: 1 A / Lost; 2-4 A / Won";
        QTest::newRow("a check") << R"({"do": "check", "stat": "luck", "difficulty": 9})"
                                 << "2d6: 2-7 Luck check failed.; 8-12 Luck check passed.";
    }
    void aRollHasRealDiceAndExactOdds() {
        QFETCH(const QString, effects);
        const Sections sections = book::sectionsOf(*gameOfEffects(effects));
        QTEST(rollOf(sections, sections[0].ways.at(0)), "roll");
    }

    void diceAtTheOpeningAreTheFirstSection() {
        const Sections sections = book::sectionsOf(*gameOf(
            R"("headings": false, "locations": [{"id": "start"}], "setup": [)" + branchOn("roll(1, 6) == 6") + ']'));
        QCOMPARE(rollOf(sections, sections[0].ways.at(0)), "1d6: 1-5 Lost; 6 Won");
    }

    void aQuestionOfYesOrNoIsTwoChoices() {
        const Sections sections = book::sectionsOf(*gameOf(R"("variables": [{"id": "sure", "value": false}],
            "locations": [{"id": "start"}], "setup": [{"do": "ask", "target": "sure", "text": "Sure?", "then": [)" +
                                                           branchOn("sure") + "]}]"));
        QCOMPARE(sections[0].ways.size(), 2U);
        QCOMPARE(toQt(sections[0].ways[0].label), "Yes");
        QVERIFY(wordsOf(sections[sections[0].ways[0].section]).contains("Won"));
        QVERIFY(wordsOf(sections[sections[0].ways[1].section]).contains("Lost"));
    }

    void aRegionsPictureStandsWhereTheReaderComesIn() {
        const Sections sections = book::sectionsOf(*gameOf(R"("locations": [{"id": "wood", "image": "wood.png"},
            {"id": "start", "name": "Road", "exits": [{"id": "in", "to": "edge"}]},
            {"id": "edge", "name": "Edge", "parent": "wood", "exits": [{"id": "on", "to": "heart"}]},
            {"id": "heart", "name": "Heart", "parent": "wood"}])"));
        QCOMPARE(wordsOf(sections.at(0)), "Road / in / Edge /  / on / Heart");
        QCOMPARE(toQt(sections[0].prose[3].picture), "wood.png");
    }

    void theOrderIsShuffledAlikeEachTime() {
        const auto order = [](const Sections& sections) {
            QStringList texts;
            std::ranges::transform(sections, std::back_inserter(texts), wordsOf);
            return texts;
        };
        const Sections sections = book::sectionsOf(*gameOfFlags(12, "{if #}You agreed.{end}", "End."));
        QCOMPARE(order(book::sectionsOf(*gameOfFlags(12, "{if #}You agreed.{end}", "End."))), order(sections));
        QCOMPARE(order(sections).front(), "Scene 1.");
        int backwards = 0;
        for (Index from = 0; from < std::ssize(sections); ++from) {
            Section::forEachLink(sections[from], [&](Index to) {
                QVERIFY(to != from + 1);
                backwards += to < from ? 1 : 0;
            });
        }
        QVERIFY(backwards > 10);
    }

    void aRefusalSaysWhatToMend_data() {
        QTest::addColumn<QString>("refusal");
        QTest::addColumn<QStringList>("parts");
        const auto row = [](const char* name, const Game& game, const QStringList& parts, const book::Limits& limits) {
            QTest::newRow(name) << refusalOf(game, limits) << parts;
        };
        const book::Limits few{.sections = 20, .positions = 400};
        row("a number that is shown", gameOfLoop("{x}", addOneToX),
            {"more than the 20 sections",
             R"(the variable "x": 31 values in "Hall", read at locations/start/description)"},
            few);
        row("flags that are all read at the end", gameOfFlags(4, "", '{' + flagsUpTo(4).join("} {") + '}'),
            {"needs 31 sections, and a book can have 20",
             R"(the variable "f1": 2 values in "s2", read at locations/s5/description)"},
            few);
        row("a search without end", gameOfLoop("{if x > y}More.{end}", addOneToX),
            {"stopped after 400 positions", R"(the variable "x": 199 values)"}, few);
        row("too much work", gameOfLoop("{if x > y}More.{end}", addOneToX), {"too large"}, {.work = 50'000});
        row("too much memory", gameOfLoop("{if x > y}More.{end}", addOneToX), {"too large"}, {.bytes = 50'000});
        row("a thing", gameIn("tests/games/cloak-of-darkness"), {"where \"", " is: ", "instead of dropping"},
            {.sections = 100});
        row("a long story", gameOfFlags(25, "", ""), {"needs 26 sections", "Nothing multiplies"}, few);
        const QString shown =
            R"-({"do": "set", "target": "x", "value": "random(1, 50)"}, {"do": "say", "text": "{x}"})-";
        row("dice", gameOfEffects(shown), {"the dice at locations/start/actions/try/effects/", ": 50 results"}, few);
        row("huge dice", gameOfEffects(branchOn("random(1, 1000000000) > 5")),
            {"locations/start/actions/try/effects/", "1000000000 results"}, few);
        row("odds too fine", gameOfEffects(pickBy({"1", "10000000000"})), {"effects/", "no real dice"}, few);
        row("a typed answer", gameOfLoop("", R"({"do": "ask", "target": "x", "text": "How many?"})"),
            {"locations/start/exits/out/effects/", "typed answer"}, few);
        row("a script error", gameOfLoop("{1 / (2 - x)}", addOneToX), {"locations/start/description", "by zero"}, few);
    }
    void aRefusalSaysWhatToMend() {
        QFETCH(const QString, refusal);
        QFETCH(const QStringList, parts);
        for (const QString& part : parts) {
            QVERIFY2(refusal.contains(part), qPrintable(refusal));
        }
    }

    void aMoveThatRollsUntilItIsLuckyIsRefused() {
        const QString refusal =
            refusalOf(gameOf(R"-("locations": [{"id": "start"}], "setup": [{"do": "call", "routine": "r"}],
            "routines": [{"id": "r", "effects": [{"do": "if", "if": "roll(1, 6) < 6", "then": [{"do": "call", "routine": "r"}]}]}])-"));
        QVERIFY2(refusal.startsWith("routines/r/") && refusal.contains("more than 30 times"), qPrintable(refusal));
    }
};

WEND_SUITE(SectionsTest)

} // namespace wend::test

#include "sections_test.moc"
