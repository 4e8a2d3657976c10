#include "runtime/saves/ordinals.h"

#include "runtime/saves/earlier_ids.h"
#include "runtime/saves/saved_state.h"

#include <algorithm>
#include <map>

namespace wend {
namespace {

Json* memberOf(Json& object, std::string_view key) {
    for (auto& [name, value] : *object.object()) {
        if (name == key) {
            return &value;
        }
    }
    return nullptr;
}

std::vector<Json*> itemsOf(Json& state, std::string_view key) {
    std::vector<Json*> items;
    if (Json* list = memberOf(state, key)) {
        for (Json& item : *list->array()) {
            items.push_back(&item);
        }
    }
    return items;
}

/// "rules/dusk#after2" without its number: all that one element has of one kind.
std::string siblingsOf(const std::string& key) {
    return key.substr(0, key.find_last_not_of("0123456789") + 1);
}

class OrdinalCheck {
public:
    OrdinalCheck(const Program& program, const State* replayed) : program_(program), replayed_(replayed) {
        for (Index anchor = 0; anchor < std::ssize(program.anchors); ++anchor) {
            ++siblingCounts_[siblingsOf(anchorKey(program, anchor))];
        }
    }

    void run(Json& state) {
        for (Json* timer : itemsOf(state, "timers")) {
            addSaved(*timer, timer->find("due"));
        }
        for (Json* question : itemsOf(state, "questions")) {
            addSaved(*question, nullptr);
        }
        std::vector<Json*> encounters = itemsOf(state, "queued");
        encounters.push_back(memberOf(state, "open"));
        for (Json* encounter : encounters) {
            if (Json* then = encounter ? memberOf(*encounter, "then") : nullptr) {
                addSaved(*then, encounter->find("with"));
            }
        }
        for (Json* tally : itemsOf(state, "prose")) {
            addSaved(*tally, nullptr);
        }
        if (replayed_) {
            addReplayed(*replayed_);
        }
        for (auto& [siblings, byDetail] : sightings_) {
            confirm(siblings, byDetail);
        }
    }

private:
    /// Those that are alike in all that a save tells of them, in order.
    struct Sightings {
        std::vector<std::string*> saved;
        std::vector<std::string> replayed;
    };
    /// By the turn that a timer is due, or the partner of a talk or a fight.
    using ByDetail = std::map<std::string, Sightings>;

    void addSaved(Json& entry, const Json* detail) {
        Json* name = entry.object() ? memberOf(entry, "at") : nullptr;
        if (!name || !name->string() || name->string()->find('#') == std::string::npos) {
            return;
        }
        std::string& key = *name->string();
        if (const std::size_t ordinal = key.find('#'); !siblingCounts_.contains(siblingsOf(key))) {
            key = placeToday(program_, key.substr(0, ordinal)) + key.substr(ordinal);
        }
        sightings_[siblingsOf(key)][detail ? compactJson(*detail) : ""].saved.push_back(&key);
    }

    void addReplayed(Index anchor, const Json& detail) {
        if (anchor != none) {
            const std::string key = anchorKey(program_, anchor);
            sightings_[siblingsOf(key)][detail.isNull() ? "" : compactJson(detail)].replayed.push_back(key);
        }
    }

    void addReplayed(const State& state) {
        for (const Timer& timer : state.agenda.timers) {
            addReplayed(timer.effect.anchor, timer.dueTurn);
        }
        for (const Waiting& question : state.agenda.questions) {
            addReplayed(question.anchor, {});
        }
        std::vector<Encounter> encounters = state.agenda.queued;
        if (state.agenda.open) {
            encounters.push_back(*state.agenda.open);
        }
        for (const Encounter& each : encounters) {
            addReplayed(each.then.anchor, each.partner == none ? Json() : Json(program_.idOf(each.partner)));
        }
        for (const Tally& tally : state.tallies[static_cast<std::size_t>(Tallies::Prose)]) {
            addReplayed(tally.anchor, {});
        }
    }

    void confirm(const std::string& siblings, ByDetail& byDetail) {
        const bool isUnwitnessed = std::all_of(byDetail.begin(), byDetail.end(),
                                               [](const auto& each) { return each.second.replayed.empty(); });
        const bool isOnlyOne = siblingCounts_[siblings] == 1;
        for (auto& [detail, seen] : byDetail) {
            for (std::size_t i = 0; i < seen.saved.size(); ++i) {
                if (seen.saved.size() == seen.replayed.size()) {
                    *seen.saved[i] = seen.replayed[i];
                } else if (!isUnwitnessed || !isOnlyOne) {
                    *seen.saved[i] = siblings + '?';
                }
            }
        }
    }

    const Program& program_;
    const State* replayed_;
    std::map<std::string, int> siblingCounts_;
    std::map<std::string, ByDetail> sightings_;
};

} // namespace

Json withOrdinalsConfirmed(Json state, const Program& program, const State* replayed) {
    OrdinalCheck(program, replayed).run(state);
    return state;
}

} // namespace wend
