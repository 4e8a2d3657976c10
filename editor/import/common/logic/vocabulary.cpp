#include "editor/import/common/logic/vocabulary.h"

#include "editor/import/common/draft/writing.h"
#include "editor/import/common/logic/meanings.h"
#include "runtime/base/json.h"
#include "runtime/base/strings.h"

#include <cmath>
#include <map>
#include <mutex>
#include <unordered_map>

namespace wend::importing {
namespace {

bool isSpread(const Term& term) {
    return term.isCall("...()", 1);
}

/// `(a: ...$x, 1)` and the like.
Term listWithSpreads(std::vector<Term> items) {
    std::vector<Term> runs;
    for (Term& item : items) {
        if (isSpread(item)) {
            runs.push_back(std::move(item.operands[0]));
        } else if (!runs.empty() && runs.back().kind == Term::Kind::List) {
            runs.back().operands.push_back(std::move(item));
        } else {
            runs.push_back(Term::ofList({std::move(item)}));
        }
    }
    return runs.empty() ? Term::ofList({}) : joinedBy("+", std::move(runs));
}

/// Nothing if the operands do not fit it.
std::optional<Term> applied(const Meaning& meaning, std::vector<Term> operands) {
    if (meaning.count >= 0) {
        const bool fits = std::ssize(operands) == meaning.count && std::ranges::none_of(operands, isSpread);
        return fits ? std::optional(filledIn(meaning.pattern, operands)) : std::nullopt;
    }
    const auto fixed = static_cast<std::size_t>(-meaning.count - 1);
    if (operands.size() < fixed) {
        return std::nullopt;
    }
    Term list = listWithSpreads({operands.begin() + static_cast<std::ptrdiff_t>(fixed), operands.end()});
    operands.resize(fixed + 1);
    if (meaning.joiner.empty()) {
        operands.back() = std::move(list);
        return filledIn(meaning.pattern, operands);
    }
    if (list.kind != Term::Kind::List || list.operands.empty()) {
        return std::nullopt;
    }
    for (Term& each : list.operands) {
        operands.back() = std::move(each);
        each = filledIn(meaning.pattern, operands);
    }
    return joinedBy(std::string(meaning.joiner), std::move(list.operands));
}

/// `new Map([[key, value]])`
Term mapOf(const std::vector<Term>& arguments) {
    Term map{Term::Kind::Object, "Map", 0, {}};
    for (const Term& pairs : arguments) {
        const auto isPair = [](const Term& pair) { return pair.kind == Term::Kind::List && pair.operands.size() == 2; };
        if (pairs.kind != Term::Kind::List || !std::ranges::all_of(pairs.operands, isPair)) {
            return Term::word("new Map");
        }
        for (const Term& pair : pairs.operands) {
            append(map.operands, pair.operands);
        }
    }
    return map;
}

/// Those that no pattern can say.
std::optional<Term> specialFunction(const std::string& name, const std::vector<Term>& arguments, Dialect dialect) {
    if (name == "new Map") {
        return mapOf(arguments);
    }
    if (name == "new Array" && arguments.size() != 1) {
        return Term::ofList(arguments);
    }
    if (name == "either" && dialect == Dialect::SugarCube && arguments.size() == 1 && !arguments[0].isLiteral()) {
        return Term::call("either", arguments[0]);
    }
    if (dialect != Dialect::Harlowe) {
        return std::nullopt;
    }
    if (isAmong(name, "dm datamap")) {
        return Term{Term::Kind::Object, {}, 0, arguments};
    }
    if (name == "count" && arguments.size() == 2 && arguments[0] == Term::variable(historyVariable)) {
        return Term::call("earlier visits", arguments[1]);
    }
    if (name == "cond" && arguments.size() % 2 == 1) {
        Term chosen = arguments.back();
        for (std::size_t i = arguments.size() - 1; i > 0; i -= 2) {
            chosen = Term::call("when", arguments[i - 2], arguments[i - 1], std::move(chosen));
        }
        return chosen;
    }
    // A style kept in a variable shows the hook that it is put before, as `true` does.
    return isStyleMacro(name) ? std::optional(Term::call("style")) : std::nullopt;
}

/// A field of one of a story format's own objects, such as `random.d6`.
Term builtInField(const std::string& owner, const std::string& name) {
    static const std::map<std::string_view, std::string_view> fields{{"random.coinFlip", "random(0, 1) == 1"},
                                                                     {"random.fraction", "random(0, 9999) / 10000"},
                                                                     {"passage.name", "here()"},
                                                                     {"passage.from", "previous()"},
                                                                     {"passage.visits", "visits(here())"},
                                                                     {"passage.tags", "tags()"},
                                                                     {"State.passage", "here()"},
                                                                     {"State.turns", "turns"}};
    const std::string path = owner + '.' + name;
    if (const std::optional<double> sides = path.starts_with("random.d") ? parseNumber(name.substr(1)) : std::nullopt) {
        return termFor("random(1, a)", Term::ofNumber(*sides));
    }
    if (const auto found = fields.find(path); found != fields.end()) {
        return termFor(found->second);
    }
    return owner == "State.variables" ? Term::variable('$' + name) : Term::word(path);
}

Term membership(Term whole, Term part) {
    if (part.isCall("any", 1) || part.isCall("all", 1)) {
        return termFor(part.text == "any" ? "length(b - a) < length(b)" : "length(b - a) == 0", whole,
                       part.operands[0]);
    }
    if (part.kind == Term::Kind::Text && whole == Term::variable(historyVariable)) {
        return termFor("a > 0", Term::call("earlier visits", std::move(part)));
    }
    return Term::call("contains", std::move(whole), std::move(part));
}

std::optional<Term> foldedNumbers(std::string_view op, double a, double b) {
    if (isAmong(op, "< <= > >=")) {
        return Term::ofBoolean(a == b ? op.size() == 2 : (a < b) == (op[0] == '<'));
    }
    if (op == "range" && b - a <= 100) {
        Term list = Term::ofList({});
        for (int step = 0; step <= b - a; ++step) {
            list.operands.push_back(Term::ofNumber(a + step));
        }
        return list;
    }
    const std::map<std::string_view, double> results{
        {"+", a + b}, {"-", a - b}, {"min", std::min(a, b)}, {"max", std::max(a, b)}, {"pow", std::pow(a, b)}};
    const auto result = results.find(op);
    const bool isKnown = result != results.end() && std::isfinite(result->second);
    return isKnown ? std::optional(Term::ofNumber(result->second)) : std::nullopt;
}

Term parsedPattern(std::string_view pattern) {
    // Not one for each thread: MinGW frees a thread's variables before it runs their destructors.
    static std::unordered_map<std::string_view, Term> parsed;
    // Parsing a pattern may fill in another.
    static std::recursive_mutex mutex;
    const std::scoped_lock lock(mutex);
    if (!parsed.contains(pattern)) {
        parsed.emplace(pattern, parseTerm(pattern, Dialect::Pattern));
    }
    return parsed.at(pattern);
}

} // namespace

void foldConstants(Term& term) {
    if (term.kind != Term::Kind::Call || term.operands.empty()) {
        return;
    }
    const Term& first = term.operands.front();
    const Term& last = term.operands.back();
    const bool areNumbers = first.kind == Term::Kind::Number && last.kind == Term::Kind::Number;
    const auto words = [](const Term& side) { return side.text.empty() ? formatNumber(side.number) : side.text; };
    const auto isWords = [](const Term& side) {
        return side.kind == Term::Kind::Number || (side.isLiteral() && !side.text.empty());
    };
    if (areNumbers && isAmong(term.text, "trunc number")) {
        term = Term::ofNumber(term.text == "trunc" ? std::trunc(first.number) : first.number);
    } else if (areNumbers && term.operands.size() == 2) {
        term = foldedNumbers(term.text, first.number, last.number).value_or(term);
    } else if (term.isCall("when", 3) && first.kind == Term::Kind::Boolean) {
        term = Term(term.operands[first.isBlank() ? 2 : 1]);
    } else if (term.isCall("+", 2) && isWords(first) && isWords(last)) {
        term = Term::ofText(words(first) + words(last));
    } else if (isAmong(term.text, "+ -") && first.isCall(term.text == "+" ? "-" : "+", 2) &&
               last.kind == Term::Kind::Number && first.operands[1] == last && !first.coerces && !term.coerces) {
        term = Term(first.operands[0]);
    } else if (term.text == "item" && first.kind == Term::Kind::List && last.number >= 1 &&
               last.number <= static_cast<double>(first.operands.size())) {
        term = Term(first.operands[static_cast<std::size_t>(last.number) - 1]);
    }
}

Term filledIn(std::string_view pattern, const std::vector<Term>& operands) {
    Term term = parsedPattern(pattern);
    rewriteTerm(term, [&](Term& part) {
        if (part.kind == Term::Kind::Word && part.text.size() == 1) {
            part = operands.at(static_cast<std::size_t>(part.text[0] - 'a'));
        } else if (!part.isCall("item")) {
            foldConstants(part);
        }
    });
    return term;
}

Term joinedBy(const std::string& op, std::vector<Term> terms) {
    Term all = std::move(terms.front());
    for (std::size_t i = 1; i < terms.size(); ++i) {
        all = Term::call(op, std::move(all), std::move(terms[i]));
    }
    return all;
}

Term named(const std::string& word, Dialect dialect) {
    if (word == "true" || word == "false") {
        return Term::ofBoolean(word == "true");
    }
    if (word == "null" || word == "undefined") {
        return {word == "null" ? Term::Kind::Null : Term::Kind::Undefined};
    }
    if (dialect == Dialect::Pattern && word.size() > 1 && !isAmong(word, "passage State")) {
        return Term::variable('#' + word);
    }
    if (dialect == Dialect::Harlowe && isAmong(word, "visit visits turn turns")) {
        return termFor(word.starts_with('v') ? "visits(here())" : "turns");
    }
    if (word.starts_with('_') || (dialect == Dialect::SugarCube && word == setupVariable)) {
        return Term::variable(word);
    }
    if (dialect == Dialect::Chapbook && word == "trail") {
        return termFor("history + [here()]");
    }
    constexpr std::string_view builtIn =
        "Math JSON Date browser config document engine now passage random sound story window";
    return dialect == Dialect::Chapbook && !isAmong(word, builtIn) ? Term::variable('$' + word) : Term::word(word);
}

Term function(const std::string& name, std::vector<Term> arguments, Dialect dialect) {
    if (std::optional<Term> special = specialFunction(name, arguments, dialect)) {
        return std::move(*special);
    }
    const bool isMath = name.starts_with("Math.");
    const char language = isMath ? 'M' : "HJJYP"[static_cast<std::size_t>(dialect)];
    for (const Meaning& meaning : meanings) {
        if (meaning.languages.find(language) != std::string_view::npos &&
            isAmong(std::string_view(name).substr(isMath ? 5 : 0), meaning.names)) {
            if (std::optional<Term> term = applied(meaning, arguments)) {
                return std::move(*term);
            }
        }
    }
    return {Term::Kind::Call, dialect == Dialect::Pattern ? name : name + "()", 0, std::move(arguments)};
}

Term method(Term owner, const std::string& name, std::vector<Term> arguments, Dialect dialect) {
    if (owner.kind == Term::Kind::Word) {
        return function(owner.text + '.' + name, std::move(arguments), dialect);
    }
    // These take their values one by one or as a list.
    if (isAmong(name, "includesAll includesAny delete deleteAll deleteFirst") && arguments.size() == 1 &&
        arguments[0].kind == Term::Kind::List) {
        arguments = std::vector(std::move(arguments[0].operands));
    }
    arguments.insert(arguments.begin(), std::move(owner));
    // Harlowe let JavaScript's methods through until version 3.3.
    return function('.' + name, std::move(arguments), dialect == Dialect::Harlowe ? Dialect::SugarCube : dialect);
}

Term operation(const std::string& name, Term left, Term right, Dialect dialect) {
    if (name.starts_with("not ")) {
        return Term::call("not", operation(name.substr(4), std::move(left), std::move(right), dialect));
    }
    if (name == "in" || name == "contains") {
        return name == "in" ? membership(std::move(right), std::move(left))
                            : membership(std::move(left), std::move(right));
    }
    if (name == "??") {
        return termFor("when(present(a), a, b)", left, right);
    }
    if (name == "^") {
        return dialect == Dialect::Yarn ? termFor("bool(a) != bool(b)", left, right) : Term::call("^()");
    }
    if (name == "%" && dialect == Dialect::Yarn) {
        return termFor("even(a) % even(b)", left, right);
    }
    if (name == "+" && left.isCall("style") && right.isCall("style")) {
        return left;
    }
    if (name == "~=" && right.kind <= Term::Kind::Null) {
        return termFor("not present(a)", left);
    }
    if (isAmong(name, "== !=") && right.kind == Term::Kind::Undefined) {
        return termFor(name == "==" ? "not defined(a)" : "defined(a)", left);
    }
    if (name == "==" && left.isCall("any", 1)) {
        return membership(std::move(left.operands[0]), std::move(right));
    }
    Term call = Term::call(name == "~=" && !isJavaScript(dialect) ? "==" : name, std::move(left), std::move(right));
    call.coerces = name == "+" && isJavaScript(dialect);
    return call;
}

Term field(Term owner, const std::string& name) {
    if (owner.kind == Term::Kind::Word) {
        return builtInField(owner.text, name);
    }
    if (name == "length") {
        return Term::call("length", std::move(owner));
    }
    return owner.kind == Term::Kind::Variable ? Term::variable(owner.text + '.' + name)
                                              : Term::call('.' + name, std::move(owner));
}

Term indexed(Term owner, Term index) {
    if (index.kind == Term::Kind::Text) {
        return field(std::move(owner), index.text);
    }
    Term item = Term::call("item", std::move(owner), Term::call("+", std::move(index), Term::ofNumber(1)));
    foldConstants(item.operands[1]);
    item.mayBeUnset = true;
    return item;
}

Term property(Term owner, const Term& key) {
    if (key == Term::word("last") && owner == Term::variable(historyVariable)) {
        return Term::call("previous");
    }
    if (key.kind != Term::Kind::Word && key.kind != Term::Kind::Text) {
        Term item = termFor(key.number < 0 ? "item(a, place(a, b))" : "item(a, b)", owner, key);
        item.needsItems = true;
        return item;
    }
    const std::size_t digits = std::min(key.text.find_first_not_of("0123456789"), key.text.size());
    if (const auto place = key.kind == Term::Kind::Word ? parseNumber(key.text.substr(0, digits)) : std::nullopt) {
        const std::string ending = key.text.substr(std::min(digits + 2, key.text.size()));
        const Term position = Term::ofNumber(ending.empty() ? *place : -*place);
        return ending.empty() || ending == "last" ? property(std::move(owner), position) : key;
    }
    if (key.text == "last") {
        return property(owner, Term::call("length", owner));
    }
    static const std::map<std::string_view, std::string_view> words{
        {"random", "either(a)"}, {"any", "any(a)"}, {"some", "any(a)"}, {"all", "all(a)"}};
    const auto found = words.find(key.text);
    return found == words.end() ? field(std::move(owner), key.text) : termFor(found->second, owner);
}

bool isStyleMacro(std::string_view plainName) {
    return plainName.starts_with("t8n") || plainName.starts_with("transition") || plainName.starts_with("textrotate") ||
           plainName.starts_with("border") || plainName.starts_with("b4r") ||
           isAmong(plainName,
                   "align background bg box buttonstyle button charstyle collapse color colour cornerradius css "
                   "floatbox font hoverstyle linestyle linkstyle opacity size textcolor textcolour textindent "
                   "textsize textstyle");
}

} // namespace wend::importing
