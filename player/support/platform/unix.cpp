#include "player/support/platform/characters.h"
#include "player/support/platform/platform.h"

#ifdef Q_OS_UNIX

#include <QFile>
#include <QScopeGuard>

#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>
#include <clocale>
#include <cstdio>

#ifdef Q_OS_MACOS
#include <xlocale.h>
#endif

namespace wend::platform {

// A Unix stream carries bytes as they are, and every program inherits its terminal.
void prepareStreams() {}
void joinConsole() {}

bool inputIsTerminal() {
    return isatty(STDIN_FILENO) != 0;
}

bool outputShowsColour() {
    return isatty(STDOUT_FILENO) != 0;
}

std::size_t terminalWidth() {
    winsize size{};
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

std::size_t readInput(std::span<char> buffer) {
    for (;;) {
        const ssize_t count = read(STDIN_FILENO, buffer.data(), buffer.size());
        if (count >= 0) {
            return static_cast<std::size_t>(count);
        }
        if (errno != EINTR) {
            return 0;
        }
    }
}

bool needsPortableNames() {
    return false;
}

QString renameOver(const QString& from, const QString& to) {
    const QByteArray source = narrowPath(from);
    const QByteArray target = narrowPath(to);
    return std::rename(source.constData(), target.constData()) == 0 ? QString() : qt_error_string();
}

void retryWhileInUse(const std::function<bool()>& attempt) {
    attempt();
}

bool isInUse(const QString& /*path*/) {
    return false;
}

QByteArray narrowPath(const QString& path) {
    return QFile::encodeName(path);
}

QStringList sharedFolderCandidates() {
#ifdef Q_OS_MACOS
    // Inside a bundle that stands alone; beside the bin/ that holds the bundle; beside the bin/ that holds the program.
    return {"../Resources/wend", "../../../../share/wend", "../share/wend"};
#else
    return {"../share/wend"};
#endif
}

void forgoDisplay() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
}

std::optional<bool> prefersDark() {
    return std::nullopt;
}

void withEveryScript(const std::function<void()>& work) {
    // macOS has only the second name. With neither, uselocale changes nothing.
    static const locale_t utf8 = [] {
        const locale_t usual = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        return usual ? usual : newlocale(LC_CTYPE_MASK, "UTF-8", nullptr);
    }();
    const auto restore = qScopeGuard([before = uselocale(utf8)] { uselocale(before); });
    work();
}

} // namespace wend::platform

#endif
