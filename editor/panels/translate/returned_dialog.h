#pragma once

#include "editor/document/document.h"
#include "editor/manuscript/translation/exchange.h"

#include <QDialog>

namespace wend {

/// Shows what a translator's file would change, and takes it as one undo step.
class ReturnedDialog : public QDialog {
    Q_OBJECT

public:
    /// `language` serves for a file that does not say its own. Throws InputError. It deletes itself when it closes.
    ReturnedDialog(Document& document, const QString& path, const QString& language, QWidget* parent);

Q_SIGNALS:
    void taken(const QString& language);

private:
    static translation::Review reviewOf(const Document& document, const QString& path, const QString& language);
    QWidget* makeList() const;

    translation::Review review_;
};

} // namespace wend
