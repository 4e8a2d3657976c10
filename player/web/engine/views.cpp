#include "player/web/engine/views.h"

#include "player/controller/about.h"
#include "player/controller/appearance.h"
#include "player/controller/found_map.h"
#include "player/controller/status.h"
#include "player/controller/story.h"
#include "runtime/program/program.h"
#include "runtime/protocol/screen_json.h"

namespace wend {
namespace {

using Object = Json::Object;

constexpr std::size_t exchangesRetold = 40;

template <class Items, class Convert>
Json listOf(const Items& items, const Convert& convert) {
    Json::Array list;
    list.reserve(items.size());
    for (const auto& item : items) {
        list.emplace_back(convert(item));
    }
    return list;
}

Json coloursJson(const controller::Appearance& look) {
    using controller::hexOf;
    return Object{{"page", hexOf(look.page)},          {"ink", hexOf(look.ink)},
                  {"accent", hexOf(look.accent)},      {"card", hexOf(look.card)},
                  {"line", hexOf(look.line)},          {"muted", hexOf(look.muted)},
                  {"on-accent", hexOf(look.onAccent)}, {"selection", hexOf(look.selection)},
                  {"danger", hexOf(look.danger)}};
}

Json shadesJson(const model::Header& game) {
    Object shades;
    for (std::size_t i = 0; i < controller::shadeNames.size(); ++i) {
        const auto shade = static_cast<controller::Shade>(i);
        const controller::Appearance look = controller::appearanceOf(game, false, shade);
        shades.emplace_back(controller::shadeNames[i],
                            Object{{"isDark", look.isDark},
                                   {"colours", coloursJson(look)},
                                   {"highContrastColours", coloursJson(controller::appearanceOf(game, true, shade))}});
    }
    return shades;
}

Json readoutJson(const controller::Readout& readout) {
    return Object{{"name", readout.name},
                  {"text", readout.text},
                  {"fraction", readout.fraction ? Json(*readout.fraction) : Json()}};
}

Json portraitJson(const controller::Portrait& portrait) {
    return Object{{"name", portrait.name},
                  {"image", portrait.image},
                  {"health", portrait.health ? readoutJson(*portrait.health) : Json()}};
}

Json fighterJson(const controller::Fighter& fighter) {
    return Object{{"health", readoutJson(fighter.health)},
                  {"image", fighter.image},
                  {"hasFallen", fighter.hasFallen},
                  {"isTarget", fighter.isTarget},
                  {"statuses", Json::Array(fighter.statuses.begin(), fighter.statuses.end())},
                  {"command", fighter.command},
                  {"commandLabel", fighter.commandLabel}};
}

Json sideJson(const controller::Side& side) {
    return Object{{"heading", side.heading}, {"fighters", listOf(side.fighters, fighterJson)}};
}

Json runJson(const Run& run) {
    return Object{{"text", run.text},       {"emphasis", run.emphasis}, {"strong", run.strong},
                  {"speaker", run.speaker}, {"command", run.command},   {"address", run.address}};
}

Json paragraphJson(const Passage& passage, const Paragraph& paragraph, std::string_view locationPicture) {
    return Object{{"role", nameIn(roleNames, paragraph.role)},
                  {"block", nameIn(script::blockNames, paragraph.block)},
                  {"isCheck", paragraph.source.starts_with("messages/check_")},
                  {"number", paragraph.number},
                  {"figure", paragraph.picture},
                  {"alternative", paragraph.alternative},
                  {"runs", listOf(passage.runsOf(paragraph), runJson)},
                  {"picture", locationPicture}};
}

Json groupJson(const controller::ReadoutGroup& group) {
    return Object{{"heading", group.heading}, {"readouts", listOf(group.readouts, readoutJson)}};
}

Json storyJson(const std::vector<Exchange>& story, const Screen& screen) {
    const Paragraph* pictured = controller::paragraphAbovePicture(story, screen);
    return listOf(story, [&](const Exchange& exchange) {
        const auto picturedJson = [&](const Paragraph& paragraph) {
            return paragraphJson(exchange.passage, paragraph, &paragraph == pictured ? screen.image : "");
        };
        Json::Array pictures;
        for (const Passage::Cue& cue : exchange.passage.cues) {
            if (!cue.isSound) {
                pictures.emplace_back(cue.path);
            }
        }
        return Object{{"chosen", exchange.chosen},
                      {"paragraphs", listOf(exchange.passage.paragraphs, picturedJson)},
                      {"pictures", std::move(pictures)}};
    });
}

Json menuItemJson(const MenuItem& item) {
    return Object{{"kind", nameIn(MenuItem::kindNames, item.kind)},
                  {"label", item.label},
                  {"command", item.command},
                  {"reason", item.reason},
                  {"note", item.note}};
}

Json questionJson(const Screen& screen) {
    if (!controller::needsTypedAnswer(screen)) {
        return {};
    }
    return Object{{"label", screen.moves.front().label}};
}

/// What is new is read pause by pause, and what the reader comes back to is shown whole.
Json stopsJson(const Session& session, const controller::Update& update) {
    const bool isOpening =
        update.story == controller::Update::Story::Replaced && update.entersStory && session.historySize() == 0;
    std::vector<std::size_t> stops = controller::readingStops(session.screen().passage);
    stops.resize(update.story == controller::Update::Story::Extended || isOpening ? stops.size() - 1 : 0);
    return listOf(stops, [](std::size_t stop) { return static_cast<double>(stop); });
}

std::vector<Exchange> changedStory(controller::Controller& controller, controller::Update::Story change) {
    const Screen& screen = controller.session().screen();
    switch (change) {
    case controller::Update::Story::Unchanged: break;
    case controller::Update::Story::Extended: return {Exchange{screen.chosen, screen.passage}};
    case controller::Update::Story::Replaced: return controller.recentStory(exchangesRetold);
    }
    return {};
}

} // namespace

std::string_view nameOf(const controller::ActionInfo& action) {
    return messages()[static_cast<std::size_t>(action.label)].key;
}

Json gameInfoJson(const Session& session) {
    const model::Header& game = *session.program().source.header;
    const controller::Appearance look = controller::appearanceOf(game);
    const controller::TitleWords titleWords = controller::titleWordsOf(game, session);
    Object words;
    for (auto i = static_cast<std::size_t>(Message::Yes); i < messages().size(); ++i) {
        words.emplace_back(messages()[i].key, session.wording(messages()[i].message));
    }
    Json::Array languages;
    for (const translation::Language& language : translation::languagesOf(session.program())) {
        languages.emplace_back(Object{{"tag", language.tag}, {"name", language.name}});
    }
    if (languages.size() == 1) {
        // There is nothing to choose, and an export then need not carry the language's name.
        languages.clear();
    }
    return Object{{"language", translation::languageOf(session.program())},
                  {"languages", std::move(languages)},
                  {"title", game.title},
                  {"author", game.author},
                  {"cover", game.cover},
                  {"blurb", titleWords.blurb},
                  {"warning", titleWords.warning},
                  {"version", titleWords.version},
                  {"isRightToLeft", controller::isRightToLeft(game.language)},
                  {"shades", shadesJson(game)},
                  {"families", Json::Array(look.families.begin(), look.families.end())},
                  {"fontFile", look.fontFile},
                  {"words", std::move(words)}};
}

Json viewJson(controller::Controller& controller, const controller::Update& update) {
    // This comes first, since retelling the story makes the screen anew.
    const std::vector<Exchange> story = changedStory(controller, update.story);
    const Session& session = controller.session();
    const Screen& screen = session.screen();
    const controller::Status status = controller::statusOf(session);
    const auto thingJson = [](const ThingView& thing) {
        return Object{{"name", thing.name}, {"command", "focus " + std::string(thing.id)}, {"inUse", thing.inUse}};
    };
    return Object{{"mode", nameIn(modeNames, screen.mode)},
                  {"story", storyJson(story, screen)},
                  {"stops", stopsJson(session, update)},
                  {"replacesStory", update.story == controller::Update::Story::Replaced},
                  {"notices", Json::Array(update.notices.begin(), update.notices.end())},
                  {"warning", controller.warning()},
                  {"sounds", Json::Array(update.sounds.begin(), update.sounds.end())},
                  {"menu", listOf(controller::menuOf(session), menuItemJson)},
                  {"question", questionJson(screen)},
                  {"portraits", listOf(status.portraits, portraitJson)},
                  {"sides", listOf(status.sides, sideJson)},
                  {"targetWords", status.sides.empty() ? "" : session.wording(Message::YourTarget)},
                  {"stats", listOf(status.stats, readoutJson)},
                  {"slots", listOf(status.slots, readoutJson)},
                  {"load", status.load ? readoutJson(*status.load) : Json()},
                  {"carried", listOf(screen.inventory, thingJson)},
                  {"locationName", controller::shownLocationName(session)},
                  {"music", screen.music},
                  {"groups", listOf(status.groups, groupJson)},
                  {"time", screen.time},
                  {"closing", controller::closingLineOf(session)},
                  {"verdict", screen.ending ? controller::verdictOf(session) : ""}};
}

Json actionsJson(const controller::Controller& controller) {
    const Session& session = controller.session();
    Object actions;
    for (const controller::ActionInfo& info : controller::allActions) {
        const controller::ActionState state = controller.stateOf(info.action);
        Json confirmation;
        if (state.confirmation) {
            confirmation = Object{{"question", session.wording(state.confirmation->question)},
                                  {"agreement", session.wording(state.confirmation->agreement)}};
        }
        actions.emplace_back(
            nameOf(info),
            Object{{"isVisible", state.isVisible}, {"isEnabled", state.isEnabled}, {"confirmation", confirmation}});
    }
    return actions;
}

Json savesJson(const controller::Controller& controller) {
    const auto saveJson = [](const controller::NamedSave& save) {
        return Object{{"name", save.name}, {"time", static_cast<double>(save.time)}};
    };
    return Object{{"named", listOf(controller.namedSaves(), saveJson)},
                  {"suggestedName", controller.suggestedSaveName()},
                  {"longestName", controller::Controller::longestSaveName}};
}

Json pageLinksJson(const controller::Controller& controller) {
    const auto linkJson = [](const controller::PageLink& link) {
        return Object{{"id", link.id}, {"title", link.title}, {"hasNews", link.hasNews}};
    };
    return Object{{"bar", listOf(controller.pages(), linkJson)},
                  {"trophies", listOf(controller.trophyPages(), linkJson)}};
}

Json pageJson(const Page& page) {
    const auto sectionJson = [&](const PageSection& section) {
        const auto plainJson = [&](const Paragraph& paragraph) {
            return paragraphJson(section.passage, paragraph, "");
        };
        const auto statJson = [&](const Stat& stat) { return readoutJson(controller::readoutOf(stat, *page.game)); };
        return Object{{"paragraphs", listOf(section.passage.paragraphs, plainJson)},
                      {"stats", listOf(section.stats, statJson)}};
    };
    return Object{{"title", page.title}, {"sections", listOf(page.sections, sectionJson)}};
}

Json mapJson(const Session& session) {
    const controller::FoundMap map = controller::foundMapOf(session);
    const auto locationJson = [&](const controller::FoundMap::Location& location) {
        return Object{
            {"name", location.name},     {"description", controller::describeLocation(session, map, location)},
            {"isHere", location.isHere}, {"x", location.x},
            {"y", location.y},           {"exits", Json::Array(location.exits.begin(), location.exits.end())}};
    };
    return Object{{"width", map.width},
                  {"height", map.height},
                  {"cardWidth", controller::FoundMap::cardWidth},
                  {"cardHeight", controller::FoundMap::cardHeight},
                  {"locations", listOf(map.locations, locationJson)}};
}

} // namespace wend
