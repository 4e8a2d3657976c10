#include "editor/panels/manuscript/proofreading_commands.h"

#include "editor/manuscript/docx_writer.h"
#include "editor/panels/manuscript/corrections_dialog.h"
#include "editor/project/translation_files.h"
#include "editor/widgets/forms/drafts.h"
#include "editor/widgets/forms/language_choice.h"
#include "player/support/files/files.h"
#include "player/support/style/widgets.h"
#include "runtime/translation/languages.h"

#include <QAction>
#include <QDir>
#include <QFileDialog>

namespace wend {

ProofreadingCommands::ProofreadingCommands(Workspace& workspace, QWidget* owner)
    : QObject(owner), workspace_(workspace), owner_(owner), send_(new QAction(tr("Send to a Proofreader…"), this)),
      takeBack_(new QAction(tr("Take Corrections Back…"), this)) {
    connect(send_, &QAction::triggered, this, &ProofreadingCommands::send);
    connect(takeBack_, &QAction::triggered, this, &ProofreadingCommands::takeBack);
}

QString ProofreadingCommands::usualFolder() const {
    return workspace_.document.path().isEmpty() ? QDir::homePath() : workspace_.document.folder();
}

std::optional<QString> ProofreadingCommands::chosenLanguage() const {
    const QStringList translated = translatedLanguages(*workspace_.project().sidecars());
    if (translated.isEmpty()) {
        return QString();
    }
    return askForLanguage(owner_->window(), tr("Send to a Proofreader"), QStringList{QString()} + translated);
}

model::Game ProofreadingCommands::gameIn(const QString& language) const {
    const Project& project = workspace_.project();
    if (language.isEmpty()) {
        return project.game();
    }
    const auto program = Program::compile(withTranslations(project.game(), *project.sidecars()));
    if (program->hasErrors()) {
        throw InputError(toStd(tr("A game with errors cannot be put into another language. Problems lists them.")));
    }
    return translation::projectInLanguage(program, toStd(language));
}

void ProofreadingCommands::send() {
    commitTyping();
    const std::optional<QString> language = chosenLanguage();
    if (!language) {
        return;
    }
    QFileDialog chooser(owner_->window(), tr("Send to a Proofreader"), usualFolder(), tr("Word documents (*.docx)"));
    chooser.setAcceptMode(QFileDialog::AcceptSave);
    chooser.setDefaultSuffix("docx");
    chooser.selectFile(files::fitName(workspace_.document.title()) + (language->isEmpty() ? "" : '-' + *language) +
                       ".docx");
    if (chooser.exec() != QDialog::Accepted) {
        return;
    }
    const QString path = chooser.selectedFiles().value(0);
    try {
        const manuscript::Extent extent = manuscript::writeManuscript(gameIn(*language), path);
        const QString notice = language->isEmpty()
                                   ? tr("Wrote %L1 words to %2")
                                   : tr("Wrote %L1 words to %2. Make any corrections to it on the Translate page.");
        Q_EMIT workspace_.requests.notice(notice.arg(extent.words).arg(QFileInfo(path).fileName()));
        if (!extent.unreadable.empty()) {
            showMessage(owner_->window(), tr("Some texts have a mistake in their markup."),
                        tr("They are in the file, but corrections to them cannot be taken back. Problems lists them."));
        }
    } catch (const InputError& error) {
        showMessage(owner_->window(), tr("The manuscript could not be written."), toQt(error.what()));
    }
}

void ProofreadingCommands::takeBack() {
    commitTyping();
    const QString path = QFileDialog::getOpenFileName(owner_->window(), tr("Take Corrections Back"), usualFolder(),
                                                      tr("Word documents (*.docx);;All files (*)"));
    if (path.isEmpty()) {
        return;
    }
    try {
        auto* dialog = new CorrectionsDialog(workspace_.document, path, owner_->window());
        connect(dialog, &CorrectionsDialog::applied, this, [this](int count) {
            Q_EMIT workspace_.requests.notice(count == 1 ? tr("Made 1 correction")
                                                         : tr("Made %L1 corrections").arg(count));
        });
        dialog->open();
    } catch (const InputError& error) {
        showMessage(owner_->window(), tr("The corrections could not be read."), toQt(error.what()));
    }
}

} // namespace wend
