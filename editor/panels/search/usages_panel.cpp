#include "editor/panels/search/usages_panel.h"

#include "editor/widgets/forms/place_list.h"
#include "editor/widgets/sentences/field_text.h"
#include "editor/widgets/sentences/sentence.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/widgets.h"

#include <QLabel>
#include <QVBoxLayout>

#include <algorithm>

namespace wend {
namespace {

constexpr int mostUsagesListed = 300;

QString usageWords(const Project& project, const FieldAddress& at) {
    const model::Element& element = *project.element(at.element);
    const model::Field& field = *element.table().find(at.key);
    const QString text = fieldText(field.get(element), field.type);
    if (field.type == model::FieldType::Condition) {
        return oneLine(describeCondition(project, toStd(text)));
    }
    const auto* effect = dynamic_cast<const model::Effect*>(&element);
    return effect ? oneLine(describeEffects(project, {*effect})) : text.simplified();
}

} // namespace

UsagesPanel::UsagesPanel(Workspace& workspace)
    : workspace_(workspace), heading_(plainLabel({}, Tone::Muted)),
      undo_(linkButton(tr("Undo the deletion"), [this] { workspace_.document.undoStack().undo(); })),
      list_(makePlaceList(tr("Usages"), 3)) {
    setWindowTitle(tr("Usages"));
    auto* top = new QHBoxLayout;
    top->addWidget(heading_, 1);
    top->addWidget(undo_);
    undo_->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 6, 10, 2);
    column->setSpacing(2);
    column->addLayout(top);
    column->addWidget(list_, 1);
    setFocusProxy(list_);

    const auto goTo = [this](QTreeWidgetItem* item) {
        workspace_.selection().reveal(usages_[list_->indexOfTopLevelItem(item)].field);
    };
    connect(list_, &QTreeWidget::itemClicked, this, goTo);
    connect(list_, &QTreeWidget::itemActivated, this, goTo);
    connect(&workspace.requests, &Requests::findUsages, this, [this](RecordKey record) {
        record_ = record;
        deleted_.clear();
        refresh();
        Q_EMIT wantsToBeSeen();
    });
    stale_.setSingleShot(true);
    connect(&stale_, &QTimer::timeout, this, &UsagesPanel::refresh);
    connect(&workspace.document, &Document::changed, this, &UsagesPanel::noteChange);
    connect(&workspace.document, &Document::replaced, this, [this] {
        record_ = noRecord;
        deleted_.clear();
        refresh();
    });
    refresh();
}

void UsagesPanel::noteChange(const Change& change) {
    const Project& project = workspace_.project();
    std::vector<model::Record> deleted;
    for (const auto& [key, before, after] : change.records) {
        if (!change.isReplay && before && !after && project.find(before->id) == noRecord) {
            deleted.push_back(before);
        }
    }
    // The heading names the first, so that is one which is missed.
    const auto isMissed = [&](const model::Record& record) { return !project.mentioning(record->id).empty(); };
    const bool breaks = std::stable_partition(deleted.begin(), deleted.end(), isMissed) != deleted.begin();
    undo_->setVisible(breaks);
    if (breaks) {
        record_ = noRecord;
        deleted_ = std::move(deleted);
        refresh();
        Q_EMIT wantsToBeSeen();
    } else if (record_ != noRecord || !deleted_.empty()) {
        stale_.start(change.isReplay ? 0 : 400);
    }
}

void UsagesPanel::refresh() {
    const Project& project = workspace_.project();
    std::erase_if(deleted_, [&](const model::Record& record) { return project.find(record->id) != noRecord; });
    usages_.clear();
    for (const model::Record& record : project.element(record_) ? std::vector{project.record(record_)} : deleted_) {
        const std::vector<Usage> more = usagesOf(project, record->id);
        usages_.insert(usages_.end(), more.begin(), more.end());
    }
    list_->clear();
    for (int i = 0; i < std::ssize(usages_) && i < mostUsagesListed; ++i) {
        const auto& [field, writes] = usages_[i];
        auto* item = new QTreeWidgetItem(list_, {writes ? tr("Changes it") : tr("Reads it"),
                                                 whereabouts(project, field), usageWords(project, field)});
        item->setForeground(0, theme().ink(writes ? Tone::Agent : Tone::Location));
        item->setForeground(1, theme().muted);
    }
    list_->resizeColumnToContents(0);
    list_->setColumnWidth(1, width() * 2 / 5);
    const auto writes = std::count_if(usages_.begin(), usages_.end(), [](const Usage& usage) { return usage.writes; });
    const bool isBroken = !deleted_.empty() && !usages_.empty();
    if (isBroken) {
        QString subject = u'“' + toQt(model::displayName(*deleted_.front())) + u'”';
        if (deleted_.size() > 1) {
            subject = tr("%L1 things, among them %2,").arg(deleted_.size()).arg(subject);
        }
        heading_->setText(tr("Deleting %1 breaks what is listed here.").arg(subject));
    } else if (project.element(record_)) {
        heading_->setText(tr("“%1”. Places that change it: %L2. Places that read it: %L3.")
                              .arg(titleOf(project, record_))
                              .arg(writes)
                              .arg(std::ssize(usages_) - writes));
    } else {
        heading_->setText(tr("Select something, and choose Find Usages in the Edit menu."));
    }
    setLabelTone(*heading_, isBroken ? Tone::Error : Tone::Muted);
}

} // namespace wend
