#include "runtime/script/writing.h"

#include "runtime/base/normalisation.h"
#include "runtime/base/strings.h"
#include "runtime/base/unicode.h"
#include "runtime/script/line_marks.h"
#include "runtime/script/text.h"

#include <algorithm>

namespace wend::script {
namespace {

constexpr std::size_t commentTagLength = 3;

/// A quick test, true of every text that has typography.
bool mayHaveTypography(std::string_view source) {
    for (std::size_t at = 0; at < source.size(); ++at) {
        if (isDigit(source[at]) || std::string_view("#->|*!").find(source[at]) != std::string_view::npos) {
            return true;
        }
        // Several times quicker than find_first_of, and every text of an older project comes through here.
        while (at < source.size() && source[at] != '\n' && source[at] != '}') {
            ++at;
        }
        if (at == source.size()) {
            return false;
        }
        if (source[at] == '}' && source.substr(0, at).ends_with("{pause")) {
            return true;
        }
    }
    return false;
}

bool isToDo(std::string_view remark) {
    const std::string start = inSmallLetters(trimmed(remark).substr(0, trimmed(remark).find_first_of(":.,!\n")));
    constexpr std::array<std::string_view, 3> spellings{"todo", "to do", "to-do"};
    return std::any_of(spellings.begin(), spellings.end(), [&](std::string_view word) {
        return start.starts_with(word) && (start.size() == word.size() || isSpace(start[word.size()]));
    });
}

/// On one line, with a backslash before each of `special`.
std::string escapedPart(std::string_view plain, std::string_view special) {
    std::string part;
    for (const char c : squeezed(plain)) {
        if (special.find(c) != std::string_view::npos) {
            part += '\\';
        }
        part += c;
    }
    return part;
}

class WordCounter {
public:
    void add(const Pieces& pieces) {
        for (const Piece& piece : pieces) {
            if (piece.kind == PieceKind::Words) {
                add(piece.words);
            } else if (piece.kind == PieceKind::Print) {
                add("x");
            } else if (piece.kind == PieceKind::ParagraphBreak || piece.kind == PieceKind::Block) {
                add(" ");
            }
            for (const Pieces& branch : piece.branches) {
                add(&branch == piece.branches.data() ? "" : " ");
                add(branch);
            }
        }
    }

    void add(std::string_view text) {
        for (std::size_t at = 0; at < text.size();) {
            const char32_t character = nextCodePoint(text, at);
            if (isWhiteSpace(character) || character == U'—') {
                isInWord_ = false;
            } else if (isWordByItself(character)) {
                ++count;
                isInWord_ = false;
            } else if (!isInWord_ && (isLetter(character) || digitValue(character))) {
                ++count;
                isInWord_ = true;
            }
        }
    }

    std::size_t count = 0;

private:
    static bool isWordByItself(char32_t character) {
        // Korean hangs particles on its words, and yet puts spaces between them.
        const bool isKorean = character >= U'가' && character <= U'힣';
        return isUnspaced(character) && isLetter(character) && !isKorean && combiningClass(character) == 0;
    }

    bool isInWord_ = false;
};

} // namespace

std::string escapedText(std::string_view plain) {
    std::string markup;
    markup.reserve(plain.size());
    for (std::size_t at = 0; at < plain.size(); ++at) {
        const char c = plain[at];
        const std::string_view rest = plain.substr(at);
        const bool startsLine = at == 0 || plain[at - 1] == '\n';
        const bool isLineMark = startsLine && (lineMarkAt(rest, true) || rest.starts_with("!["));
        // These are markup only in pairs, whose other half may stand beside these words.
        const bool isAtEdge = at == 0 || rest.size() == 1;
        const bool isBracket = (c == '[' || c == ']') && (isAtEdge || rest[1] == c);
        const bool isArrow = rest.starts_with("->") || rest.starts_with("<-");
        if (isLineMark || isBracket || isArrow || std::string_view("\\{}*|").find(c) != std::string_view::npos) {
            markup += '\\';
        }
        markup += c;
    }
    return markup;
}

std::string withoutTypography(std::string_view source) {
    std::string plain;
    std::size_t copied = 0;
    for (const std::size_t mark : mayHaveTypography(source) ? typographyIn(source) : std::vector<std::size_t>()) {
        plain += source.substr(copied, mark - copied);
        copied = mark;
        if (source.substr(mark).starts_with(pauseTag)) {
            // It showed a variable or a routine with this id.
            plain += "{(pause)}";
            copied += pauseTag.size();
        } else {
            plain += '\\';
        }
    }
    return plain.append(source.substr(copied));
}

std::vector<Comment> commentsIn(std::string_view source) {
    std::vector<Comment> comments;
    if (source.find("{>>") == std::string_view::npos) {
        return comments;
    }
    Span highlighted;
    forEachPiece(source, [&](const Piece& piece) {
        if (piece.kind == PieceKind::Highlight) {
            const bool opens = source[piece.span.begin] == '{';
            highlighted = opens ? Span{piece.span.end, piece.span.end} : Span{highlighted.begin, piece.span.begin};
        } else if (piece.kind == PieceKind::Comment) {
            Comment comment{piece.span, {piece.span.begin, piece.span.begin}, {}, isToDo(piece.words)};
            comment.remark = {piece.span.begin + commentTagLength, piece.span.end - commentTagLength};
            if (highlighted.begin > 0 && highlighted.end + commentTagLength == piece.span.begin) {
                comment.words = highlighted;
                comment.whole.begin = highlighted.begin - commentTagLength;
            }
            comments.push_back(comment);
        }
    });
    return comments;
}

std::string withoutComments(std::string_view source) {
    std::string kept;
    std::size_t copied = 0;
    if (source.find("{>>") != std::string_view::npos || source.find("{==") != std::string_view::npos) {
        forEachPiece(source, [&](const Piece& piece) {
            if (piece.kind == PieceKind::Highlight || piece.kind == PieceKind::Comment) {
                kept += source.substr(copied, piece.span.begin - copied);
                copied = piece.span.end;
            }
        });
    }
    return kept.append(source.substr(copied));
}

std::string commentOn(std::string_view words, std::string_view remark) {
    std::string safe(remark);
    for (std::size_t at = safe.find("<<}"); at != std::string::npos; at = safe.find("<<}", at)) {
        safe.insert(at + 2, " ");
    }
    const std::string highlight = words.empty() ? "" : "{==" + std::string(words) + "==}";
    return highlight + "{>>" + safe + "<<}";
}

std::string pictureMarkup(std::string_view alternative, std::string_view path, std::string_view caption) {
    std::string markup = "![" + escapedPart(alternative, "\\]") + "](";
    for (const char c : path) {
        markup.append(c == '"' ? "\\" : "") += c;
    }
    if (!trimmed(caption).empty()) {
        markup += " \"" + escapedPart(caption, "\\\"") + '"';
    }
    return markup + ')';
}

std::vector<std::string> picturesIn(std::string_view source) {
    std::vector<std::string> paths;
    if (source.find("![") != std::string_view::npos) {
        forEachPiece(source, [&](const Piece& piece) {
            if (piece.kind == PieceKind::Picture) {
                paths.push_back(piece.words);
            }
        });
    }
    return paths;
}

std::size_t wordCount(std::string_view source) {
    WordCounter counter;
    try {
        counter.add(parseText(source));
    } catch (const SourceError&) {
        counter.add(source);
    }
    return counter.count;
}

} // namespace wend::script
