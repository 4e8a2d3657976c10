#include "editor/project/templates.h"
#include "player/support/style/font_size.h"
#include "tests/editor/app/layout/faults.h"
#include "tests/support/suite.h"
#include "tests/support/window/author.h"

#include <QApplication>
#include <QDir>

namespace wend::test {

/// Every page of a real game on a small screen with the play panel open, at the usual and at double font size.
/// WEND_PICTURES names a folder for a picture of each.
class SmallScreenTest : public QObject {
    Q_OBJECT

    /// What 1366 by 768 leaves under a title bar.
    static constexpr QSize smallScreen{1366, 740};

    QStringList faults_;

    static void startPlaying(Author& author, const QString& name) {
        author.window().resize(smallScreen);
        Author::settle();
        author.workspace().document.start(instantiateTemplate(name));
        author.check();
        author.keys("F5");
    }

    void inspect(Author& author, const QString& view) {
        Author::settle();
        QWidget* front = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &author.window();
        if (const QString folder = qEnvironmentVariable("WEND_PICTURES"); !folder.isEmpty()) {
            front->grab().save(QDir(folder).filePath(QString("%1 %2.png").arg(fontScale()).arg(view)));
        }
        for (const QString& fault : faultsInFront(author)) {
            faults_ << view + ": " + fault;
        }
        if (front->width() > smallScreen.width() || front->height() > smallScreen.height()) {
            faults_ << view + ": the window is larger than the screen";
        }
    }

    void verifyNoFaults() {
        for (const QString& fault : std::as_const(faults_)) {
            qWarning().noquote() << fault;
        }
        QCOMPARE(faults_.size(), 0);
    }

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<int>("points");
        QTest::newRow("usual") << 10;
        QTest::newRow("double") << 20;
    }

    void init() {
        QFETCH_GLOBAL(int, points);
        FontSize::instance().set(points);
        faults_.clear();
    }

    void cleanup() { FontSize::instance().set(10); }

    void everyPage() {
        Author author;
        startPlaying(author, "mill");
        for (const QString page : {"Map", "Write", "Entities", "Actions", "Dialogues", "Variables", "Game", "Proof",
                                   "Manuscript", "Publish", "Translate"}) {
            author.choose({"View", page});
            inspect(author, page);
        }
        verifyNoFaults();
    }

    void everyPartOfAPage() {
        Author author;
        startPlaying(author, "role-playing");
        author.turnTo("Game");
        for (const QString section : {"features", "protagonist", "character creation", "clock", "combat", "checks",
                                      "levels", "wording", "look", "assets"}) {
            author.click("Show " + section);
            inspect(author, section);
        }
        author.turnTo("Proof");
        author.turnTo("Combat odds");
        QTRY_VERIFY_WITH_TIMEOUT(author.words().contains("Tick what the player has"), 60'000);
        inspect(author, "Combat odds");
        for (const QString tab : {"Random play", "State", "Moves", "Tests"}) {
            author.turnTo(tab);
            inspect(author, tab);
        }
        verifyNoFaults();
    }

    void aFormOfEachSort() {
        Author author;
        startPlaying(author, "role-playing");
        author.keys("F8");
        for (const model::Collection collection : model::allCollections) {
            if (const std::vector<RecordKey>& records = author.project().keys(collection); !records.empty()) {
                author.workspace().selection().select(records.front());
                inspect(author, toQt(model::tableOf(collection).noun));
            }
        }
        verifyNoFaults();
    }

    void searchSettingsAndWelcome() {
        Author author;
        startPlaying(author, "mill");
        author.keys("Ctrl+F");
        author.type("bell");
        inspect(author, "Search");
        author.keys("Ctrl+,");
        inspect(author, "Settings");
        author.click("Close");
        author.choose({"Help", "Welcome Page"});
        inspect(author, "Welcome");
        verifyNoFaults();
    }
};

WEND_SUITE(SmallScreenTest)

} // namespace wend::test

#include "small_screen_test.moc"
