#include "editor/import/twine/markup/part.h"

#include "runtime/base/strings.h"

namespace wend::importing::twine {

Part Part::of(Kind kind, Term term, std::string_view source) {
    Part part{.kind = kind, .source = std::string(source)};
    part.terms.push_back(std::move(term));
    return part;
}

Part Part::set(Term target, Term value, std::string_view source) {
    return of(Kind::Set, Term::call("=", std::move(target), std::move(value)), source);
}

Part Part::when(Term condition, Block then, std::string_view source) {
    Part part = of(Kind::If, std::move(condition), source);
    part.blocks.push_back(std::move(then));
    return part;
}

Part Part::link(Block label, Block body, Manner manner) {
    Part part{.kind = Kind::Link, .manner = manner, .blocks = std::vector<Block>(2)};
    part.blocks[0] = std::move(label);
    part.blocks[1] = std::move(body);
    return part;
}

Part Part::loop(Block start, Term condition, Block step, Block body, std::string_view source) {
    Part part = when(std::move(condition), std::move(body), source);
    part.kind = Kind::Loop;
    part.blocks.push_back(std::move(step));
    part.blocks.push_back(std::move(start));
    return part;
}

Part Part::each(Term list, Term item, Term index, Block body, std::string_view source) {
    Part part = when(std::move(list), std::move(body), source);
    part.kind = Kind::Each;
    part.terms.push_back(std::move(item));
    part.terms.push_back(std::move(index));
    return part;
}

Part Part::holding(Kind kind, std::string name, Block body, Manner manner) {
    Part part{.kind = kind, .manner = manner, .text = std::move(name)};
    part.blocks.push_back(std::move(body));
    return part;
}

Part Part::unconverted(std::string why, std::string_view source, Case::Kind caseKind) {
    return {.kind = Kind::Unconverted, .caseKind = caseKind, .text = std::move(why), .source = std::string(source)};
}

bool Part::isBlank() const {
    return kind == Kind::Comment || kind == Kind::Unconverted || (kind == Kind::Words && isBlankText(text));
}

bool Part::needsLocation() const {
    return kind == Kind::Link || kind == Kind::GoTo || kind == Kind::Ask || kind == Kind::Cycle ||
           kind == Kind::Change || kind == Kind::Picture || (kind == Kind::NamedSpan && !text.empty());
}

Block blockOf(Part part) {
    Block block;
    block.push_back(std::move(part));
    return block;
}

void addWords(Block& block, std::string_view words) {
    if (block.empty() || block.back().kind != Part::Kind::Words) {
        block.emplace_back();
    }
    block.back().text += words;
}

void addPart(Block& block, Part part) {
    if (part.kind == Part::Kind::Words && !block.empty() && block.back().kind == Part::Kind::Words) {
        block.back().text += part.text;
    } else {
        block.push_back(std::move(part));
    }
}

void addAll(Block& block, Block more) {
    for (Part& part : more) {
        addPart(block, std::move(part));
    }
}

void forEachBlock(Block& block, const std::function<void(Block&)>& visit) {
    for (Part& part : block) {
        for (Block& inner : part.blocks) {
            forEachBlock(inner, visit);
        }
    }
    visit(block);
}

bool runsAny(const Block& block, std::initializer_list<Part::Kind> kinds) {
    return std::ranges::any_of(block, [&](const Part& part) {
        const auto runs = [&](const Block& inner) { return part.kind != Part::Kind::Link && runsAny(inner, kinds); };
        return std::ranges::count(kinds, part.kind) > 0 || std::ranges::any_of(part.blocks, runs);
    });
}

bool isBlankText(std::string_view words) {
    return words.find_first_not_of(mark::spacing) == std::string_view::npos;
}

std::string withoutMarks(std::string_view words) {
    std::string plain(words);
    std::erase_if(plain, [](char c) { return static_cast<unsigned char>(c) < ' ' && !isSpace(c); });
    return plain;
}

std::string plainWords(const Block& block) {
    std::string words;
    for (const Part& part : block) {
        if (part.kind == Part::Kind::Words) {
            words += part.text;
        } else if (!part.blocks.empty()) {
            words += ' ' + plainWords(part.blocks[0]) + ' ';
        }
    }
    return squeezed(withoutMarks(words));
}

Block withoutOutput(Block block) {
    using enum Part::Kind;
    std::erase_if(block, [](const Part& part) {
        return part.kind == Words || part.kind == Print || part.kind == Link || part.kind == Cycle ||
               part.kind == Picture || part.kind == WebLink;
    });
    for (Part& part : block) {
        if (part.kind == Include) {
            part.manner = Part::Manner::Hidden;
        }
        for (std::size_t i = 0; i < part.blocks.size() && part.kind != Change && part.kind != Widget; ++i) {
            part.blocks[i] = withoutOutput(std::move(part.blocks[i]));
        }
    }
    return block;
}

Block withoutSideEffects(Block block) {
    using enum Part::Kind;
    Block changed;
    for (Part& part : block) {
        for (std::size_t i = 0; i < part.blocks.size() && part.kind != Link; ++i) {
            part.blocks[i] = withoutSideEffects(std::move(part.blocks[i]));
        }
        if (part.kind == GoTo) {
            // There may be several, so each says where it leads.
            Block label{Part::words(part.terms[0].kind == Term::Kind::Text ? part.terms[0].text : "Continue")};
            addWords(changed, "\n");
            changed.push_back(Part::link(std::move(label), blockOf(std::move(part))));
        } else if (part.kind == Loop || part.kind == Each) {
            addAll(changed, std::move(part.blocks[0]));
        } else if (part.kind != Set && part.kind != Break) {
            changed.push_back(std::move(part));
        }
    }
    return changed;
}

Part forEachAlternative(Term term, const std::function<Part(Term)>& make) {
    if (!term.isCall("either", 1) || term.operands[0].kind != Term::Kind::List ||
        term.operands[0].operands.size() < 2) {
        return make(std::move(term));
    }
    std::vector<Term>& alternatives = term.operands[0].operands;
    Part choice{.kind = Part::Kind::If};
    for (Term& alternative : alternatives) {
        // One in so many of those that are left makes each as likely as the rest.
        if (const std::size_t left = alternatives.size() - choice.blocks.size(); left > 1) {
            choice.terms.push_back(termFor("random(1, a) == 1", Term::ofNumber(static_cast<double>(left))));
        }
        choice.blocks.push_back(blockOf(make(std::move(alternative))));
    }
    return choice;
}

} // namespace wend::importing::twine
