#include "editor/document/background_job.h"

#include <exception>

namespace wend {

BackgroundJob::BackgroundJob(QThread::Priority priority) {
    thread_.setMaxThreadCount(1);
    thread_.setThreadPriority(priority);
}

BackgroundJob::~BackgroundJob() {
    cancel();
    thread_.clear();
    thread_.waitForDone();
}

BackgroundJob::Post BackgroundJob::postFor(const std::shared_ptr<std::atomic<bool>>& cancelled) {
    return [this, cancelled](std::function<void()> deliver) {
        auto deliverIfWanted = [this, cancelled, deliver = std::move(deliver)]() mutable {
            if (cancelled_ == cancelled) {
                deliver();
            } else {
                releaseOffThread(std::move(deliver));
            }
        };
        QMetaObject::invokeMethod(this, std::move(deliverIfWanted), Qt::QueuedConnection);
    };
}

void BackgroundJob::start(Work work) {
    cancel();
    cancelled_.reset();
    startNext(std::move(work));
}

void BackgroundJob::startNext(Work work) {
    if (!cancelled_) {
        cancelled_ = std::make_shared<std::atomic<bool>>(false);
    }
    const auto finish = [this, number = ++newestWork_] {
        if (number == newestWork_) {
            abandon();
        }
    };
    thread_.clear();
    thread_.start([this, work = std::move(work), cancelled = cancelled_, post = postFor(cancelled_), finish] {
        try {
            work(*cancelled, post);
        } catch (const std::exception& error) {
            post([this, message = QString::fromUtf8(error.what())] { Q_EMIT failed(message); });
        }
        post(finish);
    });
    Q_EMIT runningChanged();
}

void BackgroundJob::cancel() {
    if (cancelled_) {
        *cancelled_ = true;
    }
}

void BackgroundJob::abandon() {
    cancel();
    thread_.clear();
    if (std::exchange(cancelled_, nullptr)) {
        Q_EMIT runningChanged();
    }
}

} // namespace wend
