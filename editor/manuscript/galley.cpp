#include "editor/manuscript/galley.h"

#include "player/support/files/qt_strings.h"
#include "runtime/base/strings.h"
#include "runtime/base/unicode.h"
#include "runtime/script/line_marks.h"
#include "runtime/script/text.h"

#include <QCryptographicHash>

#include <algorithm>

namespace wend::manuscript {
namespace {

using script::Block;
using script::Piece;
using script::PieceKind;

constexpr char32_t asideSign = U'→';

/// XML forbids these, or word processors drop them.
bool cannotBeSent(char32_t letter) {
    const bool isControl = letter < U' ' && letter != U'\t' && letter != U'\n';
    return isControl || letter == 0xFEFF || (letter >= 0xFFF9 && letter <= 0xFFFF && letter != 0xFFFD) ||
           letter == invalidCodePoint;
}

std::u32string bracketed(std::string_view words) {
    std::u32string label = toUtf32(squeezed(words));
    std::erase_if(label, [](char32_t letter) {
        return cannotBeSent(letter) || letter == paragraphBreak || letter == markerOpening || letter == markerClosing;
    });
    return markerOpening + label + markerClosing;
}

/// Leaves one break for each run of breaks and spaces, and none at either end. A word processor shows no difference
/// between the rest, so that is no correction. An indent stays.
void hideLayout(std::vector<Glyph>& glyphs) {
    const auto isSolid = [](const Glyph& glyph) { return glyph.isSeen() && !glyph.isBlank(); };
    const auto isBreak = [](const Glyph& glyph) { return glyph.isSeen() && glyph.isBreak(); };
    for (auto begin = glyphs.begin(); begin != glyphs.end();) {
        const auto end = std::find_if(begin, glyphs.end(), isSolid);
        const auto firstBreak = std::find_if(begin, end, isBreak);
        const auto breaks = std::count_if(firstBreak, end, isBreak);
        auto indent = end;
        while (end != glyphs.end() && indent != begin && !isBreak(*(indent - 1))) {
            --indent;
        }
        const bool isInside = begin != glyphs.begin() && end != glyphs.end();
        for (auto glyph = begin; glyph != indent; ++glyph) {
            if (glyph == firstBreak && isInside) {
                glyph->letter = breaks > 1 ? paragraphBreak : glyph->letter;
            } else if (glyph->isSeen()) {
                glyph->kind = Glyph::Kind::Layout;
            }
        }
        begin = std::find_if_not(end, glyphs.end(), isSolid);
    }
}

/// Walks a text's pieces and its source side by side.
class Typesetter {
public:
    explicit Typesetter(std::string_view source) : source_(source) {}

    Galley set(Markup markup) {
        if (markup == Markup::None) {
            addLetters(source_.size(), false);
        } else {
            addPieces(markup == Markup::Prose ? script::parseText(source_) : script::parsePhrase(source_));
        }
        skipTo(source_.size());
        hideLayout(galley_.glyphs);
        return std::move(galley_);
    }

private:
    /// It takes up the source as far as `end`.
    void add(Glyph::Kind kind, char32_t letter, std::size_t end) {
        galley_.glyphs.push_back({{letter, style_, block_}, kind, {at_, end}, number_});
        at_ = end;
    }

    /// What the parser passes over is a carriage return, or the mark of a quotation or a verse that runs on.
    void skipTo(std::size_t end) {
        if (end > at_) {
            const bool isSpace = trimmed(source_.substr(at_, end - at_)).empty();
            add(isSpace ? Glyph::Kind::Layout : Glyph::Kind::LineMark, 0, end);
        }
    }

    void addMarker(Marker::Kind kind, std::u32string label, std::size_t end) {
        galley_.markers.push_back({kind, std::move(label), {}, false});
        add(Glyph::Kind::Marker, markerLetter, end);
    }

    void addLetters(std::size_t end, bool hasEscapes) {
        while (at_ < end) {
            const bool isEscaped = hasEscapes && source_[at_] == '\\' && at_ + 1 < end;
            std::size_t next = isEscaped ? at_ + 1 : at_;
            const char32_t letter = nextCodePoint(source_, next);
            if (letter == markerOpening || letter == markerClosing) {
                addMarker(Marker::Kind::Value, bracketed(letter == markerOpening ? "[" : "]"), next);
            } else if (letter == linkOpening || letter == linkClosing) {
                addMarker(Marker::Kind::Value, {letter}, next);
            } else if (cannotBeSent(letter)) {
                add(letter == U'\r' ? Glyph::Kind::Layout : Glyph::Kind::Private, 0, next);
            } else {
                add(Glyph::Kind::Letter, letter, next);
            }
            if (letter == lineBreak && !isEscaped && (block_ == Block::Quote || block_ == Block::Verse)) {
                const auto mark = script::lineMarkAt(source_.substr(at_), false);
                skipTo(mark && at_ + mark->length <= end ? at_ + mark->length : at_);
            }
        }
    }

