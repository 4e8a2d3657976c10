#include "editor/import/twine/markup/harlowe_hooks.h"

namespace wend::importing::twine {
namespace {

constexpr std::size_t deepestShowing = 20;
constexpr std::size_t mostShowings = 200;

/// Makes a NamedSpan of the first place where the words stand, outside any link's label.
bool markWords(Block& block, const std::string& words) {
    for (std::size_t i = 0; i < block.size(); ++i) {
        if (const std::size_t at = block[i].kind == Part::Kind::Words ? block[i].text.find(words) : std::string::npos;
            at != std::string::npos) {
            const Block after{Part::holding(Part::Kind::NamedSpan, spanOfWords(words), {Part::words(words)}),
                              Part::words(block[i].text.substr(at + words.size()))};
            block[i].text.erase(at);
            block.insert(block.begin() + static_cast<std::ptrdiff_t>(i) + 1, after.begin(), after.end());
            return true;
        }
        for (std::size_t inner = block[i].kind == Part::Kind::Link ? 1 : 0; inner < block[i].blocks.size(); ++inner) {
            if (markWords(block[i].blocks[inner], words)) {
                return true;
            }
        }
    }
    return false;
}

/// Whether one of the variables that the passage prints holds the words.
Term isPrinted(const std::set<std::string>& printed, const std::string& words) {
    std::optional<Term> any;
    for (const std::string& name : printed) {
        Term one = Term::call("contains", Term::variable(name), Term::ofText(words));
        any = any ? Term::call("or", std::move(*any), std::move(one)) : std::move(one);
    }
    return *any;
}

/// Moves each hidden hook's contents to the macros that show it. One that none shows stays, switched off.
void revealHiddenHooks(Block& passage) {
    std::set<std::string> shown;
    forEachPart(passage, [&](const Part& part) {
        if (part.kind == Part::Kind::Change && part.manner == Part::Manner::Hidden) {
            shown.insert(part.text);
        }
    });
    std::map<std::string, Block> hidden;
    forEachBlock(passage, [&](Block& block) {
        for (Part& part : block) {
            if (part.kind == Part::Kind::NamedSpan && part.manner == Part::Manner::Hidden) {
                Block contents = std::exchange(part.blocks[0], {});
                if (shown.contains(part.text)) {
                    addAll(hidden[part.text], std::move(contents));
                } else {
                    part.blocks[0].push_back(Part::when(Term::ofBoolean(false), std::move(contents)));
                }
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

} // namespace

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
            const Term& shown = part.terms[i].isCall("join", 1) ? part.terms[i].operands[0] : part.terms[i];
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
    revealHiddenHooks(passage);
    forEachBlock(passage, [&](Block& block) {
        for (Part& part : block) {
            if (part.kind != Part::Kind::Link || part.text.empty()) {
                continue;
            }
            const std::string name = part.text.substr(1);
            part.blocks[0] = {Part::words(labels[part.text].empty() ? name : labels[part.text])};
            if (sought.contains(name) && !printed.empty()) {
                part = Part::when(isPrinted(printed, name), blockOf(std::move(part)));
            }
        }
    });
}

} // namespace wend::importing::twine
