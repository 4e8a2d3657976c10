// Binds the engine to JavaScript. EngineFactory in player/web/types.d.ts is the other side.
#include "player/web/engine/engine.h"

#include <emscripten/bind.h>
#include <emscripten/val.h>

namespace {

using emscripten::val;

class PageHost : public wend::Host {
public:
    explicit PageHost(val host) : host_(std::move(host)) {}

    std::optional<std::string> getItem(const std::string& key) const override {
        const val value = host_.call<val>("getItem", key);
        if (value.isNull()) {
            return std::nullopt;
        }
        return value.as<std::string>();
    }

    bool setItem(const std::string& key, const std::string& value) override {
        return host_.call<bool>("setItem", key, value);
    }

    bool removeItem(const std::string& key) override { return host_.call<bool>("removeItem", key); }

    std::vector<std::string> keysUnder(const std::string& prefix) const override {
        return emscripten::vecFromJSArray<std::string>(host_.call<val>("keysUnder", prefix));
    }

    double now() const override { return host_.call<double>("now"); }

private:
    val host_;
};

class PageEngine {
public:
    explicit PageEngine(val host) : host_(std::move(host)), engine_(host_) {}

    std::string answer(const std::string& verb, std::string text, const std::string& fileName) {
        return engine_.answer(verb, std::move(text), fileName);
    }

private:
    PageHost host_;
    wend::Engine engine_;
};

} // namespace

EMSCRIPTEN_BINDINGS(wend) {
    emscripten::class_<PageEngine>("Engine").constructor<val>().function("answer", &PageEngine::answer);
}
