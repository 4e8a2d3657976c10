// The desktop player loses no reader's progress without a question.
#include "tests/player/player_driver.h"
#include "tests/support/suite.h"

#include <QFileDialog>

using namespace wend;
using namespace wend::test;

class ProgressTest : public QObject {
    Q_OBJECT

    std::optional<FreshReader> data_;

private Q_SLOTS:
    void init() { data_.emplace(); }
    void cleanup() { data_.reset(); }

    void aDoubleClickTakesOneChoiceButUndoesTwice() {
        const Lighthouse game;
        PlayerDriver reader(game);
        reader.click({"New game", "East"});
        // The second half, on the choice that the first has drawn.
        QWidget* next = reader.find("West");
        QTest::mouseDClick(next, Qt::LeftButton);
        QTest::mouseRelease(next, Qt::LeftButton);
        QVERIFY2(reader.find("West"), "the second half went back west");

        reader.click({"West", "boathook", "Take", "East"});
        Author::doubleClick(*reader.find("Undo"), {10, 10});
        QVERIFY(reader.find("East"));
        reader.click({"boathook"});
        QVERIFY(reader.find("Take"));
    }

    void loadingAsksAndTheMenuLeadsBack() {
        const Lighthouse game;
        {
            PlayerDriver reader(game);
            reader.click({"New game"});
            reader.press("Ctrl+S Return Escape");
            reader.click({"East"});
            reader.press("Ctrl+O");
            reader.click({"Load: The Quay"});
            VERIFY_HAS(reader.words(), "in place of the game that you are playing?\nThe Quay");
            reader.click({"Cancel", "Close"});
            QVERIFY(reader.find("West"));
            reader.press("Ctrl+O");
            reader.click({"Load: The Quay", "Load"});
            QVERIFY(reader.find("East"));
        }
        PlayerDriver reader(game);
        reader.click({"Continue"});
        reader.press("F10 Down Down Return");
        QVERIFY(reader.find("West"));
    }

    void aStaleWindowDoesNotWriteOverANewerOne() {
        const Lighthouse game;
        PlayerDriver stale(game);
        stale.click({"New game"});
        QTRY_VERIFY(FolderStorage(*game.program()->source.header).contains(controller::Slot::autosave()));
        {
            PlayerDriver newer(game);
            newer.click({"Continue", "East"});
        }
        QTRY_VERIFY(stale.words().contains("This game has gone on in another window"));
        stale.click({"boathook", "Take"});
        QVERIFY(!stale.window().close());
        stale.click({"Cancel", "Switch to that game"});
        QVERIFY(stale.find("West") && !stale.words().contains("another window"));
        stale.press("F10 Down Down Return");
        VERIFY_HAS(stale.words(), "You take the boathook.");
    }

    void aSaveMadeElsewhereIsNotReplacedUnasked() {
        const Lighthouse game;
        PlayerDriver reader(game);
        reader.click({"New game"});
        reader.press("Ctrl+S");
        FolderStorage elsewhere(*game.program()->source.header);
        const auto slot = controller::Slot::named("The Quay");
        elsewhere.write(slot, "theirs");
        reader.click({"Save"});
        VERIFY_HAS(reader.words(), "Replace this save?\nThe Quay");
        reader.click({"Cancel", "Delete: The Quay"});
        VERIFY_HAS(reader.words(), "Delete this save?\nThe Quay");
        reader.click({"Cancel"});
        QWidget* copyOut = reader.find("Save to a file: The Quay");
        Author::whenAsked([&] {
            auto* chooser = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
            QTest::keyClick(chooser->focusWidget(), Qt::Key_A, Qt::ControlModifier);
            QTest::keyClicks(chooser->focusWidget(), game.path("copy.save"));
            static_cast<QDialog*>(chooser)->accept();
        });
        Author::click(*copyOut, copyOut->rect().center());
        QCOMPARE(toQt(files::read(game.path("copy.save"))), "theirs");
        reader.click({"Replace", "Replace"});
        VERIFY_HAS(toQt(elsewhere.read(slot)), "wend_save");
    }

    void aGameThatCannotBeKeptSaysSoUntilItIsLeft() {
        const Lighthouse game;
        files::write(data_->path("wend"), "in the way");
        PlayerDriver reader(game);
        reader.click({"New game"});
        QTRY_VERIFY(reader.words().contains("Your progress cannot be kept here."));
        reader.click({"East"});
        VERIFY_HAS(reader.words(), "Your progress cannot be kept here.");
        QVERIFY(!reader.window().close());
        VERIFY_HAS(reader.words(), "Leave anyway?");
        reader.click({"Leave"});
        QVERIFY(!reader.window().isVisible());
    }
};

WEND_SUITE(ProgressTest)
#include "progress_test.moc"
