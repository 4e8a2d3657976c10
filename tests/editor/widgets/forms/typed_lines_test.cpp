#include "editor/widgets/picks/typed_lines.h"
#include "editor/widgets/sentences/clauses.h"
#include "editor/widgets/sentences/sentence.h"
#include "editor/widgets/sentences/typed_values.h"
#include "runtime/program/functions.h"
#include "runtime/script/expression.h"
#include "tests/editor/widgets/forms/gamebook.h"
#include "tests/support/suite.h"

#include <QLineEdit>
#include <QRandomGenerator>
#include <QTest>

using namespace wend;
using wend::test::Author;

class TypedLinesTest : public QObject {
    Q_OBJECT

    /// The values of the rule's effects, in the order of their tables.
    static QString effectsOf(Author& author) {
        QStringList all;
        for (const model::Effect& effect : author.get<model::Rule>("tick").effects) {
            QStringList parts;
            for (const model::Field& field : effect.table().fields) {
                if (const Json value = field.children ? Json() : field.get(effect); !value.isNull()) {
                    parts << toQt(value.string() ? *value.string() : compactJson(value));
                }
            }
            all << parts.join('|');
        }
        return all.join("; ");
    }

    /// Empty for a field that is no part of a line.
    static QString typedSample(const model::Field& field) {
        using enum model::FieldType;
        switch (field.type) {
        case Label:
        case Prose: return "Hello";
        case Amount:
        case Expression: return "2";
        case Condition: return "heard is true";
        case Option: return toQt(field.options.front());
        case Target: return field.targets == 0 ? "Fresh" : "The tithe";
        case Reference: return "Fresh";
        default: return {};
        }
    }

private Q_SLOTS:
    void addingTenToXpTakesThreeGesturesAndTheNextEffectTwo() {
        Author author(gamebook);
        showForm(author, "rules/tick");
        const GestureCount gestures;
        author.click("+ Add effect");
        author.type("Add 10 to XP\n");
        QCOMPARE(effectsOf(author), "add|10|xp");
        QCOMPARE(gestures.count, 3);
        author.type("give brass\n");
        QCOMPARE(effectsOf(author), "add|10|xp; move|brass_key|inventory");
        QCOMPARE(gestures.count, 5);
        QCOMPARE(author.undoSteps(), 2);
        author.keys("Backspace");
        QCOMPARE(author.at("rules/tick"), "tick");
    }

    void aLineBecomesAnEffect_data() {
        QTest::addColumn<QString>("effect");
        QTest::addColumn<QString>("made");
        const auto row = [](const char* line, const char* effect, const char* made = "") {
            QTest::newRow(line) << effect << made;
        };
        row("add 10 x", "add|10|xp");
        row("add 2d6 + Might to gold", "add|roll(2, 6) + might|gold");
        row("subtract 3 from Gold", "add|-3|gold");
        row("subtract d6 + 1 from goblin health", "add|-(roll(1, 6) + 1)|goblin.health");
        row("set hero to Sir Gold", "set|hero|\"Sir Gold\"");
        row("set hero to gold", "set|hero|\"gold\"");
        row("set hero to {code}", "set|hero|code");
        row("set heard", "set|heard|true");
        row("set heard to no", "set|heard|false");
        row("move brass key to guard", "move|brass_key|guard");
        row("give key to guard", "move|brass_key|guard");
        row("travel to the inn", "travel|inn");
        row("say Go to the inn.", "say|Go to the inn.");
        row("ask Who goes there? for hero", "ask|Who goes there?|hero");
        row("after 3 turns", "after|3");
        row("if gold at least 5", "if|gold >= 5");
        row("add 1 to Trust", "add|1|trust", "0");
        row("set alarm raised to yes", "set|alarm_raised|true", "false");
        row("set class to Warden", "set|class|\"Warden\"", "\"\"");
        row("end the game with Victory", "end|victory");
    }

