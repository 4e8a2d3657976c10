#include "runtime/script/links.h"

#include "runtime/base/normalisation.h"
#include "runtime/base/strings.h"
#include "runtime/base/unicode.h"
#include "runtime/script/text.h"
#include "runtime/script/verbs.h"

#include <algorithm>

namespace wend::script {

std::vector<Link> linksIn(std::string_view source) {
    std::vector<Link> links;
    if (source.find("[[") == std::string_view::npos) {
        return links;
    }
    forEachPiece(source, [&](const Piece& piece) {
        if (piece.kind == PieceKind::Link) {
            links.push_back({piece.whole, piece.label, piece.span, piece.words});
        }
    });
    return links;
}

std::string linkTo(std::string_view label, std::string_view target) {
    std::string link = "[[";
    if (label != target && !label.empty()) {
        link.append(label).append("->");
    }
    return link.append(target).append("]]");
}

bool canBeLinkTarget(std::string_view name) {
    const bool hasMarkup = name.find_first_of("[]{}|\\*\n") != std::string_view::npos ||
                           name.find("->") != std::string_view::npos || name.find("<-") != std::string_view::npos;
    return !trimmed(name).empty() && !hasMarkup && !isWebAddress(name) && !looksLikeMove(name);
}

bool isWebAddress(std::string_view target) {
    const auto startsWith = [target](std::string_view scheme) {
        return target.size() > scheme.size() && std::equal(scheme.begin(), scheme.end(), target.begin(),
                                                           [](char a, char b) { return a == asciiLower(b); });
    };
    const bool hasSpace = std::any_of(target.begin(), target.end(),
                                      [](char c) { return static_cast<unsigned char>(c) <= ' ' || c == '\x7F'; });
    return (startsWith("https://") || startsWith("http://") || startsWith("mailto:")) && !hasSpace &&
           describeInvisible(target).empty();
}

bool looksLikeMove(std::string_view target) {
    const std::string plain = withPlainSpaces(target);
    const std::vector<std::string_view> parts = words(plain);
    const auto* const verb =
        parts.empty() ? verbNames.end() : std::find(verbNames.begin(), verbNames.end(), parts.front());
    if (verb == verbNames.end()) {
        return false;
    }
    const std::size_t ids = parts.size() - 1;
    switch (static_cast<Verb>(verb - verbNames.begin())) {
    case Verb::Attack:
    case Verb::Defend:
    case Verb::Flee: return ids == 0;
    case Verb::Do: return ids == 2 || ids == 3;
    case Verb::Buy:
    case Verb::Sell: return ids == 1 || ids == 2;
    default: return ids == 1;
    }
}

std::string nameKey(std::string_view name) {
    std::u32string key = toUtf32(inSmallLetters(composed(squeezed(withPlainSpaces(name)))));
    std::replace_if(key.begin(), key.end(), [](char32_t c) { return c == U'‘' || c == U'’'; }, U'\'');
    std::replace_if(key.begin(), key.end(), [](char32_t c) { return c == U'“' || c == U'”' || c == U'„'; }, U'"');
    return toUtf8(key);
}

bool isSameName(std::string_view a, std::string_view b) {
    return a == b || nameKey(a) == nameKey(b);
}

} // namespace wend::script
