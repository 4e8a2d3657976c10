#include "editor/widgets/help/topics.h"

namespace wend {

QString topicOf(const Project& project, const Address& address) {
    static const std::map<std::string_view, const char*> topics{
        {"location", "map.md#locations"},
        {"exit", "map.md#exits"},
        {"note", "map.md#arranging"},
        {"entity", "editor.md#entities-and-kinds"},
        {"kind", "editor.md#entities-and-kinds"},
        {"slot", "editor.md#entities-and-kinds"},
        {"action", "editor.md#actions-and-rules"},
        {"rule", "editor.md#actions-and-rules"},
        {"routine", "editor.md#actions-and-rules"},
        {"ending", "editor.md#actions-and-rules"},
        {"variable", "editor.md#conditions-and-effects"},
        {"dialogue", "editor.md#dialogues"},
        {"formula", "role-playing.md#named-formulas"},
        {"status", "role-playing.md#statuses"},
        {"foe", "role-playing.md#encounters"},
        {"loot", "role-playing.md#loot"},
        {"parameter", "role-playing.md#routines-with-parameters"},
        {"checks", "role-playing.md#checks"},
        {"advancement", "role-playing.md#experience-and-levels"},
        {"quest", "journal.md#quests"},
        {"entry", "journal.md#the-codex"},
        {"group", "journal.md#the-character-sheet"},
        {"page", "journal.md#pages-of-your-own"},
        {"achievement", "journal.md#across-plays"},
        {"class", "character.md#classes"},
        {"creation", "character.md"},
        {"clock", "clock.md"},
        {"schedule", "clock.md#schedules"},
        {"game", "editor.md#the-game-page"}};
    const model::Element* element = project.element(address);
    if (!element) {
        return {};
    }
    if (const auto found = topics.find(element->table().noun); found != topics.end()) {
        return found->second;
    }
    return address.isRecord() ? QString() : topicOf(project, address.parent());
}

} // namespace wend
