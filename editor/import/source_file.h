#pragma once

#include "editor/import/common/draft/imported.h"

#include <QStringList>

namespace wend::importing {

class Draft;

/// A file from Twine, Trizbort or Yarn Spinner, known by its contents. Nothing in it is ever run.
class SourceFile {
public:
    /// Throws InputError for a file that is none of these, or is damaged or cut short.
    explicit SourceFile(const QString& path);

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

    void read(const std::string& text);

    QString path_;
    std::vector<Work> works_;
    std::string fingerprint_;
    bool isPart_ = true;
};

} // namespace wend::importing
