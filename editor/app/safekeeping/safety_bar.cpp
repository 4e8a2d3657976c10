#include "editor/app/safekeeping/safety_bar.h"

#include "editor/project/backups.h"
#include "editor/widgets/forms/drafts.h"
#include "player/support/files/qt_strings.h"
#include "runtime/base/input_error.h"

#include <QFile>
#include <QLocale>
#include <QPushButton>

#include <utility>

namespace wend {

SafetyBar::SafetyBar(Document& document, std::function<bool()> mayDiscard)
    : document_(document), mayDiscard_(std::move(mayDiscard)), recovery_(document), watch_(document) {
    backingUp_.setMaxThreadCount(1);
    connect(&document, &Document::baseChanged, this, [this] { backUp(document_.onDisk().base()); });
    connect(&document, &Document::stored, this, [this] { withdraw(File); });
    connect(&document, &Document::replaced, this, [this] {
        withdraw(File);
        withdraw(Recovered);
        withdraw(Conflicts);
        withdraw(OpenElsewhere);
    });
    connect(&document, &Document::merged, this, [this](bool hasConflicts) {
        withdraw(File);
        if (hasConflicts) {
            warn(Conflicts, tr("Where both changed the same thing, yours stands. Problems keeps what the file had."),
                 {{tr("Compare them"), [this] { Q_EMIT comparisonRequested(); }}, {tr("Dismiss"), [] {}}});
        }
    });
    connect(&watch_, &FileWatch::diverged, this, &SafetyBar::askAboutDivergence);
    connect(&watch_, &FileWatch::lost, this, &SafetyBar::warnOfLoss);
    connect(&watch_, &FileWatch::foundUnchanged, this, [this] { withdraw(File); });
    connect(&watch_, &FileWatch::reloaded, this, [this] {
        warn(File, tr("The file changed on disk, and has been loaded again. Undo brings back what was here."));
    });
    connect(&watch_, &FileWatch::lockTried, this, [this](bool isOpenElsewhere) {
        withdraw(OpenElsewhere);
        if (isOpenElsewhere) {
            warn(OpenElsewhere,
                 tr("This project is open in another Wend window too. Each will notice what the other saves."));
        }
    });
    connect(&recovery_, &Recovery::failed, this, [this](const QString& reason) {
        if (!std::exchange(isRecoveryFailing_, true)) {
            warn(RecoveryFailure, tr("No recovery copy can be kept, so save often.\n%1").arg(reason));
        }
    });
    connect(&recovery_, &Recovery::written, this, [this] {
        isRecoveryFailing_ = false;
        withdraw(RecoveryFailure);
    });
}

void SafetyBar::askAboutDivergence() {
    const auto keepBoth = [this] {
        commitTyping();
        document_.mergeFromDisk();
    };
    const auto keepMine = [this] { document_.ignoreChangedFile(); };
    const auto load = [this] {
        commitTyping();
        document_.reload();
    };
    warn(File, tr("The file changed on disk, and you have changes that are not saved."),
         {{tr("Keep both"), keepBoth}, {tr("Keep mine"), keepMine}, {tr("Load the file’s"), load}});
}

void SafetyBar::warnOfLoss(const QString& reason) {
    const QString words =
        QFile::exists(document_.path())
            ? tr("A file can no longer be read. Your project is whole here.\n%1")
            : tr("The file has gone. Your project and its walkthroughs are whole here; save them.\n%1");
    warn(File, words.arg(reason));
}

void SafetyBar::backUp(Base version) {
    backingUp_.start([this, path = document_.path(), version = std::move(version)] {
        try {
            makeBackup(path, version.file->bytes(path), *version.sidecars);
        } catch (const InputError& error) {
            QMetaObject::invokeMethod(this, [this, reason = toQt(error.what())] {
                warn(BackupFailure, tr("No backup could be made.\n%1").arg(reason));
            });
        }
    });
}

void SafetyBar::recover(const RecoveryCopy& copy) {
    if (!mayDiscard_()) {
        offerRecovery();
        return;
    }
    const QObject whileRestoring;
    connect(&document_, &Document::merged, &whileRestoring, [this] {
        warn(Recovered, tr("The file had changed since. Your recovered work is merged with it, and not saved yet."));
    });
    recovery_.restore(copy);
    watch_.lookNow();
    Q_EMIT recovered();
}

void SafetyBar::offerRecovery() {
    const std::vector<RecoveryCopy> leftovers = Recovery::leftovers();
    if (leftovers.empty()) {
        return;
    }
    const RecoveryCopy& newest = leftovers.front();
    const auto discard = [this, newest] {
        Recovery::discard(newest);
        offerRecovery();
    };
    warn(Leftover,
         tr("Wend stopped with unsaved changes to “%1”, last made %2.")
             .arg(newest.title, QLocale().toString(newest.written, QLocale::ShortFormat)),
         {{tr("Recover them"), [this, newest] { recover(newest); }},
          {tr("Not now"), [] {}},
          {tr("Discard them"), discard}});
    Q_EMIT recoveryOffered(firstAnswer(Leftover));
}

} // namespace wend
