#pragma once

#include "editor/analysis/index/journeys.h"
#include "editor/document/background_job.h"
#include "editor/document/document.h"

#include <QTimer>

namespace wend {

struct PlacedProblem {
    Problem problem;
    FieldAddress field;
};

/// What the editor knows about the project beyond what is written in it. The game is compiled and checked on a
/// snapshot, off the UI thread, shortly after each edit.
class Marks : public QObject {
    Q_OBJECT

public:
    explicit Marks(Document& document);

    /// As of the last check; null before the first.
    const std::shared_ptr<const Program>& program() const { return findings_.program; }
    const std::vector<PlacedProblem>& problems() const { return problems_; }
    /// The worst problem anywhere in a record.
    std::optional<Severity> severityOf(RecordKey key) const;
    const Journeys& journeys() const { return findings_.journeys; }
    /// Brings all of this up to date before it returns.
    void checkNow();

Q_SIGNALS:
    void checked();

private:
    struct Findings {
        std::shared_ptr<const Program> program;
        std::vector<Problem> problems;
        Journeys journeys;
    };

    static Findings examine(const model::Game& game, const QString& folder);
    void schedule(int delay);
    void start();
    void adopt(Findings findings);

    Document& document_;
    QTimer delay_;
    BackgroundJob job_;
    bool isUpToDate_ = false;
    Findings findings_;
    std::vector<PlacedProblem> problems_;
    std::unordered_map<RecordKey, Severity> severities_;
};

} // namespace wend
