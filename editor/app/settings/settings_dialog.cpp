#include "editor/app/settings/settings_dialog.h"

#include "editor/app/settings/appearance.h"
#include "editor/widgets/help/manual_window.h"
#include "player/support/style/font_size.h"
#include "player/support/style/widgets.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

namespace wend {

SettingsDialog::SettingsDialog(const QMenuBar& menus, QWidget* parent)
    : QDialog(parent), menus_(menus), commands_(commandsIn(menus)), list_(new QTreeWidget),
      remark_(plainLabel({}, Tone::Muted)) {
    setWindowTitle(tr("Settings"));
    offerManual(*this, "editor.md");
    setAttribute(Qt::WA_DeleteOnClose);
    list_->setAccessibleName(tr("Commands"));
    list_->setHeaderLabels({tr("Command"), tr("Keys")});
    list_->setRootIsDecorated(false);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    followFontSize(*this, [this] { list_->setColumnWidth(1, withFont(150)); });
    for (const MenuCommand& command : commands_) {
        new QTreeWidgetItem(list_, {command.trail});
    }
    auto* filter = new QLineEdit;
    filter->setPlaceholderText(tr("Find a command"));
    filter->setAccessibleName(filter->placeholderText());
    connect(filter, &QLineEdit::textChanged, this, [this](const QString& text) {
        for (int row = 0; row < list_->topLevelItemCount(); ++row) {
            QTreeWidgetItem* item = list_->topLevelItem(row);
            item->setHidden(!(item->text(0) + ' ' + item->text(1)).contains(text, Qt::CaseInsensitive));
        }
    });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addLayout(appearanceRows());
    column->addSpacing(8);
    column->addWidget(captionLabel(tr("Shortcuts")));
    column->addWidget(filter);
    column->addWidget(list_, 1);
    column->addLayout(shortcutRow());
    column->addWidget(remark_);
    column->addWidget(buttons);
    resize(withFont(550), 600);
    showShortcuts();
}

QLayout* SettingsDialog::appearanceRows() {
    auto* themes = new QComboBox;
    themes->setAccessibleName(tr("Theme"));
    themes->addItem(tr("As the system has it"), "system");
    themes->addItem(tr("Light"), "light");
    themes->addItem(tr("Dark"), "dark");
    themes->setCurrentIndex(std::max(0, themes->findData(Appearance::stored().theme)));
    auto* size = new QSpinBox;
    size->setAccessibleName(tr("Font size"));
    size->setRange(10, 24);
    size->setKeyboardTracking(false);
    size->setValue(qRound(QApplication::font().pointSizeF()));
    const auto change = [themes, size] {
        const Appearance chosen{themes->currentData().toString(), size->value()};
        chosen.store();
        chosen.apply();
    };
    connect(themes, &QComboBox::currentIndexChanged, this, change);
    connect(size, &QSpinBox::valueChanged, this, change);
    auto* rows = new QFormLayout;
    rows->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    rows->addRow(tr("&Theme"), themes);
    rows->addRow(tr("&Font size"), size);
    return rows;
}

QLayout* SettingsDialog::shortcutRow() {
    auto* keys = new QKeySequenceEdit;
    keys->setAccessibleName(tr("New keys"));
    keys->setEnabled(false);
    const auto assign = [this, keys](const QKeySequence& chosen) {
        if (list_->currentItem()) {
            const QString robbed = changeShortcut(menus_, *commands_[list_->currentIndex().row()].action, chosen);
            remark_->setText(robbed.isEmpty() ? QString() : tr("“%1” had these keys, and has lost them.").arg(robbed));
            showShortcuts();
            keys->clear();
            list_->setFocus();
        }
    };
    connect(
        keys, &QKeySequenceEdit::keySequenceChanged, this,
        [keys, assign] {
            if (!keys->keySequence().isEmpty()) {
                assign(keys->keySequence()[0]);
            }
        },
        Qt::QueuedConnection);
    connect(list_, &QTreeWidget::currentItemChanged, keys, [keys] { keys->setEnabled(true); });
    connect(list_, &QTreeWidget::itemActivated, keys, qOverload<>(&QWidget::setFocus));
    auto* row = new QHBoxLayout;
    row->addWidget(keys, 1);
    row->addWidget(linkButton(tr("No keys"), [assign] { assign({}); }, Tone::Muted));
    row->addWidget(linkButton(
        tr("Reset all"),
        [this] {
            resetShortcuts(menus_);
            showShortcuts();
        },
        Tone::Muted));
    return row;
}

void SettingsDialog::showShortcuts() {
    for (int row = 0; row < list_->topLevelItemCount(); ++row) {
        list_->topLevelItem(row)->setText(
            1, QKeySequence::listToString(commands_[row].action->shortcuts(), QKeySequence::NativeText));
    }
}

} // namespace wend
