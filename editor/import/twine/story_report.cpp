#include "editor/import/twine/shared_records.h"
#include "runtime/base/strings.h"

namespace wend::importing::twine {
namespace {

/// What a passage has lost.
enum Loss : std::uint8_t { None, Logic, Script };

class StoryReport {
public:
    StoryReport(const Story& story, const std::vector<model::Location*>& locations, SharedRecords& shared)
        : story_(story), locations_(locations), shared_(shared), draft_(shared.draft), fragments_(shared.fragments) {}

    void write() {
        reportOnFiles();
        const std::size_t earlier = draft_.result().cases.size();
        draft_.removeErrors();
        traceRefusals(earlier);
        reportCases();
        count();
    }

private:
    void reportOnFiles() {
        if (!fragments_.findPassage(story_.start.empty() ? "Start" : story_.start)) {
            draft_.warn("The starting passage " + inQuotes(story_.start.empty() ? "Start" : story_.start) +
                            " is not in " + story_.files + ", so the game starts at " +
                            inQuotes(story_.passages[fragments_.start()].name) + '.',
                        story_.start);
        }
        for (const Passage& passage : story_.passages) {
            if (const Passage& last = story_.passages[fragments_.findPassage(passage.name).value_or(0)];
                &last != &passage) {
                draft_.warn("A passage called " + inQuotes(passage.name) + " is in " + passage.file + " and again in " +
                            last.file + ". Links lead to the later one.");
            }
        }
        for (const std::string& script : story_.scripts) {
            if (!trimmed(script).empty()) {
                draft_.report(Case::Kind::Script, std::string(scriptObjection), std::string(trimmed(script)));
            }
        }
        if (const std::string_view rules = trimmed(story_.stylesheet); !rules.empty()) {
            draft_.report(Case::Kind::Detail, "Wend has no stylesheets, so this one styles and hides nothing.",
                          std::string(rules));
        }
        if (fragments_.format == Format::Other) {
            draft_.report(Case::Kind::Detail,
                          "Of the story format " + inQuotes(story_.format) + ", only text and links are read.");
        }
    }

    /// Lays what the checker refused at the door of the fragments that it came from.
    void traceRefusals(std::size_t first) {
        for (Case& found : std::span(draft_.result().cases).subspan(first)) {
            const std::string id = found.place.substr(found.place.find('/') + 1);
            const auto location = std::ranges::find(locations_, id, &model::Location::id);
            const auto index = static_cast<std::size_t>(location - locations_.begin());
            if (const Fragment* source =
                    location != locations_.end() ? &fragments_.all()[index] : shared_.sourceOf(id)) {
                refused_.insert(source);
                found.origin = locations_[source->passage]->name;
            }
        }
    }

    Loss ownLossOf(const Fragment& fragment) const {
        if (std::ranges::count(fragment.cases, Case::Kind::Script, &Case::kind) > 0) {
            return Script;
        }
        return refused_.contains(&fragment) || std::ranges::any_of(fragment.cases, &Case::losesLogic) ? Logic : None;
    }

    /// With all that it includes.
    Loss lossOf(const Fragment& fragment) {
        if (!losses_.contains(&fragment)) {
            Loss loss = ownLossOf(fragment);
            for (const Fragment* used : fragment.includes) {
                loss = std::max(loss, lossOf(*used));
            }
            losses_[&fragment] = loss;
        }
        return losses_[&fragment];
    }

    void reportCases() {
        for (const Fragment& fragment : fragments_.all()) {
            model::Routine* routine = shared_.madeFor(fragment);
            model::Location& location = *locations_[fragment.passage];
            model::Element& holder = routine ? static_cast<model::Element&>(*routine) : location;
            for (Case found : fragment.cases) {
                found.place = (routine ? "routines/" : "locations/") + holder.id;
                found.origin = location.name;
                draft_.report(holder, std::move(found));
            }
            for (const std::string& comment : fragment.comments) {
                addNote(holder, trimmed(comment));
            }
            if (ownLossOf(fragment) != None && listed_.insert(fragment.passage).second) {
                addNote(location, "The passage as it was:\n" + story_.passages[fragment.passage].text);
            }
        }
    }

