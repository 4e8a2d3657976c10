#pragma once

#include "editor/app/safekeeping/file_watch.h"
#include "editor/app/safekeeping/recovery.h"

#include <QFrame>
#include <QThreadPool>

class QHBoxLayout;

namespace wend {

/// Runs recovery, backups and the watch on the file, and asks what they need to know in a bar across the window. A
/// bar rather than a dialog, since these things come unasked, and a key meant for a text must not answer them.
class SafetyBar : public QFrame {
    Q_OBJECT

public:
    /// `mayDiscard` is asked before recovered work takes the place of the open project.
    SafetyBar(Document& document, std::function<bool()> mayDiscard);

    Recovery& recovery() { return recovery_; }
    void offerRecovery();

private:
    struct Answer {
        QString words;
        std::function<void()> act;
    };

    void ask(const QString& words, const std::vector<Answer>& answers = {});
    void askAboutDivergence();
    void backUp();

    Document& document_;
    std::function<bool()> mayDiscard_;
    Recovery recovery_;
    FileWatch watch_;
    QHBoxLayout* row_;
    /// One thread, so that backups are made in order.
    QThreadPool backingUp_;
    /// What the bar says is settled by a save.
    bool isAboutTheFile_ = false;
};

} // namespace wend
