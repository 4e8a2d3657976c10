// The tables of the game as a whole, its logic and its dialogues.
#include "runtime/model/game.h"
#include "runtime/model/table_builder.h"

namespace wend::model {

using namespace rows;
using enum FieldType;
using namespace trait;

const Table& Variable::table() const {
    static const Table table = makeTable<Variable>(
        "variable", Identity::ById,
        {
            row<&Variable::name>("name", Line, "Name", "What the player sees, if it is shown.").with(primary),
            row<&Variable::singular>("singular", Line, "Singular", "Its name in a price or a gain of 1: \"coin\"."),
            row<&Variable::value>("value", Literal, "Starts as", "Fixes its type: number, yes or no, text or list.")
                .with(primary),
            row<&Variable::min>("min", Amount, "At least", "The lowest it can be.").with(steady | primary),
            row<&Variable::max>("max", Amount, "At most", "The highest it can be.").with(steady | primary),
            row<&Variable::show>("show", Flag, "Shown to the player", "Makes it a stat.").with(primary),
            row<&Variable::group>("group", Line, "Group", "Variables of one group stand together.")
                .with(primary | forTheEditor),
            row<&Variable::showIf>("show_if", Condition, "Shown only if",
                                   "Beside the story and on the character sheet.")
                .partOf(Feature::Journal)
                .with(steady),
        });
    return table;
}

const Table& Slot::table() const {
    static const Table table =
        makeTable<Slot>("slot", Identity::ById,
                        {
                            row<&Slot::name>("name", Line, "Name", "What the player sees.").with(primary),
                            row<&Slot::holds>("holds", Number, "Holds", "How many things can be in use in it.")
                                .partOf(Feature::Slots)
                                .with(primary),
                        });
    return table;
}

const Table& Choice::table() const {
    static const Table table = makeTable<Choice>(
        "choice", Identity::ById,
        {
            row<&Choice::text>("text", Label, "Choice", "What the protagonist says.").with(primary),
            row<&Choice::condition>("if", Condition, "Only if", "It is offered only while this holds.")
                .with(steady | primary),
            row<&Choice::locked>("locked", Label, "Otherwise", "Shows the choice disabled, with this reason."),
            row<&Choice::once>("once", Flag, "Only once", "It can be chosen once with each entity.").with(primary),
            list<&Choice::effects>("effects", "Then", "What happens.").with(primary),
            row<&Choice::to>("to", Reference, "Leads to", "With none, the dialogue ends.")
                .naming(target::node)
                .with(primary),
        });
    return table;
}

const Table& Next::table() const {
    static const Table table = makeTable<Next>(
        "step", Identity::Anonymous,
        {
            row<&Next::condition>("if", Condition, "Only if", "The first step that holds is followed.").with(primary),
            row<&Next::to>("to", Reference, "Leads to", "With none, the dialogue ends.")
                .naming(target::node)
                .with(primary),
        });
    return table;
}

const Table& Node::table() const {
    static const Table table = makeTable<Node>(
        "line", Identity::ById,
        {
            row<&Node::speaker>("speaker", Reference, "Speaker", "Who says it.")
                .naming(target::entity | target::self | target::freeText)
                .with(primary),
            row<&Node::text>("text", Prose, "Text", "Shown after its effects.").with(primary),
            list<&Node::effects>("effects", "Effects", "What happens on reaching it.").with(primary),
            list<&Node::choices>("choices", "Choices", "What the protagonist can answer.").with(primary),
            list<&Node::next>("next", "With no choice", "Where it goes on when no choice is on offer.").with(primary),
            row<&Node::position>("position", Position, "Position", "On the graph.").with(tucked | forTheEditor),
        });
    return table;
}

const Table& Dialogue::table() const {
    static const Table table = makeTable<Dialogue>(
        "dialogue", Identity::ById,
        {
            row<&Dialogue::name>("name", Line, "Name", "For you. Players never see it.").with(primary),
            row<&Dialogue::start>("start", Reference, "Starts at", "By default, the first line.")
                .naming(target::node)
                .with(primary),
            list<&Dialogue::nodes>("nodes", "Lines", "What is said.").with(primary),
        });
    return table;
}

const Table& Rule::table() const {
    static const Table table = makeTable<Rule>(
        "rule", Identity::ById,
        {
            row<&Rule::condition>("if", Condition, "Only if", "Tried at the end of every turn.").with(primary),
            row<&Rule::once>("once", Flag, "Only once", "It runs at most once.").with(primary),
            row<&Rule::text>("text", Prose, "Text", "Shown before its effects.").with(primary),
            list<&Rule::effects>("effects", "Then", "What happens.").with(primary),
        });
    return table;
}

const Table& Routine::table() const {
    static const Table table = makeTable<Routine>(
        "routine", Identity::ById,
        {
            list<&Routine::parameters>("parameters", "Parameters", "What each call fills in, such as how much to heal.")
                .with(primary),
            row<&Routine::text>("text", Prose, "Text", "Shown when it is called, and wherever a text says {its_id}.")
                .with(primary),
            list<&Routine::effects>("effects", "Then", "What happens when it is called.").with(primary),
        });
    return table;
}

const Table& Ending::table() const {
    static const Table table = makeTable<Ending>(
        "ending", Identity::ById,
        {
            row<&Ending::name>("name", Line, "Name", "The heading that the player sees.").with(primary),
            row<&Ending::outcome>("outcome", Option, "Outcome", "Whether the player has won.")
                .among(outcomeNames)
                .with(primary),
            row<&Ending::text>("text", Prose, "Text", "The last words of the game.").with(primary),
        });
    return table;
}

const Table& Claim::table() const {
    static const Table table = makeTable<Claim>(
        "claim", Identity::ById,
        {
            row<&Claim::name>("name", Line, "Name", "What you claim, in your own words. Players never see it.")
                .with(primary),
            row<&Claim::condition>("if", Condition, "This situation", "What the prover looks for after every move.")
                .with(steady | primary),
            row<&Claim::must>("must", Option, "Must",
                              "Whether no player may get there, or every player must stay able to.")
                .among(mustNames)
                .with(primary),
        },
        forTheEditor | unpublished);
    return table;
}

const Table& Protagonist::table() const {
    static const Table table = makeTable<Protagonist>(
        "protagonist", Identity::Anonymous,
        {
            row<&Protagonist::name>("name", Line, "Name", "Who the player is."),
            row<&Protagonist::capacity>("capacity", Amount, "Can carry",
                                        "The weight beyond which something must be dropped.")
                .partOf(Feature::Weight)
                .with(steady),
            row<&Protagonist::health>("health", Reference, "Health", "The game ends when this variable reaches 0.")
                .with(writes)
                .naming(target::variable),
            row<&Protagonist::death>("death", Reference, "Death", "The ending at 0 health.").naming(target::ending),
            list<&Protagonist::actions>("actions", "Actions", "Offered everywhere."),
        });
    return table;
}

const Table& Look::table() const {
    static const Table table = makeTable<Look>(
        "look", Identity::Anonymous,
        {
            row<&Look::page>("page", Colour, "Page", "The colour behind the story.").with(primary),
            row<&Look::ink>("ink", Colour, "Text", "The colour of the story.").with(primary),
            row<&Look::accent>("accent", Colour, "Accent", "The colour of links, meters and buttons.").with(primary),
            row<&Look::font>("font", Line, "Font",
                             "serif, sans, mono, a font's name, or a .ttf or .otf file beside the project.")
                .with(primary),
        });
    return table;
}

const Table& Header::table() const {
    static const Table table = makeTable<Header>(
        "game", Identity::Anonymous,
        {
            row<&Header::ifid>("ifid", Line, "IFID", "Ties saves to this game. Changing it orphans them.")
                .with(tucked | bookkeeping),
            row<&Header::title>("title", Line, "Title", "The name of the game.").with(primary),
            row<&Header::author>("author", Line, "Author", "Who wrote it.").with(primary),
            row<&Header::language>("language", Line, "Language", "A language tag such as en or pt-BR."),
            row<&Header::wording>("wording", Line, "Wend's own sentences are in",
                                  "A language tag. Empty for the game's language."),
            row<&Header::cover>("cover", Image, "Cover", "A picture beside the project."),
            row<&Header::blurb>("blurb", Note, "Blurb", "A few sentences that tell a reader what the game is.")
                .with(forTheEditor),
            row<&Header::contentWarning>("content_warning", Note, "Content warning",
                                         "What a reader may want to know of before starting.")
                .with(forTheEditor),
            row<&Header::version>("version", Line, "Version", "Tells one release from the next, such as 1.1.")
                .with(forTheEditor),
            row<&Header::credits>("credits", Note, "Credits", "Who helped, and whose pictures and sounds it has.")
                .with(forTheEditor),
            row<&Header::theme>("theme", Line, "Theme", "How the players dress the game.")
                .among(themeNames)
                .with(primary),
            group<&Header::look>("look", "Your own colours and font", "Each replaces that of the theme."),
            row<&Header::undoLimit>("undo_limit", Number, "Moves that can be undone",
                                    "Empty for no limit; 0 turns undo off."),
            row<&Header::map>("map", Flag, "Players have a map", "It fills in as places are found."),
            row<&Header::headings>("headings", Flag, "Show location names", "Each stands above its description."),
            row<&Header::turns>("turns", Flag, "Show the turn count", "At an ending, players say how long it took."),
            row<&Header::form>("form", Option, "Written as",
                               "A world has locations and exits; a story, scenes and choices.")
                .among(formNames)
                .with(forTheEditor),
            row<&Header::intro>("intro", Prose, "Introduction", "Shown once, before the first location.").with(primary),
            row<&Header::start>("start", Reference, "Starts in", "The opening location.")
                .naming(target::location)
                .with(required | primary),
            list<&Header::setup>("setup", "Before it starts",
                                 "Runs before the introduction, to roll stats for instance."),
            row<&Header::asksFirst>(
                "ask_first", Flag, "Its questions come before arriving",
                "If not, the first location's actions run before they are answered, and answering takes a turn.")
                .with(tucked),
            group<&Header::creation>("creation", "Character creation", "What the player decides before the story.")
                .partOf(Feature::Creation),
            group<&Header::clock>("clock", "Clock", "Days, and times of day.").partOf(Feature::Clock),
            row<&Header::gallery>("gallery", Flag, "Players collect endings", "A page lists those found in any play.")
                .partOf(Feature::Replay),
            group<&Header::protagonist>("protagonist", "Protagonist", "The player's character."),
            group<&Header::combat>("combat", "Combat", "How fights go.").partOf(Feature::Combat),
            group<&Header::checks>("checks", "Checks", "The dice of every check.").partOf(Feature::Checks),
            group<&Header::advancement>("advancement", "Experience and levels", "How the protagonist grows.")
                .partOf(Feature::Levels),
            row<&Header::together>("together", Flag, "Tell like things together",
                                   "For \"three rats\" rather than \"a rat, a rat and a rat\"."),
            row<&Header::messages>("messages", Messages, "Wording", "Replaces the engine's own sentences."),
            row<&Header::features>("features", Options, "This game has", "The editor hides the fields of the rest.")
                .with(forTheEditor)
                .among(featureNames),
            row<&Header::spelling>("spelling", Words, "Word list", "Words that the spelling check accepts.")
                .with(forTheEditor | unpublished),
        });
    return table;
}

const Table& tableOf(Collection collection) {
    static const std::array<const Table*, collectionKeys.size()> tables{
        &Variable().table(),    &Slot().table(),         &Kind().table(),  &Location().table(),
        &Entity().table(),      &Dialogue().table(),     &Rule().table(),  &Routine().table(),
        &Ending().table(),      &Sticky().table(),       &Claim().table(), &Quest().table(),
        &CodexEntry().table(),  &StatGroup().table(),    &Page().table(),  &CharacterClass().table(),
        &Achievement().table(), &NamedFormula().table(), &Status().table()};
    return *tables[static_cast<std::size_t>(collection)];
}

} // namespace wend::model
