#include "editor/import/common/logic/variables.h"

#include "editor/import/common/logic/vocabulary.h"
#include "runtime/base/strings.h"
#include "runtime/script/expression.h"

#include <cmath>

namespace wend::importing {
namespace {

/// Of a value that is worked out, and so may be any of its sort.
Type ofSort(Sort sort, unsigned traits) {
    return {sort, Sort::Unknown, kindOf(sort) | traits, kindOf(sort)};
}

constexpr unsigned anyText = may::beAnyNumber | may::beWords;
/// What a list takes from its items, and gives back to them.
constexpr unsigned itemTraits = anyText | may::beImprecise;

/// Its sort is not known yet. That of `null` never will be.
bool isPending(const Type& type) {
    return type.sort == Sort::Unknown && (type.may & may::beNull) == 0;
}

Type wider(const Type& a, const Type& b) {
    Type type{std::max(a.sort, b.sort), std::max(a.items, b.items), a.may | b.may, a.filled | b.filled};
    if (a.items != b.items && std::min(a.items, b.items) != Sort::Unknown) {
        type.may |= may::mixItems;
    }
    if ((a.filled == 0) != (b.filled == 0)) {
        type.sort = a.filled == 0 ? b.sort : a.sort;
    } else if (type.isMixed()) {
        type.sort = std::max(type.sort, Sort::Text);
    }
    return type;
}

/// Whether it is a whole number of such parts.
bool fallsOn(double number, double parts) {
    return std::round(number * parts) / parts == number;
}

unsigned precisionOf(double number) {
    return (fallsOn(number, 1024) ? 0 : may::beInexact) | (fallsOn(number, 1e10) ? 0 : may::beLong);
}

/// The same for a function of numbers, from what its first and last operands may be.
unsigned precisionOf(const Term& call, unsigned first, unsigned last) {
    if (!isAmong(call.text, "+ - * / % mod quotient negate abs min max number pow")) {
        return 0;
    }
    const Term& divisor = call.operands.back();
    unsigned own = 0;
    if (call.text == "/" && call.operands[0].isCall("random") && divisor.number == randomFractions) {
        own = may::beLong;
    } else if (call.text == "/") {
        own = divisor.number != 0 ? precisionOf(1 / divisor.number) : may::beImprecise;
        last |= may::beFraction;
    }
    // Each fraction of a fraction has more places.
    own |= isAmong(call.text, "* / pow") && (first & last & may::beFraction) != 0 ? may::beLong : 0;
    return own | ((first | last) & may::beImprecise);
}

/// Whether an assignment leaves a list with as many items as it had, or more.
bool keepsItems(const Term& list, const Term& value) {
    if (!value.isCall("+", 2)) {
        return value.isCall("shuffled", 1) && value.operands[0] == list;
    }
    // A change to one item puts the new one between two slices.
    const Term& left = value.operands[0];
    const bool replacesOne = left.isCall("+", 2) && left.operands[0].isCall("slice", 3) &&
                             left.operands[0].operands[0] == list && value.operands[1].isCall("slice", 3);
    return left == list || value.operands[1] == list || replacesOne;
}

Type typeOfLiteral(const Term& literal) {
    if (literal.kind <= Term::Kind::Null) {
        return {.may = may::beZero | (literal.kind == Term::Kind::Null ? may::beNull : may::beUndefined)};
    }
    const bool isText = literal.kind == Term::Kind::Text;
    const std::optional<double> number =
        isText && !literal.isBlank() ? parseNumber(trimmed(literal.text)) : literal.number;
    const double value = number.value_or(0);
    Type type = ofSort(literal.kind == Term::Kind::Boolean ? Sort::Boolean : Sort::Number, 0);
    type = isText ? ofSort(Sort::Text, number ? 0 : may::beWords) : type;
    type.may |= (value < 0 ? may::beNegative : 0) | (value == 0 ? may::beZero : 0);
    type.may |= value == std::trunc(value) ? 0 : may::beFraction | precisionOf(value);
    type.filled = literal.isBlank() ? 0 : type.filled;
    return type;
}

/// What a function of numbers may give, from what its first and last operands may be. Nothing for any other.
std::optional<unsigned> traitsOfNumber(std::string_view name, unsigned first, unsigned last) {
    const unsigned either = (first | last) & may::beAnyNumber;
    const auto isPositive = [](unsigned traits) { return (traits & (may::beNegative | may::beZero)) == 0; };
    if (name == "max" && (isPositive(first) || isPositive(last))) {
        return either & may::beFraction;
    }
    if (name == "+") {
        return (either & may::beNegative) != 0 ? either | may::beZero
                                               : (either & may::beFraction) | (first & last & may::beZero);
    }
    if (isAmong(name, "* / quotient min max number pow")) {
        return either | (isAmong(name, "/ quotient pow") ? may::beFraction : 0);
    }
    if (isAmong(name, "floor ceil trunc even random")) {
        return (either & may::beNegative) | (isPositive(either) && (either & may::beFraction) == 0 ? 0 : may::beZero);
    }
    if (isAmong(name, "- negate % mod abs")) {
        return either | may::beZero | (isAmong(name, "- negate") ? may::beNegative : 0);
    }
    return isAmong(name, "length position visits") || name == "earlier visits" ? std::optional(may::beZero)
                                                                               : std::nullopt;
}

} // namespace

Json blankOf(Sort sort) {
    switch (sort) {
    case Sort::Boolean: return false;
    case Sort::Text: return "";
    case Sort::List: return Json::Array();
    case Sort::Number:
    case Sort::Unknown: break;
    }
    return 0;
}

void Variables::hint(const Term& term, Sort sort) {
    if (term.kind == Term::Kind::Variable) {
        Sort& usedAs = entries_[term.text].usedAs;
        usedAs = std::max(usedAs, sort);
    }
}

void Variables::observeAnswer(const std::string& name, Sort sort) {
    entries_[name].isSet = true;
    entries_[name].answeredAs = sort;
    entries_[name].type = ofSort(sort, 0);
}

void Variables::observe(const Term& term, Sort usedAs) {
    hint(term, usedAs);
    if (term.kind == Term::Kind::Variable) {
        entries_[term.text].isReadUnset |= term.mayBeUnset;
    }
    for (const Term& operand : term.operands) {
        observe(operand);
    }
    if (term.kind != Term::Kind::Call || term.operands.empty()) {
        return;
    }
    const Term& first = term.operands.front();
    const Term& last = term.operands.back();
    const Term& literal = last.isLiteral() ? last : first;
    const Term& other = last.isLiteral() ? first : last;
    if (term.isCall("=", 2) && first.kind == Term::Kind::Variable) {
        Entry& entry = entries_[first.text];
        entry.isSet = true;
        entry.blankAs = std::max(entry.blankAs, last.isBlank() ? typeOf(last).sort : Sort::Unknown);
        if (!keepsItems(first, last)) {
            const std::size_t length = last.kind == Term::Kind::List ? last.operands.size() : 0;
            entry.shortest = std::min(entry.shortest.value_or(length), length);
        }
        assignments_.push_back(&term);
    } else if (term.isCall("+", 2) && literal.kind == Term::Kind::Text && other.kind == Term::Kind::Variable) {
        entries_[other.text].isUsedAsText = true;
    } else if (isAmong(term.text, "== != ~= +") && literal.isLiteral() && !literal.isBlank()) {
        hint(other, typeOf(literal).sort);
    } else if (isAmong(term.text, "item either join")) {
        hint(first, Sort::List);
    } else if (const bool isLogic = isAmong(term.text, "and or not elided");
               isLogic || isAmong(term.text, "< <= > >= * / % number")) {
        hint(first, isLogic ? Sort::Boolean : Sort::Number);
        hint(last, isLogic ? Sort::Boolean : Sort::Number);
    }
}

void Variables::spreadAssignments(bool areSortsSettled) {
    // A type only widens, and each round carries it one variable further at least.
    constexpr int longestChain = 30;
    bool hasChanged = true;
    for (int round = 0; hasChanged && round < longestChain; ++round) {
        hasChanged = false;
        for (const Term* assignment : assignments_) {
            if (const Term& value = assignment->operands[1]; areSortsSettled || !value.isBlank()) {
                Type& type = entries_[assignment->operands[0].text].type;
                Type widened = wider(type, typeOf(value));
                widened.sort = areSortsSettled ? type.sort : widened.sort;
                widened.may |= areSortsSettled && mayHoldEmoji(value) ? may::holdEmoji : 0;
                hasChanged |= std::exchange(type, widened) != widened;
            }
        }
    }
}

/// One that starts as "" and is only added to is a text, even if all that is added is numbers.
void Variables::findTextsBuiltUp() {
    std::map<std::string, bool> onlyGrows;
    for (const Term* assignment : assignments_) {
        const Term* first = &assignment->operands[1];
        while (first->isCall("+", 2)) {
            first = first->operands.data();
        }
        const Term& target = assignment->operands[0];
        onlyGrows.try_emplace(target.text, true).first->second &= *first == target || assignment->operands[1].isBlank();
    }
    for (const auto& [name, grows] : onlyGrows) {
        if (Entry& entry = entries_[name]; grows && entry.blankAs == Sort::Text && entry.answeredAs == Sort::Unknown) {
            entry.type = ofSort(Sort::Text, 0);
        }
    }
}

void Variables::inferTypes() {
    findTextsBuiltUp();
    spreadAssignments(false);
    for (auto& [name, entry] : entries_) {
        if (entry.type.sort == Sort::Unknown) {
            // Anything can be tested for truth, so that use says least.
            const bool isTelling = entry.usedAs > Sort::Boolean || entry.blankAs == Sort::Unknown;
            entry.type.sort = isTelling ? entry.usedAs : entry.blankAs;
            if (entry.type.sort <= Sort::Boolean && entry.isUsedAsText) {
                entry.type.sort = Sort::Text;
            }
        }
    }
    spreadAssignments(false);
    // What was found while some sorts were still unknown says too much, so the rest is worked out afresh.
    for (auto& [name, entry] : entries_) {
        const Sort sort = entry.type.sort == Sort::Unknown ? Sort::Number : entry.type.sort;
        entry.type = {sort, entry.type.items, kindOf(sort) | (entry.type.may & may::mixItems)};
        if (entry.answeredAs != Sort::Unknown) {
            entry.type.may |= kindOf(entry.answeredAs) | may::beAnyNumber | may::beInexact |
                              (entry.answeredAs == Sort::Text ? may::beWords | may::holdEmoji : 0);
            entry.type.filled = kindOf(entry.answeredAs);
        }
    }
    spreadAssignments(true);
    assignments_.clear();
}

Type Variables::typeOf(const Term& term) const {
    if (term.isLiteral()) {
        return typeOfLiteral(term);
    }
    Type type;
    if (term.kind == Term::Kind::Call) {
        type = typeOfCall(term);
    } else if (const auto entry = entries_.find(term.text);
               term.kind == Term::Kind::Variable && entry != entries_.end()) {
        type = entry->second.type;
    } else if (term.kind == Term::Kind::List) {
        type = ofSort(Sort::List, 0);
        for (const Term& operand : term.operands) {
            const Type item = typeOf(operand);
            type = wider(type, {Sort::List, item.sort, item.may & itemTraits, may::beList});
        }
    }
    type.may |= term.mayBeUnset ? unsetKind() | may::beZero : 0;
    return type;
}

/// `+` adds numbers, and joins texts and lists.
Type Variables::typeOfSum(const Term& sum, const Type& left, const Type& right) const {
    if (left.sort == Sort::List && !sum.coerces) {
        return wider(
            left, right.sort == Sort::List ? right : Type{Sort::List, right.sort, right.may & itemTraits, may::beList});
    }
    bool mayJoin = false;
    bool mayAdd = true;
    for (const auto& [side, type] : {std::pair{&sum.operands.front(), left}, {&sum.operands.back(), right}}) {
        // A variable's blank of another kind only stands for "not yet", and is not added to.
        const unsigned kinds = side->kind == Term::Kind::Variable ? type.filled | kindOf(type.sort) : type.kinds();
        const bool isJoined = (kinds & (may::beText | may::beList)) != 0;
        mayJoin |= isJoined;
        mayAdd &= !isJoined || (kinds & (may::beNumber | may::beBoolean | may::beNull)) != 0;
    }
    const Type number = ofSort(Sort::Number, traitsOfNumber("+", left.may, right.may).value_or(0) |
                                                 precisionOf(sum, left.may, right.may));
    if (right.sort == Sort::List && !sum.coerces) {
        return right;
    }
    if (mayJoin) {
        return mayAdd ? wider(ofSort(Sort::Text, anyText), number) : ofSort(Sort::Text, anyText);
    }
    return isPending(left) && isPending(right) ? Type() : number;
}

Type Variables::typeOfCall(const Term& call) const {
    const std::string& name = call.text;
    if (isAmong(name, "== != ~= < <= > >= not contains bool defined present listed within same elided style")) {
        return ofSort(Sort::Boolean, may::beZero);
    }
    if (isAmong(name, "text lower upper join trim replaced recased repeated kind here previous")) {
        return ofSort(Sort::Text, anyText);
    }
    if (isAmong(name, "tags split range")) {
        return {Sort::List, name == "range" ? Sort::Number : Sort::Text, may::beList | anyText, may::beList};
    }
    if (call.operands.empty()) {
        return {};
    }
    Type first = typeOf(call.operands[name == "when" ? 1 : 0]);
    const Type last = call.operands.size() > 1 ? typeOf(call.operands.back()) : first;
    if (name == "+") {
        return typeOfSum(call, first, last);
    }
    if (isAmong(name, "and or when")) {
        // "And" gives its left side only if that is blank, and "or" only if it is not.
        first.filled = name == "and" ? 0 : first.filled;
        first.may &= name == "or" ? ~(may::beUndefined | may::beNull) : ~0U;
        return wider(first, last);
    }
    const bool takesText = name == "-" && first.sort == Sort::Text && dialect == Dialect::Harlowe;
    if (takesText || (first.sort == Sort::Text && isAmong(name, "item either slice leading"))) {
        return ofSort(Sort::Text, name == "leading" ? may::beAnyNumber : anyText);
    }
    if (isAmong(name, "item either at")) {
        return first.items == Sort::Unknown ? Type() : ofSort(first.items, first.may & itemTraits);
    }
    if (isAmong(name, "slice clone unsorted stored leading unique dataset reversed shuffled withoutFirst both") ||
        (name == "-" && (first.sort == Sort::List || (isPending(first) && last.sort != Sort::Number)))) {
        first.may = (first.may & ~may::beOfAnyKind) | kindOf(first.sort) | (name == "dataset" ? may::beDataset : 0);
        first.filled &= kindOf(first.sort);
        return first;
    }
    const std::optional<unsigned> traits = traitsOfNumber(name, first.may, last.may);
    return traits ? ofSort(Sort::Number, *traits | precisionOf(call, first.may, last.may)) : Type();
}

bool Variables::mayHoldEmoji(const Term& term) const {
    return anyTerm(term, [this](const Term& part) {
        if (part.kind == Term::Kind::Variable) {
            return (typeOf(part).may & may::holdEmoji) != 0;
        }
        // In UTF-8, such a character has four bytes.
        return std::ranges::any_of(part.text, [](char c) { return static_cast<unsigned char>(c) >= 0xF0; });
    });
}

std::size_t Variables::shortest(const Term& list) const {
    if (list.kind == Term::Kind::Variable && entries_.contains(list.text)) {
        return entries_.at(list.text).shortest.value_or(0);
    }
    return list.kind == Term::Kind::List ? list.operands.size() : 0;
}

std::string Variables::kindVariable(const std::string& name, bool isRead) {
    Entry& entry = entries_[name];
    const unsigned kinds = entry.type.kinds() | (entry.isReadUnset ? unsetKind() : 0);
    if (entry.kindId.empty() && std::popcount(kinds) > 1) {
        entry.kindId = *unreadKinds.insert(draft.ids().unique((*this)[name].id + "_kind")).first;
    }
    if (isRead && unreadKinds.erase(entry.kindId) > 0) {
        auto& variable = draft.add<model::Variable>(model::Collection::Variables, entry.kindId);
        variable.value = dialect == Dialect::Harlowe ? "number" : "undefined";
        variable.notes = "The type that " + (*this)[name].id + " would have in Twine, where it can change.";
    }
    return entry.kindId;
}

model::Variable& Variables::operator[](const std::string& name) {
    if (const auto known = entries_.find(name); known != entries_.end() && known->second.variable) {
        return *known->second.variable;
    }
    if (!isEverSet(name) && (name == setupVariable || name.starts_with(setupVariable + '.'))) {
        throw Unconvertible(inQuotes(name) + " is made by the story's JavaScript, which Wend never runs.",
                            Case::Kind::Script);
    }
    const auto firstField = entries_.lower_bound(name + '.');
    if (!isEverSet(name) && firstField != entries_.end() && firstField->first.starts_with(name + '.')) {
        throw Unconvertible(inQuotes(name) + " is used as a whole here, but Wend keeps each of its fields by itself.");
    }
    for (std::size_t dot = name.find('.'); dot != std::string::npos; dot = name.find('.', dot + 1)) {
        if (isEverSet(name.substr(0, dot))) {
            throw Unconvertible(inQuotes(name) + " is part of an object that did not convert.");
        }
    }
    Entry& entry = entries_[name];
    if (entry.type.sort == Sort::Unknown) {
        entry.type.sort = Sort::Number;
    }
    // An author's variable keeps its name wherever that is an id.
    const Json blank = blankOf(entry.type.sort);
    if (name.starts_with('$') && script::isId(name.substr(1))) {
        entry.variable = &draft.shareVariable(name.substr(1), blank);
    } else {
        entry.variable = &draft.addVariable((name.starts_with('_') ? "temp " : "") + name, blank);
    }
    return *entry.variable;
}

} // namespace wend::importing
