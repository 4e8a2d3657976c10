#include "tests/player/lighthouse.h"
#include "tests/player/player_driver.h"
#include "tests/support/suite.h"

#include <QMenu>
#include <QTest>

using namespace wend::test;

class LanguageChoiceTest : public QObject {
    Q_OBJECT

    static void choose(const QString& language) {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        for (QAction* choice : menu->actions()) {
            if (choice->text() == language) {
                Author::click(*menu, menu->actionGeometry(choice).center());
                return;
            }
        }
        QFAIL(qPrintable(language));
    }

private Q_SLOTS:
    void aGameInOneLanguageOffersNoChoice() {
        const FreshReader data;
        const Lighthouse game;
        QVERIFY(!PlayerDriver(game).find("Language"));
    }

    void theChoiceIsRememberedAndTheGameGoesOn() {
        const FreshReader data;
        const Lighthouse game;
        game.write("game/translations/de.po", "msgctxt \"title\"\nmsgid \"The Unlit Lamp\"\nmsgstr \"Kein Licht\"\n");
        {
            PlayerDriver reader(game);
            reader.click({"New game", "boathook", "Take"});
        }
        {
            PlayerDriver reader(game);
            const QWidget* link = reader.find("Language");
            reader.click({"Language"});
            const QWidget* menu = QApplication::activePopupWidget();
            QVERIFY(menu);
            QCOMPARE(menu->pos(), link->mapToGlobal(QPoint(0, link->height())));
            choose("Deutsch");
            VERIFY_HAS(reader.words(), "Kein Licht");
        }
        PlayerDriver reader(game);
        QCOMPARE(reader.window().windowTitle(), "Kein Licht");
        reader.click({"Weiter", "boathook"});
        QVERIFY(reader.find("Benutzen") && !reader.find("Nehmen"));
    }
};

WEND_SUITE(LanguageChoiceTest)

#include "language_choice_test.moc"
