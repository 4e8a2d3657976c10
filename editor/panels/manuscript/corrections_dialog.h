#pragma once

#include "editor/document/document.h"
#include "editor/manuscript/corrections.h"
#include "player/support/style/theme.h"

#include <QDialog>

class QListWidget;
class QPushButton;

namespace wend {

class DifferenceView;

/// Shows each correction in a proofreader's file word by word, and makes those that stay ticked as one undo step.
class CorrectionsDialog : public QDialog {
    Q_OBJECT

public:
    /// Throws InputError for a file that cannot be used.
    CorrectionsDialog(Document& document, const QString& path, QWidget* parent);

Q_SIGNALS:
    void applied(int corrections);

private:
    QString summary() const;
    void listReview();
    void addEntry(const QString& where, Tone tone);
    std::vector<manuscript::Correction> ticked() const;
    void showCount();
    void apply();

    Document& document_;
    manuscript::Review review_;
    /// The corrections come first, in the order of the review.
    QListWidget* list_;
    DifferenceView* details_;
    QPushButton* apply_;
};

} // namespace wend
