#include "editor/import/twine/page_survey.h"

#include "editor/import/twine/tidying.h"

#include <algorithm>

namespace wend::importing::twine {

PageSurvey::PageSurvey(const Block& page, SharedRecords& shared) : shared_(shared) {
    survey(page, nullptr);
}

void PageSurvey::noteAddition(const Part& change, const Part* trigger) {
    const Part*& earlier = addedTo_[change.text];
    if (earlier && trigger && earlier != trigger && change.text != dialogSpan) {
        cases_.push_back(
            {.kind = Case::Kind::Detail,
             .message = "What several links add here shows in the order of the passage, and not of the clicks.",
             .source = change.source});
    }
    earlier = trigger ? trigger : earlier;
}

void PageSurvey::survey(const Block& block, const Part* trigger) {
    using Kind = Part::Kind;
    const bool isLate = trigger != nullptr;
    shared_.spend(block.size());
    for (const Part& part : block) {
        if (part.kind == Kind::Set && isLate) {
            changedLate_.insert(part.effects[0].target);
        } else if (part.kind == Kind::Set) {
            ++changesToCome_[part.effects[0].target];
        } else if (part.kind == Kind::Ask) {
            changedLate_.insert(part.codes[0].text);
        } else if (part.kind == Kind::Capture) {
            for (const Code& variable : part.codes) {
                changedLate_.insert(variable.text);
            }
        } else if (part.kind == Kind::Include) {
            survey(shared_.fragments.find(part.text)->body, trigger);
        } else if (part.kind == Kind::NamedSpan) {
            spans_.insert(part.text);
            if (!isLate && changedSpans_.contains(part.text)) {
                cases_.push_back({.kind = Case::Kind::Detail,
                                  .message = "This also changes the hook or the words that come after it, which "
                                             "Harlowe leaves as they are.",
                                  .source = changedSpans_[part.text]});
            }
        } else if (part.kind == Kind::Change || (part.kind == Kind::Link && !part.text.empty())) {
            targets_[part.text] |= part.kind == Kind::Change && part.manner == Part::Manner::Plain;
        }
        if (part.kind == Kind::Change && part.manner != Part::Manner::Plain) {
            noteAddition(part, trigger);
        }
        // What an exit changes is never seen on this page.
        if (part.kind == Kind::Link && isExit(part)) {
            continue;
        }
        for (const Block& inner : part.blocks) {
            survey(inner, part.kind == Kind::Link || part.kind == Kind::Ask ? &part : trigger);
        }
        if (part.kind == Kind::Change && !isLate && shared_.fragments.format == Format::Harlowe) {
            changedSpans_.try_emplace(part.text, part.source);
        }
    }
}

void PageSurvey::forEachPartThroughout(const Block& block, const std::function<void(const Part&)>& visit) const {
    forEachPart(block, [&](const Part& part) {
        visit(part);
        if (part.kind == Part::Kind::Include) {
            forEachPartThroughout(shared_.fragments.find(part.text)->body, visit);
        }
    });
}

bool PageSurvey::changesLater(const Code& code) const {
    const auto isStillToChange = [this](const std::string& id) {
        const auto toCome = changesToCome_.find(id);
        return (toCome != changesToCome_.end() && toCome->second > 0) || changedLate_.contains(id);
    };
    return code.rollsDice || std::ranges::any_of(code.reads, isStillToChange);
}

bool PageSurvey::anyChangesLaterIn(const Block& block) const {
    bool found = false;
    forEachPartThroughout(block, [&](const Part& part) {
        found |= std::ranges::any_of(part.codes, [this](const Code& code) { return changesLater(code); });
    });
    return found;
}

void PageSurvey::passChange(const Part& set) {
    --changesToCome_[set.effects[0].target];
}

void PageSurvey::passChangesIn(const Block& block) {
    forEachPartThroughout(block, [this](const Part& part) {
        if (part.kind == Part::Kind::Set) {
            passChange(part);
        }
    });
}

} // namespace wend::importing::twine
