#include "editor/panels/import/import_choice.h"

#include "editor/widgets/help/manual_window.h"
#include "player/support/style/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace wend {

ImportChoice::ImportChoice(const importing::SourceFile& source, const QString& openTitle, QWidget* parent)
    : QDialog(parent), isNeeded_(source.isPart() ? !openTitle.isEmpty() : source.titles().size() > 1) {
    setWindowTitle(tr("Import"));
    offerManual(*this, "importing.md");
    setMinimumWidth(480);
    QLabel* title = plainLabel(source.isPart() ? tr("Import “%1”").arg(source.titles().front()) : tr("Which story?"));
    title->setFont(uiFont(1.2, QFont::DemiBold));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 18, 20, 16);
    column->setSpacing(10);
    column->addWidget(title);

    auto* cancel = new QPushButton(tr("Cancel"));
    QPushButton* start = primaryButton(source.isPart() ? tr("Make a new project") : tr("Import"));
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(cancel);
    if (source.isPart()) {
        column->addWidget(plainLabel(
            tr("It can be a game of its own, or join “%1”. Undo takes it out again.").arg(openTitle), Tone::Muted));
        auto* add = new QPushButton(tr("Add to this project"));
        buttons->addWidget(add);
        connect(add, &QPushButton::clicked, this, [this] {
            adds_ = true;
            accept();
        });
    } else {
        column->addWidget(plainLabel(tr("This archive holds several. Each makes a project of its own."), Tone::Muted));
        stories_ = new QListWidget;
        stories_->setAccessibleName(tr("Stories"));
        stories_->addItems(source.titles());
        stories_->setCurrentRow(0);
        column->addWidget(stories_);
        connect(stories_, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    }
    buttons->addWidget(start);
    column->addSpacing(6);
    column->addLayout(buttons);
    start->setDefault(true);
    (stories_ ? static_cast<QWidget*>(stories_) : start)->setFocus();
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(start, &QPushButton::clicked, this, &QDialog::accept);
}

std::size_t ImportChoice::story() const {
    return stories_ ? static_cast<std::size_t>(std::max(0, stories_->currentRow())) : 0;
}

} // namespace wend
