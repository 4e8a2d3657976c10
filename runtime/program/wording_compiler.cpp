// The part of FieldCompiler that compiles the engine's messages, and texts that have a translation.
#include "runtime/program/field_compiler.h"
#include "runtime/program/wording.h"

#include <algorithm>
#include <set>

namespace wend {
namespace {

using script::PieceKind;
using CompiledPieces = std::vector<compiled::Piece>;

/// Whether showing it can read or change the state, or fail.
bool hasTags(std::string_view text) {
    return text.find('{') != std::string_view::npos;
}

/// Whether it can hold anything that its translation must agree with.
bool mayHaveParts(std::string_view text) {
    return hasTags(text) || text.find('[') != std::string_view::npos;
}

void collectOfKind(CompiledPieces& pieces, PieceKind kind, std::vector<compiled::Piece*>& found) {
    for (compiled::Piece& piece : pieces) {
        if (piece.kind == kind) {
            found.push_back(&piece);
        }
        for (CompiledPieces& branch : piece.branches) {
            collectOfKind(branch, kind, found);
        }
    }
}

std::vector<compiled::Piece*> piecesOfKind(CompiledPieces& pieces, PieceKind kind) {
    std::vector<compiled::Piece*> found;
    collectOfKind(pieces, kind, found);
    return found;
}

/// The targets of its links, the paths of its pictures, or the ids of the routines that it shows.
std::set<std::string_view> partsNamed(const Program& program, CompiledPieces& pieces, PieceKind kind) {
    std::set<std::string_view> names;
    for (const compiled::Piece* piece : piecesOfKind(pieces, kind)) {
        if (kind != PieceKind::Print) {
            names.insert(piece->words);
        } else if (piece->index != none) {
            names.insert(program.source.routines()[piece->index].id);
        }
    }
    return names;
}

void requireSameParts(const Program& program, CompiledPieces& original, CompiledPieces& translated) {
    const std::set<std::string_view> links = partsNamed(program, translated, PieceKind::Link);
    for (const std::string_view target : partsNamed(program, original, PieceKind::Link)) {
        if (!links.contains(target)) {
            throw CheckError("lost-link",
                             translatable("The translation has lost the link to %1.", {quotedName(target)}), {});
        }
    }
    for (const PieceKind kind : {PieceKind::Link, PieceKind::Picture, PieceKind::Print}) {
        const std::set<std::string_view> known = partsNamed(program, original, kind);
        for (const std::string_view name : partsNamed(program, translated, kind)) {
            if (!known.contains(name)) {
                throw CheckError(
                    "added-part",
                    translatable("The translation brings in %1, which its source does not have.", {quotedName(name)}),
                    {});
            }
        }
    }
}

/// A variation keeps no count of its own, but goes by that of its counterpart in the original.
void shareVariations(CompiledPieces& original, CompiledPieces& translated) {
    for (const PieceKind kind : {PieceKind::Once, PieceKind::Cycle, PieceKind::Shuffle}) {
        const std::vector<compiled::Piece*> theirs = piecesOfKind(original, kind);
        const std::vector<compiled::Piece*> ours = piecesOfKind(translated, kind);
        if (ours.size() > theirs.size()) {
            throw CheckError("added-part",
                             translatable("The translation has more of {%1} than its source has.",
                                          {verbatim(script::variationName(kind))}),
                             {});
        }
        for (std::size_t i = 0; i < ours.size(); ++i) {
            ours[i]->index = theirs[i]->index;
        }
    }
}

CompiledPieces bothVersions(CompiledPieces original, std::optional<CompiledPieces> translated) {
    CompiledPieces pieces(1);
    pieces.front().kind = PieceKind::If;
    pieces.front().isTranslated = true;
    pieces.front().branches.push_back(std::move(original));
    if (translated) {
        pieces.front().branches.push_back(std::move(*translated));
    }
    return pieces;
}

} // namespace

CompiledPieces FieldCompiler::version(std::string_view source, Parser parse, bool isTranslation) const {
    FieldCompiler own = *this;
    own.surroundings_.isTranslation = isTranslation;
    script::Pieces syntax = parse(source);
    TextProgress progress;
    return own.pieces(syntax, source, progress);
}

std::optional<CompiledPieces> FieldCompiler::translationOf(CompiledPieces& original, const std::string& key,
                                                           std::string_view words, Parser parse) const {
    try {
        CompiledPieces translated = version(words, parse, true);
        if (!original.empty() || mayHaveParts(words)) {
            requireSameParts(program_, original, translated);
            shareVariations(original, translated);
        }
        return translated;
    } catch (const script::SourceError& error) {
        program_.translation->problems.push_back(problemOf(error, words, key));
        return std::nullopt;
    }
}

const compiled::Text* FieldCompiler::translatedText(const void* member, const std::string& source, Parser parse) {
    const auto found = program_.translation->texts.find(member);
    const compiled::Translation::Text* given = found == program_.translation->texts.end() ? nullptr : &found->second;
    // Most texts are only words, and then their translation is all that is needed.
    const bool needsOriginal = !given || mayHaveParts(source) || mayHaveParts(given->words);
    CompiledPieces original = needsOriginal ? version(source, parse, false) : CompiledPieces();
    std::optional<CompiledPieces> translated;
    if (given) {
        translated = translationOf(original, given->key, given->words, parse);
    }
    if (!translated && source.empty()) {
        return nullptr;
    }
    if (!translated && !needsOriginal) {
        original = version(source, parse, false);
    }
    if (hasTags(source) || (translated && hasTags(given->words))) {
        translated = bothVersions(std::move(original), std::move(translated));
    } else if (!translated) {
        translated = std::move(original);
    }
    // A label that only the translation has gets no place, so that all places lie as they do in the original.
    const compiled::Place place = source.empty() ? compiled::Place() : trail_.place();
    return &program_.texts.emplace_back(compiled::Text{std::move(*translated), place});
}

const compiled::Text* FieldCompiler::message(Message which) {
    const MessageInfo& info = messages()[static_cast<std::size_t>(which)];
    const Wording wording(program_.source);
    const std::string* own = wording.own(info.key);
    const std::string_view usual = wording.usual(info.key, info.text);
    FieldCompiler builtIn = *this;
    builtIn.surroundings_.builtIn = true;
    if (!program_.translation) {
        return own ? textHere(*own) : builtIn.textHere(usual);
    }
    const Wording theirs(program_.untranslated().source);
    const bool isOriginalUsed = own || theirs.own(info.key);
    CompiledPieces original = builtIn.version(isOriginalUsed ? theirs.of(info.key) : "", script::parsePhrase, false);
    std::optional<CompiledPieces> shown;
    if (own) {
        shown = translationOf(original, "messages/" + std::string(info.key), *own, script::parsePhrase);
    }
    if (!shown) {
        shown = builtIn.version(usual, script::parsePhrase, true);
    }
    if (isOriginalUsed) {
        shown = bothVersions(std::move(original), std::move(shown));
    }
    return &program_.texts.emplace_back(compiled::Text{std::move(*shown), trail_.place()});
}

} // namespace wend
