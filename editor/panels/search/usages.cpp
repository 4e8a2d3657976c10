#include "editor/panels/search/usages.h"

#include "runtime/model/references.h"

#include <algorithm>

namespace wend {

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
                             usages.push_back({{address, field.key}, field.is(model::trait::writes)});
                         }
                     });
    }
    std::stable_partition(usages.begin(), usages.end(), [](const Usage& usage) { return usage.writes; });
    return usages;
}

} // namespace wend
