#include "editor/import/twine/story_converter.h"

#include "editor/import/common/draft/spacing.h"
#include "editor/import/twine/composer.h"
#include "editor/import/twine/pictures.h"
#include "editor/import/twine/tidying.h"
#include "editor/project/included_tag.h"
#include "player/support/files/qt_strings.h"
#include "runtime/base/input_error.h"
#include "runtime/base/strings.h"

#include <QUuid>

namespace wend::importing::twine {
namespace {

constexpr auto formatNames = std::to_array<const char*>({"Harlowe", "SugarCube", "Chapbook"});

/// For a file that does not name its format, the one whose markup it has most of.
Format formatOf(const Story& story) {
    for (std::size_t i = 0; i < formatNames.size(); ++i) {
        if (toQt(story.format).startsWith(formatNames[i], Qt::CaseInsensitive)) {
            return static_cast<Format>(i);
        }
    }
    const std::array<std::vector<std::string_view>, 3> signs{
        {{"(set:", "(if:", "(link", "(display:", "(print:", "(either:", "(goto:", "(go-to:"},
         {"<<set ", "<<if ", "<<link", "<<include ", "<<print ", "<<goto ", "<<back"},
         {"\n--\n", "\n[if ", "{embed passage", "{back link", "{text input", "{reveal link"}}};
    std::array<int, 3> counts{};
    for (std::size_t format = 0; format < signs.size() && story.format.empty(); ++format) {
        for (const Passage& passage : story.passages) {
            counts[format] +=
                std::ranges::any_of(signs[format],
                                    [&](std::string_view sign) { return passage.text.find(sign) != std::string::npos; })
                    ? 1
                    : 0;
        }
    }
    if (!story.format.empty()) {
        return Format::Other;
    }
    const auto most = std::ranges::max_element(counts);
    // Compilers of Twee assume SugarCube.
    return *most == 0 ? Format::SugarCube : static_cast<Format>(most - counts.begin());
}

/// When a passage runs, other than by being gone to.
enum class Role : std::uint8_t { Ordinary, Startup, Header, Footer, Caption, Menu, Sidebar, Store };

/// A passage has the role if it has one of the names, or one of the tags. Both lists are as isAmong takes them.
struct SpecialPassage {
    Format format;
    std::string_view names;
    std::string_view tags;
    Role role;
};

/// The first that fits counts.
constexpr auto specialPassages = std::to_array<SpecialPassage>({
    {Format::Harlowe, "", "startup", Role::Startup},
    {Format::Harlowe, "", "header", Role::Header},
    {Format::Harlowe, "", "footer", Role::Footer},
    {Format::SugarCube, "StoryInit", "init", Role::Startup},
    {Format::SugarCube, "PassageReady PassageHeader", "", Role::Header},
    {Format::SugarCube, "PassageFooter PassageDone", "", Role::Footer},
    {Format::SugarCube, "StoryCaption", "", Role::Caption},
    {Format::SugarCube, "StoryMenu", "", Role::Menu},
    {Format::SugarCube, "StoryBanner StorySubtitle StoryShare StoryDisplayTitle StoryInterface", "", Role::Sidebar},
    {Format::SugarCube, "StoryAuthor", "widget Twine.image", Role::Store},
});

Role roleOf(const Passage& passage, Format format) {
    for (const SpecialPassage& special : specialPassages) {
        const auto isSpecialTag = [&](const std::string& tag) { return isAmong(tag, special.tags); };
        if (special.format == format &&
            (isAmong(passage.name, special.names) || std::ranges::any_of(passage.tags, isSpecialTag))) {
            return special.role;
        }
    }
    return Role::Ordinary;
}

Part includeOf(std::string_view name, bool isShown = true) {
    return {.kind = Part::Kind::Include,
            .manner = isShown ? Part::Manner::Plain : Part::Manner::Hidden,
            .text = std::string(name)};
}

class StoryConverter {
public:
    StoryConverter(const Story& story, const QString& folder, Draft& draft)
        : story_(story), draft_(draft), format_(formatOf(story)),
          pictures_(story, folder, draft.result().project.companions),
          fragments_(story, format_, draft, [this](const std::string& address) { return pictures_.adopt(address); }),
          shared_(fragments_, story, draft) {}

