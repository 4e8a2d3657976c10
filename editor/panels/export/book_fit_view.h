#pragma once

#include "editor/document/background_job.h"
#include "editor/document/workspace.h"
#include "editor/export/book/refusal/refusal.h"
#include "editor/export/export_target.h"

#include <QWidget>

#include <memory>

class QLabel;

namespace wend {

/// While a book is chosen, says whether one can hold the game, before the author asks for it.
class BookFitView : public QWidget {
    Q_OBJECT

public:
    explicit BookFitView(Workspace& workspace);

    void setTarget(const ExportTarget& target);
    /// For one that an export has met.
    void showRefusal(const book::Refusal& refusal);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void tell(const QString& words, bool isRefusal = false);

    Workspace& workspace_;
    QLabel* words_;
    /// The game that the words, or the search in hand, are about.
    std::shared_ptr<const Program> tried_;
    BackgroundJob job_;
};

} // namespace wend
