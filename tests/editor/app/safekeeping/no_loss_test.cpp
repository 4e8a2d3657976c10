#include "editor/app/safekeeping/file_watch.h"
#include "editor/app/safekeeping/recovery.h"
#include "editor/project/backups.h"
#include "editor/project/file_transaction.h"
#include "editor/project/private_folder.h"
#include "player/support/files/files.h"
#include "runtime/format/project_format.h"
#include "tests/editor/app/safekeeping/disk_steps.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QSet>
#include <QTemporaryDir>
#include <QTest>

#include <memory>
#include <optional>

namespace wend::test {
namespace {

/// Each piece of work is a word that occurs nowhere else: `mine12` of the author's, `theirs13` of somebody else's.
using Words = QSet<QString>;

Words wordsIn(const std::string& text) {
    static const QRegularExpression word(R"((mine|theirs)\d+)");
    Words words;
    for (const QRegularExpressionMatch& match : word.globalMatch(toQt(text))) {
        words << match.captured();
    }
    return words;
}

Words wordsIn(const std::map<QString, std::string>& files) {
    Words words;
    for (const auto& [name, text] : files) {
        words += wordsIn(text);
    }
    return words;
}

/// An author, a colleague and a bad disk at work on one project. It keeps its own account of which words must survive.
class Ordeal {
public:
    explicit Ordeal(quint32 seed) : dice_(seed) {
        writeTree(folder_.path(), {{"g.wend.json", R"({"wend": 1, "locations": [{"id": "a"}, {"id": "b"}]})"},
                                   {"walkthroughs/w0.walk", "# start\n"}});
        startEditor();
    }

    void step() {
        const int roll = dice_.bounded(100);
        if (roll < 25) {
            edit();
        } else if (roll < 30) {
            deleteWalkthrough();
        } else if (roll < 45) {
            undoOrRedo();
        } else if (roll < 65) {
            changeOutside();
        } else if (roll < 78) {
            editor_->watch.lookNow();
        } else if (roll < 84) {
            save();
        } else if (roll < 90) {
            saveOnBadDisk();
        } else if (roll < 95) {
            killWhileSaving();
        } else {
            kill();
        }
    }

    /// Saves, and gives the words that are neither in the folder nor, if the author deleted them, in a backup.
    QStringList lost() {
        save();
        Words backedUp;
        for (const Backup& backup : backupsOf(file())) {
            backedUp += wordsIn(backup.sidecars());
        }
        const Words onDisk = wordsIn(readTree(folder_.path()));
        return ((wanted_ - onDisk) + (deletedFromDisk_ - onDisk - backedUp)).values();
    }

    int failedSaves = 0;
    int killedSaves = 0;
    int merges = 0;
    int halfSaves = 0;

private:
    struct Editor {
        Document document;
        Recovery recovery{document};
        FileWatch watch{document};
    };

    Document& document() { return editor_->document; }
    QString file() const { return folder_.filePath("g.wend.json"); }
    QString someWalkthrough() { return QString("w%1").arg(dice_.bounded(4)); }

    std::string newWord(const char* whose) {
        const QString word = whose + QString::number(++words_);
        wanted_ << word;
        return toStd(word);
    }

    Words wordsInEditor() {
        return wordsIn(format::writeProject(document().project().game())) + wordsIn(*document().project().sidecars());
    }

    /// Adds a location, or adds to the notes of one, where the two sides are likely to collide.
    void writeInGame(Edit& edit, const char* whose) {
        if (dice_.bounded(2) == 0) {
            model::Location location;
            location.id = newWord(whose);
            edit.add(model::Collection::Locations, location);
        } else {
            const RecordKey key = edit.project().find(dice_.bounded(2) == 0 ? "a" : "b");
            edit.set(key, "notes", edit.project().element(key)->notes + ' ' + newWord(whose));
        }
    }

    void edit() {
        document().edit("Edit", [&](Edit& edit) {
            const int what = dice_.bounded(3);
            if (what != 0) {
                writeInGame(edit, "mine");
            }
            if (const QString name = someWalkthrough(); what != 1) {
                const std::string text = sidecarText(*edit.project().walkthroughs(), name).value_or("");
                edit.setWalkthrough(name, text + "# " + newWord("mine") + '\n');
            }
        });
    }

    void deleteWalkthrough() {
        const Words before = wordsInEditor();
        document().edit("Delete", [&](Edit& edit) { edit.setWalkthrough(someWalkthrough(), std::nullopt); });
        wanted_ -= before - wordsInEditor();
    }

