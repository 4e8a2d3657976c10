#include "player/desktop/view/session_view.h"

#include "player/support/files/qt_strings.h"

#include <utility>

namespace wend {

SessionView::SessionView(QWidget* parent) : PlayView(parent) {
    connect(this, &PlayView::commandChosen, this, &SessionView::perform);
}

void SessionView::setSession(Session session, const QString& assetFolder) {
    folder_ = assetFolder;
    showNotice(toQt(session.openingError()));
    played_ = std::move(session);
    presentSession();
}

void SessionView::perform(const QString& command) {
    try {
        const bool isMove = played_ && played_->perform(toStd(command));
        showNotice({});
        presentSession();
        if (isMove) {
            announcePassage();
        }
    } catch (const InputError& error) {
        showNotice(toQt(error.what()));
    }
}

void SessionView::presentSession() {
    if (played_) {
        present(*played_, played_->transcript(exchangesShown), folder_);
        Q_EMIT screenChanged();
    }
}

} // namespace wend
