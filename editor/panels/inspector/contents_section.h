#pragma once

#include "editor/document/workspace.h"
#include "editor/widgets/sentences/sentence.h"

#include <QWidget>

namespace wend {

/// The entities in a location, as chips that lead to them, and a way to put one there.
class ContentsSection : public QWidget {
    Q_OBJECT

public:
    ContentsSection(Workspace& workspace, RecordKey location);

private:
    void refresh();

    Workspace& workspace_;
    RecordKey location_;
    std::vector<std::pair<RecordKey, Word>> shown_;
};

} // namespace wend
