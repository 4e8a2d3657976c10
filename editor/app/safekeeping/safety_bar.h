#pragma once

#include "editor/app/safekeeping/file_watch.h"
#include "editor/app/safekeeping/recovery.h"
#include "editor/app/safekeeping/warning_bar.h"

#include <QThreadPool>

#include <cstdint>
#include <functional>

namespace wend {

/// Runs recovery, backups and the watch on the disk, and asks in a bar what they need to know.
class SafetyBar : public WarningBar {
    Q_OBJECT

public:
    /// `mayDiscard` is asked before recovered work takes the place of the open project.
    SafetyBar(Document& document, std::function<bool()> mayDiscard);

    Recovery& recovery() { return recovery_; }
    void offerRecovery();

Q_SIGNALS:
    /// `answer` is the button that takes the offer.
    void recoveryOffered(QWidget* answer);
    void recovered();
    /// The author wants to see what both sides of a merge changed.
    void comparisonRequested();

private:
    enum Topic : std::uint8_t { File, Recovered, Conflicts, OpenElsewhere, Leftover, RecoveryFailure, BackupFailure };

    void recover(const RecoveryCopy& copy);
    void askAboutDivergence();
    void warnOfLoss(const QString& reason);
    void backUp(Base version);

    Document& document_;
    std::function<bool()> mayDiscard_;
    Recovery recovery_;
    FileWatch watch_;
    /// One thread, so that backups are made in order.
    QThreadPool backingUp_;
    /// It fails again every few seconds, and is told of only once.
    bool isRecoveryFailing_ = false;
};

} // namespace wend
