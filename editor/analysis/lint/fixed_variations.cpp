#include "editor/analysis/lint/fixed_variations.h"

#include <algorithm>

namespace wend {
namespace {

bool hasVariation(const std::vector<compiled::Piece>& pieces) {
    return std::any_of(pieces.begin(), pieces.end(), [](const compiled::Piece& piece) {
        using enum script::PieceKind;
        return piece.kind == Once || piece.kind == Cycle || piece.kind == Shuffle ||
               std::any_of(piece.branches.begin(), piece.branches.end(), hasVariation);
    });
}

} // namespace

std::vector<Problem> findFixedVariations(const Program& program) {
    std::vector<Problem> found;
    const auto check = [&](const compiled::Option& option) {
        for (const compiled::Text* text : {option.label, option.locked}) {
            if (text && hasVariation(text->pieces)) {
                found.push_back(
                    Problem::of(Severity::Warning, "never-varies", std::string(program.placeName(text->place)),
                                translatable("The words of a choice cannot vary with {once}, {cycle} or {shuffle}, so "
                                             "these will always read the same. Use {if} to change them.")));
            }
        }
    };
    for (const compiled::Location& location : program.locations) {
        std::for_each(location.exits.begin(), location.exits.end(), check);
    }
    std::for_each(program.actions.begin(), program.actions.end(), check);
    for (const compiled::Dialogue& dialogue : program.dialogues) {
        for (const compiled::Node& line : dialogue.nodes) {
            std::for_each(line.choices.begin(), line.choices.end(), check);
        }
    }
    return found;
}

} // namespace wend
