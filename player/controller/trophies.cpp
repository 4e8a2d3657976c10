#include "player/controller/trophies.h"

#include "runtime/base/input_error.h"
#include "runtime/base/unicode.h"
#include "runtime/program/program.h"
#include "runtime/state/state.h"

#include <algorithm>

namespace wend::controller {
namespace {

constexpr std::size_t mostTrophyBytes = std::size_t{4} << 20U;

void addTrophyLine(Passage& passage, const std::string& words, script::Block block) {
    PassageWriter writer(passage);
    writer.start(Role::Story, {});
    writer.setBlock(block);
    writer.write(words);
    writer.endParagraph();
}

bool hasTrophies(const Program& game) {
    return game.source.header->gallery || !game.journal.achievements.empty();
}

} // namespace

Trophies::Trophies(std::shared_ptr<const Program> game, Storage& storage) : game_(std::move(game)), storage_(storage) {
    if (hasTrophies(*game_)) {
        addStored();
    }
}

void Trophies::addStored() {
    try {
        std::string bytes = storage_.read(Slot::trophies());
        if (bytes.size() > mostTrophyBytes) {
            return;
        }
        const Json stored = parseJson(decodeTextFile(std::move(bytes)));
        const Json* earned = stored.find("earned");
        if (!earned || !earned->array()) {
            return;
        }
        for (const Json& id : *earned->array()) {
            if (id.string()) {
                ids_.insert(*id.string());
            }
        }
    } catch (const InputError&) {
        return;
    }
}

void Trophies::collect(const Session& session) {
    const std::size_t before = ids_.size();
    for (std::size_t i = 0; i < game_->journal.achievements.size(); ++i) {
        if (session.state().stored[game_->journal.achievements[i].unlocked].flag()) {
            ids_.insert(game_->source.achievements()[i].id);
        }
    }
    if (const auto& ending = session.screen().ending; ending && !ending->id.empty() && game_->source.header->gallery) {
        ids_.emplace(ending->id);
    }
    if (ids_.size() == before && !isUnwritten_) {
        return;
    }
    // Another window on the same game may have earned something meanwhile.
    addStored();
    try {
        storage_.write(Slot::trophies(), compactJson(Json::Object{{"earned", Json::Array(ids_.begin(), ids_.end())}}));
        isUnwritten_ = false;
    } catch (const InputError&) {
        isUnwritten_ = true;
    }
}

bool Trophies::has(const model::Element& record) const {
    return ids_.contains(record.id) || std::any_of(record.was.begin(), record.was.end(),
                                                   [this](const std::string& id) { return ids_.contains(id); });
}

std::vector<PageTab> Trophies::pageTabs(const Session& session) const {
    std::vector<PageTab> tabs;
    if (!game_->journal.achievements.empty()) {
        tabs.push_back({std::string(achievementsPage), session.wording(Message::Achievements)});
    }
    if (game_->source.header->gallery) {
        tabs.push_back({std::string(endingsPage), session.wording(Message::Endings)});
    }
    return tabs;
}

Page Trophies::page(const Session& session, std::string_view id) const {
    const bool isOfEndings = id == endingsPage;
    const std::vector<model::Record>& records =
        session.program().source.records(isOfEndings ? model::Collection::Endings : model::Collection::Achievements);
    const auto earned =
        std::count_if(records.begin(), records.end(), [this](const model::Record& record) { return has(*record); });
    Passage passage;
    addTrophyLine(passage, std::to_string(earned) + " / " + std::to_string(records.size()), script::Block::Subheading);
    for (const model::Record& record : records) {
        const auto* achievement = dynamic_cast<const model::Achievement*>(record.get());
        const bool isEarned = has(*record);
        std::string words = isEarned ? "✓ " : "○ ";
        if (!isEarned && (!achievement || achievement->secret)) {
            words += session.wording(Message::Undiscovered);
        } else {
            words += model::displayName(*record) + (achievement ? '\n' + achievement->hint : "");
        }
        addTrophyLine(passage, words, script::Block::Verse);
    }
    return {session.wording(isOfEndings ? Message::Endings : Message::Achievements),
            {{std::move(passage), {}}},
            session.game()};
}

} // namespace wend::controller
