// The part of Session that saves, loads and changes language.
#include "runtime/base/strings.h"
#include "runtime/base/unicode.h"
#include "runtime/play/combatants.h"
#include "runtime/play/playthrough.h"
#include "runtime/rules/narration.h"
#include "runtime/saves/ordinals.h"
#include "runtime/saves/save_reader.h"
#include "runtime/saves/saved_state.h"

#include <algorithm>
#include <limits>

namespace wend {
namespace {

Json parseSave(std::string bytes) {
    try {
        return parseJson(decodeTextFile(std::move(bytes)));
    } catch (const InputError& error) {
        throw DamagedSave(error.what());
    }
}

bool sameIfid(std::string_view a, std::string_view b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](char x, char y) { return asciiLower(x) == asciiLower(y); });
}

[[noreturn]] void refuseSave(const Program& program, Message why, std::initializer_list<Value> parameters = {}) {
    World world(program);
    throw InputError(wordsOf(world, why, parameters));
}

void checkOrigin(const SaveReader& save, const Program& program) {
    const model::Header& game = *program.untranslated().source.header;
    if (!save.json().find("wend_save")) {
        refuseSave(program, Message::NotASave);
    }
    if (const auto version = save["wend_save"].whole(1, limits::largestRandom); version > saveFormat) {
        refuseSave(program, Message::SaveTooNew, {static_cast<double>(version)});
    }
    // A game that had no IFID when the save was made is known by its title.
    const std::string& ifid = save["ifid"].text();
    const std::string& title = save["title"].text();
    if (ifid.empty() ? title != game.title : !sameIfid(ifid, game.ifid)) {
        refuseSave(program, Message::SaveOfAnotherGame, {title.empty() ? title : inQuotes(title)});
    }
}

/// FNV-1a over the values. Spacing, escapes and the order of keys do not count, so a save survives reformatting.
std::uint32_t checksumOf(const Json& json, std::string_view key = {}) {
    std::uint32_t hash = 0x811C9DC5;
    const auto mix = [&hash](std::uint32_t part) { hash = (hash ^ part) * 0x01000193; };
    for (const char byte : std::string(key) + (json.object() || json.array() ? "" : compactJson(json))) {
        mix(static_cast<unsigned char>(byte));
    }
    if (const Json::Array* items = json.array()) {
        for (const Json& item : *items) {
            mix(checksumOf(item));
        }
    } else if (const Json::Object* members = json.object()) {
        std::uint32_t sum = 0;
        for (const auto& [name, value] : *members) {
            sum += checksumOf(value, name);
        }
        mix(sum);
    }
    return hash;
}

std::vector<std::string> linesOf(const SaveReader& save, std::string_view key) {
    std::vector<std::string> lines;
    for (const SaveReader& line : save.items(key)) {
        lines.push_back(line.text());
    }
    return lines;
}

