#pragma once

#include <QTemporaryDir>
#include <QTest>

namespace wend::test {

struct Finished {
    /// -1 if it crashed or had to be stopped.
    int status = -1;
    QString out;
    QString err;
};

/// A temporary folder in which to run the `wend` program.
class Workspace {
public:
    /// Runs it with pipes for its streams, in a terminal width of 40.
    Finished wend(const QStringList& arguments, const QString& input = {}) const;
    /// The same for any program. One that has windows needs a Qt platform, such as "offscreen".
    Finished run(const QString& program, const QStringList& arguments, const QString& input,
                 const QString& platform) const;
    QString path(const QString& name) const { return folder_.filePath(name); }
    void write(const QString& name, const QString& text) const;
    QString read(const QString& name) const;

private:
    QTemporaryDir folder_;
};

/// The folder of a game in tests/games.
QString testGame(const QString& name);

} // namespace wend::test

#define VERIFY_SAYS(text, part) QVERIFY2((text).contains(part), qPrintable(text))
