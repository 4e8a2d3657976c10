#include "runtime/script/expression.h"

#include "runtime/base/json.h"
#include "runtime/base/limits.h"
#include "runtime/base/strings.h"
#include "runtime/base/unicode.h"

#include <algorithm>
#include <array>

namespace wend::script {
namespace {

using Kind = Expression::Kind;

enum class Level : std::uint8_t { Or, And, Not, Comparison, Sum, Product, Sign };

struct OperatorSyntax {
    std::string_view symbol;
    Operator op;
    Level level;
};

// A symbol stands before any shorter one that it starts with.
constexpr auto operators = std::to_array<OperatorSyntax>({
    {"or", Operator::Or, Level::Or},
    {"and", Operator::And, Level::And},
    {"not", Operator::Not, Level::Not},
    {"==", Operator::Equal, Level::Comparison},
    {"!=", Operator::NotEqual, Level::Comparison},
    {"<=", Operator::LessOrEqual, Level::Comparison},
    {">=", Operator::GreaterOrEqual, Level::Comparison},
    {"<", Operator::Less, Level::Comparison},
    {">", Operator::Greater, Level::Comparison},
    {"+", Operator::Add, Level::Sum},
    {"-", Operator::Subtract, Level::Sum},
    {"*", Operator::Multiply, Level::Product},
    {"/", Operator::Divide, Level::Product},
    {"%", Operator::Remainder, Level::Product},
    {"-", Operator::Negate, Level::Sign},
});

/// A quick test, since every term is tried against every level.
bool startsOperator(Level level, char first) {
    static constexpr auto levels = [] {
        std::array<unsigned, 256> byFirst{};
        for (const OperatorSyntax& syntax : operators) {
            byFirst[static_cast<unsigned char>(syntax.symbol.front())] |= 1U << static_cast<unsigned>(syntax.level);
        }
        return byFirst;
    }();
    return (levels[static_cast<unsigned char>(first)] >> static_cast<unsigned>(level) & 1U) != 0;
}

class ExpressionParser {
public:
    ExpressionParser(std::string_view source, std::size_t at) : source_(source), start_(at), at_(at) { skipSpace(); }

    std::size_t position() const { return at_; }

    Expression parse(Level level = Level::Or) {
        if (level == Level::Not || level == Level::Sign) {
            return prefixed(level);
        }
        return infixed(level);
    }

    [[noreturn]] void unexpected(const Translatable& wanted) const {
        if (at_ == source_.size()) {
            throw SourceError(translatable("The expression ends where %1 should follow.", {wanted}), {at_, at_});
        }
        std::size_t end = at_ + idLength(rest());
        if (end == at_) {
            nextCodePoint(source_, end);
        }
        const Span found{at_, end};
        rejectSlip();
        throw SourceError(translatable("Found %1 where %2 should be.", {quotedName(found.in(source_)), wanted}), found);
    }

    /// Habits from other languages and from word processors, with their cure.
    void rejectSlip() const {
        rejectInvisible(source_, at_);
        static const std::vector<std::pair<std::string_view, Translatable>> slips{
            {"&&", translatable("Write \"and\" instead of \"&&\".")},
            {"||", translatable("Write \"or\" instead of \"||\".")},
            {"!", translatable("Write \"not\" instead of \"!\".")},
            {"=", translatable("Write \"==\" to compare two values.")},
            {"'", translatable("Put a text in straight double quotes: \"like this\".")},
            {"“", translatable("Put a text in straight double quotes, not curly ones.")},
            {"$", translatable("Write a variable's id without \"$\".")},
        };
        for (const auto& [slip, cure] : slips) {
            if (rest().starts_with(slip)) {
                throw SourceError(cure, {at_, at_ + slip.size()});
            }
        }
    }

private:
    static Level tighter(Level level) { return static_cast<Level>(static_cast<int>(level) + 1); }

    std::string_view rest() const { return source_.substr(at_); }

    void skipSpace() { at_ += whiteSpaceLength(rest()); }

    void advance(std::size_t length) {
        at_ += length;
        tokenEnd_ = at_;
        if (at_ - start_ > limits::expressionBytes) {
            throw SourceError(
                translatable("An expression may be at most %1 bytes long.", {numeral(limits::expressionBytes)}),
                {start_, at_});
        }
        skipSpace();
    }

    bool accept(std::string_view symbol) {
        if (at_ == source_.size() || source_[at_] != symbol.front() || !rest().starts_with(symbol) ||
            (isId(symbol) && idLength(rest()) != symbol.size())) {
            return false;
        }
        advance(symbol.size());
        return true;
    }

    const OperatorSyntax* acceptOperator(Level level) {
        if (at_ == source_.size() || !startsOperator(level, source_[at_])) {
            return nullptr;
        }
        for (const OperatorSyntax& syntax : operators) {
            if (syntax.level == level && accept(syntax.symbol)) {
                return &syntax;
            }
        }
        return nullptr;
    }

    Expression start(Kind kind, std::size_t begin) {
        if (++terms_ > limits::expressionTerms) {
            throw SourceError(
                translatable("An expression may have at most %1 parts.", {numeral(limits::expressionTerms)}),
                {start_, at_});
        }
        Expression expression;
        expression.kind = kind;
        expression.span.begin = begin;
        return expression;
    }

    Expression finish(Expression expression) const {
        expression.span.end = tokenEnd_;
        return expression;
    }

    Expression nested(Level level) {
        if (++depth_ > limits::scriptDepth) {
            throw SourceError(
                translatable("An expression may be nested at most %1 deep.", {numeral(limits::scriptDepth)}),
                {at_, at_});
        }
        Expression inner = parse(level);
        --depth_;
        return inner;
    }

