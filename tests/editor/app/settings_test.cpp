#include "editor/app/file_commands.h"
#include "editor/app/settings/appearance.h"
#include "player/support/style/theme.h"
#include "tests/support/suite.h"
#include "tests/support/window/author.h"

#include <QComboBox>
#include <QDockWidget>
#include <QSettings>
#include <QTest>
#include <QTreeWidget>

using namespace wend;
using wend::test::Author;

class SettingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aShortcutCanBeChangedAndLasts() {
        Author author;
        author.keys("Ctrl+,");
        author.fill("Find a command", "New Note");
        author.clickRow("Commands", "Map › New Note");
        author.click("New keys");
        author.keys("Ctrl+K");
        QTRY_VERIFY(author.words().contains("“Edit › Go to Anything” had these keys"));
        author.click("Close");
        Author later;
        later.keys("Ctrl+K");
        QCOMPARE(later.project().keys(model::Collection::Stickies).size(), 1);
    }

    void theThemeAndTheLayoutLast() {
        Author author;
        author.keys("Ctrl+,");
        author.find("Theme")->setFocus();
        author.keys("Down, Down");
        QVERIFY(theme().isDark);
        QCOMPARE(Appearance::stored().theme, "dark");
        author.keys("Up");
        QVERIFY(!theme().isDark);
        author.click("Close");
        author.choose({"View", "Outline"});
        author.window().close();
        Author later;
        QVERIFY(!later.sees("Outline") && later.sees("Inspector"));
        later.choose({"View", "Reset the Layout"});
        QVERIFY(later.sees("Outline"));
    }

    void theWelcomePageOpensTemplatesAndRecentProjects() {
        Author author;
        author.window().files().open(
            author.write("old.wend.json", R"({"wend": 1, "title": "Old", "start": "a", "locations": [{"id": "a"}]})"));
        author.choose({"Help", "Welcome Page"});
        QVERIFY(!author.sees("Inspector"));
        author.click("The Miller's Bell");
        QCOMPARE(author.at("start"), "green");
        QVERIFY(author.sees("Inspector") && author.sees("Map"));
        author.choose({"Help", "Welcome Page"});
        author.click("old");
        QCOMPARE(author.at("title"), "Old");
    }
};

WEND_SUITE(SettingsTest)

#include "settings_test.moc"
