// The tables of what makes up the world: locations, entities and their actions.
#include "runtime/model/table_builder.h"

namespace wend::model {
namespace {

using namespace rows;
using enum FieldType;
using namespace trait;

std::vector<Field> thingRows() {
    std::vector<Field> fields{
        row<&Thing::name>("name", Line, "Name", "What the player calls it.").with(primary),
        row<&Thing::gender>("gender", Option, "Gender", "That of its name, for articles and endings.")
            .among(genderNames),
        row<&Thing::proper>("proper", Flag, "A proper name", "It takes no article, as a person's name does not."),
        row<&Thing::kind>("kind", Reference, "Kind", "Gives it every field that it does not set itself.")
            .naming(target::kind),
        row<&Thing::description>("description", Prose, "Description", "Shown when it is inspected.").with(primary),
        row<&Thing::image>("image", Image, "Picture", "A file beside the project."),
        row<&Thing::indefinite>("indefinite", Line, "On first mention", "Its name with an article: \"some bread\"."),
        row<&Thing::definite>("definite", Line, "On later mention", "Its name with an article: \"the bread\"."),
        row<&Thing::plural>("plural", Line, "Plural", "Its name in a stack of several: \"loaves\"."),
        row<&Thing::forms>("forms", Line, "Irregular forms", "Where the grammar goes wrong: \"dative: Löwen\"."),
        row<&Thing::many>("many", Flag, "The name is a plural", "For \"wolves arrive\" rather than \"arrives\"."),
        row<&Thing::visible>("visible", Flag, "Visible", "A hidden entity waits to be revealed.").with(primary),
        row<&Thing::listed>("listed", Flag, "Mentioned on arrival", "Whether \"You see…\" names it."),
        row<&Thing::condition>("if", Condition, "Present only if", "For darkness and opening hours.").with(steady),
        row<&Thing::portable>("portable", Flag, "Can be taken", "Offers Take and Drop.").with(primary),
        row<&Thing::weight>("weight", Number, "Weight", "Counts against what the protagonist can carry.")
            .partOf(Feature::Weight),
        row<&Thing::count>("count", Number, "Count", "Makes it a stack of this many.").partOf(Feature::Stacks),
        row<&Thing::joins>("joins", Reference, "Joins", "The stack that it adds to when taken or bought.")
            .with(writes)
            .partOf(Feature::Stacks)
            .naming(target::entity),
        row<&Thing::consumable>("consumable", Flag, "Used up by use", "Use destroys it, or spends one of a stack."),
        row<&Thing::destructible>("destructible", Flag, "Can be destroyed", "Offers Destroy while it is carried."),
        row<&Thing::slot>("slot", Reference, "Slot", "Using it fills this slot.")
            .partOf(Feature::Slots)
            .naming(target::slot),
        row<&Thing::bonus>("bonus", Bonuses, "Bonus", "Added to variables while it is in use.")
            .with(writes)
            .partOf(Feature::Slots),
        row<&Thing::inUse>("using", Flag, "Starts in use", "By the protagonist, or by the agent that holds it.")
            .partOf(Feature::Slots),
        row<&Thing::price>("price", Amount, "Price", "What a shop asks for one.").partOf(Feature::Shops).with(steady),
        row<&Thing::values>("values", Values, "Values", "Its own state, read as lamp.lit."),
        row<&Thing::dialogue>("dialogue", Reference, "Dialogue", "Offers Talk.").naming(target::dialogue).with(primary),
        row<&Thing::fights>("fights", Flag, "Can be fought", "Offers Fight. It needs a value called health.")
            .partOf(Feature::Combat),
        group<&Thing::combat>("combat", "Combat", "Overrides the game's, for this foe.").partOf(Feature::Combat),
        row<&Thing::companion>("companion", Flag, "Fights beside the player", "In any encounter where it is present.")
            .partOf(Feature::Encounters),
        row<&Thing::mortal>("mortal", Flag, "Dies if it falls", "Otherwise a companion gets up after the fight.")
            .partOf(Feature::Encounters),
        row<&Thing::experience>("experience", Number, "Experience", "What the player gains when it falls.")
            .partOf(Feature::Levels),
        list<&Thing::loot>("loot", "Loot", "What it leaves when it falls, besides the loot of its kind.")
            .partOf(Feature::Encounters),
        group<&Thing::shop>("shop", "Shop", "Sells what it holds, and buys.").partOf(Feature::Shops),
        row<&Thing::follows>("follows", Condition, "Follows if", "It travels with the protagonist while this holds.")
            .partOf(Feature::Roaming)
            .with(steady),
        row<&Thing::patrols>("patrols", References, "Patrols", "It walks round these, one a turn.")
            .partOf(Feature::Roaming)
            .naming(target::location),
        row<&Thing::wanders>("wanders", References, "Wanders in", "It takes exits at random within these.")
            .partOf(Feature::Roaming)
            .naming(target::location),
        row<&Thing::roams>("roams", Condition, "Roams only if", "It patrols or wanders only while this holds.")
            .partOf(Feature::Roaming),
        list<&Thing::actions>("actions", "Actions", "What can be done with it, and how it answers.").with(primary),
    };
    for (Field& field : fields) {
        if (field.key != "kind" && field.key != "loot") {
            field = field.with(trait::inherited);
        }
    }
    return fields;
}

} // namespace

const Table& Action::table() const {
    static const Table table = makeTable<Action>(
        "action", Identity::ById,
        {
            row<&Action::on>("on", Option, "When", "A choice is a move of its own. The others answer an event.")
                .among(eventNames)
                .with(primary),
            row<&Action::label>("label", Label, "Label", "The words of the move.").with(primary),
            row<&Action::condition>("if", Condition, "Only if", "It is offered, or runs, only while this holds.")
                .with(primary),
            row<&Action::with>("with", Reference, "Needs", "An entity, or one of a kind, that must be carried.")
                .naming(target::entity | target::kind),
            row<&Action::locked>("locked", Label, "Otherwise", "Shows the move disabled, with this reason."),
            row<&Action::once>("once", Flag, "Only once", "It runs at most once.").with(primary),
            row<&Action::instead>("instead", Flag, "Instead of the move",
                                  "It runs alone, and the built-in change does not happen."),
            row<&Action::free>("free", Flag, "Takes no turn", "No time passes."),
            row<&Action::listed>("listed", Flag, "In the menu", "If not, only a link in the text offers it."),
            row<&Action::combat>("combat", Flag, "Only in fights", "For the protagonist's own actions.")
                .partOf(Feature::Combat),
            row<&Action::target>("target", Option, "Aimed at",
                                 "Who \"the target\" is, for the protagonist's actions in fights.")
                .among(aimNames)
                .partOf(Feature::Encounters),
            row<&Action::paidIn>("paid_in", Reference, "Paid in", "The variable that its cost is taken from.")
                .naming(target::variable)
                .with(writes)
                .partOf(Feature::Encounters),
            row<&Action::cost>("cost", Amount, "Cost", "It is locked while the player has less.")
                .with(steady)
                .partOf(Feature::Encounters),
            row<&Action::text>("text", Prose, "Text", "Shown before its effects.").with(primary),
            list<&Action::effects>("effects", "Then", "What happens.").with(primary),
        });
    return table;
}

const Table& Exit::table() const {
    static const Table table = makeTable<Exit>(
        "exit", Identity::ById,
        {
            row<&Exit::label>("label", Label, "Label", "The words of the move.").with(primary),
            row<&Exit::direction>("direction", Line, "Direction", "Where it points on the map.")
                .with(tucked)
                .among(directionNames),
            row<&Exit::to>("to", Reference, "Leads to", "Where the protagonist goes.")
                .naming(target::location | target::previous | target::computed)
                .with(required | primary),
            row<&Exit::condition>("if", Condition, "Only if", "It is offered only while this holds.")
                .with(steady | primary),
            row<&Exit::locked>("locked", Label, "Otherwise", "Shows the exit disabled, with this reason.")
                .with(primary),
            row<&Exit::listed>("listed", Flag, "In the menu", "If not, only a link in the text offers it."),
            row<&Exit::text>("text", Prose, "On the way", "Shown before travelling."),
            list<&Exit::effects>("effects", "Then", "What happens before travelling.").with(primary),
        });
    return table;
}

const Table& Location::table() const {
    static const Table table = makeTable<Location>(
        "location", Identity::ById,
        {
            row<&Location::name>("name", Line, "Name", "The heading that the player sees.").with(primary),
            row<&Location::parent>("parent", Reference, "Inside", "The region that holds it.")
                .with(tucked)
                .naming(target::location),
            row<&Location::description>("description", Prose, "Description", "Shown on arriving.").with(primary),
            row<&Location::definite>("definite", Line, "In a sentence", "Its name with an article: \"the kitchen\"."),
            row<&Location::image>("image", Image, "Picture", "A file beside the project."),
            row<&Location::music>("music", Sound, "Music", "Plays here, and in the locations inside."),
            row<&Location::values>("values", Values, "Values", "Its own state, read as cellar.flooded."),
            list<&Location::exits>("exits", "Exits", "The ways out.").with(primary),
            list<&Location::actions>("actions", "Actions",
                                     "What can be done here, and what happens on the way in or out.")
                .with(primary),
            row<&Location::position>("position", Position, "Position", "On the map.").with(tucked | forTheEditor),
            row<&Location::colour>("colour", Colour, "Colour", "On the map.").with(forTheEditor),
            row<&Location::collapsed>("collapsed", Flag, "Collapsed", "The map draws the region as one card.")
                .with(tucked | forTheEditor),
        });
    return table;
}

const Table& Combat::table() const {
    static const Table table = makeTable<Combat>(
        "combat", Identity::Anonymous,
        {
            row<&Combat::preset>("preset", Option, "Preset", "Supplies whatever is not set below.")
                .among(combatPresetNames),
            row<&Combat::damage>("damage", Amount, "Damage", "What the attacker's blow costs the defender."),
            row<&Combat::flee>("flee", Condition, "Fleeing works if", "The protagonist is the attacker."),
            row<&Combat::contest>("contest", Amount, "Opposed roll",
                                  "Both sides roll this, and only the higher strikes."),
            row<&Combat::moves>("moves", Options, "Moves", "The built-in moves on offer.").among(combatMoveNames),
        });
    return table;
}

const Table& Shop::table() const {
    static const Table table = makeTable<Shop>(
        "shop", Identity::Anonymous,
        {
            row<&Shop::currency>("currency", Reference, "Paid in", "The variable that holds the money.")
                .with(writes)
                .naming(target::variable),
            row<&Shop::condition>("if", Condition, "Open only if", "It trades only while this holds.").with(steady),
            row<&Shop::buys>("buys", Condition, "Buys only if", "The thing on offer is \"other\".").with(steady),
            row<&Shop::rate>("rate", Number, "Pays", "The share of the price that it pays; half by default."),
            row<&Shop::hours>("hours", Options, "Open at", "The times of day at which it trades.")
                .among(daytimeNames)
                .partOf(Feature::Clock),
        });
    return table;
}

const Table& Kind::table() const {
    static const Table table = makeTable<Kind>("kind", Identity::ById, thingRows());
    return table;
}

const Table& Entity::table() const {
    static const Table table = [] {
        std::vector<Field> fields = thingRows();
        fields.insert(fields.begin() + 4, row<&Entity::in>("in", Reference, "Where", "Where it starts.")
                                              .naming(target::location | target::entity | target::offstage)
                                              .with(primary));
        fields.insert(fields.end() - 1,
                      group<&Entity::schedule>("schedule", "Schedule", "Where it goes at each time of day.")
                          .partOf(Feature::Clock));
        fields.insert(fields.begin() + 5,
                      list<&Entity::foes>("foes", "Foes", "Makes it an encounter: all of these are fought at once.")
                          .partOf(Feature::Encounters));
        fields.insert(fields.begin() + 4,
                      row<&Entity::repeats>("repeats", Flag, "Comes back after a win",
                                            "For wandering monsters: the encounter can be fought again and again.")
                          .partOf(Feature::Encounters));
        return makeTable<Entity>("entity", Identity::ById, std::move(fields));
    }();
    return table;
}

const Table& Sticky::table() const {
    static const Table table = makeTable<Sticky>(
        "note", Identity::ById,
        {
            row<&Sticky::text>("text", Note, "Text", "For you. Players never see it.").with(primary),
            row<&Sticky::position>("position", Position, "Position", "On the map.").with(tucked | forTheEditor),
            row<&Sticky::colour>("colour", Colour, "Colour", "On the map.").with(primary),
        },
        forTheEditor | unpublished);
    return table;
}

} // namespace wend::model
