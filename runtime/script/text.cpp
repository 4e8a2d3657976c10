#include "runtime/script/text.h"

#include "runtime/base/characters.h"
#include "runtime/base/limits.h"
#include "runtime/base/strings.h"
#include "runtime/script/line_marks.h"

#include <array>
#include <optional>
#include <utility>

namespace wend::script {
namespace {

/// What ends a run of pieces, besides the end of the source and an `{elif}`, `{else}` or `{end}`.
enum class Until : std::uint8_t { Tag, Brace, BarOrBrace, LinkTarget };

constexpr std::array<bool, 256> markupStarts = [] {
    std::array<bool, 256> starts{};
    for (const char c : std::string_view("\\{}[]|*-=\n\r")) {
        starts[static_cast<unsigned char>(c)] = true;
    }
    return starts;
}();

class TextParser {
public:
    TextParser(std::string_view source, bool hasTypography) : source_(source), hasTypography_(hasTypography) {}

    const std::vector<std::size_t>& typography() const { return typography_; }

    Pieces parse() {
        if (source_.size() > limits::textBytes) {
            throw SourceError(translatable("A text may be at most %1 bytes long.", {numeral(limits::textBytes)}), {});
        }
        Pieces pieces = sequence(Until::Tag);
        if (at_ < source_.size()) {
            throw SourceError(translatable("{%1} has no {if} before it.", {verbatim(tagWord())}), {at_, at_ + 1});
        }
        if (highlight_) {
            throw SourceError(translatable("The words of this comment have no \"==}\" after them."),
                              {*highlight_, *highlight_ + 3});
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
            throw SourceError(
                translatable("This \"{\" needs a \"}\" after its contents. For a plain brace, write \"\\{\"."),
                {opened, at_});
        }
        ++at_;
    }

    bool atEnd(Until until) const {
        if (at_ == source_.size() || (until == Until::LinkTarget && at_ == labelEnd_)) {
            return true;
        }
        switch (source_[at_]) {
        case '{': {
            const std::string_view word = tagWord();
            return word == "elif" || word == "else" || word == "end";
        }
        case '}': return until == Until::Brace || until == Until::BarOrBrace;
        case '|': return until == Until::BarOrBrace;
        default: return until == Until::LinkTarget && (rest().starts_with("->") || rest().starts_with("]]"));
        }
    }

