#include "editor/app/safekeeping/safety_bar.h"
#include "editor/project/backups.h"
#include "editor/project/merge.h"
#include "editor/project/private_folder.h"
#include "player/support/files/files.h"
#include "runtime/format/project_format.h"
#include "tests/support/suite.h"
#include "tests/support/window/author.h"

#include <QDir>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTest>

#include <string>
#include <vector>

namespace wend::test {

/// Merging, recovery and backups, on each sort of record that the role-playing template has.
class RolePlayingRecordsTest : public QObject {
    Q_OBJECT

    struct Change {
        std::string place;
        Json value;
    };

    /// The two change different fields of the same elements.
    const std::vector<Change> ours_{{"quests/tell_the_bees/objectives/find_the_swarm/name", "Find them"},
                                    {"codex/telling/section", "Rites"},
                                    {"sheet/body/name", "Flesh"},
                                    {"pages/warrant/name", "Licence"},
                                    {"classes/drover/bonus", Json::Object{{"brawn", 3}}},
                                    {"achievements/goose_step/hint", "Honk."},
                                    {"formulas/ready_to_tell/if", "has(house_key)"},
                                    {"statuses/stung/lasts", 5},
                                    {"routines/scramble/parameters/fall/type", "stat"},
                                    {"entities/encounter/foes/0/count", 2},
                                    {"kinds/hornet/loot/0/chance", 10},
                                    {"entities/osk_thole/schedule/dusk", "skep_green"},
                                    {"advancement/levels/0/at", 20},
                                    {"creation/points", 5},
                                    {"clock/minutes", 15}};
    const std::vector<Change> theirs_{{"quests/tell_the_bees/objectives/find_the_swarm/optional", true},
                                      {"codex/telling/name", "Telling"},
                                      {"sheet/body/beside", false},
                                      {"pages/warrant/text", "Torn."},
                                      {"classes/drover/name", "Herd"},
                                      {"achievements/goose_step/secret", true},
                                      {"formulas/ready_to_tell/name", "Ready"},
                                      {"statuses/stung/holds", true},
                                      {"entities/encounter/repeats", true},
                                      {"kinds/hornet/experience", 6},
                                      {"entities/osk_thole/schedule/night", "churchyard"},
                                      {"advancement/level", "wits"},
                                      {"creation/ask_name", false},
                                      {"clock/starts", 9}};

    static model::Game shipped() {
        return files::readProject(WEND_SOURCE_DIR "/templates/role-playing/role-playing.wend.json");
    }

    static void make(Edit& edit, const std::vector<Change>& changes) {
        for (const auto& [place, value] : changes) {
            const FieldAddress field = edit.project().resolve(GamePlace(place));
            edit.set(field.element, field.key, value);
            QVERIFY2(fieldCalled(*edit.project().element(field.element), field.key)
                             .get(*edit.project().element(field.element)) == value,
                     place.c_str());
        }
    }

    static model::Game changed(model::Game game, const std::vector<Change>& changes) {
        Project project;
        project.reset(std::move(game));
        Edit edit(project);
        make(edit, changes);
        return project.game();
    }

    static QString textOf(const model::Game& game) { return toQt(format::writeProject(game)); }

    static void openTemplate(Author& author, const QString& file) {
        files::write(file, format::writeProject(shipped()));
        author.workspace().document.open(file);
    }

private Q_SLOTS:
    void aMergeKeepsBothSidesChanges() {
        const Merge merge = mergeGames(shipped(), changed(shipped(), ours_), changed(shipped(), theirs_));
        QCOMPARE(merge.conflicts, std::vector<std::string>());
        QCOMPARE(textOf(merge.game), textOf(changed(changed(shipped(), ours_), theirs_)));
    }

    void aMergeLosesNeitherVersionOfAField() {
        const std::vector<Change> others{{"statuses/stung/lasts", 7771}, {"kinds/hornet/loot/0/chance", 7772}};
        const Merge merge = mergeGames(shipped(), changed(shipped(), ours_), changed(shipped(), others));
        QCOMPARE(merge.conflicts.size(), 2U);
        QCOMPARE(merge.game.statuses()[0].lasts, 5.0);
        QVERIFY(textOf(merge.game).contains("7771") && textOf(merge.game).contains("7772"));
    }

    void unsavedChangesAreRecoveredOntoAFileThatHasChanged() {
        const QTemporaryDir home;
        const QString file = home.filePath("bees.wend.json");
        {
            Author author;
            openTemplate(author, file);
            author.workspace().document.edit("", [&](Edit& edit) { make(edit, ours_); });
            QVERIFY(QSignalSpy(&author.window().safety().recovery(), &Recovery::written).wait(30'000));
            // As a crash would leave it: a copy with no editor behind it.
            QDir copies(privateFolder("recovery"));
            QVERIFY(copies.rename(copies.entryList(QDir::Dirs | QDir::NoDotAndDotDot).value(0), "crashed"));
        }
        files::write(file, format::writeProject(changed(shipped(), theirs_)));
        Author author;
        author.window().safety().offerRecovery();
        author.click("Recover them");
        QCOMPARE(author.json(), textOf(changed(changed(shipped(), ours_), theirs_)));
        QTRY_VERIFY(Recovery::leftovers().empty());
    }

    void aBackupNamesWhatChangedAndRestoresIt() {
        Author author;
        const QString file = author.path("bees.wend.json");
        openTemplate(author, file);
        QTRY_COMPARE(backupsOf(file).size(), 1);
        author.workspace().document.edit("", [&](Edit& edit) { make(edit, ours_); });
        author.keys("Ctrl+S");
        QTRY_COMPARE(backupsOf(file).size(), 2);
        author.choose({"File", "Backups"});
        author.keys("Down");
        const QString differences = author.widget<QPlainTextEdit>("What restoring would change").toPlainText();
        for (const char* words : {"quest “Tell the bees”", "status “Stung”", "class “Drover”", "“Goose step”"}) {
            VERIFY_HAS(differences, words);
        }
        author.click("Restore");
        QCOMPARE(author.json(), textOf(shipped()));
    }
};

WEND_SUITE(RolePlayingRecordsTest)

} // namespace wend::test

#include "role_playing_records_test.moc"
