#pragma once

#include <QString>
#include <QStringList>

#include <cstddef>
#include <functional>
#include <optional>
#include <span>

/// All that differs between systems. unix.cpp answers for Linux and macOS, and windows.cpp for Windows.
namespace wend::platform {

// The standard streams

/// Makes std::cout, std::cerr and readInput carry UTF-8 with bare newlines. Each program calls it before it prints.
void prepareStreams();
/// Gives a program with windows the console that it was started from, which Windows does not. Goes before
/// prepareStreams, and leaves pipes and files alone.
void joinConsole();
bool inputIsTerminal();
/// Standard output is a terminal that obeys ANSI codes.
bool outputShowsColour();
/// In characters; 0 if standard output is no terminal.
std::size_t terminalWidth();
/// Waits for standard input, and gives how many bytes it has put in `buffer`; 0 at its end.
std::size_t readInput(std::span<char> buffer);

// Files

/// Whether this system refuses the names that files::isPortableName does.
bool needsPortableNames();
/// Renames a file or a folder in one step, over any file that is there. Gives the cause of a failure, or nothing.
QString renameOver(const QString& from, const QString& to);
/// Calls `attempt`, which gives whether it is done. Windows can neither replace nor remove a file that is open, and
/// virus scanners and cloud drives open every new one for a moment, so there it is repeated for two seconds.
void retryWhileInUse(const std::function<bool()>& attempt);
/// Whether a program has the file open, and that keeps it from being replaced.
bool isInUse(const QString& path);
/// A path for a library that opens files by the C library's narrow names.
QByteArray narrowPath(const QString& path);

// The desktop

/// Where share/wend may lie, from the folder of the program. The usual place is last.
QStringList sharedFolderCandidates();
/// Goes before a QGuiApplication that is there only for fonts and pictures, and must ask for no display.
void forgoDisplay();
/// Whether the user has chosen dark windows, on a system where Qt's palette does not show it.
std::optional<bool> prefersDark();

} // namespace wend::platform
