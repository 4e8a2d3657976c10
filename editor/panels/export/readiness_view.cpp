#include "editor/panels/export/readiness_view.h"

#include "editor/analysis/proofs/proof.h"
#include "editor/export/comment_notice.h"
#include "editor/panels/export/translation_progress.h"
#include "editor/widgets/sentences/field_text.h"
#include "player/support/style/widgets.h"

#include <QVBoxLayout>

#include <unordered_set>

namespace wend {
namespace {

void showIfAny(QLabel& label, const QString& words, Tone tone) {
    label.setText(words);
    setLabelTone(label, tone);
    label.setVisible(!words.isEmpty());
}

/// A location with no description is no problem while the game is being written, but a reader would meet a bare name.
QString blankLocationsNotice(const model::Game& game) {
    std::unordered_set<std::string_view> regions;
    for (const model::Location& location : game.locations()) {
        regions.insert(location.parent);
    }
    QStringList names;
    for (const model::Location& location : game.locations()) {
        if (location.description.empty() && location.actions.empty() && !regions.contains(location.id)) {
            names << toQt(model::displayName(location));
        }
    }
    constexpr qsizetype mostNamed = 3;
    if (names.size() > mostNamed) {
        return ReadinessView::tr("%1 and %L2 more have no text yet.")
            .arg(names.first(mostNamed).join(", "))
            .arg(names.size() - mostNamed);
    }
    return names.isEmpty() ? QString() : ReadinessView::tr("There is no text yet in %1.").arg(names.join(", "));
}

} // namespace

ReadinessView::ReadinessView(Workspace& workspace)
    : workspace_(workspace), problems_(plainLabel({})),
      firstProblem_(linkButton(tr("Go to the first"),
                               [this] {
                                   if (const auto& all = workspace_.diagnostics.problems(); !all.empty()) {
                                       Q_EMIT workspace_.requests.showProblem(Problem(all.front().problem));
                                   }
                               })),
      warnings_(plainLabel({})), translations_(plainLabel({})), proof_(plainLabel({})) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addWidget(captionLabel(tr("Before it goes out")));
    column->addWidget(problems_);
    column->addWidget(firstProblem_, 0, Qt::AlignLeading);
    column->addWidget(warnings_);
    column->addWidget(translations_);
    column->addWidget(proof_);
    translations_->hide();
    warnings_->hide();
    connect(&workspace.diagnostics, &Diagnostics::checked, this, &ReadinessView::refresh);
    connect(&warningsJob_, &BackgroundJob::failed, this,
            [this](const QString& why) { showIfAny(*warnings_, why, Tone::Error); });
    connect(&proofJob_, &BackgroundJob::failed, proof_, &QLabel::setText);
}

void ReadinessView::setTarget(const ExportTarget& target) {
    target_ = &target;
    refresh();
}

void ReadinessView::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ReadinessView::hideEvent(QHideEvent* /*event*/) {
    warningsJob_.abandon();
    translationsJob_.abandon();
    proofJob_.abandon();
    proved_.reset();
}

void ReadinessView::refresh() {
    const std::shared_ptr<const Program>& program = workspace_.diagnostics.program();
    if (!isVisible() || !program) {
        return;
    }
    showProblems();
    findWarnings();
    countTranslations();
    if (!proved_ || !playsAlike(proved_->source, program->source, Naming::OnlyShown)) {
        startProof();
    }
    showProof();
}

void ReadinessView::showProblems() {
    const std::size_t count = workspace_.diagnostics.problems().size();
    if (workspace_.diagnostics.program()->hasErrors()) {
        showIfAny(*problems_, tr("A game with errors cannot be exported. Mend those in the list of problems first."),
                  Tone::Error);
    } else if (count > 1) {
        showIfAny(*problems_, tr("The list of problems has %1 warnings. They do not stop an export.").arg(count),
                  Tone::Plain);
    } else if (count == 1) {
        showIfAny(*problems_, tr("The list of problems has a warning. It does not stop an export."), Tone::Plain);
    } else if (workspace_.project().walkthroughs()->empty()) {
        showIfAny(*problems_, tr("The list of problems is empty."), Tone::Muted);
    } else {
        showIfAny(*problems_,
                  tr("The list of problems is empty. Walkthroughs are not in it: each export plays them first."),
                  Tone::Muted);
    }
    firstProblem_->setVisible(count > 0);
}

void ReadinessView::findWarnings() {
    const auto find = [program = workspace_.diagnostics.program(), folder = workspace_.document.folder(),
                       target = target_] {
        QStringList sentences = target->warnings(program->source, folder)
                                << commentNotice(program->source) << blankLocationsNotice(program->source);
        sentences.removeAll(QString());
        return sentences.join('\n');
    };
    warningsJob_.start(
        BackgroundJob::computing(find, [this](const QString& words) { showIfAny(*warnings_, words, Tone::Warning); }));
}

void ReadinessView::countTranslations() {
    const auto count = [program = workspace_.diagnostics.program(), sidecars = workspace_.project().sidecars()] {
        return translationProgressOf(program, *sidecars);
    };
    translationsJob_.start(BackgroundJob::computing(count, [this](const TranslationProgress& progress) {
        showIfAny(*translations_, progress.words, progress.isComplete ? Tone::Muted : Tone::Warning);
    }));
}

void ReadinessView::startProof() {
    proved_ = workspace_.diagnostics.program();
    if (proved_->hasErrors() || (!hasWinningEnding(*proved_) && proved_->claims.empty())) {
        proofJob_.abandon();
        notice_.emplace();
        return;
    }
    notice_.reset();
    proofJob_.start([this, program = proved_](const std::atomic<bool>& cancelled, const BackgroundJob::Post& post) {
        post([this, notice = proofNotice(program, &cancelled)] {
            notice_ = notice;
            showProof();
        });
    });
}

/// The summary, with the first warning as an example. The live proof has had longer, and may know more.
void ReadinessView::showProof() {
    if (!notice_) {
        showIfAny(*proof_, tr("Looking for dead ends…"), Tone::Muted);
        return;
    }
    const auto wordsOf = [](const Problem& problem) { return problemWords(problem) + ' ' + tr("See the Proof page."); };
    if (!notice_->warnings.empty()) {
        showIfAny(*proof_, notice_->summary + ' ' + wordsOf(notice_->warnings.front()), Tone::Warning);
        return;
    }
    for (const PlacedProblem& placed : workspace_.diagnostics.problems()) {
        if (placed.replay) {
            showIfAny(*proof_, wordsOf(placed.problem), Tone::Warning);
            return;
        }
    }
    showIfAny(*proof_, notice_->summary, Tone::Muted);
}

} // namespace wend
