#include "runtime/translation/long_language.h"

#include "runtime/base/unicode.h"
#include "runtime/script/text.h"
#include "runtime/translation/source_texts.h"

#include <algorithm>
#include <array>

namespace wend::translation {
namespace {

std::string lengthened(std::string_view words) {
    constexpr std::string_view vowels = "aeiouAEIOU";
    constexpr auto doubled =
        std::to_array<std::string_view>({"åá", "éê", "îï", "öø", "üû", "Åá", "Éê", "Îï", "Öø", "Üû"});
    std::string result;
    for (const char c : words) {
        if (const std::size_t vowel = vowels.find(c); vowel != std::string_view::npos) {
            result += doubled[vowel];
        } else {
            result += c;
        }
    }
    return result;
}

/// Changes the words, and neither the tags nor the targets of links.
std::string withWordsLengthened(std::string_view text) {
    std::vector<std::pair<script::Span, std::string>> changes;
    script::forEachPiece(text, [&](const script::Piece& piece) {
        if (piece.kind == script::PieceKind::Words && piece.span.end > piece.span.begin) {
            changes.emplace_back(piece.span, lengthened(piece.span.in(text)));
        } else if (piece.kind == script::PieceKind::Link && piece.span.begin == piece.label.begin) {
            changes.emplace_back(script::Span{piece.label.end, piece.label.end}, "->" + piece.words);
        }
    });
    std::sort(changes.begin(), changes.end(),
              [](const auto& a, const auto& b) { return a.first.begin < b.first.begin; });
    std::string result;
    std::size_t copied = 0;
    for (const auto& [span, words] : changes) {
        result.append(text.substr(copied, span.begin - copied)).append(words);
        copied = span.end;
    }
    return result.append(text.substr(copied));
}

std::string longVersionOf(const SourceText& text) {
    std::string words = text.hasMarkup() ? withWordsLengthened(text.words) : lengthened(text.words);
    // An angle would hide a mark at the start of a line.
    if (text.sort == SourceText::Sort::Prose && !script::typographyIn(text.words).empty()) {
        return words;
    }
    // Other scripts have none of those vowels.
    if (words == text.words && words.find('{') == std::string::npos) {
        words.append(toUtf32(words).size() / 3, '~');
    }
    return "‹" + words + "›";
}

} // namespace

TextsByKey longTextsOf(const model::Game& game) {
    TextsByKey texts;
    forEachText(game, [&](const model::Element&, const model::Field&, const SourceText& text) {
        texts.emplace(text.key, longVersionOf(text));
    });
    // The grammar is that of English, so its messages are too.
    for (const MessageInfo& info : messages()) {
        const bool isPartOfName = info.message >= Message::Indefinite && info.message <= Message::ListAnd;
        const SourceText text{{}, {}, std::string(info.text), SourceText::Sort::Phrase};
        texts.emplace(std::string(messageKeys).append(info.key),
                      isPartOfName ? withWordsLengthened(text.words) : longVersionOf(text));
    }
    return texts;
}

} // namespace wend::translation
