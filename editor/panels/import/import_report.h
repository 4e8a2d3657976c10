#pragma once

#include "editor/document/workspace.h"
#include "editor/import/common/draft/imported.h"

#include <QWidget>

class QBoxLayout;

namespace wend {

/// Says what an import brought, and lists what it could not convert. Choosing a case shows its element in the editor.
class ImportReport : public QWidget {
    Q_OBJECT

public:
    /// The project must hold what was imported already.
    ImportReport(Workspace& workspace, const importing::Imported& imported, const QString& title);

private:
    static QString summaryOf(const importing::Imported& imported);
    void listCases(const importing::Imported& imported, QBoxLayout& column);

    Workspace& workspace_;
};

} // namespace wend
