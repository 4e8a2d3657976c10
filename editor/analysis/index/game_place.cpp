#include "editor/analysis/index/game_place.h"

#include "runtime/base/strings.h"

#include <algorithm>

namespace wend {
namespace {

const model::Element* recordNamed(const model::Game& game, model::Collection collection, std::string_view id) {
    const std::vector<model::Record>& records = game.records(collection);
    const auto found =
        std::find_if(records.begin(), records.end(), [id](const model::Record& record) { return record->id == id; });
    return found == records.end() ? nullptr : found->get();
}

const model::Element* childNamed(const model::Element& owner, const model::Field& list, std::string_view step) {
    for (std::size_t i = 0; i < list.count(owner); ++i) {
        if (model::placeStep(list.child(owner, i), i) == step) {
            return &list.child(owner, i);
        }
    }
    return nullptr;
}

} // namespace

GamePlace::GamePlace(model::Collection collection, std::string_view id)
    : text_(nameIn(model::collectionKeys, collection)) {
    text_.append("/").append(id);
}

GamePlace GamePlace::ofThing(const Program& program, ThingId thing) {
    return {program.isLocation(thing) ? model::Collection::Locations : model::Collection::Entities,
            program.thing(thing).id};
}

GamePlace GamePlace::operator/(std::string_view step) const {
    return GamePlace(text_.empty() ? std::string(step) : text_ + '/' + std::string(step));
}

std::optional<model::Collection> GamePlace::collection() const {
    return wordIn<model::Collection>(model::collectionKeys, first(1).text_);
}

std::vector<std::string_view> GamePlace::steps() const {
    return split(text_, '/');
}

std::string GamePlace::recordId() const {
    const std::vector<std::string_view> all = steps();
    return collection() && all.size() > 1 ? std::string(all[1]) : std::string();
}

GamePlace GamePlace::parent() const {
    const std::size_t slash = text_.rfind('/');
    return slash == std::string::npos ? GamePlace() : GamePlace(text_.substr(0, slash));
}

GamePlace GamePlace::first(std::size_t steps) const {
    std::size_t end = 0;
    for (std::size_t taken = 0; taken < steps && end != std::string::npos; ++taken) {
        end = text_.find('/', taken == 0 ? 0 : end + 1);
    }
    return GamePlace(text_.substr(0, end));
}

bool GamePlace::isWithin(const GamePlace& outer) const {
    return text_ == outer.text_ || text_.starts_with(outer.text_ + '/');
}

const model::Element* GamePlace::elementIn(const model::Game& game) const {
    if (text_.empty()) {
        return nullptr;
    }
    const std::vector<std::string_view> steps = this->steps();
    const model::Element* element = game.header.get();
    std::size_t next = 0;
    if (const std::optional<model::Collection> records = collection()) {
        element = steps.size() > 1 ? recordNamed(game, *records, steps[1]) : nullptr;
        next = 2;
    }
    while (element && next < steps.size()) {
        const model::Field* field = element->table().find(steps[next++]);
        if (!field || !field->children) {
            break;
        }
        if (field->type != model::FieldType::List) {
            element = &field->child(*element, 0);
        } else {
            element = next < steps.size() ? childNamed(*element, *field, steps[next++]) : nullptr;
        }
    }
    return element;
}

} // namespace wend
