#include "player/support/files/files.h"
#include "tests/editor/import/imported_game.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace wend::test {

class FoldersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { folder_ = std::make_unique<QTemporaryDir>(); }

    void aTweegoTreeIsOneGameWithItsPicturesAndSounds() {
        write("meta/data.tw", ":: StoryData\n{\"format\": \"SugarCube\", \"start\": \"Gate\"}\n:: "
                              "StoryInit\n<<cacheaudio b 'audio/Bell.ogg'>>");
        write("story/a.tw", ":: Gate\nA gate. [[Orchard]]\n");
        write("story/b.twee", ":: Orchard\nPears.[img[A pear|pear]]<<audio b play>>\n");
        write("story/empty.tw", "");
        write("art/pear.png", "pear");
        write("dist/audio/bell.ogg", "bell");
        write("dist/index.html", "<tw-storydata name='Built'></tw-storydata>");
        ImportedGame game(imported({""}));
        QCOMPARE(game.cases(), "");
        QVERIFY((game.imported().project.companions ==
                 CompanionFiles{{"pictures/pear.png", "pear"}, {"sounds/bell.ogg", "bell"}}));
        QCOMPARE(game.location("orchard").description, "Pears.\n![A pear](pictures/pear.png)");
        game.choose("Orchard");
        QCOMPARE(game.screen().passage.cues.at(0).path, "sounds/bell.ogg");
    }

    void severalYarnFilesAreOneDialogue() {
        write("a.yarn", "title: Start\n---\nMo: Off to the pier.\n<<jump Pier>>\n===\n");
        write("b.yarn", "title: Pier\n---\nMo: Gulls everywhere. #line:g1\n===\n");
        QCOMPARE(ImportedGame(imported({"a.yarn", "b.yarn"})).text(), "Mo: Off to the pier. Mo: Gulls everywhere.");

        write("old/b.yarn", "title: Pier\n---\nNo.\n===\n");
        VERIFY_HOLDS(toQt(imported({""}).warnings.at(0)), "in b.yarn and again in old/b.yarn");
        write("voice/g1.wav", "gulls");
        write("p.yarnproject", "{\"sourceFiles\": [\"**/*.yarn\"], \"excludeFiles\": [\"old/*\"]}");
        const ImportedGame game(imported({"p.yarnproject"}));
        QCOMPARE(game.cases(), "");
        QCOMPARE(game.screen().passage.cues.at(0).path, "sounds/g1.wav");
    }

    void whatIsAmissNamesTheFiles() {
        write("notes.txt", "milk");
        VERIFY_HOLDS(refusal({""}), "no Twee, Yarn, Trizbort or Twine HTML file to import; it has notes.txt");
        write("a.tw", ":: Hall\n[[Vault]]\n:: Vault\nold\n");
        write("b.tw", ":: Vault\nnew\n");
        ImportedGame game(imported({""}));
        VERIFY_HOLDS(toQt(game.imported().warnings.at(0)), "is not in a.tw, b.tw");
        VERIFY_HOLDS(toQt(game.imported().warnings.at(1)), "in a.tw and again in b.tw");
        QCOMPARE(game.choose("Vault"), "new");
        write("c.yarn", "title: Start\n---\nHi\n===\n");
        VERIFY_HOLDS(refusal({""}), "c.yarn: this cannot be one game with");
        write("c.yarn", "title: Start\n---\nHi");
        VERIFY_HOLDS(refusal({""}), "c.yarn: line 3");
    }

    void linksOutOfTheFolderOrInACircleAreNotFollowed() {
        write("story/a.tw", ":: Start\nHi\n");
        write("private/b.tw", ":: Diary\nMine\n");
        QVERIFY(QFile::link(folder_->filePath("private"), folder_->filePath("story/out")));
        QVERIFY(QFile::link(folder_->filePath("story"), folder_->filePath("story/round")));
        if (!QFileInfo(folder_->filePath("story/out")).isSymbolicLink()) {
            QSKIP("This system makes no symbolic links.");
        }
        const importing::Imported story = imported({"story"});
        QCOMPARE(story.count("passages"), 1U);
        QCOMPARE(story.cases.size(), 2U);
    }

    void whatIsPastALimitIsRefused() {
        write("deep/" + QString("d/").repeated(33) + "a.tw", ":: Start\n");
        VERIFY_HOLDS(refusal({"deep"}), "at most 32 deep");
        for (const QString name : {"large/a.tw", "large/b.tw"}) {
            write(name, "");
            QVERIFY(QFile::resize(folder_->filePath(name), 33 << 20));
        }
        VERIFY_HOLDS(refusal({"large"}), "b.tw: what is imported may be at most 64 MiB");
        write("lines.tw", ":: Start" + std::string(5'000'001, '\n'));
        VERIFY_HOLDS(refusal({"lines.tw"}), "lines.tw: what is imported may have at most 5000000 lines");
        write("yarn/p.yarnproject", toStd(R"({"excludeFiles": [)" + QString("\"a\",").repeated(1'000) + "\"a\"]}"));
        VERIFY_HOLDS(refusal({"yarn"}), "p.yarnproject: excludeFiles may have at most 1000 patterns");
        QVERIFY(QFile::resize(folder_->filePath("yarn/p.yarnproject"), 2 << 20));
        VERIFY_HOLDS(refusal({"yarn"}), "p.yarnproject: a Yarn project may be at most 1 MiB");
    }

    void aFolderMayHoldTwentyThousandEntries() {
        write("a.tw", ":: Start\nHi\n");
        for (int number = 1; number < 20'000; ++number) {
            QVERIFY(QFile(folder_->filePath(QString::number(number))).open(QIODevice::WriteOnly));
        }
        QCOMPARE(refusal({""}), "");
        QVERIFY(QDir(folder_->path()).mkdir("one more"));
        VERIFY_HOLDS(refusal({""}), "at most 20000 files and folders");
    }

    void onlyThePicturesThatAreUsedCountTowardsTheirLimit() {
        write("small.png", "x");
        write("large.png", "");
        QVERIFY(QFile::resize(folder_->filePath("large.png"), 512 << 20));
        write("a.tw", ":: Start\n[img[small.png]]\n");
        QCOMPARE(refusal({""}), "");
        write("a.tw", ":: Start\n[img[small.png]][img[large.png]]\n");
        VERIFY_HOLDS(refusal({""}), "large.png: an import may bring at most 512 MiB");
    }

    void casesAreGroupedByCause() {
        write(
            "a.yarn",
            "title: Start\n---\n<<fade>>\n<<shake 1>>\n<<shake 2>>\n<<jump A>>\n===\ntitle: B\n---\n<<jump C>>\n===\n");
        const importing::Imported script = imported({"a.yarn"});
        QStringList causes;
        for (const importing::Cause& cause : script.causes()) {
            causes.append(QString::number(cause.cases.size()) + ' ' + toQt(cause.message).left(12));
        }
        QCOMPARE(causes.join('|'), "2 <<shake>> is|1 <<fade>> is |2 The node \"A\"");
        VERIFY_HOLDS(toQt(script.causes().back().message), "The same goes for \"C\".");
        QCOMPARE(script.verdict(), "Nodes that keep all their logic: 1 of 2.");
    }

    void aStoryThatFindsItsWayByJavaScriptIsWarnedOf() {
        write("a.tw", ":: Start\nHi [[B]]\n:: B\nb\n:: C\nc\n");
        QVERIFY(imported({""}).warnings.empty());
        write("way.js", "Engine.play('C')");
        VERIFY_HOLDS(toQt(imported({""}).warnings.at(0)),
                     "will not play through. Its links reach 2 of its 3 passages.");
        write("b.tw", ":: StoryInit\n<<set $a to 1>>\n");
        VERIFY_HOLDS(toQt(imported({""}).warnings.at(0)), "that need no link: 1 of the 4 in all.");
    }

private:
    void write(const QString& name, std::string_view contents) {
        QVERIFY(QDir().mkpath(QFileInfo(folder_->filePath(name)).path()));
        files::write(folder_->filePath(name), contents);
    }

    importing::Imported imported(QStringList names) const {
        std::ranges::for_each(names, [this](QString& name) { name = folder_->filePath(name); });
        return importing::SourceFile(names).convert();
    }

    QString refusal(const QStringList& names) const {
        try {
            imported(names);
            return {};
        } catch (const InputError& error) {
            return toQt(error.what());
        }
    }

    std::unique_ptr<QTemporaryDir> folder_;
};

WEND_SUITE(FoldersTest)

} // namespace wend::test

#include "folders_test.moc"
