#include "runtime/program/field_compiler.h"

#include "runtime/base/strings.h"
#include "runtime/program/shape_check.h"

#include <algorithm>

namespace wend {
namespace {

namespace target = model::target;

Translatable describeTargets(model::Targets targets) {
    std::vector<Translatable> nouns;
    for (const model::Collection collection : model::allCollections) {
        if ((model::targetOf(collection) & targets) != 0) {
            nouns.push_back(listedTerm(model::tableOf(collection).noun));
        }
    }
    return anyOneOf(nouns);
}

/// In characters, counted from 1.
std::size_t columnOf(std::string_view source, std::size_t offset) {
    const std::string_view before = source.substr(0, offset);
    const auto startsCharacter = [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) != 0x80; };
    return 1 + static_cast<std::size_t>(std::count_if(before.begin(), before.end(), startsCharacter));
}

/// The sort of target that a word of the language is, or 0.
model::Targets targetOfWord(std::string_view word) {
    if (word == "self" || word == "other" || word == "attacker" || word == "defender") {
        return target::self;
    }
    if (word == "inventory" || word == "nowhere") {
        return target::offstage;
    }
    return word == "here" ? target::here : word == "previous" ? target::previous : 0;
}

} // namespace

Surroundings FieldCompiler::checking(bool dice) const {
    Surroundings surroundings = surroundings_;
    surroundings.dice = surroundings.dice && dice;
    surroundings.hints = !trail_.isFlooded() && (!program_.translation || program_.translation->problems.size() < 200);
    return surroundings;
}

Complaint FieldCompiler::withNearestId(const Complaint& complaint, std::string_view id, model::Targets targets) const {
    return trail_.isFlooded() ? complaint : nearestId(program_, id, targets).addedTo(complaint);
}

Problem FieldCompiler::problemOf(const script::SourceError& error, std::string_view source, std::string place) {
    const auto* checked = dynamic_cast<const CheckError*>(&error);
    const std::size_t column = columnOf(source, error.span.begin);
    Complaint complaint = error.complaint;
    if (column > 1) {
        complaint.sentences.push_back(translatable("(At character %1.)", {numeral(column)}));
    }
    return Problem::of(Severity::Error, std::string(checked ? checked->code : "syntax"), std::move(place),
                       std::move(complaint), column);
}

void FieldCompiler::report(const script::SourceError& error, std::string_view source) {
    program_.problems.push_back(problemOf(error, source, trail_.path()));
}

const compiled::Formula* FieldCompiler::keep(compiled::Expr root) {
    return &program_.formulas.emplace_back(compiled::Formula{std::move(root), trail_.place()});
}

const compiled::Formula* FieldCompiler::formulaHere(std::string_view source, Types wanted, bool dice) {
    try {
        const Surroundings surroundings = checking(dice);
        return keep(
            ExpressionCompiler(program_, surroundings, source).compile(script::parseExpression(source), wanted).expr);
    } catch (const script::SourceError& error) {
        report(error, source);
        return nullptr;
    }
}

const compiled::Formula* FieldCompiler::formula(const void* member, const std::string& source) {
    if (source.empty()) {
        return nullptr;
    }
    const model::Field& field = model::fieldOf(element_, member);
    const auto step = trail_.enter(field.key);
    return formulaHere(source, field.type == model::FieldType::Condition ? type::boolean : type::number,
                       !field.is(model::trait::steady));
}

const compiled::Formula* FieldCompiler::formula(const model::Source& member) {
    return formula(&member, member.text);
}

const compiled::Formula* FieldCompiler::formula(const std::optional<model::Source>& member) {
    return member ? formula(&member, member->text) : nullptr;
}

const compiled::Text* FieldCompiler::textHere(std::string_view source) {
    return textHere(source, script::parsePhrase);
}

const compiled::Text* FieldCompiler::textHere(std::string_view source, Parser parse) {
    try {
        script::Pieces syntax = parse(source);
        TextProgress progress;
        return &program_.texts.emplace_back(compiled::Text{pieces(syntax, source, progress), trail_.place()});
    } catch (const script::SourceError& error) {
        report(error, source);
        return nullptr;
    }
}

const compiled::Text* FieldCompiler::text(const void* member, const std::string& source) {
    if (source.empty() && (!program_.translation || !program_.translation->texts.contains(member))) {
        return nullptr;
    }
    const model::Field& field = model::fieldOf(element_, member);
    const auto step = trail_.enter(field.key);
    const Parser parse = field.type == model::FieldType::Prose ? script::parseText : script::parsePhrase;
    return program_.translation ? translatedText(member, source, parse) : textHere(source, parse);
}

const compiled::Text* FieldCompiler::text(const std::string& member) {
    return text(&member, member);
}

const compiled::Text* FieldCompiler::text(const std::optional<std::string>& member) {
    return member ? text(&member, *member) : nullptr;
}

std::size_t FieldCompiler::TextProgress::columnOfLink(std::string_view source, std::size_t at) {
    if (at >= offset) {
        column += columnOf(source.substr(offset), at - offset) - 1;
    } else {
        column -= columnOf(source.substr(at), offset - at) - 1;
    }
    offset = at;
    return column;
}

