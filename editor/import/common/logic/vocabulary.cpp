#include "editor/import/common/logic/vocabulary.h"

#include "editor/import/common/draft/writing.h"
#include "runtime/base/json.h"
#include "runtime/base/strings.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace wend::importing {
namespace {

Term randomFraction() {
    return Term::call("/", Term::call("random", Term::ofNumber(0), Term::ofNumber(9999)), Term::ofNumber(10000));
}

/// `fromEnd` is 0 for the last.
Term itemFromEnd(Term list, double fromEnd) {
    if (list == Term::variable(historyVariable) && fromEnd == 0) {
        return Term::call("previous");
    }
    Term length = Term::call("length", list);
    return Term::call("item", std::move(list),
                      fromEnd == 0 ? length : Term::call("-", length, Term::ofNumber(fromEnd)));
}

/// `(a: ...$x, 1)` and the like.
Term listWithSpreads(std::vector<Term> items) {
    std::vector<Term> runs;
    for (Term& item : items) {
        if (item.isCall("...", 1)) {
            runs.push_back(std::move(item.operands[0]));
        } else if (!runs.empty() && runs.back().kind == Term::Kind::List) {
            runs.back().operands.push_back(std::move(item));
        } else {
            runs.push_back(Term::ofList({std::move(item)}));
        }
    }
    Term list = runs.empty() ? Term::ofList({}) : std::move(runs.front());
    for (std::size_t i = 1; i < runs.size(); ++i) {
        list = Term::call("+", std::move(list), std::move(runs[i]));
    }
    return list;
}

Term joinedBy(const std::string& op, std::vector<Term> terms, const std::function<Term(Term)>& each) {
    Term all = each(std::move(terms.front()));
    for (std::size_t i = 1; i < terms.size(); ++i) {
        all = Term::call(op, std::move(all), each(std::move(terms[i])));
    }
    return all;
}

Term wasVisited(Term name) {
    return Term::call(">", Term::call("visits", std::move(name)), Term::ofNumber(0));
}

/// `how` is "lower" or "upper".
Term withFirstLetter(const char* how, const Term& text) {
    return Term::call("+", Term::call(how, Term::call("slice", text, Term::ofNumber(1), Term::ofNumber(1))),
                      Term::call("slice", text, Term::ofNumber(2), Term::call("length", text)));
}

std::optional<Term> harloweFunction(const std::string& name, std::vector<Term>& arguments) {
    if (isAmong(name, "a array ds dataset")) {
        return listWithSpreads(std::move(arguments));
    }
    if (isAmong(name, "dm datamap")) {
        return Term{Term::Kind::Object, {}, 0, std::move(arguments)};
    }
    if (name == "history" && arguments.empty()) {
        return Term::variable(historyVariable);
    }
    if (name == "passage" && arguments.empty()) {
        return Term::word("passage");
    }
    if (name == "visited" && arguments.size() == 1) {
        return wasVisited(std::move(arguments[0]));
    }
    if (name == "count" && arguments.size() == 2 && arguments[0] == Term::variable(historyVariable)) {
        return Term::call("earlier visits", std::move(arguments[1]));
    }
    if (name == "cond" && arguments.size() % 2 == 1) {
        Term chosen = std::move(arguments.back());
        for (std::size_t i = arguments.size() - 1; i > 0; i -= 2) {
            chosen = Term::call("when", std::move(arguments[i - 2]), std::move(arguments[i - 1]), std::move(chosen));
        }
        return chosen;
    }
    if (isAmong(name, "upperfirst lowerfirst") && arguments.size() == 1 && isDeterministic(arguments[0])) {
        return withFirstLetter(name == "upperfirst" ? "upper" : "lower", arguments[0]);
    }
    if (isAmong(name, "substring subarray") && arguments.size() == 3 && arguments[1].number >= 0 &&
        arguments[2].number >= 0) {
        return Term{Term::Kind::Call, "slice", 0, std::move(arguments)};
    }
    if (name == "range" && arguments.size() == 2 && arguments[0].kind == Term::Kind::Number &&
        arguments[1].kind == Term::Kind::Number && std::abs(arguments[1].number - arguments[0].number) <= 100) {
        const auto [low, high] = std::minmax(arguments[0].number, arguments[1].number);
        Term list = Term::ofList({});
        for (int step = 0; step <= high - low; ++step) {
            list.operands.push_back(Term::ofNumber(low + step));
        }
        return list;
    }
    if (isAmong(name, "str string text") && !arguments.empty()) {
        return joinedBy("+", std::move(arguments), [](Term part) { return Term::call("text", std::move(part)); });
    }
    // A style kept in a variable shows the hook that it is put before, as `true` does.
    return isStyleMacro(name) ? std::optional(Term::call("style")) : std::nullopt;
}

std::optional<Term> sugarCubeFunction(const std::string& name, std::vector<Term>& arguments) {
    if (name == "visited") {
        return arguments.empty() ? Term::call("visits", Term::call("here"))
                                 : joinedBy("min", std::move(arguments),
                                            [](Term one) { return Term::call("visits", std::move(one)); });
    }
    if (name == "hasVisited" && !arguments.empty()) {
        return joinedBy("and", std::move(arguments), wasVisited);
    }
    if (arguments.empty() && isAmong(name, "passage previous turns tags")) {
        if (name == "turns") {
            return Term::variable(turnsVariable);
        }
        return Term::call(name == "passage" ? "here" : name);
    }
    if (name == "either" && arguments.size() == 1 && !arguments[0].isLiteral()) {
        return Term::call("either", std::move(arguments[0]));
    }
    return std::nullopt;
}

std::optional<Term> yarnFunction(const std::string& name, std::vector<Term>& arguments) {
    if (name == "random" && arguments.empty()) {
        return randomFraction();
    }
    if (name == "round_places" && arguments.size() == 2 && arguments[1].kind == Term::Kind::Number) {
        const Term scale = Term::ofNumber(parseNumber("1e" + formatNumber(arguments[1].number)).value_or(1));
        return Term::call("/", Term::call("round", Term::call("*", std::move(arguments[0]), scale)), scale);
    }
    if (arguments.size() != 1) {
        return std::nullopt;
    }
    Term& only = arguments[0];
    if (name == "visited") {
        return wasVisited(std::move(only));
    }
    if (name == "dice") {
        return Term::call("random", Term::ofNumber(1), std::move(only));
    }
    if (name == "inc") {
        return plus(Term::call("floor", std::move(only)), 1);
    }
    if (name == "dec") {
        return Term::call("-", Term::call("ceil", std::move(only)), Term::ofNumber(1));
    }
    return name == "decimal" ? std::optional(Term::call("-", only, Term::call("trunc", only))) : std::nullopt;
}

std::optional<Term> listChange(const Term& list, const std::string& name, std::vector<Term>& arguments) {
    const auto changed = [&](const char* op, Term by) {
        return Term::call("=", list, Term::call(op, list, std::move(by)));
    };
    if (name == "push") {
        return changed("+", listWithSpreads(std::move(arguments)));
    }
    if (name == "unshift") {
        return Term::call("=", list, Term::call("+", listWithSpreads(std::move(arguments)), list));
    }
    if (name == "pushUnique") {
        return changed("+", Term::call("-", listWithSpreads(std::move(arguments)), list));
    }
    if (isAmong(name, "delete deleteAll deleteFirst")) {
        return changed("-", listWithSpreads(std::move(arguments)));
    }
    return std::nullopt;
}

std::optional<Term> partOrPlace(const Term& whole, const std::string& name, const std::vector<Term>& arguments) {
    if (arguments.size() == 1 && isAmong(name, "indexOf startsWith")) {
        const Term position = Term::call("position", whole, arguments[0]);
        return name == "indexOf" ? plus(position, -1) : Term::call("==", position, Term::ofNumber(1));
    }
    if (!isDeterministic(whole)) {
        return std::nullopt;
    }
    if (name == "charAt" && arguments.size() == 1 && isDeterministic(arguments[0])) {
        return Term::call("slice", whole, plus(arguments[0], 1), plus(arguments[0], 1));
    }
    if (isAmong(name, "slice substring") && arguments.size() <= 2) {
        return Term::call("slice", whole, arguments.empty() ? Term::ofNumber(1) : positionIn(whole, arguments[0]),
                          arguments.size() == 2 ? plus(positionIn(whole, arguments[1]), -1)
                                                : Term::call("length", whole));
    }
    return name == "toUpperFirst" ? std::optional(withFirstLetter("upper", whole)) : std::nullopt;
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

std::optional<Term> dialectFunction(const std::string& name, std::vector<Term>& arguments, Dialect dialect) {
    switch (dialect) {
    case Dialect::Harlowe: return harloweFunction(name, arguments);
    case Dialect::Yarn: return yarnFunction(name, arguments);
    default: return sugarCubeFunction(name, arguments);
    }
}

/// A field of one of a story format's own objects, such as `random.d6`.
Term builtInField(const std::string& owner, const std::string& name) {
    const std::string path = owner + '.' + name;
    if (const std::optional<double> sides = path.starts_with("random.d") ? parseNumber(name.substr(1)) : std::nullopt) {
        return Term::call("random", Term::ofNumber(1), Term::ofNumber(*sides));
    }
    static const std::map<std::string_view, Term> fields{
        {"random.coinFlip",
         Term::call("==", Term::call("random", Term::ofNumber(0), Term::ofNumber(1)), Term::ofNumber(1))},
        {"random.fraction", randomFraction()},
        {"passage.name", Term::call("here")},
        {"passage.visits", Term::call("visits", Term::call("here"))},
        {"passage.tags", Term::call("tags")},
        {"State.passage", Term::call("here")},
        {"State.turns", Term::variable(turnsVariable)}};
    if (const auto found = fields.find(path); found != fields.end()) {
        return found->second;
    }
    return owner == "State.variables" ? Term::variable('$' + name) : Term::word(path);
}

} // namespace

Term plus(Term term, double amount) {
    if (term.isCall(amount > 0 ? "-" : "+", 2) && term.operands[1] == Term::ofNumber(std::abs(amount))) {
        return std::move(term.operands[0]);
    }
    if (term.kind == Term::Kind::Number) {
        return Term::ofNumber(term.number + amount);
    }
    return Term::call(amount > 0 ? "+" : "-", std::move(term), Term::ofNumber(std::abs(amount)));
}

Term positionIn(const Term& list, Term index) {
    return index.number < 0 ? plus(Term::call("length", list), index.number + 1) : plus(std::move(index), 1);
}

Term named(const std::string& word, Dialect dialect) {
    if (word == "true" || word == "false") {
        return Term::ofBoolean(word == "true");
    }
    if (word == "null" || word == "undefined") {
        return {};
    }
    if (dialect == Dialect::Harlowe && isAmong(word, "visit visits turn turns")) {
        return word.starts_with('v') ? Term::call("visits", Term::call("here")) : Term::variable(turnsVariable);
    }
    if (word.starts_with('_') || (dialect == Dialect::SugarCube && word == setupVariable)) {
        return Term::variable(word);
    }
    if (dialect == Dialect::Chapbook && word == "trail") {
        return Term::call("+", Term::variable(historyVariable), Term::ofList({Term::call("here")}));
    }
    constexpr std::string_view builtIn =
        "Math JSON Date browser config document engine now passage random sound story window";
    return dialect == Dialect::Chapbook && !isAmong(word, builtIn) ? Term::variable('$' + word) : Term::word(word);
}

Term function(const std::string& name, std::vector<Term> arguments, Dialect dialect) {
    if (name == "either" && (dialect == Dialect::Harlowe || arguments.size() != 1 || arguments[0].isLiteral())) {
        return Term::call("either", listWithSpreads(std::move(arguments)));
    }
    if (name == "random" && arguments.size() == 1) {
        arguments.insert(arguments.begin(), Term::ofNumber(0));
    }
    if (name == "new Map") {
        return mapOf(arguments);
    }
    if (name == "new Array" && arguments.size() != 1) {
        return Term::ofList(std::move(arguments));
    }
    if (name == "Math.random") {
        return randomFraction();
    }
    if (name == "Math.clamp" && arguments.size() == 3) {
        return Term::call("min", Term::call("max", std::move(arguments[0]), std::move(arguments[1])),
                          std::move(arguments[2]));
    }
    if (std::optional<Term> own = dialectFunction(name, arguments, dialect)) {
        return std::move(*own);
    }
    static const std::map<std::string, std::string> synonyms{
        {"num", "number"},          {"Number", "number"},        {"parseFloat", "number"}, {"parseInt", "number"},
        {"String", "text"},         {"string", "text"},          {"Boolean", "bool"},      {"int", "trunc"},
        {"random_range", "random"}, {"visited_count", "visits"}, {"lowercase", "lower"},   {"uppercase", "upper"}};
    Term call{Term::Kind::Call, name, 0, std::move(arguments)};
    if (const auto synonym = synonyms.find(name); synonym != synonyms.end()) {
        call.text = synonym->second;
    } else if (name.starts_with("Math.")) {
        call.text = name.substr(5);
    }
    return call;
}

Term method(Term owner, const std::string& name, std::vector<Term> arguments, Dialect dialect) {
    if (owner.kind == Term::Kind::Word) {
        return function(owner.text + '.' + name, std::move(arguments), dialect);
    }
    if (isAmong(name, "includes contains includesAll includesAny") && !arguments.empty()) {
        if (arguments.size() == 1 && arguments[0].kind == Term::Kind::List && !arguments[0].operands.empty()) {
            arguments = std::vector(std::move(arguments[0].operands));
        }
        return joinedBy(name == "includesAny" ? "or" : "and", std::move(arguments),
                        [&](Term item) { return operation("contains", owner, std::move(item)); });
    }
    if (name == "first" || name == "last") {
        return name == "last" ? itemFromEnd(std::move(owner), 0)
                              : Term::call("item", std::move(owner), Term::ofNumber(1));
    }
    if (name == "concat" && arguments.size() == 1) {
        return Term::call("+", std::move(owner), std::move(arguments[0]));
    }
    if (name == "trim") {
        return owner;
    }
    static const std::map<std::string, std::string> plain{{"random", "either"},
                                                          {"join", "join"},
                                                          {"toString", "text"},
                                                          {"toUpperCase", "upper"},
                                                          {"toLowerCase", "lower"}};
    if (const auto found = plain.find(name); found != plain.end()) {
        return Term::call(found->second, std::move(owner));
    }
    if (auto own = listChange(owner, name, arguments)) {
        return std::move(*own);
    }
    if (auto own = partOrPlace(owner, name, arguments)) {
        return std::move(*own);
    }
    arguments.insert(arguments.begin(), std::move(owner));
    return {Term::Kind::Call, '.' + name + "()", 0, std::move(arguments)};
}

Term operation(const std::string& name, Term left, Term right) {
    if (name.starts_with("not ")) {
        return Term::call("not", operation(name.substr(4), std::move(left), std::move(right)));
    }
    if (name == "in") {
        return operation("contains", std::move(right), std::move(left));
    }
    if (name == "contains" && right.kind == Term::Kind::Text) {
        if (left == Term::variable(historyVariable)) {
            return Term::call(">", Term::call("earlier visits", std::move(right)), Term::ofNumber(0));
        }
        if (left == named("trail", Dialect::Chapbook)) {
            return wasVisited(std::move(right));
        }
    }
    if (name == "xor") {
        return Term::call("!=", Term::call("bool", std::move(left)), Term::call("bool", std::move(right)));
    }
    if (name == "+" && left.isCall("style") && right.isCall("style")) {
        return left;
    }
    if ((name == "==" || name == "!=") && left.kind == Term::Kind::Variable && right.kind == Term::Kind::Nothing) {
        Term defined = Term::call("defined", std::move(left));
        return name == "==" ? Term::call("not", std::move(defined)) : defined;
    }
    return Term::call(name, std::move(left), std::move(right));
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
    return index.kind == Term::Kind::Text ? field(std::move(owner), index.text)
                                          : Term::call("item", std::move(owner), plus(std::move(index), 1));
}

Term property(Term owner, Term key) {
    if (key.kind == Term::Kind::Number && key.number < 0) {
        return itemFromEnd(std::move(owner), -key.number - 1);
    }
    if (key.kind != Term::Kind::Word && key.kind != Term::Kind::Text) {
        return Term::call("item", std::move(owner), std::move(key));
    }
    const std::size_t digits = std::min(key.text.find_first_not_of("0123456789"), key.text.size());
    if (const std::optional<double> place = parseNumber(key.text.substr(0, digits));
        place && key.kind == Term::Kind::Word) {
        if (isAmong(key.text.substr(digits), "st nd rd th")) {
            return Term::call("item", std::move(owner), Term::ofNumber(*place));
        }
        if (isAmong(key.text.substr(digits), "stlast ndlast rdlast thlast")) {
            return itemFromEnd(std::move(owner), *place - 1);
        }
    }
    if (key.text == "last") {
        return itemFromEnd(std::move(owner), 0);
    }
    if (key.text == "random") {
        return Term::call("either", std::move(owner));
    }
    return field(std::move(owner), key.text);
}

bool isStyleMacro(std::string_view plainName) {
    return plainName.starts_with("t8n") || plainName.starts_with("transition") || plainName.starts_with("textrotate") ||
           plainName.starts_with("border") || plainName.starts_with("b4r") ||
           isAmong(plainName,
                   "align background bg box buttonstyle button charstyle collapse color colour cornerradius css "
                   "floatbox font hoverstyle linestyle linkstyle opacity size textcolor textcolour textindent "
                   "textsize textstyle verbatim v6m");
}

} // namespace wend::importing
