#include "editor/panels/tables/csv_dialogs.h"

#include "editor/widgets/help/manual_window.h"
#include "player/support/files/files.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/widgets.h"
#include "runtime/base/input_error.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace wend {
namespace {

constexpr std::size_t mostChangesListed = 2000;

class ImportPreview : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ImportPreview)

public:
    ImportPreview(QWidget* parent, std::vector<CellChange> changes) : QDialog(parent) {
        setWindowTitle(tr("Import CSV"));
        offerManual(*this, "editor.md#tables");
        setAttribute(Qt::WA_DeleteOnClose);
        const auto refused = std::stable_partition(changes.begin(), changes.end(),
                                                   [](const CellChange& each) { return !each.refusal.isEmpty(); }) -
                             changes.begin();
        const auto made = std::ssize(changes) - refused;
        auto* list = new QTreeWidget;
        list->setAccessibleName(tr("Changes"));
        list->setHeaderLabels({tr("Row"), tr("Of"), tr("Column"), tr("Now"), tr("Will be")});
        list->setRootIsDecorated(false);
        list->setUniformRowHeights(true);
        changes.resize(std::min(changes.size(), mostChangesListed));
        for (const auto& [row, subject, column, before, after, refusal] : changes) {
            auto* item = new QTreeWidgetItem(list, {QString::number(row), subject, column, before.simplified(),
                                                    refusal.isEmpty() ? after.simplified() : refusal});
            item->setForeground(4, theme().ink(refusal.isEmpty() ? Tone::Accent : Tone::Error));
            item->setToolTip(4, plainToolTip(item->text(4)));
        }
        list->setColumnWidth(0, 56);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        QPushButton* apply = primaryButton(tr("Import"));
        apply->setEnabled(made > 0);
        buttons->addButton(apply, QDialogButtonBox::AcceptRole);
        apply->setDefault(true);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* column = new QVBoxLayout(this);
        column->addWidget(
            plainLabel(changes.empty() ? tr("The file says the same as the table.")
                                       : tr("Changes: %L1. Left out: %L2. No row is removed.").arg(made).arg(refused)));
        column->addWidget(list);
        column->addWidget(buttons);
        resize(840, 460);
    }
};

QString csvFolder(const Document& document) {
    return document.path().isEmpty() ? QDir::homePath() : document.folder();
}

} // namespace

void askToExportCsv(QWidget* parent, const Document& document, const Sheet& sheet, const Grid& grid) {
    QFileDialog dialog(parent, ImportPreview::tr("Export CSV"), {}, ImportPreview::tr("Spreadsheets (*.csv)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("csv");
    dialog.selectFile(QDir(csvFolder(document)).filePath(sheet.name.toLower() + ".csv"));
    try {
        if (dialog.exec() == QDialog::Accepted) {
            // Without the mark Excel takes the file for a local code page.
            files::write(dialog.selectedFiles().front(), toStd(QChar(QChar::ByteOrderMark) + writeGrid(grid, ',')));
        }
    } catch (const InputError& error) {
        showMessage(parent, ImportPreview::tr("The table was not exported."), toQt(error.what()));
    }
}

void askToImportCsv(QWidget* parent, Document& document, const Sheet& sheet) {
    const QString path =
        QFileDialog::getOpenFileName(parent, ImportPreview::tr("Import CSV"), csvFolder(document),
                                     ImportPreview::tr("Spreadsheets (*.csv *.tsv *.txt);;All files (*)"));
    if (path.isEmpty()) {
        return;
    }
    try {
        const Grid grid = readSheetFile(path, sheet);
        Project trial;
        trial.reset(document.project().game());
        Edit rehearsal(trial);
        auto* preview = new ImportPreview(parent, importGrid(rehearsal, sheet, grid));
        QObject::connect(preview, &QDialog::accepted, &document, [&document, sheet, grid] {
            document.edit(ImportPreview::tr("Import CSV"), [&](Edit& edit) { importGrid(edit, sheet, grid); });
        });
        preview->open();
    } catch (const InputError& error) {
        showMessage(parent, ImportPreview::tr("The file could not be imported."), toQt(error.what()));
    }
}

} // namespace wend
