// The tables of the journal, of character creation and of the clock.
#include "runtime/model/journal.h"
#include "runtime/model/table_builder.h"

namespace wend::model {

using namespace rows;
using enum FieldType;
using namespace trait;

const Table& Objective::table() const {
    static const Table table = makeTable<Objective>(
        "objective", Identity::ById,
        {
            row<&Objective::name>("name", Line, "Name", "What the player has to do.").with(primary),
            row<&Objective::condition>("if", Condition, "Listed only if",
                                       "Until it is done, the journal lists it only while this holds.")
                .with(steady | primary),
            row<&Objective::optional>("optional", Flag, "Optional", "The quest can be completed without it.")
                .with(primary),
            row<&Objective::text>("text", Prose, "Once it is done", "Added to the journal."),
        });
    return table;
}

const Table& Quest::table() const {
    static const Table table = makeTable<Quest>(
        "quest", Identity::ById,
        {
            row<&Quest::name>("name", Line, "Name", "Its heading in the journal.").with(primary),
            row<&Quest::text>("text", Prose, "Text", "What the journal says of it.").with(primary),
            list<&Quest::objectives>("objectives", "Objectives", "Doing the last one completes the quest.")
                .with(primary),
            list<&Quest::effects>("effects", "Once it is completed", "Its reward, or the next quest.").with(primary),
        });
    return table;
}

const Table& CodexEntry::table() const {
    static const Table table = makeTable<CodexEntry>(
        "entry", Identity::ById,
        {
            row<&CodexEntry::name>("name", Line, "Name", "Its heading in the codex.").with(primary),
            row<&CodexEntry::section>("section", Line, "Filed under", "A part of the codex, such as People.")
                .with(primary),
            row<&CodexEntry::known>("known", Flag, "Known from the start", "If not, an effect unlocks it.")
                .with(primary),
            row<&CodexEntry::text>("text", Prose, "Text", "What the codex says.").with(primary),
        });
    return table;
}

const Table& StatGroup::table() const {
    static const Table table = makeTable<StatGroup>(
        "group", Identity::ById,
        {
            row<&StatGroup::name>("name", Line, "Name", "Its heading on the character sheet.").with(primary),
            row<&StatGroup::stats>("stats", References, "Stats", "The variables that it lists.")
                .naming(target::variable)
                .with(primary),
            row<&StatGroup::condition>("if", Condition, "Shown only if", "The sheet has it only while this holds.")
                .with(steady | primary),
            row<&StatGroup::beside>("beside", Flag, "Also beside the story", "It is always in view.").with(primary),
        });
    return table;
}

const Table& Page::table() const {
    static const Table table = makeTable<Page>(
        "page", Identity::ById,
        {
            row<&Page::name>("name", Line, "Name", "The word in the player's bar.").with(primary),
            row<&Page::condition>("if", Condition, "Offered only if", "The bar has it only while this holds.")
                .with(steady | primary),
            row<&Page::text>("text", Prose, "Text", "Worked out anew each time that it is opened.").with(primary),
        });
    return table;
}

const Table& CharacterClass::table() const {
    static const Table table = makeTable<CharacterClass>(
        "class", Identity::ById,
        {
            row<&CharacterClass::name>("name", Line, "Name", "What the player chooses.").with(primary),
            row<&CharacterClass::text>("text", Prose, "Text", "Shown before the choice is made.").with(primary),
            row<&CharacterClass::bonus>("bonus", Bonuses, "Adds to", "Added to variables, once.")
                .with(primary | writes),
            row<&CharacterClass::gear>("gear", References, "Starts with", "Put in the inventory.")
                .naming(target::entity)
                .with(primary | writes),
            list<&CharacterClass::effects>("effects", "Then", "What else happens when it is chosen."),
        });
    return table;
}

const Table& Achievement::table() const {
    static const Table table = makeTable<Achievement>(
        "achievement", Identity::ById,
        {
            row<&Achievement::name>("name", Line, "Name", "What the player earns.").with(primary),
            row<&Achievement::hint>("hint", Line, "How it is earned", "Shown under its name.").with(primary),
            row<&Achievement::secret>("secret", Flag, "Secret", "Nothing of it shows until it is earned.")
                .with(primary),
        });
    return table;
}

const Table& Pronouns::table() const {
    static const Table table = makeTable<Pronouns>(
        "pronouns", Identity::ById,
        {
            row<&Pronouns::name>("name", Line, "Name", "What the player chooses: \"she/her\".").with(primary),
            row<&Pronouns::they>("they", Line, "For {they}", "\"she\"").with(primary),
            row<&Pronouns::them>("them", Line, "For {them}", "\"her\"").with(primary),
            row<&Pronouns::their>("their", Line, "For {their}", "\"her\"").with(primary),
            row<&Pronouns::theirs>("theirs", Line, "For {theirs}", "\"hers\"").with(primary),
            row<&Pronouns::themself>("themself", Line, "For {themself}", "\"herself\"").with(primary),
            row<&Pronouns::many>("many", Flag, "Takes a plural verb", "For \"they are\" rather than \"is\".")
                .with(primary),
        });
    return table;
}

const Table& Creation::table() const {
    static const Table table = makeTable<Creation>(
        "creation", Identity::Anonymous,
        {
            row<&Creation::asksName>("ask_name", Flag, "Ask for a name", "A text shows it as {name(protagonist)}."),
            row<&Creation::asksPronouns>("ask_pronouns", Flag, "Ask for pronouns",
                                         "A text shows them as {they}, {Their} and so on."),
            row<&Creation::rolled>("rolled", References, "Rolled stats",
                                   "Each gets the dice, on top of what it starts as.")
                .naming(target::variable)
                .with(writes),
            row<&Creation::dice>("dice", Number, "Dice", "How many are rolled for each."),
            row<&Creation::sides>("sides", Number, "Sides", "Of each die."),
            row<&Creation::rerolls>("rerolls", Number, "Rerolls", "How often the player may roll them all again."),
            row<&Creation::raised>("raised", References, "Stats to spend points on",
                                   "A point adds 1, up to the stat's \"At most\".")
                .naming(target::variable)
                .with(writes),
            row<&Creation::points>("points", Number, "Points", "How many there are to spend."),
            list<&Creation::effects>("effects", "Afterwards", "Runs once the character is made."),
            list<&Creation::pronouns>("pronouns", "Your own pronouns", "Offered in place of she, he and they."),
        });
    return table;
}

const Table& Clock::table() const {
    static const Table table = makeTable<Clock>(
        "clock", Identity::Anonymous,
        {
            row<&Clock::minutes>("minutes", Number, "Minutes a move",
                                 "Empty for no clock. With 0, only effects let time pass."),
            row<&Clock::onlyTravel>("only_travel", Flag, "Only travelling takes time",
                                    "Other moves leave the clock alone."),
            row<&Clock::starts>("starts", Number, "Starts at hour", "On day 1, from 0 to 23."),
            row<&Clock::dawn>("dawn", Number, "Dawn from", "The hour at which it begins."),
            row<&Clock::morning>("morning", Number, "Morning from", "The hour at which it begins."),
            row<&Clock::afternoon>("afternoon", Number, "Afternoon from", "The hour at which it begins."),
            row<&Clock::dusk>("dusk", Number, "Dusk from", "The hour at which it begins."),
            row<&Clock::night>("night", Number, "Night from", "The hour at which it begins."),
        });
    return table;
}

const Table& Schedule::table() const {
    static const Table table = [] {
        std::vector<Field> fields{
            row<&Schedule::dawn>("dawn", Reference, "At dawn", "Where it goes then."),
            row<&Schedule::morning>("morning", Reference, "Morning", "Where it goes then."),
            row<&Schedule::afternoon>("afternoon", Reference, "Afternoon", "Where it goes then."),
            row<&Schedule::dusk>("dusk", Reference, "At dusk", "Where it goes then."),
            row<&Schedule::night>("night", Reference, "At night", "Where it goes then."),
        };
        for (Field& field : fields) {
            field = field.naming(target::location | target::offstage);
        }
        return makeTable<Schedule>("schedule", Identity::Anonymous, std::move(fields));
    }();
    return table;
}

} // namespace wend::model
