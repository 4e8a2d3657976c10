// The part of Fragments that puts each part's logic into Wend's language, or reports it.
#include "editor/import/twine/lowering.h"
#include "runtime/base/strings.h"
#include "runtime/script/links.h"

namespace wend::importing::twine {
namespace {

constexpr std::size_t largestFragment = 20'000;

/// A link cannot hold another.
Block asLabel(Block block) {
    Block label;
    for (Part& part : block) {
        if (part.kind == Part::Kind::Link || part.kind == Part::Kind::WebLink || part.kind == Part::Kind::NamedSpan) {
            addAll(label, asLabel(std::move(part.blocks[0])));
        } else if (part.kind == Part::Kind::If || part.kind == Part::Kind::Words || part.kind == Part::Kind::Print) {
            std::ranges::for_each(part.blocks, [](Block& branch) { branch = asLabel(std::move(branch)); });
            std::erase_if(part.text, [](char c) { return c > mark::strong[0] && c < ' ' && !isSpace(c); });
            label.push_back(std::move(part));
        }
    }
    return label;
}

/// What the player finds in the place of a part that is left out.
std::string_view outcomeOfLosing(const Part& part) {
    using enum Part::Kind;
    switch (part.kind) {
    case If: return " The words and links under this condition always show, and it sets nothing.";
    case Loop: return " The words of this loop show once, and it sets nothing.";
    case Print: return " Nothing is shown in its place.";
    case GoTo: return " This leads nowhere.";
    case Picture:
    case Sound: return "";
    default: return " This is left out.";
    }
}

} // namespace

void Fragments::translate(Fragment& fragment) {
    if (std::exchange(fragment.isTranslated, true)) {
        return;
    }
    open_.push_back(&fragment);
    translate(fragment.body, fragment);
    open_.pop_back();
    fragment.traits = traitsOf(fragment.body);
    fragment.traits.hasLogicLeft |= std::ranges::any_of(fragment.cases, &Case::losesLogic);
    findParameters(fragment);
}

bool Fragments::printsLostValue(const Part& part) const {
    const auto found = part.kind == Part::Kind::Print && part.terms[0].kind == Term::Kind::Variable
                           ? isStillSet_.find(part.terms[0].text)
                           : isStillSet_.end();
    return found != isStillSet_.end() && !found->second;
}

void Fragments::reportErrorsOfOriginal(const Part& part, Fragment& fragment) const {
    const auto isNoFlag = [this](const Term& term) { return variables_.typeOf(term).kinds() != may::beBoolean; };
    const auto joinsNoFlags = [&](const Term& term) {
        return term.kind == Term::Kind::Call && isAmong(term.text, "and or not") &&
               std::ranges::any_of(term.operands, isNoFlag);
    };
    const auto isUnset = [](const Term& term) { return term.kind == Term::Kind::Variable && term.mayBeUnset; };
    const std::string_view opening = std::string_view(part.source).substr(0, part.source.find(':'));
    for (const Term& term : part.terms) {
        if (format == Format::Harlowe && part.kind == Part::Kind::If &&
            isAmong(plainMacroName(opening), "(if (unless (elseif") &&
            (isNoFlag(term) || anyTerm(term, joinsNoFlags))) {
            fragment.report(Case::Kind::Detail,
                            "Harlowe stops with an error at a condition that is neither true nor false, such as a "
                            "variable that is not set yet. Wend takes 0 and an empty text for false.",
                            part.source);
        } else if (format == Format::Chapbook && !part.source.starts_with('{') && anyTerm(term, isUnset)) {
            fragment.report(Case::Kind::Detail,
                            "Chapbook stops with an error if a variable here is not set yet. Wend goes on.",
                            part.source);
        }
    }
}

void Fragments::translate(Block& block, Fragment& fragment) {
    Block written = std::exchange(block, {});
    block.reserve(written.size());
    for (Part& part : written) {
        translate(std::move(part), block, fragment);
    }
}

void Fragments::translateGoTo(Part& part) {
    const Term& target = part.terms[0];
    // After a restart, Wend's `previous` is still the passage in which the last game stopped.
    const bool mayBeFirst = restarts_ && (open_.back()->role != Role::Ordinary || open_.back()->passage == start());
    if ((target.isCall("previous") && !mayBeFirst) || target.isCall("here") || target.isCall("restart")) {
        part.text = target.isCall("restart") ? "" : target.text;
    } else if (target.kind != Term::Kind::Text) {
        part.codes.push_back(translator_.value(Term::call("text", target), Sort::Text));
        open_.back()->goesAnywhere = true;
    } else if (const std::optional<std::size_t> passage = findPassage(target.text)) {
        part.text = locationIds_[*passage];
    } else {
        throw Unconvertible(script::isWebAddress(target.text)
                                ? "Only a link that does nothing else can lead to the web."
                                : "There is no passage called " + inQuotes(target.text) + '.',
                            Case::Kind::Link);
    }
}

void Fragments::translateInclude(Part& part, Fragment& fragment) {
    Fragment* included = find(part.text);
    if (!included) {
        throw part.text.starts_with("<<")
            ? Unconvertible("This widget was not converted.", Case::Kind::Logic)
            : Unconvertible("There is no passage called " + inQuotes(part.text) + '.', Case::Kind::Link);
    }
    if (std::ranges::count(open_, included) > 0) {
        throw Unconvertible("This passage or widget uses itself, which Wend cannot follow.");
    }
    if (open_.size() <= deepestInclude) {
        translate(*included);
    }
    // The size so far is kept in the traits, which are worked out afresh at the end.
    if (open_.size() > deepestInclude || included->traits.depth >= deepestInclude ||
        fragment.traits.size + included->traits.size > largestFragment) {
        throw Unconvertible("This includes too much, or too deep.");
    }
    fragment.traits.size += included->traits.size;
    included->isIncluded = true;
    fragment.includes.insert(included);
}

void Fragments::translateOwn(Part& part, Fragment& fragment) {
    using enum Part::Kind;
    switch (part.kind) {
    case Print:
        // "[]" stands for the value's name in brackets.
        part.codes =
            translator_.printed(part.terms[0], part.caption == "[]" ? Term::ofList({}) : Term::ofText(part.caption));
        // Outside a (print:), Harlowe shows nothing for true or false.
        if (format == Format::Harlowe && variables_.typeOf(part.terms[0]).kinds() == may::beBoolean &&
            !plainMacroName(part.source).starts_with("(print")) {
            part.codes.clear();
        }
        break;
    case Set: {
        bool& isStillSet = isStillSet_[assignedBy(part) ? assignedBy(part)->text : ""];
        part.effects = translator_.effects(part.terms[0]);
        isStillSet = true;
        reportErrorsOfOriginal(part, fragment);
        break;
    }
    case Loop:
        part.text = fragment.name;
        part.caption = std::to_string(++loops_);
        [[fallthrough]];
    case If:
        std::ranges::transform(part.terms, std::back_inserter(part.codes),
                               [this](const Term& term) { return translator_.condition(term); });
        reportErrorsOfOriginal(part, fragment);
        break;
    case Capture:
        for (const Term& term : part.terms) {
            if (term.kind == Term::Kind::Variable && variables_.isEverSet(term.text)) {
                const Sort sort = variables_.typeOf(term).sort;
                part.codes.push_back({.text = variables_[term.text].id, .sort = sort});
                if (!variables_.typeOf(term).hasOneKind()) {
                    part.codes.push_back({.text = variables_.kindVariable(term.text, true), .sort = Sort::Text});
                }
            }
        }
        break;
    case Break: throw Unconvertible("This stands outside any loop.");
    case Ask:
        if (variables_.typeOf(part.terms[0]).sort == Sort::List || part.terms[0].kind != Term::Kind::Variable) {
            throw Unconvertible("An answer cannot be kept in a list.");
        }
        part.codes.push_back({variables_[part.terms[0].text].id});
        isStillSet_[part.terms[0].text] = true;
        if (const std::string kind = variables_.kindVariable(part.terms[0].text, false); !kind.empty()) {
            part.effects.push_back(
                setEffect(kind, part.manner == Part::Manner::Numeric ? R"("number")" : R"("string")"));
        }
        break;
    case GoTo: translateGoTo(part); break;
    case Include: translateInclude(part, fragment); break;
    case Picture:
    case Sound: {
        Media& media = variables_.draft.media();
        const char* folder = part.kind == Sound ? "sounds" : "pictures";
        const std::string path = media.adopt(part.text, folder);
        part.text = path.empty() ? throw Unconvertible(media.objectionTo(part.text, folder), Case::Kind::Media) : path;
        break;
    }
    default: break;
    }
}

void Fragments::translateLink(Part link, Block& into, Fragment& fragment) {
    using enum Part::Kind;
    Block& body = link.blocks[1];
    const auto last = std::ranges::find_if_not(body, &Part::isBlank);
    const bool leadsToWeb =
        last != body.end() && last->kind == GoTo && std::all_of(last + 1, body.end(), std::mem_fn(&Part::isBlank)) &&
        last->terms[0].kind == Term::Kind::Text && script::isWebAddress(trimmed(last->terms[0].text));
    const std::string address(leadsToWeb ? trimmed(last->terms[0].text) : "");
    translate(link.blocks[0], fragment);
    // A label has only words, so the rest of it comes before.
    std::ranges::copy_if(link.blocks[0], std::back_inserter(into),
                         [](const Part& part) { return part.kind == Picture; });
    if (runsAny(link.blocks[0], {Include, Loop})) {
        fragment.report(Case::Kind::Logic, "The words of a link cannot show a widget, an include or a loop.",
                        plainWords(link.blocks[0]));
    }
    addAll(into, runsAny(link.blocks[0], {Set, Include, Loop}) ? withoutOutput(link.blocks[0]) : Block());
    link.blocks[0] = asLabel(std::move(link.blocks[0]));
    if (leadsToWeb) {
        return into.push_back(Part::holding(WebLink, address, std::move(link.blocks[0])));
    }
    translate(body, fragment);
    if (std::ranges::all_of(body, &Part::isBlank)) {
        addAll(into, link.text.empty() ? std::move(link.blocks[0]) : Block());
    } else {
        into.push_back(std::move(link));
    }
}

void Fragments::translate(Part part, Block& into, Fragment& fragment) {
    using enum Part::Kind;
    const auto report = [&](Case::Kind kind, const std::string& message) {
        fragment.report(kind, message, part.source);
    };
    const auto addEffects = [](const Effects& effects, Block& block) {
        for (const model::Effect& effect : effects) {
            block.push_back({.kind = Set, .effects = {effect}});
        }
    };
    // "_word" is a variable only where there is one.
    const auto isUnknown = [this](const Term& term) {
        return term.kind == Term::Kind::Variable && term.text.starts_with('_') && !variables_.isEverSet(rootOf(term)) &&
               !variables_.isEverSet(term.text);
    };
    const bool isWord = part.kind == Print && part.source.starts_with('_') && anyTerm(part.terms[0], isUnknown);
    if (isWord || part.kind == Words) {
        return addPart(into, isWord ? Part::words(part.text + part.source + part.text) : std::move(part));
    }
    if (part.kind == Comment || (part.kind == Sound && part.manner == Part::Manner::Hidden)) {
        return fragment.comments.push_back(part.kind == Comment ? part.text : "");
    }
    if (part.kind == Unconverted || part.kind == Link) {
        return part.kind == Link ? translateLink(std::move(part), into, fragment) : report(part.caseKind, part.text);
    }
    try {
        translateOwn(part, fragment);
    } catch (const Unconvertible& error) {
        translator_.takeExtras();
        report(error.kind, error.what() + std::string(outcomeOfLosing(part)));
        addWords(into, part.kind == Picture ? part.caption : "");
        for (Block& inner : part.blocks) {
            for (Part& kept :
                 part.kind == If || part.kind == Loop ? withoutSideEffects(std::move(inner)) : std::move(inner)) {
                translate(std::move(kept), into, fragment);
            }
        }
        return;
    }
    Translator::Extras extras = translator_.takeExtras();
    std::ranges::for_each(extras.cautions, [&](const std::string& message) { report(Case::Kind::Detail, message); });
    addEffects(extras.preparation, into);
    addEffects(std::exchange(part.effects, {}), into);
    if (const Term* target = assignedBy(part); target && target->text.starts_with('#')) {
        // The importer's own variables include the arguments of widgets.
        into.back().codes.push_back(std::move(extras.given));
    } else if (part.kind == Include) {
        takeArguments(part, into);
    }
    for (Block& inner : part.blocks) {
        translate(inner, fragment);
    }
    if (part.kind == Loop) {
        addEffects(extras.preparation, part.blocks[0]);
    }
    if (part.kind == Capture && (part.codes.empty() || !traitsOf(part.blocks[0]).needsLocation)) {
        addAll(into, std::move(part.blocks[0]));
    } else if (part.kind != Set && (part.kind != If || !std::ranges::all_of(part.blocks, &Block::empty))) {
        into.push_back(std::move(part));
    }
}

} // namespace wend::importing::twine
