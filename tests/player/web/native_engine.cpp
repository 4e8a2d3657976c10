// Usage: native_engine GAME WALK...
// The web player's engine, compiled natively. It prints a line for each walkthrough, for parity_test.js.
#include "player/web/engine/engine.h"

#include <fstream>
#include <iostream>
#include <sstream>

int main(int argc, char** argv) {
    wend::Engine engine;
    for (int i = 1; i < argc; ++i) {
        std::ostringstream bytes;
        bytes << std::ifstream(argv[i], std::ios::binary).rdbuf();
        std::cout << engine.answer(i == 1 ? "open" : "walk", bytes.str()) << '\n';
    }
}
