#pragma once

#include <QString>

#include <functional>
#include <map>
#include <string>

namespace wend::test {

/// While it lives, `before` is called ahead of each rename and removal that this thread makes for a FileTransaction.
/// The step fails, as on a bad disk, if that gives false.
class DiskSteps {
public:
    explicit DiskSteps(std::function<bool()> before);
    ~DiskSteps();
    DiskSteps(const DiskSteps&) = delete;
    DiskSteps& operator=(const DiskSteps&) = delete;
};

/// The contents of every file below a folder, hidden ones too, by relative path. Locks are left out, since those of a
/// program that was killed count for nothing.
using FileTree = std::map<QString, std::string>;
FileTree readTree(const QString& folder);
/// Makes a folder hold these files and no others.
void writeTree(const QString& folder, const FileTree& tree);

} // namespace wend::test
