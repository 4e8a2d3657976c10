#pragma once

#include "editor/export/export_job.h"
#include "player/support/files/files.h"

#include <QTemporaryDir>

namespace wend::test {

/// A game of one location in "game", beside which it is exported. It has the files of tests/cases/media.
class SampleProject {
public:
    /// Both are members of a JSON object, each with a comma after it.
    explicit SampleProject(const QString& header = {}, const QString& location = {});

    QString path(const QString& name) const { return scratch_.filePath(name); }
    QByteArray read(const QString& name) const { return QByteArray::fromStdString(files::read(path(name))); }
    void write(const QString& name, const QByteArray& contents) const;
    std::shared_ptr<const Program> program() const;
    /// Gives the refusal, or nothing.
    QString exportTo(const ExportTarget& target, const QString& name) const;
    /// Runs a program in the folder, with more variables, as "NAME=value". Gives its standard output, or else "failed"
    /// and its standard error.
    QString run(const QString& program, const QStringList& arguments, const QStringList& variables = {},
                const QByteArray& input = {}) const;

private:
    QTemporaryDir scratch_;
};

} // namespace wend::test

#define VERIFY_TELLS(text, part) QVERIFY2((text).contains(part), qPrintable(text))
