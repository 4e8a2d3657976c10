#include "tests/benchmarks/languages/five_languages.h"

#include "editor/manuscript/translation/worksheet.h"
#include "runtime/format/project_format.h"
#include "runtime/translation/languages.h"
#include "runtime/wend.h"
#include "tests/benchmarks/editor/measures.h"

#include <QDir>
#include <QScrollBar>
#include <QTableView>

#include <algorithm>
#include <ctime>

namespace wend::benchmark {
namespace {

constexpr int sceneCount = 5'000;
constexpr int wordsInScene = 95;

/// One scene in five has logic in its text, and one in ten a thing.
std::string largeGame() {
    Json::Array locations;
    Json::Array entities;
    const auto idOf = [](int scene) { return "scene_" + std::to_string(scene % sceneCount); };
    for (int scene = 0; scene < sceneCount; ++scene) {
        std::string text = scene % 5 == 0 ? "{if turn > 9}Again{else}Now{end} {cycle rain|wind}." : "";
        for (int word = 0; word < wordsInScene; ++word) {
            text += (word == 50 ? "\n\nword" : " word") + std::to_string((scene * 31 + word) % 97);
        }
        const Json::Object exit{{"id", "on"}, {"label", "Go on ahead"}, {"to", idOf(scene + 1)}};
        locations.emplace_back(Json::Object{{"id", idOf(scene)},
                                            {"name", "Scene " + std::to_string(scene)},
                                            {"description", text},
                                            {"exits", Json::Array{exit}}});
        if (scene % 10 == 0) {
            entities.emplace_back(Json::Object{{"id", "in_" + idOf(scene)}, {"name", "old lamp"}, {"in", idOf(scene)}});
        }
    }
    return compactJson(Json::Object{{"wend", 2}, {"start", idOf(0)}, {"locations", locations}, {"entities", entities}});
}

std::string catalogueOf(const model::Game& game, const std::string& language) {
    translation::Worksheet sheet = translation::worksheetOf(game, language, {});
    for (translation::Row& row : sheet.rows) {
        if (row.isWanted) {
            const bool isThing = row.source.key.starts_with("entities/");
            row.match = {translation::Match::Status::Current, row.source.words + (isThing ? " {feminine}" : " ja"),
                         row.source.words};
        }
    }
    return sheet.catalogue(*game.header);
}

/// Milliseconds of this thread's processor time, which other work on the machine hardly changes.
double threadTimeOf(const std::function<void()>& work) {
    const auto now = [] {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return 1e3 * static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e6;
    };
    const double start = now();
    work();
    return now() - start;
}

double medianThreadTime(int repeats, const std::function<void()>& work) {
    std::vector<double> times(repeats);
    std::ranges::generate(times, [&] { return threadTimeOf(work); });
    return median(std::move(times));
}

void walk(Session& session, int turns) {
    for (int turn = 0; turn < turns; ++turn) {
        session.perform("go on");
    }
}

double microsecondsOfTurn(const Game& game) {
    Session session(game);
    return 1000 * medianThreadTime(9, [&] { walk(session, sceneCount); }) / sceneCount;
}

double switchingTime(const Game& game) {
    Session session(game);
    walk(session, 500);
    return medianThreadTime(3, [&] { session.switchTo(translation::inLanguage(game, "de")); });
}

void measurePlay(const std::string& alone, model::Game project) {
    const Game inFolder = Program::compile(project);
    project.languages = translation::publishedLanguages(project);
    const std::string bytes = format::writeProject(project);
    const Game exported = loadGame(bytes);
    print("open_one_language_ms", medianThreadTime(3, [&] { loadGame(alone); }));
    print("open_five_languages_ms", medianThreadTime(3, [&] { loadGame(bytes); }));
    print("turn_one_language_us", microsecondsOfTurn(loadGame(alone)));
    print("turn_source_of_five_us", microsecondsOfTurn(exported));
    print("turn_german_of_five_us", microsecondsOfTurn(translation::inLanguage(exported, "de")));
    const model::Game inGerman = translation::projectInLanguage(exported, "de");
    print("turn_written_in_german_us", microsecondsOfTurn(Program::compile(inGerman)));
    print("switch_export_ms", switchingTime(exported));
    print("switch_project_ms", switchingTime(inFolder));
}

void measureTranslatePage(const std::string& project, const model::Languages& languages) {
    test::Author author;
    QDir().mkpath(author.path("translations"));
    for (const model::Translation& each : languages.translations) {
        author.write("translations/" + toQt(each.language) + ".po", QByteArray::fromStdString(*each.catalogue));
    }
    author.workspace().document.open(author.write("large.wend.json", QByteArray::fromStdString(project)));
    author.check();
    print("page_open_ms", threadTimeOf([&] { author.choose({"View", "Translate"}); }));
    const auto& table = author.widget<QTableView>("Texts to translate");
    require(QTest::qWaitFor([&] { return table.model()->rowCount() > sceneCount; }, 60'000), "list the texts");

    print("page_scroll_ms", medianThreadTime(41, [&] { test::Author::wheel(*table.viewport(), {5, 50}, {0, -120}); }));
    require(table.verticalScrollBar()->value() > 0, "scroll");
    test::Author::click(*table.viewport(), {5, 50});
    author.click("Translated text");
    print("page_keystroke_ms", medianThreadTime(41, [&] { author.type("x"); }));
    const int steps = author.undoSteps();
    print("page_next_text_ms", medianThreadTime(9, [&] { author.keys("X, Ctrl+Return"); }));
    require(author.undoSteps() == steps + 9, "translate");
}

} // namespace

void measureLanguages() {
    const std::string bytes = largeGame();
    model::Game project = format::readProject(bytes);
    auto languages = std::make_shared<model::Languages>();
    for (const char* tag : {"de", "es", "fr", "ja"}) {
        languages->translations.push_back({tag, std::make_shared<std::string>(catalogueOf(project, tag)), {}});
    }
    project.languages = languages;
    measurePlay(bytes, std::move(project));
    measureTranslatePage(bytes, *languages);
}

} // namespace wend::benchmark
