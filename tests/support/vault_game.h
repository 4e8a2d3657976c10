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

/// The same, where opening the vault takes health, and each of six falls leaves the player with too little.
inline QByteArray vaultGameWithFalls() {
    const QByteArray hurt = R"({"do": "add", "target": "health", "value": -2})";
    QByteArray falls;
    for (char number = '1'; number <= '6'; ++number) {
        falls += QByteArray(R"({"id": "fall#", "label": "Fall #", "effects": [)" + hurt + "]},").replace('#', number);
    }
    return vaultGame()
        .replace(R"("variables": [)",
                 R"("protagonist": {"health": "health"}, "variables": [{"id": "health", "value": 4},)")
        .replace(R"("actions": [)", R"("actions": [)" + falls)
        .replace(R"x(vault", "if": "has(key))x", R"(vault", "if": "has(key) and health > 2)");
}

} // namespace wend::test
