#include "player/web/engine/engine.h"

#include "player/controller/status.h"
#include "player/web/engine/views.h"
#include "runtime/base/strings.h"
#include "runtime/program/program.h"
#include "runtime/protocol/screen_json.h"
#include "runtime/protocol/walkthrough.h"

namespace wend {
namespace {

controller::Action actionNamed(std::string_view name) {
    for (const controller::ActionInfo& info : controller::allActions) {
        if (nameOf(info) == name) {
            return info.action;
        }
    }
    throw InputError("There is no action " + inQuotes(name) + ".");
}

/// A page is given no sure warning before it closes, so it writes the autosave after every change.
Json autosaveAndView(controller::Controller& controller, const controller::Update& update) {
    controller.autosave();
    return viewJson(controller, update);
}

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

Engine::OpenGame::OpenGame(Host& host, Game loaded)
    : game(std::move(loaded)), storage(host, *game->source.header), controller(game, storage) {}

std::string Engine::answer(std::string_view verb, std::string text, const std::string& second) {
    try {
        return compactJson(dispatch(verb, std::move(text), second));
    } catch (const InputError& error) {
        return compactJson(Json::Object{{"error", error.what()}});
    }
}

Json Engine::dispatch(std::string_view verb, std::string text, const std::string& second) {
    if (verb == "open") {
        open_ = std::make_unique<OpenGame>(host_, loadGame(std::move(text)));
        return gameInfoJson(open_->controller.session());
    }
    if (!open_) {
        throw InputError("No game is open.");
    }
    controller::Controller& controller = open_->controller;
    if (verb == "preferLanguages") {
        const std::vector<std::string_view> tags = words(text);
        controller.preferLanguages({tags.begin(), tags.end()});
        return gameInfoJson(controller.session());
    }
    if (verb == "view") {
        return viewJson(controller, {controller::Update::Story::Replaced});
    }
    if (verb == "perform") {
        return autosaveAndView(controller, controller.perform(text));
    }
    if (verb == "act") {
        return autosaveAndView(controller, controller.act(actionNamed(text)));
    }
    if (verb == "loadNamedSave") {
        return autosaveAndView(controller, controller.loadNamedSave(text));
    }
    if (verb == "importSave") {
        return autosaveAndView(controller, controller.importSave(std::move(text), second));
    }
    if (verb == "saveAs") {
        controller.saveAs(text);
        return savesJson(controller);
    }
    if (verb == "deleteNamedSave") {
        controller.deleteNamedSave(text);
        return savesJson(controller);
    }
    if (verb == "saves") {
        return savesJson(controller);
    }
    if (verb == "hasNamedSave") {
        return controller.hasNamedSave(text);
    }
    if (verb == "exportSave") {
        controller.noteExported();
        return controller.exportSave();
    }
    if (verb == "exportNamedSave") {
        return controller.exportNamedSave(text);
    }
    if (verb == "autosave") {
        controller.autosave();
        return controller.warning();
    }
    if (verb == "actions") {
        return actionsJson(controller);
    }
    if (verb == "transcript") {
        return controller.transcript();
    }
    if (verb == "pages") {
        return pageLinksJson(controller);
    }
    if (verb == "page") {
        return pageJson(controller.openPage(text));
    }
    if (verb == "map") {
        return mapJson(controller.session());
    }
    if (verb == "labelled") {
        return controller::labelled(controller.session(), text, second);
    }
    if (verb == "remarked") {
        return controller.session().wording(Message::Remarked, {text, second});
    }
    if (verb == "walk") {
        return replay(open_->game, std::move(text));
    }
    throw InputError("There is no verb " + inQuotes(verb) + ".");
}

} // namespace wend
