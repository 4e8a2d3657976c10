#pragma once

#include "runtime/base/translatable.h"

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

/// The syntax of expressions and text. Nothing here knows what a name stands for.
namespace wend::script {

/// A range of bytes in the source of one field.
struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;

    std::string_view in(std::string_view source) const { return source.substr(begin, end - begin); }
};

/// A mistake in a script, found while parsing or checking it.
class SourceError : public std::runtime_error {
public:
    SourceError(Complaint what, Span where)
        : std::runtime_error(what.words()), span(where), complaint(std::move(what)) {}
    SourceError(const std::string& message, Span where) : SourceError(verbatim(message), where) {}

    Span span;
    Complaint complaint;
};

enum class Operator : std::uint8_t {
    Or,
    And,
    Not,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Negate,
};

std::string_view symbolOf(Operator op);

struct Expression {
    enum class Kind : std::uint8_t { Number, Boolean, Text, List, Name, Member, Call, Operation };

    Kind kind = Kind::Number;
    Operator op = Operator::Or;
    Span span;
    /// A number, or 1 for `true`.
    double number = 0;
    /// A text's contents, or the name of a Name, of a Member (whose owner is the operand) or of the function called.
    std::string text;
    std::vector<Expression> operands;
};

/// Throws SourceError.
Expression parseExpression(std::string_view source);
/// Parses from `at` as far as an expression goes, and leaves `at` on the next character that is not a space.
Expression parseExpressionAt(std::string_view source, std::size_t& at);

/// Throws a SourceError that names the character at `at`, if it is one that the author cannot see.
void rejectInvisible(std::string_view source, std::size_t at);

bool isIdCharacter(char32_t codePoint);
/// The length of the id at the start of `text`; 0 if there is none.
std::size_t idLength(std::string_view text);
bool isId(std::string_view text);
/// Whether the word is kept from top-level ids.
bool isReserved(std::string_view word);
/// The source of an expression that gives exactly this text.
std::string textLiteral(std::string_view text);

} // namespace wend::script
