#pragma once

#include "player/controller/progress.h"
#include "runtime/wend.h"

namespace wend {

/// What the web page talks to. A request is a verb and a text, and each answer is JSON that is ready to be drawn:
/// the page knows no rule of play. player/web/types.d.ts describes the verbs and their answers.
class Engine {
public:
    /// A refusal gives `{"error": "…"}`, and changes nothing.
    std::string answer(std::string_view verb, std::string text);

private:
    Json obey(std::string_view verb, std::string text);
    Json play(std::string_view verb, std::string text);

    Game game_;
    std::optional<Session> session_;
    reading::UndoLimit undoLimit_;
};

} // namespace wend
