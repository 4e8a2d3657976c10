#include "editor/panels/tables/csv.h"
#include "player/support/files/files.h"
#include "tests/editor/panels/armoury.h"
#include "tests/support/suite.h"
#include "tests/support/window/author.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QStringEncoder>
#include <QTableView>
#include <QTest>
#include <QTreeWidget>

using namespace wend;
using wend::test::Author;

class TablesTest : public QObject {
    Q_OBJECT

    static QTableView& entities(Author& author) {
        author.turnTo("Entities");
        return author.widget<QTableView>("Entities");
    }

    static void clickCell(QTableView& table, const QString& row, const QString& column,
                          Qt::KeyboardModifiers modifiers = {}) {
        Author::click(*table.viewport(), Author::cell(table, row, column), modifiers);
    }

    static QString column(QTableView& table, int index = 0) {
        QStringList cells;
        for (int row = 0; row < table.model()->rowCount(); ++row) {
            cells << table.model()->index(row, index).data().toString();
        }
        return cells.join(' ');
    }

    static void showColumn(Author& author, const QString& heading) {
        author.click("Columns");
        author.pick(heading);
    }

    static void import(Author& author, const QString& file) {
        Author::whenAsked([&] { author.type(file + '\n'); });
        author.click("CSV");
        author.choose({"Import"});
    }

private Q_SLOTS:
    void everyTableAddsAndNamesARow_data() {
        QTest::addColumn<QString>("tab");
        QTest::addColumn<QString>("sheet");
        QTest::addColumn<QString>("noun");
        QTest::newRow("entities") << "Entities" << "entities" << "Entity";
        QTest::newRow("kinds") << "Entities" << "kinds" << "Kind";
        QTest::newRow("rules") << "Actions" << "rules" << "Rule";
        QTest::newRow("routines") << "Actions" << "routines" << "Routine";
        QTest::newRow("endings") << "Actions" << "endings" << "Ending";
        QTest::newRow("variables") << "Variables" << "variables" << "Variable";
        QTest::newRow("slots") << "Variables" << "slots" << "Slot";
    }

    void everyTableAddsAndNamesARow() {
        QFETCH(QString, tab);
        QFETCH(QString, sheet);
        QFETCH(QString, noun);
        Author author;
        author.turnTo(tab);
        author.click("Show " + sheet);
        author.click("+ " + noun);
        author.type("High tide\n");
        QCOMPARE(author.at(sheet.toStdString() + "/high_tide"), "high_tide");
        QCOMPARE(author.at(sheet.toStdString() + "/high_tide/was"), "null");
    }

    void sortsByWordsAndNumbersAndFilters() {
        Author author(armoury);
        QTableView& table = entities(author);
        QHeaderView& headings = *table.horizontalHeader();
        Author::click(*headings.viewport(), {30, 10});
        QCOMPARE(column(table), "axe bench sword");
        showColumn(author, "Weight");
        const int last = headings.count() - 1;
        table.scrollTo(table.model()->index(0, last));
        Author::click(*headings.viewport(), {headings.sectionViewportPosition(last) + 20, 10});
        QCOMPARE(column(table, last), "1 2 10");
        author.fill("Filter", "HALL arms");
        QCOMPARE(column(table), "sword axe");
    }

    void aChangeGoesToEverySelectedCellInOneStep() {
        Author author(armoury);
        QTableView& table = entities(author);
        clickCell(table, "sword", "Where");
        clickCell(table, "axe", "Where", Qt::ShiftModifier);
        author.keys("Return");
        author.pick("Vault");
        QCOMPARE(author.at("entities/sword/in") + author.at("entities/axe/in"), "vaultvault");
        QCOMPARE(author.undoSteps(), 1);

        showColumn(author, "Present only if");
        clickCell(table, "sword", "Present only if");
        clickCell(table, "axe", "Present only if", Qt::ShiftModifier);
        author.keys("Return");
        author.click("+ Add a condition");
        author.pick("Gold");
        author.click("Done");
        QCOMPARE(author.at("entities/sword/if"), "gold >= 1");
        QCOMPARE(author.at("entities/axe/if"), "gold >= 1");
        QCOMPARE(author.at("entities/bench/if"), "null");
        QCOMPARE(author.undoSteps(), 2);
    }