/// Nothing if the moves no longer play.
std::optional<Session> replayed(std::shared_ptr<const Program> program, const Recording& recording) {
    try {
        Session session(std::move(program), recording.opening);
        for (const std::string& line : recording.history) {
            session.enact(line);
        }
        return session;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// Describes a format 1 state anew, having checked its ordinals against what its moves lead to today.
void migrateFromFormat1(const Program& program, Recording& recording) {
    const std::shared_ptr<const Program> borrowed(std::shared_ptr<const Program>(), &program);
    const std::optional<Session> replay = replayed(borrowed, recording);
    World saved(program);
    recording.notices =
        restoreState(saved, withOrdinalsConfirmed(recording.state, program, replay ? &replay->state() : nullptr));
    recording.state = describeState(saved);
}

Recording recordingIn(const Program& program, const Json& json) {
    const SaveReader save(json, "");
    checkOrigin(save, program);
    Recording recording;
    Opening& opening = recording.opening;
    opening.seed = static_cast<std::uint32_t>(save["seed"].whole(0, std::numeric_limits<std::uint32_t>::max()));
    for (const SaveReader& die : save.items("dice")) {
        opening.dice.push_back(static_cast<std::int32_t>(die.whole(-limits::largestRandom, limits::largestRandom)));
    }
    opening.origin = save.has("origin") ? save["origin"].json() : Json();
    if (!save["history"].json().array()) {
        save["history"].damaged("a list");
    }
    recording.history = linesOf(save, "history");
    recording.undone = linesOf(save, "undone");
    World saved(program);
    recording.notices = restoreState(saved, save["state"].json());
    // Without this, a garbled id would pass for a change in the game.
    if (save.has("checksum") &&
        save["checksum"].json() != Json(static_cast<double>(checksumOf(save["state"].json())))) {
        throw DamagedSave("its state does not match its checksum. If it was edited on purpose, "
                          "remove the \"checksum\" line");
    }
    recording.state = save["state"].json();
    if (!save["state"].has("format")) {
        migrateFromFormat1(program, recording);
    }
    return recording;
}

} // namespace

std::string Session::save() const {
    const model::Header& game = *program().untranslated().source.header;
    const std::vector<std::string> lines = history();
    Json::Object save{{"wend_save", saveFormat},
                      {"ifid", game.ifid},
                      {"title", game.title},
                      {"seed", static_cast<double>(play_->opening.seed)}};
    if (!play_->opening.dice.empty()) {
        save.emplace_back("dice", Json::Array(play_->opening.dice.begin(), play_->opening.dice.end()));
    }
    if (!play_->opening.origin.isNull()) {
        save.emplace_back("origin", play_->opening.origin);
    }
    save.emplace_back("history", Json::Array(lines.begin(), lines.end()));
    if (canRedo()) {
        save.emplace_back("undone", Json::Array(play_->undone.rbegin(), play_->undone.rend()));
    }
    Json state = describeState(play_->world);
    save.emplace_back("checksum", static_cast<double>(checksumOf(state)));
    save.emplace_back("state", std::move(state));
    return indentedJson(std::move(save));
}

Recording readSave(const Program& program, std::string bytes) {
    try {
        return recordingIn(program, parseSave(std::move(bytes)));
    } catch (const DamagedSave& damage) {
        refuseSave(program, Message::SaveDamaged, {damage.detail});
    }
}

void Session::switchTo(std::shared_ptr<const Program> game) {
    if (&game->untranslated() != &program().untranslated()) {
        throw InputError("This is not the same game in another language.");
    }
    // The moves are made again, so that the story so far is in the new language too.
    auto next = std::make_unique<Playthrough>(std::move(game), play_->opening);
    for (const Playthrough::Step& step : play_->steps) {
        next->run(step.line);
    }
    next->setProseTallies(state().tallies[static_cast<std::size_t>(Tallies::Prose)]);
    next->undone = play_->undone;
    next->observer = play_->observer;
    next->setFocus(play_->focus);
    chooseTarget(next->screen, screen().target);
    play_ = std::move(next);
}

std::vector<std::string> Session::load(std::string bytes) {
    Recording recording = readSave(program(), std::move(bytes));
    World saved(program());
    restoreState(saved, recording.state);
    // The history is good if it still leads to the saved state, however the game has changed in other ways.
    std::optional<Session> replay = replayed(play_->program, recording);
    if (replay && playsTheSame(replay->state(), saved.state())) {
        play_ = std::move(replay->play_);
        play_->undone.assign(recording.undone.rbegin(), recording.undone.rend());
        play_->setProseTallies(saved.state().tallies[static_cast<std::size_t>(Tallies::Prose)]);
    } else {
        play_ =
            std::make_unique<Playthrough>(play_->program, Opening{recording.opening.seed, {}, describeState(saved)});
        recording.notices.insert(recording.notices.begin(), wording(Message::GameChanged));
    }
    return std::move(recording.notices);
}

} // namespace wend
