// Usage: native_engine GAME WALK...
// The web player's engine, compiled natively. It prints a line for each walkthrough, for parity_test.js.
#include "player/web/engine/engine.h"

#include <fstream>
#include <iostream>
#include <sstream>

namespace {

/// A browser that refuses its storage. Walkthroughs need none.
class NoHost : public wend::Host {
public:
    std::optional<std::string> getItem(const std::string& /*key*/) const override { return std::nullopt; }
    bool setItem(const std::string& /*key*/, const std::string& /*value*/) override { return false; }
    bool removeItem(const std::string& /*key*/) override { return false; }
    std::vector<std::string> keysUnder(const std::string& /*prefix*/) const override { return {}; }
    double now() const override { return 0; }
};

} // namespace

int main(int argc, char** argv) {
    NoHost host;
    wend::Engine engine(host);
    for (int i = 1; i < argc; ++i) {
        std::ostringstream bytes;
        bytes << std::ifstream(argv[i], std::ios::binary).rdbuf();
        std::cout << engine.answer(i == 1 ? "open" : "walk", bytes.str()) << '\n';
    }
}
