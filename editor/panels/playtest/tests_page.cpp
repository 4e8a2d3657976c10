#include "editor/panels/playtest/tests_page.h"

#include "editor/analysis/replay/set_ups.h"
#include "editor/panels/playtest/place_words.h"
#include "editor/panels/playtest/play_annotations.h"
#include "editor/widgets/sentences/picker.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/flow_layout.h"
#include "player/support/style/pager.h"
#include "player/support/style/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QPushButton>

namespace wend::playtest {
namespace {

constexpr std::size_t mostUnreachedShown = 200;
constexpr std::size_t resultsOnPage = 100;

bool namesSetUp(const Project& project, const QString& name) {
    const auto found = project.walkthroughs()->find(name);
    return found != project.walkthroughs()->end() && isSetUp(found->second);
}

/// A play that was opened from a walkthrough keeps the steps that lie ahead; any other ends where it stands.
Route walkthroughOf(const Playtest& playtest, bool isWhole) {
    Route route = playtest.route();
    if (!isWhole) {
        route.steps.resize(playtest.position());
    }
    if (!route.steps.empty() && isSetUp(route.steps.front().line)) {
        route.steps.erase(route.steps.begin());
    }
    if (const std::optional<EndingView>& ending = playtest.session()->screen().ending;
        ending && (!isWhole || playtest.position() == route.steps.size())) {
        const std::string line = ending->id.empty() ? "expect mode ended" : "expect ending " + std::string(ending->id);
        if (std::none_of(route.steps.begin(), route.steps.end(),
                         [&](const Route::Step& step) { return step.line == line; })) {
            route.steps.push_back({line});
        }
    }
    return route;
}

QString wordsForFailure(const WalkthroughResult& result) {
    if (!result.refusedMove.isEmpty()) {
        return TestsPage::tr("“%1” cannot be chosen. Click to see why.").arg(result.refusedMove);
    }
    return result.unmetExpectation.isEmpty() ? toQt(result.failure) : result.unmetExpectation;
}

} // namespace

TestsPage::TestsPage(Workspace& workspace, Playtest& playtest, WalkthroughRunner& runner, QAction& showCoverage)
    : PlayPage(workspace, playtest), runner_(runner), pager_(new Pager(resultsOnPage, this)),
      rows_(new Rows(tr("Tests"), 1)) {
    auto* buttons = new FlowLayout;
    buttons->setContentsMargins(12, 8, 12, 8);
    buttons->setSpacing(8);
    for (const bool asSetUp : {false, true}) {
        auto* button = new QPushButton(asSetUp ? tr("Save a set-up…") : tr("Save this play…"));
        button->setToolTip(asSetUp ? tr("Keep the present variables and things, to play from anywhere with them")
                                   : tr("Keep the moves so far as a walkthrough, which is run after every change"));
        connect(button, &QPushButton::clicked, this, [this, button, asSetUp] { pickName(*button, asSetUp); });
        connect(&playtest, &Playtest::changed, button, [&playtest, button] { button->setEnabled(playtest.session()); });
        buttons->addWidget(button);
    }
    auto* onGraphs = new QCheckBox(tr("Mark what is unreached"));
    connect(onGraphs, &QCheckBox::toggled, &showCoverage, &QAction::setChecked);
    connect(&showCoverage, &QAction::toggled, onGraphs, &QCheckBox::setChecked);
    auto* bottom = new QHBoxLayout;
    bottom->setContentsMargins(14, 8, 12, 8);
    bottom->addWidget(onGraphs);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(buttons);
    column->addWidget(rule());
    column->addWidget(pager_);
    column->addWidget(rows_);
    column->addWidget(rule());
    column->addLayout(bottom);
    setFocusProxy(rows_);
    connect(&runner, &WalkthroughRunner::ran, this, &TestsPage::refresh);
    connect(pager_, &Pager::turned, this, &TestsPage::fill);
}

void TestsPage::fill() {
    const std::vector<WalkthroughResult>& results = runner_.results().results;
    pager_->setCount(results.size());
    rows_->refill([&](QTreeWidgetItem& root) {
        for (const bool ofSetUps : {false, true}) {
            auto* group = new Row(root, ofSetUps ? tr("Set-ups") : tr("Walkthroughs"));
            group->makeCaption();
            for (std::size_t i = pager_->first(); i < pager_->end(); ++i) {
                if (namesSetUp(workspace().project(), results[i].name) == ofSetUps) {
                    addResult(*group, results[i]);
                }
            }
            if (group->childCount() == 0) {
                new Row(*group,
                        ofSetUps ? tr("Set values on the State tab, then save them to start from anywhere with them.")
                                 : tr("Play a while, then save the play. It is run again after every change."),
                        Tone::Muted);
            }
        }
        addCoverage(root);
    });
}

void TestsPage::addResult(Row& group, const WalkthroughResult& result) {
    const QString& name = result.name;
    const bool passed = result.failure.empty();
    const Tone failureTone = result.isMended ? Tone::Muted : Tone::Error;
    auto* row = new Row(group, (passed ? "✓ " : "✗ ") + name, passed ? Tone::Plain : failureTone, name);
    row->open = [this, name, end = passed ? Playtest::wholeRoute : result.line] {
        playtest().openWalkthrough(name, end);
    };
    row->remove = [this, name] {
        workspace().document.edit(tr("Delete walkthrough"),
                                  [&](Edit& edit) { edit.setWalkthrough(name, std::nullopt); });
    };
    row->commands = {{tr("Open at Its Start"), [this, name] { playtest().openWalkthrough(name, 0); }},
                     {tr("Rename…"), [this, name] { pickNewName(name); }},
                     {tr("Delete"), row->remove}};
    if (result.isMended) {
        (new Row(*row, tr("This way to the dead end is closed. Click to delete its walkthrough."), Tone::Accent))
            ->open = row->remove;
    } else if (!passed) {
        (new Row(*row, tr("Line %1: %2").arg(result.line).arg(wordsForFailure(result)), Tone::Muted))->open = row->open;
    }
}

void TestsPage::addCoverage(QTreeWidgetItem& root) {
    std::optional<Coverage> coverage = coverageOf(playtest(), runner_);
    if (!coverage) {
        return;
    }
    const std::array titles{tr("Locations"), tr("Exits"), tr("Actions"), tr("Dialogue lines"),
                            tr("Choices"),   tr("Rules"), tr("Endings")};
    static_assert(std::tuple_size_v<decltype(titles)> == Coverage::partNames.size());
    auto* group =
        new Row(root, tr("Reached by a play or a test · %1%").arg(coverage->percent()), Tone::Muted, "coverage");
    group->makeCaption();
    for (std::size_t part = 0; part < titles.size(); ++part) {
        Coverage::Share& share = coverage->parts[part];
        if (share.total == 0) {
            continue;
        }
        auto* row = new Row(*group, tr("%1: %2 of %3").arg(titles[part]).arg(share.reached()).arg(share.total),
                            share.unreached.empty() ? Tone::Muted : Tone::Plain, titles[part]);
        if (share.unreached.empty()) {
            continue;
        }
        row->setContents([this, places = std::move(share.unreached)](Row& owner) {
            for (std::size_t i = 0; i < std::min(places.size(), mostUnreachedShown); ++i) {
                const GamePlace place(places[i]);
                auto* unreached = new Row(owner, wordsForPlace(workspace().project(), place), Tone::Warning);
                unreached->open = [this, place] { reveal(workspace(), place); };
            }
            if (places.size() > mostUnreachedShown) {
                new Row(owner, tr("And %1 more.").arg(places.size() - mostUnreachedShown), Tone::Muted);
            }
        });
    }
}

void TestsPage::pickName(QWidget& anchor, bool asSetUp) {
    const Screen& screen = playtest().session()->screen();
    const bool hasNamedEnding = screen.ending && !screen.ending->name.empty();
    const QString outcome = toQt(hasNamedEnding ? screen.ending->name : screen.locationName);
    const QString usual = asSetUp ? tr("set-up") : outcome;
    Picks picks;
    picks.prompt = asSetUp ? tr("Name the set-up") : tr("Name the walkthrough");
    picks.forTyped = [this, asSetUp, usual](const QString& typed) {
        const QString name = typed.isEmpty() ? usual : typed;
        std::vector<Pick> offered{
            {tr("Save as “%1”").arg(name), {}, Tone::Accent, [this, name, asSetUp] { save(name, asSetUp, false); }}};
        const QString old = typed.isEmpty() ? playtest().walkthrough() : typed;
        if (workspace().project().walkthroughs()->contains(old) && namesSetUp(workspace().project(), old) == asSetUp) {
            offered.insert(
                typed.isEmpty() ? offered.begin() : offered.end(),
                {tr("Replace “%1”").arg(old), {}, Tone::Warning, [this, old, asSetUp] { save(old, asSetUp, true); }});
        }
        return offered;
    };
    Picker::open(&anchor, std::move(picks));
}

void TestsPage::save(const QString& name, bool asSetUp, bool replaces) {
    try {
        const Route route = asSetUp ? setUpFor(playtest().program(), playtest().route(), playtest().session()->state())
                                    : walkthroughOf(playtest(), replaces && name == playtest().walkthrough());
        const std::string text = route.text();
        QString given = name;
        workspace().document.edit(asSetUp ? tr("Save set-up") : tr("Save walkthrough"), [&](Edit& edit) {
            given = replaces ? name : edit.freeWalkthroughName(name);
            edit.setWalkthrough(given, text);
        });
        playtest().setWalkthrough(given);
        playtest().tell(tr("“%1” is now part of the project.").arg(given));
    } catch (const InputError& error) {
        playtest().tell(toQt(error.what()), Tone::Error);
    }
}

void TestsPage::pickNewName(const QString& name) {
    const auto rename = [this, name](const QString& wanted) {
        workspace().document.edit(tr("Rename walkthrough"), [&](Edit& edit) {
            const std::shared_ptr<const Walkthroughs> all = edit.project().walkthroughs();
            if (const auto found = all->find(name); found != all->end()) {
                edit.setWalkthrough(name, std::nullopt);
                edit.setWalkthrough(edit.freeWalkthroughName(wanted), found->second);
            }
        });
    };
    Picks picks;
    picks.prompt = tr("A new name for “%1”").arg(name);
    picks.forTyped = [rename](const QString& typed) {
        return typed.isEmpty()
                   ? std::vector<Pick>()
                   : std::vector<Pick>{{tr("Rename to “%1”").arg(typed), {}, Tone::Accent, [=] { rename(typed); }}};
    };
    Picker::open(rows_->viewport(), std::move(picks), rows_->currentRect());
}

} // namespace wend::playtest
