#pragma once

#include "player/support/files/files.h"
#include "runtime/wend.h"

#include <QTest>

#include <functional>

namespace wend::test {

/// A project that starts in "hall". `members` are more top-level members, and `hall` more members of that location.
std::string projectWith(std::string_view members, std::string_view hall = {});
Session sessionWith(std::string_view members, std::string_view hall = {});

/// The folder of each game in tests/games and templates.
QStringList gameFolders();
/// A row for each of them, in the column "folder".
void addGameRows();
/// Takes a folder, or the name of one in tests/games.
std::string projectBytes(const QString& game);
Session sessionOf(const QString& game, std::initializer_list<std::string_view> moves = {});

/// The message of the InputError that `attempt` throws; empty if it throws none.
std::string refusalOf(const std::function<void()>& attempt);
/// The screen as the line protocol writes it, which is a handy way to compare two.
std::string screenJson(const Session& session);
std::string replaced(std::string text, std::string_view old, std::string_view with);
std::string repeated(std::string_view text, std::size_t times);

} // namespace wend::test

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString whole = wend::toQt(text);                                                                        \
        QVERIFY2(whole.contains(wend::toQt(part)), qPrintable(whole.left(2000)));                                      \
    } while (false)

/// As QCOMPARE, which does not print standard strings.
#define COMPARE_TEXT(actual, expected) QCOMPARE(wend::toQt(actual), wend::toQt(expected))
