#include "editor/manuscript/corrections.h"
#include "editor/manuscript/texts.h"
#include "editor/manuscript/word_diff.h"
#include "player/support/files/files.h"
#include "runtime/format/project_format.h"
#include "tests/support/suite.h"

#include <QTest>

#include <random>
#include <ranges>

using namespace wend;

/// Story order, keys and word differences.
class TextsTest : public QObject {
    Q_OBJECT

    static QStringList keysOf(const model::Game& game) {
        QStringList keys;
        for (const manuscript::Chapter& chapter : manuscript::chaptersOf(game)) {
            for (const manuscript::Text& text : chapter.texts) {
                keys << toQt(text.key);
            }
        }
        return keys;
    }

    static QString outlineOf(const model::Game& game) {
        QStringList titles;
        for (const manuscript::Chapter& chapter : manuscript::chaptersOf(game)) {
            titles << QString(chapter.section.depth, '>') + chapter.section.title;
        }
        return titles.join(", ");
    }

    static QString shown(const QString& before, const QString& after) {
        const QStringList forms{"%1", "[-%1]", "[+%1]"};
        QString line;
        for (const auto& [kind, words, isItalic, isBold] : manuscript::excerptsBetween(before, after)) {
            line += forms[static_cast<int>(kind)].arg(words);
        }
        return line;
    }

private Q_SLOTS:
    void sectionsFollowTheStory() {
        const model::Game ferry = files::readProject(WEND_SOURCE_DIR "/tests/editor/manuscript/ferry.wend.json");
        QCOMPARE(outlineOf(ferry), "Opening, The quay, >The purser, >>The fare, The boat, >The deck, >The cabbin, "
                                   "The island, Endings, >Home, Elsewhere, >Coins, Throughout");
        QCOMPARE(keysOf(ferry).filter("dialogues/").join(' '),
                 "dialogues/fare/nodes/ask/text dialogues/fare/nodes/ask/choices/pay/text "
                 "dialogues/fare/nodes/thanks/speaker dialogues/fare/nodes/thanks/text");
    }

    void aSceneComesAfterAllTheWaysToIt() {
        QCOMPARE(outlineOf(format::readProject(R"({"wend": 2, "start": "fork", "locations": [
            {"id": "apart"}, {"id": "end", "exits": [{"id": "again", "to": "fork"}]},
            {"id": "fork", "exits": [{"id": "a", "to": "right"}, {"id": "b", "to": "left"}]},
            {"id": "left", "exits": [{"id": "a", "to": "end"}]},
            {"id": "right", "actions": [{"id": "a", "effects": [{"do": "travel", "to": "end"}]}]},
            {"id": "x", "parent": "y"}, {"id": "y", "parent": "x"}]})")),
                 "Opening, fork, right, left, end, apart, x, >y");
    }

    void aStoryKeepsItsAuthorsOrder() {
        QCOMPARE(outlineOf(format::readProject(R"({"wend": 2, "form": "story", "start": "b", "locations": [
            {"id": "c"}, {"id": "b", "exits": [{"id": "on", "to": "a"}]}, {"id": "a"}]})")),
                 "Opening, c, b, a");
    }

    void aChoiceThatOnlyALinkOffersIsNoTextButFollowsItsCorrection() {
        const model::Game game = format::readProject(R"({"wend": 2, "start": "a", "locations": [
            {"id": "a", "name": "Quay", "description": "[[go abord->Quay]]", "exits": [
                {"id": "on", "label": "go abord", "to": "a", "listed": false}, {"id": "b", "label": "Wait", "to": "a"}]}]})");
        QCOMPARE(keysOf(game).filter("label"), QStringList{"locations/a/exits/b/label"});
        const manuscript::Text prose = manuscript::chaptersOf(game).at(1).texts.at(1);
        const std::vector<manuscript::Correction> corrections{
            {prose.key, prose.place, {}, prose.source, "[[go aboard->Quay]]", {}}};
        const model::Game corrected = manuscript::corrected(game, corrections);
        QCOMPARE(corrected.locations()[0].exits[0].label, "go aboard");
    }

    void effectsThatAreAlikeHaveKeysOfTheirOwn() {
        const QStringList keys = keysOf(format::readProject(R"({"wend": 2, "rules": [{"id": "r", "effects": [
            {"do": "say", "text": "Drip."}, {"do": "if", "if": "true", "then": [{"do": "say", "text": "Drip."}]}]}]})"))
                                     .filter("rules/r/effects/");
        QCOMPARE(keys.size(), 2);
        QCOMPARE(keys[1], keys[0] + "~2");
    }

    void differencesAreWholeWordsWithALittleAround() {
        QCOMPARE(shown("She had no fair.", "She had no fare at all."), "She had no [-fair][+fare at all].");
        QCOMPARE(shown("猫が寝た", "犬が寝た"), "[-猫][+犬]が寝た");
        const QString filler = QString("and so on ").repeated(20);
        QCOMPARE(shown(filler + "teh end", filler + "the end"), "… " + filler.right(40) + "[-teh][+the] end");
    }

    void hunksTurnOneTextIntoTheOther() {
        std::mt19937 random(7);
        for (const int length : {0, 1, 5, 40, 40, 40, 300, 6000}) {
            const auto text = [&] {
                std::u32string letters;
                for (int i = 0; i < length; ++i) {
                    letters += U"abc   ,\n"[random() % (length > 1000 ? 7 : 8)];
                }
                return letters;
            };
            std::u32string before = text();
            const std::u32string after = text();
            const std::vector<manuscript::Hunk> hunks = manuscript::hunksBetween(before, after);
            for (const manuscript::Hunk& hunk : std::views::reverse(hunks)) {
                before.replace(hunk.oldBegin, hunk.oldEnd - hunk.oldBegin, after, hunk.newBegin,
                               hunk.newEnd - hunk.newBegin);
            }
            QVERIFY(before == after);
        }
    }
};

WEND_SUITE(TextsTest)

#include "texts_test.moc"