    void addPieces(const script::Pieces& pieces) {
        for (const Piece& piece : pieces) {
            if (piece.kind != PieceKind::ParagraphBreak) {
                skipTo(piece.kind == PieceKind::Link ? piece.whole.begin : piece.span.begin);
            }
            addPiece(piece);
        }
    }

    void addPiece(const Piece& piece) {
        switch (piece.kind) {
        case PieceKind::Words: addLetters(piece.span.end, true); break;
        case PieceKind::ParagraphBreak:
            add(Glyph::Kind::Letter, paragraphBreak, piece.span.end);
            block_ = Block::Plain;
            break;
        case PieceKind::Emphasis:
        case PieceKind::Strong:
            style_ ^= piece.kind == PieceKind::Strong ? style::bold : style::italic;
            add(Glyph::Kind::Star, 0, piece.span.end);
            break;
        case PieceKind::Print:
        case PieceKind::Pause: addTag(Marker::Kind::Value, piece.span.end); break;
        case PieceKind::If: addConditional(piece); break;
        case PieceKind::Once:
        case PieceKind::Cycle:
        case PieceKind::Shuffle: addVariation(piece); break;
        case PieceKind::Link: addLink(piece); break;
        case PieceKind::Block: addBlock(piece); break;
        case PieceKind::Picture: addPicture(piece); break;
        case PieceKind::Highlight:
        case PieceKind::Comment: add(Glyph::Kind::Private, 0, piece.span.end); break;
        }
    }

    /// A marker that reads as the inside of the braces at hand.
    void addTag(Marker::Kind kind, std::size_t end) {
        addMarker(kind, bracketed(source_.substr(at_ + 1, end - at_ - 2)), end);
    }

    void addConditional(const Piece& piece) {
        const Block around = block_;
        for (std::size_t i = 0; i < piece.branches.size(); ++i) {
            skipTo(source_.find('{', at_));
            const std::size_t conditionEnd = i < piece.expressions.size() ? piece.expressions[i].span.end : at_;
            block_ = around;
            addTag(i == 0 ? Marker::Kind::Opening : Marker::Kind::Divider, source_.find('}', conditionEnd) + 1);
            addPieces(piece.branches[i]);
        }
        skipTo(source_.find('{', at_));
        addTag(Marker::Kind::Closing, piece.span.end);
    }

    void addVariation(const Piece& piece) {
        const std::string_view name = script::variationName(piece.kind);
        addMarker(Marker::Kind::Opening, bracketed(name),
                  source_.find_first_not_of(" \t\r\n", source_.find(name, at_) + name.size()));
        for (const script::Pieces& branch : piece.branches) {
            if (&branch != piece.branches.data()) {
                skipTo(source_.find('|', at_));
                addMarker(Marker::Kind::Divider, bracketed("or"), at_ + 1);
            }
            addPieces(branch);
        }
        skipTo(piece.span.end - 1);
        addMarker(Marker::Kind::Closing, bracketed("end"), piece.span.end);
    }

    void addLink(const Piece& piece) {
        addMarker(Marker::Kind::Opening, {linkOpening}, piece.label.begin);
        addPieces(piece.branches.front());
        skipTo(piece.label.end);
        addMarker(Marker::Kind::Closing, {linkClosing}, piece.whole.end);
        galley_.markers.back().target = piece.span.in(source_);
        galley_.markers.back().isBare = piece.span.begin == piece.label.begin && piece.span.end == piece.label.end;
    }

    void startBlock(Block block) {
        const auto last = std::find_if(galley_.glyphs.rbegin(), galley_.glyphs.rend(),
                                       [](const Glyph& glyph) { return glyph.isSeen(); });
        if (last != galley_.glyphs.rend() && last->isBreak()) {
            last->letter = paragraphBreak;
        }
        block_ = block;
    }

    void addBlock(const Piece& piece) {
        startBlock(piece.block);
        number_ = piece.number;
        if (piece.block != Block::SceneBreak) {
            add(Glyph::Kind::LineMark, 0, piece.span.end);
            return;
        }
        for (const char32_t letter : std::u32string_view(U"* * *")) {
            add(Glyph::Kind::Ornament, letter, piece.span.end);
        }
    }