    void aLineBecomesAnEffect() {
        QFETCH(QString, effect);
        QFETCH(QString, made);
        Author author(gamebook);
        showForm(author, "rules/tick");
        author.click("+ Add effect");
        author.type(QTest::currentDataTag() + QString('\n'));
        QCOMPARE(effectsOf(author), effect);
        const auto variables = author.project().game().variables();
        QCOMPARE(variables.size() > 6 ? toQt(compactJson(variables[6].value)) : "", made);
        QCOMPARE(author.undoSteps(), 1);
        QCOMPARE(errorsIn(author), "");
    }

    void everyEffectThatTakesSomethingCanBeTyped() {
        Author author(QByteArray(gamebook) + R"(, "quests": [{"id": "tithe", "name": "The tithe"}])");
        author.workspace().document.edit("", [](Edit& edit) {
            edit.set(headerKey, "features", Json::Array(featureNames.begin(), featureNames.end()));
        });
        const LineReader<model::Effect> read =
            effectReader(author.workspace(), Address(author.project().find("tick")).child("effects", 0));
        for (const std::string_view verb : effectNames) {
            model::Effect effect;
            effect.verb = verb;
            QString line;
            bool takesSomething = false;
            for (const auto& [lead, field] : partsOfEffect(effect)) {
                const QString sample = field ? typedSample(*field) : QString();
                if (!field || !sample.isEmpty()) {
                    line += toQt(lead) + ' ' + sample + ' ';
                }
                takesSomething = takesSomething || !sample.isEmpty();
            }
            const auto found = read(line);
            QVERIFY2(!takesSomething || (!found.empty() && found.front().meaning.verb == verb), qPrintable(line));
        }
    }

    void tabCompletesTheLine() {
        Author author(gamebook);
        showForm(author, "rules/tick");
        author.click("+ Add effect");
        author.type("mov");
        author.keys("Tab");
        author.type("br");
        author.keys("Tab");
        author.type("inv\n");
        QCOMPARE(effectsOf(author), "move|brass_key|inventory");
    }

    void theKeyboardMovesOnAfterEachPick() {
        Author author(gamebook);
        showForm(author, "rules/tick");
        author.click("+ Add effect");
        author.type("add\nxp\n25\nmove\nbrass\nguard\nset\nhero\nRowan\nif\ngold\n7\nhide guard\n");
        QCOMPARE(effectsOf(author), "add|25|xp; move|brass_key|guard; set|hero|\"Rowan\"; if|gold >= 7");
        QCOMPARE(author.at("rules/tick/effects/3/then/0/entity"), "guard");
        QCOMPARE(author.widget<QLineEdit>("value", 1).text(), "Rowan");
    }

