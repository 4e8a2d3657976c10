#include "runtime/wend.h"

#include "runtime/format/project_format.h"
#include "runtime/program/program.h"

namespace wend {

Game loadGame(std::string bytes) {
    return Program::compile(format::readProject(std::move(bytes)));
}

const std::vector<Problem>& problemsOf(const Game& game) {
    return game->problems;
}

const std::string& titleOf(const Game& game) {
    return game->source.header->title;
}

} // namespace wend
