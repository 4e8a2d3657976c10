#pragma once

#include "editor/analysis/index/journeys.h"
#include "editor/document/background_job.h"
#include "editor/document/document.h"

#include <QStringList>
#include <QTimer>

namespace wend {

/// A problem, with the field that its place names.
struct PlacedProblem {
    Problem problem;
    FieldAddress field;
    /// For one that was found by playing: the lines that lead to it, as Requests::replay takes them.
    std::optional<QStringList> replay;

    bool operator==(const PlacedProblem&) const = default;
};

/// The problems of the open project, with the compiled game that they were found in. The game is compiled and checked
/// on a snapshot, off the UI thread, shortly after each edit.
class Diagnostics : public QObject {
    Q_OBJECT

public:
    explicit Diagnostics(Document& document);

    /// As of the last check; null before the first.
    const std::shared_ptr<const Program>& program() const { return result_.program; }
    const std::vector<PlacedProblem>& problems() const { return problems_; }
    /// The worst problem anywhere in a record.
    std::optional<Severity> severityOf(RecordKey key) const;
    const Journeys& journeys() const { return result_.journeys; }
    /// Brings all of this up to date before it returns.
    void checkNow();
    /// No edit has been made since the last check.
    bool isUpToDate() const { return isUpToDate_; }
    /// Replaces the warnings that come of playing the game, whose fields need not be given. They are listed first, and
    /// only while the game has no errors.
    void setFindings(std::vector<PlacedProblem> findings);

Q_SIGNALS:
    void checked();

private:
    struct CheckResult {
        std::shared_ptr<const Program> program;
        std::vector<Problem> problems;
        Journeys journeys;
    };

    static CheckResult check(const model::Game& game, const QString& folder);
    void schedule(int delay);
    void start();
    void adopt(CheckResult result);
    void listProblems();

    Document& document_;
    QTimer delay_;
    BackgroundJob job_;
    bool isUpToDate_ = false;
    CheckResult result_;
    std::vector<PlacedProblem> findings_;
    std::vector<PlacedProblem> problems_;
    std::unordered_map<RecordKey, Severity> severities_;
};

} // namespace wend
