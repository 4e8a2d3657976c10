#pragma once

#include "tests/support/window/author.h"

#include <QTest>

class QTreeWidgetItem;

namespace wend::test {

/// The members of a small game with a locked vault, a hidden key, dice, a timer, a dialogue and a fight.
extern const char* const vaultGame;

/// An author who is play-testing.
class Tester : public Author {
public:
    explicit Tester(const QByteArray& members = vaultGame) : Author(members) {}

    /// Clicks things and moves in the game.
    void play(const QStringList& choices);
    bool isOffered(const QString& choice) { return sees(choice, countOutsideTheGame(choice)); }
    /// Ends at the vault, with the door unlocked.
    void playToTheVault();
    QString story() { return words(find("Game")); }
    QString notes() { return words(find("Notes on the play")); }
    void showTab(const QString& tab);

    /// The rows of one of the panel's lists that are open to view, a line each, with "|" before a value.
    QString rows(const QString& list);
    /// Each takes the first such row that starts with the text.
    void clickRowAt(const QString& list, const QString& start, int column = 0);
    void expandRow(const QString& list, const QString& start);
    void chooseOnRow(const QString& list, const QString& start, const QString& command);
    /// Changes a value on the State tab.
    void setValue(const QString& row, const QString& typed);

    /// Changes a field as any form would, by its place.
    void change(const std::string& place, const Json& value);
    /// The badges that the graphs show at a place; "~" for a mark that only tints.
    QString marksAt(const std::string& place);
    QString walkthrough(const QString& name);
    void addWalkthrough(const QString& name, const std::string& text);

private:
    /// How many widgets of a name come before the game's own. The inspector names things too.
    int countOutsideTheGame(const QString& name);
    QRect rowRect(const QString& list, const QString& start, int column);
};

} // namespace wend::test

/// For what follows an edit, which is worked out off the UI thread.
#define TRY_VERIFY_HAS(text, part)                                                                                     \
    do {                                                                                                               \
        QTRY_VERIFY2_WITH_TIMEOUT(QString(text).contains(part), qPrintable(text), 20'000);                             \
        wend::test::Author::settle();                                                                                  \
    } while (false)
