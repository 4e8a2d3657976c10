#pragma once

/// A small game with a kind, values, a slot, logic and a rule.
constexpr auto armoury = R"json("start": "hall",
    "variables": [{"id": "attack", "name": "Attack", "value": 1, "show": true},
                  {"id": "gold", "name": "Gold", "value": 5, "show": true}],
    "slots": [{"id": "hand", "name": "Hand"}],
    "kinds": [{"id": "arms", "portable": true, "slot": "hand", "weight": 2, "values": {"edge": 3},
               "actions": [{"id": "heft", "label": "Heft"}]}],
    "locations": [
        {"id": "hall", "name": "Hall", "position": [0, 0], "description": "Gold leaf, and {gold} gold coins. A [[sword->sword]].",
         "exits": [{"id": "north", "label": "North", "to": "vault", "if": "gold >= 2"}],
         "actions": [{"id": "pay", "label": "Pay", "effects": [{"do": "add", "target": "gold", "value": -1},
                                                               {"do": "say", "text": "Paid."}]},
                     {"id": "wait", "label": "Wait"}]},
        {"id": "vault", "name": "Vault", "position": [300, 0]}],
    "entities": [{"id": "sword", "name": "sword", "kind": "arms", "in": "hall"},
                 {"id": "axe", "name": "axe", "kind": "arms", "in": "hall", "weight": 10},
                 {"id": "bench", "name": "bench", "in": "vault"}])json";
