#include "editor/panels/proof/findings_view.h"

#include "editor/analysis/prover/prover.h"
#include "editor/document/authoring/authoring.h"
#include "editor/document/edits/features.h"
#include "editor/panels/proof/finding_list.h"
#include "editor/panels/proof/playable.h"
#include "editor/panels/proof/progress_line.h"
#include "editor/panels/proof/proof_answer.h"
#include "editor/panels/proof/walkthrough_lines.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/flow_layout.h"
#include "player/support/style/widgets.h"

#include <QCheckBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScrollBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace wend {

FindingsView::FindingsView(Workspace& workspace)
    : workspace_(workspace), live_(new LiveProof(workspace, this)), full_(workspace) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 14, 18, 12);
    column->setSpacing(8);
    addControls(*column);
    addList(*column);

    connect(&job_, &BackgroundJob::runningChanged, this, &FindingsView::refresh);
    connect(&job_, &BackgroundJob::failed, this, [this](const QString& message) { failure_ = message; });
    connect(&workspace.document, &Document::replaced, this, [this] {
        failure_.clear();
        job_.abandon();
        refresh();
    });
    connect(&workspace.document, &Document::changed, this, [this] {
        failure_.clear();
        refresh();
    });
    connect(&full_, &KeptProof::changed, this, &FindingsView::refresh);
    connect(live_, &LiveProof::changed, this, &FindingsView::refresh);
    refreshControls();
}

void FindingsView::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void FindingsView::addControls(QVBoxLayout& column) {
    prove_ = primaryButton(tr("Prove"));
    cancel_ = new QPushButton(tr("Cancel"));
    time_ = new QPushButton;
    time_->setAccessibleName(tr("Time to search"));
    time_->setMenu(new QMenu(time_));
    const auto limits = std::to_array<std::pair<QString, int>>(
        {{tr("For up to 10 seconds"), 10}, {tr("For up to a minute"), 60}, {tr("For up to 10 minutes"), 600}});
    for (const std::pair<QString, int>& limit : limits) {
        time_->menu()->addAction(limit.first, this, [this, limit] {
            time_->setText(limit.first + " ▾");
            seconds_ = limit.second;
        });
    }
    time_->menu()->actions().front()->trigger();
    time_->setStyleSheet("QPushButton::menu-indicator { width: 0; }");
    anyDrop_ = new QCheckBox(tr("Also try leaving things behind"));
    anyDrop_->setToolTip(tr("Also finds the dead ends that come of dropping a thing for no reason, which takes far "
                            "longer. What the page rules out holds either way for a player who may drop anything."));
    progress_ = makeProgressLine();
    auto* controls = new FlowLayout;
    controls->setSpacing(10);
    for (QWidget* control : std::initializer_list<QWidget*>{prove_, cancel_, time_, anyDrop_}) {
        controls->addWidget(control);
    }

    headline_ = plainLabel({});
    headline_->setFont(uiFont(1.25, QFont::DemiBold));
    answer_ = plainLabel({});
    coverage_ = plainLabel({}, Tone::Muted);
    stale_ = plainLabel(tr("The game has changed since, so the grey findings may no longer hold. Prove it again."),
                        Tone::Warning);
    column.addLayout(controls);
    column.addWidget(progress_);
    column.addSpacing(4);
    for (QLabel* label : {headline_, answer_, coverage_, stale_}) {
        column.addWidget(label);
    }
    connect(prove_, &QPushButton::clicked, this, &FindingsView::prove);
    connect(anyDrop_, &QCheckBox::clicked, this, [this] {
        // What is shown would no longer answer the question that is ticked.
        if (full_.get()) {
            prove();
        }
    });
    connect(cancel_, &QPushButton::clicked, &job_, &BackgroundJob::cancel);
}

