#pragma once

#include "editor/import/twine/shared_records.h"

#include <map>
#include <set>
#include <string>
#include <unordered_map>

namespace wend::importing::twine {

/// What must be known of a whole passage, includes and all, before any of it is written: which variables are still to
/// change, and which named spans its macros act on.
class PageSurvey {
public:
    /// Throws InputError if includes make the story too large.
    PageSurvey(const Block& page, SharedRecords& shared);

    /// Whether an expression could give something else by the time that the description is shown: it rolls dice, or
    /// reads a variable that is set further down, or by a click or an answer.
    bool changesLater(const Code& code) const;
    bool anyChangesLaterIn(const Block& block) const;
    /// Call these as writing passes each Set that runs on arrival, in the page's order.
    void passChange(const Part& set);
    void passChangesIn(const Block& block);

    bool hasSpan(const std::string& name) const { return spans_.contains(name); }
    /// Whether a macro names it at all, and whether one replaces it.
    bool isTargeted(const std::string& name) const { return targets_.contains(name); }
    bool isReplaced(const std::string& name) const { return isTargeted(name) && targets_.at(name); }
    bool isAddedTo(const std::string& name) const { return addedTo_.contains(name); }
    /// For the changes whose order Wend does not keep.
    const std::vector<Case>& cases() const { return cases_; }

private:
    /// `trigger` is the Link or the Ask that runs the block, or null on arrival.
    void survey(const Block& block, const Part* trigger);
    void noteAddition(const Part& change, const Part* trigger);
    /// Visits the parts of a block and of all that it includes.
    void forEachPartThroughout(const Block& block, const std::function<void(const Part&)>& visit) const;

    SharedRecords& shared_;
    /// By variable: how many changes are still to come on arrival.
    std::unordered_map<std::string, int> changesToCome_;
    /// The variables that a click or an answer can change at any time.
    std::set<std::string> changedLate_;
    std::set<std::string> spans_;
    /// The named spans that a macro names, and whether any replaces each.
    std::map<std::string, bool> targets_;
    /// Those that a macro adds to, each with the trigger of the latest that has one.
    std::map<std::string, const Part*> addedTo_;
    /// Those that have been changed on arrival so far, each with the source of a macro that did.
    std::map<std::string, std::string> changedSpans_;
    std::vector<Case> cases_;
};

} // namespace wend::importing::twine
