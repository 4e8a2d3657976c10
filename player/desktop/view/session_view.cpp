#include "player/desktop/view/session_view.h"

#include "player/desktop/view/page_bar.h"
#include "player/desktop/view/page_dialog.h"
#include "player/desktop/view/story_length.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/widgets.h"
#include "runtime/program/program.h"

#include <QBoxLayout>
#include <QLabel>

#include <algorithm>
#include <memory>
#include <utility>

namespace wend {

SessionView::SessionView(QWidget* parent)
    : PlayView(parent), time_(plainLabel({}, Tone::Muted)), pageBar_(new PageBar) {
    auto* header = new QWidget;
    auto* column = new QVBoxLayout(header);
    column->setContentsMargins(13, 6, 12, 0);
    column->setSpacing(0);
    time_->setContentsMargins(5, 0, 0, 0);
    column->addWidget(time_);
    column->addWidget(pageBar_);
    addHeader(header);
    header->hide();
    connect(pageBar_, &PageBar::pageChosen, this, &SessionView::openPage);
    connect(this, &PlayView::commandChosen, this, &SessionView::perform);
}

void SessionView::setSession(Session session, const QString& assetFolder) {
    folder_ = assetFolder;
    showNotice(toQt(session.openingError()));
    if (const std::string game = controller::storageKey(*session.program().source.header); game != game_) {
        game_ = game;
        earned_ = {};
        read_.clear();
    }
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
        present(*played_, played_->transcript(exchangesToShow(played_->screen())), folder_);
        showBar();
        Q_EMIT screenChanged();
    }
}

controller::Trophies SessionView::trophies() {
    return {std::shared_ptr<const Program>(std::shared_ptr<void>(), &session()->program()), earned_};
}

void SessionView::showBar() {
    std::vector<controller::PageLink> pages;
    // What is gained a second time, after going back, is news again.
    std::map<std::string, std::size_t> stillRead;
    for (const PageTab& tab : session()->pageTabs()) {
        const std::size_t read = stillRead[tab.id] = std::min(read_[tab.id], tab.progress);
        pages.push_back({tab.id, tab.title, tab.progress > read});
    }
    read_ = std::move(stillRead);
    controller::Trophies earned = trophies();
    earned.collect(*session());
    for (const PageTab& tab : earned.pageTabs(*session())) {
        pages.push_back({tab.id, tab.title});
    }
    pageBar_->setPages(*session(), pages);
    time_->setText(toQt(session()->screen().time));
    time_->setVisible(!time_->text().isEmpty());
    time_->parentWidget()->setVisible(!pages.empty() || !time_->text().isEmpty());
}

void SessionView::openPage(const QString& id) {
    try {
        const std::string page = toStd(id);
        const bool isOfTrophies = page == controller::achievementsPage || page == controller::endingsPage;
        showPage(*session(), isOfTrophies ? trophies().page(*session(), page) : session()->page(page), folder_, this);
        for (const PageTab& tab : session()->pageTabs()) {
            if (tab.id == page) {
                read_[page] = tab.progress;
            }
        }
        showBar();
    } catch (const InputError& error) {
        showNotice(toQt(error.what()));
    }
}

} // namespace wend