    /// The next `sign` that has no backslash before it, or else `end`.
    std::size_t findSign(char sign, std::size_t end) const {
        std::size_t at = at_;
        while (at < end && source_[at] != sign) {
            at += source_[at] == '\\' ? 2 : 1;
        }
        return std::min(at, end);
    }

    /// Its alternative text and its caption are words to be read like any others.
    void addPicture(const Piece& piece) {
        const std::size_t end = piece.span.end;
        startBlock(Block::Picture);
        addMarker(Marker::Kind::Opening, bracketed("picture"), at_ + 2);
        addLetters(findSign(']', end), true);
        if (const std::size_t quote = findSign('"', end); quote < end) {
            addMarker(Marker::Kind::Divider, bracketed("caption"), quote + 1);
            addLetters(source_[end - 2] == '"' ? end - 2 : end - 1, true);
        }
        addMarker(Marker::Kind::Closing, bracketed("end"), end);
    }

    std::string_view source_;
    std::size_t at_ = 0;
    std::uint8_t style_ = 0;
    Block block_ = Block::Plain;
    int number_ = 0;
    Galley galley_;
};

/// Each seen letter, with its emphasis in the top byte.
std::u32string seenWords(const Galley& galley) {
    std::u32string words;
    for (const Glyph& glyph : galley.glyphs) {
        if (glyph.isSeen()) {
            words.push_back(glyph.letter | static_cast<char32_t>(glyph.seenStyle()) << 24U);
        }
    }
    return words;
}

QByteArray digestOf(std::u32string_view letters) {
    QByteArray bytes;
    for (const char32_t letter : letters) {
        for (const unsigned shift : {0U, 8U, 16U, 24U}) {
            bytes += static_cast<char>(letter >> shift);
        }
    }
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

/// How many characters the marker at the start takes; none if there is no marker.
std::size_t markerLength(std::span<const Character> rest) {
    const char32_t first = rest.front().letter;
    if (first != markerOpening) {
        return first == markerClosing || first == linkOpening || first == linkClosing ? 1 : 0;
    }
    const auto end = std::find_if(rest.begin() + 1, rest.end(), [](const Character& next) {
        return next.letter == markerOpening || next.letter == markerClosing || next.isBreak();
    });
    return end != rest.end() && end->letter == markerClosing ? end - rest.begin() + 1 : 1;
}

} // namespace

bool Galley::readsLike(const Galley& other) const {
    return seenWords(*this) == seenWords(other);
}

QByteArray Galley::wordsDigest() const {
    return digestOf(seenWords(*this));
}

QByteArray Galley::logicDigest() const {
    std::u32string labels;
    for (const Marker& marker : markers) {
        labels += marker.label;
    }
    return digestOf(labels);
}

std::u32string Galley::seenLetters() const {
    std::u32string letters;
    for (const Glyph& glyph : glyphs) {
        if (glyph.isSeen()) {
            letters += glyph.letter;
        }
    }
    return letters;
}

QString Galley::toString() const {
    std::u32string text;
    auto marker = markers.begin();
    for (const Glyph& glyph : glyphs) {
        if (glyph.kind == Glyph::Kind::Marker) {
            text += (marker++)->label;
        } else if (glyph.isSeen()) {
            text += glyph.isBreak() ? lineBreak : glyph.letter;
        }
    }
    return QString::fromStdU32String(text);
}

Galley galleyOf(std::string_view source, Markup markup) {
    return Typesetter(source).set(markup);
}

Galley galleyOf(std::span<const Character> characters) {
    Galley galley;
    while (!characters.empty()) {
        const std::size_t length = markerLength(characters);
        Glyph glyph{characters.front(), Glyph::Kind::Letter, {}, 0};
        if (length > 1 && characters[1].letter == asideSign) {
            if (!galley.glyphs.empty() && galley.glyphs.back().letter == U' ') {
                galley.glyphs.pop_back();
            }
        } else if (length > 0) {
            Marker& marker = galley.markers.emplace_back();
            for (const Character& character : characters.first(length)) {
                marker.label += character.letter;
            }
            glyph.kind = Glyph::Kind::Marker;
            glyph.letter = markerLetter;
            galley.glyphs.push_back(glyph);
        } else if (!cannotBeSent(glyph.letter)) {
            galley.glyphs.push_back(glyph);
        }
        characters = characters.subspan(std::max<std::size_t>(length, 1));
    }
    hideLayout(galley.glyphs);
    std::erase_if(galley.glyphs, [](const Glyph& glyph) { return !glyph.isSeen(); });
    return galley;
}

std::u32string asideFor(const QString& destination) {
    return U' ' + bracketed(toUtf8({&asideSign, 1}) + ' ' + toStd(destination));
}

} // namespace wend::manuscript
