// The part of Session that makes the journal, the character sheet, the codex and the author's own pages.
#include "runtime/base/strings.h"
#include "runtime/play/playthrough.h"
#include "runtime/play/screen_builder.h"
#include "runtime/rules/narration.h"

#include <algorithm>

namespace wend {
namespace {

/// Reads the state and changes nothing. No mistake of the author's escapes it, so a page can never fail a move, and
/// the prover need not know what pages read.
class PageMaker {
public:
    explicit PageMaker(World& world) : world_(world), program_(world.program()), journal_(program_.journal) {}

    std::vector<PageTab> tabs() {
        std::vector<PageTab> tabs;
        const auto add = [&](std::string_view id, Message title, std::size_t progress) {
            tabs.push_back({std::string(id), word(title), progress});
        };
        if (const std::size_t progress = questProgress(); progress > 0) {
            add(journalPage, Message::Journal, progress);
        }
        if (std::any_of(journal_.sheet.begin(), journal_.sheet.end(),
                        [&](const auto& group) { return isShown(world_, group.condition); })) {
            add(characterPage, Message::Character, 0);
        }
        if (const auto known = std::count_if(journal_.codex.begin(), journal_.codex.end(),
                                             [&](const auto& entry) { return isSet(entry.unlocked); });
            known > 0) {
            add(codexPage, Message::Codex, static_cast<std::size_t>(known));
        }
        for (const compiled::Page& page : journal_.pages) {
            if (isShown(world_, page.condition)) {
                tabs.push_back({page.id, page.name, page.condition ? 1U : 0U});
            }
        }
        return tabs;
    }

    std::vector<PageSection> sections(std::string_view id) {
        if (id == journalPage) {
            writeJournal();
        } else if (id == characterPage) {
            writeSheet();
        } else if (id == codexPage) {
            writeCodex();
        } else {
            sections_.emplace_back();
            prose(journal_.pages[program_.find(model::Collection::Pages, id)].text);
        }
        return std::move(sections_);
    }

    std::vector<Aside> asides() {
        std::vector<Aside> asides;
        for (const compiled::StatGroup& group : journal_.sheet) {
            if (std::vector<Stat> stats = group.isBeside ? statsOf(group) : std::vector<Stat>(); !stats.empty()) {
                asides.push_back({group.name, std::move(stats), {}});
            }
        }
        for (const compiled::Quest& quest : journal_.quests) {
            if (std::vector<std::string> lines = isActive(quest) ? objectivesOf(quest) : std::vector<std::string>();
                !lines.empty()) {
                asides.push_back({quest.name, {}, std::move(lines)});
            }
        }
        return asides;
    }

private:
    bool isSet(Index flag) const { return world_.stored(flag).flag(); }
    bool isActive(const compiled::Quest& quest) const {
        return isSet(quest.started) && !isSet(quest.done) && !isSet(quest.failed);
    }

    std::string word(Message message) { return wordsOf(world_, message); }

    /// A quest that is over lists only what was done.
    std::vector<std::string> objectivesOf(const compiled::Quest& quest) {
        std::vector<std::string> lines;
        for (const compiled::Objective& objective : quest.objectives) {
            if (isSet(objective.done)) {
                lines.push_back("✓ " + objective.name);
            } else if (isActive(quest) && isShown(world_, objective.condition)) {
                lines.push_back("○ " + (objective.isOptional ? wordsOf(world_, Message::Remarked,
                                                                       {objective.name, word(Message::Optional)})
                                                             : objective.name));
            }
        }
        return lines;
    }

    /// An objective counts once when it is listed, and again when it is done.
    std::size_t questProgress() {
        std::size_t progress = 0;
        for (const compiled::Quest& quest : journal_.quests) {
            if (isActive(quest)) {
                const auto done = std::count_if(quest.objectives.begin(), quest.objectives.end(),
                                                [&](const auto& objective) { return isSet(objective.done); });
                progress += 1 + objectivesOf(quest).size() + static_cast<std::size_t>(done);
            } else if (isSet(quest.started)) {
                progress += 2 + 2 * quest.objectives.size();
            }
        }
        return progress;
    }

    std::string faultOf(const ScriptError& error) { return wordsOf(world_, Message::GameFault, {error.what()}); }

    std::vector<Stat> statsOf(const compiled::StatGroup& group) {
        std::vector<Stat> stats;
        if (!isShown(world_, group.condition)) {
            return stats;
        }
        for (const Index index : group.stats) {
            if (!isShown(world_, program_.variables[index].shownIf)) {
                continue;
            }
            try {
                Play play(world_);
                play.peeking = true;
                stats.push_back(statOf(play, index));
            } catch (const ScriptError& error) {
                stats.push_back({program_.variables[index].id,
                                 program_.variables[index].name,
                                 world_.stored(index),
                                 faultOf(error),
                                 {},
                                 {}});
            }
        }
        return stats;
    }

