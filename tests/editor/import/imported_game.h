#pragma once

#include "editor/import/source_file.h"
#include "runtime/play/session.h"

#include <QTest>

namespace wend::test {

/// A file, imported and being played.
class ImportedGame {
public:
    explicit ImportedGame(const QByteArray& file, std::size_t story = 0);
    explicit ImportedGame(importing::Imported imported);

    const importing::Imported& imported() const { return imported_; }
    const model::Game& game() const { return imported_.project.game; }
    const Screen& screen() const { return session_.screen(); }
    /// Throws if there is none of that id.
    const model::Location& location(std::string_view id) const;

    /// What the last move showed, without headings, and with one space for each run of them.
    QString text() const;
    /// The labels of the moves on offer, with "|" between.
    QString choices() const;
    /// Each case's kind and source, with "|" between.
    QString cases() const;

    /// Plays the first move with this label or, at a question, gives it as the answer. Gives the new text.
    QString choose(const QString& label);

private:
    importing::Imported imported_;
    Session session_;
};

/// A Twee file of this story format, whose first passage is `Start`.
QByteArray twee(const QByteArray& format, const QByteArray& passages);
/// Why a file cannot be imported; empty if it can.
QString refusalOf(const QByteArray& file);

} // namespace wend::test

#define VERIFY_HOLDS(text, part)                                                                                       \
    do {                                                                                                               \
        const QString found = (text);                                                                                  \
        QVERIFY2(found.contains(part), qPrintable(found));                                                             \
    } while (false)
