#include "runtime/script/names.h"

#include "runtime/base/strings.h"

namespace wend::script {

void collectNames(const Expression& expression, std::vector<Span>& names) {
    if (expression.kind == Expression::Kind::Name) {
        names.push_back(expression.span);
    }
    for (const Expression& operand : expression.operands) {
        collectNames(operand, names);
    }
}

void collectNames(const Pieces& pieces, std::string_view source, std::vector<Span>& names) {
    for (const Piece& piece : pieces) {
        for (std::size_t i = 0; i < std::max(piece.expressions.size(), piece.branches.size()); ++i) {
            if (i < piece.expressions.size()) {
                collectNames(piece.expressions[i], names);
            }
            if (i < piece.branches.size()) {
                collectNames(piece.branches[i], source, names);
            }
        }
        if (piece.kind == PieceKind::Link) {
            const std::vector<Span> inLink = namesInLink(piece.span, source);
            names.insert(names.end(), inLink.begin(), inLink.end());
        }
    }
}

std::size_t localIdPosition(std::string_view verb) {
    return verb == "go" || verb == "say" ? 1 : verb == "do" ? 2 : 0;
}

std::vector<Span> namesInLink(Span target, std::string_view source) {
    const std::vector<std::string_view> parts = words(target.in(source));
    std::vector<Span> names;
    for (std::size_t i = parts.size() == 1 ? 0 : 1; i < parts.size(); ++i) {
        if (i == 0 || i != localIdPosition(parts[0])) {
            const auto begin = static_cast<std::size_t>(parts[i].data() - source.data());
            names.push_back({begin, begin + parts[i].size()});
        }
    }
    return names;
}

} // namespace wend::script