std::vector<compiled::Piece> FieldCompiler::pieces(script::Pieces& syntax, std::string_view source,
                                                   TextProgress& progress) {
    using script::PieceKind;
    Surroundings surroundings = checking(true);
    // Dice in prose draw from a stream of their own, so they are harmless anywhere.
    surroundings.dice = true;
    const ExpressionCompiler expressions(program_, surroundings, source);
    std::erase_if(syntax, [](const script::Piece& piece) {
        return piece.kind == PieceKind::Highlight || piece.kind == PieceKind::Comment;
    });
    std::vector<compiled::Piece> result(syntax.size());
    for (std::size_t i = 0; i < syntax.size(); ++i) {
        script::Piece& from = syntax[i];
        compiled::Piece& piece = result[i];
        piece.kind = from.kind;
        piece.block = from.block;
        piece.number = from.number;
        if (from.kind == PieceKind::Print && from.expressions.front().kind == script::Expression::Kind::Name &&
            surroundings.parameters.find(from.expressions.front().text) == std::string_view::npos) {
            piece.index = program_.find(model::Collection::Routines, from.expressions.front().text);
        }
        if (from.kind == PieceKind::Print) {
            piece.expressions = argumentsInText(from, piece.index, source);
        }
        for (std::size_t k = 0; piece.index == none && k < from.expressions.size(); ++k) {
            piece.expressions.push_back(
                expressions.compile(from.expressions[k], from.kind == PieceKind::If ? type::boolean : type::any).expr);
        }
        if (from.kind == PieceKind::Once || from.kind == PieceKind::Cycle || from.kind == PieceKind::Shuffle) {
            // A translation's variations share the anchors of its original.
            if (!surroundings.isTranslation) {
                piece.index = trail_.anchor(progress.variations++);
                program_.anchors.back().variation = from.kind;
                program_.anchors.back().writtenVariation = from.span.in(source);
            }
            piece.perOwner = surroundings.shared;
        } else if (from.kind == PieceKind::Link) {
            from.words = linkTarget(from, source);
            piece.index = program_.findThing(from.words);
            piece.column = static_cast<std::uint32_t>(progress.columnOfLink(source, from.span.begin));
        } else if (from.kind == PieceKind::Picture && !isSafeAssetPath(from.words)) {
            throw CheckError("outside-project",
                             translatable("%1 is not inside the project's folder. Insert the picture again.",
                                          {quotedName(from.words)}),
                             from.span);
        }
        piece.words = std::move(from.words);
        for (script::Pieces& branch : from.branches) {
            piece.branches.push_back(pieces(branch, source, progress));
        }
    }
    return result;
}

const compiled::Symbol* FieldCompiler::resolve(const model::Field& field, const std::string& id) {
    const compiled::Symbol* symbol = program_.findSymbol(id);
    if (symbol && (model::targetOf(symbol->collection) & field.targets) != 0) {
        return symbol;
    }
    const auto step = trail_.enter(field.key);
    const Translatable wanted = describeTargets(field.targets);
    if (symbol) {
        trail_.error("wrong-reference",
                     translatable("%1 is %2, but %3 is needed here.",
                                  {quotedName(id), withArticle(listedTerm(model::tableOf(symbol->collection).noun)),
                                   withArticle(wanted)}));
    } else {
        trail_.error(
            "unknown-name",
            withNearestId(translatable("There is no %1 with the id %2.", {wanted, quotedName(id)}), id, field.targets));
    }
    return nullptr;
}

Index FieldCompiler::index(const void* member, const std::string& id) {
    const compiled::Symbol* symbol = id.empty() ? nullptr : resolve(model::fieldOf(element_, member), id);
    return symbol ? symbol->index : none;
}

Index FieldCompiler::index(const std::optional<std::string>& member) {
    return member ? index(&member, *member) : none;
}

std::vector<Index> FieldCompiler::indices(const std::vector<std::string>& member) {
    std::vector<Index> found;
    found.reserve(member.size());
    for (const std::string& id : member) {
        found.push_back(index(&member, id));
    }
    std::erase(found, none);
    return found;
}

ThingId FieldCompiler::thing(const void* member, const std::string& id) {
    if (id.empty()) {
        return none;
    }
    const model::Field& field = model::fieldOf(element_, member);
    if ((targetOfWord(id) & field.targets & target::offstage) != 0) {
        return id == "inventory" ? program_.protagonist() : none;
    }
    const compiled::Symbol* symbol = resolve(field, id);
    if (!symbol || symbol->collection == model::Collection::Kinds) {
        return none;
    }
    return symbol->index + (symbol->collection == model::Collection::Entities ? program_.firstEntity() : 0);
}

const compiled::Formula* FieldCompiler::thingFormula(const std::string& member) {
    if (member.empty()) {
        return nullptr;
    }
    const model::Field& field = model::fieldOf(element_, &member);
    const auto isIt = [&](const compiled::Parameter& parameter) { return parameter.id == member; };
    const bool isWord =
        (targetOfWord(member) & field.targets) != 0 ||
        std::any_of(surroundings_.routineParameters.begin(), surroundings_.routineParameters.end(), isIt);
    const bool isComputed = (field.targets & target::computed) != 0 && member.starts_with('{') && member.ends_with('}');
    compiled::Expr root;
    if (!isWord && !isComputed) {
        const bool isFreeText =
            (field.targets & target::freeText) != 0 && !program_.isEntity(program_.findThing(member));
        root.constant = isFreeText ? Value(member) : Value::ofThing(thing(member));
    }
    const auto step = trail_.enter(field.key);
    if (!isWord && !isComputed) {
        return keep(std::move(root));
    }
    Types wanted = (field.targets & target::location) != 0 ? type::location : 0;
    wanted |= (field.targets & target::entity) != 0 ? type::entity : 0;
    wanted |= (field.targets & target::offstage) != 0 ? type::offstage : 0;
    if (isWord) {
        return formulaHere(member, wanted);
    }
    // A space stands in for the brace, so that columns stay true.
    const compiled::Formula* id = formulaHere(' ' + member.substr(1, member.size() - 2), wanted | type::text);
    if (!id) {
        return nullptr;
    }
    root.op = compiled::Op::Destination;
    root.operands.push_back(id->root);
    return keep(std::move(root));
}

} // namespace wend
