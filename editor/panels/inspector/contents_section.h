#pragma once

#include "editor/document/workspace.h"
#include "editor/widgets/sentences/sentence.h"

#include <QWidget>

namespace wend {

class Pager;

/// The entities in a location, as chips that lead to them, and a way to put one there.
class ContentsSection : public QWidget {
    Q_OBJECT

public:
    ContentsSection(Workspace& workspace, RecordKey location);

private:
    void refresh();

    Workspace& workspace_;
    RecordKey location_;
    Pager* pager_;
    QLayout* chips_;
    std::vector<std::pair<RecordKey, Word>> shown_;
};

} // namespace wend
