#include "editor/shell/go_to_anything.h"

#include "editor/forms/field_text.h"
#include "editor/forms/picker.h"
#include "editor/forms/sentence.h"

#include <QMenuBar>

namespace wend {
namespace {

void addCommands(const QList<QAction*>& actions, const QString& trail, Picks& picks) {
    for (QAction* action : actions) {
        const QString text = action->iconText();
        if (action->menu()) {
            addCommands(action->menu()->actions(), trail.isEmpty() ? " " : text + ": ", picks);
        } else if (action->isEnabled() && !action->isSeparator()) {
            picks.fixed.push_back({(trail + text).trimmed(), action->shortcut().toString(QKeySequence::NativeText),
                                   Tone::Muted, [action] { action->trigger(); }});
        }
    }
}

} // namespace

void goToAnything(Workspace& workspace, QMenuBar& menus, QWidget* anchor) {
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
    addCommands(menus.actions(), {}, picks);
    Picker::open(anchor, std::move(picks));
}

} // namespace wend
