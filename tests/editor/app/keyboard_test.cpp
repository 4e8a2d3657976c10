#include "editor/project/templates.h"
#include "tests/editor/app/sample_games.h"
#include "tests/support/suite.h"
#include "tests/support/window/author.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAccessible>
#include <QApplication>
#include <QLineEdit>
#include <QTextEdit>

using namespace wend;
using wend::test::Author;

/// Every page and dialog on a small screen, without a mouse.
class KeyboardTest : public QObject {
    Q_OBJECT

    static QString nameOf(QWidget* widget) {
        return QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
    }

    /// What Tab does not reach, has no name, or is too narrow for its words.
    static QStringList faultsIn(Author& author) {
        QWidget* window = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &author.window();
        QSet<QWidget*> reached;
        for (int repeats = 0; repeats < 12; author.keys("Tab")) {
            repeats = reached.contains(QApplication::focusWidget()) ? repeats + 1 : 0;
            reached << QApplication::focusWidget();
        }
        QStringList faults;
        for (QWidget* widget : window->findChildren<QWidget*>()) {
            const auto* button = qobject_cast<QAbstractButton*>(widget);
            const bool isControl = button || qobject_cast<QLineEdit*>(widget) || qobject_cast<QTextEdit*>(widget) ||
                                   qobject_cast<QAbstractItemView*>(widget);
            if (!isControl || !widget->isVisible() || !widget->isEnabled() || widget->window() != window ||
                widget->focusPolicy() == Qt::NoFocus || widget->focusProxy()) {
                continue;
            }
            const QString what = QString("%1 “%2”").arg(widget->metaObject()->className(), nameOf(widget));
            if (nameOf(widget).isEmpty()) {
                faults << what + " has no name";
            }
            // Arrow keys move within a group.
            if (!reached.contains(widget) && !(button && button->autoExclusive())) {
                faults << what + " is not reached";
            }
            if (button && widget->width() < widget->sizeHint().width() && nameOf(widget).size() < 20) {
                faults << what + " is cut short";
            }
        }
        return faults;
    }

private Q_SLOTS:
    void everyControlIsReachedNamedAndWhole_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("button");
        for (const char* keys : {"Ctrl+1, Down", "Ctrl+2, Down", "Ctrl+3, Down", "Ctrl+4, Down", "Ctrl+5, Down",
                                 "Ctrl+7", "Ctrl+8", "F5, Ctrl+2", "F5, Ctrl+4", "Ctrl+F", "Ctrl+,", "Ctrl+Shift+E"}) {
            QTest::newRow(keys) << keys << "";
        }
        for (const char* section : {"story", "features", "protagonist", "combat", "look", "assets"}) {
            QTest::newRow(section) << "Ctrl+6" << QString("Show ") + section;
        }
    }

    void everyControlIsReachedNamedAndWhole() {
        QFETCH(QString, keys);
        QFETCH(QString, button);
        Author author;
        author.window().resize(1366, 740);
        author.workspace().document.start(instantiateTemplate("mill"));
        author.check();
        author.keys(keys);
        if (!button.isEmpty()) {
            author.click(button);
        }
        const QStringList faults = faultsIn(author);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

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
