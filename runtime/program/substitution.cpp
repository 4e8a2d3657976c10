#include "runtime/program/substitution.h"

#include "runtime/base/limits.h"
#include "runtime/program/lowering.h"

#include <utility>

namespace wend {

using compiled::Expr;
using compiled::Op;

Substitution::Substitution(Program& program, compiled::Place cause, Replace replace, Index firstCopiedRoutine)
    : program_(program), cause_(cause), replace_(std::move(replace)), firstCopiedRoutine_(firstCopiedRoutine) {}

Substitution Substitution::ofRoles(Program& program, compiled::Place cause, ThingId self, ThingId attacker,
                                   ThingId defender, ThingId other) {
    const auto replace = [=](const Expr& term) -> std::optional<Expr> {
        for (const auto& [word, meant] : {std::pair(Op::Self, self), std::pair(Op::Attacker, attacker),
                                          std::pair(Op::Defender, defender), std::pair(Op::Other, other)}) {
            if (term.op == word && meant != none) {
                return lowering::thing(meant);
            }
        }
        return std::nullopt;
    };
    return {program, cause, replace};
}

void Substitution::spend(std::size_t terms) {
    program_.rolePlaying.expandedTerms += terms;
    if (program_.rolePlaying.expandedTerms > limits::expandedTerms || depth_ > limits::scriptDepth) {
        throw ExpansionTooLarge(cause_);
    }
}

Expr Substitution::expr(const Expr& original) {
    spend();
    if (std::optional<Expr> replaced = replace_(original)) {
        return std::move(*replaced);
    }
    Expr copy{original.op, original.operation, original.function, original.index, original.variable, original.constant};
    for (const Expr& operand : original.operands) {
        copy.operands.push_back(expr(operand));
    }
    if (copy.op != Op::Member || copy.operands.front().op != Op::Constant) {
        return copy;
    }
    // Only a fighter may lack a value. For any other owner that stays the script error that it was.
    Expr known = lowering::valueOf(program_, copy.operands.front(), copy.index, copy.variable);
    const Op owner = original.operands.front().op;
    if (known.op == Op::Constant && owner != Op::Attacker && owner != Op::Defender) {
        return copy;
    }
    return known;
}

const compiled::Formula* Substitution::formula(const compiled::Formula* original) {
    return original ? lowering::Builder(program_, original->place).formula(expr(original->root)) : nullptr;
}

void Substitution::replaceIn(std::vector<compiled::Piece>& pieces) {
    for (compiled::Piece& piece : pieces) {
        spend(1 + piece.words.size() / sizeof(Expr));
        for (Expr& each : piece.expressions) {
            each = expr(each);
        }
        for (std::vector<compiled::Piece>& branch : piece.branches) {
            replaceIn(branch);
        }
        if (piece.kind == script::PieceKind::Print && piece.index != none) {
            piece.index = calledRoutine(piece.index);
        }
    }
}

const compiled::Text* Substitution::text(const compiled::Text* original) {
    if (!original) {
        return nullptr;
    }
    compiled::Text& copy = program_.texts.emplace_back(*original);
    replaceIn(copy.pieces);
    return &copy;
}

const compiled::Report* Substitution::report(const compiled::Report* original) {
    if (!original) {
        return nullptr;
    }
    compiled::Report& copy = program_.rolePlaying.reports.emplace_back(*original);
    copy.self = expr(copy.self);
    copy.other = expr(copy.other);
    for (Expr& value : copy.values) {
        value = expr(value);
    }
    return &copy;
}

const compiled::Effect* Substitution::effect(const compiled::Effect& original) {
    spend(2);
    const compiled::Formula* subject = formula(original.subject);
    const bool stores = original.kind == EffectKind::Set || original.kind == EffectKind::Add ||
                        original.kind == EffectKind::Remove || original.kind == EffectKind::Ask;
    if (stores && subject && subject->root.op == Op::Constant) {
        return nullptr;
    }
    compiled::Effect& copy = program_.effects.emplace_back(original);
    copy.subject = subject;
    copy.text = text(original.text);
    copy.to = formula(original.to);
    copy.expression = formula(original.expression);
    copy.report = report(original.report);
    if (original.anchor != none) {
        compiled::Anchor anchor = program_.anchors[original.anchor];
        anchor.effect = &copy;
        copy.anchor = static_cast<Index>(program_.anchors.size());
        program_.anchors.push_back(anchor);
    }
    copy.then = block(original.then);
    copy.otherwise = block(original.otherwise);
    for (compiled::Chance& chance : copy.among) {
        chance = {formula(chance.weight), block(chance.effects)};
    }
    if (original.kind == EffectKind::Call) {
        copy.index = calledRoutine(original.index);
    }
    return &copy;
}

compiled::Block Substitution::block(const compiled::Block& original) {
    compiled::Block copy;
    for (const compiled::Effect* each : original) {
        if (const compiled::Effect* copied = effect(*each)) {
            copy.push_back(copied);
        }
    }
    return copy;
}

Index Substitution::calledRoutine(Index original) {
    return original >= firstCopiedRoutine_ ? routine(original) : original;
}

Index Substitution::routine(Index original) {
    // Its number is known before its effects are copied, since they may call it.
    const auto [entry, isNew] = routines_.try_emplace(original, static_cast<Index>(program_.routines.size()));
    const Index number = entry->second;
    if (isNew) {
        compiled::Option copy = program_.routines[original];
        program_.routines.push_back(copy);
        ++depth_;
        spend();
        copy.text = text(copy.text);
        copy.effects = block(copy.effects);
        --depth_;
        program_.routines[number] = std::move(copy);
    }
    return number;
}

} // namespace wend
