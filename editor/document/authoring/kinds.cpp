#include "editor/document/authoring/kinds.h"

#include "editor/document/authoring/authoring.h"
#include "player/support/files/qt_strings.h"
#include "runtime/model/references.h"

#include <algorithm>
#include <array>
#include <utility>

namespace wend {
namespace {

bool isSharedWithKind(const model::Field& field) {
    static constexpr auto own = std::to_array<std::string_view>(
        {"name", "indefinite", "definite", "plural", "many", "visible", "using", "count", "joins", "patrols"});
    return field.is(model::trait::inherited) && std::ranges::find(own, field.key) == own.end();
}

/// Moves a field between elements whose tables have a row of that key.
void handOver(model::Element& from, model::Element& to, const model::Field& field) {
    const model::Field& same = fieldCalled(to, field.key);
    if (!field.children) {
        model::assign(to, same, field.get(from));
        model::assign(from, field, {});
    } else if (field.type == model::FieldType::Group) {
        for (const model::Field& inner : field.children->table().fields) {
            handOver(field.child(from, 0), same.child(to, 0), inner);
        }
    } else {
        while (field.count(from) > 0) {
            same.children->insert(to, same.count(to), &field.child(from, 0));
            field.children->erase(from, 0);
        }
    }
}

/// What spoke of the one entity by its id must now speak of whichever has it.
void speakOfSelf(model::Kind& kind, const std::string& id) {
    const std::string self = "self";
    model::replaceMentions(kind, [&](std::string_view mention) { return mention == id ? &self : nullptr; });
    for (model::Action& action : kind.actions) {
        if (action.with == self) {
            action.with = id;
        }
    }
}

} // namespace

RecordKey makeKindFrom(Edit& edit, RecordKey entity) {
    const QString name = toQt(model::displayName(*edit.project().element(entity)));
    model::Kind kind;
    kind.id = freeId(edit.project(), name + " kind", "kind");
    edit.change<model::Entity>(entity, [&](model::Entity& one) {
        for (const model::Field& field : one.table().fields) {
            if (isSharedWithKind(field)) {
                handOver(one, kind, field);
            }
        }
        kind.kind = std::exchange(one.kind, kind.id);
        speakOfSelf(kind, one.id);
    });
    return edit.add(model::Collection::Kinds, kind);
}

} // namespace wend
