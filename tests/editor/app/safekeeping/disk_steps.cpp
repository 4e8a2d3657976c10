#include "tests/editor/app/safekeeping/disk_steps.h"

#include "editor/project/templates.h"
#include "player/support/files/files.h"

#include <QDirIterator>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

#include <cerrno>
#include <cstdio>
#include <string_view>
#include <utility>

namespace wend::test {
namespace {

thread_local std::function<bool()>* beforeDiskStep = nullptr;

bool diskStepFails(std::string_view path) {
    if (!beforeDiskStep || path.find("/.wend-save") == std::string_view::npos || path.ends_with("lock")) {
        return false;
    }
    std::function<bool()>* before = std::exchange(beforeDiskStep, nullptr);
    const bool fails = !(*before)();
    beforeDiskStep = before;
    errno = EIO;
    return fails;
}

} // namespace

DiskSteps::DiskSteps(std::function<bool()> before) {
    beforeDiskStep = new std::function<bool()>(std::move(before));
}

DiskSteps::~DiskSteps() {
    delete std::exchange(beforeDiskStep, nullptr);
}

FileTree readTree(const QString& folder) {
    FileTree tree;
    for (QDirIterator file(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); file.hasNext();) {
        if (const QString path = file.next(); !path.endsWith(".lock")) {
            tree[QDir(folder).relativeFilePath(path)] = files::read(path);
        }
    }
    return tree;
}

void writeTree(const QString& folder, const FileTree& tree) {
    QDir(folder).removeRecursively();
    QDir().mkpath(folder);
    writeCompanions(folder, tree);
}

} // namespace wend::test

#ifdef Q_OS_WIN

static BOOL WINAPI moveFileUnlessStepFails(LPCWSTR from, LPCWSTR to, DWORD flags) {
    const bool isHidden = std::wstring_view(from).find(L"\\.wend-save") != std::wstring_view::npos;
    if (wend::test::diskStepFails(QString::fromWCharArray(isHidden ? from : to).replace('\\', '/').toStdString())) {
        SetLastError(ERROR_IO_DEVICE);
        return FALSE;
    }
    return MoveFileWithProgressW(from, to, nullptr, nullptr, flags);
}

// The program calls MoveFileExW through a pointer of this name. Removals are made inside Qt's DLL, so are no steps
// here.
extern "C" {
auto* __imp_MoveFileExW = &moveFileUnlessStepFails;
}

#else

// These take the place of the C library's, for the whole program.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" int rename(const char* from, const char* to) noexcept {
    const bool isHidden = std::string_view(from).find("/.wend-save") != std::string_view::npos;
    return wend::test::diskStepFails(isHidden ? from : to) ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to);
}

extern "C" int unlink(const char* path) noexcept {
    return wend::test::diskStepFails(path) ? -1 : unlinkat(AT_FDCWD, path, 0);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

#endif