    void run() {
        sortPassages();
        describeGame();
        for (std::size_t i = 0; i < story_.passages.size(); ++i) {
            locations_.push_back(&addLocation(i));
        }
        spreadOut(locations_);
        casesOfGame_ = draft_.result().cases.size();
        draft_.removeErrors();
        reportAll();
    }

private:
    void sortPassages() {
        for (std::size_t i = 0; i < story_.passages.size(); ++i) {
            const Passage& passage = story_.passages[i];
            Fragment& fragment = fragments_.all()[i];
            Role role = roleOf(passage, format_);
            // The caption's links would give every passage a way on.
            if (role == Role::Caption) {
                role = fragment.traits.needsLocation ? Role::Sidebar : Role::Footer;
            }
            roles_.push_back(role);
            Block* runs = nullptr;
            if (role == Role::Startup) {
                runs = &startup_;
            } else if (role == Role::Header) {
                runs = &headers_;
            } else if (role == Role::Footer) {
                runs = &footers_;
            }
            if (runs) {
                const bool isShown = format_ == Format::Harlowe ||
                                     (role != Role::Startup && !isAmong(passage.name, "PassageReady PassageDone"));
                runs->insert(passage.name == "PassageReady" ? runs->begin() : runs->end(),
                             {Part::words("\n\n"), includeOf(passage.name, isShown), Part::words("\n\n")});
                fragment.isIncluded = true;
                if (role != Role::Startup) {
                    onEveryPage_.insert(&fragment);
                }
            } else if (role == Role::Sidebar) {
                fragment.cases.push_back(
                    {fragment.traits.acts || fragment.traits.needsLocation ? Case::Kind::Logic : Case::Kind::Detail,
                     {},
                     {},
                     "Wend's player has no such sidebar, so this passage is never shown.",
                     {}});
            } else if (passage.name == "StoryAuthor") {
                draft_.header().author = plainWords(fragment.body);
            }
        }
    }

    void describeGame() {
        model::Header& header = draft_.header();
        if (!QUuid::fromString(toQt(story_.ifid)).isNull()) {
            header.ifid = story_.ifid;
        }
        const auto reportOnGame = [&](Case::Kind kind, const std::string& message, const std::string& source) {
            draft_.report(header, {kind, "", header.title, message, source});
        };
        std::optional<std::size_t> start = fragments_.findPassage(story_.start.empty() ? "Start" : story_.start);
        if (!start) {
            start =
                static_cast<std::size_t>(std::ranges::find(roles_, Role::Ordinary) - roles_.begin()) % roles_.size();
            reportOnGame(Case::Kind::Link,
                         (story_.start.empty() ? "The story names no starting passage"
                                               : "The starting passage is missing, as if the file were cut short") +
                             std::string(", so the game starts at ") + inQuotes(story_.passages[*start].name) + '.',
                         story_.start);
        }
        header.start = fragments_.locationOf(*start);
        // A passage's name is for its author, and may give the plot away.
        header.headings = false;
        header.map = false;
        for (const std::string& script : story_.scripts) {
            if (!trimmed(script).empty()) {
                reportOnGame(Case::Kind::Logic, std::string(scriptObjection), std::string(trimmed(script)));
            }
        }
        if (format_ == Format::Other) {
            reportOnGame(Case::Kind::Detail,
                         "Of the story format " + inQuotes(story_.format) + ", only text and links are read.", {});
        }
        Composition opening = compose(startup_, shared_, nullptr);
        header.setup = std::move(opening.effects);
        header.intro = std::move(opening.text);
    }

    /// Whether a link or a go-to is on offer whatever the variables hold.
    bool alwaysLeadsOn(const Block& block) {
        return std::ranges::any_of(block, [this](const Part& part) {
            const auto leads = [this](const Block& inner) { return alwaysLeadsOn(inner); };
            switch (part.kind) {
            case Part::Kind::GoTo: return true;
            case Part::Kind::Include: return leads(fragments_.find(part.text)->body);
            case Part::Kind::If:
                return part.blocks.size() > part.codes.size() && std::ranges::all_of(part.blocks, leads);
            default: return !part.blocks.empty() && leads(part.blocks.back());
            }
        });
    }

    /// Ends the game where there is no way on: at once, or by a choice if there is still something to click or answer.
    void addEnding(model::Location& location, Composition& composed) {
        std::string isStuck;
        for (const model::Exit& exit : location.exits) {
            isStuck = both(isStuck, exit.condition.text.empty() ? "false" : negated(exit.condition.text));
        }
        if (location.actions.empty() && !composed.asks) {
            model::Effect end = plainEffect("end", draft_.ending());
            composed.effects.push_back(isStuck.empty() ? std::move(end) : ifEffect(isStuck, {end}));
        } else if (location.exits.empty() && !composed.clickTravels) {
            model::Action& action = location.actions.emplace_back();
            action.id = "_end";
            action.label = "The End";

            action.effects = {plainEffect("end", draft_.ending())};
        }
    }

