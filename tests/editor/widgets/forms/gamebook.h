#pragma once

#include "tests/support/window/author.h"

#include <QApplication>
#include <QKeyEvent>

/// The start of a gamebook: stats, a question, a person, a foe, a key and a door.
constexpr auto gamebook = R"json("start": "road", "features": ["combat", "shops"],
    "setup": [{"do": "ask", "text": "The word?", "target": "code"}],
    "variables": [{"id": "xp", "name": "XP", "value": 0, "show": true},
                  {"id": "gold", "name": "Gold", "value": 10, "show": true},
                  {"id": "might", "name": "Might", "value": 2, "show": true},
                  {"id": "hero", "name": "Hero", "value": "Wren"},
                  {"id": "code", "name": "Code", "value": ""},
                  {"id": "heard", "name": "Heard", "value": false}],
    "locations": [{"id": "road", "name": "Road", "position": [0, 0],
                   "exits": [{"id": "east", "label": "East", "to": "inn"}],
                   "actions": [{"id": "rest", "label": "Rest"}]},
                  {"id": "inn", "name": "The Inn", "position": [300, 0]}],
    "entities": [{"id": "guard", "name": "guard", "in": "road"},
                 {"id": "goblin", "name": "goblin", "in": "road", "fights": true, "values": {"health": 8},
                  "actions": [{"id": "taunt", "label": "Taunt", "if": "goblin.health > 4",
                               "effects": [{"do": "add", "target": "goblin.health", "value": -4}]}]},
                 {"id": "brass_key", "name": "brass key", "in": "road", "portable": true},
                 {"id": "door", "name": "door", "in": "road",
                  "actions": [{"id": "unlock", "label": "Unlock", "with": "brass_key", "text": "It turns."}]}],
    "rules": [{"id": "tick"}])json";

/// Counts the gestures that reach the application: each click, each key such as Return, and each run of letters.
class GestureCount : public QObject {
public:
    GestureCount() { qApp->installEventFilter(this); }

    int count = 0;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (watched->isWindowType() && event->type() == QEvent::MouseButtonPress) {
            ++count;
            isInPhrase_ = false;
        } else if (watched->isWindowType() && event->type() == QEvent::KeyPress) {
            const QString text = static_cast<QKeyEvent*>(event)->text();
            const bool isLetter = !text.isEmpty() && text[0].isPrint();
            count += isLetter && isInPhrase_ ? 0 : 1;
            isInPhrase_ = isLetter;
        }
        return false;
    }

private:
    bool isInPhrase_ = false;
};

inline void showForm(wend::test::Author& author, const std::string& place) {
    author.workspace().selection().reveal({author.project().resolve(wend::GamePlace(place)).element, {}});
    wend::test::Author::settle();
}

/// The errors among the problems, a line for each.
inline QString errorsIn(wend::test::Author& author) {
    author.check();
    QStringList errors;
    for (const wend::PlacedProblem& each : author.workspace().diagnostics.problems()) {
        if (each.problem.severity == wend::Severity::Error) {
            errors << wend::toQt(each.problem.place + ": " + each.problem.message);
        }
    }
    return errors.join('\n');
}
