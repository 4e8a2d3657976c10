#pragma once

#include <QString>

#include <functional>
#include <string>
#include <vector>

namespace wend {

/// Hears how far the copying of files has got, from 0 to 1. It stops the work by throwing InputError.
using CopyProgress = std::function<void(double)>;

/// Changes several files in one folder, all of them or none, even if the program is killed half way.
///
/// A journal in the folder lists the files. Each new one is written under a hidden name beside its place, so a full
/// disk or a lack of rights shows before anything has changed. Renames then put the old files aside and the new ones
/// in their place. The last rename, that of the main file, is the moment of the commit: the main file itself is always
/// whole, and until then all the rest can be renamed back.
class FileTransaction {
public:
    /// The folder must exist. Subfolders are made as they are needed.
    explicit FileTransaction(QString folder) : folder_(std::move(folder)) {}

    /// Paths are relative to the folder. Nothing happens before commit.
    void write(const QString& path, std::string contents);
    void copy(const QString& path, const QString& sourceFile);
    void remove(const QString& path);

    /// Makes these changes and writes the main file. Throws InputError, and then has changed nothing.
    void commit(const QString& mainPath, std::string_view mainContents, const CopyProgress& progress = {}) const;

private:
    struct NewFile {
        QString path;
        std::string contents;
        /// If it is given, the contents are read from there.
        QString sourceFile;

        std::string read() const;
    };

    QString folder_;
    std::vector<NewFile> written_;
    std::vector<QString> removed_;
};

/// Takes back a transaction that was killed in a folder before its commit, and clears away its hidden files. A file
/// that something else has changed since is left as it is. Call it before reading any file but the main one.
/// Throws InputError.
void settleInterruptedTransaction(const QString& folder);

} // namespace wend
