#pragma once

#include "runtime/base/input_error.h"
#include "runtime/program/program.h"

#include <QCoreApplication>

namespace wend {

/// Compiles a snapshot, on any thread. Throws InputError if it has errors.
inline std::shared_ptr<const Program> playable(const model::Game& game) {
    std::shared_ptr<const Program> program = Program::compile(game);
    if (program->hasErrors()) {
        throw InputError(QCoreApplication::translate("wend::ProofPage",
                                                     "The game has errors. Mend those in the Problems panel first.")
                             .toStdString());
    }
    return program;
}

} // namespace wend
