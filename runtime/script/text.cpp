#include "runtime/script/text.h"

#include "runtime/base/characters.h"
#include "runtime/base/limits.h"
#include "runtime/base/strings.h"

#include <array>
#include <optional>

namespace wend::script {
namespace {

/// What ends a run of pieces, besides the end of the source and an `{elif}`, `{else}` or `{end}`.
enum class Until : std::uint8_t { Tag, Brace, BarOrBrace, LinkTarget };

constexpr std::array<bool, 256> markupStarts = [] {
    std::array<bool, 256> starts{};
    for (const char c : std::string_view("\\{}[]|*-\n\r")) {
        starts[static_cast<unsigned char>(c)] = true;
    }
    return starts;
}();

class TextParser {
public:
    explicit TextParser(std::string_view source) : source_(source) {}

    Pieces parse() {
        Pieces pieces = sequence(Until::Tag);
        if (at_ < source_.size()) {
            throw SourceError("{" + std::string(tagWord()) + "} has no {if} before it.", {at_, at_ + 1});
        }
        return pieces;
    }

private:
    std::string_view rest() const { return source_.substr(at_); }

    /// The first word inside the brace at hand.
    std::string_view tagWord() const {
        const std::string_view inside = rest().substr(1 + whiteSpaceLength(rest().substr(1)));
        return inside.substr(0, idLength(inside));
    }

    void skipTagWord() {
        const std::string_view word = tagWord();
        at_ = static_cast<std::size_t>(word.data() - source_.data()) + word.size();
    }

    void closeBrace(std::size_t opened) {
        at_ += whiteSpaceLength(rest());
        if (!rest().starts_with('}')) {
            rejectInvisible(source_, at_);
            throw SourceError("This \"{\" needs a \"}\" after its contents. For a plain brace, write \"\\{\".",
                              {opened, at_});
        }
        ++at_;
    }

    bool atEnd(Until until) const {
        if (at_ == source_.size()) {
            return true;
        }
        switch (source_[at_]) {
        case '{': return tagWord() == "elif" || tagWord() == "else" || tagWord() == "end";
        case '}': return until == Until::Brace || until == Until::BarOrBrace;
        case '|': return until == Until::BarOrBrace;
        default: return until == Until::LinkTarget && (rest().starts_with("->") || rest().starts_with("]]"));
        }
    }

    Pieces sequence(Until until) {
        if (++depth_ > limits::scriptDepth) {
            throw SourceError("A text may be nested at most " + std::to_string(limits::scriptDepth) + " deep.",
                              {at_, at_});
        }
        Pieces pieces;
        while (!atEnd(until)) {
            if (source_[at_] == '{') {
                pieces.push_back(tag());
            } else if (rest().starts_with("[[")) {
                pieces.push_back(link());
            } else if (source_[at_] == '*') {
                const bool strong = rest().starts_with("**");
                pieces.push_back(make(strong ? PieceKind::Strong : PieceKind::Emphasis));
                pieces.back().span.end = at_ += strong ? 2 : 1;
            } else if (skipBlankLine()) {
                pieces.push_back(make(PieceKind::ParagraphBreak));
            } else {
                addWords(pieces);
            }
        }
        pairStars(pieces, PieceKind::Strong);
        pairStars(pieces, PieceKind::Emphasis);
        --depth_;
        return pieces;
    }

    Piece make(PieceKind kind) const {
        Piece piece;
        piece.kind = kind;
        piece.span = {at_, at_};
        return piece;
    }

    bool skipBlankLine() {
        if (source_[at_] != '\n') {
            return false;
        }
        const std::size_t next = source_.find_first_not_of(" \t\r", at_ + 1);
        if (next == std::string_view::npos || source_[next] != '\n') {
            return false;
        }
        at_ = next + 1;
        return true;
    }

    void addWords(Pieces& pieces) {
        if (source_[at_] == '\r') {
            ++at_;
            return;
        }
        if (pieces.empty() || pieces.back().kind != PieceKind::Words) {
            pieces.push_back(make(PieceKind::Words));
        }
        if (source_[at_] == '\\' && at_ + 1 < source_.size()) {
            ++at_;
        }
        const std::size_t begin = at_++;
        while (at_ < source_.size() && !markupStarts[static_cast<unsigned char>(source_[at_])]) {
            ++at_;
        }
        pieces.back().words += source_.substr(begin, at_ - begin);
        pieces.back().span.end = at_;
    }

