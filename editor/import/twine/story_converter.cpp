#include "editor/import/twine/composer.h"
#include "editor/import/twine/tidying.h"
#include "editor/project/included_tag.h"
#include "player/support/files/qt_strings.h"
#include "runtime/base/input_error.h"
#include "runtime/base/strings.h"

#include <QUuid>

namespace wend::importing::twine {
namespace {

Part includeOf(std::string_view name, bool isShown = true) {
    return {.kind = Part::Kind::Include,
            .manner = isShown ? Part::Manner::Plain : Part::Manner::Hidden,
            .text = std::string(name)};
}

class StoryConverter {
public:
    StoryConverter(const Story& story, Draft& draft)
        : story_(story), draft_(draft), fragments_(story, formatOf(story), draft), shared_(fragments_, story, draft) {}

    void run() {
        headers_ = includesOf(Role::Header);
        footers_ = includesOf(Role::Footer);
        describeGame();
        addSidebar();
        std::vector<model::Location*> locations;
        locations.reserve(story_.passages.size());
        for (std::size_t i = 0; i < story_.passages.size(); ++i) {
            locations.push_back(&addLocation(i));
        }
        spreadOut(locations);
        writeRestart(locations);
        reportOnStory(story_, locations, shared_);
    }

private:
    Block includesOf(Role role) {
        Block block;
        for (Fragment* special : fragments_.withRole(role)) {
            const bool isShown = fragments_.format == Format::Harlowe ||
                                 (role != Role::Startup && !isAmong(special->name, "PassageReady PassageDone"));
            append(block, {Part::words("\n\n"), includeOf(story_.passages[special->passage].name, isShown),
                           Part::words("\n\n")});
            special->isIncluded = true;
        }
        return block;
    }

    void describeGame() {
        model::Header& header = draft_.header();
        if (!QUuid::fromString(toQt(story_.ifid)).isNull()) {
            header.ifid = story_.ifid;
        }
        if (const Fragment* author = fragments_.find("StoryAuthor")) {
            header.author = plainWords(author->body);
        }
        header.start = fragments_.locationOf(fragments_.start());
        header.form = "story";
        // A passage's name is for its author, and may give the plot away.
        header.headings = false;
        header.map = false;
        Composition opening = compose(includesOf(Role::Startup), shared_, nullptr);
        header.setup = std::move(opening.effects);
        header.intro = std::move(opening.text);
        header.asksFirst = !opening.asks;
    }

    /// Its words become a page, and its links are offered everywhere. What it does is done after each passage.
    void addSidebar() {
        std::string text;
        for (Fragment* part : fragments_.withRole(Role::Sidebar)) {
            if (part->traits.travels || runsAny(part->body, {Part::Kind::Ask})) {
                append(footers_, {Part::words("\n\n"), includeOf(part->name)});
                part->isIncluded = true;
                continue;
            }
            offerEverywhere(*part);
            Composition composed = compose(part->body, shared_, nullptr, closingLinks(part->body));
            text += (text.empty() || composed.text.empty() ? "" : "\n\n") + composed.text;
            if (!composed.effects.empty()) {
                auto& routine =
                    draft_.add<model::Routine>(model::Collection::Routines, draft_.ids().unique("sidebar_effects"));
                routine.effects = std::move(composed.effects);
                footers_.push_back({.kind = Part::Kind::Set, .effects = {plainEffect("call", routine.id)}});
            }
        }
        if (!text.empty()) {
            auto& page = draft_.add<model::Page>(model::Collection::Pages, draft_.ids().unique("sidebar"));
            page.name = "Sidebar";
            page.text = std::move(text);
        }
    }

