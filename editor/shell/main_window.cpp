#include "editor/shell/main_window.h"

#include "editor/dialogue/dialogue_page.h"
#include "editor/inspector/game_page.h"
#include "editor/inspector/inspector.h"
#include "editor/map/map_page.h"
#include "editor/outline/outline_panel.h"
#include "editor/playtest/playtest_panel.h"
#include "editor/problems/problems_panel.h"
#include "editor/shell/edit_commands.h"
#include "editor/shell/file_commands.h"
#include "editor/shell/go_to_anything.h"
#include "editor/tables/table_page.h"
#include "player/style/widgets.h"

#if __has_include("editor/proof/proof_page.h")
#include "editor/proof/proof_page.h"
#endif

#include "editor/search/search_panel.h"
#include "editor/search/usages_panel.h"
#include "editor/shell/notice.h"
#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>
#include <QVBoxLayout>

namespace wend {
namespace {

constexpr int outlineWidth = 205;
constexpr int inspectorWidth = 320;
constexpr int playWidth = 335;
constexpr int problemsHeight = 124;

} // namespace

MainWindow::MainWindow()
    : files_(new FileCommands(workspace_, this)),
      edits_(new EditCommands(
          workspace_,
          {[this](RecordKey key) { return map_->positionOf(key); }, [this] { return map_->pastePosition(); }}, this)),
      map_(new MapPage(workspace_, [this](QMenu& menu) { addSelectionActions(menu); })), pages_(new QTabWidget) {
    connect(&workspace_.selection(), &Selection::revealed, this, &MainWindow::turnTo);
    addPages();
    addDocks();
    addTopBar();
    Document& document = workspace_.document;
    connect(&document, &Document::pathChanged, this, &MainWindow::showTitle);
    connect(&document, &Document::changed, this, &MainWindow::showTitle);
    connect(&document, &Document::replayed, this, [this](const Change&, const QString& label, bool isUndo) {
        showNotice(*pages_, (isUndo ? tr("Undone: %1") : tr("Redone: %1")).arg(label));
    });
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::showTitle);
    connect(&document, &Document::replaced, this, [this] {
        pages_->setCurrentIndex(Map);
        map_->setFocus();
    });
    files_->startFrom("blank");
    if (!restoreGeometry(QSettings().value("window/geometry").toByteArray())) {
        const QSize wanted(1600, 900);
        resize(wanted.boundedTo(screen()->availableSize() * 0.9));
        setWindowState(size() == wanted ? Qt::WindowNoState : Qt::WindowMaximized);
    }
}

MainWindow::~MainWindow() {
    // The panels refer to the workspace, which as a member would go before them.
    if (QWidget* focused = focusWidget()) {
        focused->clearFocus();
    }
    workspace_.document.undoStack().disconnect();
    while (auto* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly)) {
        delete child;
    }
}

void MainWindow::addPages() {
    pages_->tabBar()->setDrawBase(false);
    pages_->addTab(map_, tr("Map"));
    using model::Collection;
    const auto addTables = [this](std::vector<Sheet> sheets) {
        const QString name = sheets.front().name;
        pages_->addTab(new TablePage(workspace_, std::move(sheets)), name);
    };
    addTables({Sheet::of(Collection::Entities), Sheet::of(Collection::Kinds)});
    addTables({Sheet::ofActions(), Sheet::of(Collection::Rules), Sheet::of(Collection::Routines),
               Sheet::of(Collection::Endings)});
    pages_->addTab(new DialoguePage(workspace_), tr("Dialogues"));
    addTables({Sheet::of(Collection::Variables), Sheet::of(Collection::Slots)});
    pages_->addTab(new GamePage(workspace_, {}), tr("Game"));

#if __has_include("editor/proof/proof_page.h")
    pages_->addTab(new ProofPage(workspace_), tr("Proof"));
#endif
    setCentralWidget(pages_);
    connect(&map_->commands(), &MapCommands::used, this, [this] { pages_->setCurrentIndex(Map); });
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
    outline_->addMenu()->addSeparator();
    outline_->addMenu()->addMenu(edits_->recipeMenu());
    addFindings();
    inspectorDock_ = addDock(tr("Inspector"), inspector, Qt::RightDockWidgetArea);
    playDock_ = addDock(tr("Play"), playtest_, Qt::RightDockWidgetArea);
    playDock_->hide();
    resizeDocks({outline, inspectorDock_}, {outlineWidth, inspectorWidth}, Qt::Horizontal);
    resizeDocks({findingsDock_}, {problemsHeight}, Qt::Vertical);
    connect(playtest_, &PlaytestPanel::openRequested, this, &MainWindow::showPlayPanel);
    connect(playtest_, &PlaytestPanel::closeRequested, this, [this] {
        if (const int width = inspectorDock_->width(); playDock_->isVisible()) {
            playDock_->hide();
            resizeDocks({inspectorDock_}, {width}, Qt::Horizontal);
        }
    });
}

