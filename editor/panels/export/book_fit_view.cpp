#include "editor/panels/export/book_fit_view.h"

#include "editor/analysis/proofs/likeness.h"
#include "editor/export/book_targets.h"
#include "editor/panels/export/authors_words.h"
#include "player/support/style/widgets.h"

#include <QLabel>
#include <QVBoxLayout>

#include <algorithm>
#include <atomic>
#include <optional>

namespace wend {
namespace {

/// Nothing if a book can hold the game, or if the search was cancelled.
std::optional<book::Refusal> refusalOfBook(const Program& program, const std::atomic<bool>& cancelled) {
    struct Cancelled {};
    try {
        BookTarget::checkFit(program.source, [&cancelled](double /*fraction*/) {
            if (cancelled) {
                throw Cancelled();
            }
        });
    } catch (const book::RefusedBook& refused) {
        return refused.refusal;
    } catch (const Cancelled&) {
        return std::nullopt;
    }
    return std::nullopt;
}

/// Records are shared until they are edited. The game's own fields are left out, so that typing a blurb starts nothing.
bool haveSameRecords(const model::Game& one, const model::Game& other) {
    return std::ranges::all_of(model::allCollections, [&](model::Collection collection) {
        return one.records(collection) == other.records(collection);
    });
}

} // namespace

BookFitView::BookFitView(Workspace& workspace) : workspace_(workspace), words_(plainLabel({})) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addWidget(captionLabel(tr("As a book")));
    column->addWidget(words_);
    connect(&workspace.diagnostics, &Diagnostics::checked, this, &BookFitView::refresh);
    connect(&job_, &BackgroundJob::failed, this, [this](const QString& why) { tell(why, true); });
}

void BookFitView::setTarget(const ExportTarget& target) {
    setVisible(dynamic_cast<const BookTarget*>(&target) != nullptr);
}

void BookFitView::showRefusal(const book::Refusal& refusal) {
    job_.abandon();
    tell(wordsForRefusal(workspace_.project(), refusal), true);
}

void BookFitView::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void BookFitView::hideEvent(QHideEvent* /*event*/) {
    job_.abandon();
    tried_.reset();
}

void BookFitView::refresh() {
    const std::shared_ptr<const Program>& program = workspace_.diagnostics.program();
    if (!isVisible() || !program) {
        return;
    }
    if (tried_ && haveSameRecords(tried_->source, program->source) &&
        playsAlike(tried_->source, program->source, Naming::OnlyShown) && tried_->hasErrors() == program->hasErrors()) {
        return;
    }
    tried_ = program;
    if (program->hasErrors()) {
        job_.abandon();
        tell(tr("Wend tries the game as a book once it has no errors."));
        return;
    }
    tell(tr("Trying whether the game fits in a book…"));
    job_.start([this, program](const std::atomic<bool>& cancelled, const BackgroundJob::Post& post) {
        post([this, refusal = refusalOfBook(*program, cancelled)] {
            if (refusal) {
                tell(wordsForRefusal(workspace_.project(), *refusal), true);
            } else {
                tell(tr("The game fits in a book."));
            }
        });
    });
}

void BookFitView::tell(const QString& words, bool isRefusal) {
    words_->setText(words);
    setLabelTone(*words_, isRefusal ? Tone::Error : Tone::Muted);
}

} // namespace wend
