#include "player/desktop/saves_dialog.h"

#include "player/controller/failures.h"
#include "player/controller/status.h"
#include "player/support/files/files.h"
#include "player/support/style/widgets.h"

#include <QDateTime>
#include <QEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QStandardPaths>
#include <QVBoxLayout>

#include <algorithm>
#include <utility>

namespace wend {

SavesDialog::SavesDialog(controller::Controller& controller, QWidget* parent)
    : PlayerDialog(controller.session(), Message::Saves, parent), controller_(controller),
      name_(new QLineEdit(toQt(controller.suggestedSaveName()))), save_(button(Message::Save, [this] { save(); })),
      notice_(plainLabel({})), rows_(new QVBoxLayout) {
    name_->setAccessibleName(word(Message::SaveName));
    name_->setPlaceholderText(word(Message::SaveName));
    name_->setMaxLength(controller::Controller::longestSaveName);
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
    const int line = fontMetrics().height();
    const QSize room = screen()->availableSize();
    list->setMinimumHeight(std::min(13 * line, room.height() / 2));
    setMinimumWidth(std::min(30 * line, room.width()));
    rows_->setContentsMargins(0, 0, 0, 0);

    QPushButton* toFile = button(Message::SaveToFile, [this] { exportPlay(); });
    QPushButton* fromFile = button(Message::LoadFromFile, [this] { loadFromFile(); });
    auto* files = new QHBoxLayout;
    files->addStretch();
    files->addWidget(toFile);
    files->addWidget(fromFile);
    body().addLayout(entry);
    body().addWidget(notice_);
    body().addWidget(list, 1);
    body().addLayout(files);

    const bool canSave = controller.stateOf(controller::Action::Save).isVisible;
    name_->setVisible(canSave);
    save_->setVisible(canSave);
    save_->setDefault(canSave);
    toFile->setVisible(canSave);
    if (canSave) {
        name_->setFocus();
    } else {
        fromFile->setFocus();
    }
    connect(name_, &QLineEdit::textChanged, this, &SavesDialog::updateSaveButton);
    notice_->hide();
    listSaves();
}

void SavesDialog::showNotice(const QString& words, bool isError) {
    notice_->setText(words);
    notice_->setVisible(!words.isEmpty());
    setLabelTone(*notice_, isError ? Tone::Error : Tone::Muted);
}

void SavesDialog::attempt(const std::function<void()>& request) {
    notice_->hide();
    try {
        request();
    } catch (const InputError& error) {
        showNotice(toQt(error.what()), true);
    }
}

std::string SavesDialog::typedName() const {
    return toStd(name_->text().trimmed());
}

void SavesDialog::updateSaveButton() {
    save_->setText(plainMenuText(word(controller_.hasNamedSave(typedName()) ? Message::Replace : Message::Save)));
    save_->setEnabled(!typedName().empty());
}

void SavesDialog::confirmThenAttempt(controller::Action action, const QString& subject,
                                     const std::function<void()>& request) {
    confirm(controller_, action, this, [this, request] { attempt(request); }, subject);
}

void SavesDialog::save() {
    const std::string name = typedName();
    const controller::Action action =
        controller_.hasNamedSave(name) ? controller::Action::ReplaceSave : controller::Action::Save;
    confirmThenAttempt(action, toQt(name), [this, name] {
        controller_.saveAs(name);
        showNotice(word(Message::Saved), false);
        listSaves();
    });
}

void SavesDialog::exportPlay() {
    attempt([this] {
        if (saveToFile(".save", controller_.exportSave())) {
            controller_.noteExported();
        }
    });
}

void SavesDialog::loadFromFile() {
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    const QString path = QFileDialog::getOpenFileName(this, word(Message::Load), documents, "*.save;;*");
    if (!path.isEmpty()) {
        confirmThenAttempt(controller::Action::LoadSave, QFileInfo(path).fileName(), [this, path] {
            std::string save =
                controller::failingWith(controller_.session(), Message::CannotLoad, [&] { return files::read(path); });
            finishLoading(controller_.importSave(std::move(save), toStd(QDir::toNativeSeparators(path))));
        });
    }
}

void SavesDialog::changeEvent(QEvent* event) {
    // Another window may have saved meanwhile. Rows that still hold stay, since one of them may have the keyboard.
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && controller_.namedSaves() != listed_) {
        listSaves();
    }
    PlayerDialog::changeEvent(event);
}

void SavesDialog::finishLoading(const controller::Update& update) {
    Q_EMIT loaded(update);
    accept();
}

void SavesDialog::listSaves() {
    clearLayout(*rows_);
    listed_ = controller_.namedSaves();
    for (const controller::NamedSave& save : listed_) {
        rows_->addLayout(makeRow(save));
        rows_->addWidget(rule());
    }
    if (rows_->count() == 0) {
        rows_->addWidget(plainLabel(word(Message::NoSaves), Tone::Muted));
    }
    rows_->addStretch();
    updateSaveButton();
}

QLayout* SavesDialog::makeRow(const controller::NamedSave& save) {
    const QString name = toQt(save.name);
    const auto load = [this, name] {
        confirmThenAttempt(controller::Action::LoadSave, name,
                           [this, name] { finishLoading(controller_.loadNamedSave(toStd(name))); });
    };
    const auto remove = [this, name] {
        confirmThenAttempt(controller::Action::Delete, name, [this, name] {
            controller_.deleteNamedSave(toStd(name));
            listSaves();
        });
    };
    const auto copyOut = [this, name] {
        attempt([&] { saveToFile(".save", controller_.exportNamedSave(toStd(name)), name); });
    };
    QPushButton* loadButton = button(Message::Load, load);
    Chip* deleteButton = linkButton(word(Message::Delete), remove, Tone::Muted);
    Chip* fileButton = linkButton(word(Message::SaveToFile), copyOut, Tone::Muted);
    loadButton->setAccessibleName(
        toQt(controller::labelled(controller_.session(), toStd(word(Message::Load)), toStd(name))));
    deleteButton->setAccessibleName(
        toQt(controller::labelled(controller_.session(), toStd(word(Message::Delete)), toStd(name))));
    fileButton->setAccessibleName(
        toQt(controller::labelled(controller_.session(), toStd(word(Message::SaveToFile)), toStd(name))));

    const QString time = QLocale().toString(QDateTime::fromMSecsSinceEpoch(save.time), QLocale::ShortFormat);
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(plainLabel(name));
    words->addWidget(plainLabel(time, Tone::Muted));
    auto* row = new QHBoxLayout;
    row->addLayout(words, 1);
    row->addWidget(fileButton);
    row->addWidget(deleteButton);
    row->addWidget(loadButton);
    return row;
}

} // namespace wend
