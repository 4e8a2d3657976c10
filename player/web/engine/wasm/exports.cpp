#include "player/web/engine/engine.h"

#include <emscripten.h>

/// The answer ends in a zero byte, and is good until the next request.
extern "C" EMSCRIPTEN_KEEPALIVE const char* wendRequest(const char* verb, const char* text, std::size_t size) {
    static wend::Engine engine;
    static std::string answer;
    answer = engine.answer(verb, {text, size});
    return answer.c_str();
}
