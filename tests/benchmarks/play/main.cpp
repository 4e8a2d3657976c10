#include "tests/benchmarks/grid/grid_game.h"
#include "tests/benchmarks/play/measures.h"

#include <iostream>
#include <vector>

int main(int argc, char** argv) try {
    using namespace wend::benchmark;
    const std::vector<std::string> words(argv + 1, argv + argc);
    const auto asks = [&](std::string_view command, std::size_t arguments) {
        return words.size() == arguments + 1 && words[0] == command;
    };
    if (asks("grid", 2) && std::stoi(words[1]) > 0) {
        std::cout << gridProject({std::stoi(words[1]), std::stoi(words[2])});
    } else if (asks("map", 2) && std::stoi(words[1]) > 0) {
        std::cout << gridProject({std::stoi(words[1]), 0, words[2] == "regions", words[2] == "long"});
    } else if (asks("ink", 1)) {
        std::cout << gridInk(std::stoi(words[1]));
    } else if (asks("session", 2)) {
        measureSession(words[1], std::stoi(words[2]));
    } else if (asks("protocol", 3)) {
        measureProtocol(words[1], words[2], std::stoi(words[3]));
    } else {
        std::cerr
            << "Usage: play_benchmark grid LOCATIONS ENTITIES | map LOCATIONS plain|regions|long | ink LOCATIONS\n"
               "                      | session GAME TURNS | protocol WEND GAME TURNS\n";
        return 2;
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
