#include "tests/support/systems.h"

#include <QFile>
#include <QScopeGuard>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#endif

namespace wend::test {

#ifdef Q_OS_UNIX

void withFilesUpTo(int bytes, const std::function<void()>& action) {
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{static_cast<rlim_t>(bytes), usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    const auto mend = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
    action();
}

void withFolderReadOnly(const QString& folder, const std::function<void()>& action) {
    // Root may write anywhere, so for the moment it becomes nobody.
    const uid_t user = geteuid();
    const QFile::Permissions usual = QFile::permissions(folder);
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::ExeOwner | QFile::ReadGroup | QFile::ExeGroup |
                                      QFile::ReadOther | QFile::ExeOther);
    QCOMPARE(seteuid(user == 0 ? 65534 : user), 0);
    const auto mend = qScopeGuard([&] { QVERIFY(seteuid(user) == 0 && QFile::setPermissions(folder, usual)); });
    action();
}

#else

void withFilesUpTo(int /*bytes*/, const std::function<void()>& /*action*/) {
    QFAIL(needsFailingDisk);
}

void withFolderReadOnly(const QString& /*folder*/, const std::function<void()>& /*action*/) {
    QFAIL("Windows ignores the read-only mark of a folder.");
}

#endif

} // namespace wend::test
