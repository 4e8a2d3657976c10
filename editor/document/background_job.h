#pragma once

#include <QObject>

#include <atomic>
#include <functional>
#include <memory>
#include <vector>

class QThread;

namespace wend {

/// Runs one long piece of work at a time on a thread of its own, so that the pool stays free for checks and autosave.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    /// Runs a function on the interface's thread, unless the job has been abandoned by then.
    using Post = std::function<void(std::function<void()>)>;
    using Work = std::function<void(const std::atomic<bool>& cancelled, const Post& post)>;

    using QObject::QObject;
    ~BackgroundJob() override;

    /// Abandons the work in hand first.
    void start(Work work);
    /// Asks the work to end soon. What it posts still arrives.
    void cancel();
    /// The same, but nothing more is heard of it.
    void abandon();
    bool isRunning() const { return cancelled_ != nullptr; }

Q_SIGNALS:
    void runningChanged();
    void failed(const QString& message);

private:
    /// That of the work in hand, which it also stands for.
    std::shared_ptr<std::atomic<bool>> cancelled_;
    std::vector<QThread*> threads_;
};

} // namespace wend
