#include "editor/importers/twine/shared_records.h"

#include "editor/importers/twine/composer.h"
#include "runtime/base/input_error.h"
#include "runtime/script/expression.h"

namespace wend::importing::twine {

const SharedRecords::Routines& SharedRecords::routinesOf(const Fragment& fragment) {
    if (const auto made = routines_.find(&fragment); made != routines_.end()) {
        return made->second;
    }
    Composition composed = compose(fragment.body, *this, nullptr);
    const auto add = [&](const char* suffix) {
        return &draft.add<model::Routine>(model::Collection::Routines,
                                          draft.ids().make(fragment.name, "passage", suffix));
    };
    Routines routines;
    // A widget that has lost what it printed gets a text all the same, for the author to fill in.
    const auto printed = [](const Case& lost) {
        return lost.source.starts_with("<<=") || lost.source.starts_with("<<print") || lost.source.starts_with("<<-");
    };
    if (fragment.traits.shows || (fragment.name.starts_with("<<") && std::ranges::any_of(fragment.cases, printed))) {
        routines.text = add("_text");
        routines.text->text = std::move(composed.text);
    }
    if (!composed.effects.empty()) {
        routines.effects = add("_effects");
        routines.effects->effects = std::move(composed.effects);
    }
    return routines_[&fragment] = routines;
}

model::Routine* SharedRecords::madeFor(const Fragment& fragment) const {
    const auto made = routines_.find(&fragment);
    return made == routines_.end() ? nullptr : made->second.text ? made->second.text : made->second.effects;
}

Effects SharedRecords::travelByName(const std::string& expression) {
    if (traveller_.empty()) {
        wantedName_ = draft.addVariable("next passage", "").id;
        const std::string found = draft.addVariable("next location", "").id;
        auto& routine =
            draft.add<model::Routine>(model::Collection::Routines, traveller_ = draft.ids().unique("go_to_passage"));
        routine.notes = "Travels to the location that was the passage named in " + wantedName_ + ", if there is one.";
        routine.effects.push_back(setEffect(found, R"("")"));
        for (std::size_t i = 0; i < story_.passages.size(); ++i) {
            routine.effects.push_back(ifEffect(wantedName_ + " == " + script::textLiteral(fragments.all()[i].name),
                                               {setEffect(found, fragments.locationOf(i))}));
        }
        routine.effects.push_back(ifEffect(found + R"( != "")", {travelEffect('{' + found + '}')}));
    }
    return {setEffect(wantedName_, expression), plainEffect("call", traveller_)};
}

bool SharedRecords::travels(const model::Effect& effect) const {
    const auto any = [this](const Effects& effects) {
        return std::ranges::any_of(effects, [this](const model::Effect& inner) { return travels(inner); });
    };
    return effect.verb == "travel" || (effect.verb == "call" && effect.subject == traveller_) ||
           (effect.verb == "if" && (any(effect.then) || any(effect.otherwise)));
}

void SharedRecords::spend(std::size_t parts) {
    constexpr std::size_t mostParts = 3'000'000;
    spent_ += parts;
    if (spent_ > mostParts) {
        throw InputError("with all its includes written out, this story has more than " + std::to_string(mostParts) +
                         " pieces of text and logic");
    }
}

} // namespace wend::importing::twine
