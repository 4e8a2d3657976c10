#include "editor/app/settings/shortcuts.h"
#include "editor/panels/export/export_panel.h"
#include "tests/editor/app/safekeeping/tour.h"
#include "tests/support/suite.h"
#include "tests/support/window/author.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDesktopServices>
#include <QDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QPushButton>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTest>
#include <QThread>
#include <QTimer>
#include <QUrl>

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

    /// A key can press what no click may, and an export would be written wherever the typing has pointed it.
    static void disarmExports(Author& author) {
        const auto* panel = author.window().findChild<ExportPanel*>();
        for (QPushButton* button : panel->findChildren<QPushButton*>()) {
            button->blockSignals(true);
        }
        for (QLineEdit* line : panel->findChildren<QLineEdit*>()) {
            line->blockSignals(true);
        }
    }

    static void closePopups() {
        while (QWidget* popup = QApplication::activePopupWidget()) {
            popup->close();
        }
    }

    /// The mouse keeps to `part`, for as long as that is in sight.
    static void act(Author& author, QWidget& part, QRandomGenerator& dice) {
        QWidget* popup = QApplication::activePopupWidget();
        QWidget& beneath = part.visibleRegion().isEmpty() ? author.window() : part;
        QWidget& front = popup ? *popup : beneath;
        // Below the menu bar, whose commands are run by name.
        const auto anywhere = [&] {
            return QPoint(dice.bounded(front.width()),
                          dice.bounded(&front == &author.window() ? 60 : 0, front.height()));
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

public Q_SLOTS:
    /// Takes the place of the program that would show a folder or a page.
    void ignoreAddress(const QUrl& /*address*/) {}

private Q_SLOTS:
    void initTestCase() {
        for (const char* scheme : {"file", "http", "https", "mailto"}) {
            QDesktopServices::setUrlHandler(scheme, this, "ignoreAddress");
        }
    }

    void cleanupTestCase() {
        for (const char* scheme : {"file", "http", "https", "mailto"}) {
            QDesktopServices::unsetUrlHandler(scheme);
        }
    }

    void anythingThatIsDoneInTheWindowCanBeUndone_data() {
        QTest::addColumn<int>("seed");
        QTest::addColumn<QString>("name");
        const QStringList names{"story", "mill", "role-playing"};
        for (int seed = 1; seed <= std::max(3, qEnvironmentVariableIntValue("WEND_MONKEYS")); ++seed) {
            QTest::addRow("%d", seed) << seed << names[seed % names.size()];
        }
    }

    void anythingThatIsDoneInTheWindowCanBeUndone() {
        QFETCH(int, seed);
        QFETCH(QString, name);
        Author author;
        test::startWithMarkupInNames(author, name);
        disarmExports(author);
        const QString before = author.json();
        const Sidecars sidecars = *author.project().sidecars();
        QStringList markup;
        QTimer dismisser;
        connect(&dismisser, &QTimer::timeout, [&markup] {
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
                markup << test::markupThatActs();
                dialog->reject();
            }
            // A button's menu waits for an answer in an event loop of its own.
            if (QWidget* popup = QApplication::activePopupWidget();
                popup && QThread::currentThread()->loopLevel() > 0) {
                markup << test::markupThatActs();
                popup->close();
            }
        });
        dismisser.start(0);
        QRandomGenerator dice(seed);
        const auto roam = [&](QWidget& part, int steps) {
            for (int step = 1; step <= steps; ++step) {
                act(author, part, dice);
                if (step % 40 == 0) {
                    author.check();
                }
            }
            markup << test::markupThatActs();
            closePopups();
        };
        QStringList reached;
        test::tour(author, [&](const QString& stop, QWidget& part) {
            if (part.isVisible()) {
                reached << stop;
            }
            roam(part, 15);
        });
        roam(author.window(), 120);
        QStringList wanted{"Map",        "Write",   "Dialogues", "Game",     "Proof",
                           "Manuscript", "Publish", "Translate", "locations"};
        if (name == "role-playing") {
            wanted << "quests" << "encounters" << "classes" << "statuses" << "codex" << "achievements";
        }
        wanted.removeIf([&](const QString& stop) { return reached.contains(stop); });
        QCOMPARE(wanted, QStringList());
        QVERIFY2(markup.isEmpty(), qPrintable(markup.join('\n')));
        author.window().setFocus();
        QVERIFY(author.workspace().document.undoStack().count() > 0);
        author.workspace().document.undoStack().setIndex(0);
        QCOMPARE(author.json(), before);
        QVERIFY(*author.project().sidecars() == sidecars);
    }
};

WEND_SUITE(MonkeyTest)

#include "monkey_test.moc"
