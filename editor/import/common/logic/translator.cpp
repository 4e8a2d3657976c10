#include "editor/import/common/logic/translator.h"

#include "runtime/base/limits.h"
#include "runtime/base/strings.h"
#include "runtime/script/expression.h"

namespace wend::importing {
namespace {

constexpr auto unsortedCaution = "These come in the order in which they were added, where Harlowe sorts them by name.";

/// A literal as a variable of that sort keeps it, if one can.
std::optional<std::string> literalAs(const Term& literal, Sort wanted) {
    if (literal.isBlank()) {
        return compactJson(blankOf(wanted));
    }
    if (wanted == Sort::Boolean || (wanted == Sort::Text && literal.kind == Term::Kind::Boolean)) {
        return wanted == Sort::Text ? R"("true")" : "true";
    }
    const bool isText = literal.kind == Term::Kind::Text;
    if (wanted == Sort::Text) {
        return script::textLiteral(isText ? literal.text : formatNumber(literal.number));
    }
    const std::optional<double> number = isText ? parseNumber(trimmed(literal.text)) : literal.number;
    return number && wanted != Sort::List ? std::optional(formatNumber(*number)) : std::nullopt;
}

} // namespace

Translator::Emitted Translator::joined(const Emitted& left, std::string_view op, const Emitted& right,
                                       Precedence precedence) {
    return {left.within(precedence == Comparison ? Sum : precedence) + ' ' + std::string(op) + ' ' +
                right.within(precedence + 1),
            precedence};
}

Sort Translator::sortOf(const Term& term) const {
    if (const Sort sort = typeOf(term).sort; sort != Sort::Unknown) {
        return sort;
    }
    return term.kind == Term::Kind::Call && isAmong(term.text, "item either at") ? Sort::Text : Sort::Number;
}

void Translator::checkDigits(const Term& term) {
    if (can(term, may::beLong) && !term.isLiteral()) {
        caution("This shows at most ten decimal places, and a random fraction four. The original may show others.");
    }
}

bool Translator::reaches(const Term& list, const Term& position) const {
    const auto shortest = static_cast<double>(variables_.shortest(list));
    if (position == termFor("length(a)", list) || position == termFor("length(a) - 1", list)) {
        return shortest > 0;
    }
    return position.kind == Term::Kind::Number && position.number >= 0 && position.number <= shortest;
}

void Translator::checkReach(const Term& call) {
    if (call.needsItems && !reaches(call.operands.front(), call.operands.back())) {
        caution("If the list is too short for this, the original stops with an error or leaves a gap. Wend goes on.");
    }
}

Term Translator::noted(Term term) {
    std::set<std::uint32_t> seen;
    forEachTerm(term, [&](const Term& part) {
        if (part.roll != 0 && !seen.insert(part.roll).second) {
            repeated_.try_emplace(part.roll);
        }
    });
    return term;
}

std::string Translator::kept(const std::string& expression, Sort sort) {
    const std::string& id = variables_.draft.addVariable("worked out", blankOf(sort)).id;
    extras_.preparation.push_back(setEffect(id, expression));
    return code_.reads.emplace_back(id);
}

Translator::Extras Translator::takeExtras() {
    repeated_.clear();
    steps_ = 0;
    return std::exchange(extras_, {});
}

Code Translator::value(const Term& term, Sort wanted) {
    code_ = {.sort = wanted};
    code_.text = write(noted(term), wanted).text;
    try {
        script::parseExpression(code_.text);
    } catch (const script::SourceError& error) {
        throw Unconvertible(error.what());
    }
    return std::move(code_);
}

std::vector<Code> Translator::printed(const Term& term, const Term& missing) {
    const Type type = typeOf(noted(term));
    if (term.isCall("style")) {
        return {};
    }
    if (term.isLiteral()) {
        return {{.text = wordsOf(term, missing).text}};
    }
    if (term.isCall("+", 2) && type.kinds() == may::beText) {
        checkJoining(term);
        std::vector<Code> pieces;
        for (const Term& side : term.operands) {
            append(pieces, printed(side.isLiteral() || side.isCall("+") ? side : Term::call("text", side), missing));
        }
        return pieces;
    }
    const Term& shown = term.isCall("text", 1) ? term.operands[0] : term;
    checkDigits(shown);
    if (typeOf(shown).hasOneKind() && sortOf(shown) != Sort::List && !shown.isLiteral()) {
        return {value(shown, sortOf(shown))};
    }
    return {value(&shown == &term ? wordsOf(term, missing) : term, Sort::Text)};
}

Effects Translator::effects(const Term& term) {
    if (!term.isCall("=", 2)) {
        value(term, sortOf(term));
        throw Unconvertible("This sets no variable.");
    }
    const Term& target = term.operands[0];
    const bool isUnset = term.operands[1].isCall("unset");
    const Term given = isUnset ? Term() : term.operands[1];
    if (target.kind != Term::Kind::Variable) {
        write(target);
        throw Unconvertible(target.isCall("item") ? "Wend cannot change an item that is picked at random."
                                                  : "What this sets is not a story variable.");
    }
    items_ = typeOf(target).items;
    const std::string id = variables_[target.text].id;
    const std::string kindId = variables_.kindVariable(target.text, false);
    std::string kind = variables_.unsetKind() == may::beNumber ? R"("number")" : R"("undefined")";
    if (!kindId.empty() && !isUnset) {
        noted(Term::ofList({given, typeOf(given).hasOneKind() ? Term() : given}));
        kind = value(Term::call("kind", given), Sort::Text).text;
        // The kind and the value may each depend on the other as it was.
        kind = kind.find('(') == std::string::npos ? kind : kept(kind, Sort::Text);
    }
    extras_.given = value(given, sortOf(target));
    Effects all{setEffect(id, extras_.given.text)};
    if (std::string& whole = all[0].expression.text; given.operands.size() == 2 && given.operands[0] == target &&
                                                     whole.starts_with(id + (given.text == "+" ? " + " : " - ")) &&
                                                     isAmong(given.text, "+ withoutFirst")) {
        all[0].verb = given.text == "+" ? "add" : "remove";
        whole.erase(0, id.size() + 3);
    }
    if (!kindId.empty()) {
        all.push_back(setEffect(kindId, kind));
    }
    return all;
}

Translator::Emitted Translator::write(const Term& term, Sort wanted) {
    // Guards repeat what they guard, so nested ones would double at each level.
    if (++steps_ > limits::expressionBytes) {
        throw Unconvertible("This expression is too large.");
    }
    if (const auto literal = term.isLiteral() ? literalAs(term, wanted) : std::nullopt) {
        return {*literal, literal->starts_with('-') ? Product : Whole};
    }
    if (wanted == Sort::Boolean && (term.isCall("and", 2) || term.isCall("or", 2))) {
        return logic(term);
    }
    const std::optional<Term> choice = asChoice(term);
    if (!choice) {
        return sortOf(term) == wanted ? writeOwn(term) : converted(term, wanted);
    }
    const std::string test = write(noted(*choice).operands[0], Sort::Boolean).text;
    if (isAmong(test, "true false")) {
        return write(choice->operands[test == "true" ? 1 : 2], wanted);
    }
    const std::string yes = write(choice->operands[1], wanted).text;
    return {"when(" + test + ", " + yes + ", " + write(choice->operands[2], wanted).text + ')'};
}

Translator::Emitted Translator::writeOwn(const Term& term) {
    if (term.kind == Term::Kind::Variable) {
        return {code_.reads.emplace_back(variables_[term.text].id)};
    }
    if (term.kind != Term::Kind::Call) {
        return term.kind == Term::Kind::List ? writeList(term) : throw refusal(term);
    }
    if (!repeated_.contains(term.roll)) {
        return writeCall(term);
    }
    if (repeated_[term.roll].empty()) {
        const bool rolledBefore = code_.rollsDice;
        repeated_[term.roll] = kept(writeCall(term).text, sortOf(term));
        code_.rollsDice = rolledBefore;
    }
    return {code_.reads.emplace_back(repeated_[term.roll])};
}

Translator::Emitted Translator::writeList(const Term& list) {
    Sort gap = typeOf(list).items != Sort::Unknown ? typeOf(list).items : items_;
    gap = gap == Sort::Unknown ? Sort::Text : gap;
    std::string items;
    for (const Term& item : list.operands) {
        if (sortOf(item) == Sort::List) {
            throw Unconvertible("A list cannot hold lists in Wend.");
        }
        items += (items.empty() ? "" : ", ") + write(item, item.kind <= Term::Kind::Null ? gap : sortOf(item)).text;
    }
    return {'[' + items + ']'};
}

std::optional<Translator::Emitted> Translator::numberFunction(const Term& call) {
    const Term& a = call.operands.front();
    const Term& b = call.operands.back();
    const bool isWhole = !can(a, may::beFraction);
    if (call.text == "number" || (isAmong(call.text, "floor ceil trunc even") && isWhole) ||
        (call.text == "abs" && !can(a, may::beNegative))) {
        return asNumber(a);
    }
    if (call.text == "negate") {
        return Emitted{'-' + asNumber(a).within(Whole), Product};
    }
    if (call.text == "trunc" || call.text == "even") {
        // Yarn rounds a half to the even number beside it.
        return writeAs(call.text == "even" ? "when(mod(a, 2) == 0.5, floor(a), floor(a + 0.5))"
                                           : "when(a < 0, ceil(a), floor(a))",
                       Term::call("number", a));
    }
    if (call.text == "pow" && can(b, may::beNegative | may::beFraction)) {
        throw Unconvertible("Wend can raise a number only to a power that is whole and not below 0.");
    }
    if (call.text == "random") {
        Term isInOrder = termFor("a <= b", a, b);
        const Term ends = noted(termFor(isInOrder == Term::ofBoolean(true) ? "[trunc(a), trunc(b)]"
                                                                           : "[trunc(min(a, b)), trunc(max(a, b))]",
                                        a, b));
        const std::string low = write(ends.operands[0]).text;
        Emitted roll{"random(" + low + ", " + write(ends.operands[1]).text + ')'};
        code_.rollsDice = true;
        return roll;
    }
    if (!isAmong(call.text, "abs floor ceil min max")) {
        return std::nullopt;
    }
    const std::string first = asNumber(a).text;
    return Emitted{call.text + '(' + first + (call.operands.size() > 1 ? ", " + asNumber(b).text : "") + ')'};
}

/// `item` gives a blank past the end, where Wend's would stop the move. `at` is Wend's.
Translator::Emitted Translator::item(const Term& call) {
    const Term& whole = call.operands.front();
    const Term position = variables_.dialect == Dialect::Harlowe ? termFor("place(a, b)", whole, call.operands.back())
                                                                 : call.operands.back();
    const Term blank{sortOf(call) == Sort::Text ? Term::Kind::Text : Term::Kind::Undefined};
    if (call.text == "either") {
        const bool isWritten = whole.kind == Term::Kind::List && !whole.operands.empty();
        const Term length =
            isWritten ? Term::ofNumber(static_cast<double>(whole.operands.size())) : Term::call("length", whole);
        return write(noted(termFor("when(b > 0, at(a, random(1, b)), c)", whole, length, blank)), sortOf(call));
    }
    if (sortOf(whole) == Sort::Text) {
        return writeAs("slice(a, b, b)", whole, call.text == "at" ? Term::word("a letter at random") : position);
    }
    if (can(whole, may::mixItems)) {
        throw Unconvertible("This takes an item from a list that holds values of several types.");
    }
    if (call.text == "item") {
        checkReach(call);
        if (can(whole, may::beDataset)) {
            caution(unsortedCaution);
        }
        return write(noted(termFor("when(within(a, b), at(a, b), c)", whole, position, blank)), sortOf(call));
    }
    const std::string list = write(whole, Sort::List).text;
    return {"item(" + list + ", " + write(call.operands[1], Sort::Number).text + ')'};
}

/// These serve for texts and for lists.
std::optional<Translator::Emitted> Translator::sequenceFunction(const Term& call) {
    const Term& whole = call.operands.front();
    const Term& last = call.operands.back();
    if (isAmong(call.text, "item either at")) {
        return item(call);
    }
    if (call.text == "within") {
        const std::string_view test =
            can(last, may::beNegative | may::beZero) ? "b >= 1 and b <= length(a)" : "b <= length(a)";
        return writeAs(can(last, may::beFraction) ? "c and mod(b, 1) == 0" : "c", whole, last,
                       termFor(test, whole, Term::call("stored", last)));
    }
    if (call.text == "withoutFirst" || call.text == "both") {
        return joined(write(whole, Sort::List), call.text == "both" ? "+" : "-", write(last, Sort::List), Sum);
    }
    if (!isAmong(call.text, "length contains position slice lower upper")) {
        return std::nullopt;
    }
    // A list that is never set is not known to be one.
    const Sort sort = sortOf(whole) < Sort::Text && typeOf(whole).filled == 0 ? Sort::List : sortOf(whole);
    const bool changesCase = isAmong(call.text, "lower upper");
    if (sort < Sort::Text && !changesCase) {
        write(whole);
        throw Unconvertible("This treats one value as a list or a text.");
    }
    checkReach(call);
    // A pattern marks the text as `stored` where the way of counting does not show in its result.
    if (sort == Sort::Text && isJavaScript() && isAmong(call.text, "length position slice") &&
        !whole.isCall("stored") && variables_.mayHoldEmoji(whole)) {
        caution("An emoji counts as one character here, where JavaScript counts two.");
    }
    std::string arguments = changesCase ? writeAs("text(a)", whole).text : write(whole, sort).text;
    for (const Term& operand : std::span(call.operands).subspan(1)) {
        const Term part = sort == Sort::Text && call.text != "slice" ? Term::call("text", operand) : operand;
        arguments += ", " + (call.text == "slice" ? asNumber(part) : write(part)).text;
    }
    return Emitted{call.text + '(' + arguments + ')'};
}

Translator::Emitted Translator::runProcedure(const Term& call) {
    const Procedure& procedure = *Procedures::find(call.text);
    const bool rolledBefore = code_.rollsDice;
    std::vector<std::string> operands;
    for (const Term& operand : call.operands) {
        const Sort sort = procedure.sorts[operands.size()];
        operands.push_back(write(sort == Sort::Text ? Term::call("text", operand) : operand, sort).text);
    }
    code_.rollsDice = rolledBefore;
    return {kept(procedures_.run(procedure, operands, extras_.preparation),
                 call.text == "without" ? Sort::List : sortOf(call))};
}

Translator::Emitted Translator::writeCall(const Term& call) {
    if (std::optional<std::string> own = context_(call)) {
        return {std::move(*own)};
    }
    if (call.operands.empty() || call.text.ends_with(')')) {
        return call.isCall("style") ? truth(true) : throw refusal(call);
    }
    const Term& a = call.operands.front();
    const Term& b = call.operands.back();
    if (isAmong(call.text, "== ~=")) {
        return a.isLiteral() && b.kind > Term::Kind::Null ? equality(b, a, call.text == "~=")
                                                          : equality(a, b, call.text == "~=");
    }
    if (call.text == "!=") {
        return writeAs("not (a == b)", a, b);
    }
    if (call.text == "same") {
        return sameValue(a, b);
    }
    if (isAmong(call.text, "< <= > >=")) {
        return order(call);
    }
    if (isAmong(call.text, "+ - * / % mod quotient")) {
        return arithmetic(call);
    }
    if (call.text == "not") {
        return logic(call);
    }
    if (call.text == "leading" && can(a, sortOf(a) == Sort::Text ? may::beZero : may::beOfAnyKind & ~may::beNumber) &&
        (a.kind != Term::Kind::Text || !isDigit(a.text[0]))) {
        caution("A value that starts with no digit counts as 0 here, where the original gives \"not a number\".");
    }
    if (call.text == "elided" && sortOf(a) != Sort::Boolean && b.isCall("!=")) {
        caution("Harlowe stops with an error where \"is not\" is shared by two values. Wend compares with each.");
    }
    if (call.text == "unsorted") {
        caution(unsortedCaution);
    }
    if (isAmong(call.text, "bool clone unsorted stored dataset elided") ||
        (call.text == "leading" && sortOf(a) != Sort::Text)) {
        return write(call.text == "elided" && sortOf(a) != Sort::Boolean ? b : a, sortOf(call));
    }
    if (isAmong(call.text, "defined present")) {
        return isOfKind(a, ~(may::beUndefined | (call.text == "present" ? may::beNull : 0)));
    }
    if (call.text == "listed" || call.text == "kind") {
        return call.text == "kind" ? writeKind(a) : truth(sortOf(a) == Sort::List);
    }
    if (call.text == "text" && !a.isCall("stored")) {
        checkDigits(a);
        return write(noted(wordsOf(a)), Sort::Text);
    }
    if (call.text == "text") {
        return sortOf(a) == Sort::Text ? write(a) : Emitted{"text(" + write(a).text + ')'};
    }
    for (const auto function : {&Translator::numberFunction, &Translator::sequenceFunction}) {
        if (std::optional<Emitted> written = (this->*function)(call)) {
            return std::move(*written);
        }
    }
    return Procedures::find(call.text) ? runProcedure(call) : throw refusal(call);
}

Unconvertible Translator::refusal(const Term& term) {
    if (term.kind == Term::Kind::Object) {
        return Unconvertible("Wend can keep an object in a variable or a list, but cannot use one in this way.");
    }
    if (term.text == "=") {
        return Unconvertible("This sets a variable in the middle of an expression.");
    }
    const bool isMember = term.kind == Term::Kind::Call && term.text.starts_with('.') && !term.text.starts_with("...");
    if (isMember) {
        write(term.operands.front());
    }
    const std::string name = term.text.substr(0, term.text.find("()")).substr(isMember ? 1 : 0);
    // What SugarCube has of its own is Wend's to convert. Any other name is the browser's or the story's.
    const bool isName = nameLength(name) > 0 && name.find(' ') == std::string::npos && !isMember;
    const bool isScript = hasScripts && isJavaScript() && isName &&
                          !isAmong(name.substr(0, name.find('.')),
                                   "Array Dialog Engine Math Object State Story UI either forget "
                                   "isNaN lastVisited memorize random recall setPageElement tags time visitedTags");
    return Unconvertible((term.kind == Term::Kind::Word ? "Wend does not understand " + inQuotes(term.text)
                                                        : "Wend does not have the function " + inQuotes(name)) +
                             '.',
                         isScript ? Case::Kind::Script : Case::Kind::Logic);
}

} // namespace wend::importing
