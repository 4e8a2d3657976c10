#pragma once

#include "editor/document/document.h"

#include <QDateTime>
#include <QFutureWatcher>
#include <QLockFile>
#include <QTimer>

namespace wend {

/// Keeps a copy of unsaved edits, for after a crash or a power cut. The copy goes once they are saved or given up.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Document& document);
    ~Recovery() override;

    /// What an editor that is no longer running has left.
    struct Leftover {
        QString folder;
        QString title;
        /// Empty for a project that was never saved.
        QString path;
        QDateTime written;
    };

    /// Newest first.
    static std::vector<Leftover> leftovers();
    /// Opens it as unsaved edits to its project. Throws InputError, and then keeps it.
    void restore(const Leftover& leftover);
    static void discard(const Leftover& leftover);

Q_SIGNALS:
    void written();
    void failed(const QString& reason);

private:
    void follow();
    void startWriting();
    void clear();

    Document& document_;
    QString folder_;
    QLockFile lock_;
    QTimer delay_;
    /// Gives the reason for a failure.
    QFutureWatcher<QString> writing_;
    /// Restored from, and kept until this editor's own copy is whole.
    QStringList superseded_;
};

} // namespace wend
