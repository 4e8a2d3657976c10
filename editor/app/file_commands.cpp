#include "editor/app/file_commands.h"

#include "editor/app/save_progress.h"
#include "editor/panels/import/import_commands.h"
#include "editor/widgets/forms/drafts.h"
#include "player/support/files/files.h"
#include "player/support/style/widgets.h"

#include <QApplication>
#include <QFileDialog>
#include <QFileOpenEvent>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>

#include <optional>

namespace wend {
namespace {

constexpr int mostRecentFiles = 10;
/// That of the blank template, which the name of its first file replaces.
constexpr std::string_view blankTitle = "Untitled";

QString documentsFolder() {
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return QFile::exists(documents) ? documents : QDir::homePath();
}

QString startingFolder() {
    return FileCommands::recentFiles().isEmpty() ? documentsFolder()
                                                 : QFileInfo(FileCommands::recentFiles().front()).path();
}

/// A dialog adds no suffix to a name with a dot in it, and that of Windows adds only ".json".
QString withProjectSuffix(const QString& chosen) {
    const QString json = QStringLiteral(".json");
    const bool isJson = chosen.endsWith(json);
    if (chosen.isEmpty() || chosen.endsWith(files::projectSuffix) || (isJson && QFile::exists(chosen))) {
        return chosen;
    }
    const QString whole = chosen.chopped(isJson ? json.size() : 0) + files::projectSuffix;
    // Nobody has agreed to replace a file of the longer name.
    return QFile::exists(whole) ? chosen : whole;
}

} // namespace

FileCommands::FileCommands(Workspace& workspace, QWidget* window)
    : QObject(window), workspace_(workspace), document_(workspace.document), window_(window),
      menu_(new QMenu(tr("&File"), window)),
      import_(new ImportCommands(workspace, window, [this] { return mayDiscard(); })) {
    connect(import_, &ImportCommands::projectDropped, this, &FileCommands::open);
    connect(import_, &ImportCommands::reportWanted, this, &FileCommands::importReportWanted);
    menu_->addAction(tr("&New"), this, [this] { startFrom("blank"); })->setShortcut(QKeySequence::New);
    menu_->addAction(tr("New Stor&y"), this, [this] { startFrom("blank-story"); });
    QMenu* fromTemplate = menu_->addMenu(tr("New from &Template"));
    for (const Template& entry : templates()) {
        fromTemplate->addAction(plainMenuText(entry.title + " — " + entry.summary), this,
                                [this, name = entry.name] { startFrom(name); });
    }
    menu_->addAction(tr("&Open…"), this, &FileCommands::askToOpen)->setShortcut(QKeySequence::Open);
    QMenu* recent = menu_->addMenu(tr("Open &Recent"));
    connect(menu_, &QMenu::aboutToShow, this, [this, recent] { listRecent(*recent); });
    menu_->addSeparator();
    menu_->addAction(tr("&Save"), this, [this] { save(false); })->setShortcut(QKeySequence::Save);
    menu_->addAction(tr("Save &As…"), this, [this] { save(true); })->setShortcut(tr("Ctrl+Shift+S"));
    menu_->addSeparator();
    menu_->addAction(tr("&Import…"), this, &FileCommands::showImport)->setShortcut(tr("Ctrl+Shift+I"));
    menu_->addAction(tr("Import a &Folder…"), this, [this] {
        commitTyping();
        import_->chooseFolder(startingFolder());
    });
    menu_->addAction(import_->reportAction());
    menu_->addAction(tr("&Export…"), this, &FileCommands::publishRequested)->setShortcut(tr("Ctrl+Shift+E"));
    menu_->addSeparator();
    QAction* quit = menu_->addAction(tr("&Quit"), window, &QWidget::close);
    quit->setShortcut(tr("Ctrl+Q"));
    quit->setMenuRole(QAction::QuitRole);
    qApp->installEventFilter(this);
}

bool FileCommands::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::FileOpen || watched != qApp) {
        return false;
    }
    open(static_cast<QFileOpenEvent*>(event)->file());
    return true;
}

QStringList FileCommands::recentFiles() {
    return QSettings().value("recentFiles").toStringList();
}

void FileCommands::askToOpen() {
    const QString filter = tr("Wend projects (*%1);;All files (*)").arg(files::projectSuffix);
    if (const QString path = QFileDialog::getOpenFileName(window_, tr("Open"), startingFolder(), filter);
        !path.isEmpty()) {
        open(path);
    }
}

bool FileCommands::attempt(const QString& failure, const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const InputError& error) {
        showMessage(window_, failure, toQt(error.what()));
        return false;
    }
}

bool FileCommands::mayDiscard() {
    commitTyping();
    if (!document_.isModified()) {
        return true;
    }
    QMessageBox question(QMessageBox::Question, {}, {}, QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel,
                         window_);
    question.setTextFormat(Qt::PlainText);
    question.setText(tr("Save your changes to “%1”?").arg(document_.title()));
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(false));
}

