#pragma once

#include "editor/document/workspace.h"
#include "editor/panels/tables/sheets.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;

namespace wend {

class Chip;
class SheetView;

/// Some related tables, one at a time, under a bar that adds rows, filters them and chooses columns.
class TablePage : public QWidget {
    Q_OBJECT

public:
    TablePage(Workspace& workspace, std::vector<Sheet> sheets);

    /// Turns to the table that has this element or its record, if there is one here.
    bool turnTo(const Address& address);

protected:
    void showEvent(QShowEvent* event) override;

private:
    const Sheet& sheet() const { return sheets_[current_]; }
    void showSheet(std::size_t index);
    QString columnsSetting() const;
    std::vector<Column> chosenColumns() const;
    void showColumns();
    void pickColumns();
    void showFileMenu(QWidget& anchor);
    void refresh();
    void showFootnote(const QString& refusal = {});
    void add();
    /// Adds a row, and starts typing its name.
    void addRow(const std::function<Address(Edit&)>& add);

    Workspace& workspace_;
    std::vector<Sheet> sheets_;
    std::size_t current_ = 0;
    std::vector<Chip*> tabs_;
    SheetView* view_;
    QLineEdit* filter_;
    Chip* add_;
    Chip* columns_;
    QLabel* footnote_;
    QString refusal_;
    QTimer stale_;
};

} // namespace wend