    /// Stars are markup only in pairs that hug their words within a paragraph, so "2 * 3" stays as written.
    void pairStars(Pieces& pieces, PieceKind kind) const {
        const auto makePlain = [this](Piece* star) {
            if (star) {
                star->kind = PieceKind::Words;
                star->words = star->span.in(source_);
            }
        };
        Piece* opener = nullptr;
        for (Piece& piece : pieces) {
            if (piece.kind == PieceKind::ParagraphBreak) {
                makePlain(std::exchange(opener, nullptr));
            } else if (piece.kind != kind) {
                continue;
            } else if (opener && !isSpace(source_[piece.span.begin - 1])) {
                opener = nullptr;
            } else if (piece.span.end < source_.size() && !isSpace(source_[piece.span.end])) {
                makePlain(std::exchange(opener, &piece));
            } else {
                makePlain(&piece);
            }
        }
        makePlain(opener);
    }

    Piece tag() {
        const std::string_view word = tagWord();
        if (word == "if") {
            return conditional();
        }
        for (const PieceKind kind : {PieceKind::Once, PieceKind::Cycle, PieceKind::Shuffle}) {
            if (word == variationName(kind)) {
                return variation(kind);
            }
        }
        Piece piece = make(PieceKind::Print);
        piece.expressions.push_back(parseExpressionAt(source_, ++at_));
        closeBrace(piece.span.begin);
        piece.span.end = at_;
        return piece;
    }

    Piece conditional() {
        Piece piece = make(PieceKind::If);
        for (std::string_view word = "if"; word != "end"; word = tagWord()) {
            const std::size_t opened = at_;
            if (piece.branches.size() > piece.expressions.size()) {
                throw SourceError("Only {end} may follow an {else}.", {at_, at_ + 1});
            }
            skipTagWord();
            if (word != "else") {
                piece.expressions.push_back(parseExpressionAt(source_, at_));
            }
            closeBrace(opened);
            piece.branches.push_back(sequence(Until::Tag));
            if (at_ == source_.size()) {
                throw SourceError("This {if} has no {end}.", {piece.span.begin, piece.span.begin + 3});
            }
        }
        const std::size_t opened = at_;
        skipTagWord();
        closeBrace(opened);
        piece.span.end = at_;
        return piece;
    }

    Piece variation(PieceKind kind) {
        Piece piece = make(kind);
        skipTagWord();
        // A no-break space here is the first character of the words.
        while (at_ < source_.size() && isSpace(source_[at_])) {
            ++at_;
        }
        piece.branches.push_back(sequence(kind == PieceKind::Once ? Until::Brace : Until::BarOrBrace));
        while (rest().starts_with('|')) {
            ++at_;
            piece.branches.push_back(sequence(Until::BarOrBrace));
        }
        closeBrace(piece.span.begin);
        piece.span.end = at_;
        return piece;
    }

    Piece link() {
        Piece piece = make(PieceKind::Link);
        const std::size_t opened = at_;
        at_ += 2;
        piece.branches.push_back(sequence(Until::LinkTarget));
        const std::size_t target = rest().starts_with("->") ? at_ + 2 : opened + 2;
        const std::size_t closed = source_.find("]]", at_);
        if (closed == std::string_view::npos || rest().starts_with('{')) {
            throw SourceError("This link has no \"]]\". Write [[label->target]].", {opened, opened + 2});
        }
        piece.span = {target, closed};
        piece.words = squeezed(withPlainSpaces(piece.span.in(source_)));
        at_ = closed + 2;
        return piece;
    }

    std::string_view source_;
    std::size_t at_ = 0;
    std::size_t depth_ = 0;
};

void appendPreview(std::string& out, const Pieces& pieces, std::string_view source) {
    for (const Piece& piece : pieces) {
        if (piece.kind == PieceKind::Words) {
            out += piece.words;
        } else if (piece.kind == PieceKind::ParagraphBreak) {
            out += ' ';
        } else if (piece.kind == PieceKind::Print) {
            out += piece.span.in(source);
        } else if (!piece.branches.empty()) {
            appendPreview(out, piece.branches.front(), source);
        }
    }
}

} // namespace

Pieces parseText(std::string_view source) {
    if (source.size() > limits::textBytes) {
        throw SourceError("A text may be at most " + std::to_string(limits::textBytes) + " bytes long.", {});
    }
    return TextParser(source).parse();
}

std::string plainPreview(std::string_view source) {
    try {
        std::string out;
        appendPreview(out, parseText(source), source);
        return squeezed(out);
    } catch (const SourceError&) {
        return squeezed(source);
    }
}

} // namespace wend::script
