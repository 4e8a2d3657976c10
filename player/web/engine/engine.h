#pragma once

#include "player/controller/controller.h"
#include "player/web/engine/browser_storage.h"

#include <memory>

namespace wend {

/// The controller, as the web page talks to it. A request is a verb with its arguments, and each answer is JSON that is
/// ready to be drawn. player/web/types.d.ts describes the verbs and their answers.
class Engine {
public:
    /// The host must outlive it.
    explicit Engine(Host& host) : host_(host) {}

    /// A refusal gives `{"error": "…"}`, and changes nothing. Few verbs take a second text, such as a file's name.
    std::string answer(std::string_view verb, std::string text, const std::string& second = {});

private:
    struct OpenGame {
        OpenGame(Host& host, Game loaded);

        Game game;
        BrowserStorage storage;
        controller::Controller controller;
    };

    Json dispatch(std::string_view verb, std::string text, const std::string& second);

    Host& host_;
    std::unique_ptr<OpenGame> open_;
};

} // namespace wend
