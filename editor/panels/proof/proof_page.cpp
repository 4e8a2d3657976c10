#include "editor/panels/proof/proof_page.h"

#include "editor/analysis/prover/prover.h"
#include "editor/document/edits/features.h"
#include "editor/document/places.h"
#include "editor/panels/proof/findings_view.h"
#include "editor/panels/proof/heat_view.h"
#include "editor/panels/proof/odds_view.h"
#include "editor/panels/proof/playable.h"
#include "editor/panels/proof/walkthrough_lines.h"
#include "editor/widgets/forms/keyboard.h"
#include "player/support/style/widgets.h"

#include <QAction>
#include <QProgressDialog>
#include <QScrollArea>
#include <QTabWidget>
#include <QVBoxLayout>

namespace wend {
namespace {

/// With a large font, the answer alone can fill the page.
QWidget* inScrollArea(QWidget* view) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(view);
    keepKeyboardInSight(*area);
    return area;
}

} // namespace

ProofPage::ProofPage(Workspace& workspace) : workspace_(workspace), tabs_(new QTabWidget) {
    auto* findings = new FindingsView(workspace);
    tabs_->addTab(inScrollArea(findings), tr("Endings and dead ends"));
    const int odds = tabs_->addTab(new OddsView(workspace), tr("Combat odds"));
    const auto showOdds = [this, odds] {
        if (const bool canFight = showsThings(workspace_.project()); canFight != tabs_->isTabVisible(odds)) {
            tabs_->setTabVisible(odds, canFight);
        }
    };
    connect(&workspace.document, &Document::changed, this, showOdds);
    connect(&workspace.document, &Document::replaced, this, showOdds);
    tabs_->addTab(new HeatView(workspace), tr("Random play"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(tabs_);

    auto* prove = new QAction(tr("Pro&ve"), this);
    prove->setShortcut(tr("F7"));
    connect(prove, &QAction::triggered, this, [this, findings] {
        Q_EMIT wantsToBeSeen();
        tabs_->setCurrentIndex(0);
        findings->prove();
    });
    auto* route = new QAction(tr("Play from Here by a Real &Route"), this);
    route->setShortcut(tr("Shift+F7"));
    route->setProperty("onSelection", true);
    route->setEnabled(false);
    connect(route, &QAction::triggered, this, &ProofPage::playByRoute);
    connect(&workspace.selection(), &Selection::changed, route,
            [this, route] { route->setEnabled(!selectedPlace().isEmpty()); });
    connect(&workspace.document, &Document::replaced, &routeJob_, &BackgroundJob::abandon);
    connect(&routeJob_, &BackgroundJob::failed, this,
            [this](const QString& message) { showMessage(window(), tr("No route can be looked for."), message); });
    addActions({prove, route});
}

GamePlace ProofPage::selectedPlace() const {
    const Project& project = workspace_.project();
    const Address selected = workspace_.selection().current();
    const model::Element* element = project.element(selected);
    const bool isReachable = dynamic_cast<const model::Location*>(element) ||
                             dynamic_cast<const model::Entity*>(element) || dynamic_cast<const model::Node*>(element) ||
                             dynamic_cast<const model::Choice*>(element);
    const std::optional<model::Collection> collection =
        isReachable ? project.collectionOf(selected.record) : std::nullopt;
    if (!collection) {
        return {};
    }
    return placeWithin(GamePlace(*collection, project.element(selected.record)->id), project, selected);
}

void ProofPage::playByRoute() {
    const GamePlace place = selectedPlace();
    const QString name = placeInWords(workspace_.project(), place);
    routeJob_.abandon();
    routeJob_.start([this, game = workspace_.project().game(), place, name](const std::atomic<bool>& cancelled,
                                                                            const BackgroundJob::Post& post) {
        prover::Options options;
        options.cancelled = &cancelled;
        post([this, name, found = prover::findWalkthrough(playable(game), place, options)] {
            routeJob_.abandon();
            if (found.exists == prover::Verdict::Yes) {
                Q_EMIT workspace_.requests.replay(toQtLines(found.walkthrough));
            } else if (found.exists == prover::Verdict::No) {
                showMessage(window(), tr("No player can get to %1.").arg(name),
                            tr("No way of playing from the start leads there."));
            } else {
                showMessage(window(), tr("No route to %1 was found.").arg(name),
                            tr("The game is too large to rule one out in the time."));
            }
        });
    });
    auto* waiting = new QProgressDialog(tr("Looking for a route…"), tr("Cancel"), 0, 0, window());
    waiting->setMinimumDuration(500);
    waiting->setValue(0);
    connect(waiting, &QProgressDialog::canceled, &routeJob_, &BackgroundJob::abandon);
    connect(&routeJob_, &BackgroundJob::runningChanged, waiting, &QObject::deleteLater);
}

} // namespace wend
