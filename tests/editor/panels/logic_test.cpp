#include "editor/widgets/forms/field_editor.h"
#include "editor/widgets/text/dictionary.h"
#include "editor/widgets/text/script_box.h"
#include "tests/editor/panels/armoury.h"
#include "tests/support/suite.h"
#include "tests/support/window/author.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QTest>
#include <QTextBlock>
#include <QTreeView>

#include <set>

using namespace wend;
using wend::test::Author;

class LogicTest : public QObject {
    Q_OBJECT

    static void open(Author& author, const std::string& place) {
        author.workspace().selection().reveal(author.project().resolve(GamePlace(place)));
        Author::settle();
    }

    static QString underlined(QPlainTextEdit& box) {
        QString words;
        const QTextBlock block = box.document()->firstBlock();
        for (const QTextLayout::FormatRange& range : block.layout()->formats()) {
            words += range.format.underlineStyle() == QTextCharFormat::WaveUnderline
                         ? block.text().mid(range.start, range.length)
                         : "";
        }
        return words;
    }

    /// Every field of an element, and of one of each sort inside it, must have an editor that can take the keyboard.
    static void checkEditors(Author& author, const Address& address, std::set<const model::Table*>& seen) {
        const model::Table& table = author.project().element(address)->table();
        if (!seen.insert(&table).second) {
            return;
        }
        Document& document = author.workspace().document;
        for (const model::Field& field : table.fields) {
            const std::unique_ptr<FieldEditor> editor(
                makeFieldEditor(author.workspace(), address, field, EditorStyle::Form));
            const QWidgetList controls = editor->findChildren<QWidget*>();
            const auto takesInput = [](QWidget* each) {
                return each->isEnabled() && (each->inherits("QAbstractButton") || each->inherits("QLineEdit") ||
                                             each->inherits("QPlainTextEdit"));
            };
            QVERIFY2(std::any_of(controls.begin(), controls.end(), takesInput), std::string(field.key).c_str());
            if (field.type == model::FieldType::List) {
                document.edit("", [&](Edit& edit) { edit.add(address, field.key, *field.children->table().blank); });
            }
            if (field.children) {
                checkEditors(author, address.child(field.key, 0), seen);
            }
        }
    }

private Q_SLOTS:
    void trueOrFalseIsPicked() {
        Author author(R"("start": "a", "variables": [{"id": "lit", "value": false}], "locations": [{"id": "a"}],
            "rules": [{"id": "r", "effects": [{"do": "set", "target": "lit", "value": "true"}]}])");
        author.clickRow("Outline", "r");
        author.click("yes ▾");
        author.pick("no");
        QCOMPARE(author.at("rules/r/effects/0/value"), "false");
        author.click("no ▾");
        author.pick("Something");
        author.type("not lit");
        QCOMPARE(author.at("rules/r/effects/0/value"), "not lit");
    }

    void everyFieldHasAnEditor() {
        Author author;
        std::set<const model::Table*> seen;
        checkEditors(author, headerKey, seen);
        for (const model::Collection collection : model::allCollections) {
            RecordKey key = noRecord;
            author.workspace().document.edit(
                "", [&](Edit& edit) { key = edit.add(collection, *model::tableOf(collection).blank); });
            checkEditors(author, key, seen);
        }
        QVERIFY(seen.contains(&model::Next().table()) && seen.contains(&model::Shop().table()));
    }

    void everyEffectCanBeAddedAndShowsAllOfItsFields() {
        Author author(
            R"("features": ["combat", "slots", "journal", "clock", "replay", "encounters"], "start": "a", "locations": [{"id": "a"}], "routines": [{"id": "r"}])");
        open(author, "routines/r");
        for (const std::string_view verb : effectNames) {
            model::Effect effect;
            effect.verb = verb;
            author.click("+ Add effect");
            author.pick(QString::fromLatin1(std::string(effect.table().noun).c_str()));
            if (QApplication::activePopupWidget()) {
                author.keys("Esc");
            }
            QCOMPARE(author.at("routines/r/effects/0/do").toStdString(), std::string(verb));
            for (const model::Field& field : effect.table().fields) {
                const bool isCommon = field.key == "do" || field.key == "notes" || field.key == "tags";
                QVERIFY2(isCommon || author.sees(QString::fromLatin1(std::string(field.key).c_str())),
                         std::string(field.key).c_str());
            }
            author.workspace().document.undoStack().setIndex(0);
            Author::settle();
        }
    }

