#include "player/web/engine/engine.h"

#include "player/controller/status.h"
#include "player/web/engine/views.h"
#include "runtime/base/strings.h"
#include "runtime/play/step_lines.h"
#include "runtime/protocol/screen_json.h"
#include "runtime/protocol/walkthrough.h"

namespace wend {
namespace {

constexpr std::size_t exchangesRetold = 40;

/// Every screen and the last save, so that two builds of the runtime can be compared.
Json replay(const Game& game, std::string walkthrough) {
    Json::Array screens;
    std::string save;
    const auto failure = runWalkthrough(game, Walkthrough::parse(std::move(walkthrough)), [&](const Session& session) {
        std::string screen;
        appendScreenJson(screen, session);
        screens.emplace_back(std::move(screen));
        save = session.save();
    });
    return Json::Object{{"screens", std::move(screens)}, {"save", save}, {"failure", failure ? failure->message : ""}};
}

} // namespace

std::string Engine::answer(std::string_view verb, std::string text) {
    try {
        return compactJson(obey(verb, std::move(text)));
    } catch (const InputError& error) {
        return compactJson(Json::Object{{"error", error.what()}});
    }
}

Json Engine::obey(std::string_view verb, std::string text) {
    if (verb == "open") {
        Game game = loadGame(std::move(text));
        session_ = Session(game);
        game_ = std::move(game);
        undoLimit_.startFrom(*session_);
        return bookJson(*session_);
    }
    if (!session_) {
        throw InputError("No game is open.");
    }
    if (verb == "save") {
        return session_->save();
    }
    if (verb == "transcript") {
        return reading::transcriptOf(*session_);
    }
    if (verb == "map") {
        return mapJson(*session_);
    }
    return verb == "walk" ? replay(game_, std::move(text)) : play(verb, std::move(text));
}

Json Engine::play(std::string_view verb, std::string text) {
    std::vector<std::string> notices;
    std::vector<Exchange> story;
    if (verb == "perform") {
        if (session_->perform(text)) {
            story.push_back({session_->screen().chosen, session_->screen().passage});
        }
    } else if (verb == "start") {
        session_ = Session(game_, {parseSeed(text), {}});
        if (!session_->openingError().empty()) {
            notices.push_back(session_->openingError());
        }
        undoLimit_.startFrom(*session_);
    } else if (verb == "load") {
        notices = session_->load(std::move(text));
        undoLimit_.startFrom(*session_);
    } else if (verb == "undo" && undoLimit_.allowsUndo(*session_)) {
        session_->undo();
    } else if (verb == "redo") {
        session_->redo();
    } else {
        throw InputError(inQuotes(verb) + " cannot be done now.");
    }
    undoLimit_.follow(*session_);
    if (verb != "perform") {
        story = session_->transcript(exchangesRetold);
    }
    Json::Object view = viewJson(*session_, story);
    view.emplace_back("canUndo", undoLimit_.allowsUndo(*session_));
    view.emplace_back("canRedo", session_->canRedo());
    view.emplace_back("notices", Json::Array(notices.begin(), notices.end()));
    return view;
}

} // namespace wend
