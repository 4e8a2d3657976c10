#include "editor/app/go_to_anything.h"

#include "editor/app/settings/shortcuts.h"
#include "editor/widgets/sentences/field_text.h"
#include "editor/widgets/sentences/picker.h"
#include "editor/widgets/sentences/sentence.h"

#include <QMenu>
#include <QMenuBar>

namespace wend {
namespace {

void addActions(Picks& picks, Workspace& workspace, const Address& owner, const QString& ownerTitle) {
    const model::Element& element = *workspace.project().element(owner);
    const model::Field* actions = element.table().find("actions");
    for (std::size_t i = 0; actions && i < actions->count(element); ++i) {
        const Address action = owner.child("actions", i);
        picks.fixed.push_back({titleOf(workspace.project(), action), Picker::tr("action of %1").arg(ownerTitle),
                               Tone::Logic, [&workspace, action] { workspace.selection().reveal({action, {}}); }});
    }
}

} // namespace

void goToAnything(Workspace& workspace, QMenuBar& menus, const QMenu& additions, QWidget* anchor) {
    const Project& project = workspace.project();
    Picks picks;
    picks.prompt = Picker::tr("Go to anything, or run a command");
    for (const model::Collection collection : model::allCollections) {
        const QString noun = fieldWords(model::tableOf(collection).noun);
        for (const RecordKey key : project.keys(collection)) {
            picks.fixed.push_back({titleOf(project, key), noun, toneOf(project, key),
                                   [&workspace, key] { workspace.selection().reveal({key, {}}); }});
        }
    }
    for (const auto& [trail, action] : commandsIn(menus)) {
        if (action->isEnabled() && action->isVisible()) {
            // The detail is searched too, so "new dialogue" finds "Add › Dialogue".
            const QString keys = action->shortcut().toString(QKeySequence::NativeText);
            const bool adds = keys.isEmpty() && additions.actions().contains(action);
            const QString detail = adds ? Picker::tr("makes a new one") : (keys + "  " + action->statusTip()).trimmed();
            picks.fixed.push_back(
                {trail.section(" › ", 1), detail, Tone::Muted, [command = action] { command->trigger(); }});
        }
    }
    addActions(picks, workspace, Address(headerKey).child("protagonist", 0), Picker::tr("the player"));
    for (const model::Collection collection :
         {model::Collection::Locations, model::Collection::Entities, model::Collection::Kinds}) {
        for (const RecordKey key : project.keys(collection)) {
            addActions(picks, workspace, key, titleOf(project, key));
        }
    }
    Picker::open(anchor, std::move(picks));
}

} // namespace wend