    void anInheritedValueIsGreyUntilOverriddenAndCanBeReset() {
        Author author(armoury);
        QTableView& table = entities(author);
        showColumn(author, "edge");
        const auto isGrey = [&] {
            return table.indexAt(Author::cell(table, "sword", "edge")).data(Qt::ForegroundRole).isValid();
        };
        QVERIFY(isGrey());
        clickCell(table, "sword", "edge");
        author.type("7\n");
        QCOMPARE(author.at("entities/sword/values"), R"({"edge":7})");
        QVERIFY(!isGrey());
        author.keys("Del");
        QCOMPARE(author.at("entities/sword/values"), "null");
        QVERIFY(isGrey());

        clickCell(table, "axe", "Name");
        author.click("Reset to the kind’s");
        QCOMPARE(author.at("entities/axe/weight"), "null");
    }

    void rowsAreReorderedByTheirHandlesAndByKeys() {
        Author author(armoury);
        QTableView& table = entities(author);
        QHeaderView& handles = *table.verticalHeader();
        const int height = handles.sectionSize(0);
        Author::drag(*handles.viewport(), {10, height / 2}, {10, height * 3 - 3});
        QCOMPARE(column(table), "axe bench sword");
        QCOMPARE(handles.visualIndex(0), 0);
        clickCell(table, "sword", "Name");
        author.keys("Alt+Up");
        QCOMPARE(column(table), "axe sword bench");
        QCOMPARE(author.project().game().entities()[1].id, "sword");
    }

    void cellsGoToAndFromASpreadsheet() {
        Author author(armoury);
        QTableView& table = entities(author);
        clickCell(table, "sword", "Name");
        clickCell(table, "axe", "Where", Qt::ShiftModifier);
        author.keys("Ctrl+C");
        QCOMPARE(QApplication::clipboard()->text(), "sword\tarms\thall\naxe\tarms\thall\n");

        QApplication::clipboard()->setText("stool\t\tHall\tTRUE\r\nold mace\tarms\tInventory\tperhaps\r\n");
        clickCell(table, "bench", "Name");
        author.keys("Ctrl+V");
        QCOMPARE(author.at("entities/bench/name") + author.at("entities/bench/in") +
                     author.at("entities/bench/portable"),
                 "stoolhalltrue");
        QCOMPARE(author.at("entities/old_mace/in"), "inventory");
        VERIFY_HAS(author.words(), "“perhaps” does not fit under “Can be taken”");
        QCOMPARE(author.undoSteps(), 1);
    }

    void anExportImportsAsNoChangeAndHoldsNoFormula() {
        Author author(QByteArray(armoury).replace(R"("name": "bench")", "\"name\": \"=HYPERLINK(\\\"x\\\")\""));
        entities(author);
        Author::whenAsked([&] { author.type(author.path("out.csv") + '\n'); });
        author.click("CSV");
        author.choose({"Export These Rows and Columns"});
        const QString csv = QString::fromStdString(files::read(author.path("out.csv")));
        VERIFY_HAS(csv, "bench,\"'=HYPERLINK(\"\"x\"\")\"");
        VERIFY_HAS(csv, "values.edge");
        import(author, author.path("out.csv"));
        VERIFY_HAS(author.words(), "The file says the same as the table.");
    }

