#pragma once

#include <QByteArray>

namespace wend::test {

/// The members of a project in which the key to the vault can be given away for good, and the king can be slain.
inline QByteArray vaultGame() {
    return R"x("start": "hall", "variables": [{"id": "slain", "value": false}],
        "endings": [{"id": "rich", "name": "Rich", "outcome": "win"}],
        "locations": [{"id": "hall", "name": "Hall", "position": [0, 0], "description": "Dust.", "actions": [
            {"id": "give", "label": "Give it away", "if": "has(key)", "effects": [{"do": "destroy", "entity": "key"}]},
            {"id": "slay", "label": "Slay the king", "if": "not slain",
             "effects": [{"do": "set", "target": "slain", "value": true}]},
            {"id": "open", "label": "Open the vault", "if": "has(key)",
             "effects": [{"do": "end", "ending": "rich"}]}]}],
        "entities": [{"id": "key", "name": "locket", "in": "inventory", "portable": true}])x";
}

} // namespace wend::test
