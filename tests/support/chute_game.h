#pragma once

#include <QByteArray>

namespace wend::test {

/// A small game whose second half lies behind a chute, with a dialogue on the way.
inline QByteArray chuteProject() {
    return R"x({"wend": 2, "ifid": "0a1b2c3d-0000-4000-8000-00000000c0de", "title": "Chute", "version": "1.0",
"start": "hall", "variables": [{"id": "oiled", "name": "Hinge oiled", "value": false}],
"endings": [{"id": "rich", "name": "Rich", "outcome": "win"}, {"id": "home", "name": "Home", "outcome": "lose"}],
"locations": [
 {"id": "hall", "name": "Great Hall", "exits": [{"id": "east", "label": "East", "to": "pantry"},
   {"id": "down", "label": "Slide down", "to": "cellar"}],
  "actions": [{"id": "oil", "label": "Oil the hinge", "once": true,
    "effects": [{"do": "set", "target": "oiled", "value": true}]}]},
 {"id": "pantry", "name": "Pantry", "exits": [{"id": "west", "label": "West", "to": "hall"}]},
 {"id": "cellar", "name": "Cellar", "exits": [{"id": "north", "label": "North", "to": "vault"}],
  "actions": [{"id": "quit", "label": "Give up", "effects": [{"do": "end", "ending": "home"}]}]},
 {"id": "vault", "name": "Vault", "exits": [{"id": "south", "label": "South", "to": "cellar"}],
  "actions": [{"id": "open", "label": "Open the chest", "if": "oiled", "effects": [{"do": "end", "ending": "rich"}]}]}],
"entities": [{"id": "bun", "name": "sticky bun", "in": "pantry", "portable": true},
 {"id": "key", "name": "brass key", "in": "hall", "portable": true},
 {"id": "cook", "name": "cook", "in": "pantry", "dialogue": "chat"}],
"dialogues": [{"id": "chat", "nodes": [{"id": "hello", "text": "Hm.", "choices": [{"id": "bye", "text": "Bye."}]}]}]})x";
}

inline QByteArray chuteWalkthrough() {
    return "do hall oil\ngo east\ntake bun\ntalk cook\nsay bye\ngo west\ngo down\ngo north\ndo vault open\n";
}

} // namespace wend::test
