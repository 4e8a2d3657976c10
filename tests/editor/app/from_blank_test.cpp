#include "editor/document/authoring/link_keeper.h"
#include "editor/project/templates.h"
#include "editor/widgets/text/dictionary.h"
#include "editor/widgets/text/highlighter.h"
#include "tests/support/suite.h"
#include "tests/support/window/author.h"

#include <QLineEdit>
#include <QTextBlock>
#include <QTextDocument>

namespace wend::test {

/// What a newcomer reaches for, who has not read the manual.
class FromBlankTest : public QObject {
    Q_OBJECT

    static constexpr const char* ferry = R"("form": "story", "start": "quay", "locations": [
        {"id": "quay", "name": "Quay", "description": "A beggar waits.", "exits": [
            {"id": "give", "label": "Give her your penny", "to": "deck"}, {"id": "pass", "label": "Walk on", "to": "deck"}]},
        {"id": "deck", "name": "Deck"}])";

    static constexpr const char* village = R"("start": "green", "features": ["journal"],
        "variables": [{"id": "climbing", "value": 2}], "locations": [{"id": "green", "name": "Green"}],
        "entities": [{"id": "elder", "name": "Mother Anwen", "in": "green"}],
        "quests": [{"id": "beacon", "name": "Light the beacon"}],
        "rules": [{"id": "tick", "effects": [{"do": "check", "stat": "climbing"}]}])";

    static void reveal(Author& author, const std::string& place) {
        author.workspace().selection().reveal(author.project().resolve(GamePlace(place)));
        Author::settle();
    }

    static void endOnDeck(Author& author) {
        author.turnTo("Write");
        reveal(author, "locations/deck");
        author.click("End the story here");
    }

    static QStringList underlinedWords(const Project& project, const QString& source) {
        QTextDocument text(source);
        Highlighter highlighter(project, Syntax::Text, &text);
        highlighter.rehighlight();
        QStringList words;
        for (QTextBlock block = text.begin(); block.isValid(); block = block.next()) {
            for (const QTextLayout::FormatRange& range : block.layout()->formats()) {
                if (range.format.underlineStyle() == QTextCharFormat::WaveUnderline) {
                    words << block.text().mid(range.start, range.length);
                }
            }
        }
        return words;
    }

private Q_SLOTS:
    void aChoiceIsRememberedByNamingIt() {
        Author author(ferry);
        const auto askAfterPenny = [&](const std::string& exit) {
            author.turnTo("Map");
            reveal(author, exit);
            author.click("+ Add a condition");
            author.pick("penny");
        };
        askAfterPenny("locations/quay/exits/pass");
        const QString variable = author.at("locations/quay/exits/give/effects/0/target");
        QCOMPARE(author.at("locations/quay/exits/pass/if"), variable);
        QCOMPARE(author.at("locations/quay/exits/give/effects/0/value"), "true");
        QCOMPARE(author.at("variables/" + toStd(variable) + "/name"), "chose “Give her your penny”");
        QCOMPARE(author.undoSteps(), 1);

        askAfterPenny("locations/quay/exits/give");
        QCOMPARE(author.at("locations/quay/exits/give/if"), variable);
        QCOMPARE(author.project().game().variables().size(), 1U);
    }

    void anEndingIsNamedAndMadeAWinOnItsPage() {
        Author author(ferry);
        endOnDeck(author);
        author.click("The story ends here: The End");
        author.fill("Name of the ending", "Landfall\n");
        author.click("Outcome");
        author.pick("win");
        const model::Ending& ending = author.project().game().endings()[0];
        QCOMPARE(ending.name, "Landfall");
        QCOMPARE(ending.outcome, "win");
    }

    void aChoiceAfterAnEndingIsAProblemUntilTheStoryGoesOn() {
        Author author(ferry);
        endOnDeck(author);
        author.fill("New choice", "Swim back->Quay\n");
        author.check();
        const Problem problem = author.workspace().diagnostics.problems().at(0).problem;
        QCOMPARE(problem.code, "past-ending");
        QCOMPARE(problem.place, "locations/deck/exits/swim_back");

        author.click("Let it go on");
        author.check();
        QVERIFY(author.workspace().diagnostics.problems().empty());
        QVERIFY(author.get<model::Location>("deck").actions.empty());
        QCOMPARE(author.project().game().endings().size(), 0U);
    }

    void anEndingThatHasWordsOutlastsItsScene() {
        Author author(ferry);
        endOnDeck(author);
        author.click("The story ends here: The End");
        author.type("You are home.");
        reveal(author, "locations/deck");
        author.click("Let it go on");
        QCOMPARE(author.project().game().endings()[0].text, "You are home.");
    }

    void publishNamesTheScenesThatHaveNoText() {
        Author author(ferry);
        author.window().resize(1366, 740);
        author.click("Publish or export");
        QTRY_VERIFY(author.words().contains("There is no text yet in Deck."));
    }

    void theThemeIsFoundByItsName() {
        Author author;
        author.keys("Ctrl+K");
        author.pick("dark", "Settings");
        QVERIFY(author.sees("Theme"));
    }

    void aCheckShowsTheDifficultyThatItGoesBy() {
        Author author(village);
        reveal(author, "rules/tick");
        author.check();
        QCOMPARE(author.widget<QLineEdit>("difficulty").placeholderText(), "9");
        author.workspace().document.edit(
            "", [](Edit& edit) { edit.set(Address(headerKey).child("checks", 0), "difficulty", 12); });
        author.check();
        QCOMPARE(author.widget<QLineEdit>("difficulty").placeholderText(), "12");
    }

    void aQuestCanBeStartedAsWellAsBegun() {
        Author author(village);
        reveal(author, "rules/tick");
        author.click("+ Add effect", 2);
        author.pick("start quest Light the beacon");
        QCOMPARE(author.at("rules/tick/effects/1/quest"), "beacon");
    }

    void aPersonOpensTheirOwnNewDialogue() {
        Author author(village);
        reveal(author, "entities/elder");
        author.click("Dialogue");
        author.pick("Plea", "New dialogue");
        QCOMPARE(author.get<model::Dialogue>("plea").nodes.at(0).speaker, "elder");
    }

    void aWordOfANameIsNoMisspelling() {
        Author author(village);
        QTextDocument text;
        const Highlighter highlighter(author.project(), Syntax::Text, &text);
        if (!highlighter.dictionary().lack().isEmpty()) {
            QSKIP("There is no English dictionary.");
        }
        QTRY_VERIFY(highlighter.isMisspelt("Anwe"));
        QVERIFY(!highlighter.isMisspelt("Anwen’s"));
    }

    void noTemplateOpensWithAWordMarkedAsMisspelt() {
        Author author(village);
        QTextDocument text;
        const Highlighter highlighter(author.project(), Syntax::Text, &text);
        if (!highlighter.dictionary().lack().isEmpty()) {
            QSKIP("There is no English dictionary.");
        }
        QTRY_VERIFY(highlighter.isMisspelt("Anwe"));
        QStringList marked;
        for (const Template& entry : templates()) {
            author.workspace().document.open(createProject(author.path(entry.name), instantiateTemplate(entry.name)));
            for (RecordKey key = 0; key < author.project().keyCount(); ++key) {
                forEachText(author.project(), key, [&](const FieldAddress&, const std::string& source) {
                    for (const QString& word : underlinedWords(author.project(), toQt(source))) {
                        marked << entry.name + ": " + word;
                    }
                });
            }
        }
        QCOMPARE(marked.join(", "), "");
    }
};

WEND_SUITE(FromBlankTest)

} // namespace wend::test

#include "from_blank_test.moc"
