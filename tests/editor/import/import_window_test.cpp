#include "tests/support/suite.h"
#include "tests/support/window/author.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QMimeData>
#include <QTabWidget>
#include <QTest>

namespace wend::test {

class ImportWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aChosenStoryOpensAndItsReportLeadsToEachCase() {
        Author author(cellar);
        author.window().resize(1366, 768);
        const QString file = author.write("tale.twee", ":: Start\n[[Vault]]\n:: Vault\n<<boom>>\n");
        Author::whenAsked([&] { author.type(file + '\n'); });
        author.choose({"File", "Import"});
        QTRY_COMPARE(author.at("locations/start/exits/vault/to"), "vault");
        QVERIFY(author.workspace().document.isModified());

        auto& report = *author.window().findChild<QWidget*>("import report");
        auto& list = *report.findChild<QAbstractItemView*>();
        Author::click(*list.viewport(), Author::cell(list, "Vault"));
        QCOMPARE(author.selected(), "vault");
        QVERIFY(model::isStory(author.project().header()));
        const QWidget& map = author.map();
        QVERIFY(map.isVisible() && map.height() > author.window().height() / 3);
        QVERIFY(map.mapToGlobal(map.rect().bottomLeft()).y() < report.mapToGlobal(QPoint()).y());
        qobject_cast<QTabWidget*>(report.parentWidget()->parentWidget())->setCurrentIndex(0);
        QVERIFY(!report.isVisible());
        author.choose({"File", "Import Report"});
        QVERIFY(report.isVisible());
    }

    void aFolderIsChosenOrDropped() {
        Author author;
        QVERIFY(QDir().mkpath(author.path("tale")));
        const QString first = author.write("tale/a.tw", ":: Start\n[[Vault]]\n");
        const QString second = author.write("tale/b.tw", ":: Vault\nGold.\n");
        Author::whenAsked([&] { author.type(author.path("tale") + '\n'); });
        author.choose({"File", "Import a Folder"});
        QTRY_COMPARE(author.at("locations/vault/description"), "Gold.");

        for (const QList<QUrl>& urls : {QList{QUrl::fromLocalFile(author.path("tale"))},
                                        {QUrl::fromLocalFile(first), QUrl::fromLocalFile(second)}}) {
            author.workspace().document.undoStack().setClean();
            author.write("tale/b.tw", ":: Vault\n" + QByteArray::number(urls.size()) + " coins\n");
            QMimeData data;
            data.setUrls(urls);
            QVERIFY(Author::drop(author.map(), {50, 50}, data));
            QTRY_COMPARE(author.at("locations/vault/description"), QString::number(urls.size()) + " coins");
        }
    }

    void aDroppedArchiveAsksWhichStory() {
        Author author(cellar);
        Author::whenAsked([&] {
            author.clickRow("Stories", "B");
            author.click("Import");
        });
        QVERIFY(drop(author, "all.html",
                     "<tw-storydata name='A'><tw-passagedata name='Start'></tw-passagedata></tw-storydata>"
                     "<tw-storydata name='B'><tw-passagedata name='Start'></tw-passagedata></tw-storydata>"));
        QTRY_COMPARE(author.workspace().document.title(), "B");
    }

    void aMapJoinsTheProjectInOneUndoStep() {
        Author author(cellar);
        const QString before = author.json();
        Author::whenAsked([&] { author.click("Add to this project"); });
        QVERIFY(drop(
            author, "map.trizbort",
            "<trizbort><map><room id='1' name='Cellar' x='0' y='0'><objects>lamp</objects></room></map></trizbort>"));
        QTRY_COMPARE(author.at("entities/lamp/in"), "cellar_2");
        QVERIFY(author.get<model::Location>("cellar_2").position->x < 300);
        QCOMPARE(author.undoSteps(), 1);
        author.workspace().document.undoStack().undo();
        QCOMPARE(author.json(), before);
    }

    void aBlankProjectIsNotOfferedToJoinAndIncludedPassagesDrawNoWarning() {
        Author author;
        QVERIFY(
            drop(author, "map.trizbort", "<trizbort><map><room id='1' name='Vault' x='0' y='0'/></map></trizbort>"));
        QTRY_COMPARE(author.at("locations/vault"), "vault");
        author.workspace().document.undoStack().setClean();
        QVERIFY(drop(author, "story.twee", ":: Start\n<<include \"Sky\">>\n\n:: Sky\nRain.\n\n:: Lost\nOh.\n"));
        QTRY_COMPARE(author.at("locations/sky/tags"), R"(["included"])");
        author.check();
        QCOMPARE(author.workspace().diagnostics.problems().size(), 1U);
        QCOMPARE(author.workspace().diagnostics.problems().front().problem.place, "locations/lost");
    }

    void aDialogueJoinsTheProjectAndSharesItsVariables() {
        Author author(cellar);
        Author::whenAsked([&] { author.click("Add to this project"); });
        QVERIFY(drop(author, "talk.yarn",
                     "title: Start\n---\n<<set $gold += 1>>\n<<set $mood to \"glad\">>\nAda: Hello.\n===\n"));
        QTRY_COMPARE(author.selected(), "start_talk");
        QCOMPARE(author.at("dialogues/start_talk/nodes/start/effects/0/target"), "gold");
        QCOMPARE(author.at("dialogues/start_talk/nodes/start/effects/1/target"), "mood_2");
        QCOMPARE(author.project().game().variables().size(), 3U);
        QCOMPARE(author.project().game().locations().size(), 1U);
        QCOMPARE(author.undoSteps(), 1);
    }

    void aScriptAloneOpensAtItsDialogue() {
        Author author(cellar);
        const QWidget& map = author.map();
        Author::whenAsked([&] { author.click("Make a new project"); });
        QVERIFY(drop(author, "talk.yarn",
                     "title: Declarations\n---\n<<declare $a = 1>>\n===\ntitle: Start\n---\nAda: Hello.\n===\n"));
        QTRY_COMPARE(author.selected(), "start_talk");
        QVERIFY(!map.isVisible());
    }

    void aBadFileSaysWhyAndChangesNothing() {
        Author author(cellar);
        const QString before = author.json();
        QString said;
        Author::whenAsked([&] {
            said = author.words();
            author.keys("Return");
        });
        QVERIFY(drop(author, "talk.yarn", "title: Start\n---\nAda: Hel"));
        QTRY_VERIFY(said.contains("cut short"));
        QCOMPARE(author.json(), before);
        QVERIFY(!drop(author, "notes.txt", "milk"));
    }

private:
    static bool drop(Author& author, const QString& name, const QByteArray& contents) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(author.write(name, contents))});
        return Author::drop(author.map(), {50, 50}, data);
    }

    static constexpr auto cellar = "\"start\": \"cellar\", \"variables\": [{\"id\": \"gold\"}, {\"id\": \"mood\"}], "
                                   "\"locations\": [{\"id\": \"cellar\", \"position\": [500, 0]}]";
};

WEND_SUITE(ImportWindowTest)

} // namespace wend::test

#include "import_window_test.moc"
