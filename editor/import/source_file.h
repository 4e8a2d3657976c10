#pragma once

#include "editor/import/common/draft/imported.h"

#include <QStringList>

namespace wend::importing {

class Draft;

/// The files that some paths stand for.
struct Gathered {
    /// The folder that holds them all.
    QString folder;
    QStringList sources;
    QStringList scripts;
    QStringList media;
    /// Links that lead out of their folder or in a circle, which are not followed.
    QStringList skipped;
};

/// Of a folder, takes the Twee and Yarn files at any depth; or else its maps and pages. Throws InputError past a
/// limit, and where there is nothing to import.
Gathered gatherFiles(const QStringList& paths);

/// A file from Twine, Trizbort or Yarn Spinner, known by its contents; or the files and folders of one story or script.
/// Nothing in them is ever run.
class SourceFile {
public:
    /// Throws InputError for a file that is none of these, or is damaged or cut short, and past a limit.
    explicit SourceFile(const QStringList& paths);
    explicit SourceFile(const QString& path) : SourceFile(QStringList{path}) {}

    /// The endings of such files' names, without the dot.
    static QStringList suffixes();

    /// More than one only for a Twine archive.
    QStringList titles() const;
    /// Whether it can be added to another project, as a map or a dialogue can.
    bool isPart() const { return isPart_; }

    /// `host` is the game that it will be added to, if any. Throws InputError past a limit.
    Imported convert(std::size_t story = 0, const model::Game* host = nullptr) const;

private:
    struct Work {
        QString title;
        std::function<void(Draft&)> convert;
    };

    struct Contents;
    void read(const std::string& text, const std::string& file, Contents& contents) const;

    QString path_;
    Gathered files_;
    std::vector<Work> works_;
    std::string fingerprint_;
    bool isPart_ = true;
};

} // namespace wend::importing