    void line(std::string_view words, script::Block block = script::Block::Plain) {
        PassageWriter writer(sections_.back().passage);
        writer.start(Role::Story, {});
        writer.setBlock(block);
        writer.write(words);
        writer.endParagraph();
    }

    /// A link to a move stays plain words, since no move is made from a page.
    void prose(const compiled::Text* text) {
        Passage& passage = sections_.back().passage;
        PassageWriter writer(passage);
        Play play(world_, &writer);
        play.peeking = true;
        try {
            tell(play, text, {});
        } catch (const ScriptError& error) {
            writer.endParagraph();
            line(faultOf(error));
        }
        std::erase_if(passage.marks, [](const Passage::Mark& mark) { return mark.style == Passage::Style::Link; });
    }

    void writeQuest(const compiled::Quest& quest) {
        line(quest.name, script::Block::Subheading);
        prose(quest.text);
        for (const compiled::Objective& objective : quest.objectives) {
            prose(isSet(objective.done) ? objective.text : nullptr);
        }
        std::string list;
        for (const std::string& objective : objectivesOf(quest)) {
            list += objective + '\n';
        }
        line(list, script::Block::Verse);
    }

    void writeJournal() {
        sections_.emplace_back();
        for (const compiled::Quest& quest : journal_.quests) {
            if (isActive(quest)) {
                writeQuest(quest);
            }
        }
        for (const auto& [flag, heading] : {std::pair(&compiled::Quest::done, Message::Completed),
                                            std::pair(&compiled::Quest::failed, Message::Failed)}) {
            bool hasHeading = false;
            for (const compiled::Quest& quest : journal_.quests) {
                if (!isSet(quest.*flag)) {
                    continue;
                }
                if (!std::exchange(hasHeading, true)) {
                    line(word(heading), script::Block::Heading);
                }
                writeQuest(quest);
            }
        }
    }

    void writeSheet() {
        std::string who = protagonistName(world_);
        for (const compiled::CharacterClass& each : program_.character.classes) {
            if (isSet(each.playing)) {
                who += (who.empty() ? "" : " · ") + each.name;
            }
        }
        if (!who.empty()) {
            sections_.emplace_back();
            line(who, script::Block::Heading);
        }
        for (const compiled::StatGroup& group : journal_.sheet) {
            if (std::vector<Stat> stats = statsOf(group); !stats.empty()) {
                sections_.push_back({{}, std::move(stats)});
                line(group.name, script::Block::Subheading);
            }
        }
    }

    /// What is filed under nothing comes first, and then each part where the file first has it.
    void writeCodex() {
        sections_.emplace_back();
        std::vector<std::string_view> parts{""};
        for (const compiled::CodexEntry& entry : journal_.codex) {
            if (isSet(entry.unlocked) && std::find(parts.begin(), parts.end(), entry.section) == parts.end()) {
                parts.push_back(entry.section);
            }
        }
        for (const std::string_view part : parts) {
            line(part, script::Block::Heading);
            for (const compiled::CodexEntry& entry : journal_.codex) {
                if (entry.section == part && isSet(entry.unlocked)) {
                    line(entry.name, script::Block::Subheading);
                    prose(entry.text);
                }
            }
        }
    }

    World& world_;
    const Program& program_;
    const compiled::Journal& journal_;
    std::vector<PageSection> sections_;
};

} // namespace

std::string Page::text() const {
    std::string words;
    const auto add = [&words](const std::string& paragraph) { words += (words.empty() ? "" : "\n\n") + paragraph; };
    for (const PageSection& section : sections) {
        add(section.passage.text);
        for (const Stat& stat : section.stats) {
            add(std::string(stat.name) + ' ' + stat.text);
        }
    }
    return words;
}

std::vector<PageTab> Session::pageTabs() const {
    return PageMaker(play_->world).tabs();
}

Page Session::page(std::string_view id) const {
    for (PageTab& tab : pageTabs()) {
        if (tab.id == id) {
            return {std::move(tab.title), PageMaker(play_->world).sections(id), play_->program};
        }
    }
    throw InputError(wording(Message::NoSuchPage, {inQuotes(id)}));
}

std::vector<Aside> Session::asides() const {
    return PageMaker(play_->world).asides();
}

std::string Session::protagonistName() const {
    return wend::protagonistName(play_->world);
}

} // namespace wend
