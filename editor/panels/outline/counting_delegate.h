#pragma once

#include "editor/document/workspace.h"
#include "editor/widgets/forms/drafts.h"

#include <unordered_map>

namespace wend {

class OutlineModel;

/// Draws the outline's rows, in a story with the words of each scene and chapter beside them.
class CountingDelegate : public DraftDelegate {
public:
    CountingDelegate(Workspace& workspace, const OutlineModel& model, ChangeOf changeOf, QObject* parent);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    /// Empty for a row that has none. It is as of the last pause in typing.
    QString countOf(const QModelIndex& index) const;

private:
    struct Count {
        model::Record record;
        int words = 0;
    };

    /// With the scenes inside it.
    int wordsWithin(RecordKey scene) const;

    Workspace& workspace_;
    const OutlineModel& model_;
    /// Only a scene that has changed is read again.
    mutable std::unordered_map<RecordKey, Count> own_;
    mutable std::unordered_map<RecordKey, int> totals_;
};

} // namespace wend
