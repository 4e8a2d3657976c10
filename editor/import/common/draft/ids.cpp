#include "editor/import/common/draft/ids.h"

#include "editor/project/id_from.h"
#include "player/support/files/qt_strings.h"
#include "runtime/script/expression.h"

namespace wend::importing {

std::string Ids::make(std::string_view name, std::string_view fallback, std::string_view suffix) {
    return unique(idFrom(toQt(name), fallback).append(suffix));
}

std::string Ids::unique(const std::string& id) {
    const auto [entry, isNew] = lastNumber_.try_emplace(id, 1);
    if (isNew && !script::isReserved(id)) {
        return id;
    }
    for (int& number = entry->second;;) {
        if (std::string numbered = id + '_' + std::to_string(++number); lastNumber_.try_emplace(numbered, 1).second) {
            return numbered;
        }
    }
}

} // namespace wend::importing
