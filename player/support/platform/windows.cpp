#include "player/support/platform/characters.h"
#include "player/support/platform/platform.h"

#ifdef Q_OS_WIN

#include <QDeadlineTimer>
#include <QDir>
#include <QSettings>
#include <QStringDecoder>
#include <QThread>

#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>

#include <algorithm>
#include <cstdio>
#include <iostream>
#include <vector>

namespace wend::platform {
namespace {

bool isConsole(DWORD stream) {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream), &mode) != 0;
}

/// Writes UTF-8 to a console as UTF-16, which leaves the code page of the user's console as it is.
class ConsoleWriter : public std::streambuf {
public:
    explicit ConsoleWriter(DWORD stream) : console_(GetStdHandle(stream)) {}

protected:
    std::streamsize xsputn(const char* bytes, std::streamsize count) override {
        const QString text = decoder_(QByteArrayView(bytes, count));
        DWORD written = 0;
        return WriteConsoleW(console_, text.utf16(), static_cast<DWORD>(text.size()), &written, nullptr) ? count : 0;
    }

    int_type overflow(int_type letter) override {
        const char byte = traits_type::to_char_type(letter);
        const bool isWritten = letter == traits_type::eof() || xsputn(&byte, 1) == 1;
        return isWritten ? traits_type::not_eof(letter) : traits_type::eof();
    }

private:
    HANDLE console_;
    QStringDecoder decoder_{QStringDecoder::Utf8};
};

/// A console gives UTF-16, ends its lines with CR LF, and its input with Ctrl+Z.
std::size_t readConsole(std::span<char> buffer) {
    constexpr std::size_t mostBytesPerUnit = 3;
    constexpr std::size_t mostUnits = 4096;
    std::wstring units(std::min(buffer.size() / mostBytesPerUnit, mostUnits), L'\0');
    DWORD count = 0;
    if (!ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), units.data(), static_cast<DWORD>(units.size()), &count,
                      nullptr)) {
        return 0;
    }
    const QByteArray line = QString::fromWCharArray(units.data(), count).replace("\r\n", "\n").toUtf8();
    if (line.startsWith('\x1A')) {
        return 0;
    }
    std::copy(line.begin(), line.end(), buffer.begin());
    return line.size();
}

/// The form of a path that may be longer than MAX_PATH.
QString extendedPath(const QString& path) {
    const QString native = QDir::toNativeSeparators(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    return native.startsWith("\\\\") ? "\\\\?\\UNC" + native.mid(1) : "\\\\?\\" + native;
}

} // namespace

void prepareStreams() {
    for (std::FILE* stream : {stdout, stderr}) {
        if (const int descriptor = _fileno(stream); descriptor >= 0) {
            _setmode(descriptor, _O_BINARY);
        }
    }
    // The streams are flushed after every other object has gone, so their writers are never deleted.
    if (isConsole(STD_OUTPUT_HANDLE)) {
        std::cout.rdbuf(new ConsoleWriter(STD_OUTPUT_HANDLE));
    }
    if (isConsole(STD_ERROR_HANDLE)) {
        std::cerr.rdbuf(new ConsoleWriter(STD_ERROR_HANDLE));
    }
}

void joinConsole() {
    std::vector<std::pair<DWORD, HANDLE>> redirected;
    for (const DWORD stream : {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}) {
        const DWORD type = GetFileType(GetStdHandle(stream));
        if (type == FILE_TYPE_PIPE || type == FILE_TYPE_DISK) {
            redirected.emplace_back(stream, GetStdHandle(stream));
        }
    }
    AttachConsole(ATTACH_PARENT_PROCESS);
    for (const auto& [stream, handle] : redirected) {
        SetStdHandle(stream, handle);
    }
}

bool inputIsTerminal() {
    return isConsole(STD_INPUT_HANDLE);
}

bool outputShowsColour() {
    const HANDLE console = GetStdHandle(STD_OUTPUT_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(console, &mode) && SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

std::size_t terminalWidth() {
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    if (!GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &screen)) {
        return 0;
    }
    // One short of the window, since an older console wraps as soon as its last column is filled.
    return screen.srWindow.Right - screen.srWindow.Left;
}

std::size_t readInput(std::span<char> buffer) {
    if (inputIsTerminal()) {
        return readConsole(buffer);
    }
    DWORD count = 0;
    const bool isRead =
        ReadFile(GetStdHandle(STD_INPUT_HANDLE), buffer.data(), static_cast<DWORD>(buffer.size()), &count, nullptr);
    return isRead ? count : 0;
}

bool needsPortableNames() {
    return true;
}

QString renameOver(const QString& from, const QString& to) {
    const std::wstring source = extendedPath(from).toStdWString();
    const std::wstring target = extendedPath(to).toStdWString();
    DWORD error = ERROR_SUCCESS;
    retryWhileInUse([&] {
        const bool isMoved =
            MoveFileExW(source.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
        error = isMoved ? ERROR_SUCCESS : GetLastError();
        return error != ERROR_SHARING_VIOLATION && error != ERROR_ACCESS_DENIED;
    });
    return error == ERROR_SUCCESS ? QString() : qt_error_string(static_cast<int>(error));
}

void retryWhileInUse(const std::function<bool()>& attempt) {
    const QDeadlineTimer patience(2000);
    while (!attempt() && !patience.hasExpired()) {
        QThread::msleep(50);
    }
}

bool isInUse(const QString& path) {
    const HANDLE file = CreateFileW(extendedPath(path).toStdWString().c_str(), GENERIC_READ, 0, nullptr, OPEN_EXISTING,
                                    FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        return GetLastError() == ERROR_SHARING_VIOLATION;
    }
    CloseHandle(file);
    return false;
}

QByteArray narrowPath(const QString& path) {
    // The programs' manifest makes UTF-8 their code page.
    return extendedPath(path).toLocal8Bit();
}

QStringList sharedFolderCandidates() {
    // An exported game has its program at the top, and nothing above it.
    return {"resources", "../share/wend"};
}

void forgoDisplay() {
    // The usual platform needs none, and is the one that knows the fonts.
    qunsetenv("QT_QPA_PLATFORM");
}

std::optional<bool> prefersDark() {
    const QSettings themes(R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
                           QSettings::NativeFormat);
    return themes.value("AppsUseLightTheme", 1).toInt() == 0;
}

void withEveryScript(const std::function<void()>& work) {
    work();
}

} // namespace wend::platform

#endif
