#include "editor/import/twine/markup/reader.h"

namespace wend::importing::twine {
namespace {

constexpr std::size_t deepestShowing = 20;
constexpr std::size_t mostShowings = 200;

/// Makes a NamedSpan of each place where the words stand, outside any link's label and what would replace them.
bool markWords(Block& block, const std::string& words) {
    bool isFound = false;
    for (Part& part : std::exchange(block, {})) {
        for (std::size_t at = 0; part.kind == Part::Kind::Words && (at = part.text.find(words)) != std::string::npos;) {
            addWords(block, part.text.substr(0, at));
            block.push_back(Part::holding(Part::Kind::NamedSpan, '"' + words, {Part::words(words)}));
            part.text.erase(0, at + words.size());
            isFound = true;
        }
        for (std::size_t i = part.kind == Part::Kind::Link ? 1 : 0; i < part.blocks.size() && part.text != '"' + words;
             ++i) {
            isFound |= markWords(part.blocks[i], words);
        }
        block.push_back(std::move(part));
    }
    return isFound;
}

} // namespace

void revealHiddenSpans(Block& passage) {
    std::set<std::string> shown;
    forEachPart(passage, [&](const Part& part) {
        if (part.kind == Part::Kind::Change && part.manner == Part::Manner::Hidden) {
            shown.insert(part.text);
        }
    });
    std::map<std::string, Block> hidden;
    forEachBlock(passage, [&](Block& block) {
        for (Part& part : block) {
            if (part.kind == Part::Kind::NamedSpan && shown.contains(part.text)) {
                addAll(hidden[part.text], part.blocks[0]);
            }
            // One that nothing shows stays, switched off.
            if (part.kind == Part::Kind::NamedSpan && part.manner == Part::Manner::Hidden) {
                part.blocks[0] =
                    shown.contains(part.text) ? Block() : Block{Part::when(Term::ofBoolean(false), part.blocks[0])};
            }
        }
    });
    // A hook may show another, or itself.
    std::vector<std::string> showing;
    std::size_t copies = 0;
    const std::function<void(Block&)> fill = [&](Block& block) {
        for (Part& part : block) {
            const bool shows = part.kind == Part::Kind::Change && part.manner == Part::Manner::Hidden;
            if (shows && (showing.size() > deepestShowing || ++copies > mostShowings)) {
                part = Part::unconverted("Hooks show one another too often here.", part.source);
            } else if (shows) {
                part.blocks[0] = std::ranges::count(showing, part.text) == 0 ? hidden[part.text] : Block();
                part.manner = Part::Manner::Plain;
                showing.push_back(part.text);
                fill(part.blocks[0]);
                showing.pop_back();
            } else {
                std::ranges::for_each(part.blocks, fill);
            }
        }
    };
    fill(passage);
}

void bindHooks(Block& passage) {
    constexpr std::size_t mostPrinted = 20;
    std::set<std::string> sought;
    std::set<std::string> printed;
    bool namesHooks = false;
    forEachPart(passage, [&](const Part& part) {
        if ((part.kind == Part::Kind::Link || part.kind == Part::Kind::Change) && !part.text.empty()) {
            namesHooks = true;
            sought.insert(part.text.starts_with('"') ? part.text.substr(1) : "");
        }
        for (std::size_t i = 0; part.kind == Part::Kind::Print && i < part.terms.size(); ++i) {
            const Term& shown = part.terms[i].isCall("join", 2) ? part.terms[i].operands[0] : part.terms[i];
            if (shown.kind == Term::Kind::Variable && printed.size() < mostPrinted) {
                printed.insert(shown.text);
            }
        }
    });
    std::erase_if(sought, [&](const std::string& words) { return words.empty() || markWords(passage, words); });

    std::map<std::string, std::string> labels;

    forEachPart(passage, [&](Part& part) {
        if (part.kind == Part::Kind::NamedSpan && namesHooks) {
            labels.try_emplace(part.text, plainWords(part.blocks[0]));
        }
    });
    revealHiddenSpans(passage);
    forEachBlock(passage, [&](Block& block) {
        for (Part& part : block) {
            if (part.kind != Part::Kind::Link || part.text.empty()) {
                continue;
            }
            const std::string name = part.text.substr(1);
            part.blocks[0] = {Part::words(labels[part.text].empty() ? name : labels[part.text])};
            if (sought.contains(name) && !printed.empty()) {
                std::vector<Term> holdsWords;
                holdsWords.reserve(printed.size());
                for (const std::string& variable : printed) {
                    holdsWords.push_back(termFor("contains(text(a), b)", Term::variable(variable), Term::ofText(name)));
                }
                part = Part::when(joinedBy("or", std::move(holdsWords)), blockOf(std::move(part)));
            }
        }
    });
}

} // namespace wend::importing::twine
