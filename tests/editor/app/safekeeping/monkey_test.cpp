#include "editor/app/settings/shortcuts.h"
#include "editor/project/templates.h"
#include "tests/support/suite.h"
#include "tests/support/window/author.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialog>
#include <QMenuBar>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTest>
#include <QThread>

using namespace wend;
using wend::test::Author;

class MonkeyTest : public QObject {
    Q_OBJECT

    /// What would leave the window: files, other programs, and other projects.
    static bool isOffLimits(const QString& words) {
        static const QRegularExpression leaves("^(File|Help) ›|Export|Prove|Balance|Random|folder|CSV|Save|Open a",
                                               QRegularExpression::CaseInsensitiveOption);
        return words.contains(leaves);
    }

    static void act(Author& author, QRandomGenerator& dice) {
        QWidget* popup = QApplication::activePopupWidget();
        QWidget& front = popup ? *popup : author.window();
        // Below the menu bar, whose commands are run by name.
        const auto anywhere = [&] {
            return QPoint(dice.bounded(front.width()), dice.bounded(popup ? 0 : 60, front.height()));
        };
        const auto nameOf = [](const QWidget* widget) {
            const auto* button = qobject_cast<const QAbstractButton*>(widget);
            return button ? button->accessibleName() + button->text() : QString();
        };
        const QPoint at = anywhere();
        const int sort = dice.bounded(12);
        if (sort < 6 && isOffLimits(nameOf(front.childAt(at)))) {
            return;
        }
        if (sort < 2 || (popup && sort < 6)) {
            Author::click(front, at, dice.bounded(5) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
        } else if (sort < 4) {
            Author::doubleClick(front, at);
        } else if (sort < 6) {
            Author::drag(front, at, anywhere());
        } else if (sort == 6) {
            author.type(QStringList{"gold", "{if ", "a: ", "-1", "é*", "->", "@"}.at(dice.bounded(7)));
        } else if (sort == 7) {
            author.keys(QStringList{"Return", "Tab", "Shift+Tab", "Esc", "Del", "Backspace", "Down", "Up", "Ctrl+A",
                                    "Ctrl+C", "Ctrl+V"}
                            .at(dice.bounded(11)));
        } else if (sort < 10) {
            QList<QAbstractButton*> buttons = front.findChildren<QAbstractButton*>();
            buttons.removeIf(
                [&](QAbstractButton* each) { return each->visibleRegion().isEmpty() || isOffLimits(nameOf(each)); });
            if (QAbstractButton* button = buttons.value(dice.bounded(std::max<qsizetype>(1, buttons.size())))) {
                Author::click(*button, button->rect().center());
            }
        } else if (!popup) {
            const std::vector<MenuCommand> commands = commandsIn(*author.window().findChild<QMenuBar*>());
            if (const MenuCommand& command = commands[dice.bounded(static_cast<int>(commands.size()))];
                !isOffLimits(command.trail)) {
                command.action->trigger();
                Author::settle();
            }
        }
    }

private Q_SLOTS:
    void anythingThatIsDoneInTheWindowCanBeUndone_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(3, qEnvironmentVariableIntValue("WEND_MONKEYS")); ++seed) {
            QTest::addRow("%d", seed) << seed;
        }
    }

    void anythingThatIsDoneInTheWindowCanBeUndone() {
        QFETCH(int, seed);
        Author author;
        author.workspace().document.start(instantiateTemplate("mill"));
        const QString before = author.json();
        const Walkthroughs walkthroughs = *author.project().walkthroughs();
        QTimer dismisser;
        connect(&dismisser, &QTimer::timeout, [] {
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
                dialog->reject();
            }
            // A button's menu waits for an answer in an event loop of its own.
            if (QWidget* popup = QApplication::activePopupWidget();
                popup && QThread::currentThread()->loopLevel() > 0) {
                popup->close();
            }
        });
        dismisser.start(0);
        QRandomGenerator dice(seed);
        for (int step = 0; step < 400; ++step) {
            act(author, dice);
            if (step % 40 == 0) {
                author.check();
            }
        }
        while (QWidget* popup = QApplication::activePopupWidget()) {
            popup->close();
        }
        author.window().setFocus();
        QVERIFY(author.workspace().document.undoStack().count() > 0);
        author.workspace().document.undoStack().setIndex(0);
        QCOMPARE(author.json(), before);
        QVERIFY(*author.project().walkthroughs() == walkthroughs);
    }
};

WEND_SUITE(MonkeyTest)

#include "monkey_test.moc"
