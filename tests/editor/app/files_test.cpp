#include "editor/app/file_commands.h"
#include "player/support/files/files.h"
#include "tests/support/suite.h"
#include "tests/support/systems.h"
#include "tests/support/window/author.h"

#include <QApplication>
#include <QDir>
#include <QFileOpenEvent>
#include <QMenu>
#include <QMenuBar>
#include <QScopeGuard>
#include <QTreeView>

using namespace wend;
using wend::test::Author;

/// Opening and saving, and what the window does with files that are broken.
class FilesTest : public QObject {
    Q_OBJECT

    const QByteArray sound_ = R"("start": "hall", "locations": [{"id": "hall", "name": "Hall"}])";
    const QByteArray faulty_ = R"("start": "hall", "locations": [{"id": "hall", "name": "Hall", "exits": [
        {"id": "north", "to": "atic"}, {"id": "south", "to": "attic", "if": "1 +"}]}, {"id": "attic"}])";

    static void rename(Author& author, const QString& name) {
        author.doubleClick(author.map(), author.card("hall"));
        author.type(name + '\n');
    }

private Q_SLOTS:
    void brokenJsonNamesItsPlaceAndChangesNothing() {
        Author author(sound_);
        const QString before = author.json();
        const QString broken = author.write("other/broken.wend.json", "{\n  \"wend\": 1,\n  \"start\" \"hall\"\n}");
        Author::whenAsked([&] { author.type(broken + '\n'); });
        author.keys("Ctrl+O");
        VERIFY_HAS(author.words(), "line 3, column");
        VERIFY_HAS(author.words(), "broken.wend.json");
        QCOMPARE(author.json(), before);
        QCOMPARE(author.workspace().document.path(), author.path("game.wend.json"));
    }

    void aProblemLeadsToItsFieldAndSurvivesSaving() {
        Author author(faulty_);
        auto& problems = author.widget<QTreeView>("Problems");
        author.click(*problems.viewport(), Author::cell(problems, "Hall › north › Leads to"));
        QCOMPARE(author.selected(), "north");
        QCOMPARE(QApplication::focusWidget()->accessibleName(), "Leads to");
        VERIFY_HAS(author.words(author.find("Inspector")), "Did you mean \"attic\"?");
        author.click(*problems.viewport(), Author::cell(problems, "Hall › south › Only if"));
        QCOMPARE(author.selected(), "south");

        rename(author, "Great Hall");
        author.keys("Ctrl+S");
        const QString file = toQt(files::read(author.path("game.wend.json")));
        for (const char* kept : {"Great Hall", "\"atic\"", "\"1 +\""}) {
            VERIFY_HAS(file, kept);
        }
    }

    void aGameWithErrorsIsNotExported() {
        Author author(faulty_);
        author.click("Publish or export");
        QVERIFY(!author.find("Export")->isEnabled());
        VERIFY_HAS(author.words(), "cannot be exported");
    }

    void unsavedWorkIsNotDroppedWithoutAsking() {
        Author author(sound_);
        rename(author, "Great Hall");
        Author::whenAsked([&] { author.click("Cancel"); });
        author.keys("Ctrl+N");
        QCOMPARE(author.at("locations/great_hall/name"), "Great Hall");
        Author::whenAsked([&] { author.click("Save"); });
        author.keys("Ctrl+N");
        QCOMPARE(author.at("locations/great_hall"), "missing");

        author.choose(
            {"File", "Open Recent", "game — " + QDir::toNativeSeparators(QFileInfo(author.path("game")).path())});
        QCOMPARE(author.at("locations/great_hall/name"), "Great Hall");
    }

    void undoTakesTheModifiedMarkAway() {
        Author author(sound_);
        rename(author, "Great Hall");
        QVERIFY(author.window().isWindowModified());
        author.keys("Ctrl+Z");
        QVERIFY(!author.window().isWindowModified());
    }

    void aTemplateIsSavedWithItsWalkthroughs() {
        Author author;
        author.keys("Ctrl+K");
        author.pick("The Miller");
        QCOMPARE(author.at("title"), "The Miller's Bell");
        Author::whenAsked([&] { author.type(author.path("bell") + '\n'); });
        author.keys("Ctrl+S");
        QVERIFY(QFile::exists(author.path("bell.wend.json")));
        QVERIFY(QFile::exists(author.path("walkthroughs/by-force.walk")));
    }

    /// As the dialog of Windows leaves it.
    void aNewFileThatEndsInJsonGetsTheWholeSuffix() {
        Author author;
        Author::whenAsked([&] { author.type(author.path("piano.json") + '\n'); });
        author.keys("Ctrl+S");
        QCOMPARE(author.workspace().document.path(), author.path("piano.wend.json"));
    }

    void macOsCanAskForAFileAndFindsItsThreeCommands() {
        Author author;
        const QString file = author.write("sent.wend.json", R"({"wend": 1, "title": "Sent"})");
        QFileOpenEvent request(file);
        QApplication::sendEvent(qApp, &request);
        QCOMPARE(author.workspace().document.path(), file);

        QList<QAction::MenuRole> roles;
        for (const QAction* menu : author.window().findChild<QMenuBar*>()->actions()) {
            for (const QAction* action : menu->menu()->actions()) {
                roles << action->menuRole();
            }
        }
        roles.removeAll(QAction::NoRole);
        QCOMPARE(roles, QList({QAction::PreferencesRole, QAction::QuitRole, QAction::AboutRole}));
    }

    void theFolderOfAFirstSaveIsNamedAfterItsFile() {
        SKIP_ON_WINDOWS("No variable moves Documents there, and a test must not write in the user's own.");
        Author author;
        const QByteArray home = qgetenv("HOME");
        const auto restore = qScopeGuard([&] { qputenv("HOME", home); });
        QVERIFY(QDir().mkpath(author.path("home")));
        qputenv("HOME", author.path("home").toLocal8Bit());
        Author::whenAsked([&] { author.type("The Piano\n"); });
        author.keys("Ctrl+S");
        QCOMPARE(author.workspace().document.path(), author.path("home/The Piano/The Piano.wend.json"));
        QVERIFY(!QFile::exists(author.path("home/Untitled")));
    }
};

WEND_SUITE(FilesTest)
#include "files_test.moc"
