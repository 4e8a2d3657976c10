#pragma once

#include "runtime/base/strings.h"
#include "runtime/program/program.h"

#include <span>

namespace wend {

/// What the words `self`, `other`, `attacker` and `defender` can mean where a script stands.
struct Surroundings {
    /// 0 where there is no `self`.
    Types self = 0;
    /// The owner, or its kind, where that is known before play.
    const compiled::Thing* owner = nullptr;
    /// A kind's entities may have values that the kind has not.
    bool ownerIsKind = false;
    bool other = false;
    bool combat = false;
    /// The engine's own formulas read a missing value as 0 with no complaint.
    bool builtIn = false;
    bool dice = true;
    /// Several owners share the script, so its variations count for each.
    bool shared = false;
    std::string_view parameters;
    bool hints = true;
    /// Those of the routine that the script is in.
    std::span<const compiled::Parameter> routineParameters;
    /// The script is a translator's, so its words are in the program's language and not in the original's.
    bool isTranslation = false;
};

/// A mistake that has a code of its own, where others are mistakes of syntax.
class CheckError : public script::SourceError {
public:
    CheckError(std::string_view problemCode, Complaint what, script::Span where)
        : SourceError(std::move(what), where), code(problemCode) {}
    CheckError(std::string_view problemCode, const std::string& message, script::Span where)
        : SourceError(message, where), code(problemCode) {}

    std::string_view code;
};

struct TypedExpr {
    compiled::Expr expr;
    Types types = 0;
};

/// Resolves names and checks types. Throws CheckError.
class ExpressionCompiler {
public:
    ExpressionCompiler(const Program& program, const Surroundings& surroundings, std::string_view source)
        : program_(program), surroundings_(surroundings), source_(source) {}

    TypedExpr compile(const script::Expression& expression) const;
    TypedExpr compile(const script::Expression& expression, Types wanted) const;
    /// A variable or a value, to be changed.
    TypedExpr target(const script::Expression& expression) const;

private:
    TypedExpr name(const script::Expression& expression) const;
    // named_formulas.cpp
    std::optional<TypedExpr> parameter(const script::Expression& expression) const;
    TypedExpr namedFormula(const script::Expression& expression, Index formula) const;
    std::optional<TypedExpr> word(const script::Expression& expression) const;
    TypedExpr member(const script::Expression& expression) const;
    TypedExpr call(const script::Expression& expression) const;
    void checkCount(const script::Expression& call, const FunctionInfo& info) const;
    void checkCase(const script::Expression& argument) const;
    /// The program whose language the script is in.
    const Program& speaker() const { return surroundings_.isTranslation ? program_ : program_.untranslated(); }
    TypedExpr operation(const script::Expression& expression) const;
    Types resultOf(const script::Expression& expression, Types left, Types right) const;
    Translatable shown(const script::Expression& expression) const;

    const Program& program_;
    const Surroundings& surroundings_;
    std::string_view source_;
    /// What named formulas have brought into this field so far.
    mutable std::size_t namedTerms_ = 0;
};

/// ` Did you mean "ID"?` for the nearest top-level id among the targets, or nothing.
std::string nearestIdHint(const Program& program, std::string_view id, model::Targets targets);
/// What gives that hint. The id must outlive it.
NearestWord nearestId(const Program& program, std::string_view id, model::Targets targets);
/// "a location", "an entity".
std::string withArticle(std::string_view noun);
Translatable withArticle(const Translatable& noun);

/// Compiles an expression that is no part of the game, such as a walkthrough's. Throws InputError.
compiled::Formula compileLooseExpression(const Program& program, std::string_view source, Types wanted);

} // namespace wend