void FindingsView::addList(QVBoxLayout& column) {
    list_ = makeFindingList(tr("Findings"));
    hint_ = plainLabel({}, Tone::Muted);
    save_ = new QPushButton(tr("Save as walkthrough"));
    intend_ = new QPushButton;
    reveal_ = new QPushButton(tr("Go to it"));
    auto* buttons = new FlowLayout;
    for (QPushButton* button : {save_, intend_, reveal_}) {
        buttons->addWidget(button);
    }
    isLive_ = new QCheckBox(tr("Prove the story as I write"));
    isLive_->setToolTip(tr("After each edit that can affect play, dead ends and broken claims are looked for in the "
                           "background, and listed among the problems."));
    auto* claim = new QPushButton(tr("+ Claim"));
    claim->setToolTip(tr("Say what must never happen, or what must always stay possible."));
    auto* foot = new FlowLayout;
    foot->addWidget(claim);
    foot->addStretch();
    foot->addWidget(isLive_);
    column.addWidget(list_, 1);
    column.addStretch();
    column.addWidget(hint_);
    column.addLayout(buttons);
    column.addLayout(foot);

    connect(isLive_, &QCheckBox::clicked, live_, &LiveProof::setOn);
    connect(claim, &QPushButton::clicked, this, &FindingsView::addClaim);
    connect(list_, &QTreeWidget::currentItemChanged, this, &FindingsView::refreshButtons);
    connect(list_, &QTreeWidget::itemClicked, this, &FindingsView::activate);
    connect(list_, &QTreeWidget::itemActivated, this, &FindingsView::activate);
    connect(save_, &QPushButton::clicked, this, &FindingsView::save);
    connect(intend_, &QPushButton::clicked, this, &FindingsView::toggleIntended);
    connect(reveal_, &QPushButton::clicked, this,
            [this] { workspace_.selection().reveal(workspace_.project().resolve(currentRow()->place)); });
}

void FindingsView::prove() {
    failure_.clear();
    full_.clear();
    prover::Options options;
    options.seconds = seconds_;
    options.allowsAnyDrop = anyDrop_->isChecked();
    progress_->setRange(0, seconds_ * 1000);
    progress_->setValue(0);
    clock_.start();
    job_.start([this, game = workspace_.project().game(), options](const std::atomic<bool>& cancelled,
                                                                   const BackgroundJob::Post& post) mutable {
        Proof proof(playable(game));
        options.cancelled = &cancelled;
        proof.claims = proveClaimsFirst(proof.program, options);
        QElapsedTimer sinceNews;
        sinceNews.start();
        options.onFindings = [&](const prover::Report& report) {
            proof.report = report;
            post([this, proof] { full_.set(proof); });
        };
        options.onProgress = [&](std::size_t states) {
            if (sinceNews.elapsed() >= 100) {
                sinceNews.start();
                post([this, states] { showProgress(states); });
            }
        };
        options.onFindings(prover::prove(proof.program, options));
    });
}

void FindingsView::showProgress(std::size_t states) {
    progress_->setValue(static_cast<int>(std::min<qint64>(clock_.elapsed(), progress_->maximum())));
    coverage_->setText(
        tr("Searching. Situations tried so far: %1").arg(QLocale().toString(static_cast<qulonglong>(states))));
}

KnownFindings FindingsView::known() const {
    return {workspace_.project(), *live_, full_};
}

void FindingsView::refresh() {
    workspace_.annotations.set("proof", known().marks());
    if (isVisible()) {
        refreshControls();
        refreshAnswer();
        refreshList();
    }
}

void FindingsView::refreshControls() {
    const bool isRunning = job_.isRunning();
    const bool hadFocus = prove_->hasFocus() || cancel_->hasFocus();
    // In this order, since both at once would widen the page for good.
    (isRunning ? prove_ : cancel_)->hide();
    (isRunning ? cancel_ : prove_)->show();
    if (hadFocus) {
        (isRunning ? cancel_ : prove_)->setFocus();
    }
    progress_->setVisible(isRunning);
    time_->setEnabled(!isRunning);
    anyDrop_->setEnabled(!isRunning);
    anyDrop_->setVisible(showsThings(workspace_.project()));
    isLive_->setChecked(LiveProof::isOn());
}

void FindingsView::refreshAnswer() {
    const model::Game& game = workspace_.project().game();
    const KeptProof& story = known().story();
    answer_->clear();
    if (!failure_.isEmpty() || !story.report()) {
        const QString waiting = job_.isRunning() ? tr("Trying every way to play…") : tr("Can it be won?");
        headline_->setText(failure_.isEmpty() ? waiting : failure_);
        setLabelTone(*headline_, failure_.isEmpty() ? Tone::Plain : Tone::Error);
    } else {
        const ProofAnswer answer(*story.report(), game);
        headline_->setText(answer.headline());
        setLabelTone(*headline_, story.isFresh() ? answer.tone() : Tone::Muted);
        answer_->setText(story.isFresh() ? answer.ofStory() : QString());
    }
    answer_->setVisible(!answer_->text().isEmpty());

    const prover::Report* full = full_.report();
    stale_->setVisible(full && !full_.isFresh());
    if (job_.isRunning()) {
        showProgress(full ? full->states : 0);
    } else if (full) {
        coverage_->setText(full_.isFresh() ? ProofAnswer(*full, game).coverage() : QString());
    } else if (story.report()) {
        coverage_->setText(tr("Press Prove to try every way to play."));
    } else {
        coverage_->setText(tr("Press Prove to try every way to play. It finds a way to each ending, the moves that "
                              "throw the game away, and whatever no player can reach."));
    }
    coverage_->setVisible(!coverage_->text().isEmpty());
}

