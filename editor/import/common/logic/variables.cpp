#include "editor/import/common/logic/variables.h"

#include "editor/import/common/logic/vocabulary.h"
#include "runtime/base/strings.h"
#include "runtime/script/expression.h"

namespace wend::importing {
namespace {

Type wider(Type a, Type b) {
    const bool differ = a.items != b.items && std::min(a.items, b.items) != Sort::Unknown;
    return {std::max(a.sort, b.sort), std::max(a.items, b.items), a.isMixed || b.isMixed || differ};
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

void Variables::observeCondition(const Term& term) {
    hint(term, Sort::Boolean);
    observe(term);
}

void Variables::observeText(const Term& term) {
    if (term.kind == Term::Kind::Variable) {
        entries_[term.text].isUsedAsText = true;
    }
}

void Variables::observeAnswer(const std::string& name, Sort sort) {
    entries_[name].isSet = true;
    entries_[name].isAnswer = true;
    entries_[name].blankAs = sort;
}

void Variables::observe(const Term& term) {
    forEachTerm(term, [this](const Term& part) {
        hint(part, Sort::Unknown);
        if (part.kind != Term::Kind::Call || part.operands.empty()) {
            return;
        }
        const Term& first = part.operands.front();
        const Term& last = part.operands.back();
        if (part.isCall("=", 2) && first.kind == Term::Kind::Variable) {
            Entry& entry = entries_[first.text];
            entry.isSet = true;
            if (last.isBlank()) {
                entry.blankAs = std::max(entry.blankAs, typeOf(last).sort);
            } else {
                assignments_.push_back(&part);
            }
        } else if (part.isCall("+", 2) && (first.kind == Term::Kind::Text || last.kind == Term::Kind::Text)) {
            observeText(first.kind == Term::Kind::Text ? last : first);
        } else if (isAmong(part.text, "== != +") && (last.isLiteral() || first.isLiteral())) {
            const Term& literal = last.isLiteral() ? last : first;
            if (!literal.isBlank()) {
                hint(&literal == &last ? first : last, typeOf(literal).sort);
            }
        } else if (isAmong(part.text, "item either join")) {
            hint(first, Sort::List);
        } else if (const bool isLogic = isAmong(part.text, "and or not");
                   isLogic || isAmong(part.text, "< <= > >= * / % number")) {
            hint(first, isLogic ? Sort::Boolean : Sort::Number);
            hint(last, isLogic ? Sort::Boolean : Sort::Number);
        }
    });
}

void Variables::spreadAssignments() {
    // A type only widens, and each round carries it one variable further at least.
    constexpr int longestChain = 30;
    bool hasChanged = true;
    for (int round = 0; hasChanged && round < longestChain; ++round) {
        hasChanged = false;
        for (const Term* assignment : assignments_) {
            Type& type = entries_[assignment->operands[0].text].type;
            const Type widened = wider(type, typeOf(assignment->operands[1]));
            hasChanged |= std::exchange(type, widened) != widened;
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
        onlyGrows.try_emplace(assignment->operands[0].text, true).first->second &= *first == assignment->operands[0];
    }
    for (const auto& [name, grows] : onlyGrows) {
        if (Entry& entry = entries_[name]; grows && entry.blankAs == Sort::Text && !entry.isAnswer) {
            entry.type.sort = Sort::Text;
        }
    }
}

void Variables::inferTypes() {
    findTextsBuiltUp();
    spreadAssignments();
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
    spreadAssignments();
    for (auto& [name, entry] : entries_) {
        if (entry.type.sort == Sort::Unknown) {
            entry.type.sort = Sort::Number;
        }
    }
    spreadAssignments();
    for (const Term* assignment : assignments_) {
        Type& type = entries_[assignment->operands[0].text].type;
        type.isMixed |= type.sort == Sort::Text && typeOf(assignment->operands[1]).sort == Sort::Number;
    }
    spreadAssignments();
    assignments_.clear();
}

Type Variables::typeOf(const Term& term) const {
    switch (term.kind) {
    case Term::Kind::Number: return {Sort::Number};
    case Term::Kind::Boolean: return {Sort::Boolean};
    case Term::Kind::Text: return {Sort::Text};
    case Term::Kind::Variable: return entries_.contains(term.text) ? entries_.at(term.text).type : Type();
    case Term::Kind::Call: return typeOfCall(term);
    case Term::Kind::List: break;
    default: return {};
    }
    Type list{Sort::List};
    for (const Term& item : term.operands) {
        list = wider(list, {Sort::List, typeOf(item).sort});
    }
    return list;
}

Type Variables::typeOfCall(const Term& call) const {
    const std::vector<Term>& operands = call.operands;
    if (isAmong(call.text, "== != < <= > >= and not contains bool defined style")) {
        return {Sort::Boolean};
    }
    if (isAmong(call.text, "* / % negate min max abs floor ceil round trunc random length position number visits") ||
        call.text == "earlier visits") {
        return {Sort::Number};
    }
    if (isAmong(call.text, "text lower upper join here previous")) {
        return {Sort::Text};
    }
    if (call.text == "tags") {
        return {Sort::List, Sort::Text};
    }
    if (operands.size() == 2 && isAmong(call.text, "+ - or")) {
        const Type left = typeOf(operands[0]);
        const Type right = typeOf(operands[1]);
        const bool addsItem = call.text == "+" && left.sort == Sort::List && right.sort != Sort::List;
        const bool takesFromList = call.text == "-" && left.sort == Sort::List;
        const Type added = addsItem ? Type{Sort::List, right.sort} : right;
        Type type = takesFromList ? left : wider(left, added);
        type.isMixed &= type.sort == Sort::List || call.text == "or";
        const bool isNumber = call.text == "-" ? type.sort == Sort::Boolean || type.sort == Sort::Text
                                               : call.text == "+" && type.sort == Sort::Boolean;
        return isNumber ? Type{Sort::Number} : type;
    }
    if (call.isCall("slice", 3) || call.isCall("clone", 1)) {
        return typeOf(operands[0]);
    }
    if (call.isCall("when", 3)) {
        return wider(typeOf(operands[1]), typeOf(operands[2]));
    }
    return isAmong(call.text, "item either") && !operands.empty() ? Type{typeOf(operands[0]).items} : Type();
}

model::Variable& Variables::operator[](const std::string& name) {
    if (const auto known = entries_.find(name); known != entries_.end() && known->second.variable) {
        return *known->second.variable;
    }
    if (!isEverSet(name) && (name == setupVariable || name.starts_with(setupVariable + '.'))) {
        throw Unconvertible(inQuotes(name) + " is made by the story's JavaScript, which Wend never runs.");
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
        entry.variable = &draft_.shareVariable(name.substr(1), blank);
    } else {
        entry.variable = &draft_.addVariable((name.starts_with('_') ? "temp " : "") + name, blank);
    }
    return *entry.variable;
}

} // namespace wend::importing