    void aLineBecomesAClause_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("sentence");
        const auto row = [](const char* line, const char* source, const char* sentence) {
            QTest::newRow(line) << source << sentence;
        };
        row("gold at least 5", "gold >= 5", "Gold is at least 5");
        row("Gold < Might", "gold < might", "Gold is less than Might");
        row("trust is at least 3", "trust >= 3", "trust is at least 3");
        row("heard is false", "not heard", "Heard is false");
        row("key not carried", "not has(brass_key)", "brass key is not carried");
        row("brass key", "has(brass_key)", "brass key is carried");
        row("has key", "has(brass_key)", "brass key is carried");
        row("not heard", "not heard", "Heard is false");
        row("guard", "present(guard)", "guard is present");
        row("goblin", "destroyed(goblin)", "goblin is destroyed");
        row("key is inside guard", "inside(brass_key, guard)", "brass key is inside guard");
        row("inn has been visited", "visits(inn) > 0", "The Inn has been visited");
        row("hero is Wren", "hero == \"Wren\"", "Hero is \"Wren\"");
        row("code is AUDREY", "lower(code) == \"audrey\"", "Code is (in any case) \"audrey\"");
        row("2d6 + might at least 9", "roll(2, 6) + might >= 9", "a roll of 2d6 + Might is at least 9");
        row("every 4 turns", "turn % 4 == 0", "every 4 turns");
        row("at least 10 turns", "turn >= 10", "at least 10 turns have passed");
        row("one time in 6", "random(1, 6) == 1", "by chance, one time in 6");
        row("this move trav", "moved()", "this move travelled");
    }

    void aLineBecomesAClause() {
        QFETCH(QString, source);
        QFETCH(QString, sentence);
        Author author(gamebook);
        showForm(author, "rules/tick");
        const GestureCount gestures;
        author.click("+ Add a condition");
        author.type(QTest::currentDataTag() + QString('\n'));
        QCOMPARE(author.at("rules/tick/if"), source);
        QCOMPARE(gestures.count, 3);
        QCOMPARE(oneLine(describeCondition(author.project(), toStd(source))), sentence);
        QCOMPARE(errorsIn(author), "");
    }

    void aChoiceThatIsOnOfferRollsNoDice() {
        Author author(gamebook);
        showForm(author, "locations/road/actions/rest");
        author.click("+ Add a condition");
        author.type("2d6 at least 9\n");
        QVERIFY(!author.at("locations/road/actions/rest/if").contains("roll"));
    }

    void everyFunctionThatGivesYesOrNoHasASentence() {
        for (const FunctionInfo& function : functions()) {
            if (function.result == type::boolean && function.parameters.size() <= 2 && function.name != "many") {
                const QString call = toQt(function.name) + '(' +
                                     QStringList{"one", "two"}.mid(0, std::ssize(function.parameters)).join(", ") + ')';
                QVERIFY2(Clause::parse(toStd(call)).parts.at(0).predicate, qPrintable(call));
            }
        }
    }

    void noFunctionHasTwoSentences() {
        QStringList patterns;
        for (const Predicate& predicate : predicates()) {
            patterns << predicate.pattern;
        }
        QCOMPARE(patterns.removeDuplicates(), 0);
    }

    void aComparisonThatCanNeverHoldIsNotPassedOffAsIgnoringCase() {
        QVERIFY(!Clause::parse("lower(code) == \"AUDREY\"").parts.at(0).predicate);
    }

    void aValueBoxGrowsWithWhatIsTyped() {
        Author author(gamebook);
        showForm(author, "rules/tick");
        author.click("+ Add a condition");
        author.type("hero\nWren of the Drowned Road");
        const auto& box = author.widget<QLineEdit>("Only if");
        QCOMPARE(author.at("rules/tick/if"), "hero == \"Wren of the Drowned Road\"");
        QVERIFY(box.width() > box.fontMetrics().horizontalAdvance(box.text()) + 10);
        QCOMPARE(box.visibleRegion().boundingRect().width(), box.width());
    }

    void anyTextSurvivesBeingShownAndTypedAgain() {
        const Project project;
        const QString letters = "ab \"{}\\+é1";
        QRandomGenerator dice(7);
        for (int round = 0; round < 2000; ++round) {
            QString text;
            for (int length = dice.bounded(7); length > 0; --length) {
                text += letters[dice.bounded(static_cast<int>(letters.size()))];
            }
            const QString source = toQt(script::textLiteral(toStd(text)));
            QCOMPARE(sourceOfTyped(project, typedOfSource(source, type::text), type::text), source);
        }
    }

    void returnMakesNoVariableOfANearMiss() {
        Author author(QByteArray(gamebook) + R"(, "codex": [{"id": "fen", "name": "The Fen"}])");
        showForm(author, "rules/tick");
        for (const auto& [link, line] :
             {std::pair("+ Add a condition", "The Fen is not known\n"),
              std::pair("+ Add a condition", "guard has left\n"), std::pair("+ Add effect", "set guard to yes\n")}) {
            author.click(link);
            author.type(line);
            QCOMPARE(author.undoSteps(), 0);
            author.keys("Escape");
        }
        author.click("+ Add a condition");
        author.type("The Fen is not unlocked\n");
        QCOMPARE(author.at("rules/tick/if"), "not unlocked(fen)");
        QCOMPARE(author.project().game().variables().size(), 6U);
    }

    void aVariableNamedLikeASentenceIsOneRowFurtherDown() {
        Author author(gamebook);
        showForm(author, "rules/tick");
        author.click("+ Add a condition");
        author.type("guard has left");
        author.keys("Down");
        author.keys("Return");
        QCOMPARE(author.at("rules/tick/if"), "guard_has_left");
    }
};

WEND_SUITE(TypedLinesTest)

#include "typed_lines_test.moc"