    void conditionsNestReorderAndCopy() {
        Author author(armoury);
        const std::string place = "locations/hall/exits/north/if";
        open(author, place);
        author.click("+ and");
        author.pick("sword");
        author.click("Move, copy or delete", 1);
        author.choose({"This or"});
        author.pick("alarm", "New yes-or-no");
        QCOMPARE(author.at(place), "gold >= 2 and (has(sword) or alarm)");
        QCOMPARE(author.at("variables/alarm/value"), "false");

        QWidget& grip = *author.find("Move, copy or delete");
        Author::drag(grip, {5, 8}, {5, 200});
        QCOMPARE(author.at(place), "(has(sword) or alarm) and gold >= 2");
        author.click("Move, copy or delete");
        author.choose({"Copy"});
        open(author, "locations/hall/actions/wait/if");
        author.click("+ Add a condition");
        author.pick("Paste", "Paste");
        QCOMPARE(author.at("locations/hall/actions/wait/if"), "has(sword) or alarm");
        author.click("Remove this clause");
        QCOMPARE(author.at("locations/hall/actions/wait/if"), "alarm");
    }

    void aTypedConditionCompletesAndShowsItsMistake() {
        Author author(armoury);
        const std::string place = "locations/hall/actions/wait/if";
        open(author, place);
        author.click("Edit as text");
        author.type("swo");
        author.keys("Tab");
        author.type(".");
        author.keys("Return");
        author.type(" > glod");
        QCOMPARE(author.at(place), "sword.edge > glod");
        author.check();
        QCOMPARE(underlined(author.widget<ScriptBox>("Only if")), "glod");
        VERIFY_HAS(author.words(), "Did you mean \"gold\"?");
    }

    void effectsAndActionsAreDraggedAndCopied() {
        Author author(armoury);
        open(author, "locations/hall/actions/pay");
        Author::drag(*author.find("Move, copy or delete", 1), {5, 8}, {5, -80});
        QCOMPARE(author.at("locations/hall/actions/pay/effects/0/do"), "say");
        author.click("Move, copy or delete", 1);
        author.choose({"Copy"});
        open(author, "locations/hall/actions/wait");
        author.click("Paste");
        QCOMPARE(author.at("locations/hall/actions/wait/effects/0/target"), "gold");

        open(author, "locations/hall");
        author.click("Move, copy or delete", 2);
        author.choose({"Duplicate"});
        Author::drag(*author.find("Move, copy or delete", 3), {5, 8}, {5, -400});
        QCOMPARE(author.get<model::Location>("hall").actions.front().id, "wait_2");
    }

    void anInheritedActionCanBeOverridden() {
        Author author(armoury);
        open(author, "entities/sword");
        author.click("Heft · from arms");
        author.pick("this one");
        author.fill("Label", "Swing");
        QCOMPARE(author.at("entities/sword/actions/heft/label"), "Swing");
        QCOMPARE(author.at("kinds/arms/actions/heft/label"), "Heft");
    }

    void proseHasAWordCountAndAPreviewInWhichTextStaysText() {
        Author author(armoury);
        open(author, "locations/vault");
        author.fill("Description", "It's <b>*cold*</b> for {gold} {cycle days|nights}.");
        author.click("Preview");
        VERIFY_HAS(author.words(), "6 words");
        VERIFY_HAS(author.find("Preview of the text")->property("plainText").toString(), "<b>cold</b> for 5 ");
    }

