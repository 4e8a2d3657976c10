#include "editor/app/main_window.h"

#include "editor/app/docks.h"
#include "editor/app/edit_commands.h"
#include "editor/app/file_commands.h"
#include "editor/app/notice.h"
#include "editor/app/pages.h"
#include "editor/app/safekeeping/safety_bar.h"
#include "editor/app/story_menus.h"
#include "editor/app/tab_order.h"
#include "editor/app/welcome/welcome_page.h"
#include "editor/document/edits/features.h"
#include "editor/panels/dialogue/dialogue_page.h"
#include "editor/panels/export/look_preview.h"
#include "editor/panels/export/publish_page.h"
#include "editor/panels/inspector/game_page.h"
#include "editor/panels/inspector/inspector.h"
#include "editor/panels/manuscript/manuscript_page.h"
#include "editor/panels/map/map_page.h"
#include "editor/panels/outline/outline_panel.h"
#include "editor/panels/playtest/playtest_panel.h"
#include "editor/panels/problems/problems_panel.h"
#include "editor/panels/proof/proof_page.h"
#include "editor/panels/search/search_panel.h"
#include "editor/panels/search/usages_panel.h"
#include "editor/panels/tables/table_page.h"
#include "editor/panels/translate/translate_page.h"
#include "editor/panels/write/write_page.h"
#include "editor/project/translation_files.h"
#include "player/support/style/widgets.h"

#include <QAction>
#include <QCloseEvent>
#include <QCoreApplication>
#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QShortcut>
#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>

namespace wend {

MainWindow::MainWindow()
    : files_(new FileCommands(workspace_, this)),
      map_(new MapPage(workspace_, [this](QMenu& menu) { addSelectionActions(menu); })),
      edits_(new EditCommands(workspace_, *map_, this)), docks_(new Docks(*this)), pages_(new Pages),
      centre_(new QStackedWidget), menus_(new QMenuBar),
      goTo_(new QPushButton(tr("Go to anything, or run a command    Ctrl+K"))),
      safety_(new SafetyBar(workspace_.document, [this] { return files_->mayDiscard(); })) {
    connect(&workspace_.selection(), &Selection::revealed, this, &MainWindow::turnTo);
    addPages();
    addDocks();
    addTopBar();
    rewordCommandsForStories(*this, workspace_);
    Document& document = workspace_.document;
    connect(&document, &Document::changed, this, &MainWindow::showWhatIsNeeded);
    connect(&document, &Document::replaced, this, &MainWindow::showWhatIsNeeded);
    connect(pages_, &Pages::currentChanged, this, &MainWindow::showWhatIsNeeded);
    connect(&document, &Document::pathChanged, this, &MainWindow::showTitle);
    connect(&document, &Document::changed, this, &MainWindow::showTitle);
    connect(&document, &Document::baseChanged, this, &MainWindow::showTitle);
    connect(&document, &Document::draftChanged, this, &MainWindow::showTitle);
    connect(&document, &Document::changed, this, &MainWindow::leaveWelcome);
    connect(&workspace_.requests, &Requests::notice, this,
            [this](const QString& words) { showNotice(*pages_, words); });
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::showTitle);
    connect(&document, &Document::replaced, this, &MainWindow::showOpeningPage);
    connect(safety_, &SafetyBar::recoveryOffered, this, [this](QWidget* answer) {
        // On the welcome page Return would start a new game. Anywhere else a key may be meant for a text.
        if (centre_->count() > 1) {
            answer->setFocus();
        }
    });
    connect(safety_, &SafetyBar::recovered, this, &MainWindow::resumeWriting);
    connect(safety_, &SafetyBar::comparisonRequested, this, &MainWindow::compareVersions);
    files_->startFrom("blank");
    restoreSize();
}

