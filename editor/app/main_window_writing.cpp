// The room that the main window gives to the Write page and to the tutorial.

#include "editor/app/main_window.h"
#include "editor/panels/write/write_commands.h"
#include "editor/panels/write/write_page.h"
#include "editor/widgets/help/manual_window.h"

#include <QDockWidget>
#include <QTabWidget>

#include <utility>

namespace wend {

void MainWindow::addWritePage() {
    write_ = new WritePage(workspace_);
    writing_ = new WriteCommands(workspace_, *write_, this);
    pages_->addTab(write_, tr("Write"));
    connect(write_, &WritePage::wantsToBeSeen, this, [this] {
        leaveWelcome();
        pages_->setCurrentIndex(Write);
    });
    connect(writing_, &WriteCommands::leaveRequested, this, [this] {
        pages_->setCurrentIndex(pageBeforeWriting_);
        pages_->currentWidget()->setFocus();
        workspace_.selection().show();
    });
    connect(pages_, &QTabWidget::currentChanged, this, [this](int page) {
        pageBeforeWriting_ = page == Write ? pageBeforeWriting_ : page;
        leaveWelcome();
        makeRoomToWrite(page == Write || page == Manuscript);
    });
}

void MainWindow::makeRoomToWrite(bool isWriting) {
    for (QDockWidget* dock : std::exchange(docksPutAway_, {})) {
        dock->show();
    }
    for (QDockWidget* dock : {inspectorDock_, resultsDock_}) {
        if (isWriting && dock->isVisible()) {
            dock->hide();
            docksPutAway_ << dock;
        }
    }
}

void MainWindow::showTutorial() {
    constexpr int tutorialWidth = 300;
    auto* outline = findChild<QDockWidget*>("outline");
    if (!tutorialDock_) {
        auto* page = new ManualWindow(nullptr, ManualWindow::Shape::Pane);
        tutorialDock_ = addDock(tr("Tutorial"), page, Qt::LeftDockWidgetArea);
        connect(page, &ManualWindow::closeRequested, tutorialDock_, &QWidget::hide);
        page->open("tutorial.md");
    }
    splitDockWidget(outline, tutorialDock_, Qt::Vertical);
    tutorialDock_->show();
    resizeDocks({tutorialDock_}, {tutorialWidth}, Qt::Horizontal);
    resizeDocks({outline, tutorialDock_}, {height() / 4, height() * 3 / 4}, Qt::Vertical);
}

} // namespace wend