void FindingsView::refreshList() {
    const FindingRow kept = currentRow() ? *currentRow() : FindingRow();
    const int scrolled = list_->verticalScrollBar()->value();
    list_->clear();
    rows_ = known().rows();
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        const FindingRow& row = rows_[i];
        if (i == 0 || rows_[i - 1].group != row.group) {
            addCaption(*list_, row.group);
        }
        QTreeWidgetItem* item = addFinding(*list_, row);
        item->setData(0, Qt::UserRole, static_cast<int>(i));

        if (!list_->currentItem() && kept.group == row.group && kept.place == row.place) {
            list_->setCurrentItem(item);
        }
    }
    list_->doItemsLayout();
    list_->verticalScrollBar()->setValue(scrolled);
    list_->setVisible(!rows_.empty());
    refreshButtons();
}

const FindingRow* FindingsView::currentRow() const {
    const QVariant row = list_->currentItem() ? list_->currentItem()->data(0, Qt::UserRole) : QVariant();
    return row.isValid() && row.toInt() < std::ssize(rows_) ? &rows_[row.toInt()] : nullptr;
}

void FindingsView::refreshButtons() {
    const FindingRow* row = currentRow();
    hint_->setText(row && row->walkthrough ? tr("The play panel shows how a player gets there.")
                                           : tr("Click an ending or a dead end to watch a player get there."));
    hint_->setVisible(!rows_.empty());
    save_->setVisible(row && !row->saveAs.isEmpty());
    intend_->setVisible(row && !row->intentTag.empty());
    intend_->setText(row && row->isIntended ? tr("Not intended") : tr("Mark as intended"));
    reveal_->setVisible(row && !row->place.isEmpty());
}

void FindingsView::activate() {
    const FindingRow row = currentRow() ? *currentRow() : FindingRow();
    if (!row.place.isEmpty()) {
        workspace_.selection().select(workspace_.project().resolve(row.place).element);
    }
    if (row.walkthrough) {
        Q_EMIT workspace_.requests.replay(toQtLines(*row.walkthrough));
    }
}

void FindingsView::save() {
    const FindingRow row = *currentRow();
    std::string text = "# " + toStd(row.title.simplified()) + "\n# " + toStd(row.detail.simplified()) + '\n';
    for (const std::string& line : *row.walkthrough) {
        text += line + '\n';
    }
    text += row.lastLine;
    for (const auto& [name, saved] : *workspace_.project().walkthroughs()) {
        if (saved == text) {
            hint_->setText(tr("It is saved already, as “%1”.").arg(name));
            return;
        }
    }
    QString name;
    workspace_.document.edit(tr("Save walkthrough"), [&](Edit& edit) {
        name = edit.freeWalkthroughName(row.saveAs);
        edit.setWalkthrough(name, text);
    });
    hint_->setText(tr("Saved as the walkthrough “%1”.").arg(name));
}

void FindingsView::toggleIntended() {
    const FindingRow row = *currentRow();
    if (!row.place.elementIn(workspace_.project().game())) {
        return;
    }
    const Address address = workspace_.project().resolve(row.place).element;
    const auto toggle = [&](model::Element& element) {
        if (std::erase(element.tags, row.intentTag) == 0) {
            element.tags.emplace_back(row.intentTag);
        }
    };
    workspace_.document.edit(row.isIntended ? tr("Mark dead end as not intended") : tr("Mark dead end as intended"),
                             [&](Edit& edit) { edit.change(address, toggle); });
}

void FindingsView::addClaim() {
    RecordKey claim = noRecord;
    workspace_.document.edit(tr("Add claim"), [&](Edit& edit) { claim = addRecord(edit, model::Collection::Claims); });
    workspace_.selection().reveal({claim, "name"});
}

} // namespace wend