void MainWindow::restoreSize() {
    if (!restoreGeometry(QSettings().value("window/geometry").toByteArray())) {
        const QSize wanted(1600, 900);
        resize(wanted.boundedTo(screen()->availableSize() * 0.9));
        setWindowState(size() == wanted ? Qt::WindowNoState : Qt::WindowMaximized);
    }
}

void MainWindow::showWelcome() {
    if (centre_->count() > 1) {
        return;
    }
    auto* welcome = new WelcomePage(FileCommands::recentFiles());
    connect(welcome, &WelcomePage::templateChosen, files_, &FileCommands::startFrom);
    connect(welcome, &WelcomePage::fileChosen, files_, &FileCommands::open);
    connect(welcome, &WelcomePage::openRequested, files_, &FileCommands::askToOpen);
    connect(welcome, &WelcomePage::importRequested, files_, &FileCommands::showImport);
    connect(welcome, &WelcomePage::tutorialRequested, this, &MainWindow::showTutorial);
    Q_EMIT playtest_->closeRequested();
    docks_->putAway(findChildren<QDockWidget*>());
    centre_->setCurrentIndex(centre_->addWidget(welcome));
    welcome->setFocus();
}

void MainWindow::leaveWelcome() {
    if (QWidget* welcome = centre_->widget(1)) {
        centre_->removeWidget(welcome);
        welcome->deleteLater();
        makeRoomToWrite();
    }
}

MainWindow::~MainWindow() {
    // The panels refer to the workspace, which as a member would go before them.
    if (QWidget* focused = focusWidget()) {
        focused->clearFocus();
    }
    workspace_.document.undoStack().disconnect();
    workspace_.document.disconnect(this);
    while (auto* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly)) {
        delete child;
    }
}

void MainWindow::addPages() {
    pages_->addTab(map_, tr("Map"));
    addWritePage();
    using model::Collection;
    const auto addTables = [this](std::vector<Sheet> sheets) {
        const QString name = sheets.front().name;
        pages_->addTab(new TablePage(workspace_, std::move(sheets)), name);
    };
    addTables(Sheet::ofEntitiesPage());
    addTables(Sheet::ofActionsPage());
    pages_->addTab(new DialoguePage(workspace_), tr("Dialogues"));
    addTables(Sheet::ofVariablesPage());
    const auto makeLookPreview = [this] { return new LookPreview(workspace_); };
    pages_->addTab(new GamePage(workspace_, makeLookPreview, PublishPage::ownKeys()), tr("Game"));
    auto* proof = new ProofPage(workspace_);
    pages_->addTab(proof, tr("Proof"));
    connect(proof, &ProofPage::wantsToBeSeen, this, [this] {
        leaveWelcome();
        pages_->setCurrentIndex(Proof);
    });
    manuscript_ = new ManuscriptPage(workspace_);
    pages_->addTab(manuscript_, tr("Manuscript"));
    addPublishPage();
    pages_->addTab(new TranslatePage(workspace_), tr("Translate"));
    centre_->addWidget(pages_);
    // Whatever a page holds, it must not widen the window or push the panes out of it.
    centre_->setMinimumSize(240, 160);
    setCentralWidget(centre_);
    connect(&map_->commands(), &MapCommands::used, this, [this] {
        leaveWelcome();
        pages_->setCurrentIndex(Map);
    });
    connect(pages_, &Pages::currentChanged, this, &MainWindow::leaveWelcome);
}

void MainWindow::addPublishPage() {
    pages_->addTab(new PublishPage(workspace_), tr("Publish"));
    pages_->setTabVisible(Publish, false);
    connect(pages_, &Pages::currentChanged, this,
            [this](int page) { pages_->setTabVisible(Publish, page == Publish); });
    connect(files_, &FileCommands::publishRequested, this, [this] { pageActions_[Publish]->trigger(); });
}

