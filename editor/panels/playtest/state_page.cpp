#include "editor/panels/playtest/state_page.h"

#include "editor/panels/playtest/fact_picks.h"
#include "editor/panels/playtest/place_words.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/flow_layout.h"
#include "player/support/style/widgets.h"
#include "runtime/rules/play.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>

#include <algorithm>

namespace wend::playtest {
namespace {

constexpr std::size_t mostInGroup = 200;

bool standsForThing(const Fact& fact) {
    return fact.kind == Fact::Kind::Place || fact.kind == Fact::Kind::Visits;
}

std::vector<Fact> factsOfKind(Fact::Kind kind, Index first, std::size_t count) {
    std::vector<Fact> facts(count);
    for (Fact& fact : facts) {
        fact = {kind, first++};
    }
    return facts;
}

} // namespace

StatePage::Moment::Moment(const Playtest& playtest)
    : program(playtest.program()), earlier(playtest.beforeLastMove()), now(*program), before(*program) {
    now.reset(playtest.session()->state());
    before.reset(earlier.state());
}

StatePage::StatePage(Workspace& workspace, Playtest& playtest)
    : PlayPage(workspace, playtest), search_(new QLineEdit), onlyChanged_(new QCheckBox(tr("Changed"))),
      rows_(new Rows(tr("State"), 2)), commands_(new FlowLayout), newWatch_(new QLineEdit) {
    search_->setPlaceholderText(tr("Find"));
    search_->setAccessibleName(tr("Find in the state"));
    search_->setClearButtonEnabled(true);
    onlyChanged_->setToolTip(tr("Show only what the last move changed"));
    newWatch_->setPlaceholderText(tr("Watch an expression, such as turn > 5"));
    newWatch_->setAccessibleName(tr("Watch an expression"));
    commands_->setSpacing(2);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(12, 8, 12, 8);
    top->setSpacing(10);
    top->addWidget(search_);
    top->addWidget(onlyChanged_);
    auto* bottom = new QVBoxLayout;
    bottom->setContentsMargins(12, 6, 12, 8);
    bottom->setSpacing(6);
    bottom->addLayout(commands_);
    bottom->addWidget(newWatch_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(rule());
    column->addWidget(rows_);
    column->addWidget(rule());
    column->addLayout(bottom);
    setFocusProxy(rows_);
    connect(search_, &QLineEdit::textChanged, this, &StatePage::fill);
    connect(onlyChanged_, &QCheckBox::toggled, this, &StatePage::fill);
    connect(newWatch_, &QLineEdit::returnPressed, this, &StatePage::watchTyped);
    connect(rows_, &Rows::currentItemChanged, this, &StatePage::showCommands, Qt::QueuedConnection);
}

void StatePage::fill() {
    rows_->refill([this](QTreeWidgetItem& root) {
        moment_.reset();
        if (playtest().session()) {
            moment_.emplace(playtest());
            addWatches(root);
            addFacts(root);
        }
        if (moment_ && root.childCount() == 0) {
            (new Row(root, search_->text().isEmpty() ? tr("The last move changed nothing.") : tr("Nothing matches."),
                     Tone::Muted))
                ->setFirstColumnSpanned(true);
        }
    });
    showCommands();
}

void StatePage::showCommands() {
    if (QWidget* focused = focusWidget(); focused && focused->hasFocus() && commands_->indexOf(focused) >= 0) {
        rows_->setFocus();
    }
    clearLayout(*commands_);
    const Row* row = rows_->currentRow();
    if (!row || row->commands.empty()) {
        QLabel* hint = plainLabel(tr("Click a value to change it, or a name for more."), Tone::Muted);
        hint->setContentsMargins(2, 3, 0, 3);
        hint->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        commands_->addWidget(hint);
        return;
    }
    for (const auto& [words, command] : row->commands) {
        commands_->addWidget(linkButton(words, command));
    }
}

void StatePage::watchTyped() {
    const std::string expression = toStd(newWatch_->text().trimmed());
    try {
        if (!expression.empty() && playtest().session()) {
            playtest().session()->evaluate(expression);
            newWatch_->clear();
            watch(expression, false);
        }
    } catch (const ScriptError&) {
        // It makes sense, and may have a value later.
        newWatch_->clear();
        watch(expression, false);
    } catch (const InputError& error) {
        playtest().tell(toQt(error.what()), Tone::Error);
    }
}

void StatePage::watch(const std::string& expression, bool pauses) {
    std::vector<Watch> watches = playtest().watches();
    const auto known =
        std::find_if(watches.begin(), watches.end(), [&](const Watch& each) { return each.expression == expression; });
    if (known == watches.end()) {
        watches.push_back({expression, pauses});
    } else {
        *known = {expression, pauses};
    }
    playtest().setWatches(std::move(watches));
}

void StatePage::addWatches(QTreeWidgetItem& root) {
    if (playtest().watches().empty()) {
        return;
    }
    auto* group = new Row(root, tr("Watched"));
    group->makeCaption();
    for (const Watch& each : playtest().watches()) {
        const QString expression = toQt(each.expression);
        const QString value = each.read(*playtest().session());
        const QString old = each.read(moment_->earlier);
        auto* row =
            new Row(*group, each.pauses ? tr("%1 (pauses)").arg(expression) : expression, Tone::Logic, expression);
        row->setWords(1, old == value ? value : tr("%1 (was %2)").arg(value, old));
        if (old != value) {
            row->highlight();
        }
        row->remove = [this, each] {
            std::vector<Watch> rest = playtest().watches();
            std::erase_if(rest, [&](const Watch& other) { return other.expression == each.expression; });
            playtest().setWatches(std::move(rest));
        };
        row->commands = {{each.pauses ? tr("Do not pause") : tr("Pause on change"),
                          [this, each] { watch(each.expression, !each.pauses); }},
                         {tr("Stop watching"), row->remove}};
        if (const std::string line = each.expectation(*playtest().session()); !line.empty()) {
            row->commands.insert(row->commands.begin(), {tr("Expect"), [this, line] { playtest().insert({line}); }});
        }
    }
}

void StatePage::addFacts(QTreeWidgetItem& root) {
    using enum Fact::Kind;
    const Program& program = *moment_->program;
    const World& now = moment_->now;
    std::vector<Fact> carried;
    std::vector<Fact> near;
    std::vector<Fact> elsewhere;
    for (ThingId entity = program.firstEntity(); program.isEntity(entity); ++entity) {
        const ThingId place = now.outermost(entity);
        if (place == program.protagonist()) {
            carried.push_back({Place, entity});
        } else if (place == now.here()) {
            near.push_back({Place, entity});
        } else {
            elsewhere.push_back({Place, entity});
        }
    }
    addGroup(root, tr("This play"), {{Location}, {Turn}, {Dice}}, true);
    addGroup(root, tr("Variables"), factsOfKind(Variable, 0, program.variables.size()), true);
    Row* inventory = addGroup(root, tr("Inventory"), std::move(carried), true);
    if (search_->text().isEmpty() && !onlyChanged_->isChecked() && !program.entities.empty()) {
        if (!inventory) {
            inventory = new Row(root, tr("Inventory"));
            inventory->makeCaption();
        }
        (new Row(*inventory, tr("+ Add a thing"), Tone::Accent))->open = [this] {
            Picker::open(rows_->viewport(), picksForInventory(playtest(), moment_->now), rows_->currentRect());
        };
    }
    addGroup(root, tr("Slots"), factsOfKind(Slot, 0, program.slots.size()), true);
    addGroup(root, tr("Timers"), factsOfKind(Timer, 0, now.agenda().timers.size()), true);
    addGroup(root, tr("Entities here"), std::move(near), true);
    addGroup(root, tr("Entities elsewhere"), std::move(elsewhere), false);
    addGroup(root, tr("Locations"), factsOfKind(Visits, 0, program.locations.size()), false);
}

bool StatePage::hasChanged(const Fact& fact) {
    return fact.read(moment_->now) != fact.read(moment_->before);
}

bool StatePage::holdsChange(const Fact& fact) {
    const std::vector<Fact> facts =
        standsForThing(fact) ? Fact::about(*moment_->program, fact.subject) : std::vector{fact};
    return std::any_of(facts.begin(), facts.end(), [this](const Fact& each) { return hasChanged(each); });
}

QString StatePage::labelOf(const Fact& fact) {
    return fact.kind == Fact::Kind::Timer ? wordsForPlace(workspace().project(), fact.place(moment_->now))
                                          : fact.label(moment_->now);
}

Row* StatePage::addGroup(QTreeWidgetItem& root, const QString& title, std::vector<Fact> facts, bool startsOpen) {
    const QString sought = search_->text().trimmed();
    const bool isNarrowed = !sought.isEmpty() || onlyChanged_->isChecked();
    std::erase_if(facts, [&](const Fact& fact) {
        return (onlyChanged_->isChecked() && !holdsChange(fact)) ||
               (!sought.isEmpty() && !labelOf(fact).contains(sought, Qt::CaseInsensitive) &&
                !toQt(fact.place(moment_->now).recordId()).contains(sought, Qt::CaseInsensitive));
    });
    if (facts.empty()) {
        return nullptr;
    }
    const auto isChanged = [this](const Fact& fact) { return holdsChange(fact); };
    const auto changes = std::count_if(facts.begin(), facts.end(), isChanged);
    if (facts.size() > mostInGroup) {
        std::vector<Fact> changedFirst;
        std::copy_if(facts.begin(), facts.end(), std::back_inserter(changedFirst), isChanged);
        std::remove_copy_if(facts.begin(), facts.end(), std::back_inserter(changedFirst), isChanged);
        facts = std::move(changedFirst);
    }
    // Under another name while it is narrowed, so that what is found is never in a group that the author has closed.
    auto* group = new Row(root, changes == 0 ? title : tr("%1 · %2 changed").arg(title).arg(changes), Tone::Muted,
                          isNarrowed ? title + '?' : title);
    group->makeCaption();
    const auto fillGroup = [this, all = std::move(facts)](Row& owner) {
        for (std::size_t i = 0; i < std::min(all.size(), mostInGroup); ++i) {
            addFact(owner, all[i]);
        }
        if (all.size() > mostInGroup) {
            (new Row(owner, tr("%1 more; use Find").arg(all.size() - mostInGroup), Tone::Muted))
                ->setFirstColumnSpanned(true);
        }
    };
    if (startsOpen || isNarrowed) {
        fillGroup(*group);
    } else {
        group->setContents(fillGroup);
    }
    return group;
}

void StatePage::addFact(Row& owner, const Fact& fact) {
    const QString name = QString("%1 %2 %3").arg(static_cast<int>(fact.kind)).arg(fact.subject).arg(fact.name);
    auto* row = new Row(owner, labelOf(fact), Tone::Plain, name);
    const QString value = fact.words(moment_->now);
    if (hasChanged(fact)) {
        row->setWords(1, tr("%1 (was %2)").arg(value, fact.words(moment_->before)));
        row->highlight();
    } else {
        row->setWords(1, value, Tone::Logic);
    }
    row->open = [this, fact] {
        Picker::open(rows_->viewport(), picksForFact(playtest(), moment_->now, fact), rows_->currentRect());
    };
    addCommands(*row, fact);
    if (standsForThing(fact)) {
        std::vector<Fact> others = Fact::about(*moment_->program, fact.subject);
        others.erase(others.begin());
        const bool anyChanged =
            std::any_of(others.begin(), others.end(), [this](const Fact& each) { return hasChanged(each); });
        if (!others.empty()) {
            row->setContents(
                [this, others](Row& thing) {
                    for (const Fact& other : others) {
                        addFact(thing, other);
                    }
                },
                anyChanged);
        }
    }
}

void StatePage::addCommands(Row& row, const Fact& fact) {
    if (const std::string expression = fact.expression(moment_->now); !expression.empty()) {
        row.commands = {
            {tr("Expect"), [this, line = "expect " + fact.expectation(moment_->now)] { playtest().insert({line}); }},
            {tr("Watch"), [this, expression] { watch(expression, false); }},
            {tr("Pause on change"), [this, expression] { watch(expression, true); }}};
    }
    if (const GamePlace place = fact.place(moment_->now); !place.isEmpty()) {
        row.commands.emplace_back(tr("Show"), [this, place] { reveal(workspace(), place); });
    }
}

} // namespace wend::playtest
