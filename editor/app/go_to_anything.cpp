#include "editor/app/go_to_anything.h"

#include "editor/app/settings/shortcuts.h"
#include "editor/widgets/sentences/field_text.h"
#include "editor/widgets/sentences/picker.h"
#include "editor/widgets/sentences/sentence.h"

#include <QMenu>
#include <QMenuBar>

namespace wend {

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
            picks.fixed.push_back({trail.section(" › ", 1), adds ? Picker::tr("makes a new one") : keys, Tone::Muted,
                                   [command = action] { command->trigger(); }});
        }
    }
    Picker::open(anchor, std::move(picks));
}

} // namespace wend
