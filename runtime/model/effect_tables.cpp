#include "runtime/model/game.h"
#include "runtime/model/table_builder.h"

namespace wend::model {
namespace {

using namespace rows;
using enum FieldType;

/// A form lays an effect out as a sentence: its noun, then each field after its label.
Table effectTable(std::string_view opening, std::string_view hint, std::vector<Field> fields) {
    for (Field& field : fields) {
        field = field.with(trait::primary);
    }
    fields.insert(fields.begin(),
                  row<&Effect::verb>("do", Option, "Effect", "What happens.").among(effectNames).with(trait::required));
    Table table = makeTable<Effect>(opening, Identity::Anonymous, std::move(fields));
    table.hint = hint;
    return table;
}

Field needed(const Field& field) {
    return field.with(trait::required);
}

Field partnerField() {
    return row<&Effect::subject>("entity", Reference, "", "The entity.").naming(target::entity | target::self);
}

Field changedField(std::string_view label) {
    return needed(
        row<&Effect::target>("target", Target, label, "A variable, or a value such as lamp.lit.").with(trait::writes));
}

Field valueField(std::string_view label) {
    return needed(row<&Effect::expression>("value", Expression, label, "A value, or an expression that gives one."));
}

Field questField() {
    return needed(row<&Effect::subject>("quest", Reference, "", "The quest.")
                      .naming(targetOf(Collection::Quests))
                      .with(trait::writes));
}

Field afterwardsField(std::string_view help) {
    return list<&Effect::then>("then", "afterwards", help);
}

Field fighterField(std::string_view label) {
    return needed(row<&Effect::subject>("who", Reference, label, "The player, or an entity that has health.")
                      .naming(target::entity | target::self | target::fighter)
                      .with(trait::writes));
}

Field statusField() {
    return needed(row<&Effect::to>("status", Reference, "", "The status.")
                      .naming(targetOf(Collection::Statuses))
                      .with(trait::writes));
}

// NOLINTNEXTLINE(readability-function-size): one switch, so that an effect without a table does not compile.
Table tableOf(EffectKind kind) {
    const Field entity = partnerField().with(trait::writes);
    const Field health = needed(row<&Effect::expression>("amount", Amount, "by", "How much health."));
    switch (kind) {
    case EffectKind::Say:
        return effectTable("say", "show some text", {row<&Effect::text>("text", Prose, "", "What the player reads.")});
    case EffectKind::Set: return effectTable("set", "a variable or a value", {changedField(""), valueField("to")});
    case EffectKind::Add: return effectTable("add", "to a number, or subtract", {valueField(""), changedField("to")});
    case EffectKind::Remove:
        return effectTable("remove", "from a list", {valueField(""), changedField("from the list")});
    case EffectKind::Look: return effectTable("describe the location again", "", {});
    case EffectKind::Travel:
        return effectTable(
            "travel", "take the player somewhere",
            {needed(row<&Effect::to>("to", Reference, "to", "Where the protagonist goes.")
                        .naming(target::location | target::previous | target::here | target::computed))});
    case EffectKind::Move:
        return effectTable(
            "move", "give, take or place a thing",
            {needed(entity), needed(row<&Effect::to>("to", Reference, "to", "Where it goes.")
                                        .naming(target::location | target::entity | target::self | target::here |
                                                target::previous | target::offstage | target::computed))});
    case EffectKind::Reveal: return effectTable("reveal", "a hidden thing", {needed(entity)});
    case EffectKind::Hide: return effectTable("hide", "a thing", {needed(entity)});
    case EffectKind::Destroy: return effectTable("destroy", "a thing, for good", {needed(entity)});
    case EffectKind::Use: return effectTable("use", "equip or consume a thing", {needed(entity)});
    case EffectKind::Unuse: return effectTable("stop using", "unequip a thing", {needed(entity)});
    case EffectKind::Talk:
        return effectTable("talk to", "start a dialogue",
                           {partnerField(),
                            row<&Effect::dialogue>("dialogue", Reference, "in", "By default, the entity's own.")
                                .naming(target::dialogue),
                            afterwardsField("Runs when the dialogue is over.")});
    case EffectKind::Fight:
        return effectTable("fight", "start a fight", {needed(entity), afterwardsField("Runs if the fight is won.")});
    case EffectKind::Stop: return effectTable("stop the talk or fight", "", {});
    case EffectKind::Ask:
        return effectTable("ask", "for a typed answer",
                           {row<&Effect::text>("text", Prose, "", "The question."), changedField("for"),
                            afterwardsField("Runs once it is answered.")});
    case EffectKind::If:
        return effectTable("if", "do one thing or another",
                           {needed(row<&Effect::expression>("if", Condition, "", "What decides.")),
                            list<&Effect::then>("then", "then", "Runs if the condition holds."),
                            list<&Effect::otherwise>("else", "otherwise", "Runs if it does not.")});
    case EffectKind::Pick:
        return effectTable("pick at random", "one of several outcomes",
                           {needed(list<&Effect::among>("among", "among", "One of these runs."))});
    case EffectKind::After:
        return effectTable("after", "some turns have passed",
                           {needed(row<&Effect::expression>("turns", Amount, "", "This turn is the first.")),
                            list<&Effect::then>("effects", "turns", "Runs at the end of the last of them.")});
    case EffectKind::Call:
        return effectTable(
            "call", "run a routine",
            {needed(row<&Effect::subject>("routine", Reference, "", "The routine to run.").naming(target::routine)),
             row<&Effect::arguments>("with", Arguments, "", "What its parameters are.")});
    case EffectKind::Show:
        return effectTable("show", "a picture", {needed(row<&Effect::subject>("image", Image, "", "A picture."))});
    case EffectKind::Play:
        return effectTable("play", "a sound", {needed(row<&Effect::subject>("sound", Sound, "", "A sound."))});
    case EffectKind::End:
        return effectTable(
            "end the game with", "win or lose",
            {needed(row<&Effect::subject>("ending", Reference, "", "How it ends.").naming(target::ending))});
    case EffectKind::StartQuest: return effectTable("begin the quest", "put it in the journal", {questField()});
    case EffectKind::Complete:
        return effectTable("complete", "an objective, or a whole quest",
                           {needed(row<&Effect::target>("quest", Target, "", "A quest, or one of its objectives.")
                                       .naming(targetOf(Collection::Quests))
                                       .with(trait::writes))});
    case EffectKind::FailQuest: return effectTable("fail the quest", "for good", {questField()});
    case EffectKind::Unlock:
        return effectTable("unlock", "an entry of the codex, or an achievement",
                           {needed(row<&Effect::subject>("entry", Reference, "", "What the player gains.")
                                       .naming(targetOf(Collection::Codex) | targetOf(Collection::Achievements))
                                       .with(trait::writes))});
    case EffectKind::Wait:
        return effectTable(
            "let hours pass", "on the clock",
            {needed(row<&Effect::expression>("hours", Amount, "", "A number or dice, such as 8, 0.5 or 1d4."))});
    case EffectKind::WaitUntil:
        return effectTable(
            "wait until", "a time of day",
            {needed(row<&Effect::subject>("time", Option, "", "The next time that this begins.").among(daytimeNames))});
    case EffectKind::Chapter:
        return effectTable("open the chapter", "show its title on a card",
                           {needed(row<&Effect::text>("text", Label, "", "Its title."))});
    case EffectKind::Checkpoint: return effectTable("mark a checkpoint", "to retry from", {});
    case EffectKind::Check:
        return effectTable(
            "check", "roll dice for a stat",
            {needed(row<&Effect::subject>("stat", Reference, "", "What is tested.")
                        .naming(target::variable | targetOf(Collection::Formulas))),
             row<&Effect::expression>("difficulty", Amount, "against", "By default, the game's usual difficulty.")
                 .with(trait::steady),
             list<&Effect::then>("then", "on success", "Runs if the check is passed."),
             list<&Effect::otherwise>("else", "on failure", "Runs if it is failed.")});
    case EffectKind::Harm: return effectTable("harm", "take health from someone", {fighterField(""), health});
    case EffectKind::Heal: return effectTable("heal", "give health back", {fighterField(""), health});
    case EffectKind::Inflict:
        return effectTable(
            "give the status", "poison, stun or bless",
            {statusField(), fighterField("to"),
             row<&Effect::expression>("lasts", Amount, "for", "By default, as long as the status says.")});
    case EffectKind::Cure: return effectTable("cure", "end a status", {statusField(), fighterField("on")});
    }
    return effectTable("effect", "", {});
}

} // namespace

const Table& Effect::table() const {
    static const std::vector<Table> tables = [] {
        std::vector<Table> all;
        all.reserve(effectNames.size() + 1);
        for (std::size_t kind = 0; kind < effectNames.size(); ++kind) {
            all.push_back(tableOf(static_cast<EffectKind>(kind)));
        }
        all.push_back(effectTable("effect", "", {}));
        return all;
    }();
    return tables[wordIn<std::size_t>(effectNames, verb).value_or(effectNames.size())];
}

const Table& Chance::table() const {
    static const Table table = makeTable<Chance>(
        "chance", Identity::Anonymous,
        {row<&Chance::weight>("weight", Amount, "Weight", "How likely it is beside the others.").with(trait::primary),
         list<&Chance::effects>("effects", "Then", "Runs if it is picked.").with(trait::primary)});
    return table;
}

} // namespace wend::model
