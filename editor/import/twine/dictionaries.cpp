#include "editor/import/twine/lowering.h"

namespace wend::importing::twine {
namespace {

/// Whether one list could hold the values of a record.
bool hasLikeValues(const Term& record) {
    std::set<Term::Kind> kinds;
    for (std::size_t i = 1; i < record.operands.size(); i += 2) {
        if (const Term::Kind kind = record.operands[i].kind; kind > Term::Kind::Null && kind < Term::Kind::Variable) {
            kinds.insert(kind);
        }
    }
    return kinds.size() < 2 && !kinds.contains(Term::Kind::List);
}

class Dictionaries {
public:
    explicit Dictionaries(Lowering& story) : story_(story) {}

    void run() {
        find();
        if (names_.empty()) {
            return;
        }
        story_.expandEach(Part::Kind::Set, [this](Part set, Block& block) { change(std::move(set), block); });
        story_.forEachPartOfStory([this](Part& part) {
            if (part.kind == Part::Kind::Each && isOne(part.terms[0])) {
                const Term keys = keysOf(part.terms[0]);
                part.terms[0] = valuesOf(part.terms[0]);
                part.terms.push_back(keys);
            }
            for (Term& term : part.terms) {
                forEachTerm(term, [this](Term& inner) { read(inner); });
            }
        });
    }

private:
    static Term keysOf(const Term& dictionary) { return Term::variable(dictionary.text + " keys"); }
    static Term valuesOf(const Term& dictionary) { return Term::variable(dictionary.text + " values"); }
    static Term asKey(Term key) { return key.kind == Term::Kind::Text ? key : Term::call("text", std::move(key)); }
    static Term has(const Term& dictionary, Term key) {
        return Term::call("contains", keysOf(dictionary), asKey(std::move(key)));
    }
    static Term placeOf(const Term& dictionary, Term key) {
        return Term::call("position", keysOf(dictionary), asKey(std::move(key)));
    }
    static Term valueAt(const Term& dictionary, Term key) {
        return Term::call("item", valuesOf(dictionary), placeOf(dictionary, std::move(key)));
    }

    bool isOne(const Term& term) const { return term.kind == Term::Kind::Variable && names_.contains(term.text); }

    void find() {
        std::set<std::string> records;
        std::set<std::string> unlike;
        std::set<std::string> indexed;
        story_.forEachPartOfStory([&](const Part& part) {
            if (const Term* target = assignedBy(part);
                target && (target->text == rootOf(*target) || rootOf(*target) == setupVariable)) {
                if (const Term& value = part.terms[0].operands[1]; value.kind == Term::Kind::Object) {
                    (hasLikeValues(value) ? records : unlike).insert(target->text);
                    if (value.text == "Map") {
                        maps_.insert(target->text);
                    }
                }
            } else if (part.kind == Part::Kind::Each) {
                indexed.insert(part.terms[0].text);
            }
            for (const Term& whole : part.terms) {
                forEachTerm(whole, [&](const Term& term) {
                    if (term.kind == Term::Kind::Call && !term.operands.empty() &&
                        isAmong(term.text, "item contains Object.keys() Object.values() datanames() dmnames() "
                                           "datavalues() dmvalues()")) {
                        indexed.insert(term.operands[0].text);
                    }
                });
            }
        });
        names_ = maps_;
        std::ranges::copy_if(records, std::inserter(names_, names_.end()),
                             [&](const std::string& name) { return indexed.contains(name) && !unlike.contains(name); });
    }

    struct Entry {
        Term dictionary;
        Term key;
        /// Of a field inside the entry's value.
        std::string path;
    };

    /// For `$stock[$name]`, `$stock.get($name)` and `$stock.rope.price`.
    std::optional<Entry> entryOf(const Term& term) const {
        if ((term.isCall("item", 2) || term.isCall(".get()", 2)) && isOne(term.operands[0])) {
            // The parser took it for a list's index, which JavaScript counts from 0.
            const bool isShifted = term.text == "item" && story_.context.format != Format::Harlowe;
            return Entry{term.operands[0], isShifted ? termFor("a - 1", term.operands[1]) : term.operands[1], {}};
        }
        const std::string& name = term.text;
        for (std::size_t dot = name.find('.'); term.kind == Term::Kind::Variable && dot != std::string::npos;
             dot = name.find('.', dot + 1)) {
            if (names_.contains(name.substr(0, dot))) {
                const std::size_t end = std::min(name.find('.', dot + 1), name.size());
                return Entry{Term::variable(name.substr(0, dot)), Term::ofText(name.substr(dot + 1, end - dot - 1)),
                             name.substr(end)};
            }
        }
        return std::nullopt;
    }

