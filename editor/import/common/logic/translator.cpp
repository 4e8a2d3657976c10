#include "editor/import/common/logic/translator.h"

#include "runtime/base/limits.h"
#include "runtime/base/strings.h"
#include "runtime/script/expression.h"

namespace wend::importing {
namespace {

std::string nounFor(Sort sort) {
    constexpr auto nouns = std::to_array<const char*>({"a value", "true or false", "a number", "a text", "a list"});
    return nouns[static_cast<std::size_t>(sort)];
}

std::string wordsOfLiteral(const Term& literal) {
    switch (literal.kind) {
    case Term::Kind::Number: return formatNumber(literal.number);
    case Term::Kind::Boolean: return literal.number != 0 ? "true" : "false";
    default: return literal.text;
    }
}

/// A literal as a value of another sort, where it has a plain reading as one.
std::optional<std::string> literalAs(const Term& literal, Sort wanted) {
    if (literal.isBlank()) {
        return compactJson(blankOf(wanted));
    }
    switch (wanted) {
    case Sort::Boolean: return "true";
    case Sort::Text: return script::textLiteral(wordsOfLiteral(literal));
    case Sort::List: return std::nullopt;
    default: break;
    }
    const std::optional<double> number =
        literal.kind == Term::Kind::Text ? parseNumber(trimmed(literal.text)) : literal.number;
    return number ? std::optional(formatNumber(*number)) : std::nullopt;
}

/// Both sides of a `+` can be numbers, though one is kept as a text.
bool mayAddUp(const Variables& variables, const Term& sum) {
    return std::ranges::all_of(sum.operands, [&](const Term& side) {
        const Type type = variables.typeOf(side);
        return type.sort == Sort::Number || (type.sort == Sort::Text && type.isMixed);
    });
}

} // namespace

Sort Translator::sortOf(const Term& term) const {
    const Sort sort = variables_.typeOf(term).sort;
    if (sort != Sort::Unknown) {
        return sort;
    }
    return term.isCall("item") || term.isCall("either") ? Sort::Text : Sort::Number;
}

Code Translator::value(const Term& term, Sort wanted) {
    code_ = {.rollsDice = !isDeterministic(term), .sort = wanted};
    code_.text = write(term, wanted).text;
    try {
        script::parseExpression(code_.text);
    } catch (const script::SourceError& error) {
        throw Unconvertible(error.what());
    }
    return std::move(code_);
}

std::vector<Code> Translator::printed(const Term& term) {
    if (term.isLiteral()) {
        return {{.text = wordsOfLiteral(term)}};
    }
    if (term.isCall("style")) {
        return {};
    }
    // What parts a list's items counts as styling.
    if (term.isCall("text", 1) || term.isCall("join", 1)) {
        return printed(term.operands[0]);
    }
    if (term.isCall("+", 2) && sortOf(term) == Sort::Text && !mayAddUp(variables_, term)) {
        std::vector<Code> pieces = printed(term.operands[0]);
        append(pieces, printed(term.operands[1]));
        return pieces;
    }
    return {value(term, sortOf(term))};
}

model::Effect Translator::effect(const Term& term) {
    if (!term.isCall("=", 2)) {
        value(term, sortOf(term));
        throw Unconvertible("This sets no variable.");
    }
    const Term& target = term.operands[0];
    const Term& given = term.operands[1];
    if (target.kind != Term::Kind::Variable) {
        throw Unconvertible(target.isCall("item") ? "Wend cannot change an item that is picked at random."
                                                  : "What this sets is not a story variable.");
    }
    const Sort sort = sortOf(target);
    items_ = variables_.typeOf(target).items;
    const bool changesItself = given.operands.size() == 2 && given.operands[0] == target && sort != Sort::Boolean &&
                               (sort != Sort::Text || !mayAddUp(variables_, given));
    if (changesItself && (given.isCall("+") || (given.isCall("-") && sort == Sort::List))) {
        const Term& change = given.operands[1];
        const Term added = sort == Sort::Text ? Term::call("text", change) : change;
        std::string amount = value(added, sort == Sort::List ? sortOf(change) : sort).text;
        return (given.isCall("+") ? addEffect : removeEffect)(variables_[target.text].id, std::move(amount));
    }
    std::string whole = value(given, sort).text;
    return setEffect(variables_[target.text].id, std::move(whole));
}

Translator::Emitted Translator::write(const Term& term, Sort wanted) {
    if (const auto literal = term.isLiteral() ? literalAs(term, wanted) : std::nullopt) {
        return {*literal};
    }
    if (wanted == Sort::Boolean && term.isCall("or", 2)) {
        return binary(term, Sort::Boolean, Or);
    }
    const Sort sort = sortOf(term);
    Emitted written = write(term);
    if (sort == wanted) {
        return written;
    }
    if (wanted == Sort::Boolean) {
        return {sort == Sort::List ? "length(" + written.text + ") > 0"
                                   : written.within(Sum) + " != " + compactJson(blankOf(sort)),
                Comparison};
    }
    if (sort == Sort::Boolean && wanted != Sort::List) {
        return {"when(" + written.text + (wanted == Sort::Number ? ", 1, 0)" : R"(, "true", ""))")};
    }
    if (sort != Sort::List && wanted != Sort::List) {
        return {(wanted == Sort::Text ? "text(" : "number(") + written.text + ')'};
    }
    throw Unconvertible("This uses " + nounFor(sort) + " where Wend needs " + nounFor(wanted) + '.');
}

Translator::Emitted Translator::write(const Term& term) {
    switch (term.kind) {
    case Term::Kind::Variable: return {code_.reads.emplace_back(variables_[term.text].id)};
    case Term::Kind::Object:
        throw Unconvertible("Wend can keep an object in a variable or a list, but cannot use one in this way.");
    case Term::Kind::Word: throw Unconvertible("Wend does not understand " + inQuotes(term.text) + '.');
    case Term::Kind::List: return writeList(term);
    case Term::Kind::Call: {
        Emitted written = writeCall(term);
        // Guards repeat what they guard, so nested ones would double at each level.
        return written.text.size() > limits::expressionBytes ? throw Unconvertible("This expression is too large.")
                                                             : written;
    }
    default: return {*literalAs(term, sortOf(term))};
    }
}

Translator::Emitted Translator::writeList(const Term& list) {
    const Sort own = variables_.typeOf(list).items;
    const Sort expected = items_ != Sort::Unknown ? items_ : Sort::Text;
    const Sort gap = own != Sort::Unknown ? own : expected;
    std::string items;
    for (const Term& item : list.operands) {
        if (sortOf(item) == Sort::List) {
            throw Unconvertible("A list cannot hold lists in Wend.");
        }
        items += (items.empty() ? "" : ", ") + (item.kind == Term::Kind::Nothing ? write(item, gap) : write(item)).text;
    }
    return {'[' + items + ']'};
}

/// As it is joined to a text, where 0 and false are not blank.
Translator::Emitted Translator::asText(const Term& term) {
    if (term.isLiteral()) {
        return {script::textLiteral(wordsOfLiteral(term))};
    }
    return sortOf(term) == Sort::Boolean ? Emitted{"text(" + write(term).text + ')'} : write(term, Sort::Text);
}

Translator::Emitted Translator::binary(const Term& call, Sort operands, Precedence precedence) {
    const std::string left = write(call.operands[0], operands).within(precedence == Comparison ? Sum : precedence);
    return {left + ' ' + call.text + ' ' + write(call.operands[1], operands).within(precedence + 1), precedence};
}

Translator::Emitted Translator::comparison(const Term& call) {
    if (call.text != "==" && call.text != "!=") {
        if (std::ranges::all_of(call.operands,
                                [this](const Term& side) { return variables_.typeOf(side) == Type{Sort::Text}; })) {
            throw Unconvertible("Wend cannot tell which of two texts comes first.");
        }
        return binary(call, Sort::Number, Comparison);
    }
    const bool isLiteralFirst = call.operands[0].isLiteral();
    const Term& subject = call.operands[isLiteralFirst ? 1 : 0];
    const Term& other = call.operands[isLiteralFirst ? 0 : 1];
    const Sort sort = sortOf(subject);
    if (sort == Sort::Boolean && other.isLiteral() && (other.kind != Term::Kind::Text || other.isBlank())) {
        const Emitted flag = write(subject, sort);
        return (call.text == "==") != other.isBlank() ? flag : Emitted{"not " + flag.within(Not), Not};
    }
    const bool isEmptyAnswer = sort == Sort::Number && other == Term::ofText("");
    if (sort == sortOf(other) ||
        (other.isLiteral() && sort != Sort::Boolean && !isEmptyAnswer && literalAs(other, sort))) {
        return binary(call, sort, Comparison);
    }
    if (!other.isLiteral()) {
        return binary(call, std::max(sort, sortOf(other)), Comparison);
    }
    // The subject can never hold that value. It is written all the same, in case it is something unknown.
    write(subject);
    return {call.text == "==" ? "false" : "true"};
}

Translator::Emitted Translator::arithmetic(const Term& call) {
    if (call.text == "+" || call.text == "-") {
        const Sort sort = sortOf(call);
        if (sort != Sort::Text) {
            return binary(call, sort, Sum);
        }
        if (mayAddUp(variables_, call)) {
            throw Unconvertible("This adds to a variable that holds a number at some times and a text at others.");
        }
        const std::string left = asText(call.operands[0]).within(Sum);
        return {left + " + " + asText(call.operands[1]).within(Product), Sum};
    }
    const std::string left = write(call.operands[0], Sort::Number).within(Product);
    const Term& right = call.operands[1];
    const std::string divisor = write(right, Sort::Number).within(Whole);
    const std::string product = left + ' ' + call.text + ' ' + divisor;
    // Elsewhere dividing by zero spoils a number; here it would stop the move.
    if (call.text != "*" && (right.isBlank() || !right.isLiteral()) && isDeterministic(right)) {
        return {"when(" + divisor + " == 0, 0, " + product + ')'};
    }
    return {product, Product};
}

std::optional<Translator::Emitted> Translator::numberFunction(const Term& call) {
    const std::size_t count = call.operands.size();
    const bool fits = (isAmong(call.text, "min max") && count >= 2) || (call.text == "random" && count == 2) ||
                      (isAmong(call.text, "abs floor ceil round trunc negate") && count == 1);
    if (!fits) {
        return std::nullopt;
    }
    const Term& low = call.operands.front();
    const Term& high = call.operands.back();
    if (call.text == "negate") {
        return Emitted{'-' + write(low, Sort::Number).within(Whole), Product};
    }
    std::string arguments;
    for (const Term& operand : call.operands) {
        arguments += (arguments.empty() ? "" : ", ") + write(operand, Sort::Number).text;
    }
    if (call.text == "trunc") {
        return Emitted{isDeterministic(low)
                           ? "when(" + arguments + " < 0, ceil(" + arguments + "), floor(" + arguments + "))"
                           : "floor(" + arguments + ')'};
    }
    const bool isInOrder = low.isLiteral() && high.isLiteral() && low.number <= high.number;
    if (call.text == "random" && !isInOrder && isDeterministic(low) && isDeterministic(high)) {
        return Emitted{"random(min(" + arguments + "), max(" + arguments + "))"};
    }
    return Emitted{call.text + '(' + arguments + ')'};
}

/// These serve for texts, and the last two for lists as well.
std::optional<Translator::Emitted> Translator::textFunction(const Term& call) {
    if (call.isCall("text", 1)) {
        return asText(call.operands[0]);
    }
    if (call.isCall("lower", 1) || call.isCall("upper", 1)) {
        return Emitted{call.text + '(' + asText(call.operands[0]).text + ')'};
    }
    if (!call.isCall("position", 2) && !call.isCall("slice", 3)) {
        return std::nullopt;
    }
    std::string arguments = write(call.operands[0], std::max(sortOf(call.operands[0]), Sort::Text)).text;
    for (const Term& operand : std::span(call.operands).subspan(1)) {
        arguments += ", " + write(operand, call.text == "slice" ? Sort::Number : sortOf(operand)).text;
    }
    return Emitted{call.text + '(' + arguments + ')'};
}

std::optional<Translator::Emitted> Translator::listFunction(const Term& call) {
    if (call.operands.empty()) {
        return std::nullopt;
    }
    const Term& whole = call.operands.front();
    const Sort sort = sortOf(whole);
    if (call.isCall("length", 1) || call.isCall("contains", 2)) {
        const std::string text = write(whole).text;
        // A list that is never set is not known to be one.
        if (sort < Sort::Text) {
            return Emitted{call.text == "length" ? "0" : "false"};
        }
        if (call.text == "length") {
            return Emitted{"length(" + text + ')'};
        }
        const Term& part = call.operands.back();
        const Sort partSort = sort == Sort::Text ? sort : sortOf(part);
        return Emitted{"contains(" + text + ", " + write(part, partSort).text + ')'};
    }
    if (!call.isCall("item", 2) && !call.isCall("either", 1)) {
        return std::nullopt;
    }
    std::string list;
    if (!variables_.typeOf(whole).isMixed) {
        list = write(whole, Sort::List).text;
    } else if (whole.kind == Term::Kind::List) {
        for (const Term& item : whole.operands) {
            list += (list.empty() ? "[" : ", ") + write(item, sortOf(call)).text;
        }
        list += ']';
    } else {
        throw Unconvertible("This takes an item from a list that holds values of several types.");
    }
    const std::string length =
        whole.kind == Term::Kind::List ? std::to_string(whole.operands.size()) : "length(" + list + ')';
    const std::string blank = compactJson(blankOf(sortOf(call)));
    if (call.text == "either") {
        const std::string chosen = "item(" + list + ", random(1, " + length + "))";
        return Emitted{whole.kind == Term::Kind::List && !whole.operands.empty()
                           ? chosen
                           : "when(" + length + " > 0, " + chosen + ", " + blank + ')'};
    }
    // Reading past the end gives nothing elsewhere; here it would stop the move.
    const Term& position = call.operands[1];
    const std::string index = write(position, Sort::Number).within(Sum);
    const std::string lowerBound = position.number >= 1 ? "" : index + " >= 1 and ";
    const std::string inRange = index == length ? length + " > 0" : lowerBound + index + " <= " + length;
    return Emitted{isDeterministic(position) ? "when(" + inRange + ", item(" + list + ", " + index + "), " + blank + ')'
                                             : "when(" + length + " > 0, item(" + list + ", max(1, min(" + index +
                                                   ", " + length + "))), " + blank + ')'};
}

Translator::Emitted Translator::writeCall(const Term& call) {
    const std::vector<Term>& operands = call.operands;
    if (std::optional<std::string> own = context_(call)) {
        return {std::move(*own)};
    }
    if (operands.size() == 2 && isAmong(call.text, "== != < <= > >=")) {
        return comparison(call);
    }
    if (operands.size() == 2 && isAmong(call.text, "+ - * / %")) {
        return arithmetic(call);
    }
    const Sort sort = sortOf(call);
    if (call.isCall("or", 2) && sort != Sort::Boolean) {
        return write(Term::call("when", operands[0], operands[0], operands[1]));
    }
    if (call.isCall("and", 2) || call.isCall("or", 2)) {
        return binary(call, Sort::Boolean, call.text == "or" ? Or : And);
    }
    if (call.isCall("not", 1)) {
        return {"not " + write(operands[0], Sort::Boolean).within(Not), Not};
    }
    if (call.isCall("when", 3)) {
        const std::string test = write(operands[0], Sort::Boolean).text;
        const std::string yes = write(operands[1], sort).text;
        return {"when(" + test + ", " + yes + ", " + write(operands[2], sort).text + ')'};
    }
    if (operands.size() == 1 && isAmong(call.text, "bool number clone")) {
        return write(operands[0], sort);
    }
    if (call.isCall("style")) {
        return {"true"};
    }
    for (const auto function : {&Translator::numberFunction, &Translator::textFunction, &Translator::listFunction}) {
        if (std::optional<Emitted> written = (this->*function)(call)) {
            return std::move(*written);
        }
    }
    if (call.isField()) {
        write(operands[0]);
    }
    if (call.text == "join") {
        throw Unconvertible("Wend can show a list, but not join it into a text.");
    }
    if (call.text == "=") {
        throw Unconvertible("This sets a variable in the middle of an expression.");
    }
    const std::string name = call.text.substr(call.text.starts_with('.') ? 1 : 0);
    throw Unconvertible("Wend does not have the function " + inQuotes(name) + '.');
}

} // namespace wend::importing