    void undoOrRedo() {
        QUndoStack& stack = document().undoStack();
        for (int steps = dice_.bounded(1, 4); steps > 0; --steps) {
            const Words before = wordsInEditor();
            const bool undoes = dice_.bounded(3) != 0;
            const QString label = undoes ? stack.undoText() : stack.redoText();
            stack.setIndex(stack.index() + (undoes ? -1 : 1));
            const Words gone = before - wordsInEditor();
            if (label == "Delete") {
                wanted_ -= gone;
            } else if (label == "Edit" || label == "Recover") {
                // To undo is to give up one's own work, and never anybody else's.
                wanted_.removeIf([&](const QString& word) { return gone.contains(word) && word.startsWith("mine"); });
            }
        }
    }

    void changeOutside() {
        if (dice_.bounded(2) == 0) {
            Project theirs;
            theirs.reset(files::readProject(file()));
            Edit edit(theirs);
            writeInGame(edit, "theirs");
            files::write(file(), format::writeProject(theirs.game()));
            return;
        }
        const QString path = folder_.filePath("walkthroughs/" + someWalkthrough() + ".walk");
        QDir(folder_.path()).mkpath("walkthroughs");
        files::write(path, (QFile::exists(path) ? files::read(path) : "") + "# " + newWord("theirs") + '\n');
    }

    /// As the author would, who always answers "Keep both".
    void save() {
        if (document().onDisk().fileState() == FileState::Changed) {
            ++merges;
            document().mergeFromDisk();
        }
        const Sidecars before = readSidecars(folder_.path());
        document().saveAs(file());
        for (const SidecarChange& change : sidecarChanges(before, readSidecars(folder_.path()))) {
            if (!change.after) {
                deletedFromDisk_ += wordsIn(change.before.value_or(""));
            }
        }
    }

    void saveOnBadDisk() {
        settleInterruptedTransaction(folder_.path());
        const FileTree before = readTree(folder_.path());
        int stepsLeft = dice_.bounded(6);
        try {
            const DiskSteps steps([&] { return stepsLeft-- != 0; });
            save();
        } catch (const InputError&) {
            ++failedSaves;
            halfSaves += readTree(folder_.path()) == before ? 0 : 1;
        }
    }

    FileTree recoveryCopy() {
        if (document().isModified()) {
            editor_->recovery.writeNow();
        }
        return readTree(privateFolder("recovery"));
    }

    void killWhileSaving() {
        const FileTree copy = recoveryCopy();
        const Sidecars before = readSidecars(folder_.path());
        std::optional<FileTree> atKill;
        int stepsLeft = dice_.bounded(8);
        {
            const DiskSteps steps([&] {
                if (stepsLeft-- == 0) {
                    atKill = readTree(folder_.path());
                }
                return true;
            });
            save();
        }
        if (!atKill) {
            return;
        }
        ++killedSaves;
        const Sidecars after = readSidecars(folder_.path());
        writeTree(folder_.path(), *atKill);
        const Sidecars found = readSidecars(folder_.path());
        halfSaves += found == before || found == after ? 0 : 1;
        writeTree(folder_.path(), *atKill);
        restartWith(copy);
    }

    void kill() { restartWith(recoveryCopy()); }

    void restartWith(const FileTree& copy) {
        editor_.reset();
        writeTree(privateFolder("recovery"), copy);
        for (int changes = dice_.bounded(3); changes > 0; --changes) {
            changeOutside();
        }
        startEditor();
    }

    void startEditor() {
        editor_ = std::make_unique<Editor>();
        if (const std::vector<RecoveryCopy> leftovers = Recovery::leftovers(); leftovers.empty()) {
            document().open(file());
        } else {
            editor_->recovery.restore(leftovers.front());
        }
    }

    QRandomGenerator dice_;
    QTemporaryDir folder_;
    std::unique_ptr<Editor> editor_;
    int words_ = 0;
    Words wanted_;
    Words deletedFromDisk_;
};

} // namespace

class NoLossTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// WEND_SEEDS asks for a longer run.
    void nothingIsLostInAnyOrderOfEvents() {
        const int seeds = std::max(40, qEnvironmentVariableIntValue("WEND_SEEDS"));
        int failedSaves = 0;
        int killedSaves = 0;
        int merges = 0;
        for (int seed = 1; seed <= seeds; ++seed) {
            Ordeal ordeal(seed);
            for (int step = 0; step < 40; ++step) {
                ordeal.step();
            }
            const QStringList lost = ordeal.lost();
            QVERIFY2(lost.isEmpty(), qPrintable(QString("Seed %1 lost %2").arg(seed).arg(lost.join(' '))));
            QVERIFY2(ordeal.halfSaves == 0, qPrintable(QString("Seed %1 left half a save").arg(seed)));
            failedSaves += ordeal.failedSaves;
            killedSaves += ordeal.killedSaves;
            merges += ordeal.merges;
        }
        QVERIFY(failedSaves > 10 && killedSaves > 10 && merges > 10);
    }
};

WEND_SUITE(NoLossTest)

} // namespace wend::test

#include "no_loss_test.moc"