void MainWindow::addDocks() {
    outline_ = new OutlinePanel(workspace_, [this](QMenu& menu) {
        map_->commands().addContextActions(menu);
        addSelectionActions(menu);
    });
    playtest_ = new PlaytestPanel(workspace_);
    outline_->addMenu()->addSeparator();
    outline_->addMenu()->addMenu(edits_->recipeMenu());
    docks_->add({"tabs", tr("Pages"), Qt::TopDockWidgetArea}, pages_->tabBar());
    inspectorDock_ =
        docks_->add({"inspector", tr("Inspector"), Qt::RightDockWidgetArea, 320, 280}, new Inspector(workspace_));
    playDock_ = docks_->add({"play", tr("Play"), Qt::RightDockWidgetArea, 335, 280, false}, playtest_);
    outlineDock_ = docks_->add({"outline", tr("Outline"), Qt::LeftDockWidgetArea, 205, 150}, outline_);
    addResults();
    playDock_->installEventFilter(this);
    resultsDock_->installEventFilter(this);
    connect(playtest_, &PlaytestPanel::openRequested, this, &MainWindow::showPlayPanel);
    connect(playtest_, &PlaytestPanel::closeRequested, this, [this] { docks_->close(playDock_); });
}

void MainWindow::addResults() {
    results_ = new QTabWidget;
    results_->tabBar()->setDrawBase(false);
    results_->setStyleSheet("QTabWidget::pane { border: 0; } QTabBar::tab { padding: 5px 2px 3px; }");
    search_ = new SearchPanel(workspace_);
    auto* usages = new UsagesPanel(workspace_);
    for (QWidget* panel : std::initializer_list<QWidget*>{new ProblemsPanel(workspace_), search_, usages}) {
        const int tab = results_->addTab(panel, panel->windowTitle());
        connect(panel, &QWidget::windowTitleChanged, results_,
                [this, tab](const QString& title) { results_->setTabText(tab, title); });
    }
    resultsDock_ = docks_->add({"results", tr("Problems and Search"), Qt::BottomDockWidgetArea, 124, 70}, results_);
    connect(usages, &UsagesPanel::wantsToBeSeen, this, [this, usages] { showResults(usages, 170); });
    connect(files_, &FileCommands::importReportWanted, this, [this](QWidget* report) {
        if (results_->indexOf(report) < 0) {
            results_->addTab(report, report->windowTitle());
        }
        showResults(report, std::min(report->sizeHint().height() + results_->tabBar()->height(), height() * 2 / 5));
    });
}

void MainWindow::showResults(QWidget* panel, int leastHeight) {
    leaveWelcome();
    docks_->open(resultsDock_, leastHeight);
    results_->setCurrentWidget(panel);
}

void MainWindow::showPlayPanel() {
    leaveWelcome();
    docks_->open(playDock_);
}

void MainWindow::play() {
    showPlayPanel();
    // The panel must have its width first, or a long text is set twice.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    // Taking the keyboard commits whatever was being typed.
    playtest_->setFocus();
    playtest_->restart();
}

void MainWindow::turnTo(const FieldAddress& field) {
    leaveWelcome();
    using model::Collection;
    const auto collection = workspace_.project().collectionOf(field.element.record);
    auto* tables = qobject_cast<TablePage*>(pages_->currentWidget());
    // An entity is shown on the map as well as in its table.
    const bool isShowing = (tables && tables->turnTo(field.element)) ||
                           (pages_->currentIndex() == Map && collection == Collection::Entities);
    if (pages_->currentIndex() == Manuscript && manuscript_->turnTo(field)) {
        return;
    }
    if (pages_->currentIndex() == Write && write_->canShow(field)) {
        return;
    }
    // Undoing what was typed on the Publish page stays there.
    const bool isOfGame = field.element == Address(headerKey);
    const bool isOnPublish = isOfGame && (field.key.empty() || field.key == "title" || field.key == "author");
    if (PublishPage::owns(field) || (pages_->currentIndex() == Publish && isOnPublish)) {
        pages_->setCurrentIndex(Publish);
        return;
    }
    if (pages_->currentIndex() == Publish && collection) {
        // It shows no record, and has the inspector's room.
        pages_->setCurrentIndex(Map);
    }
    if (!isShowing && field.element.record == headerKey) {
        pages_->setCurrentIndex(Game);
    } else if (pages_->currentIndex() == Write && collection == Collection::Locations) {
        // The page stays, and the inspector opens beside it.
    } else if (!isShowing && (collection == Collection::Locations || collection == Collection::Stickies)) {
        pages_->setCurrentIndex(Map);
    } else if (collection == Collection::Dialogues) {
        pages_->setCurrentIndex(Dialogues);
    } else if (!isShowing && tables) {
        for (const Page page : {Entities, Actions, Variables}) {
            if (static_cast<TablePage*>(pages_->widget(page))->turnTo(field.element)) {
                pages_->setCurrentIndex(page);
            }
        }
    }
    if (!field.key.empty() || pages_->currentIndex() == Write) {
        docks_->open(inspectorDock_);
    }
}