    /// How many ordinary passages can be reached from the start, without the sidebar. Where a go-to is worked out in
    /// play, any that is named on the way or at start-up counts.
    std::size_t reachable() {
        std::vector<const Fragment*> open;
        std::set<const Fragment*> seen;
        const auto reach = [&](const Fragment* fragment) {
            if (seen.insert(fragment).second) {
                open.push_back(fragment);
            }
        };
        reach(&fragments_.all()[fragments_.start()]);
        std::ranges::for_each(fragments_.withRole(Role::Header), reach);
        std::ranges::for_each(fragments_.withRole(Role::Footer), reach);
        const std::vector<Fragment*> startup = fragments_.withRole(Role::Startup);
        while (!open.empty()) {
            const Fragment* next = open.back();
            open.pop_back();
            std::ranges::for_each(next->named, reach);
            if (next->goesAnywhere) {
                std::ranges::for_each(startup, reach);
            }
        }
        return static_cast<std::size_t>(std::ranges::count(seen, Role::Ordinary, &Fragment::role));
    }

    void count() {
        std::vector<Loss> losses(locations_.size());
        Loss everywhere = None;
        for (const Fragment& fragment : fragments_.all()) {
            losses[fragment.passage] = std::max(losses[fragment.passage], lossOf(fragment));
            const bool isOnEveryPage = fragment.role == Role::Header || fragment.role == Role::Footer;
            everywhere = std::max(everywhere, isOnEveryPage ? lossOf(fragment) : None);
        }
        std::size_t links = 0;
        for (std::size_t i = 0; i < losses.size(); ++i) {
            losses[i] = std::max(losses[i], fragments_.all()[i].role == Role::Ordinary ? everywhere : None);
            links += locations_[i]->exits.size();
        }
        const auto with = [&](Loss loss) { return static_cast<std::size_t>(std::ranges::count(losses, loss)); };
        const std::size_t ordinary = fragments_.withRole(Role::Ordinary).size();
        const std::size_t reached = reachable();
        Imported& result = draft_.result();
        result.format = fragments_.format == Format::Other ? story_.format
                                                           : formatNames[static_cast<std::size_t>(fragments_.format)];
        result.counts = {{"passages", losses.size()},
                         {"links", links},
                         {"converted", losses.size() - listed_.size()},
                         {"converted_with_includes", with(None)},
                         {"need_javascript", with(Script)},
                         {"reachable", reached}};
        const bool navigates = std::ranges::any_of(result.cases, [](const Case& found) {
            const auto has = [&](const char* call) { return found.source.find(call) != std::string::npos; };
            return found.losesLogic() &&
                   std::ranges::any_of(std::array{"Engine.play", "state.display", "goToPassage", "story.show"}, has);
        });
        if (reached < ordinary && (navigates || (fragments_.hasScripts && reached * 2 < ordinary))) {
            result.warnings.push_back(
                "This story seems to find its way by JavaScript, which Wend never runs, so it will not play "
                "through. Its links reach " +
                std::to_string(reached) + " of its " + std::to_string(ordinary) + " passages.");
            if (ordinary < losses.size()) {
                result.warnings.back() += " That leaves out start-up code, widgets and others that need no link: " +
                                          std::to_string(losses.size() - ordinary) + " of the " +
                                          std::to_string(losses.size()) + " in all.";
            }
        }
    }

    const Story& story_;
    const std::vector<model::Location*>& locations_;
    SharedRecords& shared_;
    Draft& draft_;
    Fragments& fragments_;
    std::set<const Fragment*> refused_;
    std::map<const Fragment*, Loss> losses_;
    /// The passages that a case of lost logic names.
    std::set<std::size_t> listed_;
};

} // namespace

void reportOnStory(const Story& story, const std::vector<model::Location*>& locations, SharedRecords& shared) {
    StoryReport(story, locations, shared).write();
}

} // namespace wend::importing::twine
