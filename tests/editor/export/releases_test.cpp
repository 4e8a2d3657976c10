#include "editor/export/releases/sampling.h"
#include "editor/export/releases/save_check.h"
#include "player/support/files/files.h"
#include "runtime/format/project_format.h"
#include "tests/support/chute_game.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTest>

#include <stdexcept>
#include <utility>

namespace wend::test {

using Replacements = QList<std::pair<QByteArray, QByteArray>>;

class ReleasesTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<const Program> chuteWith(const Replacements& replacements = {}) {
        QByteArray project = chuteProject();
        for (const auto& [before, after] : replacements) {
            if (!project.contains(before)) {
                throw std::runtime_error("The game has no " + before.toStdString());
            }
            project.replace(before, after);
        }
        return Program::compile(format::readProject(project.toStdString()));
    }

    static Walkthroughs winning() { return {{"win", chuteWalkthrough().toStdString()}}; }

    static void record(Sidecars& sidecars, const Release& release) {
        const ReleaseFile file = fileFor(release, sidecars);
        sidecars[file.path] = file.text;
    }

    /// By way of its file, as in real use.
    static Releases recorded(const std::shared_ptr<const Program>& game, const Walkthroughs& walkthroughs) {
        Sidecars sidecars;
        record(sidecars, releaseOf(game, walkthroughs, "web"));
        return releasesIn(sidecars);
    }

    static QString wordsOf(const SaveCheck& check) {
        QStringList lines{check.summary};
        for (const SaveFinding& finding : check.findings) {
            lines << finding.words;
        }
        return lines.join('\n');
    }

