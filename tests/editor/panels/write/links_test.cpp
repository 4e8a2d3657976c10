#include "editor/panels/problems/fixes.h"
#include "tests/editor/panels/write/novelist.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wend;
using wend::test::Novelist;

class LinksTest : public QObject {
    Q_OBJECT

    static void rename(Novelist& writer, const std::string& id) {
        writer.workspace().selection().reveal({writer.project().find(id), "name"});
        Novelist::settle();
        writer.keys("End");
    }

    /// Applies the cure of the first problem with a code, and gives its label.
    static QString cure(Novelist& writer, const std::string& code) {
        writer.check();
        for (const PlacedProblem& each : writer.workspace().diagnostics.problems()) {
            if (const std::optional<Fix> fix = fixFor(writer.project(), each.problem);
                fix && each.problem.code == code) {
                writer.workspace().document.edit(fix->label, fix->apply);
                return fix->label;
            }
        }
        return {};
    }

private Q_SLOTS:
    void aSceneWithTwoNewChoicesIsOnlyTyped() {
        Novelist writer;
        writer.type("She could [[catch the train->The station]] or [[Ring him]].");
        QCOMPARE(writer.text(), "She could [[catch the train->The station]] or [[Ring him]].");
        QCOMPARE(writer.exits(), "[catch the train>station] [Ring him>ring_him]");
        QVERIFY(writer.at("locations/station/position") != writer.at("locations/ring_him/position"));
        writer.keys("F5");
        const QString screen = writer.words(writer.find("Game"));
        QCOMPARE(screen.count("catch the train"), 1);
    }

    void everyFormMakesTheExit_data() {
        QTest::addColumn<QString>("link");
        for (const char* link : {"[[up->The attic]]", "[[the ATTIC<-up]]", "[[up|The attic]]", "[[up->attic]]"}) {
            QTest::newRow(link) << link;
        }
    }

    void everyFormMakesTheExit() {
        QFETCH(QString, link);
        Novelist writer;
        writer.type(link);
        QCOMPARE(writer.exits(), "[up>attic]");
        QCOMPARE(writer.project().keys(model::Collection::Locations).size(), 2U);
    }

    void namesComplete() {
        Novelist writer;
        writer.type("[[the atti\n and [[down->Cell\n.");
        QCOMPARE(writer.text(), "[[The attic]] and [[down->Cell]].");
        QCOMPARE(writer.exits(), "[The attic>attic] [down>cell]");
    }

    void whatIsNoNameMakesNoLocation() {
        Novelist writer;
        writer.type("[[web->https://example.org]] [[on->go north]] \\[[plain]] [[back->previous]]");
        QCOMPARE(writer.project().keys(model::Collection::Locations).size(), 2U);
    }

    void inAWorldASmallNameWaitsToBeAskedFor() {
        Novelist writer;
        writer.type("[[ferrywoman]] [[down->cellar\n");
        QCOMPARE(writer.exits(), "[down>cellar]");
        QCOMPARE(writer.at("locations/ferrywoman"), "missing");
    }

    void mendingASlipLeavesNoBlankScene() {
        Novelist writer;
        writer.type("[[Quau]]");
        writer.keys("Left, Left, Backspace");
        writer.type("y");
        writer.keys("End");
        QCOMPARE(writer.exits(), "[Quay>quay]");
        QCOMPARE(writer.at("locations/quau"), "missing");
    }

    void mendingASlipIntoAnOldNameRemovesOnlyAnUntouchedScene_data() {
        QTest::addColumn<QString>("field");
        for (const char* field : {"", "description", "music", "notes"}) {
            QTest::newRow(*field == 0 ? "untouched" : field) << field;
        }
    }

    void mendingASlipIntoAnOldNameRemovesOnlyAnUntouchedScene() {
        QFETCH(QString, field);
        Novelist writer;
        writer.type("[[up->The attc]]");
        const RecordKey slip = writer.project().find("attc");
        QVERIFY(slip != noRecord);
        if (!field.isEmpty()) {
            writer.workspace().document.edit({}, [&](Edit& edit) { edit.set(slip, toStd(field), "mine"); });
        }
        writer.keys("Left, Left, Left");
        writer.type("i");
        writer.keys("Esc, End");
        QCOMPARE(writer.exits(), "[up>attic]");
        QCOMPARE(writer.project().element(slip) == nullptr, field.isEmpty());
    }

    void aChoiceFollowsItsLinkThroughARename() {
        Novelist writer;
        writer.type("[[The attic]]");
        rename(writer, "attic");
        writer.type(" stair");
        QCOMPARE(writer.exits(), "[The attic stair>attic]");
    }

