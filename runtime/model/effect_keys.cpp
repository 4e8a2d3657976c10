#include "runtime/model/effect_keys.h"

#include "runtime/base/hash.h"

namespace wend::model {
namespace {

void addContents(StableHash& hash, const Effect& effect);

void addContents(StableHash& hash, const std::vector<Effect>& effects) {
    for (const Effect& effect : effects) {
        addContents(hash, effect);
    }
    hash.add({});
}

void addContents(StableHash& hash, const Effect& effect) {
    hash.add(effect.verb).add(effect.text).add(effect.target).add(effect.subject).add(effect.to);
    hash.add(effect.dialogue).add(effect.expression.text);
    for (const auto& [parameter, value] : effect.arguments) {
        hash.add(parameter).add(compactJson(value));
    }
    addContents(hash, effect.then);
    addContents(hash, effect.otherwise);
    for (const Chance& chance : effect.among) {
        addContents(hash.add(chance.weight.text), chance.effects);
    }
}

} // namespace

bool canBeReferredTo(const Effect& effect) {
    const std::optional<EffectKind> kind = wordIn<EffectKind>(effectNames, effect.verb);
    return kind && (*kind == EffectKind::Say || *kind == EffectKind::Chapter || finishesLater(*kind));
}

std::string contentKey(const Effect& effect) {
    StableHash hash;
    addContents(hash, effect);
    return hash.hex();
}

std::string keyOf(const Effect& effect) {
    return effect.key.empty() ? contentKey(effect) : effect.key;
}

void forEachEffect(const Effect& effect, const std::function<void(const Effect&)>& visit) {
    const auto visitAll = [&](const std::vector<Effect>& effects) {
        for (const Effect& inner : effects) {
            forEachEffect(inner, visit);
        }
    };
    visit(effect);
    visitAll(effect.then);
    visitAll(effect.otherwise);
    for (const Chance& chance : effect.among) {
        visitAll(chance.effects);
    }
}

} // namespace wend::model