    model::Location& addLocation(std::size_t index) {
        const Passage& passage = story_.passages[index];
        Fragment& fragment = fragments_.all()[index];
        auto& location = draft_.add<model::Location>(model::Collection::Locations, fragments_.locationOf(index));
        location.name = fragment.name;
        location.tags = passage.tags;
        location.position = passage.position;
        if (fragments_.usesTags()) {
            location.values.emplace_back("tags", Json::Array(passage.tags.begin(), passage.tags.end()));
        }
        const bool isOrdinary = roles_[index] == Role::Ordinary;
        if (!isOrdinary || fragment.isIncluded) {
            location.tags.emplace_back(includedTag);
        }
        Block page;
        for (const std::string_view keeper : {Fragments::eachPassage, Fragments::returnPoint}) {
            if (isOrdinary && fragments_.find(keeper) &&
                (keeper == Fragments::eachPassage || !passage.hasTag("noreturn"))) {
                page.push_back(includeOf(keeper));
            }
        }
        append(page, isOrdinary ? headers_ : Block());
        // One that no other passage includes is written out, so that its words are the location's own.
        const bool isShared = fragment.isIncluded && fragments_.find(passage.name) == &fragment;
        append(page, isShared ? Block{includeOf(passage.name)} : std::move(fragment.body));
        const std::size_t ownEnd = page.size();
        append(page, isOrdinary ? footers_ : Block());

        const std::span<const Part> own = isShared ? std::span(fragment.body) : std::span(page).first(ownEnd);
        Composition composed = compose(page, shared_, &location, closingLinks(own));
        if (isOrdinary && !alwaysLeadsOn(page)) {
            addEnding(location, composed);
        }
        // A picture is shown beside words, so one that stands alone needs an effect.
        if (composed.text.empty() && !location.image.empty()) {
            composed.effects.insert(composed.effects.begin(), plainEffect("show", location.image));
        }
        location.description = std::move(composed.text);
        if (!composed.effects.empty()) {
            model::Action& arrival = *location.actions.emplace(location.actions.begin());
            arrival.id = "_arrival";
            arrival.on = "enter";
            arrival.effects = stoppingAtTravel(std::move(composed.effects), shared_);
        }
        for (std::string& source : composed.strayChanges) {
            fragment.cases.push_back(
                {Case::Kind::Logic,
                 {},
                 {},
                 "This changes a part of the page that the passage does not have, so its words show at the end.",
                 std::move(source)});
        }
        if (roles_[index] == Role::Menu) {
            offerEverywhere(location, fragment);
        }
        return location;
    }

    void offerEverywhere(const model::Location& menu, Fragment& fragment) {
        const std::size_t before = draft_.header().protagonist.actions.size();
        for (const model::Exit& exit : menu.exits) {
            if ((exit.label + exit.condition.text).find("self.") == std::string::npos && !exit.to.starts_with('{')) {
                model::Action& action = draft_.header().protagonist.actions.emplace_back();
                action.id = exit.id;
                action.label = exit.label;
                action.condition = exit.condition;
                action.effects = exit.effects;
                action.effects.push_back(travelEffect(exit.to));
            }
        }
        if (!menu.actions.empty() || draft_.header().protagonist.actions.size() - before < menu.exits.size()) {
            fragment.cases.push_back(
                {Case::Kind::Logic,
                 {},
                 {},
                 "Of the story's menu, only plain links to passages are offered. The rest is left out.",
                 {}});
        }
    }

    /// Lays what the checker refused at the door of the fragments that it came from.
    void traceRefusals(std::set<std::size_t>& listed) {
        std::map<std::string_view, std::size_t> passages;
        for (std::size_t i = 0; i < locations_.size() && !draft_.result().cases.empty(); ++i) {
            passages[locations_[i]->id] = i;
        }
        for (Case& found : std::span(draft_.result().cases).subspan(casesOfGame_)) {
            const std::string id = found.place.substr(found.place.find('/') + 1);
            const Fragment* source = passages.contains(id) ? &fragments_.all()[passages[id]] : shared_.sourceOf(id);
            if (source) {
                losesLogic_[source] = true;
                listed.insert(source->passage);
                found.origin = locations_[source->passage]->name;
            }
            for (std::size_t i = 0; i < roles_.size() && found.place.empty(); ++i) {
                if (roles_[i] == Role::Startup) {
                    fragments_.all()[i].cases.push_back({found.kind, {}, {}, found.message, found.source});
                }
            }
        }
    }