void FileCommands::startFrom(const QString& templateName) {
    if (mayDiscard()) {
        attempt(tr("The project could not be made."), [&] { document_.start(instantiateTemplate(templateName)); });
    }
}

void FileCommands::open(const QString& path) {
    if (mayDiscard() && attempt(tr("The project could not be opened."), [&] { document_.open(path); })) {
        remember(document_.path());
    }
}

QString FileCommands::askWhereToSave() {
    const bool hasFolder = !document_.path().isEmpty() && QFile::exists(document_.folder());
    const QString name = files::fitName(document_.title());
    // Pictures and walkthroughs lie beside the file, so a project with no folder is offered one of its own.
    // It is made first: a dialog that has already read the folder above it shows the drives instead.
    QDir home(documentsFolder());
    const bool offersFolder = !hasFolder && home.mkdir(name);
    QFileDialog dialog(window_, tr("Save"), hasFolder ? document_.folder() : home.filePath(name),
                       tr("Wend projects (*%1)").arg(files::projectSuffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(files::projectSuffix.mid(1));
    dialog.selectFile(document_.path().isEmpty() ? name + files::projectSuffix
                                                 : QFileInfo(document_.path()).fileName());
    QString path = dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().front() : QString();
    if (offersFolder && !path.startsWith(home.filePath(name) + '/')) {
        home.rmdir(name);
    }
    path = withProjectSuffix(path);
    // The folder that was made for it is still empty, and takes the name that the author has given the file.
    const QString chosen = files::fitName(files::projectName(path));
    if (offersFolder && QFileInfo(path).path() == home.filePath(name) && QDir(home.filePath(name)).isEmpty() &&
        home.rename(name, chosen)) {
        return home.filePath(chosen + '/' + QFileInfo(path).fileName());
    }
    return path;
}

FileCommands::Resolution FileCommands::askAboutChangedFile(FileState state) {
    QMessageBox question(QMessageBox::Warning, {}, {}, QMessageBox::Cancel, window_);
    QPushButton* merge = nullptr;
    if (state == FileState::Changed) {
        question.setText(tr("The file has changed on disk."));
        question.setInformativeText(tr("Keep both its changes and yours? If you keep only yours, its version goes "
                                       "into File > Backups."));
        merge = question.addButton(tr("Keep both"), QMessageBox::AcceptRole);
        question.setDefaultButton(merge);
    } else {
        question.setText(tr("The file on disk can no longer be read."));
        question.setInformativeText(tr("If you keep yours, what is there now goes into File > Backups."));
        question.setDefaultButton(QMessageBox::Cancel);
    }
    const QPushButton* overwrite = question.addButton(tr("Keep mine"), QMessageBox::DestructiveRole);
    question.exec();
    if (question.clickedButton() == overwrite) {
        return Resolution::Overwrite;
    }
    return merge && question.clickedButton() == merge ? Resolution::Merge : Resolution::Cancel;
}

bool FileCommands::save(bool askWhere) {
    commitTyping();
    QString path = document_.path();
    if (askWhere || path.isEmpty() || !QFile::exists(document_.folder())) {
        path = askWhereToSave();
        if (path.isEmpty()) {
            return false;
        }
        if (document_.path().isEmpty() && document_.project().header().title == blankTitle) {
            document_.edit(tr("Change title"),
                           [&](Edit& edit) { edit.set(headerKey, "title", toStd(files::projectName(path))); });
        }
    }
    const bool isOwnFile = QFileInfo(path) == QFileInfo(document_.path());
    const bool replacesAnother = !isOwnFile && QFile::exists(path);
    const FileState state = isOwnFile ? document_.onDisk().fileState() : FileState::Unchanged;
    std::optional<Resolution> resolution;
    if (state == FileState::Changed || state == FileState::Unreadable) {
        resolution = askAboutChangedFile(state);
    }
    if (resolution == Resolution::Cancel) {
        return false;
    }
    bool isSaved = false;
    attempt(tr("The project was not saved. Your changes are still here, and its files are as they were."), [&] {
        if (resolution == Resolution::Merge) {
            document_.mergeFromDisk();
        }
        isSaved = saveWithProgress(
            document_, path, resolution == Resolution::Overwrite ? IfChanged::Overwrite : IfChanged::Refuse, window_);
    });
    if (!isSaved) {
        return false;
    }
    remember(document_.path());
    if (replacesAnother) {
        Q_EMIT workspace_.requests.notice(
            tr("The project that was there is in File > Backups, with its walkthroughs."));
    }
    return true;
}

void FileCommands::showImport() {
    commitTyping();
    import_->chooseFiles(startingFolder());
}

void FileCommands::remember(const QString& path) {
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue("recentFiles", paths.mid(0, mostRecentFiles));
}

void FileCommands::listRecent(QMenu& menu) {
    menu.clear();
    for (const QString& path : recentFiles()) {
        menu.addAction(
            plainMenuText(files::projectName(path) + " — " + QDir::toNativeSeparators(QFileInfo(path).path())), this,
            [this, path] { open(path); });
    }
    menu.setEnabled(!menu.isEmpty());
}

} // namespace wend
