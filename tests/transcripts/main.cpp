// Usage: transcript OUTPUT GAME WALK... [GAME WALK...]...
// Writes the screen and the save after each move of each walkthrough, for `compare` to hold one system against another.
#include "runtime/format/project_format.h"
#include "runtime/program/program.h"
#include "runtime/protocol/screen_json.h"
#include "runtime/protocol/walkthrough.h"

#include <fstream>
#include <iostream>
#include <sstream>

namespace {

std::string contentsOf(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw std::runtime_error(path + " cannot be read");
    }
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

void transcribe(const std::shared_ptr<const wend::Program>& game, const std::string& walk, std::ostream& out) {
    out << "== " << walk << '\n';
    const auto failure =
        wend::runWalkthrough(game, wend::Walkthrough::parse(contentsOf(walk)), [&](wend::Session& session) {
            std::string screen;
            wend::appendScreenJson(screen, session);
            out << screen << '\n' << session.save() << '\n';
        });
    if (failure) {
        throw std::runtime_error(walk + ':' + std::to_string(failure->line) + ": " + failure->message);
    }
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> arguments(argv, argv + argc);
    try {
        std::ofstream out(arguments.at(1), std::ios::binary);
        std::shared_ptr<const wend::Program> game;
        for (std::size_t i = 2; i < arguments.size(); ++i) {
            if (game && arguments[i].ends_with(".walk")) {
                transcribe(game, arguments[i], out);
            } else {
                game = wend::Program::compile(wend::format::readProject(contentsOf(arguments[i])));
            }
        }
        return out.flush() ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
