#include "editor/document/background_job.h"

#include <QThread>

namespace wend {

BackgroundJob::~BackgroundJob() {
    cancel();
    for (QThread* thread : threads_) {
        thread->wait();
    }
}

void BackgroundJob::start(Work work) {
    cancel();
    const auto cancelled = cancelled_ = std::make_shared<std::atomic<bool>>(false);
    const Post post = [this, cancelled](std::function<void()> deliver) {
        QMetaObject::invokeMethod(
            this,
            [this, cancelled, deliver = std::move(deliver)] {
                if (cancelled_ == cancelled) {
                    deliver();
                }
            },
            Qt::QueuedConnection);
    };
    QThread* thread = QThread::create([this, work = std::move(work), cancelled, post] {
        try {
            work(*cancelled, post);
        } catch (const std::exception& error) {
            post([this, message = QString::fromUtf8(error.what())] { Q_EMIT failed(message); });
        }
        post([this] { abandon(); });
    });
    thread->setParent(this);
    threads_.push_back(thread);
    connect(thread, &QThread::finished, this, [this, thread] {
        std::erase(threads_, thread);
        thread->wait();
        thread->deleteLater();
    });
    thread->start(QThread::LowPriority);
    Q_EMIT runningChanged();
}

void BackgroundJob::cancel() {
    if (cancelled_) {
        *cancelled_ = true;
    }
}

void BackgroundJob::abandon() {
    cancel();
    if (std::exchange(cancelled_, nullptr)) {
        Q_EMIT runningChanged();
    }
}

} // namespace wend