    void read(Term& term) const {
        const bool isOwn = term.kind == Term::Kind::Call && !term.operands.empty() && isOne(term.operands[0]);
        const bool asks = term.isCall("defined", 1) || term.isCall("present", 1);
        const std::optional<Entry> entry = entryOf(asks ? term.operands[0] : term);
        if (entry && asks) {
            term = has(entry->dictionary, entry->key);
        } else if (entry && maps_.contains(entry->dictionary.text) && term.text == entry->dictionary.text + ".size") {
            term = Term::call("length", keysOf(entry->dictionary));
        } else if (entry) {
            term = fieldAt(valueAt(entry->dictionary, entry->key), entry->path);
        } else if (isOwn && (term.isCall(".has()", 2) || term.isCall("contains", 2))) {
            term = has(term.operands[0], term.operands[1]);
        } else if (isOwn && term.isCall("length", 1)) {
            term.operands[0] = keysOf(term.operands[0]);
        } else if (isOwn && term.operands.size() == 1 && isAmong(term.text, "Object.keys() Object.values()")) {
            term = term.text == "Object.values()" ? valuesOf(term.operands[0]) : keysOf(term.operands[0]);
        } else if (isOwn && isAmong(term.text, "datanames() dmnames() datavalues() dmvalues()")) {
            term = Term::call("unsorted",
                              term.text.ends_with("values()") ? valuesOf(term.operands[0]) : keysOf(term.operands[0]));
        } else if (isOne(term)) {
            term.kind = Term::Kind::Word;
        }
    }

    void fill(const Term& dictionary, const Term& record, const std::string& source, Block& block) const {
        std::array<std::vector<Term>, 2> lists;
        for (std::size_t i = 0; i < record.operands.size(); ++i) {
            lists[i % 2].push_back(i % 2 == 0 ? asKey(record.operands[i]) : record.operands[i]);
        }
        block.push_back(Part::set(valuesOf(dictionary), Term::ofList(std::move(lists[1])), source));
        block.push_back(Part::set(keysOf(dictionary), Term::ofList(std::move(lists[0])), source));
    }

    void store(const Entry& entry, Term value, const std::string& source, Block& block) {
        const Term key = isDeterministic(entry.key) ? entry.key : story_.keep("key", entry.key, source, block);
        const Term keys = keysOf(entry.dictionary);
        const Term values = valuesOf(entry.dictionary);
        // The value may ask whether the key is there, so a new key is added only afterwards.
        const Term kept = value.isLiteral() ? value : story_.keep("value", std::move(value), source, block);
        block.push_back(Part::when(Term::call("not", has(entry.dictionary, key)),
                                   {Part::set(keys, termFor("a + [b]", keys, asKey(key)), source),
                                    Part::set(values, termFor("a + [undefined]", values), source)},
                                   source));
        block.push_back(Part::set(fieldAt(valueAt(entry.dictionary, key), entry.path), kept, source));
    }

    void change(Part set, Block& block) {
        const Term& term = set.terms[0];
        const Term* target = targetOf(set);
        const Term* value = target ? &term.operands[1] : nullptr;
        if (term.isCall(".set()", 3) && isOne(term.operands[0])) {
            store({term.operands[0], term.operands[1], {}}, term.operands[2], set.source, block);
        } else if (term.isCall(".clear()", 1) && isOne(term.operands[0])) {
            fill(term.operands[0], {}, set.source, block);
        } else if (const std::optional<Entry> entry = target ? entryOf(*target) : std::nullopt) {
            store(*entry, *value, set.source, block);
        } else if (target && isOne(*target) && (value->kind == Term::Kind::Object || value->isBlank())) {
            fill(*target, *value, set.source, block);
        } else if (target && isOne(*target) && value->isCall("-", 2) && value->operands[0] == *target &&
                   value->operands[1].kind == Term::Kind::List) {
            for (const Term& key : value->operands[1].operands) {
                const Term place = story_.keep("place", placeOf(*target, key), set.source, block);
                for (const Term& list : {keysOf(*target), valuesOf(*target)}) {
                    block.push_back(Part::set(list, termFor("omit(a, b)", list, place), set.source));
                }
            }
        } else {
            block.push_back(std::move(set));
        }
    }

    Lowering& story_;
    std::set<std::string> names_;
    /// Those of them that are a JavaScript Map.
    std::set<std::string> maps_;
};

} // namespace

void splitDictionaries(Lowering& story) {
    Dictionaries(story).run();
}

} // namespace wend::importing::twine
