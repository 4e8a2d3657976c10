#pragma once

#include "editor/document/document.h"
#include "editor/manuscript/corrections.h"
#include "player/support/style/theme.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QPushButton;

namespace wend {

class DifferenceView;

/// Shows each change in a proofreader's file, and makes those that stay ticked as one undo step.
class CorrectionsDialog : public QDialog {
    Q_OBJECT

public:
    /// Throws InputError for a file that cannot be used.
    CorrectionsDialog(Document& document, const QString& path, QWidget* parent);

Q_SIGNALS:
    void applied(int changes);

private:
    QString summary() const;
    void listReview();
    /// `paragraph` is its place in the details.
    void addEntry(const QString& words, int paragraph, Tone tone);
    int changeCount() const;
    int tickedCount() const;
    void warn(const QString& words);
    void showCount();
    void apply();

    Document& document_;
    manuscript::Review review_;
    QLabel* heading_ = nullptr;
    /// The changes of the corrections come first, in the order of the review.
    QListWidget* list_;
    DifferenceView* details_;
    QPushButton* apply_;
};

} // namespace wend
