#pragma once

#include "editor/document/background_job.h"
#include "editor/document/workspace.h"
#include "editor/export/book/refusal/refusal.h"
#include "editor/export/export_job.h"
#include "editor/export/releases/release.h"

#include <QDir>
#include <QWidget>

#include <functional>
#include <optional>

class QLabel;
class QProgressBar;
class QPushButton;
class QScrollArea;

namespace wend {

class BookFitView;
class DestinationBox;
class ReleasesView;

/// Exports the game as it is in the window, saved or not, on a snapshot and off the UI thread. To publish is to export,
/// and to record the release.
class ExportPanel : public QWidget {
    Q_OBJECT

public:
    explicit ExportPanel(Workspace& workspace);

private:
    /// What the author has asked for, with the objections that they have set aside.
    struct Request {
        bool isRelease = false;
        bool heedsSaves = true;
        bool heedsWalkthroughs = true;
        bool heedsEarlierExport = true;
    };
    struct Outcome {
        bool isDone = false;
        QString failure;
        bool isFaultOfGame = false;
        std::optional<Release> release = std::nullopt;
        std::optional<book::Refusal> refusal = std::nullopt;
    };

    QScrollArea* makeSheet();
    QLayout* makeButtons();
    void setBusy(bool isBusy);
    void showState(const QString& words, bool isError = false);
    /// Says why the request has stopped, and offers to make this one instead.
    void object(const QString& words, Request overruling);
    /// For when what the author would overrule may no longer be all that is wrong.
    void withdrawObjection();
    void request(Request wanted);
    void resumeAfterCheck(bool isDone);
    void cancel();
    /// With walkthroughs to sample, it is a release. Calls `then` on success.
    void start(const ExportJob& job, const std::shared_ptr<const Walkthroughs>& sampled, std::function<void()> then);
    static Outcome outcomeOf(const ExportJob& job, const ExportProgress& report);
    void finish(const Outcome& outcome);
    void launch(const ExportTarget& target, const QDir& folder);
    void play();

    Workspace& workspace_;
    DestinationBox* destination_;
    ReleasesView* releases_;
    BookFitView* bookFit_ = nullptr;
    QScrollArea* sheet_ = nullptr;
    QProgressBar* progress_;
    QLabel* status_;
    QPushButton* export_;
    QPushButton* publish_;
    QPushButton* anyway_;
    QPushButton* play_;
    QPushButton* show_;
    QPushButton* cancel_;
    /// The one in hand, or the one that `anyway_` would make.
    Request request_;
    bool isBusy_ = false;
    bool awaitsCheck_ = false;
    /// What the status is to say once the project is saved, while it asks for that.
    QString statusOnceSaved_;
    ExportJob exported_;
    std::function<void()> then_;
    BackgroundJob running_;
};

} // namespace wend
