#include "editor/document/background_job.h"
#include "tests/support/suite.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QTest>

#include <stdexcept>

using namespace wend;

class BackgroundJobTest : public QObject {
    Q_OBJECT

    BackgroundJob::Work giving(int number) {
        return BackgroundJob::computing([number] { return number; }, [this](int result) { heard_ << result; });
    }

    /// Starts work that gives 1, and holds it until `release_` is released.
    void startHeld(BackgroundJob& job) {
        job.start([this](const std::atomic<bool>& cancelled, const BackgroundJob::Post& post) {
            begun_.release();
            release_.acquire();
            wasCancelled_ = cancelled.load();
            post([this] { heard_ << 1; });
        });
        begun_.acquire();
    }

    QList<int> heard_;
    QSemaphore begun_;
    QSemaphore release_;
    std::atomic<bool> wasCancelled_ = false;

private Q_SLOTS:
    void init() { heard_.clear(); }

    void onlyTheNewestWorkIsHeard() {
        BackgroundJob job;
        startHeld(job);
        job.start(giving(2));
        job.start(giving(3));
        release_.release();
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(heard_, QList<int>{3});
        QVERIFY(wasCancelled_);
    }

    void theNextWorkLetsThatInHandBeHeard() {
        BackgroundJob job;
        startHeld(job);
        job.startNext(giving(2));
        job.startNext(giving(3));
        release_.release();
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(heard_, QList<int>({1, 3}));
        QVERIFY(!wasCancelled_);
    }

    void cancelledWorkIsStillHeard() {
        BackgroundJob job;
        startHeld(job);
        job.cancel();
        release_.release();
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(heard_, QList<int>{1});
        QVERIFY(wasCancelled_);
    }

    void aResultThatIsOnItsWayIsDroppedToo() {
        BackgroundJob job;
        job.start([this](const std::atomic<bool>& /*cancelled*/, const BackgroundJob::Post& post) {
            post([this] { heard_ << 1; });
            begun_.release();
        });
        begun_.acquire();
        job.abandon();
        QCoreApplication::processEvents();
        QVERIFY(heard_.isEmpty() && !job.isRunning());
    }

    void anExceptionIsReported() {
        BackgroundJob job;
        const QSignalSpy failures(&job, &BackgroundJob::failed);
        job.start([](const std::atomic<bool>& /*cancelled*/, const BackgroundJob::Post& /*post*/) {
            throw std::runtime_error("no memory");
        });
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(failures.value(0).value(0).toString(), "no memory");
    }
};

WEND_SUITE(BackgroundJobTest)

#include "background_job_test.moc"
