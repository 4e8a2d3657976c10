#include "editor/app/main_window.h"

#include "editor/app/edit_commands.h"
#include "editor/app/file_commands.h"
#include "editor/app/notice.h"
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
#include <QTimer>

namespace wend {
namespace {

constexpr int outlineWidth = 205;
constexpr int inspectorWidth = 320;
constexpr int playWidth = 335;
constexpr int problemsHeight = 124;

} // namespace

MainWindow::MainWindow()
    : files_(new FileCommands(workspace_, this)),
      map_(new MapPage(workspace_, [this](QMenu& menu) { addSelectionActions(menu); })),
      edits_(new EditCommands(workspace_, *map_, this)), pages_(new QTabWidget), centre_(new QStackedWidget),
      menus_(new QMenuBar), goTo_(new QPushButton(tr("Go to anything, or run a command    Ctrl+K"))),
      safety_(new SafetyBar(workspace_.document, [this] { return files_->mayDiscard(); })) {
    connect(&workspace_.selection(), &Selection::revealed, this, &MainWindow::turnTo);
    addPages();
    addDocks();
    addTopBar();
    rewordCommandsForStories(*this, workspace_);
    Document& document = workspace_.document;
    connect(&document, &Document::changed, this, &MainWindow::showWhatIsNeeded);
    connect(&document, &Document::replaced, this, &MainWindow::showWhatIsNeeded);
    connect(pages_, &QTabWidget::currentChanged, this, &MainWindow::showWhatIsNeeded);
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
    restoreLayout();
}

void MainWindow::restoreLayout() {
    if (!restoreGeometry(QSettings().value("window/geometry").toByteArray())) {
        const QSize wanted(1600, 900);
        resize(wanted.boundedTo(screen()->availableSize() * 0.9));
        setWindowState(size() == wanted ? Qt::WindowNoState : Qt::WindowMaximized);
    }
    // The docks have their sizes only once the window has been laid out.
    QTimer::singleShot(0, this, [this] {
        usualLayout_ = layoutUnderWelcome_.isEmpty() ? saveState() : layoutUnderWelcome_;
        const QByteArray stored = QSettings().value("window/layout").toByteArray();
        if (layoutUnderWelcome_.isEmpty()) {
            restoreState(stored);
        } else if (!stored.isEmpty()) {
            layoutUnderWelcome_ = stored;
        }
    });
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
    layoutUnderWelcome_ = saveState();
    for (QDockWidget* dock : findChildren<QDockWidget*>()) {
        dock->hide();
    }
    centre_->setCurrentIndex(centre_->addWidget(welcome));
    welcome->setFocus();
}

void MainWindow::leaveWelcome() {
    if (QWidget* welcome = centre_->widget(1)) {
        centre_->removeWidget(welcome);
        welcome->deleteLater();
        const bool isTeaching = tutorialDock_ && tutorialDock_->isVisible();
        restoreState(std::exchange(layoutUnderWelcome_, {}));
        if (isTeaching) {
            showTutorial();
        }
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
    pages_->tabBar()->setDrawBase(false);
    // Close enough together to fit beside the play panel on a small screen.
    pages_->tabBar()->setStyleSheet("QTabBar::tab { margin: 0 4px; }");
    pages_->setElideMode(Qt::ElideRight);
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
    pages_->addTab(new ProofPage(workspace_), tr("Proof"));
    manuscript_ = new ManuscriptPage(workspace_);
    pages_->addTab(manuscript_, tr("Manuscript"));
    addPublishPage();
    pages_->addTab(new TranslatePage(workspace_), tr("Translate"));
    centre_->addWidget(pages_);
    setCentralWidget(centre_);
    connect(&map_->commands(), &MapCommands::used, this, [this] {
        leaveWelcome();
        pages_->setCurrentIndex(Map);
    });
    connect(pages_, &QTabWidget::currentChanged, this, &MainWindow::leaveWelcome);
}

void MainWindow::addPublishPage() {
    pages_->addTab(new PublishPage(workspace_), tr("Publish"));
    pages_->setTabVisible(Publish, false);
    connect(pages_, &QTabWidget::currentChanged, this,
            [this](int page) { pages_->setTabVisible(Publish, page == Publish); });
    connect(files_, &FileCommands::publishRequested, this, [this] { pageActions_[Publish]->trigger(); });
}

QDockWidget* MainWindow::addDock(const QString& name, QWidget* panel, Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(name);
    dock->setObjectName(name);
    dock->setFeatures(QDockWidget::DockWidgetClosable);
    dock->setTitleBarWidget(new QWidget);
    dock->setWidget(panel);
    dock->setFocusProxy(panel);
    addDockWidget(area, dock, Qt::Horizontal);
    return dock;
}

void MainWindow::addDocks() {
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setContextMenuPolicy(Qt::NoContextMenu);
    setAnimated(false);
    outline_ = new OutlinePanel(workspace_, [this](QMenu& menu) {
        map_->commands().addContextActions(menu);
        addSelectionActions(menu);
    });
    playtest_ = new PlaytestPanel(workspace_);
    playtest_->setMinimumWidth(270);
    auto* inspector = new Inspector(workspace_);
    inspector->setMinimumWidth(270);
    QDockWidget* outline = addDock(tr("Outline"), outline_, Qt::LeftDockWidgetArea);
    outline->setObjectName("outline");
    outline_->addMenu()->addSeparator();
    outline_->addMenu()->addMenu(edits_->recipeMenu());
    addResults();
    inspectorDock_ = addDock(tr("Inspector"), inspector, Qt::RightDockWidgetArea);
    playDock_ = addDock(tr("Play"), playtest_, Qt::RightDockWidgetArea);
    playDock_->installEventFilter(this);
    resultsDock_->installEventFilter(this);
    playDock_->hide();
    resizeDocks({outline, inspectorDock_}, {outlineWidth, inspectorWidth}, Qt::Horizontal);
    resizeDocks({resultsDock_}, {problemsHeight}, Qt::Vertical);
    connect(playtest_, &PlaytestPanel::openRequested, this, &MainWindow::showPlayPanel);
    connect(playtest_, &PlaytestPanel::closeRequested, this, [this] {
        if (const int width = inspectorDock_->width(); playDock_->isVisible()) {
            playDock_->hide();
            resizeDocks({inspectorDock_}, {width}, Qt::Horizontal);
        }
    });
}

void MainWindow::addResults() {
    results_ = new QTabWidget;
    results_->tabBar()->setDrawBase(false);
    results_->setStyleSheet("QTabWidget::pane { border: 0; } QTabBar::tab { padding: 5px 2px 3px; }");
    results_->setMinimumHeight(70);
    search_ = new SearchPanel(workspace_);
    auto* usages = new UsagesPanel(workspace_);
    for (QWidget* panel : std::initializer_list<QWidget*>{new ProblemsPanel(workspace_), search_, usages}) {
        const int tab = results_->addTab(panel, panel->windowTitle());
        connect(panel, &QWidget::windowTitleChanged, results_,
                [this, tab](const QString& title) { results_->setTabText(tab, title); });
    }
    resultsDock_ = addDock(tr("Problems and Search"), results_, Qt::BottomDockWidgetArea);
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
    resultsDock_->show();
    results_->setCurrentWidget(panel);
    resizeDocks({resultsDock_}, {std::max(resultsDock_->height(), leastHeight)}, Qt::Vertical);
}

void MainWindow::showPlayPanel() {
    leaveWelcome();
    if (const int width = inspectorDock_->width(); !playDock_->isVisible()) {
        playDock_->show();
        resizeDocks({inspectorDock_, playDock_}, {width, playWidth}, Qt::Horizontal);
    }
}

void MainWindow::play() {
    showPlayPanel();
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
        inspectorDock_->show();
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
    // Until a game has a translation, only the View menu leads to that page.
    const bool translates =
        pages_->currentIndex() == Translate || !translatedLanguages(*workspace_.project().sidecars()).isEmpty();
    if (translates != pages_->isTabVisible(Translate)) {
        pages_->setTabVisible(Translate, translates);
    }
    if (const bool shows = showsThings(workspace_.project()); shows != pages_->isTabVisible(Entities)) {
        pages_->setTabVisible(Entities, shows);
        pageActions_[Entities]->setVisible(shows);
        // The Write page is then the second, and takes the key for that.
        secondPageKey_->setKey(shows ? QKeySequence() : pageActions_[Entities]->shortcut());
        edits_->recipeMenu()->menuAction()->setVisible(shows);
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
    return {menuWidget(), outline_, centre_, inspectorDock_->widget(), playtest_, results_};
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

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_->mayDiscard());
    if (event->isAccepted()) {
        Q_EMIT playtest_->closeRequested();
        makeRoomToWrite(false);
        QSettings().setValue("window/geometry", saveGeometry());
        QSettings().setValue("window/layout", layoutUnderWelcome_.isEmpty() ? saveState() : layoutUnderWelcome_);
    }
}

} // namespace wend
