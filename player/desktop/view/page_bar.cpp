#include "player/desktop/view/page_bar.h"

#include "player/support/files/qt_strings.h"
#include "player/support/style/flow_layout.h"
#include "player/support/style/widgets.h"

namespace wend {

PageBar::PageBar(QWidget* parent) : QWidget(parent) {
    new FlowLayout(this);
    hide();
}

void PageBar::setPages(const Session& session, const std::vector<controller::PageLink>& pages) {
    // The links stay as they are where they can, so that one which has the keyboard keeps it.
    if (pages == pages_) {
        return;
    }
    pages_ = pages;
    clearLayout(*layout());
    int width = 0;
    for (const controller::PageLink& page : pages) {
        Chip* link = linkButton(
            toQt(page.title) + (page.hasNews ? " ●" : ""), [this, id = toQt(page.id)] { Q_EMIT pageChosen(id); },
            page.hasNews ? Tone::Accent : Tone::Muted);
        link->setAccessibleName(toQt(page.title));
        link->setAccessibleDescription(page.hasNews ? toQt(session.wording(Message::HasNews)) : QString());
        layout()->addWidget(link);
        width += link->sizeHint().width() + layout()->spacing();
    }
    oneLineWidth_ = width;
    updateGeometry();
    setVisible(!pages.empty());
}

} // namespace wend
