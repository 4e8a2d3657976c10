#pragma once

#include "editor/import/source_file.h"

#include <QDialog>

class QListWidget;

namespace wend {

/// Asks which story of an archive to import, or whether a map or a dialogue should join the open project.
class ImportChoice : public QDialog {
    Q_OBJECT

public:
    /// `openTitle` is empty if there is no project to join.
    ImportChoice(const importing::SourceFile& source, const QString& openTitle, QWidget* parent);

    /// False where there is nothing to choose.
    bool isNeeded() const { return isNeeded_; }
    std::size_t story() const;
    bool adds() const { return adds_; }

private:
    QListWidget* stories_ = nullptr;
    bool isNeeded_;
    bool adds_ = false;
};

} // namespace wend
