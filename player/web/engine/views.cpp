#include "player/web/engine/views.h"

#include "player/controller/appearance.h"
#include "player/controller/found_map.h"
#include "player/controller/progress.h"
#include "player/controller/status.h"
#include "runtime/program/program.h"
#include "runtime/protocol/screen_json.h"

namespace wend {
namespace {

using Object = Json::Object;

template <class Items, class Convert>
Json listOf(const Items& items, const Convert& convert) {
    Json::Array list;
    list.reserve(items.size());
    for (const auto& item : items) {
        list.emplace_back(convert(item));
    }
    return list;
}

Json coloursJson(const reading::Appearance& look) {
    using reading::hexOf;
    return Object{{"page", hexOf(look.page)},          {"ink", hexOf(look.ink)},
                  {"accent", hexOf(look.accent)},      {"card", hexOf(look.card)},
                  {"line", hexOf(look.line)},          {"muted", hexOf(look.muted)},
                  {"on-accent", hexOf(look.onAccent)}, {"selection", hexOf(look.selection)},
                  {"danger", hexOf(look.danger)}};
}

Json gaugeJson(const reading::Gauge& gauge) {
    return Object{{"name", gauge.name}, {"text", gauge.text}, {"share", gauge.share ? Json(*gauge.share) : Json()}};
}

Json figureJson(const reading::Figure& figure) {
    return Object{
        {"name", figure.name}, {"image", figure.image}, {"health", figure.health ? gaugeJson(*figure.health) : Json()}};
}

Json runJson(const Run& run) {
    return Object{{"text", run.text},
                  {"emphasis", run.emphasis},
                  {"strong", run.strong},
                  {"speaker", run.speaker},
                  {"command", run.command}};
}

Json storyJson(const std::vector<Exchange>& story, const Screen& screen) {
    const Paragraph* pictured = reading::lastHeadingOfHere(story, screen);
    return listOf(story, [&](const Exchange& exchange) {
        const auto paragraphJson = [&](const Paragraph& paragraph) {
            return Object{{"role", nameIn(roleNames, paragraph.role)},
                          {"runs", listOf(exchange.passage.runsOf(paragraph), runJson)},
                          {"picture", &paragraph == pictured ? screen.image : ""}};
        };
        const auto cueJson = [](const Passage::Cue& cue) {
            return Object{{"isSound", cue.isSound}, {"path", cue.path}};
        };
        return Object{{"chosen", exchange.chosen},
                      {"paragraphs", listOf(exchange.passage.paragraphs, paragraphJson)},
                      {"cues", listOf(exchange.passage.cues, cueJson)}};
    });
}

Json menuItemJson(const MenuItem& item) {
    return Object{{"kind", nameIn(MenuItem::kindNames, item.kind)},
                  {"label", item.label},
                  {"command", item.command},
                  {"reason", item.reason}};
}

Json questionJson(const Screen& screen) {
    if (!reading::wantsTyping(screen)) {
        return {};
    }
    return Object{{"label", screen.moves.front().label}};
}

} // namespace

Json bookJson(const Session& session) {
    const model::Header& game = *session.program().source.header;
    const reading::Appearance look = reading::appearanceOf(game);
    Object words;
    for (auto i = static_cast<std::size_t>(Message::Yes); i < messages().size(); ++i) {
        words.emplace_back(messages()[i].key, session.wording(messages()[i].message));
    }
    return Object{{"title", game.title},
                  {"author", game.author},
                  {"cover", game.cover},
                  {"key", reading::storageKey(game)},
                  {"isRightToLeft", reading::isRightToLeft(game.language)},
                  {"isDark", look.isDark},
                  {"colours", coloursJson(look)},
                  {"starkColours", coloursJson(reading::appearanceOf(game, true))},
                  {"families", Json::Array(look.families.begin(), look.families.end())},
                  {"fontFile", look.fontFile},
                  {"hasMap", game.map},
                  {"hasUndo", game.undoLimit.value_or(1) >= 1},
                  {"words", std::move(words)}};
}

Json::Object viewJson(const Session& session, const std::vector<Exchange>& story) {
    const Screen& screen = session.screen();
    const reading::Status status = reading::statusOf(session);
    const auto thingJson = [](const ThingView& thing) {
        return Object{{"name", thing.name}, {"command", "focus " + std::string(thing.id)}, {"inUse", thing.inUse}};
    };
    return {{"mode", nameIn(modeNames, screen.mode)},
            {"story", storyJson(story, screen)},
            {"menu", listOf(reading::menuOf(session), menuItemJson)},
            {"question", questionJson(screen)},
            {"figures", listOf(status.figures, figureJson)},
            {"stats", listOf(status.stats, gaugeJson)},
            {"slots", listOf(status.slots, gaugeJson)},
            {"load", status.load ? gaugeJson(*status.load) : Json()},
            {"carried", listOf(screen.inventory, thingJson)},
            {"place", session.program().source.header->headings ? screen.locationName : ""},
            {"music", screen.music},
            {"closing", reading::closingWordsOf(session)},
            {"verdict", screen.ending ? reading::verdictOf(session) : ""}};
}

Json mapJson(const Session& session) {
    const reading::FoundMap map = reading::foundMapOf(session);
    const auto placeJson = [&](const reading::FoundMap::Place& place) {
        return Object{{"name", place.name},     {"description", reading::describePlace(session, map, place)},
                      {"isHere", place.isHere}, {"x", place.x},
                      {"y", place.y},           {"ways", Json::Array(place.ways.begin(), place.ways.end())}};
    };
    return Object{{"width", map.width},
                  {"height", map.height},
                  {"placeWidth", reading::FoundMap::placeWidth},
                  {"placeHeight", reading::FoundMap::placeHeight},
                  {"places", listOf(map.places, placeJson)}};
}

} // namespace wend
