// The bar across the top of the main window, and its menus.

#include "editor/app/docks.h"
#include "editor/app/edit_commands.h"
#include "editor/app/file_commands.h"
#include "editor/app/go_to_anything.h"
#include "editor/app/main_window.h"
#include "editor/app/pages.h"
#include "editor/app/safekeeping/backups_dialog.h"
#include "editor/app/safekeeping/safety_bar.h"
#include "editor/app/settings/settings_dialog.h"
#include "editor/app/tab_order.h"
#include "editor/panels/manuscript/manuscript_page.h"
#include "editor/panels/map/map_page.h"
#include "editor/panels/outline/outline_panel.h"
#include "editor/panels/playtest/playtest_panel.h"
#include "editor/panels/search/search_panel.h"
#include "editor/panels/write/write_commands.h"
#include "editor/widgets/help/manual_window.h"
#include "editor/widgets/help/topics.h"
#include "player/support/style/font_size.h"
#include "player/support/style/widgets.h"

#include <QApplication>
#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QShortcut>
#include <QStackedWidget>
#include <QTabWidget>
#include <QVBoxLayout>

#include <utility>

namespace wend {
namespace {

constexpr QMargins topBarMargins(16, 7, 14, 7);
constexpr int topBarSpacing = 10;

} // namespace

QList<QAction*> MainWindow::gameActions() const {
    return playtest_->actions() + pages_->widget(Proof)->actions();
}

void MainWindow::addSelectionActions(QMenu& menu) const {
    for (QAction* action : gameActions()) {
        if (action->property("onSelection").toBool() && action->isEnabled()) {
            menu.addAction(action);
        }
    }
    menu.addMenu(edits_->recipeMenu());
    menu.addSeparator();
    menu.addActions(edits_->selectionActions());
}

void MainWindow::fillFileMenu() {
    QMenu& menu = *files_->menu();
    auto* backups = new QAction(tr("&Backups…"), this);
    auto* settings = new QAction(tr("Se&ttings…"), this);
    settings->setShortcut(tr("Ctrl+,"));
    settings->setStatusTip(tr("Preferences: dark or light theme, font size, keys"));
    settings->setMenuRole(QAction::PreferencesRole);
    connect(backups, &QAction::triggered, this, [this] { (new BackupsDialog(workspace_.document, this))->open(); });
    connect(settings, &QAction::triggered, this, [this] { (new SettingsDialog(*menus_, this))->open(); });
    menu.insertActions(menu.actions().back(), manuscript_->actions());
    menu.insertSeparator(menu.actions().back());
    menu.insertActions(menu.actions().back(), {backups, settings});
    menu.insertSeparator(menu.actions().back());
}

void MainWindow::fillEditMenu() {
    QMenu& menu = *edits_->menu();
    menu.addSeparator();
    menu.addMenu(outline_->addMenu());
    menu.addAction(tr("&Go to Anything…"), goTo_, &QPushButton::click)->setShortcut(tr("Ctrl+K"));
    menu.addAction(tr("&Search and Replace…"), this,
                   [this] {
                       showResults(search_, 260);
                       search_->begin();
                   })
        ->setShortcuts({tr("Ctrl+F"), tr("Ctrl+H")});
    for (const int by : {1, -1}) {
        const auto step = [this, by] {
            showResults(search_, 260);
            search_->step(by);
        };
        menu.addAction(by > 0 ? tr("Find &Next") : tr("Find Pre&vious"), this, step)
            ->setShortcut(by > 0 ? tr("F3") : tr("Shift+F3"));
    }
}

QMenu* MainWindow::makeViewMenu() {
    auto* menu = new QMenu(tr("&View"), this);
    // The Write page has its key in its own menu.
    for (int page = 0, number = 1; page < pages_->count(); ++page) {
        pageActions_ << menu->addAction(pages_->tabText(page), this, [this, page] {
            leaveWelcome();
            pages_->setCurrentIndex(page);
            pages_->currentWidget()->setFocus();
        });
        if (page != Write && number <= 9) {
            pageActions_.back()->setShortcut(QKeySequence(QString("Ctrl+%1").arg(number++)));
        }
    }
    secondPageKey_ = new QShortcut(this);
    connect(secondPageKey_, &QShortcut::activated, pageActions_[Write], &QAction::trigger);
    menu->addAction(tr("Go to the Problems"), this,
                    [this] {
                        showResults(results_->widget(0), 110);
                        results_->widget(0)->setFocus();
                    })
        ->setShortcut(tr("Ctrl+Shift+M"));
    const auto goTo = [this](QDockWidget* dock) {
        leaveWelcome();
        docks_->open(dock);
        stepToPane({dock}, true);
    };
    menu->addAction(tr("Go to the Outline"), this, [=, this] { goTo(outlineDock_); })->setShortcut(tr("Ctrl+Shift+O"));
    menu->addAction(tr("Go to the Inspector"), this, [=, this] { goTo(inspectorDock_); })->setShortcut(Qt::Key_F8);
    menu->addAction(tr("Go to the Play Panel"), this,
                    [=, this] { docks_->isOpen(playDock_) ? goTo(playDock_) : play(); })
        ->setShortcut(Qt::Key_F9);
    menu->addAction(tr("Go to the Next Pane"), this, [this] { stepToPane(panes(), true); })->setShortcut(Qt::Key_F6);
    menu->addAction(tr("Go to the Previous Pane"), this, [this] { stepToPane(panes(), false); })
        ->setShortcut(tr("Shift+F6"));
    menu->addSeparator();
    for (QDockWidget* dock : {outlineDock_, inspectorDock_, resultsDock_}) {
        menu->addAction(dock->toggleViewAction());
    }
    menu->addSeparator();
    menu->addAction(tr("Reset the Layout"), this, [this] {
        leaveWelcome();
        Q_EMIT playtest_->closeRequested();
        docks_->reset();
    });
    return menu;
}

QMenu* MainWindow::makeGameMenu() {
    auto* menu = new QMenu(tr("&Game"), this);
    menu->addAction(tr("&Play"), this, &MainWindow::play)->setShortcut(Qt::Key_F5);
    menu->addAction(tr("&Stop Playing"), playtest_, &PlaytestPanel::closeRequested)->setShortcut(tr("Shift+F5"));
    menu->addActions(gameActions());
    return menu;
}

QString MainWindow::contextHelp() {
    const QWidget* focused = focusWidget();
    QString topic = topicOf(workspace_.project(), workspace_.selection().current());
    const bool showsWelcome = centre_->count() > 1;
    if (showsWelcome) {
        return "tutorial.md";
    }
    if (playtest_->isAncestorOf(focused)) {
        return "play-testing.md";
    }
    if (results_->widget(0)->isAncestorOf(focused)) {
        return "problems.md";
    }
    if (const auto* report = findChild<QWidget*>("import report"); report && report->isAncestorOf(focused)) {
        return "importing.md#the-report";
    }
    if (inspectorDock_->isAncestorOf(focused) && !topic.isEmpty()) {
        return topic;
    }
    switch (pages_->currentIndex()) {
    case Write: return "writing.md";
    case Manuscript: return "manuscript.md";
    case Translate: return "translating.md";
    case Dialogues: return "editor.md#dialogues";
    case Proof: return "proof.md";
    case Publish: return "publishing.md";
    case Game: return "editor.md#the-game-page";
    case Map: return topic.isEmpty() ? "map.md" : topic;
    default: return topic.isEmpty() ? "editor.md" : topic;
    }
}

QMenu* MainWindow::makeHelpMenu() {
    auto* menu = new QMenu(tr("&Help"), this);
    menu->addAction(tr("&Manual"), this, [this] { showManual(contextHelp()); })->setShortcut(Qt::Key_F1);
    menu->addAction(tr("&Tutorial"), this, &MainWindow::showTutorial);
    menu->addAction(tr("&Welcome Page"), this, &MainWindow::showWelcome);
    menu->addSeparator();
    QAction* about = menu->addAction(tr("&About Wend"), this, [this] {
        QMessageBox::about(
            this, tr("About Wend"),
            tr("Wend %1 makes text adventures that are played by choosing.").arg(QApplication::applicationVersion()));
    });
    about->setMenuRole(QAction::AboutRole);
    return menu;
}

void MainWindow::showManual(const QString& link) {
    manual_ = manual_ ? manual_ : new ManualWindow(this);
    manual_->open(link);
}

void MainWindow::addTopBar() {
    auto* proving = new QPushButton(tr("Prove"));
    auto* publishing = new QPushButton(tr("Publish"));
    QPushButton* playing = primaryButton(tr("▶ Play"));
    fillFileMenu();
    fillEditMenu();
    menus_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    for (QMenu* menu : {files_->menu(), edits_->menu(), makeViewMenu(), writing_->writeMenu(), writing_->insertMenu(),
                        map_->commands().menu(), makeGameMenu(), makeHelpMenu()}) {
        menus_->addMenu(menu);
        // Else macOS guesses from the words, and takes a command that starts with "Exit" for Quit.
        for (QAction* action : menu->actions()) {
            if (action->menuRole() == QAction::TextHeuristicRole) {
                action->setMenuRole(QAction::NoRole);
            }
        }
    }
    loadShortcuts(*menus_);
    connect(goTo_, &QPushButton::clicked, this, [this] {
        goToAnything(workspace_, *menus_, *outline_->addMenu(),
                     goTo_->isVisible() ? static_cast<QWidget*>(goTo_) : menus_);
    });
    connect(publishing, &QPushButton::clicked, pageActions_[Publish], &QAction::trigger);
    connect(playing, &QPushButton::clicked, this, &MainWindow::play);
    connect(proving, &QPushButton::clicked, pages_->widget(Proof)->actions().front(), &QAction::trigger);
    proving->setAccessibleName(tr("Prove the game"));
    proving->setToolTip(tr("Find out whether the game can be won (F7)"));
    publishing->setAccessibleName(tr("Publish or export"));
    publishing->setToolTip(tr("The title page, exports and releases (Ctrl+Shift+E)"));
    goTo_->setProperty("quiet", true);
    goTo_->setToolTip(goTo_->text());
    goTo_->setStyleSheet("text-align: left;");
    playing->setToolTip(tr("Play from the start (F5)"));
    title_ = plainLabel({});
    title_->setWordWrap(false);
    title_->setFont(uiFont(1, QFont::DemiBold));
    topBarParts_ = {playing, proving, publishing, title_, goTo_};

    auto* row = new QHBoxLayout;
    row->setContentsMargins(topBarMargins);
    row->setSpacing(topBarSpacing);
    row->addWidget(title_);
    row->addWidget(menus_, 0, Qt::AlignVCenter);
    row->addStretch();
    row->addWidget(goTo_);
    row->addStretch();
    row->addWidget(proving);
    row->addWidget(publishing);
    row->addWidget(playing);
    auto* bar = new QWidget;
    auto* column = new QVBoxLayout(bar);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(row);
    column->addWidget(rule());
    column->addWidget(safety_);
    setMenuWidget(bar);
    followFontSize(*this, [this] {
        // Of one width, so that the menus stay put while the title is typed or gains its mark.
        title_->setFixedWidth(title_->fontMetrics().averageCharWidth() * 24);
        showTitle();
        fitTopBar();
    });
}

void MainWindow::fitTopBar() {
    int spare = width() - topBarMargins.left() - topBarMargins.right() - menus_->sizeHint().width();
    for (QWidget* part : std::as_const(topBarParts_)) {
        spare -= topBarSpacing + (part == title_ ? part->width() : part->sizeHint().width());
        part->setVisible(spare >= 0);
    }
}

} // namespace wend