void MainWindow::compareVersions() {
    workspace_.diagnostics.checkNow();
    for (const PlacedProblem& each : workspace_.diagnostics.problems()) {
        if (each.problem.code == "merge-conflict") {
            Q_EMIT workspace_.requests.showProblem(each.problem);
            return;
        }
    }
}

void MainWindow::showWhatIsNeeded() {
    // A page that has nothing to show yet is reached through the View menu, or by adding what it shows.
    const auto showTab = [this](Page page, bool isNeeded) {
        pages_->setTabVisible(page, isNeeded || pages_->currentIndex() == page);
    };
    const model::Game& game = workspace_.project().game();
    const bool isWorld = showsThings(workspace_.project());
    showTab(Actions,
            isWorld || game.endings().size() + game.rules().size() + game.routines().size() + game.claims().size() > 0);
    showTab(Dialogues, isWorld || game.dialogues().size() > 0);
    showTab(Variables, isWorld || game.variables().size() > 0);
    showTab(Translate, !translatedLanguages(*workspace_.project().sidecars()).isEmpty());
    if (isWorld != pages_->isTabVisible(Entities)) {
        pages_->setTabVisible(Entities, isWorld);
        pageActions_[Entities]->setVisible(isWorld);
        // The Write page is then the second, and takes the key for that.
        secondPageKey_->setKey(isWorld ? QKeySequence() : pageActions_[Entities]->shortcut());
        edits_->recipeMenu()->menuAction()->setVisible(isWorld);
    }
}

void MainWindow::showTitle() {
    const Document& document = workspace_.document;
    const QString shown = title_->fontMetrics().elidedText(document.title(), Qt::ElideRight, title_->width() - 14) +
                          (document.isModified() ? " •" : "");
    if (shown != title_->text() || !windowTitle().startsWith(document.title() + "[*]")) {
        title_->setText(shown);
        setWindowTitle(document.title().replace("[*]", "[*][*]") + "[*] — Wend");
        setWindowModified(document.isModified());
    }
}

QWidgetList MainWindow::panes() const {
    return {menuWidget(), outline_, pages_->tabBar(), centre_, inspectorDock_->widget(), playtest_, results_};
}

bool MainWindow::focusNextPrevChild(bool next) {
    stepToStop(panes(), next);
    return true;
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    // While playing or searching, these keys must not delete what happens to be selected on the map.
    const int key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event)->key() : 0;
    if ((key == Qt::Key_Delete || key == Qt::Key_Backspace) && (watched == playDock_ || watched == resultsDock_)) {
        event->accept();
        return true;
    }
    return QMainWindow::eventFilter(watched, event);
}

void MainWindow::resizeEvent(QResizeEvent* event) {
    QMainWindow::resizeEvent(event);
    fitTopBar();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_->mayDiscard());
    if (event->isAccepted()) {
        Q_EMIT playtest_->closeRequested();
        QSettings().setValue("window/geometry", saveGeometry());
        docks_->store();
    }
}

} // namespace wend
