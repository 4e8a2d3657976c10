#include "tests/editor/app/sample_games.h"
#include "tests/support/suite.h"
#include "tests/support/window/author.h"

#include <QApplication>

using namespace wend;
using wend::test::Author;

/// The order in which the keyboard goes round the window.
class KeyboardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void f6GoesFromPaneToPaneAndTabDownAForm() {
        Author author(test::houseAndGarden);
        Author::click(author.map(), author.card("hall"));
        author.keys("F6");
        QVERIFY(author.find("Inspector")->isAncestorOf(QApplication::focusWidget()));
        for (int top = 0; author.find("Inspector")->isAncestorOf(QApplication::focusWidget()); author.keys("Tab")) {
            const QWidget* focused = QApplication::focusWidget();
            const int y = focused->mapToGlobal(QPoint()).y();
            QVERIFY(y + focused->height() > top);
            top = y;
        }
        author.keys("Shift+F6, Shift+F6");
        QVERIFY(author.map().hasFocus());
    }
};

WEND_SUITE(KeyboardTest)
#include "keyboard_test.moc"
