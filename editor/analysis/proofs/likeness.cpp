#include "editor/analysis/proofs/likeness.h"

#include "editor/analysis/index/expressions.h"
#include "runtime/script/text.h"

#include <algorithm>

namespace wend {
namespace {

using model::Element;
using model::Field;
using model::FieldType;

/// The expressions among the pieces, and the branches that they stand in.
std::string logicOf(const script::Pieces& pieces, std::string_view source) {
    std::string logic;
    for (const script::Piece& piece : pieces) {
        std::string inner;
        for (const script::Expression& expression : piece.expressions) {
            inner.append(expression.span.in(source)).append(";");
        }
        for (std::size_t i = 0; i < piece.branches.size(); ++i) {
            if (const std::string branch = logicOf(piece.branches[i], source); !branch.empty()) {
                inner += std::to_string(i) + branch;
            }
        }
        if (!inner.empty()) {
            logic += '{' + std::to_string(static_cast<int>(piece.kind)) + ':' + inner + '}';
        }
    }
    return logic;
}

/// Of a text, or of each of several. One that does not parse is all logic.
std::string logicOf(const Json& value) {
    if (const Json::Object* messages = value.object()) {
        std::string logic;
        for (const auto& [key, message] : *messages) {
            logic += key + ':' + logicOf(message);
        }
        return logic;
    }
    try {
        return value.string() ? logicOf(script::parseText(*value.string()), *value.string()) : "";
    } catch (const script::SourceError&) {
        return *value.string();
    }
}

bool isName(const Field& field) {
    return field.type == FieldType::Line && field.options.empty() && field.key != "language" && field.key != "wording";
}

/// `the` and `a` make their words of names and messages, and a message can show a routine's text.
bool makesNames(const Element& element, const Field& field) {
    return isName(field) || field.type == FieldType::Messages || dynamic_cast<const model::Routine*>(&element);
}

bool valuesPlayAlike(const Element& one, const Element& other, const Field& field, Naming naming) {
    const Json ours = field.get(one);
    const Json theirs = field.get(other);
    if (ours == theirs) {
        return true;
    }
    // Any formula can compare a pronoun.
    if ((naming == Naming::Read && makesNames(one, field)) || dynamic_cast<const model::Pronouns*>(&one)) {
        return false;
    }
    if (field.hasMarkup()) {
        return logicOf(ours) == logicOf(theirs);
    }
    return isName(field) || field.type == FieldType::Image || field.type == FieldType::Sound ||
           field.type == FieldType::Colour;
}

bool elementsPlayAlike(const Element& one, const Element& other, Naming naming) {
    if (&one == &other) {
        return true;
    }
    const auto isAlike = [&](const Field& field) {
        if (field.is(model::trait::forTheEditor)) {
            return true;
        }
        if (!field.children) {
            return valuesPlayAlike(one, other, field, naming);
        }
        bool alike = field.count(one) == field.count(other);
        for (std::size_t i = 0; alike && i < field.count(one); ++i) {
            alike = elementsPlayAlike(field.child(one, i), field.child(other, i), naming);
        }
        return alike;
    };
    return &one.table() == &other.table() && std::all_of(one.table().fields.begin(), one.table().fields.end(), isAlike);
}

void addRewordings(const Element& before, const Element& after, std::vector<ChangedWords>& found) {
    if (&before == &after) {
        return;
    }
    const auto wordsOf = [](const Json& value) { return value.string() ? *value.string() : std::string(); };
    for (const Field& field : before.table().fields) {
        if (field.is(model::trait::forTheEditor)) {
            continue;
        }
        for (std::size_t i = 0; field.children && i < field.count(before); ++i) {
            addRewordings(field.child(before, i), field.child(after, i), found);
        }
        if ((isName(field) || field.type == FieldType::Label) && field.get(before) != field.get(after)) {
            found.push_back({wordsOf(field.get(before)), wordsOf(field.get(after))});
        }
    }
}

} // namespace

Naming namingOf(const Program& program) {
    Naming naming = Naming::OnlyShown;
    for (const compiled::Formula& formula : program.formulas) {
        forEachTerm(formula.root, [&](const compiled::Expr& term) {
            if (isCall(term, Function::Name) || isCall(term, Function::The) || isCall(term, Function::A)) {
                naming = Naming::Read;
            }
        });
    }
    return naming;
}

bool playsAlike(const model::Game& one, const model::Game& other, Naming naming) {
    const auto recordsAreAlike = [naming](const model::Record& a, const model::Record& b) {
        return elementsPlayAlike(*a, *b, naming);
    };
    const auto isAlike = [&](model::Collection collection) {
        const std::vector<model::Record>& ours = one.records(collection);
        const std::vector<model::Record>& theirs = other.records(collection);
        return model::tableOf(collection).is(model::trait::forTheEditor) ||
               std::equal(ours.begin(), ours.end(), theirs.begin(), theirs.end(), recordsAreAlike);
    };
    return elementsPlayAlike(*one.header, *other.header, naming) &&
           std::all_of(model::allCollections.begin(), model::allCollections.end(), isAlike);
}

std::vector<ChangedWords> rewordingsBetween(const model::Game& before, const model::Game& after) {
    std::vector<ChangedWords> found;
    addRewordings(before.header->protagonist, after.header->protagonist, found);
    for (const model::Collection collection : model::allCollections) {
        if (model::tableOf(collection).is(model::trait::forTheEditor)) {
            continue;
        }
        for (std::size_t i = 0; i < before.records(collection).size(); ++i) {
            addRewordings(*before.records(collection)[i], *after.records(collection)[i], found);
        }
    }
    return found;
}

} // namespace wend
