#include "editor/import/twine/fragments.h"

#include "editor/import/common/logic/vocabulary.h"
#include "editor/import/twine/lowering.h"
#include "editor/import/twine/pictures.h"
#include "editor/import/twine/plain_variables.h"
#include "runtime/base/strings.h"

namespace wend::importing::twine {
namespace {

constexpr std::size_t largestFragment = 20'000;

/// Thrown for what is not logic, and so is reported under another heading.
struct Missing : Unconvertible {
    Missing(const std::string& message, Case::Kind sort) : Unconvertible(message), kind(sort) {}
    Case::Kind kind;
};

bool holdsMarkup(const Term& term) {
    bool holds = false;
    forEachTerm(term, [&](const Term& part) {
        for (const std::string_view opener : {"[[", "<<", "(set:", "(if:", "(link", "(print:", "(goto:", "(go-to:"}) {
            holds |= part.kind == Term::Kind::Text && part.text.find(opener) != std::string::npos;
        }
    });
    return holds;
}

/// A link cannot hold another.
Block asLabel(Block block) {
    Block label;
    for (Part& part : block) {
        if (part.kind == Part::Kind::Link || part.kind == Part::Kind::NamedSpan) {
            addAll(label, asLabel(std::move(part.blocks[0])));
        } else if (part.kind == Part::Kind::If || part.kind == Part::Kind::Words || part.kind == Part::Kind::Print) {
            std::ranges::for_each(part.blocks, [](Block& branch) { branch = asLabel(std::move(branch)); });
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
    case Picture: return "";
    default: return " This is left out.";
    }
}

} // namespace

Fragments::Fragments(const Story& story, Format format, Draft& draft, PictureFinder findPicture)
    : story_(story), findPicture_(std::move(findPicture)), variables_(draft),
      translator_(variables_, [this](const Term& call) { return storyFunction(call); }) {
    for (const Passage& passage : story.passages) {
        passages_.try_emplace(passage.name, locationIds_.size());
        trimmedPassages_.try_emplace(trimmed(passage.name), locationIds_.size());
        locationIds_.push_back(draft.ids().make(passage.name, "passage"));
    }
    readAll(format);
    addKeepers();
    lowerVariables(fragments_, format);
    observeAll();
    for (Fragment& fragment : fragments_) {
        translate(fragment);
    }
}

void Fragments::readAll(Format format) {
    StoryContext context{
        format,
        [this](std::string_view name) { return findPassage(name).has_value(); },
        {},
        std::ranges::any_of(story_.scripts, [](const std::string& script) { return !trimmed(script).empty(); }) ||
            std::ranges::any_of(story_.passages, [](const Passage& passage) {
                return passage.text.find("<script") != std::string::npos ||
                       passage.text.find("Template.add") != std::string::npos;
            })};
    for (std::size_t i = 0; i < story_.passages.size() && format == Format::SugarCube; ++i) {
        std::ranges::move(widgetsIn(story_.passages[i].text), std::inserter(context.widgets, context.widgets.end()));
    }
    for (const Passage& passage : story_.passages) {
        const bool isData =
            std::ranges::any_of(passage.tags, [](const std::string& tag) { return tag.starts_with("Twine."); });
        const Part picture{.kind = Part::Kind::Picture, .text = passage.name, .source = isData ? passage.text : ""};
        fragments_.push_back({std::string(trimmed(passage.name)), fragments_.size(),
                              isData ? blockOf(picture) : readPassage(passage.text, context, passage.hasTag("nobr"))});
    }
    for (std::size_t i = 0; i < story_.passages.size() && !context.widgets.empty(); ++i) {
        forEachBlock(fragments_[i].body, [&](Block& block) {
            for (Part& part : block) {
                if (part.kind == Part::Kind::Widget) {
                    widgets_[part.text] = &fragments_.emplace_back(Fragment{part.text, i, std::move(part.blocks[0])});
                    part = {};
                }
            }
        });
    }
}

void Fragments::addKeepers() {
    std::set<std::string> named;
    bool setsReturn = false;
    for (const Fragment& fragment : fragments_) {
        forEachPart(fragment.body, [&](const Part& part) {
            for (const Term& whole : part.terms) {
                setsReturn |= whole.isCall("=", 2) && whole.operands[0].text == "$return";
                forEachTerm(whole, [&](const Term& term) {
                    if (term.kind == Term::Kind::Variable && (term.text.starts_with('#') || term.text == "$return")) {
                        named.insert(term.text);
                    }
                });
            }
        });
    }
    const auto keep = [this](std::string_view name, Part part) {
        Fragment*& keeper = widgets_[std::string(name)];
        if (!keeper) {
            keeper = &fragments_.emplace_back(Fragment{std::string(name)});
        }
        keeper->body.push_back(std::move(part));
    };
    const auto grow = [](const std::string& name, Term by) {
        return Part::set(Term::variable(name), Term::call("+", Term::variable(name), std::move(by)));
    };
    if (named.contains(historyVariable)) {
        keep(eachPassage,
             Part::when(Term::call("previous"), {grow(historyVariable, Term::ofList({Term::call("previous")}))}));
    }
    if (named.contains(turnsVariable)) {
        keep(eachPassage, grow(turnsVariable, Term::ofNumber(1)));
    }
    // SugarCube's manual gives a script that keeps in it the last passage without the tag "noreturn".
    if (named.contains("$return") && !setsReturn) {
        keep(returnPoint, Part::set(Term::variable("$return"), Term::call("here")));
    }
}

void Fragments::observeAll() {
    for (const Fragment& fragment : fragments_) {
        forEachPart(fragment.body, [this](const Part& part) {
            for (const Term& term : part.terms) {
                if (part.kind == Part::Kind::Ask) {
                    variables_.observeAnswer(term.text,
                                             part.manner == Part::Manner::Numeric ? Sort::Number : Sort::Text);
                } else if (part.kind == Part::Kind::GoTo && term.kind == Term::Kind::Variable) {
                    variables_.observeText(term);
                } else if (part.kind == Part::Kind::If || part.kind == Part::Kind::Loop) {
                    variables_.observeCondition(term);
                } else {
                    variables_.observe(term);
                }
            }
        });
    }
    variables_.inferTypes();
}

std::optional<std::size_t> Fragments::findPassage(std::string_view name) const {
    // Two passages may differ only by the spaces around their names.
    for (const auto& [index, key] :
         {std::pair{&passages_, name}, {&passages_, trimmed(name)}, {&trimmedPassages_, trimmed(name)}}) {
        if (const auto found = index->find(key); found != index->end()) {
            return found->second;
        }
    }
    return std::nullopt;
}

Fragment* Fragments::find(std::string_view name) {
    if (const auto widget = widgets_.find(name); widget != widgets_.end()) {
        return widget->second;
    }
    const std::optional<std::size_t> passage = findPassage(name);
    return passage ? &fragments_[*passage] : nullptr;
}

std::optional<std::string> Fragments::storyFunction(const Term& call) {
    if (call.operands.empty() && isAmong(call.text, "here previous tags")) {
        if (call.text == "tags") {
            usesTags_ = true;
            return "here.tags";
        }
        return call.text == "here" ? "name(here)" : R"(when(previous == nowhere, "", name(previous)))";
    }
    if (!call.isCall("visits", 1) && !call.isCall("earlier visits", 1)) {
        return std::nullopt;
    }
    const Term& name = call.operands[0];
    if (name.kind != Term::Kind::Text && !name.isCall("here")) {
        throw Unconvertible("The passage whose visits this counts is worked out in play.");
    }
    const std::optional<std::size_t> passage = name.kind == Term::Kind::Text ? findPassage(name.text) : std::nullopt;
    if (name.kind == Term::Kind::Text && !passage) {
        return "0";
    }
    const std::string id = passage ? locationIds_[*passage] : "here";
    return call.text == "visits" ? "visits(" + id + ')' : "(visits(" + id + ") - when(at(" + id + "), 1, 0))";
}

Traits Fragments::traitsOf(const Block& block) {
    using enum Part::Kind;
    Traits traits;
    const auto merge = [&](const Traits& inner, bool isShown) {
        traits = {traits.shows || (isShown && inner.shows),
                  traits.acts || inner.acts,
                  traits.needsLocation || inner.needsLocation,
                  traits.hasLogicLeft || inner.hasLogicLeft,
                  traits.size + inner.size,
                  std::max(traits.depth, inner.depth)};
    };
    for (const Part& part : block) {
        const Part::Kind kind = part.kind;
        merge({.shows = kind == Print || kind == Link || kind == NamedSpan || (kind == Words && !part.isBlank()),
               .acts = kind == Set || kind == Loop || std::ranges::any_of(part.codes, &Code::rollsDice),
               .needsLocation = part.needsLocation(),
               .size = 1},
              true);
        for (const Block& inner : part.blocks) {
            merge(traitsOf(inner), kind != Change);
        }
        if (kind == Include) {
            Traits included = find(part.text)->traits;
            ++included.depth;
            merge(included, part.manner != Part::Manner::Hidden);
        }
    }
    return traits;
}

void Fragments::translate(Fragment& fragment) {
    if (!done_.insert(&fragment).second) {
        return;
    }
    open_.push_back(&fragment);
    translate(fragment.body, fragment);
    open_.pop_back();
    fragment.traits = traitsOf(fragment.body);
    fragment.traits.hasLogicLeft |= std::ranges::count(fragment.cases, Case::Kind::Logic, &Case::kind) > 0;
}

void Fragments::translate(Block& block, Fragment& fragment) {
    for (Part& part : std::exchange(block, {})) {
        translate(std::move(part), block, fragment);
    }
}

void Fragments::translateGoTo(Part& part) {
    const Term& target = part.terms[0];
    if (target.isCall("previous") || target.isCall("here")) {
        part.text = target.text;
    } else if (target.kind != Term::Kind::Text) {
        part.codes.push_back(translator_.value(target, Sort::Text));
    } else if (const std::optional<std::size_t> passage = findPassage(target.text)) {
        part.text = locationIds_[*passage];
    } else {
        const bool isAddress = target.text.find("://") != std::string::npos || target.text.starts_with("mailto:");
        throw Missing(isAddress ? "A game cannot link outside itself."
                                : "There is no passage called " + inQuotes(target.text) + '.',
                      Case::Kind::Link);
    }
}

void Fragments::translateInclude(Part& part, Fragment& fragment) {
    Fragment* included = find(part.text);
    if (!included) {
        throw part.text.starts_with("<<")
            ? Missing("This widget was not converted.", Case::Kind::Logic)
            : Missing("There is no passage called " + inQuotes(part.text) + '.', Case::Kind::Link);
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
    case Print: part.codes = translator_.printed(part.terms[0]); break;
    case Set: part.effects.push_back(translator_.effect(part.terms[0])); break;
    case Loop:
        part.text = fragment.name;
        part.caption = std::to_string(++loops_);
        [[fallthrough]];
    case If:
        std::ranges::transform(part.terms, std::back_inserter(part.codes),
                               [this](const Term& term) { return translator_.condition(term); });
        break;
    case Capture:
        for (const Term& term : part.terms) {
            if (term.kind == Term::Kind::Variable && variables_.isEverSet(term.text)) {
                append(part.codes, translator_.printed(term));
            }
        }
        break;
    case Break: throw Unconvertible("This stands outside any loop.");
    case Ask:
        if (variables_.typeOf(part.terms[0]).sort == Sort::List || part.terms[0].kind != Term::Kind::Variable) {
            throw Unconvertible("An answer cannot be kept in a list.");
        }
        part.codes.push_back({variables_[part.terms[0].text].id});
        break;
    case GoTo: translateGoTo(part); break;
    case Include: translateInclude(part, fragment); break;
    case Picture:
        if (std::string path = findPicture_(part.text); !path.empty()) {
            part.text = std::move(path);
            break;
        }
        throw Missing(Pictures::objectionTo(part.text), Case::Kind::Media);
    default: break;
    }
}

void Fragments::translate(Part part, Block& into, Fragment& fragment) {
    using enum Part::Kind;
    const auto report = [&](Case::Kind kind, const std::string& message) {
        fragment.cases.push_back({kind, {}, {}, message, part.source});
    };
    switch (part.kind) {
    case Comment: return fragment.comments.push_back(part.text);
    case Unconverted: return report(part.caseKind, part.text);
    case Words: return addWords(into, part.text);
    case Print:
        // "_word" is a variable only where there is one.
        if (const Term& term = part.terms[0]; part.source.starts_with('_') && term.kind == Term::Kind::Variable &&
                                              !variables_.isEverSet(rootOf(term)) && !variables_.isEverSet(term.text)) {
            return addWords(into, part.source);
        }
        [[fallthrough]];
    case Set:
        if (holdsMarkup(part.terms[0])) {
            report(Case::Kind::Logic, "This text holds links or macros, which show as they were written.");
        }
        break;
    case Link:
        forEachPart(part.blocks[0], [&](const Part& inner) {
            if (inner.kind == Set || inner.kind == Include || inner.kind == Loop) {
                fragment.cases.push_back({Case::Kind::Logic,
                                          {},
                                          {},
                                          "The words of a link cannot run this, so it is left out.",
                                          inner.source});
            }
        });
        break;
    default: break;
    }
    try {
        translateOwn(part, fragment);
    } catch (const Unconvertible& error) {
        const auto* missing = dynamic_cast<const Missing*>(&error);
        report(missing ? missing->kind : Case::Kind::Logic, error.what() + std::string(outcomeOfLosing(part)));
        if (part.kind == Picture) {
            addWords(into, part.caption);
        }
        for (Block& inner : part.blocks) {
            for (Part& kept :
                 part.kind == If || part.kind == Loop ? withoutSideEffects(std::move(inner)) : std::move(inner)) {
                translate(std::move(kept), into, fragment);
            }
        }
        return;
    }
    for (Block& inner : part.blocks) {
        translate(inner, fragment);
    }
    if (part.kind == Capture && (part.codes.empty() || !traitsOf(part.blocks[0]).needsLocation)) {
        return addAll(into, std::move(part.blocks[0]));
    }
    if (part.kind == Link) {
        part.blocks[0] = asLabel(std::move(part.blocks[0]));
    }
    if (part.kind == Link && std::ranges::all_of(part.blocks[1], &Part::isBlank)) {
        addAll(into, part.text.empty() ? std::move(part.blocks[0]) : Block());
    } else if (part.kind != If ||
               !std::ranges::all_of(part.blocks, [](const Block& branch) { return branch.empty(); })) {
        into.push_back(std::move(part));
    }
}

} // namespace wend::importing::twine
