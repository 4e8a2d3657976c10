#include "editor/document/features.h"

namespace wend {
namespace {

bool usesFeature(const model::Thing& thing, Feature feature) {
    switch (feature) {
    case Feature::Combat: return thing.fights.value_or(false);
    case Feature::Slots: return thing.slot || !thing.bonus.empty();
    case Feature::Weight: return thing.weight.has_value();
    case Feature::Stacks: return thing.count.has_value();
    case Feature::Shops: return !thing.shop.currency.empty() || thing.price;
    case Feature::Roaming: return thing.follows || thing.patrols || thing.wanders;
    }
    return false;
}

} // namespace

bool usesFeature(const Project& project, Feature feature) {
    const model::Game& game = project.game();
    if ((feature == Feature::Slots && game.slots().size() > 0) ||
        (feature == Feature::Weight && !project.header().protagonist.capacity.text.empty())) {
        return true;
    }
    for (const model::Collection collection : {model::Collection::Kinds, model::Collection::Entities}) {
        for (const model::Thing& thing : model::RecordsOf<model::Thing>(game.records(collection))) {
            if (usesFeature(thing, feature)) {
                return true;
            }
        }
    }
    return false;
}

bool hasFeature(const Project& project, Feature feature) {
    const std::vector<std::string>& switchedOn = project.header().features;
    return std::find(switchedOn.begin(), switchedOn.end(), nameIn(featureNames, feature)) != switchedOn.end() ||
           usesFeature(project, feature);
}

bool isRelevant(const Project& project, const model::Table& table, const model::Field& field) {
    static const std::map<std::string_view, Feature> features{
        {"fights", Feature::Combat},   {"combat", Feature::Combat},   {"slot", Feature::Slots},
        {"bonus", Feature::Slots},     {"using", Feature::Slots},     {"weight", Feature::Weight},
        {"capacity", Feature::Weight}, {"count", Feature::Stacks},    {"joins", Feature::Stacks},
        {"price", Feature::Shops},     {"shop", Feature::Shops},      {"follows", Feature::Roaming},
        {"patrols", Feature::Roaming}, {"wanders", Feature::Roaming}, {"roams", Feature::Roaming}};
    const auto found = features.find(field.key);
    return found == features.end() || table.noun == "chance" || hasFeature(project, found->second);
}

bool isRelevant(const Project& project, Event event) {
    if (event == Event::Buy || event == Event::Sell) {
        return hasFeature(project, Feature::Shops);
    }
    if (event == Event::Unuse) {
        return hasFeature(project, Feature::Slots);
    }
    return (event != Event::Fight && event < Event::Attack) || hasFeature(project, Feature::Combat);
}

bool isRelevant(const Project& project, EffectKind effect) {
    return effect == EffectKind::Fight ? isRelevant(project, Event::Fight)
                                       : effect != EffectKind::Unuse || isRelevant(project, Event::Unuse);
}

} // namespace wend