    Pieces sequence(Until until) {
        if (++depth_ > limits::scriptDepth) {
            throw SourceError(translatable("A text may be nested at most %1 deep.", {numeral(limits::scriptDepth)}),
                              {at_, at_});
        }
        Pieces pieces;
        while (!atEnd(until)) {
            if (at_ == lineStart_ && hasTypography_ && until != Until::LinkTarget && addLineMark(pieces)) {
                continue;
            }
            if (addCommentMark(pieces)) {
                continue;
            }
            if (source_[at_] == '{') {
                pieces.push_back(tag());
            } else if (rest().starts_with("[[")) {
                pieces.push_back(link());
            } else if (source_[at_] == '*') {
                const bool strong = rest().starts_with("**");
                pieces.push_back(make(strong ? PieceKind::Strong : PieceKind::Emphasis));
                pieces.back().span.end = at_ += strong ? 2 : 1;
            } else if (source_[at_] == '\n') {
                endLine(pieces);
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

    /// A blank line ends any paragraph. A heading or an item ends with its line, and a quotation or a verse with the
    /// last line that has its mark.
    void endLine(Pieces& pieces) {
        const std::size_t next = source_.find_first_not_of(" \t\r", at_ + 1);
        const bool isBlankNext = next != std::string_view::npos && source_[next] == '\n';
        const std::optional<LineMark> mark =
            block_ == Block::Plain ? std::nullopt : lineMarkAt(source_.substr(at_ + 1), false);
        const bool runsOn = (block_ == Block::Quote || block_ == Block::Verse) && mark && mark->block == block_;
        const std::size_t nextLine = (isBlankNext ? next : at_) + 1;
        if (isBlankNext || (block_ != Block::Plain && !runsOn)) {
            at_ = nextLine;
            pieces.push_back(make(PieceKind::ParagraphBreak));
            block_ = Block::Plain;
        } else {
            addCharacters(pieces, "\n", nextLine);
        }
        lineStart_ = nextLine;
        paragraphStart_ = isBlankNext ? nextLine : paragraphStart_;
    }

    bool addLineMark(Pieces& pieces) {
        if (const std::optional<PictureMark> picture = pictureMarkAt(rest())) {
            addPicture(pieces, *picture);
            return true;
        }
        const std::optional<LineMark> mark = lineMarkAt(rest(), at_ == paragraphStart_);
        if (!mark) {
            return false;
        }
        typography_.push_back(at_);
        const bool isEmptyQuote = mark->block == Block::Quote && trimmed(rest().substr(0, rest().find('\n'))) == ">";
        const bool runsOn = mark->block == block_ && (block_ == Block::Quote || block_ == Block::Verse);
        if (!runsOn || isEmptyQuote) {
            pieces.push_back(make(PieceKind::Block));
            pieces.back().block = block_ = mark->block;
            pieces.back().number = mark->number;
            pieces.back().span.end = at_ + mark->length;
        }
        at_ += mark->length;
        // Ordinary spaces would be dropped at the start of a paragraph, and by a browser.
        while (block_ == Block::Verse && rest().starts_with(' ')) {
            addCharacters(pieces, "\u00A0", at_ + 1);
        }
        return true;
    }

    void addPicture(Pieces& pieces, const PictureMark& picture) {
        typography_.push_back(at_);
        Piece piece = make(PieceKind::Picture);
        piece.words = picture.path;
        for (const std::string& words : {picture.alternative, picture.caption}) {
            piece.branches.push_back({make(PieceKind::Words)});
            piece.branches.back().front().words = words;
        }
        piece.span.end = at_ += picture.length;
        pieces.push_back(std::move(piece));
        block_ = Block::Picture;
    }

    /// These are as if they were not there, so that taking them out at export changes nothing.
    bool addCommentMark(Pieces& pieces) {
        const bool opens = rest().starts_with("{==");
        const bool closes = highlight_ && rest().starts_with("==}");
        if (!opens && !closes && !rest().starts_with("{>>")) {
            return false;
        }
        Piece piece = make(opens || closes ? PieceKind::Highlight : PieceKind::Comment);
        piece.span.end += 3;
        if (opens && highlight_) {
            throw SourceError(translatable("One comment's words cannot lie inside another's."), piece.span);
        }
        if (piece.kind == PieceKind::Highlight) {
            highlight_ = opens ? std::optional(at_) : std::nullopt;
        } else if (const std::size_t end = source_.find("<<}", piece.span.end); end != std::string_view::npos) {
            piece.words = source_.substr(piece.span.end, end - piece.span.end);
            piece.span.end = end + 3;
        } else {
            throw SourceError(translatable("This comment has no \"<<}\" at its end."), piece.span);
        }
        lineStart_ = lineStart_ == at_ ? piece.span.end : lineStart_;
        paragraphStart_ = paragraphStart_ == at_ ? piece.span.end : paragraphStart_;
        at_ = piece.span.end;
        pieces.push_back(std::move(piece));
        return true;
    }

    /// Adds characters that stand for the source up to `end`.
    void addCharacters(Pieces& pieces, std::string_view characters, std::size_t end) {
        if (pieces.empty() || pieces.back().kind != PieceKind::Words) {
            pieces.push_back(make(PieceKind::Words));
        }
        pieces.back().words += characters;
        pieces.back().span.end = at_ = end;
    }

    void addWords(Pieces& pieces) {
        if (source_[at_] == '\r') {
            ++at_;
            return;
        }
        const bool isEscaped = source_[at_] == '\\' && at_ + 1 < source_.size();
        const std::size_t begin = isEscaped ? at_ + 1 : at_;
        std::size_t end = begin + 1;
        while (end < source_.size() && !markupStarts[static_cast<unsigned char>(source_[end])]) {
            ++end;
        }
        addCharacters(pieces, source_.substr(begin, end - begin), end);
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
            if (piece.kind == PieceKind::ParagraphBreak || piece.kind == PieceKind::Block ||
                piece.kind == PieceKind::Picture) {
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
        if (hasTypography_ && rest().starts_with(pauseTag)) {
            typography_.push_back(at_);
            Piece pause = make(PieceKind::Pause);
            pause.span.end = at_ += pauseTag.size();
            return pause;
        }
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
        const bool passes = piece.expressions[0].kind == Expression::Kind::Name && idLength(rest()) == 4;
        for (std::string_view sign = "with"; passes && rest().starts_with(sign); sign = ",") {
            piece.expressions.push_back(parseExpressionAt(source_, at_ += sign.size()));
        }
        closeBrace(piece.span.begin);
        piece.span.end = at_;
        return piece;
    }

    Piece conditional() {
        Piece piece = make(PieceKind::If);
        // Each branch starts as the tag does, so that a whole item or heading can be conditional.
        const bool startsLine = at_ == lineStart_;
        const Block around = block_;
        bool setsBlock = false;
        for (std::string_view word = "if"; word != "end"; word = tagWord()) {
            const std::size_t opened = at_;
            if (piece.branches.size() > piece.expressions.size()) {
                throw SourceError(translatable("Only {end} may follow an {else}."), {at_, at_ + 1});
            }
            skipTagWord();
            if (word != "else") {
                piece.expressions.push_back(parseExpressionAt(source_, at_));
            }
            closeBrace(opened);
            lineStart_ = startsLine ? at_ : lineStart_;
            block_ = around;
            piece.branches.push_back(sequence(Until::Tag));
            setsBlock = setsBlock || (block_ != around && block_ != Block::Plain);
            if (at_ == source_.size()) {
                throw SourceError(translatable("This {if} has no {end}."), {piece.span.begin, piece.span.begin + 3});
            }
        }
        const std::size_t opened = at_;
        skipTagWord();
        closeBrace(opened);
        lineStart_ = lineStart_ == opened ? at_ : lineStart_;
        // Only play can tell which block is open now, so it ends with this line, as an item does.
        block_ = setsBlock ? Block::Bullet : block_;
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

    /// `[[target]]`, `[[label->target]]`, `[[target<-label]]` or `[[label|target]]`.
    Piece link() {
        Piece piece = make(PieceKind::Link);
        const std::size_t opened = at_;
        at_ += 2;
        const std::string_view inside = rest().substr(0, rest().find("]]"));
        const bool pointsRight = inside.find("->") != std::string_view::npos;
        const std::size_t leftArrow = pointsRight ? std::string_view::npos : inside.find("<-");
        const std::size_t bar =
            pointsRight || leftArrow != std::string_view::npos ? std::string_view::npos : inside.rfind('|');
        const std::size_t outerEnd = std::exchange(labelEnd_, bar == std::string_view::npos ? bar : at_ + bar);
        at_ += leftArrow == std::string_view::npos ? 0 : leftArrow + 2;
        piece.label.begin = at_;
        piece.branches.push_back(sequence(Until::LinkTarget));
        piece.label.end = at_;
        labelEnd_ = outerEnd;

        const std::size_t closed = source_.find("]]", at_);
        if (closed == std::string_view::npos || rest().starts_with('{')) {
            throw SourceError(translatable("This link has no \"]]\". Write [[label->target]]."), {opened, opened + 2});
        }
        piece.span = {opened + 2, closed};
        if (leftArrow != std::string_view::npos) {
            piece.span.end = opened + 2 + leftArrow;
        } else if (at_ < closed) {
            piece.span.begin = at_ + (rest().starts_with("->") ? 2 : 1);
        }
        piece.words = squeezed(withPlainSpaces(piece.span.in(source_)));
        at_ = closed + 2;
        piece.whole = {opened, at_};
        return piece;
    }

    std::string_view source_;
    std::size_t at_ = 0;
    std::size_t depth_ = 0;
    bool hasTypography_;
    std::vector<std::size_t> typography_;
    std::size_t lineStart_ = 0;
    std::size_t paragraphStart_ = 0;
    Block block_ = Block::Plain;
    /// Where an open `{==` stands, and where the bar of an open link does.
    std::optional<std::size_t> highlight_;
    std::size_t labelEnd_ = std::string_view::npos;
};

void visitPieces(const Pieces& pieces, const std::function<void(const Piece&)>& visit) {
    for (const Piece& piece : pieces) {
        visit(piece);
        for (const Pieces& branch : piece.branches) {
            visitPieces(branch, visit);
        }
    }
}

void appendPreview(std::string& out, const Pieces& pieces, std::string_view source) {
    for (const Piece& piece : pieces) {
        if (piece.kind == PieceKind::Words) {
            out += piece.words;
        } else if (piece.kind == PieceKind::ParagraphBreak || piece.kind == PieceKind::Block ||
                   piece.kind == PieceKind::Pause) {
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
    return TextParser(source, true).parse();
}

Pieces parsePhrase(std::string_view source) {
    return TextParser(source, false).parse();
}

void forEachPiece(std::string_view source, const std::function<void(const Piece&)>& visit) {
    Pieces pieces;
    try {
        pieces = parseText(source);
    } catch (const SourceError&) {
        return;
    }
    visitPieces(pieces, visit);
}

std::vector<std::size_t> typographyIn(std::string_view source) {
    TextParser parser(source, true);
    try {
        parser.parse();
    } catch (const SourceError&) {
        return parser.typography();
    }
    return parser.typography();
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
