#include "player/desktop/saves_sheet.h"

#include "player/support/files/files.h"
#include "player/support/style/widgets.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QStandardPaths>
#include <QVBoxLayout>

namespace wend {

SavesSheet::SavesSheet(const Session& session, bool isUnderWay, SaveStore store, Load load, QWidget* parent)
    : PlayerSheet(session, Message::Saves, parent), playing_(session), store_(std::move(store)), load_(std::move(load)),
      name_(new QLineEdit(toQt(session.screen().locationName))), save_(button(Message::Save, [this] { keep(); })),
      notice_(plainLabel({})), rows_(new QVBoxLayout) {
    name_->setAccessibleName(word(Message::SaveName));
    name_->setPlaceholderText(word(Message::SaveName));
    name_->setMaxLength(SaveStore::longestName);
    name_->selectAll();
    save_->setProperty("primary", true);
    auto* entry = new QHBoxLayout;
    entry->addWidget(name_);
    entry->addWidget(save_);

    auto* list = new QScrollArea;
    list->setWidget(new QWidget);
    list->widget()->setLayout(rows_);
    list->setWidgetResizable(true);
    list->setFrameShape(QFrame::NoFrame);
    list->setFocusPolicy(Qt::NoFocus);
    list->setMinimumHeight(13 * fontMetrics().height());
    rows_->setContentsMargins(0, 0, 0, 0);

    QPushButton* toFile = button(Message::SaveToFile, [this] { tell(saveToFile(".save", playing_.save()), true); });
    QPushButton* fromFile = button(Message::LoadFromFile, [this] {
        const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
        const QString path = QFileDialog::getOpenFileName(this, word(Message::Load), documents, "*.save;;*");
        if (!path.isEmpty()) {
            restore(path);
        }
    });
    auto* files = new QHBoxLayout;
    files->addStretch();
    files->addWidget(toFile);
    files->addWidget(fromFile);
    body().addLayout(entry);
    body().addWidget(notice_);
    body().addWidget(list, 1);
    body().addLayout(files);
    for (QWidget* widget : std::initializer_list<QWidget*>{name_, save_, toFile}) {
        widget->setVisible(isUnderWay);
    }
    save_->setDefault(isUnderWay);
    (isUnderWay ? static_cast<QWidget*>(name_) : fromFile)->setFocus();
    connect(name_, &QLineEdit::textChanged, this, &SavesSheet::nameButton);
    tell({}, false);
    listSlots();
}

void SavesSheet::tell(const QString& words, bool isError) {
    notice_->setText(words);
    notice_->setVisible(!words.isEmpty());
    setLabelTone(*notice_, isError ? Tone::Error : Tone::Muted);
}

void SavesSheet::nameButton() {
    const QString name = name_->text().trimmed();
    save_->setText(plainMenuText(word(QFile::exists(store_.pathOf(name)) ? Message::Replace : Message::Save)));
    save_->setEnabled(!name.isEmpty());
}

void SavesSheet::keep() {
    try {
        store_.write(store_.pathOf(name_->text().trimmed()), playing_.save());
        tell(word(Message::Saved), false);
        listSlots();
    } catch (const InputError& error) {
        tell(toQt(error.what()), true);
    }
}

void SavesSheet::restore(const QString& path) {
    try {
        load_(path);
        accept();
    } catch (const InputError& error) {
        tell(toQt(error.what()), true);
    }
}

void SavesSheet::listSlots() {
    clearLayout(*rows_);
    for (const SaveStore::Slot& slot : store_.list()) {
        const QString path = store_.pathOf(slot.name);
        QPushButton* load = button(Message::Load, [this, path] { restore(path); });
        const auto remove = [this, path] {
            QFile file(path);
            tell(file.remove() ? QString() : file.errorString(), true);
            listSlots();
        };
        Chip* removal = linkButton(
            word(Message::Delete),
            [this, remove] { askFirst(playing_, Message::DeleteQuestion, Message::Delete, this, remove); },
            Tone::Muted);
        load->setAccessibleName(word(Message::Load) + ": " + slot.name);
        removal->setAccessibleName(word(Message::Delete) + ": " + slot.name);
        auto* words = new QVBoxLayout;
        words->setSpacing(0);
        words->addWidget(plainLabel(slot.name));
        words->addWidget(plainLabel(QLocale().toString(slot.time, QLocale::ShortFormat), Tone::Muted));
        auto* row = new QHBoxLayout;
        row->addLayout(words, 1);
        row->addWidget(removal);
        row->addWidget(load);
        rows_->addLayout(row);
        rows_->addWidget(rule());
    }
    if (rows_->count() == 0) {
        rows_->addWidget(plainLabel(word(Message::NoSaves), Tone::Muted));
    }
    rows_->addStretch();
    nameButton();
}

} // namespace wend
