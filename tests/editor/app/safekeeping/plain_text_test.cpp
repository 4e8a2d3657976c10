#include "tests/editor/app/safekeeping/tour.h"
#include "tests/support/suite.h"

#include <QAbstractItemView>
#include <QLabel>
#include <QPushButton>
#include <QTest>
#include <QTextBrowser>

namespace wend::test {

/// No view takes an author's words for HTML or for a mnemonic.
class PlainTextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSearchFindsMarkupThatActs() {
        const QString name = "<u>R&D</u> lab";
        QWidget window;
        window.setToolTip(name);
        new QLabel(name, &window);
        new QPushButton(name, &window);
        (new QTextBrowser(&window))->setHtml(name);
        window.show();
        QCOMPARE(markupThatActs().size(), 4);
    }

    void everyPageAndFormShowsNamesAsTheyAreWritten_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"mill", "story", "role-playing"}) {
            QTest::newRow(name) << name;
        }
    }

    void everyPageAndFormShowsNamesAsTheyAreWritten() {
        QFETCH(QString, name);
        Author author;
        startWithMarkupInNames(author, name);
        if (name == "mill") {
            author.keys("F7");
            QTRY_VERIFY_WITH_TIMEOUT(author.sees("Findings"), 60'000);
            author.choose({"View", "Translate"});
            QTRY_VERIFY_WITH_TIMEOUT(author.sees("Texts to translate") &&
                                         author.widget<QAbstractItemView>("Texts to translate").model()->rowCount() > 0,
                                     60'000);
        }
        author.keys("F5");
        QTRY_VERIFY_WITH_TIMEOUT(author.words().count("<u>R&D</u>") > 1, 60'000);
        QStringList found;
        tour(author, [&](const QString& /*stop*/, QWidget& /*part*/) { found << markupThatActs(); });
        found.removeDuplicates();
        QVERIFY2(found.isEmpty(), qPrintable(found.join('\n')));
    }
};

WEND_SUITE(PlainTextTest)

} // namespace wend::test

#include "plain_text_test.moc"
