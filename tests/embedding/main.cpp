#include "runtime/wend.h"

#include <iostream>

int main() {
    wend::Session session(wend::loadGame(R"({"wend": 1, "start": "gate", "locations": [
        {"id": "gate", "description": "A gate stands ajar.", "exits": [{"id": "in", "to": "garden"}]},
        {"id": "garden", "description": "Quinces lie in the grass."}]})"));

    while (true) {
        const wend::Screen& screen = session.screen();
        std::cout << screen.passage.text << "\n\n";
        if (screen.moves.empty()) {
            return 0;
        }
        session.perform(screen.moves.front().id);
    }
}
