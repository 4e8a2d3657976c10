#include "editor/panels/export/releases_view.h"

#include "editor/analysis/proofs/likeness.h"
#include "editor/export/export_target.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/widgets.h"
#include "runtime/base/input_error.h"

#include <QFile>
#include <QLocale>
#include <QVBoxLayout>

#include <algorithm>
#include <ranges>
#include <utility>

namespace wend {
namespace {

constexpr std::size_t mostFindingsShown = 20;

QString targetNamesOf(const Release& release) {
    QStringList names;
    for (const QString& id : release.targets) {
        const ExportTarget* target = findExportTarget(id);
        names << (target ? target->displayName() : id);
    }
    return names.join(", ");
}

} // namespace

ReleasesView::ReleasesView(Workspace& workspace) : workspace_(workspace), column_(new QVBoxLayout(this)) {
    column_->setContentsMargins({});
    column_->setSpacing(6);
    connect(&workspace.diagnostics, &Diagnostics::checked, this, &ReleasesView::refresh);
    connect(&workspace.document, &Document::changed, this, &ReleasesView::refresh);
    connect(&job_, &BackgroundJob::failed, this, [this](const QString& why) { take({{}, {}, {why}}); });
}

void ReleasesView::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ReleasesView::hideEvent(QHideEvent* /*event*/) {
    job_.abandon();
    program_.reset();
    if (std::exchange(isChecking_, false)) {
        Q_EMIT checkEnded(false);
    }
}

/// Typing a blurb starts no new check.
bool ReleasesView::isUpToDate() const {
    if (!program_ || sidecars_ != workspace_.project().sidecars()) {
        return false;
    }
    const model::Game& checked = program_->source;
    const model::Game& present = workspace_.diagnostics.program()->source;
    return checked.header->ifid == present.header->ifid && checked.header->title == present.header->title &&
           playsAlike(checked, present, Naming::OnlyShown);
}

void ReleasesView::refresh() {
    if (!isVisible() || !workspace_.diagnostics.program()) {
        return;
    }
    if (isUpToDate()) {
        if (version_ != toQt(workspace_.project().header().version)) {
            draw();
        }
        return;
    }
    program_ = workspace_.diagnostics.program();
    sidecars_ = workspace_.project().sidecars();
    releases_ = releasesIn(*sidecars_);
    if (releases_.all.empty() || program_->hasErrors()) {
        job_.abandon();
        take({{}, {}, releases_.faults});
        return;
    }
    isChecking_ = true;
    check_ = {tr("Trying the saves of earlier releases…"), {}, {}};
    draw();
    job_.start([this, program = program_, releases = releases_, walkthroughs = workspace_.project().walkthroughs()](
                   const std::atomic<bool>& cancelled, const BackgroundJob::Post& post) {
        post([this, check = checkSaves(program, releases, *walkthroughs, &cancelled)] { take(check); });
    });
}

void ReleasesView::take(SaveCheck check) {
    check_ = std::move(check);
    isChecking_ = false;
    draw();
    Q_EMIT checkEnded(true);
}

void ReleasesView::draw() {
    clearLayout(*column_);
    column_->addWidget(captionLabel(tr("Earlier releases")));
    if (releases_.all.empty()) {
        column_->addWidget(plainLabel(tr("None yet. Publish keeps a record of each, with saves from along your "
                                         "walkthroughs, and tries those saves before the next."),
                                      Tone::Muted));
    }
    drawFindings();
    drawVersionHint();
    for (const Release& release : releases_.all | std::views::reverse) {
        column_->addWidget(rowOf(release));
    }
    // A layout would show them only later, and the panel may scroll to them now.
    for (int i = 0; i < column_->count(); ++i) {
        column_->itemAt(i)->widget()->show();
    }
}

void ReleasesView::drawFindings() {
    if (!check_.summary.isEmpty()) {
        column_->addWidget(plainLabel(check_.summary, check_.findings.empty() ? Tone::Muted : Tone::Plain));
    }
    const std::size_t shown = std::min(check_.findings.size(), mostFindingsShown);
    for (std::size_t i = 0; i < shown; ++i) {
        const SaveFinding& finding = check_.findings[i];
        column_->addWidget(
            plainLabel(finding.words, finding.harm <= SaveFinding::Harm::Stuck ? Tone::Error : Tone::Warning));
    }
    if (shown < check_.findings.size()) {
        column_->addWidget(plainLabel(tr("Not shown: %1 more.").arg(check_.findings.size() - shown), Tone::Muted));
    }
    for (const QString& fault : check_.faults) {
        column_->addWidget(plainLabel(fault, Tone::Warning));
    }
}

void ReleasesView::drawVersionHint() {
    version_ = toQt(workspace_.project().header().version);
    if (!version_.isEmpty() && std::ranges::count(releases_.all, version_, &Release::version) > 0) {
        column_->addWidget(plainLabel(tr("Version %1 is out. Give a changed game a new version before you publish it, "
                                         "so that readers can tell which they have.")
                                          .arg(version_),
                                      Tone::Muted));
    }
}

QWidget* ReleasesView::rowOf(const Release& release) {
    QStringList parts{release.version, QLocale().toString(release.made.toLocalTime().date(), "d MMM yyyy"),
                      targetNamesOf(release)};
    if (std::ranges::count(releases_.all, release.version, &Release::version) > 1) {
        parts[1] += ", " + QLocale().toString(release.made.toLocalTime().time(), "HH:mm");
        const bool isFirst = &*std::ranges::find(releases_.all, release.version, &Release::version) == &release;
        if (!isFirst && !release.version.isEmpty()) {
            parts[0] = tr("%1 again, changed").arg(release.version);
        }
    }
    parts.removeAll(QString());
    const auto forget = [this, name = release.fileName] {
        workspace_.document.edit(tr("Forget a Release"),
                                 [&](Edit& edit) { edit.setSidecar(releaseKind, name, std::nullopt); });
    };
    Chip* link = linkButton(tr("Forget"), forget, Tone::Muted);
    link->setAccessibleName(tr("Forget %1").arg(release.describe()));
    link->setToolTip(tr("For a release that nobody plays any longer"));
    auto* row = new QWidget;
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins({});
    line->addWidget(plainLabel(parts.join(" · ")), 1);
    line->addWidget(link);
    return row;
}

bool ReleasesView::record(const Release& release) {
    Document& document = workspace_.document;
    try {
        if (!document.path().isEmpty() && QFile::exists(document.folder())) {
            document.takeInSidecars();
            writeReleaseFile(fileFor(release, *document.project().sidecars()), document.folder());
            document.takeInSidecars();
            return true;
        }
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch)
        // Saving will meet the same obstacle, and say what it is.
    }
    document.edit(tr("Record a Release"), [&](Edit& edit) {
        Sidecars sidecars = *edit.project().sidecars();
        const ReleaseFile file = fileFor(release, sidecars);
        sidecars[file.path] = file.text;
        edit.setSidecars(std::move(sidecars));
    });
    return false;
}

} // namespace wend
