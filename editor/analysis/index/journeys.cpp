#include "editor/analysis/index/journeys.h"

#include "editor/analysis/index/constant_thing.h"

#include <set>

namespace wend {
namespace {

class JourneyFinder {
public:
    explicit JourneyFinder(const Program& program) : program_(program), isSpoken_(program.dialogues.size()) {}

    Journeys run() {
        for (ThingId thing = 0; thing <= program_.protagonist(); ++thing) {
            const bool isLocation = program_.isLocation(thing);
            from(placeOf(thing), isLocation                        ? ""
                                 : thing == program_.protagonist() ? "protagonist"
                                                                   : program_.thing(thing).name);
            for (const compiled::Action* action : program_.thing(thing).actions) {
                follow(action->effects);
            }
            for (std::size_t i = 0; isLocation && i < program_.location(thing).exits.size(); ++i) {
                follow(program_.location(thing).exits[i].effects);
            }
            talk(program_.isEntity(thing) ? program_.entity(thing).dialogue : none);
        }
        for (const compiled::Option& rule : program_.rules) {
            from(none, rule.id);
            follow(rule.effects);
        }
        for (Index dialogue = 0; dialogue < std::ssize(program_.dialogues); ++dialogue) {
            from(none, program_.dialogues[dialogue].id);
            talk(isSpoken_[dialogue] ? none : dialogue);
        }
        return std::move(found_);
    }

private:
    ThingId placeOf(ThingId thing) const {
        while (program_.isEntity(thing)) {
            thing = program_.entity(thing).start;
        }
        return program_.isLocation(thing) ? thing : none;
    }

    void from(ThingId location, std::string cause) {
        origin_ = location;
        cause_ = std::move(cause);
        followed_.clear();
        reached_.clear();
    }

    void talk(Index dialogue) {
        if (dialogue == none || !followed_.insert(&program_.dialogues[dialogue]).second) {
            return;
        }
        isSpoken_[dialogue] = true;
        for (const compiled::Node& node : program_.dialogues[dialogue].nodes) {
            follow(node.effects);
            for (const compiled::Choice& choice : node.choices) {
                follow(choice.effects);
            }
        }
    }

    void follow(const compiled::Block& effects) {
        for (const compiled::Effect* effect : effects) {
            follow(*effect);
            follow(effect->then);
            follow(effect->otherwise);
            for (const compiled::Chance& chance : effect->among) {
                follow(chance.effects);
            }
        }
    }

    void follow(const compiled::Effect& effect) {
        const ThingId to = constantThing(effect.to);
        if (effect.kind == EffectKind::Travel && program_.isLocation(to) && to != origin_ &&
            reached_.insert(to).second) {
            found_.byEffect.push_back({origin_ == none ? "" : program_.thing(origin_).id, program_.thing(to).id, cause_,
                                       std::string(program_.placeName(effect.place))});
        } else if (effect.kind == EffectKind::End && effect.index != none && origin_ != none) {
            const Outcome outcome = program_.endings[effect.index].outcome;
            Outcome& best = found_.endings.emplace(program_.thing(origin_).id, outcome).first->second;
            best = outcome == Outcome::Win ? outcome : best;
        } else if (effect.kind == EffectKind::Call && effect.index != none && followed_.size() < 500 &&
                   followed_.insert(&program_.routines[effect.index]).second) {
            follow(program_.routines[effect.index].effects);
        } else if (effect.kind == EffectKind::Talk && followed_.size() < 500) {
            const ThingId partner = constantThing(effect.subject);
            talk(effect.index == none && program_.isEntity(partner) ? program_.entity(partner).dialogue : effect.index);
        }
    }

    const Program& program_;
    Journeys found_;
    std::vector<bool> isSpoken_;
    ThingId origin_ = none;
    std::string cause_;
    /// The routines and dialogues already followed from this origin. Its size also bounds the recursion.
    std::set<const void*> followed_;
    std::set<ThingId> reached_;
};

} // namespace

Journeys findJourneys(const Program& program) {
    return JourneyFinder(program).run();
}

} // namespace wend
