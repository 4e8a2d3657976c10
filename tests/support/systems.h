#pragma once

#include <QTest>

#include <functional>

/// What tests need that differs between systems.
namespace wend::test {

#ifdef Q_OS_WIN
constexpr bool isWindows = true;
#else
constexpr bool isWindows = false;
#endif

constexpr auto needsLinks = "An ordinary user of Windows cannot make a symbolic link.";
constexpr auto needsFailingDisk = "Windows has no limit on the size of a program's files, to stand in for a full disk.";
constexpr auto needsLinux = "It runs a program that is built for Linux.";

/// No file can grow past `bytes` while `action` runs, as on a full disk. Not for Windows.
void withFilesUpTo(int bytes, const std::function<void()>& action);
/// Nothing can be written in the folder while `action` runs, even by root. Not for Windows.
void withFolderReadOnly(const QString& folder, const std::function<void()>& action);

} // namespace wend::test

#define SKIP_ON_WINDOWS(reason)                                                                                        \
    do {                                                                                                               \
        if (wend::test::isWindows) {                                                                                   \
            QSKIP(reason);                                                                                             \
        }                                                                                                              \
    } while (false)