    void anImportShowsItsChangesFirst_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QString csv = "id,Name,Where,Weight,values.edge\nsword,épée,Vault,\"2,5\",3\n,shield,Hall,x,\n";
        QString semicolons =
            "id;Name;Where;Weight;values.edge\r\nsword;épée;Vault;2,5;3\r\n;shield;Hall;x;\r\n;;;;\r\n";
        QTest::newRow("plain") << csv.toUtf8();
        QTest::newRow("BOM, CRLF and semicolons") << "\xEF\xBB\xBF" + semicolons.toUtf8();
        QTest::newRow("capitals, and spaces after the commas")
            << QString(csv).replace("values.edge", "VALUES.EDGE").replace(",é", ", é").replace(",\"", ", \"").toUtf8();
        QTest::newRow("a line for the delimiter") << "sep=;\r\n" + semicolons.toUtf8();
        QTest::newRow("UTF-16 and tabs") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(semicolons.replace(';', '\t')));
    }

    void anImportShowsItsChangesFirst() {
        QFETCH(QByteArray, bytes);
        Author author(armoury);
        entities(author);
        import(author, author.write("in.csv", bytes));
        VERIFY_HAS(author.words(), "Changes: 5. Left out: 1.");
        VERIFY_HAS(author.widget<QTreeWidget>("Changes").topLevelItem(0)->text(4), "“x” does not fit");
        QCOMPARE(author.undoSteps(), 0);
        author.click("Import");
        QCOMPARE(author.at("entities/sword/name") + author.at("entities/sword/in") + author.at("entities/sword/weight"),
                 "épéevault2.5");
        QCOMPARE(author.at("entities/sword/values"), "null");
        QCOMPARE(author.at("entities/shield/in"), "hall");
        QCOMPARE(author.undoSteps(), 1);
    }

    void rowsAboveTheHeadingsAreLeftOut_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("a title") << QByteArray("Armoury\nid,Name,Weight\nsword,blade,7\n");
        QTest::newRow("a padded title and a gap")
            << QByteArray("Armoury;;\r\n;;\r\nid;Name;Weight\r\nsword;blade;7\r\n");
        QTest::newRow("commas in the title")
            << QByteArray("Arms, armour, food, drink\nid\tName\tWeight\nsword\tblade\t7\n");
        QTest::newRow("a title that is a heading too") << QByteArray("Name,,\nid,Name,Weight\nsword,blade,7\n");
    }

    void rowsAboveTheHeadingsAreLeftOut() {
        QFETCH(QByteArray, bytes);
        Author author(armoury);
        entities(author);
        import(author, author.write("in.csv", bytes));
        VERIFY_HAS(author.words(), "Changes: 2. Left out: 1.");
        VERIFY_HAS(author.widget<QTreeWidget>("Changes").topLevelItem(0)->text(4), "stands above the headings");
        author.click("Import");
        QCOMPARE(author.at("entities/sword/name") + author.at("entities/sword/weight"), "blade7");
    }

    void aFigureThatCanBeReadTwoWaysIsLeftOut() {
        Author author(armoury);
        entities(author);
        import(author, author.write("in.csv", "id;weight;values.edge\nsword;1,200;$5\nbench;1.500;2,5\n"));
        VERIFY_HAS(author.words(), "Changes: 1. Left out: 3.");
    }

    void aBrokenFileNamesItsLine() {
        Author author(armoury);
        QString said;
        try {
            readSheetFile(author.write("bad.csv", "id,name\na,b\nc,\"d\n"), Sheet::of(model::Collection::Entities));
        } catch (const std::exception& error) {
            said = error.what();
        }
        VERIFY_HAS(said, "bad.csv: line 3: a quotation mark is never closed");
    }

    void anyCellSurvivesWritingAndReading() {
        const Grid grid{{"", "a,b", "\"", "two\nlines", "=1+1", "'=x", "-5", "-x", "'tis", "@home", "a\tb"},
                        {"last", ""}};
        for (const QChar delimiter : {',', '\t'}) {
            QCOMPARE(readGrid(writeGrid(grid, delimiter), delimiter), grid);
        }
    }
};

WEND_SUITE(TablesTest)

#include "tables_test.moc"
