// Measures a game of 500,000 words in five languages: opening, a turn, switching, and what the Translate page does.
#include "editor/manuscript/translation/worksheet.h"
#include "runtime/format/project_format.h"
#include "runtime/translation/languages.h"
#include "runtime/wend.h"

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <functional>

namespace {

using namespace wend;

constexpr int sceneCount = 5'000;
constexpr int wordsInScene = 95;
constexpr int turnCount = 2'000;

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

/// The least processor time of three runs, in milliseconds.
double timeOf(const std::function<void()>& work) {
    double least = 1e9;
    for (int run = 0; run < 3; ++run) {
        const std::clock_t start = std::clock();
        work();
        least = std::min(least, 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    return least;
}

double microsecondsOfTurn(const Game& game) {
    Session session(game);
    const double all = timeOf([&] {
        for (int turn = 0; turn < turnCount; ++turn) {
            session.perform("go on");
        }
    });
    return 1000 * all / turnCount;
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

} // namespace

int main() {
    const std::string bytes = largeGame();
    model::Game project = format::readProject(bytes);
    auto languages = std::make_shared<model::Languages>();
    for (const char* tag : {"de", "es", "fr", "ja"}) {
        languages->translations.push_back({tag, std::make_shared<std::string>(catalogueOf(project, tag)), {}});
    }
    project.languages = languages;
    const Game inFolder = Program::compile(project);
    project.languages = translation::publishedLanguages(project);
    const std::string exportedBytes = format::writeProject(project);
    const Game exported = loadGame(exportedBytes);

    std::printf("Opening, one language           %8.1f ms\n", timeOf([&] { loadGame(bytes); }));
    std::printf("Opening an export, five         %8.1f ms\n", timeOf([&] { loadGame(exportedBytes); }));
    std::printf("A turn, one language            %8.1f us\n", microsecondsOfTurn(loadGame(bytes)));
    std::printf("A turn, the source of five      %8.1f us\n", microsecondsOfTurn(exported));
    std::printf("A turn, in German               %8.1f us\n",
                microsecondsOfTurn(translation::inLanguage(exported, "de")));
    for (const Game& game : {exported, inFolder}) {
        Session session(game);
        for (int turn = 0; turn < 500; ++turn) {
            session.perform("go on");
        }
        std::printf("Switching at turn 500, %-8s %8.1f ms\n", game == exported ? "export" : "project",
                    timeOf([&] { session.switchTo(translation::inLanguage(game, "de")); }));
    }
    translation::Worksheet sheet;
    const std::string& german = *languages->translations.front().catalogue;
    std::printf("Translate page, off its thread  %8.1f ms\n",
                timeOf([&] { sheet = translation::worksheetOf(inFolder->source, "de", german); }));
    std::printf("Translate page, leaving a text  %8.1f ms\n", timeOf([&] { sheet.catalogue(*project.header); }));
}
