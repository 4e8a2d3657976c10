#include "player/support/files/files.h"
#include "tests/editor/import/imported_game.h"
#include "tests/editor/import/trials/trials.h"
#include "tests/support/suite.h"

namespace wend::test {

class ChapbookTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void variablesModifiersAndInsertsWork() {
        const ImportedGame game(
            twee("Chapbook", "gold: 3\nme.name: 'Ann'\nrich: false\nrich (gold > 2): true\nbag: ['axe']\n--\n"
                             "# _Hi_ **{me.name}**, {gold}.\n[if rich && bag.includes('axe')]\nRich.\n[else]\nPoor.\n"
                             "[unless rich; append]\nNever.\n[note]\nMine.\n[continue]\n{embed passage: 'Part'}\n:: "
                             "Part\nEnd {bag.length}."));
        QCOMPARE(game.cases(), "");
        QCOMPARE(game.text(), "Hi Ann, 3. Rich. End 1.");
        QCOMPARE(game.location("start").notes, "Mine.");
    }

    void linksRevealAndGoBack() {
        ImportedGame game(twee("Chapbook", "{reveal link: 'Look', text: 'A key.'} {passage.visits}\n> {link to: 'B', "
                                           "label: 'On'}\n:: B\n{back link}"));
        QCOMPARE(game.choose("Look"), "A key. 1");
        game.choose("On");
        QCOMPARE(game.choose("Back"), "Look 2");
    }

    void inputsSetTheirVariables() {
        ImportedGame game(twee(
            "Chapbook", "Name? {text input for: 'name'}\n{cycling link for: 'hat', choices: ['red', 'blue']}\n[[B]]\n"
                        ":: B\n[if trail.includes('Start')]\n{name}, {hat}"));
        game.choose("Ann");
        game.choose("red");
        QCOMPARE(game.choose("B"), "Ann, blue");
    }

    void javaScriptIsKeptAndNotShown() {
        const ImportedGame game(twee("Chapbook", "a\n[JavaScript]\nwrite('x')\n[continue]\nb"));
        QCOMPARE(game.cases(), "logic write('x')");
        QCOMPARE(game.text(), "a b");
    }
};

WEND_SUITE(ChapbookTest)

} // namespace wend::test

#include "chapbook_test.moc"
