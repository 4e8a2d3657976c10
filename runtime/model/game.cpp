#include "runtime/model/game.h"

#include <algorithm>

namespace wend::model {

std::size_t Game::indexForNew(Collection collection, const Element& record) const {
    const std::vector<Record>& list = records(collection);
    if (collection == Collection::Locations || collection == Collection::Kinds || collection == Collection::Dialogues) {
        const auto after =
            std::find_if(list.begin(), list.end(), [&](const Record& other) { return other->id > record.id; });
        return static_cast<std::size_t>(after - list.begin());
    }
    if (collection == Collection::Entities) {
        for (std::size_t index = list.size(); index > 0; --index) {
            if (entities()[index - 1].in == static_cast<const Entity&>(record).in) {
                return index;
            }
        }
    }
    return list.size();
}

const Entity& entityDefaults() {
    static const Entity defaults = [] {
        Entity entity;
        entity.visible = true;
        entity.listed = true;
        entity.weight = 1;
        for (const Field& field : entity.table().fields) {
            if (field.type == FieldType::Flag && field.get(entity).isNull()) {
                assign(entity, field, false);
            }
        }
        return entity;
    }();
    return defaults;
}

} // namespace wend::model
