#include "tests/editor/panels/playtest/tester.h"

#include "player/support/files/qt_strings.h"

#include <QTabBar>
#include <QTreeWidget>

namespace wend::test {

const char* const vaultGame = R"json(
    "ifid": "0B1E0C52-4A6D-4F0B-9C3E-5D2A8F61B7C4", "start": "hall",
    "protagonist": {"health": "health"},
    "variables": [{"id": "gold", "name": "Gold", "value": 1}, {"id": "health", "value": 9},
                  {"id": "luck", "value": 0}, {"id": "cursed", "value": false}, {"id": "motto", "value": "none"}],
    "slots": [{"id": "hand", "name": "Hand"}],
    "locations": [
        {"id": "hall", "name": "Hall", "description": "A draughty hall.", "position": [0, 0],
         "exits": [{"id": "vault", "label": "Into the vault", "to": "vault", "if": "door.open", "locked": "Shut."},
                   {"id": "tower", "label": "Up the tower", "to": "tower", "if": "gold >= 5 and turn >= 0 and cursed"}],
         "actions": [{"id": "beg", "label": "Beg", "text": "A coin drops.",
                      "effects": [{"do": "add", "target": "gold", "value": 1}]},
                     {"id": "wait", "label": "Wait", "text": "Time passes."},
                     {"id": "throw", "label": "Throw", "effects": [{"do": "set", "target": "luck", "value": "roll(1, 1000)"},
                                                                   {"do": "say", "text": "You throw {luck}."}]},
                     {"id": "light", "label": "Light the fuse", "once": true,
                      "effects": [{"do": "after", "turns": 9, "effects": [{"do": "say", "text": "Bang."}]}]}]},
        {"id": "tower", "name": "Tower", "description": "Wind, and {gold} gold.", "position": [0, -200]},
        {"id": "vault", "name": "Vault", "description": "Shelves of dust.", "position": [300, 0],
         "actions": [{"id": "win", "label": "Take it all", "effects": [{"do": "end", "ending": "rich"}]}]}],
    "entities": [
        {"id": "mat", "name": "mat", "in": "hall",
         "actions": [{"id": "lift", "label": "Lift", "effects": [{"do": "reveal", "entity": "key"}]}]},
        {"id": "key", "name": "brass key", "in": "hall", "portable": true, "visible": false},
        {"id": "door", "name": "door", "in": "hall", "values": {"open": false},
         "actions": [{"id": "unlock", "label": "Unlock", "with": "key",
                      "effects": [{"do": "set", "target": "self.open", "value": true}]}]},
        {"id": "box", "name": "box", "in": "tower", "values": {"open": false},
         "actions": [{"id": "pry", "label": "Pry", "effects": [{"do": "set", "target": "self.open", "value": true}]}]},
        {"id": "sword", "name": "sword", "in": "tower", "portable": true, "slot": "hand", "bonus": {"luck": 2}},
        {"id": "clerk", "name": "clerk", "in": "vault", "dialogue": "chat"},
        {"id": "rat", "name": "rat", "in": "tower", "fights": true, "values": {"health": 3}}],
    "dialogues": [{"id": "chat", "name": "Chat", "nodes": [
        {"id": "hello", "text": "Good day.", "choices": [{"id": "ask", "text": "Any news?", "to": "news"}]},
        {"id": "news", "text": "The rat is back.", "choices": [{"id": "bye", "text": "Goodbye."}]}]}],
    "rules": [{"id": "tax", "if": "gold > 50", "effects": [{"do": "add", "target": "gold", "value": -1}]}],
    "endings": [{"id": "rich", "name": "Riches", "outcome": "win"}])json";

int Tester::countOutsideTheGame(const QString& name) {
    int nth = 0;
    while (sees(name, nth) && !find("Game")->isAncestorOf(find(name, nth))) {
        ++nth;
    }
    return nth;
}

void Tester::play(const QStringList& choices) {
    for (const QString& choice : choices) {
        click(choice, countOutsideTheGame(choice));
    }
}

void Tester::playToTheVault() {
    keys("F5");
    play({"mat", "Lift", "brass key", "Take", "door", "Unlock", "Into the vault"});
}

void Tester::showTab(const QString& tab) {
    auto& tabs = widget<QTabBar>("Play-testing tools");
    for (int i = 0; i < tabs.count(); ++i) {
        if (tabs.tabText(i).startsWith(tab)) {
            click(tabs, tabs.tabRect(i).center());
        }
    }
}

QString Tester::rows(const QString& list) {
    auto& tree = widget<QTreeWidget>(list);
    QStringList lines;
    for (const QTreeWidgetItem* row = tree.topLevelItem(0); row; row = tree.itemBelow(row)) {
        lines << row->text(0) + (row->text(1).isEmpty() ? "" : '|' + row->text(1));
    }
    return lines.join('\n') + '\n';
}

QRect Tester::rowRect(const QString& list, const QString& start, int column) {
    auto& tree = widget<QTreeWidget>(list);
    for (const QTreeWidgetItem* row = tree.topLevelItem(0); row; row = tree.itemBelow(row)) {
        if (row->text(0).startsWith(start)) {
            tree.scrollToItem(row);
            return tree.visualRect(tree.indexFromItem(row, column));
        }
    }
    qWarning().noquote() << "Cannot find the row" << start << "among\n" << rows(list);
    throw std::runtime_error(toStd(start));
}

void Tester::clickRowAt(const QString& list, const QString& start, int column) {
    click(*widget<QTreeWidget>(list).viewport(), rowRect(list, start, column).center());
}

void Tester::expandRow(const QString& list, const QString& start) {
    const QRect row = rowRect(list, start, 0);
    click(*widget<QTreeWidget>(list).viewport(), {row.left() - 7, row.center().y()});
}

void Tester::chooseOnRow(const QString& list, const QString& start, const QString& command) {
    QWidget& viewport = *widget<QTreeWidget>(list).viewport();
    const QPoint at = rowRect(list, start, 0).center();
    click(viewport, at, {}, Qt::RightButton);
    choose({command});
}

void Tester::setValue(const QString& row, const QString& typed) {
    clickRowAt("State", row, 1);
    type(typed + '\n');
}

void Tester::change(const std::string& place, const Json& value) {
    const FieldAddress field = project().resolve(GamePlace(place));
    workspace().document.edit("Change", [&](Edit& edit) { edit.set(field.element, field.key, value); });
}

QString Tester::marksAt(const std::string& place) {
    QStringList marks;
    for (const Annotation* annotation : workspace().annotations.at(project().resolve(GamePlace(place)).element)) {
        marks << (annotation->badge.isEmpty() ? "~" : annotation->badge);
    }
    return marks.join(' ');
}

QString Tester::walkthrough(const QString& name) {
    const auto found = project().walkthroughs()->find(name);
    return found == project().walkthroughs()->end() ? "missing" : toQt(found->second);
}

void Tester::addWalkthrough(const QString& name, const std::string& text) {
    workspace().document.edit("Add", [&](Edit& edit) { edit.setWalkthrough(name, text); });
}

} // namespace wend::test
