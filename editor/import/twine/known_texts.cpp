#include "editor/import/twine/lowering.h"

#include <QRegularExpression>

namespace wend::importing::twine {
namespace {

constexpr std::size_t mostTexts = 50;
using Texts = std::set<std::string>;

/// Whether the term makes a new text of its operands.
bool joinsTexts(const Term& term) {
    const auto isList = [](const Term& side) { return side.kind == Term::Kind::List; };
    return term.kind == Term::Kind::Call && isAmong(term.text, "+ text join upper lower replaced trim") &&
           (term.text != "+" || std::ranges::none_of(term.operands, isList));
}

/// Which of some written texts each variable can hold. The empty text stands for any that is joined from others.
class HeldTexts {
public:
    HeldTexts(Lowering& story, Texts wanted) : wanted_(std::move(wanted)) {
        constexpr int longestChain = 4;
        for (int round = 0; round < longestChain && !wanted_.empty(); ++round) {
            story.forEachPartOfStory([this](const Part& part) {
                if (const Term* target = targetOf(part)) {
                    held_[rootOf(*target)].merge(in(part.terms[0].operands[1]));
                } else if (part.kind == Part::Kind::Include && !part.text.empty()) {
                    held_["_args"].merge(in(Term::ofList(part.terms)));
                }
            });
        }
    }

    Texts in(const Term& whole) const {
        Texts texts;
        forEachTerm(whole, [&](const Term& term) {
            if (term.kind == Term::Kind::Text ? wanted_.contains(term.text) : joinsTexts(term)) {
                texts.insert(term.kind == Term::Kind::Text ? term.text : "");
            } else if (const auto held = held_.find(term.text == "$args" ? "_args" : rootOf(term));
                       held != held_.end()) {
                std::copy_n(held->second.begin(), std::min(held->second.size(), mostTexts + 1),
                            std::inserter(texts, texts.end()));
            }
        });
        return texts;
    }

private:
    Texts wanted_;
    std::map<std::string, Texts> held_;
};

Texts textsWhere(Lowering& story, const std::function<bool(const std::string&)>& test) {
    Texts texts;
    story.forEachPartOfStory([&](const Part& part) {
        for (std::size_t i = 0; i < part.terms.size() && part.kind != Part::Kind::GoTo; ++i) {
            forEachTerm(part.terms[i], [&](const Term& term) {
                if (term.kind == Term::Kind::Text && test(term.text)) {
                    texts.insert(term.text);
                }
            });
        }
    });
    return texts;
}

/// An If that runs the block of whichever text the part's term gives, and else the part.
Part chainOf(Lowering& story, Part part, const Texts& texts, const std::function<Block(const std::string&)>& blockFor,
             Block& before) {
    if (!isDeterministic(part.terms[0])) {
        part.terms[0] = story.keep("luck", part.terms[0], part.source, before);
    }
    Part chain{.kind = Part::Kind::If, .source = part.source};
    for (const std::string& text : texts) {
        chain.terms.push_back(Term::call("==", part.terms[0], Term::ofText(text)));
        story.spend(chain.blocks.emplace_back(blockFor(text)).size());
    }
    chain.blocks.push_back(part.kind == Part::Kind::Print ? blockOf(std::move(part)) : Block());
    return chain;
}

void showMarkup(Lowering& story) {
    static const QRegularExpression markup(
        R"(\[\[|<<|</?[a-z]|@@|''|(?<!:)//|\*\*|\*\w+\*|&#?\w+;|\$[a-zA-Z]|\([a-z-]+:)");
    const Texts marked = textsWhere(story, [&](const std::string& text) {
        return markup.match(QString::fromStdString(text)).hasMatch() && !story.context.hasPassage(text);
    });
    const HeldTexts held(story, marked);
    const auto partsOf = [&](const std::string& text) { return readPassage(text, story.context, false); };
    // Where a text cannot be known again, its styles are taken out of it, and any more is reported.
    std::map<std::string, std::string> plain;
    const auto strip = [&](const std::string& text) {
        const Block parts = plain.contains(text) ? Block() : partsOf(text);
        const bool isWords =
            std::ranges::all_of(parts, [](const Part& part) { return part.kind == Part::Kind::Words; });
        if (isWords && !plain.contains(text)) {
            plain[text] = parts.empty() ? "" : withoutMarks(parts[0].text);
        }
        return isWords;
    };
    for (const Part::Kind kind : {Part::Kind::Set, Part::Kind::Print}) {
        story.expandEach(kind, [&](Part part, Block& block) {
            bool isLost = false;
            forEachTerm(part.terms[0], [&](const Term& term) {
                const bool holdsMany = term.kind == Term::Kind::List || term.kind == Term::Kind::Object;
                for (const std::string& text :
                     !marked.empty() && (joinsTexts(term) || holdsMany) ? held.in(term) : Texts()) {
                    isLost |= !strip(text) && !holdsMany;
                }
            });
            Texts texts = kind == Part::Kind::Print && !marked.empty() ? held.in(part.terms[0]) : Texts();
            const bool areTooMany = texts.size() > mostTexts;
            std::erase_if(texts, [&](const std::string& text) {
                return text.empty() || plain.contains(text) || (areTooMany && strip(text));
            });
            if (isLost || texts.size() > mostTexts) {
                block.push_back(Part::unconverted(
                    "This text holds links, macros or variables, which show as they were written.", part.source));
            } else if (!texts.empty()) {
                part = chainOf(story, std::move(part), texts, partsOf, block);
            }
            block.push_back(std::move(part));
        });
    }
    for (std::size_t i = 0; i < story.fragments.size() && !plain.empty(); ++i) {
        forEachTermIn(story.fragments[i].body, [&](Term& term) {
            term.text = term.kind == Term::Kind::Text && plain.contains(term.text) ? plain[term.text] : term.text;
        });
    }
}

} // namespace

void showKnownTexts(Lowering& story) {
    showMarkup(story);
    const auto includeOf = [](const std::string& name) { return Block{{.kind = Part::Kind::Include, .text = name}}; };
    const auto isComputed = [](const Part& part) {
        return part.kind == Part::Kind::Include && part.text.empty() && !part.terms.empty();
    };
    if (std::ranges::any_of(story.fragments, [&](const Fragment& one) { return anyPart(one.body, isComputed); })) {
        const HeldTexts names(story, textsWhere(story, story.context.hasPassage));
        story.expandEach(Part::Kind::Include, [&](Part part, Block& block) {
            if (isComputed(part)) {
                const Texts texts = names.in(part.terms[0]);
                const bool isHidden = part.manner == Part::Manner::Hidden;
                part = texts.empty() || texts.contains("") || texts.size() > mostTexts || isHidden
                           ? Part::unconverted("The passage to include is worked out in play.", part.source)
                           : chainOf(story, std::move(part), texts, includeOf, block);
            }
            block.push_back(std::move(part));
        });
    }
}

} // namespace wend::importing::twine
