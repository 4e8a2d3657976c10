// The tables of checks, parameters, named formulas, encounters, statuses and levels.

#include "runtime/model/game.h"
#include "runtime/model/role_playing.h"
#include "runtime/model/table_builder.h"

namespace wend::model {

using namespace rows;
using enum FieldType;
using namespace trait;

const Table& CheckRules::table() const {
    static const Table table = makeTable<CheckRules>(
        "checks", Identity::Anonymous,
        {
            row<&CheckRules::dice>("dice", Number, "Dice", "How many are rolled."),
            row<&CheckRules::sides>("sides", Number, "Sides", "How many each die has."),
            row<&CheckRules::rule>("rule", Option, "Passes if", "How the dice, the stat and the difficulty compare.")
                .among(checkRuleNames),
            row<&CheckRules::difficulty>("difficulty", Number, "Usual difficulty", "For a check that gives none."),
            row<&CheckRules::odds>("odds", Flag, "Show the odds",
                                   "A choice that makes a check says how likely it is to pass."),
        });
    return table;
}

const Table& Parameter::table() const {
    static const Table table =
        makeTable<Parameter>("parameter", Identity::ById,
                             {row<&Parameter::type>("type", Option, "Takes", "What a call must give.")
                                  .among(parameterTypeNames)
                                  .with(primary)});
    return table;
}

const Table& NamedFormula::table() const {
    static const Table table = makeTable<NamedFormula>(
        "formula", Identity::ById,
        {
            row<&NamedFormula::name>("name", Line, "Name", "Pickers offer it by this name.").with(primary),
            row<&NamedFormula::condition>("if", Condition, "True if", "For a named condition.").with(primary),
            row<&NamedFormula::amount>("value", Amount, "Or the number", "For a named number.").with(primary),
        });
    return table;
}

const Table& Foe::table() const {
    static const Table table = makeTable<Foe>(
        "foe", Identity::Anonymous,
        {
            row<&Foe::count>("count", Number, "How many", "Up to 12.").with(primary),
            row<&Foe::foe>("foe", Reference, "Foe", "An entity or a kind. It needs a value called health.")
                .naming(target::entity | target::kind)
                .with(primary),
        });
    return table;
}

const Table& Loot::table() const {
    static const Table table =
        makeTable<Loot>("loot", Identity::Anonymous,
                        {
                            row<&Loot::amount>("amount", Amount, "Amount", "How many, or how much.").with(primary),
                            row<&Loot::item>("item", Reference, "What", "A thing to leave, or a variable to add to.")
                                .naming(target::entity | target::kind | target::variable)
                                .with(required | primary | writes),
                            row<&Loot::chance>("chance", Number, "Chance", "How often, out of 100.").with(primary),
                        });
    return table;
}

const Table& Status::table() const {
    static const Table table = makeTable<Status>(
        "status", Identity::ById,
        {
            row<&Status::name>("name", Line, "Name", "What its bearer is: Poisoned.").with(primary),
            row<&Status::lasts>("lasts", Number, "Lasts", "Unless the effect that gives it says otherwise.")
                .with(primary),
            row<&Status::unit>("unit", Option, "Counted in", "Rounds end with the fight. Turns go on after it.")
                .among(statusUnitNames)
                .with(primary),
            row<&Status::damage>("damage", Amount, "Damage each time", "The health that its bearer loses.")
                .with(primary),
            row<&Status::holds>("holds", Flag, "Its bearer cannot fight", "For stunned, asleep or bound.")
                .with(primary),
            row<&Status::bonus>("bonus", Bonuses, "Bonus", "Added to its bearer's stats while it lasts.").with(primary),
            row<&Status::text>("text", Prose, "Text each time", "Its bearer is \"self\"."),
            list<&Status::effects>("effects", "Each time", "Runs once a round or a turn, for each bearer.")
                .with(primary),
        });
    return table;
}

const Table& Level::table() const {
    static const Table table = makeTable<Level>(
        "level", Identity::Anonymous,
        {
            row<&Level::at>("at", Number, "Takes", "The experience that it takes, in all.").with(primary),
            row<&Level::text>("text", Prose, "Text", "Shown on reaching it.").with(primary),
            list<&Level::effects>("effects", "Then", "What the protagonist gains.").with(primary),
        });
    return table;
}

const Table& Advancement::table() const {
    static const Table table =
        makeTable<Advancement>("advancement", Identity::Anonymous,
                               {
                                   row<&Advancement::experience>("experience", Reference, "Experience",
                                                                 "The variable that beaten foes add to.")
                                       .naming(target::variable)
                                       .with(writes),
                                   row<&Advancement::level>("level", Reference, "Level",
                                                            "The variable that holds the level. The first level is 1.")
                                       .naming(target::variable)
                                       .with(writes),
                                   list<&Advancement::levels>("levels", "Levels", "From the second on."),
                               });
    return table;
}

} // namespace wend::model
