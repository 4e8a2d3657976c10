#include "runtime/model/text_keys.h"

#include "runtime/model/effect_keys.h"

#include <algorithm>

namespace wend::model {
namespace {

/// Each rename along a path multiplies them.
constexpr std::size_t mostStems = 256;

KeyStems stemsWithin(const KeyStems& outer, std::string_view list, const std::string& step,
                     const std::vector<std::string>& formerSteps) {
    KeyStems stems;
    for (const std::string& stem : outer) {
        const std::string start = stem + std::string(list) + '/';
        stems.push_back(start + step + '/');
        std::for_each(formerSteps.rbegin(), formerSteps.rend(),
                      [&](const std::string& former) { stems.push_back(start + former + '/'); });
    }
    stems.resize(std::min(stems.size(), mostStems));
    return stems;
}

} // namespace

KeyStems stemsOfRecord(Collection collection, const Element& record, std::size_t index) {
    return stemsWithin({""}, nameIn(collectionKeys, collection), placeStep(record, index), record.was);
}

KeyStems stemsOfChild(const Element& child, const Field& list, std::size_t index, KeyStems outer) {
    if (const auto* effect = dynamic_cast<const Effect*>(&child)) {
        return effect->text.empty() ? outer : stemsWithin(outer, "effects", keyOf(*effect), {});
    }
    if (dynamic_cast<const Chance*>(&child)) {
        return outer;
    }
    if (list.type == FieldType::List) {
        return stemsWithin(outer, list.key, placeStep(child, index), child.was);
    }
    for (std::string& stem : outer) {
        stem += std::string(list.key) + '/';
    }
    return outer;
}

} // namespace wend::model
