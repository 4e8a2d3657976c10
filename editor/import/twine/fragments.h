#pragma once

#include "editor/import/twine/story.h"

#include <deque>

namespace wend::importing::twine {

/// What a block does, with all that it includes.
struct Traits {
    bool shows = false;
    /// It sets a variable or rolls dice.
    bool acts = false;
    /// It has something that only a location can hold, such as a link.
    bool needsLocation = false;
    bool hasLogicLeft = false;
    /// It goes to another passage without a click.
    bool travels = false;
    /// How many parts it comes to, and how many includes deep they lie.
    std::size_t size = 0;
    std::size_t depth = 0;
};

/// A passage or a widget, or what a story format does at each passage.
struct Fragment {
    std::string name;
    /// The passage that it is, or is defined in.
    std::size_t passage = 0;
    Block body;
    Role role = Role::Store;
    Traits traits;
    bool isIncluded = false;
    std::set<const Fragment*> includes;
    /// The passages that it may lead to or include, since it has their names.
    std::set<const Fragment*> named;
    std::vector<Case> cases;
    std::vector<std::string> comments;
    std::size_t argumentCount = 0;
    /// The variables of a widget's arguments, if its routine can have them as parameters instead.
    std::vector<model::Variable> parameters;
    /// It has a go-to whose passage is worked out in play.
    bool goesAnywhere = false;
    bool isTranslated = false;

    /// Its body, with what a call gives in the place of each parameter.
    Block bodyFor(const Part& call) const;

    void report(Case::Kind kind, std::string message, std::string source = {}) {
        cases.push_back({.kind = kind, .message = std::move(message), .source = std::move(source)});
    }

    /// The variable of a widget's argument, counted from 1.
    Term argument(std::size_t number) const {
        return Term::variable('#' + name.substr(2) + " argument " + std::to_string(number));
    }

    /// Whether one routine can stand for it everywhere. One that both sets and shows must be written out in each
    /// place, for its words to follow its changes; but one that the author has to mend is better kept whole.
    bool suitsRoutine() const {
        return !traits.needsLocation && (!traits.acts || !traits.shows || traits.hasLogicLeft);
    }
};

/// The passages of a story, read and with their logic put into Wend's language. What cannot be is taken out, and
/// listed in its fragment's cases.
class Fragments {
public:
    Fragments(const Story& story, Format format, Draft& draft);

    /// The first of them are the passages, in the story's order.
    std::deque<Fragment>& all() { return fragments_; }
    /// By the name that an Include has.
    Fragment* find(std::string_view name);
    std::optional<std::size_t> findPassage(std::string_view name) const;
    const std::string& locationOf(std::size_t passage) const { return locationIds_[passage]; }
    Traits traitsOf(const Block& block);
    /// In the order in which they run.
    std::vector<Fragment*> withRole(Role role);
    /// The passage that the story names, or else its first ordinary one.
    std::size_t start() const;
    /// Whether a Set has nothing to do, since its variable is one that names a kind and is never read.
    bool isNeedless(const Part& set) const { return variables_.unreadKinds.contains(set.effects[0].target); }
    /// Whether it prints a variable whose every assignment was left out.
    bool printsLostValue(const Part& part) const;
    /// The body of `eachPassage` or `returnPoint`, which is made when it is first asked for.
    Block& keeper(std::string_view name);

    const Format format;
    bool usesTags = false;
    /// Wend never takes a visit back. So in a story that restarts, each location whose visits are asked for has the
    /// value `visitsBefore`, which a restart sets.
    bool forgetsVisitsTo(const std::string& id) const { return counted_.contains(id) || counted_.contains("here"); }
    static constexpr auto visitsBefore = "visits_before_restart";
    bool hasScripts = false;

    static constexpr std::size_t deepestInclude = 12;

    /// What keeps the history and the count of turns, and what keeps `$return`. Each is there only if it is needed.
    static constexpr std::string_view eachPassage = "<<each passage";
    static constexpr std::string_view returnPoint = "<<return point";

private:
    void readAll(StoryContext& context);
    void setApart(Part& part, std::size_t passage);
    void observeAll();
    void translate(Fragment& fragment);
    void translate(Block& block, Fragment& fragment);
    void translate(Part part, Block& into, Fragment& fragment);
    void translateOwn(Part& part, Fragment& fragment);
    void translateLink(Part link, Block& into, Fragment& fragment);
    void findParameters(Fragment& widget);
    void takeArguments(Part& call, Block& before);
    void reportErrorsOfOriginal(const Part& part, Fragment& fragment) const;
    void translateGoTo(Part& part);
    void translateInclude(Part& part, Fragment& fragment);
    std::optional<std::string> storyFunction(const Term& call);
    std::string visitsTo(const std::string& id);

    const Story& story_;
    Variables variables_;
    Translator translator_;
    std::deque<Fragment> fragments_;
    std::unordered_map<std::string_view, std::size_t> passages_;
    std::unordered_map<std::string_view, std::size_t> trimmedPassages_;
    std::map<std::string, Fragment*, std::less<>> widgets_;
    std::vector<std::string> locationIds_;
    /// Those being translated, outermost first.
    std::vector<Fragment*> open_;
    /// For each variable that the story sets, whether any of that was converted.
    std::unordered_map<std::string, bool> isStillSet_;
    std::size_t loops_ = 0;
    bool restarts_ = false;
    std::set<std::string> counted_;
};

} // namespace wend::importing::twine
