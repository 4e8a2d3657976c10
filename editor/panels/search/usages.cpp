#include "editor/panels/search/usages.h"

#include "runtime/model/references.h"
#include "runtime/search/traits.h"

#include <algorithm>

namespace wend {
namespace {

bool isWrite(const model::Element& element, const model::Field& field) {
    if (const auto* effect = dynamic_cast<const model::Effect*>(&element); effect && field.key == "entity") {
        const std::optional<EffectKind> kind = wordIn<EffectKind>(effectNames, effect->verb);
        const EffectTraits traits = kind ? traitsOf(*kind) : EffectTraits();
        return (traits.changes && isOfThings(*traits.changes)) || traits.sequel == EffectTraits::Sequel::Fight;
    }
    return field.type == model::FieldType::Target || field.type == model::FieldType::Bonuses ||
           field.key == "currency" || field.key == "health" || field.key == "joins";
}

} // namespace

std::vector<Usage> usagesOf(const Project& project, const std::string& id) {
    std::vector<RecordKey> keys = project.mentioning(id);
    std::sort(keys.begin(), keys.end());
    const RecordKey named = project.find(id);
    if (project.get<model::Thing>(named) && !std::binary_search(keys.begin(), keys.end(), named)) {
        keys.insert(keys.begin(), named);
    }
    std::vector<Usage> usages;
    for (const RecordKey key : keys) {
        // The fields that a rename would change are exactly those that name it.
        const model::Element& record = *project.element(key);
        const std::shared_ptr<model::Element> renamed = record.table().copy(record);
        const std::string other = id + '_';
        model::replaceMentions(*renamed, [&](std::string_view mention) {
            return mention == id || (key == named && mention == "self") ? &other : nullptr;
        });
        forEachField(record, key,
                     [&](const Address& address, const model::Element& element, const model::Field& field) {
                         if (field.get(element) != field.get(*descend(renamed.get(), address.path))) {
                             usages.push_back({{address, field.key}, isWrite(element, field)});
                         }
                     });
    }
    std::stable_partition(usages.begin(), usages.end(), [](const Usage& usage) { return usage.writes; });
    return usages;
}

} // namespace wend
