#include "editor/import/twine/fragments.h"

#include "editor/import/twine/lowering.h"
#include "player/support/files/qt_strings.h"
#include "runtime/base/strings.h"

#include <QCollator>

namespace wend::importing::twine {

Fragments::Fragments(const Story& story, Format format, Draft& draft)
    : format(format), story_(story),
      variables_(draft, format == Format::Other ? Dialect::Chapbook : static_cast<Dialect>(format)),
      translator_(variables_, [this](const Term& call) { return storyFunction(call); }) {
    hasScripts = std::ranges::any_of(story.scripts, [](const std::string& script) { return !trimmed(script).empty(); });
    for (const Passage& passage : story.passages) {
        // As in Tweego, the later of two with one name counts.
        passages_[passage.name] = locationIds_.size();
        trimmedPassages_.try_emplace(trimmed(passage.name), locationIds_.size());
        locationIds_.push_back(draft.ids().make(passage.name, "passage"));
        hasScripts |=
            passage.text.find("<script") != std::string::npos || passage.text.find("Template.add") != std::string::npos;
    }
    translator_.hasScripts = hasScripts;
    StoryContext context{format,
                         [this](std::string_view name) { return findPassage(name).has_value(); },
                         {},
                         hasScripts,
                         story.version.empty() || story.version >= "2.37"};
    readAll(context);
    Lowering lowering(*this, context);
    lowerStory(lowering);
    observeAll();
    for (Fragment& fragment : fragments_) {
        translate(fragment);
    }
    for (const Fragment& fragment : fragments_) {
        for (const model::Variable& parameter : fragment.parameters) {
            draft.removeVariable(parameter.id);
        }
    }
}

void Fragments::readAll(StoryContext& context) {
    for (std::size_t i = 0; i < story_.passages.size() && format == Format::SugarCube; ++i) {
        std::ranges::move(widgetsIn(story_.passages[i].text), std::inserter(context.widgets, context.widgets.end()));
    }
    for (const Passage& passage : story_.passages) {
        const bool isData =
            std::ranges::any_of(passage.tags, [](const std::string& tag) { return tag.starts_with("Twine."); });
        if (isData) {
            variables_.draft.media().names[passage.name] = trimmed(passage.text);
        }
        context.passage = passage.name;
        fragments_.push_back({std::string(trimmed(passage.name)), fragments_.size(),
                              isData ? Block() : readPassage(passage.text, context, passage.hasTag("nobr")),
                              findPassage(passage.name) == fragments_.size() ? roleOf(passage, format) : Role::Store});
    }
    // Widgets come first, since a call of one that encloses words needs its body.
    for (const bool findsWidgets : {true, false}) {
        // NOLINTNEXTLINE(modernize-loop-convert): setting a part apart adds a fragment.
        for (std::size_t i = 0; i < fragments_.size(); ++i) {
            if (context.widgets.empty() && fragments_[i].role == Role::Ordinary) {
                continue;
            }
            forEachPart(fragments_[i].body, [&](Part& part) {
                if ((part.kind == Part::Kind::Widget) == findsWidgets) {
                    setApart(part, fragments_[i].passage);
                }
            });
        }
    }
}

/// Makes a fragment of a widget, of a call that gives one its contents, and of what Harlowe adds to each sidebar.
void Fragments::setApart(Part& part, std::size_t passage) {
    constexpr std::size_t mostCopies = 2'000;
    const Role role = fragments_[passage].role;
    const std::string name = part.text.substr(0, 100) + ' ' + std::to_string(fragments_.size());
    if (part.kind == Part::Kind::Widget) {
        widgets_[part.text] = &fragments_.emplace_back(Fragment{part.text, passage, std::move(part.blocks[0])});
        part = {};
    } else if (part.kind == Part::Kind::Change && part.text == "?sidebar" &&
               (role == Role::Header || role == Role::Footer)) {
        const Term isShown = Term::variable("#sidebar " + std::to_string(fragments_.size()));
        fragments_.push_back({"<<" + name, passage, {Part::when(isShown, std::move(part.blocks[0]))}, Role::Sidebar});
        widgets_[fragments_.back().name] = &fragments_.back();
        keeper(eachPassage).push_back(Part::set(isShown, Term::ofBoolean(false)));
        part = Part::set(isShown, Term::ofBoolean(true));
    } else if (part.kind == Part::Kind::Include && !part.blocks.empty() && find(part.text)) {
        const Block contents = std::move(std::exchange(part.blocks, {})[0]);
        Fragment copy = *find(part.text);
        forEachBlock(copy.body, [&](Block& block) {
            for (Part& inner : block) {
                if (inner.kind == Part::Kind::Print && inner.terms[0] == Term::variable("_contents")) {
                    inner = Part::holding(Part::Kind::NamedSpan, {}, contents);
                }
            }
        });
        copy.name = part.text = name;
        if (widgets_.size() < mostCopies) {
            widgets_[name] = &fragments_.emplace_back(std::move(copy));
        }
    }
}

Block& Fragments::keeper(std::string_view name) {
    Fragment*& keeper = widgets_[std::string(name)];
    if (!keeper) {
        keeper = &fragments_.emplace_back(Fragment{std::string(name)});
    }
    return keeper->body;
}

std::vector<Fragment*> Fragments::withRole(Role role) {
    std::vector<Fragment*> found;
    for (Fragment& fragment : fragments_) {
        if (fragment.role == role) {
            found.push_back(&fragment);
        }
    }
    // Harlowe goes by their names.
    QCollator names(QLocale::English);
    names.setNumericMode(true);
    if (format == Format::Harlowe && role < Role::Sidebar && role != Role::Ordinary) {
        std::ranges::stable_sort(found, names, [](const Fragment* one) { return toQt(one->name); });
    }
    std::ranges::stable_partition(found,
                                  [](const Fragment* one) { return isAmong(one->name, "PassageReady PassageFooter"); });
    return found;
}

std::size_t Fragments::start() const {
    const auto ordinary = std::ranges::find(fragments_, Role::Ordinary, &Fragment::role);
    return findPassage(story_.start.empty() ? "Start" : story_.start)
        .value_or(ordinary == fragments_.end() ? 0 : ordinary->passage);
}

void Fragments::observeAll() {
    for (Fragment& fragment : fragments_) {
        const auto name = [&](const std::string& text, bool isName) {
            if (const Fragment* other = isName ? find(text) : nullptr) {
                fragment.named.insert(other);
            }
        };
        forEachTermIn(fragment.body, [&](const Term& term) {
            name(term.text, term.kind == Term::Kind::Text);
            restarts_ |= term.isCall("restart");
        });
        forEachPart(fragment.body, [&](const Part& part) {
            using enum Part::Kind;
            name(part.text, part.kind == Include);
            if (part.kind == Sound && part.manner == Part::Manner::Hidden) {
                variables_.draft.media().names.try_emplace(part.text, part.caption);
            }
            for (const Term& term : part.terms) {
                if (part.kind == Ask) {
                    variables_.observeAnswer(term.text,
                                             part.manner == Part::Manner::Numeric ? Sort::Number : Sort::Text);
                } else if (part.kind == If || part.kind == Loop) {
                    variables_.observe(term, Sort::Boolean);
                } else {
                    variables_.observe(term, part.kind == GoTo ? Sort::Text : Sort::Unknown);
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

std::string Fragments::visitsTo(const std::string& id) {
    if (!restarts_) {
        return "visits(" + id + ')';
    }
    counted_.insert(id);
    return "(visits(" + id + ") - " + id + '.' + visitsBefore + ')';
}

std::optional<std::string> Fragments::storyFunction(const Term& call) {
    if (call.isCall("tags", 0)) {
        usesTags = true;
        return "here.tags";
    }
    if (call.isCall("here", 0)) {
        return "name(here)";
    }
    if (call.isCall("previous", 0)) {
        std::string isFirst = "previous == nowhere";
        if (restarts_) {
            const std::string& opening = locationIds_[start()];
            isFirst += " or (at(" + opening + ") and " + visitsTo(opening) + " == 1)";
        }
        return "when(" + isFirst + R"(, "", name(previous)))";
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
    return call.text == "visits" ? visitsTo(id) : '(' + visitsTo(id) + " - when(at(" + id + "), 1, 0))";
}

Traits Fragments::traitsOf(const Block& block) {
    using enum Part::Kind;
    Traits traits;
    const auto merge = [&](const Traits& inner, bool isShown) {
        traits = {traits.shows || (isShown && inner.shows),
                  traits.acts || inner.acts,
                  traits.needsLocation || inner.needsLocation,
                  traits.hasLogicLeft || inner.hasLogicLeft,
                  traits.travels || inner.travels,
                  traits.size + inner.size,
                  std::max(traits.depth, inner.depth)};
    };
    for (const Part& part : block) {
        const Part::Kind kind = part.kind;
        merge(
            {.shows = kind == Print || kind == Picture || kind == Link || kind == NamedSpan ||
                      (kind == Words && !part.isBlank()),
             .acts = kind == Set || kind == Loop || kind == Sound || std::ranges::any_of(part.codes, &Code::rollsDice),
             .needsLocation = part.needsLocation(),
             .travels = kind == GoTo,
             .size = 1},
            true);
        for (const Block& inner : part.blocks) {
            Traits inside = traitsOf(inner);
            inside.travels &= kind != Link;
            merge(inside, kind != Change);
        }
        if (kind == Include) {
            Traits included = find(part.text)->traits;
            ++included.depth;
            merge(included, part.manner != Part::Manner::Hidden);
        }
    }
    return traits;
}

} // namespace wend::importing::twine
