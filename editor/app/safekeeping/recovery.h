#pragma once

#include "editor/app/safekeeping/recovery_copy.h"
#include "editor/document/background_job.h"
#include "editor/document/document.h"

#include <QLockFile>
#include <QTimer>

#include <vector>

namespace wend {

/// Keeps a copy of unsaved edits, for after a crash or a power cut. The copy goes once they are saved or given up.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Document& document);
    ~Recovery() override;

    /// What editors that are no longer running have left, newest first.
    static std::vector<RecoveryCopy> leftovers();
    /// Opens one as RecoveryCopy::openIn does. It is removed if this editor's own copy can be written.
    void restore(const RecoveryCopy& leftover);
    static void discard(const RecoveryCopy& leftover);

    /// Brings the copy up to date before it returns. Gives whether it could be written.
    bool writeNow();

Q_SIGNALS:
    void written();
    void failed(const QString& reason);

private:
    void follow();
    void startWriting();
    /// Takes the folder for this editor, so that no other offers its copy as left over.
    void lockFolder();
    UnsavedWork unsavedWork() const;
    /// `failure` is empty if the copy was written.
    void announce(const QString& failure);
    void clear();

    Document& document_;
    QString folder_;
    QLockFile lock_;
    QTimer delay_;
    BackgroundJob writing_;
};

} // namespace wend
