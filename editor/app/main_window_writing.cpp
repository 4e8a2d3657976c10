// The room that the main window gives to the Write page and to the tutorial.

#include "editor/app/docks.h"
#include "editor/app/main_window.h"
#include "editor/app/pages.h"
#include "editor/panels/write/write_commands.h"
#include "editor/panels/write/write_page.h"
#include "editor/widgets/help/manual_window.h"
#include "editor/widgets/text/typography.h"
#include "player/support/files/qt_strings.h"

#include <QDockWidget>

#include <ranges>
#include <string_view>
#include <unordered_map>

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
    connect(pages_, &Pages::currentChanged, this, [this](int page) {
        pageBeforeWriting_ = page == Write ? pageBeforeWriting_ : page;
        leaveWelcome();
        makeRoomToWrite();
    });
}

void MainWindow::showOpeningPage() {
    leaveWelcome();
    const Project& project = workspace_.project();
    pages_->setCurrentIndex(Map);
    if (model::isStory(project.header()) && project.keys(model::Collection::Locations).size() == 1) {
        pages_->setCurrentIndex(Write);
    }
    pages_->currentWidget()->setFocus();
}

void MainWindow::resumeWriting() {
    const Project& project = workspace_.project();
    if (!model::isStory(project.header())) {
        return;
    }
    std::unordered_map<std::string_view, std::string_view> saved;
    for (const model::Location& scene : workspace_.document.onDisk().base().file->game.locations()) {
        saved.emplace(scene.id, scene.description);
    }
    for (const RecordKey key : project.keys(model::Collection::Locations) | std::views::reverse) {
        const model::Location& scene = *project.get<model::Location>(key);
        if (scene.description != saved[scene.id]) {
            const Splice unsaved = difference(toQt(saved[scene.id]), toQt(scene.description), 0);
            write_->open({key, "description"}, static_cast<int>(unsaved.begin + unsaved.text.size()));
            return;
        }
    }
}

void MainWindow::makeRoomToWrite() {
    const int page = pages_->currentIndex();
    const bool isWriting = page == Write || page == Manuscript || page == Publish || page == Translate;
    docks_->putAway(isWriting ? QList<QDockWidget*>{inspectorDock_, resultsDock_} : QList<QDockWidget*>());
}

void MainWindow::showTutorial() {
    if (!tutorialDock_) {
        auto* page = new ManualWindow(nullptr, ManualWindow::Shape::Pane);
        tutorialDock_ = docks_->add({"tutorial", tr("Tutorial"), Qt::LeftDockWidgetArea, 300, 260, false}, page);
        connect(page, &ManualWindow::closeRequested, this, [this] { docks_->close(tutorialDock_); });
        page->open("tutorial.md");
    }
    docks_->open(tutorialDock_);
    resizeDocks({outlineDock_, tutorialDock_}, {height() / 4, height() * 3 / 4}, Qt::Vertical);
}

} // namespace wend
