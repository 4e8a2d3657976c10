#include "editor/panels/proof/staleness.h"

#include <algorithm>

namespace wend {
namespace {

/// Words that are only ever shown. A name can be compared, and a routine's text can be stored in a variable.
bool isPlainProse(const model::Element& element, const model::Field& field) {
    if (field.type != model::FieldType::Prose || dynamic_cast<const model::Routine*>(&element)) {
        return false;
    }
    const Json text = field.get(element);
    return !text.string() || text.string()->find_first_of("{}[]") == std::string::npos;
}

bool elementsPlayAlike(const model::Element& one, const model::Element& other) {
    if (&one == &other) {
        return true;
    }
    const auto isAlike = [&](const model::Field& field) {
        if (!field.children) {
            return field.is(model::trait::forTheEditor) || field.get(one) == field.get(other) ||
                   (isPlainProse(one, field) && isPlainProse(other, field));
        }
        bool alike = field.count(one) == field.count(other);
        for (std::size_t i = 0; alike && i < field.count(one); ++i) {
            alike = elementsPlayAlike(field.child(one, i), field.child(other, i));
        }
        return alike;
    };
    return &one.table() == &other.table() && std::all_of(one.table().fields.begin(), one.table().fields.end(), isAlike);
}

} // namespace

bool playsAlike(const model::Game& one, const model::Game& other) {
    const auto isAlike = [&](model::Collection collection) {
        const std::vector<model::Record>& ours = one.records(collection);
        const std::vector<model::Record>& theirs = other.records(collection);
        return model::tableOf(collection).is(model::trait::forTheEditor) ||
               std::equal(ours.begin(), ours.end(), theirs.begin(), theirs.end(),
                          [](const model::Record& a, const model::Record& b) { return elementsPlayAlike(*a, *b); });
    };
    return elementsPlayAlike(*one.header, *other.header) &&
           std::all_of(model::allCollections.begin(), model::allCollections.end(), isAlike);
}

} // namespace wend
