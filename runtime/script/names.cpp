#include "runtime/script/names.h"

#include "runtime/base/strings.h"
#include "runtime/base/unicode.h"
#include "runtime/script/links.h"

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
    const std::string_view written = withoutSpaceAround(target.in(source));
    if (isId(written)) {
        const auto begin = static_cast<std::size_t>(written.data() - source.data());
        return {{begin, begin + written.size()}};
    }
    return looksLikeMove(written) ? idsAfterVerb(target, source) : std::vector<Span>();
}

std::vector<Span> idsAfterVerb(Span target, std::string_view source) {
    std::vector<Span> parts;
    for (std::size_t at = target.begin; at < target.end;) {
        const std::size_t begin = at;
        if (isWhiteSpace(nextCodePoint(source, at))) {
            continue;
        }
        if (parts.empty() || parts.back().end != begin) {
            parts.push_back({begin, at});
        }
        parts.back().end = at;
    }
    std::vector<Span> names;
    for (std::size_t i = 1; i < parts.size(); ++i) {
        if (i != localIdPosition(parts[0].in(source))) {
            names.push_back(parts[i]);
        }
    }
    return names;
}

} // namespace wend::script