void MainWindow::addFindings() {
    findings_ = new QTabWidget;
    findings_->tabBar()->setDrawBase(false);
    findings_->setStyleSheet("QTabWidget::pane { border: 0; } QTabBar::tab { padding: 5px 2px 3px; }");
    findings_->setMinimumHeight(70);
    search_ = new SearchPanel(workspace_);
    auto* usages = new UsagesPanel(workspace_);
    for (QWidget* panel : std::initializer_list<QWidget*>{new ProblemsPanel(workspace_), search_, usages}) {
        const int tab = findings_->addTab(panel, panel->windowTitle());
        connect(panel, &QWidget::windowTitleChanged, findings_,
                [this, tab](const QString& title) { findings_->setTabText(tab, title); });
    }
    findingsDock_ = addDock(tr("Problems and Search"), findings_, Qt::BottomDockWidgetArea);
    connect(usages, &UsagesPanel::wantsToBeSeen, this, [this, usages] { showFindings(usages, 170); });
}

void MainWindow::showFindings(QWidget* panel, int leastHeight) {
    findingsDock_->show();
    findings_->setCurrentWidget(panel);
    resizeDocks({findingsDock_}, {std::max(findingsDock_->height(), leastHeight)}, Qt::Vertical);
}

QList<QAction*> MainWindow::gameActions() const {
    return playtest_->actions() + pages_->widget(pages_->count() - 1)->actions();
}

void MainWindow::addSelectionActions(QMenu& menu) const {
    for (QAction* action : gameActions()) {
        if (action->property("onSelection").toBool() && action->isEnabled()) {
            menu.addAction(action);
        }
    }
    menu.addSeparator();
    menu.addActions(edits_->selectionActions());
}

QMenu* MainWindow::makeViewMenu() {
    auto* menu = new QMenu(tr("&View"), this);
    for (int page = 0; page < pages_->count(); ++page) {
        menu->addAction(pages_->tabText(page), this,
                        [this, page] {
                            pages_->setCurrentIndex(page);
                            pages_->currentWidget()->setFocus();
                        })
            ->setShortcut(QKeySequence(QString("Ctrl+%1").arg(page + 1)));
    }
    menu->addAction(tr("Go to the Problems"), this,
                    [this] {
                        showFindings(findings_->widget(0), problemsHeight);
                        findings_->widget(0)->setFocus();
                    })
        ->setShortcut(tr("Ctrl+Shift+M"));
    menu->addAction(tr("Go to the Outline"), this, [this] { outline_->setFocus(); })->setShortcut(tr("Ctrl+Shift+O"));
    menu->addSeparator();
    for (QDockWidget* dock : findChildren<QDockWidget*>()) {
        if (dock != playDock_) {
            menu->addAction(dock->toggleViewAction());
        }
    }
    menu->addSeparator();
    QAction* dark = menu->addAction(tr("Dark Theme"), this, [](bool on) {
        QSettings().setValue("window/dark", on);
        applyTheme(on);
    });
    dark->setCheckable(true);
    dark->setChecked(theme().isDark);
    return menu;
}

