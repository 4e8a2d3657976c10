#include "player/desktop/view/session_view.h"

#include "player/desktop/view/page_bar.h"
#include "player/desktop/view/page_dialog.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/widgets.h"

#include <QBoxLayout>
#include <QLabel>

#include <utility>

namespace wend {

SessionView::SessionView(QWidget* parent)
    : PlayView(parent), time_(plainLabel({}, Tone::Muted)), pageBar_(new PageBar) {
    auto* header = new QWidget;
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins(18, 6, 12, 0);
    time_->setWordWrap(false);
    row->addWidget(time_, 1);
    row->addWidget(pageBar_);
    addHeader(header);
    header->hide();
    connect(pageBar_, &PageBar::pageChosen, this, &SessionView::openPage);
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
        showBar();
        Q_EMIT screenChanged();
    }
}

void SessionView::showBar() {
    std::vector<controller::PageLink> pages;
    for (const PageTab& tab : session()->pageTabs()) {
        pages.push_back({tab.id, tab.title});
    }
    pageBar_->setPages(*session(), pages);
    time_->setText(toQt(session()->screen().time));
    time_->parentWidget()->setVisible(!pages.empty() || !time_->text().isEmpty());
}

void SessionView::openPage(const QString& id) {
    try {
        showPage(*session(), session()->page(toStd(id)), folder_, this);
    } catch (const InputError& error) {
        showNotice(toQt(error.what()));
    }
}

} // namespace wend
