#include "editor/import/twine/lowering.h"

#include <QRegularExpression>

namespace wend::importing::twine {
namespace {

constexpr std::size_t mostTexts = 50;
using Texts = std::set<std::string>;

/// Whether the term makes a new text of its operands.
bool joinsTexts(const Term& term) {
    const auto isList = [](const Term& side) { return side.kind == Term::Kind::List; };
    return term.kind == Term::Kind::Call && isAmong(term.text, "+ text join upper lower replaced recased trim") &&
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

/// Reads each text that has markup wherever it is printed. Where one cannot be known again, since it is joined to
/// others or kept in a list, its styles are taken out of it, and what is lost is reported.
class MarkedTexts {
public:
    explicit MarkedTexts(Lowering& story)
        : story_(story), marked_(textsWhere(story, std::bind_front(&MarkedTexts::hasMarkup, this))),
          held_(story, marked_) {}

    void show() {
        if (marked_.empty()) {
            return;
        }
        story_.expandEach(Part::Kind::Set, std::bind_front(&MarkedTexts::expand, this));
        story_.expandEach(Part::Kind::Print, std::bind_front(&MarkedTexts::expand, this));
        for (Fragment& fragment : story_.fragments) {
            forEachTermIn(fragment.body, [this](Term& term) {
                if (term.kind == Term::Kind::Text && plain_.contains(term.text)) {
                    term.text = plain_[term.text];
                }
            });
        }
    }

private:
    bool hasMarkup(const std::string& text) const {
        static const QRegularExpression markup(
            R"(\[\[|<<|</?[a-z]|@@|''|(?<!:)//|\*\*|\*\w+\*|&#?\w+;|\$[a-zA-Z]|\([a-z-]+:)");
        return markup.match(QString::fromStdString(text)).hasMatch() && !story_.context.hasPassage(text);
    }

    /// Gives false, and leaves it, if it has more than words.
    bool strip(const std::string& text, const Part& part, Block& block) {
        if (plain_.contains(text)) {
            return true;
        }
        Block parts = readPassage(text, story_.context, false);
        const bool losesStyle =
            std::erase_if(parts, [](const Part& one) { return one.caseKind == Case::Kind::Detail; }) > 0;
        if (std::ranges::any_of(parts, [](const Part& one) { return one.kind != Part::Kind::Words; })) {
            return false;
        }
        plain_[text] = parts.empty() ? "" : withoutMarks(parts[0].text);
        if (losesStyle || (!parts.empty() && plain_[text] != parts[0].text)) {
            block.push_back(Part::unconverted("A text that is joined to others, or kept in a list, loses its styles.",
                                              part.source, Case::Kind::Detail));
        }
        return true;
    }

    void expand(Part part, Block& block) {
        bool isLost = false;
        forEachTerm(part.terms[0], [&](const Term& term) {
            const bool holdsMany = term.kind == Term::Kind::List || term.kind == Term::Kind::Object;
            for (const std::string& text : joinsTexts(term) || holdsMany ? held_.in(term) : Texts()) {
                isLost |= !strip(text, part, block) && !holdsMany;
            }
        });
        Texts texts = part.kind == Part::Kind::Print ? held_.in(part.terms[0]) : Texts();
        const bool escapes = part.source.starts_with("<<-");
        const bool areTooMany = texts.size() > mostTexts;
        std::erase_if(texts, [&](const std::string& text) {
            const bool isPlain = text.empty() || plain_.contains(text) || (areTooMany && strip(text, part, block));
            if (isPlain && escapes && withHtmlEscaped(text) != text) {
                block.push_back(
                    Part::unconverted("The original shows this text's HTML as it was written. Wend leaves it out.",
                                      part.source, Case::Kind::Detail));
            }
            return isPlain;
        });
        if (isLost || texts.size() > mostTexts) {
            block.push_back(Part::unconverted(
                "This text holds links, macros or variables, which show as they were written.", part.source));
        } else if (!texts.empty()) {
            const auto partsOf = [&](const std::string& text) {
                return readPassage(escapes ? withHtmlEscaped(text) : text, story_.context, false);
            };
            part = chainOf(story_, std::move(part), texts, partsOf, block);
        }
        block.push_back(std::move(part));
    }

    Lowering& story_;
    const Texts marked_;
    const HeldTexts held_;
    /// Those that have lost their markup, with what is left.
    std::map<std::string, std::string> plain_;
};

} // namespace

void showKnownTexts(Lowering& story) {
    MarkedTexts(story).show();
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
