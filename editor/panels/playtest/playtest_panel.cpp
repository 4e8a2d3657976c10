#include "editor/panels/playtest/playtest_panel.h"

#include "editor/panels/playtest/moves_page.h"
#include "editor/panels/playtest/notes_page.h"
#include "editor/panels/playtest/place_words.h"
#include "editor/panels/playtest/play_annotations.h"
#include "editor/panels/playtest/play_commands.h"
#include "editor/panels/playtest/state_page.h"
#include "editor/panels/playtest/tests_page.h"
#include "editor/panels/playtest/why_not_page.h"
#include "player/desktop/view/session_view.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/flow_layout.h"
#include "player/support/style/font_size.h"
#include "player/support/style/widgets.h"

#include <QBoxLayout>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

namespace wend {
namespace {

using playtest::Playtest;

constexpr int widthForBoth = 620;

} // namespace

PlaytestPanel::PlaytestPanel(Workspace& workspace)
    : workspace_(workspace), view_(new SessionView), playtest_(new Playtest(workspace, *view_)),
      runner_(new playtest::WalkthroughRunner(workspace)), showCoverage_(new QAction(tr("Show &Coverage"), this)),
      tabs_(new QTabBar), game_(new QSplitter(Qt::Vertical)), divider_(rule()), tools_(new QStackedWidget),
      whyNot_(new Chip(tr("Why not?"), Tone::Logic)) {
    playtest_->setParent(this);
    runner_->setParent(this);
    auto* notes = new playtest::NotesPage(workspace, *playtest_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(makeTopBar());
    column->addWidget(rule());
    column->addLayout(makePages(), 1);
    column->addWidget(rule());
    column->addWidget(notes);
    column->addLayout(makeBottomBar());
    setFocusProxy(view_);
    addCommands();
    arrange();

    connect(notes, &playtest::NotesPage::gameRequested, this, &PlaytestPanel::showGame);
    connect(notes, &playtest::NotesPage::whyNotRequested, this, [this] {
        showGame();
        whyNot_->setChecked(true);
    });
    connect(notes, &playtest::NotesPage::traceRequested, this, [this](std::size_t step) {
        tabs_->setCurrentIndex(Moves);
        moves_->showTrace(step);
    });
    connect(playtest_, &Playtest::started, this, [this] {
        Q_EMIT openRequested();
        view_->show();
        showGame();
    });
    connect(playtest_, &Playtest::changed, this, &PlaytestPanel::showPlay);
    connect(playtest_, &Playtest::paused, this, [this] {
        // The keyboard leaves the game too, so that a run of number keys cannot carry on past the pause.
        tabs_->setCurrentIndex(tabs_->currentIndex() == Moves ? Moves : State);
        tools_->currentWidget()->setFocus();
    });
    connect(runner_, &playtest::WalkthroughRunner::ran, this, &PlaytestPanel::showResults);
    connect(this, &PlaytestPanel::closeRequested, this, [this] {
        if (playtest_->isOn()) {
            playtest_->finish();
        }
    });
    connect(&workspace.document, &Document::replaced, this, &PlaytestPanel::closeRequested);
    connect(&workspace.requests, &Requests::replay, this, [this](const QStringList& lines) {
        playtest_->start(playtest::Route::parse(toStd(lines.join('\n'))), Playtest::wholeRoute,
                         Playtest::Pausing::AtWatches);
    });
    view_->setShowsSources(true);
    connect(view_, &SessionView::sourceChosen, this,
            [this](const QString& place) { playtest::reveal(workspace_, GamePlace(toStd(place))); });
}

QLayout* PlaytestPanel::makeTopBar() {
    tabs_->setAccessibleName(tr("Play-testing tools"));
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->setUsesScrollButtons(false);
    tabs_->setElideMode(Qt::ElideRight);
    tabs_->setStyleSheet("QTabBar::tab { margin: 0 5px; }");
    for (const QString& name : {tr("Play"), tr("State"), tr("Moves"), tr("Tests")}) {
        tabs_->addTab(name);
    }
    connect(tabs_, &QTabBar::currentChanged, this, [this](int tab) {
        // Or else the keyboard, if the page that goes has it, would pass to whatever button is next.
        const bool hadKeyboard = isAncestorOf(window()->focusWidget()) && !tabs_->hasFocus();
        arrange();
        if (hadKeyboard) {
            (tab == Game ? view_ : tools_->currentWidget())->setFocus();
        }
    });
    Chip* close = linkButton("×", [this] { Q_EMIT closeRequested(); }, Tone::Muted);
    close->setAccessibleName(tr("Close the play panel"));
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 0, 8, 0);
    bar->addWidget(tabs_);
    bar->addStretch();
    bar->addWidget(close);
    return bar;
}

QLayout* PlaytestPanel::makePages() {
    auto* reasons = new playtest::WhyNotPage(workspace_, *playtest_);
    game_->addWidget(view_);
    game_->addWidget(reasons);
    game_->setChildrenCollapsible(false);
    game_->setHandleWidth(1);
    game_->setSizes({650, 350});
    reasons->hide();
    connect(whyNot_, &Chip::toggled, this, [this, reasons](bool isOn) {
        reasons->setVisible(isOn);
        // Drawn again, the story scrolls to its latest move in the room that it now has.
        view_->redraw();
    });

    moves_ = new playtest::MovesPage(workspace_, *playtest_);
    tools_->addWidget(new playtest::StatePage(workspace_, *playtest_));
    tools_->addWidget(moves_);
    tools_->addWidget(new playtest::TestsPage(workspace_, *playtest_, *runner_, *showCoverage_));
    divider_->setMinimumSize(1, 0);
    divider_->setMaximumSize(1, QWIDGETSIZE_MAX);
    auto* row = new QHBoxLayout;
    row->addWidget(tools_, 1);
    row->addWidget(divider_);
    row->addWidget(game_, 1);
    return row;
}

QLayout* PlaytestPanel::makeBottomBar() {
    undo_ = linkButton(tr("Undo move"), [this] { playtest_->undoMove(); }, Tone::Muted);
    retry_ = linkButton(tr("Retry"), [this] { playtest_->retry(); }, Tone::Muted);
    retry_->setToolTip(tr("Go back to the last checkpoint"));
    whyNot_->setCheckable(true);
    whyNot_->setToolTip(tr("Show the moves that are hidden or locked here, and why"));
    connect(whyNot_, &Chip::clicked, this, [this] {
        // From another tab the reasons are out of sight, so a click there always asks for them.
        whyNot_->setChecked(whyNot_->isChecked() || !game_->isVisible());
        showGame();
    });
    auto* bar = new FlowLayout;
    bar->setContentsMargins(12, 6, 12, 7);
    bar->setSpacing(4);
    bar->addWidget(undo_);
    bar->addWidget(retry_);
    retry_->hide();
    bar->addWidget(linkButton(tr("Restart"), [this] { restart(); }, Tone::Muted));
    bar->addStretch();
    bar->addWidget(whyNot_);
    return bar;
}

void PlaytestPanel::addCommands() {
    new playtest::PlayCommands(workspace_, *playtest_, *this);
    auto* showTests = new QAction(tr("Show &Tests"), this);
    connect(showTests, &QAction::triggered, this, [this] {
        if (!playtest_->isOn()) {
            restart();
        }
        tabs_->setCurrentIndex(Tests);
        tools_->currentWidget()->setFocus();
    });
    showCoverage_->setCheckable(true);
    connect(showCoverage_, &QAction::toggled, this, &PlaytestPanel::markCoverage);
    addActions({showTests, showCoverage_});
}

void PlaytestPanel::restart() {
    playtest_->start(playtest::freshRoute());
}

bool PlaytestPanel::isWide() const {
    return isVisible() && width() >= withFont(widthForBoth);
}

void PlaytestPanel::arrange() {
    const QSignalBlocker quiet(tabs_);
    if (isWide() && tabs_->currentIndex() == Game) {
        tabs_->setCurrentIndex(State);
    }
    if (tabs_->isTabVisible(Game) == isWide()) {
        tabs_->setTabVisible(Game, !isWide());
    }
    const int tab = tabs_->currentIndex();
    tools_->setCurrentIndex(std::max(tab - State, 0));
    // One is hidden before the other is shown, so that the two never widen the panel.
    QWidget* chosen = tools_;
    QWidget* other = game_;
    if (tab == Game) {
        std::swap(chosen, other);
    }
    other->setVisible(isWide());
    chosen->show();
    divider_->setVisible(isWide());
}

void PlaytestPanel::showGame() {
    if (!isWide()) {
        tabs_->setCurrentIndex(Game);
    }
    view_->setFocus();
}

void PlaytestPanel::showPlay() {
    view_->setVisible(playtest_->session());
    undo_->setEnabled(playtest_->route().lastMoveBefore(playtest_->position()).has_value());
    workspace_.annotations.set("play", playtest::annotationsOfPlay(*playtest_));
    const Session* session = playtest_->session();
    retry_->setVisible(session && session->canRetry());
    const RecordKey here = session ? workspace_.project().find(std::string(session->screen().location)) : noRecord;
    if (const RecordKey before = std::exchange(followed_, here); before != here && here != noRecord) {
        // The inspector comes along too, until the author gives it something else to show.
        Selection& selection = workspace_.selection();
        if (selection.all().empty() ||
            (selection.all() == std::vector<Address>{before} && isAncestorOf(window()->focusWidget()))) {
            selection.select(here);
        }
        Q_EMIT workspace_.requests.follow(here);
    }
    markCoverage();
}

void PlaytestPanel::showResults() {
    const playtest::SuiteResults& suite = runner_->results();
    tabs_->setTabText(Tests, suite.results.empty() ? tr("Tests")
                                                   : tr("Tests %1/%2").arg(suite.passed()).arg(suite.results.size()));
    workspace_.annotations.set("tests", playtest::annotationsOfFailures(suite));
    markCoverage();
}

void PlaytestPanel::markCoverage() {
    const auto coverage = showCoverage_->isChecked() ? playtest::coverageOf(*playtest_, *runner_) : std::nullopt;
    workspace_.annotations.set("coverage",
                               coverage ? playtest::annotationsOfCoverage(*coverage) : std::vector<Annotation>());
}

void PlaytestPanel::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

} // namespace wend