    /// Apart from `parse`, so that its one result is built in place and not moved up through every level.
    Expression infixed(Level level) {
        Expression left = parse(tighter(level));
        while (const OperatorSyntax* syntax = acceptOperator(level)) {
            Expression operation = start(Kind::Operation, left.span.begin);
            operation.op = syntax->op;
            operation.operands.reserve(2);
            operation.operands.push_back(std::move(left));
            operation.operands.push_back(parse(tighter(level)));
            left = finish(std::move(operation));
        }
        return left;
    }

    Expression prefixed(Level level) {
        const std::size_t begin = at_;
        const OperatorSyntax* syntax = acceptOperator(level);
        if (!syntax) {
            return level == Level::Sign ? primary() : parse(tighter(level));
        }
        Expression operation = start(Kind::Operation, begin);
        operation.op = syntax->op;
        operation.operands.push_back(nested(level));
        return finish(std::move(operation));
    }

    Expression primary() {
        const std::size_t begin = at_;
        if (accept("(")) {
            Expression inner = nested(Level::Or);
            if (!accept(")")) {
                unexpected(quotedName(")"));
            }
            // A name's own span must stay exact, for renaming.
            if (inner.kind == Kind::Operation) {
                inner.span = {begin, tokenEnd_};
            }
            return inner;
        }
        if (accept("[")) {
            return listed(start(Kind::List, begin), "]");
        }
        if (rest().starts_with('"')) {
            return text();
        }
        if (!rest().empty() && isDigit(rest().front())) {
            return number();
        }
        return named();
    }

    Expression listed(Expression owner, std::string_view closer) {
        while (!accept(closer)) {
            if (!owner.operands.empty() && !accept(",")) {
                unexpected(anyOneOf({quotedName(","), quotedName(closer)}));
            }
            owner.operands.push_back(nested(Level::Or));
        }
        return finish(std::move(owner));
    }

    Expression text() {
        Expression literal = start(Kind::Text, at_);
        std::size_t end = at_ + 1;
        for (; end < source_.size() && source_[end] != '"'; ++end) {
            if (source_[end] == '\\' && end + 1 < source_.size()) {
                ++end;
            }
            literal.text += source_[end];
        }
        if (end == source_.size()) {
            throw SourceError(translatable("This text has no closing quote."), {at_, end});
        }
        advance(end + 1 - at_);
        return finish(std::move(literal));
    }

    Expression number() {
        Expression literal = start(Kind::Number, at_);
        const auto continues = [this](std::size_t at) {
            const char c = source_[at];
            const bool exponentSign = (c == '+' || c == '-') && asciiLower(source_[at - 1]) == 'e';
            return isDigit(c) || c == '.' || exponentSign || isId(source_.substr(at, 1));
        };
        Span digits{at_, at_ + 1};
        while (digits.end < source_.size() && continues(digits.end)) {
            ++digits.end;
        }
        const auto value = parseNumber(digits.in(source_));
        if (!value) {
            throw SourceError(translatable("%1 is not a number.", {quotedName(digits.in(source_))}), digits);
        }
        literal.number = *value;
        advance(digits.end - at_);
        return finish(std::move(literal));
    }

    Expression named() {
        const std::string_view word = rest().substr(0, idLength(rest()));
        if (word.empty() || word == "and" || word == "or" || word == "not") {
            unexpected(translatable("a value"));
        }
        Expression name = start(Kind::Name, at_);
        name.text = word;
        advance(word.size());
        name = finish(std::move(name));
        if (word == "true" || word == "false") {
            name.kind = Kind::Boolean;
            name.number = word == "true" ? 1 : 0;
        } else if (accept("(")) {
            name.kind = Kind::Call;
            return listed(std::move(name), ")");
        } else if (accept(".")) {
            return member(std::move(name));
        }
        return name;
    }

    Expression member(Expression owner) {
        Expression access = start(Kind::Member, owner.span.begin);
        access.text = rest().substr(0, idLength(rest()));
        if (access.text.empty()) {
            unexpected(translatable("the name of a value"));
        }
        advance(access.text.size());
        access.operands.push_back(std::move(owner));
        return finish(std::move(access));
    }

    std::string_view source_;
    std::size_t start_;
    std::size_t at_;
    std::size_t tokenEnd_ = 0;
    std::size_t depth_ = 0;
    std::size_t terms_ = 0;
};

} // namespace

std::string_view symbolOf(Operator op) {
    return std::find_if(operators.begin(), operators.end(), [op](const auto& syntax) { return syntax.op == op; })
        ->symbol;
}

Expression parseExpression(std::string_view source) {
    ExpressionParser parser(source, 0);
    Expression expression = parser.parse();
    if (parser.position() != source.size()) {
        parser.unexpected(translatable("an operator or the end"));
    }
    return expression;
}

Expression parseExpressionAt(std::string_view source, std::size_t& at) {
    ExpressionParser parser(source, at);
    Expression expression = parser.parse();
    parser.rejectSlip();
    at = parser.position();
    return expression;
}

void rejectInvisible(std::string_view source, std::size_t at) {
    std::size_t end = at;
    if (at < source.size()) {
        nextCodePoint(source, end);
    }
    if (const std::string invisible = describeInvisible(source.substr(at, end - at)); !invisible.empty()) {
        throw SourceError(translatable("Here is an invisible character, %1. Delete it.", {verbatim(invisible)}),
                          {at, end});
    }
}

std::string textLiteral(std::string_view text) {
    std::string source = "\"";
    for (const char c : text) {
        if (c == '"' || c == '\\') {
            source += '\\';
        }
        source += c;
    }
    return source + '"';
}

} // namespace wend::script