    void spellingSuggestsAndKeepsAWordList() {
        Author author(armoury);
        QVERIFY(Dictionary::of({}).lack().isEmpty());
        QTRY_VERIFY(!Dictionary::of({}).accepts("qqzz"));
        open(author, "locations/vault");
        author.fill("Description", "Zarquon is {attack} beleive. ");
        auto& box = author.widget<ScriptBox>("Description");
        QCOMPARE(underlined(box), "Zarquonbeleive");
        author.keys("Left, Left, Left");
        const auto openMenu = [&] {
            QContextMenuEvent event(QContextMenuEvent::Mouse, box.cursorRect().center(), box.mapToGlobal(QPoint()));
            QApplication::sendEvent(box.viewport(), &event);
            Author::settle();
        };
        openMenu();
        author.choose({"believe"});
        author.keys("Home");
        openMenu();
        author.choose({"Add “Zarquon” to the Word List"});
        QCOMPARE(author.at("locations/vault/description"), "Zarquon is {attack} believe. ");
        QCOMPARE(author.at("spelling"), R"(["Zarquon"])");
        QCOMPARE(underlined(box), "");
    }

    void fieldsOfAFeatureWaitUntilItIsSwitchedOn() {
        Author author(armoury);
        open(author, "entities/bench");
        author.click("More fields…");
        QVERIFY(author.sees("Weight") && !author.sees("Can be fought") && !author.sees("Add to Patrols"));
        author.click("Fights, shops and more…");
        author.pick("move about");
        author.click("Add to Patrols");
        author.pick("Vault");
        QCOMPARE(author.at("entities/bench/patrols"), R"(["vault"])");
        author.turnTo("Game");
        QVERIFY(!author.sees("Show combat"));
        author.click("Show features");
        author.click("Fights");
        QVERIFY(author.sees("Can be fought") && author.sees("Show combat"));
    }

    void aSoundThatIsThereCanBeListenedTo() {
        Author author;
        author.workspace().document.open(WEND_SOURCE_DIR "/tests/player/lighthouse");
        const RecordKey start = author.project().find(author.project().header().start);
        author.workspace().document.editAndSelect("", [&](Edit& edit) {
            edit.set(start, "music", "sounds/bell.wav");
            return std::vector<Address>{start};
        });
        Author::settle();
        author.click("Listen");
        QVERIFY(author.sees("Stop"));
        author.workspace().document.edit("", [&](Edit& edit) { edit.set(start, "music", "gone.wav"); });
        QVERIFY(!author.sees("Stop") && !author.sees("Listen"));
    }

    void aChosenPictureIsCopiedInAndTheAssetsAreListed() {
        Author author(QByteArray(armoury).replace(R"("name": "Vault")", R"("name": "Vault", "music": "gone.ogg")"));
        const QTemporaryDir elsewhere;
        QImage picture(40, 30, QImage::Format_RGB32);
        picture.fill(Qt::red);
        QVERIFY(picture.save(elsewhere.filePath("red.png")) && picture.save(author.path("spare.png")));
        open(author, "locations/hall/image");
        author.click("Picture");
        Author::whenAsked([&] { author.type(elsewhere.filePath("red.png") + '\n'); });
        author.pick("Choose a file");
        QCOMPARE(author.at("locations/hall/image"), "pictures/red.png");
        QCOMPARE(author.widget<QLabel>("Preview of the picture").pixmap().size(), QSize(40, 30));
        author.turnTo("Game");
        author.click("Show assets");
        const QAbstractItemModel& listed = *author.widget<QTreeView>("Asset files").model();
        QStringList rows;
        for (int row = 0; row < listed.rowCount(); ++row) {
            rows << listed.index(row, 0).data().toString() + ' ' + listed.index(row, 1).data().toString();
        }
        QCOMPARE(rows, QStringList({"gone.ogg Missing", "spare.png Unused", "pictures/red.png In use"}));
    }
};

WEND_SUITE(LogicTest)

#include "logic_test.moc"