void MainWindow::addTopBar() {
    auto* menus = new QMenuBar;
    auto* search = new QPushButton(tr("Go to anything, or run a command    Ctrl+K"));
    auto* exporting = new QPushButton(tr("Export"));
    QPushButton* playing = primaryButton(tr("▶ Play"));
    const auto goTo = [this, menus, search] { goToAnything(workspace_, *menus, search); };
    menus->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    menus->addMenu(files_->menu());
    edits_->menu()->addSeparator();
    edits_->menu()->addMenu(outline_->addMenu());
    edits_->menu()->addAction(tr("&Go to Anything…"), this, goTo)->setShortcut(tr("Ctrl+K"));
    edits_->menu()
        ->addAction(tr("&Search and Replace…"), this,
                    [this] {
                        showFindings(search_, 230);
                        search_->begin();
                    })
        ->setShortcuts({tr("Ctrl+F"), tr("Ctrl+H")});
    menus->addMenu(edits_->menu());
    menus->addMenu(makeViewMenu());
    menus->addMenu(map_->commands().menu());
    QMenu* game = menus->addMenu(tr("&Game"));
    game->addAction(tr("&Play"), this, &MainWindow::play)->setShortcut(Qt::Key_F5);
    game->addAction(tr("&Stop Playing"), playtest_, &PlaytestPanel::closeRequested)->setShortcut(tr("Shift+F5"));
    game->addActions(gameActions());
    menus->addMenu(tr("&Help"))->addAction(tr("&About Wend"), this, [this] {
        QMessageBox::about(
            this, tr("About Wend"),
            tr("Wend %1 makes text adventures that are played by choosing.").arg(QApplication::applicationVersion()));
    });
    connect(search, &QPushButton::clicked, this, goTo);
    connect(exporting, &QPushButton::clicked, files_, &FileCommands::showExport);
    connect(playing, &QPushButton::clicked, this, &MainWindow::play);
    search->setProperty("quiet", true);
    playing->setToolTip(tr("Play from the start (F5)"));
    title_ = plainLabel({});
    title_->setWordWrap(false);
    title_->setFont(uiFont(1, QFont::DemiBold));

    auto* row = new QHBoxLayout;
    row->setContentsMargins(16, 7, 14, 7);
    row->setSpacing(10);
    row->addWidget(title_);
    row->addWidget(menus, 0, Qt::AlignVCenter);
    row->addStretch();
    row->addWidget(search);
    row->addStretch();
    row->addWidget(exporting);
    row->addWidget(playing);
    auto* bar = new QWidget;
    auto* column = new QVBoxLayout(bar);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(row);
    column->addWidget(rule());
    setMenuWidget(bar);
}

void MainWindow::showPlayPanel() {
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
    using model::Collection;
    const auto collection = workspace_.project().collectionOf(field.element.record);
    auto* tables = qobject_cast<TablePage*>(pages_->currentWidget());
    // An entity is shown on the map as well as in its table.
    const bool isShowing = (tables && tables->turnTo(field.element)) ||
                           (pages_->currentIndex() == Map && collection == Collection::Entities);
    if (!isShowing && field.element.record == headerKey) {
        pages_->setCurrentIndex(Game);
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
    if (!field.key.empty()) {
        inspectorDock_->show();
    }
}

void MainWindow::showTitle() {
    const Document& document = workspace_.document;
    const QString shown =
        title_->fontMetrics().elidedText(document.title(), Qt::ElideRight, 220) + (document.isModified() ? " •" : "");
    if (shown != title_->text()) {
        title_->setText(shown);
        setWindowTitle(document.title().replace("[*]", "[*][*]") + "[*] — Wend");
        setWindowModified(document.isModified());
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_->mayDiscard());
    QSettings().setValue("window/geometry", saveGeometry());
}

} // namespace wend
