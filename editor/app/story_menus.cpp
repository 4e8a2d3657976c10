#include "editor/app/story_menus.h"

#include <QAction>
#include <QWidget>

namespace wend {

void rewordCommandsForStories(QWidget& window, Workspace& workspace) {
    for (QAction* action : window.findChildren<QAction*>()) {
        const QString forWorld = action->text();
        const QString forStory = inStoryWords(forWorld);
        if (forStory != forWorld) {
            QObject::connect(&workspace.vocabulary, &Vocabulary::changed, action, [=, &workspace] {
                action->setText(model::isStory(workspace.project().header()) ? forStory : forWorld);
            });
        }
    }
}

} // namespace wend