    /// Going north now costs a coin, and so does the chest. The second coin is upstairs.
    static Replacements toll() {
        return {{R"("variables": [)", R"("variables": [{"id": "coins", "value": 1}, )"},
                {R"("to": "vault")",
                 R"("to": "vault", "if": "coins > 0", "effects": [{"do": "add", "target": "coins", "value": -1}])"},
                {R"("if": "oiled")", R"("if": "oiled and coins > 0")"},
                {R"({"id": "oil",)", R"({"id": "beg", "label": "Beg", "once": true,
                    "effects": [{"do": "add", "target": "coins", "value": 1}]}, {"id": "oil",)"}};
    }

private Q_SLOTS:
    void anUpdateIsJudgedByWhatItDoesToPlayers_data() {
        QTest::addColumn<Replacements>("change");
        QTest::addColumn<QString>("words");
        const QString harmless = "Tried 9 saves of version 1.0: none is set back or stuck.";
        QTest::newRow("nothing") << Replacements() << harmless;
        QTest::newRow("new words") << Replacements{{"Great Hall", "Hall"}, {"Hm.", "Well?"}} << harmless;
        QTest::newRow("an id, with the old one kept")
            << Replacements{{R"("pantry")", R"("larder")"},
                            {R"("id": "larder")", R"("id": "larder", "was": ["pantry"])"}}
            << harmless;
        QTest::newRow("a new lock whose key is in reach")
            << Replacements{{R"("if": "oiled")", R"x("if": "has(key)")x"},
                            {R"("brass key", "in": "hall")", R"("brass key", "in": "cellar")"}}
            << harmless;
        QTest::newRow("a new lock whose key is behind them")
            << Replacements{{R"("if": "oiled")", R"x("if": "has(key)")x"}}
            << "Tried 9 saves of version 1.0: 0 set back, 2 stuck.\n"
               "Players of version 1.0 who saved at “Cellar” or “Vault” would be stuck: they can no longer win. "
               "\"Open the chest\" in Vault needs the brass key, which is in Great Hall, out of reach. "
               "In the walkthrough “win”, this starts after “Slide down”.";
        QTest::newRow("a toll that only a search shows to be too high")
            << toll()
            << "Tried 9 saves of version 1.0: 0 set back, 1 stuck.\n"
               "Players of version 1.0 who saved at “Cellar” would be stuck: they can no longer win. "
               "In the walkthrough “win”, this starts after “Slide down”.";
        QTest::newRow("a thing that they carry")
            << Replacements{{R"("id": "bun", "name": "sticky bun")", R"("id": "tart")"}}
            << "Tried 9 saves of version 1.0: 6 set back, 0 stuck.\n"
               "Players of version 1.0 who saved at “Pantry”, “Great Hall”, “Cellar” or “Vault” would be set back. "
               "They lose “sticky bun”, which is no longer in the game. "
               "In the walkthrough “win”, this starts after “Sticky bun: Take”.";
        QTest::newRow("the place where they are, which is nothing to those who have left it")
            << Replacements{{R"("cellar")", R"("crypt")"}}
            << "Tried 9 saves of version 1.0: 1 set back, 0 stuck.\n"
               "Players of version 1.0 who saved at “Cellar” would be set back. "
               "“Cellar” is gone, so they are back at “Great Hall”. "
               "In the walkthrough “win”, this starts after “Slide down”.";
        QTest::newRow("the line that they are at") << Replacements{{R"("hello")", R"("greeting")"}}
                                                   << "Tried 9 saves of version 1.0: 1 set back, 0 stuck.\n"
                                                      "Players of version 1.0 who saved at “Pantry” would be set back. "
                                                      "Their conversation breaks off, since part of it is gone. "
                                                      "In the walkthrough “win”, this starts after “Cook: Talk”.";
        QTest::newRow("the IFID") << Replacements{{"c0de", "f00d"}}
                                  << "No save of version 1.0 loads.\nPlayers of version 1.0 would lose their saves. "
                                     "The game’s IFID was 0a1b2c3d-0000-4000-8000-00000000c0de, and saves are filed "
                                     "under that.";
    }

    void anUpdateIsJudgedByWhatItDoesToPlayers() {
        QFETCH(Replacements, change);
        QFETCH(QString, words);
        const SaveCheck check = checkSaves(chuteWith(change), recorded(chuteWith(), winning()), {});
        QVERIFY2(wordsOf(check) == words, qPrintable(wordsOf(check)));
        QCOMPARE(check.strandsPlayers(), words.contains("be stuck") || words.contains("lose their saves"));
    }

    void aVariableThatLosesItsIdSetsBackAndStrands() {
        const QString words =
            wordsOf(checkSaves(chuteWith({{R"("oiled")", R"("greased")"}}), recorded(chuteWith(), winning()), {}));
        // The action that sets it is used up, too.
        QVERIFY2(words.contains("8 set back, 8 stuck") && words.contains("“Hinge oiled” is no longer in"),
                 qPrintable(words));
    }

    void whatOnlyTheOldVersionCouldChangeStillCounts() {
        // Nothing oils the hinge now, and the old moves do not win, so the search must start from what the save has.
        const auto game =
            chuteWith({{R"("effects": [{"do": "set", "target": "oiled", "value": true}])", R"("text": "No.")"},
                       {R"("id": "open")", R"("id": "prise")"}});
        const SaveCheck check = checkSaves(game, recorded(chuteWith(), winning()), {});
        QVERIFY2(check.summary.endsWith("0 set back, 1 stuck."), qPrintable(wordsOf(check)));
    }

    void onlyThoseWhoCouldWinCanBecomeStuck() {
        const Releases releases = recorded(
            chuteWith(), {{"rash", "go down\ngo north\n"}, {"timid", "do hall oil\ngo down\ndo cellar quit\n"}});
        QVERIFY(checkSaves(chuteWith(), releases, {}).findings.empty());
        const QString words = wordsOf(checkSaves(chuteWith(toll()), releases, {}));
        QVERIFY2(words.contains("0 set back, 1 stuck") && words.contains("“timid”"), qPrintable(words));
    }

    void withNoTimeToSearchItSaysSoAndClaimsNothing() {
        const SaveCheck check = checkSaves(chuteWith(toll()), recorded(chuteWith(), winning()), {}, nullptr, 0);
        QVERIFY(!check.strandsPlayers());
        QVERIFY2(wordsOf(check).contains("Undecided: 8.") && wordsOf(check).contains("may be stuck"),
                 qPrintable(wordsOf(check)));
    }

    void undoneMovesAndShortcutsAreNoReadersPlay() {
        const Release release = releaseOf(
            chuteWith(), {{"odd", "go east\nundo\ntake key\njump vault\ngo south\n"}, {"stale", "go east\ngo up\n"}},
            "web");
        QCOMPARE(release.plays.at(0).history, std::vector<std::string>{"take key"});
        QCOMPARE(release.plays.at(1).history, std::vector<std::string>{"go east"});
    }

    void everyTemplateIsNoHarmToItself_data() {
        QTest::addColumn<QString>("folder");
        for (const char* name : {"dating", "escape", "gamebook", "mill", "role-playing", "story", "voyage"}) {
            QTest::newRow(name) << QString(WEND_SOURCE_DIR "/templates/") + name;
        }
    }

    void everyTemplateIsNoHarmToItself() {
        QFETCH(QString, folder);
        const QString file = files::findProject(folder);
        const auto game = Program::compile(files::readProject(file));
        const SaveCheck check = checkSaves(game, recorded(game, readWalkthroughs(file)), {});
        QVERIFY2(check.summary.endsWith("none is set back or stuck."), qPrintable(wordsOf(check)));
    }

    void aLongWalkthroughLeavesASmallRecord() {
        const std::string pacing = toStd(QString("go east\ngo west\n").repeated(500));
        const Release release = releaseOf(chuteWith(), {{"long", pacing + chuteWalkthrough().toStdString()}}, "web");
        const std::vector<ReleasedPlay::Save>& saves = release.plays.at(0).saves;
        QVERIFY(saves.size() <= mostReleasedSaves && saves.size() > mostReleasedSaves / 2);
        QVERIFY(saves.back().after > 1000);
        QVERIFY(fileFor(release, {}).text.size() < mostReleasedSaveBytes);
    }

    void noRecordIsEverReplacedByAnotherRelease() {
        Sidecars sidecars;
        record(sidecars, releaseOf(chuteWith(), winning(), "web"));
        record(sidecars, releaseOf(chuteWith(), winning(), "linux"));
        QCOMPARE(releasesIn(sidecars).all.at(0).targets, QStringList({"web", "linux"}));
        record(sidecars, releaseOf(chuteWith({{R"("oiled")", R"("greased")"}}), winning(), "web"));
        record(sidecars, releaseOf(chuteWith({{R"("1.0")", R"("../2: b")"}}), winning(), "web"));
        QStringList paths;
        for (const auto& [path, text] : sidecars) {
            paths << path;
        }
        QCOMPARE(paths, QStringList({"releases/1.0 (2).release", "releases/1.0.release", "releases/2 b.release"}));
    }

    void aRecordPastALimitIsRefused() {
        Release release = releaseOf(chuteWith(), winning(), "web");
        const ReleasedPlay::Save save = release.plays.at(0).saves.at(0);
        release.plays.at(0).saves.assign(mostReleasedSaves, save);
        const ReleaseFile full = fileFor(release, {});
        QCOMPARE(releasesIn({{full.path, full.text}}).faults, QStringList());
        QCOMPARE(releasesIn({{full.path, full.text + std::string(16U << 20U, ' ')}}).faults,
                 QStringList{"releases/1.0.release: the record is larger than 16 MiB"});
        release.plays.push_back({"again", {}, {save}});
        QCOMPARE(releasesIn({{full.path, fileFor(release, {}).text}}).faults,
                 QStringList{"releases/1.0.release: the record has more than 300 saves"});
    }

    void aDamagedRecordIsNamedAndTheOthersAreChecked() {
        Sidecars sidecars;
        record(sidecars, releaseOf(chuteWith(), winning(), "web"));
        const QString sound = toQt(sidecars.begin()->second);
        sidecars["releases/cut.release"] = toStd(sound.left(200));
        sidecars["releases/far.release"] = toStd(QString(sound).replace(R"("after":3)", R"("after":99)"));
        sidecars["releases/new.release"] = toStd(QString(sound).replace(R"(release": 1)", R"(release": 2)"));
        const SaveCheck check = checkSaves(chuteWith(), releasesIn(sidecars), {});
        QVERIFY(check.summary.startsWith("Tried 9 saves"));
        QCOMPARE(check.faults.size(), 3);
        QVERIFY2(check.faults[0].startsWith("releases/cut.release: "), qPrintable(check.faults[0]));
        QVERIFY2(check.faults[1].contains("the record is damaged: walkthroughs/"), qPrintable(check.faults[1]));
        QVERIFY2(check.faults[2].endsWith("needs a newer version of Wend"), qPrintable(check.faults[2]));
    }
};

WEND_SUITE(ReleasesTest)

} // namespace wend::test

#include "releases_test.moc"
