// The part of Compiler that deals with quests, the codex, the character sheet, pages and achievements.
#include "runtime/program/compiler.h"
#include "runtime/program/lowering.h"

#include <unordered_map>

namespace wend {
namespace {

/// Rewrites the effects of the journal as plain ones. Each of them names, by its `index`, the flag that it sets.
class JournalLowering {
public:
    explicit JournalLowering(Program& program) : program_(program) {
        for (const compiled::Quest& quest : program.journal.quests) {
            const lowering::Builder build(program, program.variables[quest.done].owner);
            // As a routine, since a reward may complete another quest, or this one.
            const Index reward = quest.reward.empty() ? none : build.routine(quest.name, quest.reward);
            for (const Index flag : {quest.started, quest.done, quest.failed}) {
                owners_[flag] = {&quest, nullptr, reward};
            }
            for (const compiled::Objective& objective : quest.objectives) {
                owners_[objective.done] = {&quest, &objective, reward};
            }
        }
        for (const compiled::CodexEntry& entry : program.journal.codex) {
            unlockable_[entry.unlocked] = {Message::EntryUnlocked, &entry.name};
        }
        for (const compiled::Achievement& achievement : program.journal.achievements) {
            unlockable_[achievement.unlocked] = {Message::Achieved, &achievement.name};
        }
    }

    void lower(compiled::Effect& effect) {
        if (effect.index == none) {
            lowering::replaceWith(program_, effect, {});
            return;
        }
        lowering::replaceWith(program_, effect, {plainFormOf(effect)});
    }

private:
    struct Owner {
        const compiled::Quest* quest = nullptr;
        const compiled::Objective* objective = nullptr;
        Index reward = none;
    };

    const compiled::Effect* plainFormOf(const compiled::Effect& effect) const {
        const lowering::Builder build(program_, effect.place);
        if (effect.kind == EffectKind::Unlock) {
            const auto [message, name] = unlockable_.at(effect.index);
            return raise(build, effect.index, message, *name);
        }
        const Owner& owner = owners_.at(effect.index);
        if (effect.kind == EffectKind::StartQuest) {
            return start(build, *owner.quest);
        }
        if (effect.kind == EffectKind::FailQuest) {
            return build.when(isOpen(*owner.quest),
                              close(build, *owner.quest, owner.quest->failed, Message::QuestFailed));
        }
        return owner.objective ? completeObjective(build, owner)
                               : build.when(isOpen(*owner.quest), completion(build, owner));
    }

    static compiled::Expr isUnset(Index flag) { return lowering::negation(lowering::variable(flag)); }

    static compiled::Expr isOpen(const compiled::Quest& quest) {
        return lowering::allOf({isUnset(quest.done), isUnset(quest.failed)});
    }

    /// Sets a flag and says so, unless it is set already.
    static const compiled::Effect* raise(const lowering::Builder& build, Index flag, Message message,
                                         const std::string& name) {
        return build.when(isUnset(flag), {build.set(flag, lowering::constant(true)), build.notice(message, name)});
    }

    static const compiled::Effect* start(const lowering::Builder& build, const compiled::Quest& quest) {
        return raise(build, quest.started, Message::QuestStarted, quest.name);
    }

    static compiled::Block close(const lowering::Builder& build, const compiled::Quest& quest, Index flag,
                                 Message message) {
        return {build.set(quest.started, lowering::constant(true)), build.set(flag, lowering::constant(true)),
                build.notice(message, quest.name)};
    }

    static compiled::Block completion(const lowering::Builder& build, const Owner& owner) {
        compiled::Block effects = close(build, *owner.quest, owner.quest->done, Message::QuestDone);
        if (owner.reward != none) {
            effects.push_back(build.run(owner.reward));
        }
        return effects;
    }

    static const compiled::Effect* completeObjective(const lowering::Builder& build, const Owner& owner) {
        const compiled::Objective& objective = *owner.objective;
        compiled::Block effects{start(build, *owner.quest), build.set(objective.done, lowering::constant(true)),
                                build.notice(Message::ObjectiveDone, objective.name)};
        if (!objective.isOptional) {
            std::vector<compiled::Expr> needed;
            for (const compiled::Objective& other : owner.quest->objectives) {
                if (!other.isOptional && &other != &objective) {
                    needed.push_back(lowering::variable(other.done));
                }
            }
            effects.push_back(build.when(lowering::allOf(needed), completion(build, owner)));
        }
        return build.when(lowering::allOf({isUnset(objective.done), isOpen(*owner.quest)}), std::move(effects));
    }