    bool losesLogic(const Fragment& fragment) {
        if (!losesLogic_.contains(&fragment)) {
            const bool loses =
                std::ranges::count(fragment.cases, Case::Kind::Logic, &Case::kind) > 0 ||
                std::ranges::any_of(fragment.includes, [this](const Fragment* used) { return losesLogic(*used); });
            losesLogic_[&fragment] = loses;
        }
        return losesLogic_[&fragment];
    }

    /// A case for a fragment whose own logic is whole, if it runs some that is not.
    std::optional<Case> caseOfWhatItRuns(const Fragment& fragment) {
        std::set<const Fragment*> used = fragment.includes;
        if (&fragment == &fragments_.all()[fragment.passage] && roles_[fragment.passage] == Role::Ordinary) {
            used.insert(onEveryPage_.begin(), onEveryPage_.end());
        }
        std::set<std::string> names;
        for (const Fragment* one : used) {
            if (losesLogic(*one)) {
                names.insert(one->name.starts_with("<<") ? one->name + ">>" : inQuotes(one->name));
            }
        }
        std::string list;
        for (const std::string& name : names) {
            list += (list.empty() ? "" : ", ") + name;
        }
        return list.empty()
                   ? std::nullopt
                   : std::optional(Case{Case::Kind::Logic,
                                        {},
                                        {},
                                        "This passage also runs " + list + ", where some code did not convert.",
                                        {}});
    }

    /// Gives the passages that have a case of lost logic.
    std::set<std::size_t> reportCases() {
        std::set<std::size_t> listed;
        traceRefusals(listed);
        const auto report = [&](const Fragment& fragment, model::Routine* routine, Case found) {
            model::Location& location = *locations_[fragment.passage];
            if (found.kind == Case::Kind::Logic) {
                listed.insert(fragment.passage);
            }
            found.place = routine ? "routines/" + routine->id : "locations/" + location.id;
            found.origin = location.name;
            draft_.report(routine ? static_cast<model::Element&>(*routine) : location, std::move(found));
        };
        for (const Fragment& fragment : fragments_.all()) {
            model::Routine* routine = shared_.madeFor(fragment);
            for (const Case& found : fragment.cases) {
                report(fragment, routine, found);
            }
            for (const std::string& comment : fragment.comments) {
                addNote(routine ? static_cast<model::Element&>(*routine) : *locations_[fragment.passage],
                        trimmed(comment));
            }
        }
        for (const std::size_t passage : listed) {
            addNote(*locations_[passage], "The passage as it was:\n" + story_.passages[passage].text);
        }
        for (const Fragment& fragment : fragments_.all()) {
            if (auto found = listed.contains(fragment.passage) ? std::nullopt : caseOfWhatItRuns(fragment)) {
                report(fragment, nullptr, std::move(*found));
            }
        }
        return listed;
    }

    void reportAll() {
        const std::size_t converted = locations_.size() - reportCases().size();
        std::size_t links = 0;
        for (const model::Location* location : locations_) {
            links += location->exits.size();
        }
        draft_.result().format =
            format_ == Format::Other ? story_.format : formatNames[static_cast<std::size_t>(format_)];
        draft_.result().counts = {{"passages", locations_.size()},
                                  {"links", links},
                                  {"converted", converted},
                                  {"converted_with_includes", converted}};
    }

    const Story& story_;
    Draft& draft_;
    Format format_;
    Pictures pictures_;
    Fragments fragments_;
    SharedRecords shared_;
    std::vector<Role> roles_;
    std::vector<model::Location*> locations_;
    /// How many cases there were before the checker had its say.
    std::size_t casesOfGame_ = 0;
    Block startup_;
    Block headers_;
    Block footers_;
    std::set<const Fragment*> onEveryPage_;
    std::map<const Fragment*, bool> losesLogic_;
};

} // namespace

void convertStory(const Story& story, const QString& folder, Draft& draft) {
    if (story.passages.empty()) {
        throw InputError("the story " + inQuotes(story.title) + " has no passages");
    }
    StoryConverter(story, folder, draft).run();
}

} // namespace wend::importing::twine
