#include "editor/panels/import/import_commands.h"

#include "editor/panels/import/import_choice.h"
#include "editor/panels/import/import_report.h"
#include "player/support/files/files.h"
#include "player/support/style/widgets.h"

#include <QAction>
#include <QApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QScopeGuard>
#include <QTimer>

namespace wend {
namespace {

/// The files and folders being dragged, if they are one project or any can be imported.
QStringList draggedFiles(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        paths.append(url.toLocalFile());
    }
    const bool isKnown = std::ranges::any_of(paths, [](const QString& path) {
        return QFileInfo(path).isDir() ||
               importing::SourceFile::suffixes().contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
    });
    return isKnown ? paths : QStringList();
}

/// A project's file, or a folder that holds one, is opened and not imported.
QString projectAmong(const QStringList& paths) {
    if (paths.size() != 1 || !QFileInfo(paths.front()).isDir()) {
        return paths.size() == 1 && paths.front().endsWith(files::projectSuffix) ? paths.front() : QString();
    }
    const QStringList projects = files::projectsIn(paths.front());
    return projects.size() == 1 ? QDir(paths.front()).filePath(projects.front()) : QString();
}

template <class Work>
auto whileBusy(const Work& work) {
    QApplication::setOverrideCursor(Qt::WaitCursor);
    const auto restore = qScopeGuard([] { QApplication::restoreOverrideCursor(); });
    return work();
}

/// How far to move the locations of `added` so that they stand to the left of all in `game`. The map puts those with
/// no position to the right.
model::Point offsetBeside(const model::Game& game, const model::Game& added) {
    constexpr double gap = 400;
    std::optional<model::Point> topLeft;
    std::optional<model::Point> topRight;
    for (const model::Location& location : game.locations()) {
        const model::Point at = location.position.value_or(model::Point());
        topLeft = {std::min(at.x, topLeft.value_or(at).x), std::min(at.y, topLeft.value_or(at).y)};
    }
    for (const model::Location& location : added.locations()) {
        if (const std::optional<model::Point>& at = location.position) {
            topRight = {std::max(at->x, topRight.value_or(*at).x), std::min(at->y, topRight.value_or(*at).y)};
        }
    }
    return topLeft && topRight ? model::Point{topLeft->x - gap - topRight->x, topLeft->y - topRight->y}
                               : model::Point();
}

} // namespace

ImportCommands::ImportCommands(Workspace& workspace, QWidget* window, std::function<bool()> mayDiscard)
    : QObject(window), workspace_(workspace), window_(window), mayDiscard_(std::move(mayDiscard)),
      reportAction_(new QAction(tr("Import Re&port"), this)) {
    reportAction_->setEnabled(false);
    connect(reportAction_, &QAction::triggered, this, [this] {
        Q_EMIT reportWanted(report_);
        report_->setFocus();
    });
    connect(&workspace.document, &Document::replaced, this, [this] {
        reportAction_->setEnabled(false);
        delete report_;
    });
    window->setAcceptDrops(true);
    // On the application, since a text box under the pointer would take the file's name as text.
    qApp->installEventFilter(this);
}

bool ImportCommands::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if ((type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop) || !watched->isWidgetType() ||
        static_cast<QWidget*>(watched)->window() != window_) {
        return false;
    }
    auto* drop = static_cast<QDropEvent*>(event);
    const QStringList paths = draggedFiles(*drop->mimeData());
    if (paths.isEmpty()) {
        return false;
    }
    // Never a move, after which a file manager would delete the original.
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (type == QEvent::Drop) {
        // Later, so that the program it came from does not wait while a dialog is up.
        QTimer::singleShot(0, this, [this, paths] {
            if (const QString project = projectAmong(paths); !project.isEmpty()) {
                Q_EMIT projectDropped(project);
            } else {
                importFiles(paths);
            }
        });
    }
    return true;
}

void ImportCommands::chooseFiles(const QString& startingFolder) {
    const QString filter =
        tr("Twine, Trizbort and Yarn files (*.%1);;All files (*)").arg(importing::SourceFile::suffixes().join(" *."));
    if (const QStringList paths = QFileDialog::getOpenFileNames(window_, tr("Import"), startingFolder, filter);
        !paths.isEmpty()) {
        importFiles(paths);
    }
}

void ImportCommands::chooseFolder(const QString& startingFolder) {
    if (const QString path = QFileDialog::getExistingDirectory(window_, tr("Import a Folder"), startingFolder);
        !path.isEmpty()) {
        importFiles({path});
    }
}

void ImportCommands::importFiles(const QStringList& paths) {
    try {
        const importing::SourceFile source = whileBusy([&] { return importing::SourceFile(paths); });
        Document& open = workspace_.document;
        const bool isBlank = open.path().isEmpty() && open.undoStack().isClean() &&
                             open.project().keys(model::Collection::Locations).size() <= 1;
        ImportChoice choice(source, isBlank ? QString() : open.title(), window_);
        if (choice.isNeeded() && choice.exec() != QDialog::Accepted) {
            return;
        }
        const model::Game* host = choice.adds() ? &workspace_.project().game() : nullptr;
        const importing::Imported imported = whileBusy([&] { return source.convert(choice.story(), host); });
        const QString title = toQt(imported.project.game.header->title);
        if (host) {
            add(imported, title);
        } else if (mayDiscard_()) {
            workspace_.document.start(imported.project);
            // It is in no file yet, so closing it should offer to save.
            workspace_.document.undoStack().resetClean();
            // A script's one location is only there to open its dialogue.
            if (const auto& dialogues = imported.project.game.records(model::Collection::Dialogues);
                !dialogues.empty()) {
                workspace_.selection().reveal({workspace_.project().find(dialogues.front()->id), {}});
            }
        } else {
            return;
        }
        showReport(imported, title);
    } catch (const InputError& error) {
        showMessage(window_, tr("Nothing was imported."), toQt(error.what()));
    }
}

void ImportCommands::add(const importing::Imported& imported, const QString& title) {
    const model::Game& game = imported.project.game;
    const model::Point offset = offsetBeside(workspace_.project().game(), game);
    Address first;
    workspace_.document.editAndSelect(tr("Import “%1”").arg(title), [&](Edit& edit) {
        for (const model::Collection collection : model::allCollections) {
            for (const model::Record& record : game.records(collection)) {
                if (imported.scaffolding.contains(record->id)) {
                    continue;
                }
                const std::shared_ptr<model::Element> copy = record->table().copy(*record);
                if (auto* location = dynamic_cast<model::Location*>(copy.get()); location && location->position) {
                    location->position = {location->position->x + offset.x, location->position->y + offset.y};
                }
                const RecordKey key = edit.add(collection, *copy);
                if (collection == model::Collection::Dialogues || record->id == game.header->start) {
                    first = key;
                }
            }
        }
        if (!game.header->notes.empty()) {
            const std::string& notes = edit.project().header().notes;
            edit.set(headerKey, "notes", notes + (notes.empty() ? "" : "\n\n") + game.header->notes);
        }
        return std::vector{first};
    });
    workspace_.selection().reveal({first, {}});
}

void ImportCommands::showReport(const importing::Imported& imported, const QString& title) {
    delete report_;
    report_ = new ImportReport(workspace_, imported, title);
    reportAction_->setEnabled(true);
    Q_EMIT reportWanted(report_);
}

} // namespace wend
