#include "editor/panels/outline/counting_delegate.h"

#include "editor/manuscript/texts.h"
#include "editor/panels/outline/outline_model.h"
#include "player/support/style/theme.h"

#include <QPainter>

#include <utility>

namespace wend {

CountingDelegate::CountingDelegate(Workspace& workspace, const OutlineModel& model, ChangeOf changeOf, QObject* parent)
    : DraftDelegate(workspace.document, std::move(changeOf), parent), workspace_(workspace), model_(model) {
    connect(&workspace.diagnostics, &Diagnostics::checked, this, [this] { totals_.clear(); });
    connect(&workspace.document, &Document::replaced, this, [this] { own_.clear(); });
}

int CountingDelegate::wordsWithin(RecordKey scene) const {
    // Entered before it is known, since locations can be written as holding each other.
    if (const auto [known, isNew] = totals_.emplace(scene, 0); !isNew) {
        return known->second;
    }
    const Project& project = workspace_.project();
    if (const model::Record& record = project.record(scene); own_[scene].record != record) {
        own_[scene] = {record, manuscript::wordsIn(*record)};
    }
    int words = own_[scene].words;
    for (const RecordKey held : project.heldBy(project.element(scene)->id)) {
        words += project.get<model::Location>(held) ? wordsWithin(held) : 0;
    }
    return totals_[scene] = words;
}

QString CountingDelegate::countOf(const QModelIndex& index) const {
    const Project& project = workspace_.project();
    const RecordKey key = model_.keyOf(index);
    if (!model::isStory(project.header()) || !project.get<model::Location>(key)) {
        return {};
    }
    const int words = wordsWithin(key);
    return words == 0 ? OutlineModel::tr("empty") : QString("%L1").arg(words);
}

void CountingDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    constexpr int gap = 8;
    const QString count = countOf(index);
    if (count.isEmpty()) {
        DraftDelegate::paint(painter, option, index);
        return;
    }
    QStyleOptionViewItem name = option;
    name.rect.setRight(option.rect.right() - option.fontMetrics.horizontalAdvance(count) - gap);
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(option.rect, option.palette.highlight());
    }
    DraftDelegate::paint(painter, name, index);
    painter->save();
    painter->setPen(theme().muted);
    painter->drawText(option.rect.adjusted(0, 0, -gap, 0), Qt::AlignRight | Qt::AlignVCenter, count);
    painter->restore();
}

} // namespace wend
