#pragma once

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <functional>
#include <memory>
#include <utility>

namespace wend {

/// The one way to work off the UI thread: checks, compiling, walkthroughs, proofs, exports and recovery copies.
/// It runs one piece of work at a time, on a thread of its own, and of those that wait only the newest.
///
/// Work reads only what it has captured, such as a snapshot of the game, and speaks only through `post`. Destroying
/// the job cancels the work and waits for it.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    /// Runs a function on the UI thread, unless the work has been abandoned by then.
    using Post = std::function<void(std::function<void()>)>;
    using Work = std::function<void(const std::atomic<bool>& cancelled, const Post& post)>;

    /// Work that has one result: `compute` gives it off the UI thread, and `take` is handed it on that.
    template <class Compute, class Take>
    static Work computing(Compute compute, Take take) {
        return [compute = std::move(compute), take](const std::atomic<bool>& /*cancelled*/, const Post& post) {
            post([take, result = compute()]() mutable { take(std::move(result)); });
        };
    }

    explicit BackgroundJob(QThread::Priority priority = QThread::InheritPriority);
    ~BackgroundJob() override;

    /// Abandons all earlier work.
    void start(Work work);
    /// Lets the work in hand finish and be heard first. So results keep coming, however fast the requests do.
    void startNext(Work work);
    /// Asks the work to end soon. What it posts still arrives.
    void cancel();
    /// The same, but nothing more is heard of it.
    void abandon();
    /// Blocks until the thread has done all that it was given. What the work posted arrives later, as ever.
    void wait() { thread_.waitForDone(); }
    bool isRunning() const { return cancelled_ != nullptr; }

Q_SIGNALS:
    void runningChanged();
    /// The work threw an exception.
    void failed(const QString& message);

private:
    Post postFor(const std::shared_ptr<std::atomic<bool>>& cancelled);

    /// Shared by all the work that is still wanted, which it also stands for. Null while there is none.
    std::shared_ptr<std::atomic<bool>> cancelled_;
    int newestWork_ = 0;
    QThreadPool thread_;
};

/// Lets go of something that may take longer than a frame to free, as a large program does.
template <class T>
void releaseOffThread(T garbage) {
    QThreadPool::globalInstance()->start([held = std::move(garbage)]() mutable { held = T(); });
}

} // namespace wend
