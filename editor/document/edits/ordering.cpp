#include "editor/document/edits/ordering.h"

#include <algorithm>

namespace wend {

bool hasAuthorsOrder(const Project& project, RecordKey apartFrom) {
    if (model::isStory(project.header())) {
        return true;
    }
    const std::string* previous = nullptr;
    for (const RecordKey key : project.keys(model::Collection::Locations)) {
        if (key == apartFrom) {
            continue;
        }
        const std::string& id = project.record(key)->id;
        if (previous && id < *previous) {
            return true;
        }
        previous = &id;
    }
    return false;
}

void orderBefore(Edit& edit, RecordKey key, RecordKey next) {
    const std::size_t index = edit.project().indexOf(next);
    edit.reorder(key, edit.project().indexOf(key) < index ? index - 1 : index);
}

void orderAfter(Edit& edit, RecordKey key, RecordKey previous) {
    const std::size_t index = edit.project().indexOf(previous);
    edit.reorder(key, edit.project().indexOf(key) > index ? index + 1 : index);
}

void orderAsSequel(Edit& edit, RecordKey location, RecordKey origin) {
    const Project& project = edit.project();
    const auto* from = project.get<model::Location>(origin);
    if (!from || !hasAuthorsOrder(project, location)) {
        return;
    }
    const auto isLedTo = [&](RecordKey key) {
        return key != location && std::any_of(from->exits.begin(), from->exits.end(), [&](const model::Exit& exit) {
                   return exit.to == project.record(key)->id;
               });
    };
    const std::vector<RecordKey>& order = project.keys(model::Collection::Locations);
    std::size_t last = project.indexOf(origin);
    while (last + 1 < order.size() && isLedTo(order[last + 1])) {
        ++last;
    }
    orderAfter(edit, location, order[last]);
}

} // namespace wend
