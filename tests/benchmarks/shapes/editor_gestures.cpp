#include "editor/app/pages.h"
#include "editor/app/save_progress.h"
#include "player/desktop/view/page_bar.h"
#include "player/desktop/view/play_view.h"
#include "tests/benchmarks/editor/measures.h"
#include "tests/benchmarks/shapes/gestures.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QEventLoop>
#include <QRandomGenerator>
#include <QTabBar>
#include <QTimer>

#include <filesystem>

namespace wend::benchmark {
namespace {

using test::Author;

/// Each is 2 MB of noise. They are one file under many names, to spare the disk.
void writePictures(const Author& author, int count) {
    QImage noise(830, 830, QImage::Format_RGB32);
    QRandomGenerator(1).fillRange(reinterpret_cast<quint32*>(noise.bits()), noise.sizeInBytes() / 4);
    const auto pathOf = [&](int number) { return author.path(QString("pictures/p%1.png").arg(number)); };
    QDir().mkpath(author.path("pictures"));
    noise.save(pathOf(0), nullptr, 90);
    for (int number = 1; number < count; ++number) {
        std::filesystem::create_hard_link(toStd(pathOf(0)), toStd(pathOf(number)));
    }
}

void writeTranslations(const Author& author, int count, int scenes) {
    std::string catalogue;
    for (int scene = 0; scene < scenes; ++scene) {
        catalogue += numbered("msgctxt \"locations/p#/description\"\nmsgid \"Scene # is about the piano.\"\n"
                              "msgstr \"Szene # handelt vom Klavier.\"\n\n",
                              scene);
    }
    for (int language = 0; language < count; ++language) {
        author.write(QString("translations/de-%1.po").arg(100 + language), QByteArray::fromStdString(catalogue));
    }
}

class EditorTrial {
public:
    EditorTrial(const Shape& shape, int count) : shape_(shape), count_(count) {}

    std::vector<Timing> run() {
        open();
        edit();
        turnPages();
        play();
        save();
        return watch_.timings();
    }

private:
    /// Until the check, and whatever waits for a pause in the typing, has been shown.
    void rest(const std::string& name) {
        watch_.timeLongestStall(name, [this] {
            for (QDeadlineTimer quiet(500); !quiet.hasExpired();) {
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
                if (!author_.workspace().diagnostics.isUpToDate()) {
                    quiet.setRemainingTime(500);
                }
            }
        });
    }

    void reveal(const std::string& place) {
        author_.workspace().selection().reveal(author_.project().resolve(GamePlace(place)));
    }

    void open() {
        if (shape_.name == "pictures") {
            writePictures(author_, count_);
        } else if (shape_.name == "languages") {
            writeTranslations(author_, count_, shape_.fixedCount);
        }
        for (int i = 0; shape_.name == "walkthroughs" && i < count_; ++i) {
            author_.write(QString("walkthroughs/way%1.walk").arg(i), QByteArray("go round\n").repeated(50));
        }
        const QString file = author_.write("game.wend.json", QByteArray::fromStdString(projectOf(shape_, count_)));
        watch_.time("open", [&] { author_.workspace().document.open(file); });
        rest("after opening");
        require(!author_.workspace().diagnostics.program()->hasErrors(), "make a sound game");
    }

    void edit() {
        watch_.time("select the location", [&] { reveal("locations/hub"); });
        author_.workspace().selection().set({});
        const std::string place = placeToTypeIn(shape_, count_);
        watch_.time("go to the text", [&] { reveal(place); });
        watch_.timeKeystroke("keystroke", [&] { author_.type("q"); });
        require(author_.at(place).contains("qqqqq"), "type");
        rest("after typing");
        if (shape_.name == "words") {
            watch_.time("preview", [&] { author_.keys("Ctrl+P"); });
            require(author_.sees("Preview of the text"), "preview");
            watch_.timeKeystroke("keystroke with the preview", [&] { author_.type("q"); });
            rest("after that");
        }
        watch_.time("undo", [&] { author_.keys("Ctrl+Z"); });
        watch_.time("go to anything", [&] { author_.keys("Ctrl+K"); });
        author_.keys("Esc, Ctrl+F");
        watch_.time("search", [&] { author_.type("e"); });
        author_.keys("Backspace");
        author_.turnTo("Problems");
    }

    void turnPages() {
        reveal("locations/hub");
        auto& pages = *author_.window().findChild<Pages*>();
        for (int page = 1; page <= pages.count(); ++page) {
            const int index = page % pages.count();
            watch_.time("page " + toStd(pages.tabText(index)), [&] { pages.setCurrentIndex(index); });
            if (author_.sees("Prose")) {
                author_.find("Prose")->setFocus();
                watch_.timeKeystroke("keystroke on the Write page", [&] { author_.type("w"); });
                require(author_.at("locations/hub/description").contains("wwwww"), "write");
            }
        }
        rest("after the pages");
    }

    void play() {
        watch_.time("F5", [&] { author_.keys("F5"); });
        if (shape_.name == "moves") {
            watch_.time("replay", [&] { Q_EMIT author_.workspace().requests.replay(QStringList(count_, "go round")); });
        }
        auto& view = author_.widget<PlayView>("Game");
        const std::size_t moves = view.session()->historySize();
        author_.keys("1, 1");
        watch_.time("a move", [&] { author_.keys("1"); });
        require(view.session()->historySize() == moves + 3, "move");
        watch_.time("undo a move", [&] { author_.click("Undo move"); });
        if (auto* link = view.findChild<PageBar*>()->findChild<QAbstractButton*>()) {
            watch_.time("a page of the game", [&] { link->click(); });
            QApplication::activeModalWidget()->close();
        }
        typeWhilePlaying(view);
        watch_.time("Why not?", [&] { author_.click("Why not?"); });
        auto& tabs = author_.widget<QTabBar>("Play-testing tools");
        for (int tab = 1; tab < tabs.count(); ++tab) {
            watch_.time("tab " + toStd(tabs.tabText(tab).section(' ', 0, 0)), [&] { tabs.setCurrentIndex(tab); });
        }
        author_.keys("Shift+F5");
    }

    void typeWhilePlaying(const PlayView& view) {
        reveal("locations/hub/description");
        Author::settle();
        // It hands the window the keyboard, if a dialog has had it.
        author_.keys("End");
        watch_.timeKeystroke("keystroke while playing", [&] {
            author_.type("z");
            // A quick typist's pace, in which the game is compiled again and may be replayed.
            QEventLoop loop;
            QTimer::singleShot(100, &loop, &QEventLoop::quit);
            loop.exec();
        });
        rest("after typing while playing");
        require(view.session()->program().source.locations()[0].description.find("zzzzz") != std::string::npos,
                "replay");
    }

    void save() {
        watch_.time("save", [&] { author_.keys("Ctrl+S"); });
        require(!author_.workspace().document.isModified(), "save");
        if (shape_.name != "pictures") {
            return;
        }
        const QString copy = author_.path("elsewhere/copy.wend.json");
        QDir().mkpath(author_.path("elsewhere"));
        watch_.timeLongestStall("save as", [&] {
            saveWithProgress(author_.workspace().document, copy, IfChanged::Refuse, &author_.window());
        });
        require(QFile::exists(author_.path("elsewhere/pictures/p0.png")), "copy the pictures");
    }

    const Shape& shape_;
    int count_;
    Author author_;
    Stopwatch watch_;
};

} // namespace

std::vector<Timing> timeEditor(const Shape& shape, int count) {
    return EditorTrial(shape, count).run();
}

} // namespace wend::benchmark