    void aChoiceThatOnlyALinkOffersShowsTheLinksWords() {
        Novelist writer(R"("description": "[[up->The attic]]",
            "exits": [{"id": "up", "label": "Climb", "to": "attic", "listed": false}])");
        QCOMPARE(writer.widget<ProseBox>("Choice").text(), "up");
        writer.keys("Down");
        writer.type("stairs");
        QCOMPARE(writer.text(), "[[upstairs->The attic]]");
        QCOMPARE(writer.exits(), "[upstairs>attic]");
    }

    void playWaitsForALinkThatIsBeingTyped() {
        Novelist writer(R"("description": "Go")");
        writer.keys("F5");
        writer.prose().setFocus();
        writer.keys("End");
        writer.type(" [[up->The at");
        const auto notes = [&] { return writer.words(writer.find("Notes on the play")); };
        writer.keys("Esc");
        QTRY_VERIFY(notes().contains("once this link is finished"));
        QVERIFY(!notes().contains("error"));
        writer.keys("Home");
        QTRY_VERIFY(notes().contains("The game has an error"));
    }

    void aDeletedLinkLosesOnlyAnExitThatItMade() {
        Novelist writer;
        writer.type("[[up->The attic]] [[again->The attic]] [[Yard]] {if");
        const Address yard = writer.project().resolve(GamePlace("locations/letter/exits/yard")).element;
        writer.workspace().document.edit({}, [&](Edit& edit) { edit.set(yard, "if", "told"); });
        writer.prose().select(0, 17);
        writer.keys("Delete");
        QCOMPARE(writer.exits(), "[again>attic] [Yard>yard]");
        writer.keys("Ctrl+A, Delete");
        QCOMPARE(writer.exits(), "[Yard>yard]");
        writer.keys("Ctrl+Z");
        QCOMPARE(writer.exits(), "[again>attic] [Yard>yard]");
    }

    void linksFollowANameThroughEmptyAndTakenOnes() {
        Novelist writer;
        writer.type("In [[the attic]], [[up->The attic]], [[here->The letter]].");
        rename(writer, "attic");
        for (int i = 0; i < 9; ++i) {
            writer.keys("Backspace");
        }
        writer.type("The letterbox");
        QCOMPARE(writer.text(), "In [[the letterbox]], [[up->The letterbox]], [[here->The letter]].");
        writer.keys("Ctrl+Z");
        QCOMPARE(writer.text(), "In [[the attic]], [[up->The attic]], [[here->The letter]].");
        QCOMPARE(writer.exits(), "[the attic>attic] [here>letter]");
    }

    void aNameThatNoLinkCanHoldGivesWayToTheId() {
        Novelist writer;
        writer.type("[[The attic]]");
        rename(writer, "attic");
        writer.type("|2");
        QCOMPARE(writer.text(), "[[The attic->attic]]");
    }

    void linksFollowAnId() {
        Novelist writer;
        writer.type("[[up->attic]] [[The attic]]");
        writer.workspace().selection().reveal({writer.project().find("attic"), "id"});
        writer.fill("Id", "loft\n");
        QCOMPARE(writer.text(), "[[up->loft]] [[The attic]]");
        QCOMPARE(writer.exits(), "[up>loft]");
    }

    void linksWorkInTheInspectorToo() {
        Novelist writer;
        writer.keys("F4");
        writer.workspace().selection().select(writer.project().find("attic"));
        writer.fill("Description", "[[down->Yard]]");
        QCOMPARE(writer.exits("attic"), "[down>yard]");
    }

    void deadLinksHaveCures() {
        Novelist writer(R"("description": "😀 [[up->The attic]], [[away->go north]]")");
        QCOMPARE(cure(writer, "dead-link"), "Make the exit");
        QCOMPARE(writer.exits(), "[up>attic]");
        QCOMPARE(cure(writer, "dead-link"), "Keep the words, without the link");
        QCOMPARE(writer.text(), "😀 [[up->The attic]], away");
        QCOMPARE(cure(writer, "dead-link"), "");
    }

    void aLinkToNothingOffersTheLocation() {
        Novelist writer(R"("description": "[[out->Windy quay]]")");
        QCOMPARE(cure(writer, "unknown-name"), "Make the location “Windy quay”");
        QCOMPARE(writer.exits(), "[out>windy_quay]");
    }
};

WEND_SUITE(LinksTest)

#include "links_test.moc"