    Program& program_;
    std::unordered_map<Index, Owner> owners_;
    std::unordered_map<Index, std::pair<Message, const std::string*>> unlockable_;
};

} // namespace

void Compiler::declareJournal() {
    compiled::Journal& journal = program_.journal;
    for (const model::Quest& source : game_.quests()) {
        const auto step = trail_.enter(model::Collection::Quests, journal.quests.size());
        compiled::Quest& quest = journal.quests.emplace_back();
        quest.name = model::displayName(source);
        quest.started = lowering::declareFlag(program_, trail_, "started", quest.name + ": started", source);
        quest.done = lowering::declareFlag(program_, trail_, "done", quest.name + ": completed", source);
        quest.failed = lowering::declareFlag(program_, trail_, "failed", quest.name + ": failed", source);
        fieldsOf(source).forEach(source.objectives, [&](const model::Objective& written, FieldCompiler&) {
            const std::string name = model::displayName(written);
            quest.objectives.push_back(
                {name, lowering::declareFlag(program_, trail_, "done", quest.name + ": " + name, source, &written),
                 written.optional});
        });
    }
    for (const model::CodexEntry& source : game_.codex()) {
        const auto step = trail_.enter(model::Collection::Codex, journal.codex.size());
        const std::string name = model::displayName(source);
        journal.codex.push_back(
            {name, source.section, lowering::declareFlag(program_, trail_, "unlocked", name + ": unlocked", source)});
        program_.initialValues.back() = source.known;
    }
    for (const model::Achievement& source : game_.achievements()) {
        const auto step = trail_.enter(model::Collection::Achievements, journal.achievements.size());
        const std::string name = model::displayName(source);
        journal.achievements.push_back(
            {name, lowering::declareFlag(program_, trail_, "unlocked", name + ": unlocked", source)});
    }
}

void Compiler::compileQuest(const model::Quest& source, compiled::Quest& quest) {
    FieldCompiler fields = fieldsOf(source);
    quest.text = fields.text(source.text);
    auto objective = quest.objectives.begin();
    fields.forEach(source.objectives, [&](const model::Objective& written, FieldCompiler& own) {
        objective->condition = own.formula(written.condition);
        objective->text = own.text(written.text);
        ++objective;
    });
    quest.reward = fields.effects(source.effects);
}

void Compiler::compileJournal() {
    compiled::Journal& journal = program_.journal;
    for (std::size_t i = 0; i < journal.quests.size(); ++i) {
        const auto step = trail_.enter(model::Collection::Quests, i);
        compileQuest(game_.quests()[i], journal.quests[i]);
    }
    for (std::size_t i = 0; i < journal.codex.size(); ++i) {
        const auto step = trail_.enter(model::Collection::Codex, i);
        journal.codex[i].text = fieldsOf(game_.codex()[i]).text(game_.codex()[i].text);
    }
    for (const model::StatGroup& source : game_.sheet()) {
        const auto step = trail_.enter(model::Collection::Sheet, journal.sheet.size());
        FieldCompiler fields = fieldsOf(source);
        journal.sheet.push_back({model::displayName(source), fields.indices(source.stats),
                                 fields.formula(source.condition), source.beside});
    }
    for (const model::Page& source : game_.pages()) {
        const auto step = trail_.enter(model::Collection::Pages, journal.pages.size());
        FieldCompiler fields = fieldsOf(source);
        journal.pages.push_back(
            {source.id, model::displayName(source), fields.formula(source.condition), fields.text(source.text)});
    }
}

void Compiler::lowerJournalEffects() {
    JournalLowering journal(program_);
    // By number, since the list grows on the way. What is added is plain already.
    const std::size_t written = program_.effects.size();
    for (std::size_t i = 0; i < written; ++i) {
        compiled::Effect& effect = program_.effects[i];
        if (effect.kind >= EffectKind::StartQuest && effect.kind <= EffectKind::Unlock) {
            journal.lower(effect);
        } else if (effect.kind == EffectKind::Chapter) {
            effect.kind = EffectKind::Say;
            effect.manner = compiled::Manner::Chapter;
        } else if (effect.kind == EffectKind::Checkpoint) {
            effect.kind = EffectKind::Say;
            effect.manner = compiled::Manner::Checkpoint;
            effect.text = program_.wording[static_cast<std::size_t>(Message::Checkpoint)];
            program_.hasCheckpoints = true;
        }
    }
}

} // namespace wend