    void offerEverywhere(Fragment& sidebar) {
        model::Location menu;
        compose(sidebar.body, shared_, &menu);
        bool losesAny = !menu.actions.empty();
        for (model::Exit& exit : menu.exits) {
            const auto needsPage = [](const model::Effect& effect) {
                return effect.expression.text.starts_with("self.");
            };
            if ((exit.label + exit.condition.text).find("self.") != std::string::npos ||
                std::ranges::any_of(exit.effects, needsPage)) {
                losesAny = true;
                continue;
            }
            model::Action& action = draft_.header().protagonist.actions.emplace_back();
            action.id = menuIds_.unique(exit.id);
            action.label = exit.label;
            action.condition = exit.condition;
            action.effects = std::move(exit.effects);
            if (action.effects.empty() || !shared_.travels(action.effects.back()) || exit.to != "{here}") {
                action.effects.push_back(travelEffect(exit.to));
            }
        }
        if (losesAny) {
            sidebar.report(Case::Kind::Logic, "Of the sidebar's links, only those that lead to a passage are offered.");
        }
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
        std::string isStuck = composed.travels ? "here == self" : "";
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

    /// An action that is running does not start again. So where go-tos can lead back to their own passage, its effects
    /// are a routine that sees this and calls itself.
    Effects repeatedOnReturn(Effects effects, model::Location& location) {
        auto& routine =
            draft_.add<model::Routine>(model::Collection::Routines, draft_.ids().unique(location.id + "_arrival"));
        const std::string visits = "visits(" + location.id + ')';
        location.values.insert(location.values.end(), {{"first_visit", 0}, {"last_visit", 0}});
        routine.effects = {setEffect("self.last_visit", visits)};
        append(routine.effects, std::move(effects));
        routine.effects.push_back(
            ifEffect("here == self and " + visits + " > self.last_visit and " + visits + " < self.first_visit + 100",
                     {plainEffect("call", routine.id)}));
        return {setEffect("self.first_visit", visits), plainEffect("call", routine.id)};
    }

    model::Location& addLocation(std::size_t index) {
        const Passage& passage = story_.passages[index];
        Fragment& fragment = fragments_.all()[index];
        auto& location = draft_.add<model::Location>(model::Collection::Locations, fragments_.locationOf(index));
        location.name = fragment.name;
        location.tags = passage.tags;
        location.position = passage.position;
        if (fragments_.usesTags) {
            location.values.emplace_back("tags", Json::Array(passage.tags.begin(), passage.tags.end()));
        }
        const bool isOrdinary = fragment.role == Role::Ordinary;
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
        if (isShared) {
            page.push_back(includeOf(passage.name));
        } else {
            // Nothing else needs such a body, and its memory can serve the locations that follow.
            append(page, fragment.isIncluded ? Block(fragment.body) : std::move(fragment.body));
        }
        const std::size_t ownEnd = page.size();
        append(page, isOrdinary ? footers_ : Block());

        const std::span<const Part> own = isShared ? std::span(fragment.body) : std::span(page).first(ownEnd);
        Composition composed = compose(page, shared_, &location, closingLinks(own));
        if (composed.mayReturn) {
            composed.effects = repeatedOnReturn(std::move(composed.effects), location);
        }
        if (isOrdinary && !alwaysLeadsOn(page)) {
            addEnding(location, composed);
        }
        location.description = std::move(composed.text);
        if (!composed.effects.empty()) {
            model::Action& arrival = *location.actions.emplace(location.actions.begin());
            arrival.id = "_arrival";
            arrival.on = "enter";
            arrival.effects = std::move(composed.effects);
        }
        for (Case& found : composed.cases) {
            // What a header or a footer lacks is told once, and not for each passage.
            if (passage.text.find(found.source) != std::string::npos || toldOnce_.insert(found.source).second) {
                fragment.cases.push_back(std::move(found));
            }
        }
        return location;
    }

    void writeRestart(const std::vector<model::Location*>& locations) {
        Effects effects;
        for (model::Location* location : locations) {
            if (fragments_.forgetsVisitsTo(location->id)) {
                location->values.emplace_back(Fragments::visitsBefore, 0);
                effects.push_back(
                    setEffect(location->id + '.' + Fragments::visitsBefore, "visits(" + location->id + ')'));
            }
        }
        if (!shared_.restart) {
            return;
        }
        for (const model::Variable& variable : draft_.result().project.game.variables()) {
            effects.push_back(setEffect(variable.id, compactJson(variable.value)));
        }
        append(effects, draft_.header().setup);
        effects.push_back(travelEffect(draft_.header().start));
        shared_.restart->effects = std::move(effects);
    }

    const Story& story_;
    Draft& draft_;
    Fragments fragments_;
    SharedRecords shared_;
    Block headers_;
    Block footers_;
    Ids menuIds_;
    std::set<std::string> toldOnce_;
};

} // namespace

void convertStory(const Story& story, Draft& draft) {
    if (story.passages.empty()) {
        throw InputError("this Twine story has no passages; the file may be cut short");
    }
    StoryConverter(story, draft).run();
}

} // namespace wend::importing::twine
