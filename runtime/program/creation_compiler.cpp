// The part of Compiler that makes character creation a dialogue, and holds the story back until that is over.
#include "runtime/base/limits.h"
#include "runtime/model/effect_keys.h"
#include "runtime/program/compiler.h"
#include "runtime/program/derived_names.h"
#include "runtime/program/lowering.h"

#include <algorithm>

namespace wend {
namespace {

/// The lines of the dialogue, one for each thing that the player is asked. Each leads on to the next.
class Questionnaire {
public:
    Questionnaire(Program& program, Trail& trail) : program_(program), trail_(trail), character_(program.character) {}

    std::vector<compiled::Node> take() { return std::move(nodes_); }

    void askName() {
        const auto step = trail_.enter("ask_name");
        const lowering::Builder build(program_, trail_.place());
        compiled::Effect& ask = build.waiting(EffectKind::Ask, trail_);
        ask.subject = build.formula(lowering::variable(character_.name));
        ask.text = build.worded(Message::AskName);
        addLine("name", nullptr).effects = {&ask};
    }

    void askPronouns() {
        const auto step = trail_.enter("ask_pronouns");
        const lowering::Builder build(program_, trail_.place());
        addLine("pronouns", build.worded(Message::AskPronouns));
        for (const model::Pronouns& set : pronounsOf(program_)) {
            addChoice(set.id, build.words(model::displayName(set))).effects = {
                build.set(character_.pronouns, lowering::constant(set.id))};
            noteEarlierIds(set);
        }
    }

    void roll(const std::vector<Index>& stats, int dice, int sides) {
        const auto step = trail_.enter("rolled");
        const lowering::Builder build(program_, trail_.place());
        compiled::Node& line = addLine("roll", build.worded(Message::Rolled));
        for (const Index stat : stats) {
            const compiled::Expr rolled =
                lowering::call(Function::Roll, {lowering::constant(dice), lowering::constant(sides)});
            line.effects.push_back(
                build.set(stat, lowering::operation(script::Operator::Add, rolled,
                                                    lowering::constant(program_.initialValues[stat]))));
        }
        line.text = withStats(build, line.text, stats);
        addChoice("keep", build.worded(Message::KeepRolls));
        if (character_.rerolls != none) {
            spend(addChoice("again", build.worded(Message::Reroll, {lowering::variable(character_.rerolls)})), build,
                  character_.rerolls, {});
        }
    }

    void askClass() {
        const auto step = trail_.enter("classes");
        addLine("class", lowering::Builder(program_, trail_.place()).worded(Message::AskClass));
    }

    /// The trail is at the class.
    void offerClass(const model::CharacterClass& source, const compiled::Text* text, compiled::Block effects) {
        const lowering::Builder build(program_, trail_.place());
        const std::string name = model::displayName(source);
        if (text) {
            std::vector<compiled::Piece> pieces(4);
            pieces[0].kind = pieces[2].kind = script::PieceKind::Strong;
            pieces[1].words = name + '.';
            pieces[3].words = " ";
            pieces.insert(pieces.end(), text->pieces.begin(), text->pieces.end());
            nodes_.back().effects.push_back(
                build.say(lowering::Builder(program_, text->place).text(std::move(pieces))));
        }
        compiled::Choice& choice = addChoice(source.id, build.words(name));
        choice.place = trail_.place();
        choice.effects = std::move(effects);
        noteEarlierIds(source);
    }

    void spendPoints(const std::vector<Index>& stats) {
        const auto step = trail_.enter("raised");
        const lowering::Builder build(program_, trail_.place());
        const compiled::Text* question = build.worded(Message::PointsLeft, {lowering::variable(character_.points)});
        const Index line = static_cast<Index>(nodes_.size());
        addLine("points", withStats(build, question, stats));
        for (const Index stat : stats) {
            const compiled::Variable& variable = program_.variables[stat];
            compiled::Choice& choice =
                addChoice(variable.id, build.worded(Message::Raise, {lowering::constant(variable.name)}));
            std::vector<compiled::Expr> hasRoom;
            if (variable.max) {
                hasRoom.push_back(
                    lowering::operation(script::Operator::Less, lowering::variable(stat), variable.max->root));
            }
            spend(choice, build, character_.points, std::move(hasRoom));
            choice.effects.push_back(build.add(stat, 1));
            choice.to = line;
            noteEarlierIds(program_.source.variables()[stat]);
        }
    }

private:
    compiled::Node& addLine(std::string id, const compiled::Text* text) {
        const auto line = static_cast<Index>(nodes_.size());
        if (line > 0) {
            compiled::Node& before = nodes_.back();
            before.next.push_back({nullptr, line, before.place});
            for (compiled::Choice& choice : before.choices) {
                choice.to = choice.to == none ? line : choice.to;
            }
        }
        compiled::Node& node = nodes_.emplace_back();
        node.id = std::move(id);
        node.place = trail_.place();
        node.text = text;
        return node;
    }

    compiled::Choice& addChoice(const std::string& id, const compiled::Text* label) {
        compiled::Choice& choice = nodes_.back().choices.emplace_back();
        choice.id = id;
        choice.label = label;
        choice.place = trail_.placeOfField("choices/" + id);
        return choice;
    }

    /// The choice takes one from a counter, and comes back to its own line.
    void spend(compiled::Choice& choice, const lowering::Builder& build, Index counter,
               std::vector<compiled::Expr> conditions) const {
        conditions.push_back(
            lowering::operation(script::Operator::Greater, lowering::variable(counter), lowering::constant(0)));
        choice.condition = build.formula(lowering::allOf(conditions));
        choice.effects = {build.add(counter, -1)};
        choice.to = static_cast<Index>(nodes_.size() - 1);
    }

    /// So that a walkthrough's `say ranger` outlasts a change of that id.
    void noteEarlierIds(const model::Element& record) {
        const std::string choices = std::string(program_.placeName(nodes_.back().place)) + "/choices/";
        for (const std::string& earlier : record.was) {
            program_.renamed.emplace(choices + earlier, record.id);
        }
    }

    /// "Might 3 · Wits 2", and then the text.
    const compiled::Text* withStats(const lowering::Builder& build, const compiled::Text* text,
                                    const std::vector<Index>& stats) const {
        std::vector<compiled::Piece> pieces;
        for (const Index stat : stats) {
            const std::string separator = pieces.empty() ? "" : " · ";
            pieces.emplace_back().words = separator + program_.variables[stat].name + ' ';
            pieces.emplace_back().kind = script::PieceKind::Print;
            pieces.back().expressions.push_back(lowering::variable(stat));
        }
        pieces.emplace_back().kind = script::PieceKind::ParagraphBreak;
        if (text) {
            pieces.insert(pieces.end(), text->pieces.begin(), text->pieces.end());
        }
        return build.text(std::move(pieces));
    }

    Program& program_;
    Trail& trail_;
    const compiled::Character& character_;
    std::vector<compiled::Node> nodes_;
};

bool hasQuestion(const std::vector<model::Effect>& effects) {
    bool found = false;
    for (const model::Effect& effect : effects) {
        model::forEachEffect(effect, [&](const model::Effect& inner) { found = found || inner.verb == "ask"; });
    }
    return found;
}

} // namespace

void Compiler::declareCharacter() {
    const model::Creation& creation = game_.header->creation;
    compiled::Character& character = program_.character;
    for (const model::CharacterClass& source : game_.classes()) {
        const auto step = trail_.enter(model::Collection::Classes, character.classes.size());
        const std::string name = model::displayName(source);
        character.classes.push_back(
            {name, lowering::declareFlag(program_, trail_, "playing", "Class: " + name, source)});
    }
    const auto step = trail_.enter("creation");
    if (creation.asksName) {
        character.name = lowering::declare(program_, trail_, "name(protagonist)", "Name",
                                           program_.untranslated().source.header->protagonist.name);
    }
    if (creation.asksPronouns) {
        character.pronouns =
            lowering::declare(program_, trail_, "pronouns()", "Pronouns", pronounsOf(program_).back().id);
    }
    if (const int rerolls = lowering::wholeNumber(trail_, "rerolls", creation.rerolls, 0, 100);
        rerolls > 0 && !creation.rolled.empty()) {
        character.rerolls = lowering::declare(program_, trail_, "rerolls()", "Rerolls left", rerolls);
    }
    if (!creation.raised.empty()) {
        character.points = lowering::declare(program_, trail_, "points()", "Points left",
                                             lowering::wholeNumber(trail_, "points", creation.points, 1, 100));
    }
}

std::vector<Index> Compiler::numberVariables(FieldCompiler& fields, const std::vector<std::string>& member) {
    std::vector<Index> stats;
    for (const Index stat : fields.indices(member)) {
        if (!program_.initialValues[stat].is(Value::Kind::Number)) {
            const auto step = fields.enter(&member);
            trail_.error("type", translatable("%1 must be a variable that holds a number.",
                                              {quotedName(program_.variables[stat].id)}));
        } else if (std::find(stats.begin(), stats.end(), stat) == stats.end()) {
            stats.push_back(stat);
        }
    }
    return stats;
}

compiled::Block Compiler::compileClass(const model::CharacterClass& source, Index playing) {
    const lowering::Builder build(program_, trail_.place());
    FieldCompiler fields = fieldsOf(source);
    compiled::Block effects{build.set(playing, lowering::constant(true))};
    for (const auto& [id, amount] : source.bonus) {
        const auto field = trail_.enter("bonus");
        const auto member = trail_.enter(id);
        const Index stat = program_.find(model::Collection::Variables, id);
        if (stat == none) {
            trail_.error("unknown-name",
                         nearestId(program_, id, model::target::variable)
                             .addedTo(translatable("There is no variable with the id %1.", {quotedName(id)})));
        } else if (!amount.number() || !program_.initialValues[stat].is(Value::Kind::Number)) {
            trail_.error("type", translatable("A bonus is a number, added to a variable that holds a number."));
        } else {
            effects.push_back(build.add(stat, *amount.number()));
        }
    }
    for (const Index entity : fields.indices(source.gear)) {
        effects.push_back(&build.move(program_.firstEntity() + entity, program_.protagonist()));
    }
    const compiled::Block more = fields.effects(source.effects);
    effects.insert(effects.end(), more.begin(), more.end());
    return effects;
}

bool Compiler::compileCreation() {
    const model::Creation& creation = game_.header->creation;
    const compiled::Character& character = program_.character;
    FieldCompiler fields = fieldsOf(creation);
    Questionnaire questions(program_, trail_);
    {
        const auto step = trail_.enter("creation");
        if (creation.asksName) {
            questions.askName();
        }
        if (creation.asksPronouns) {
            questions.askPronouns();
        }
        if (const std::vector<Index> stats = numberVariables(fields, creation.rolled); !stats.empty()) {
            const int dice = lowering::wholeNumber(trail_, "dice", creation.dice, 1, limits::diceInRoll);
            questions.roll(stats, dice, lowering::wholeNumber(trail_, "sides", creation.sides, 2, 1000));
        }
        if (!character.classes.empty()) {
            questions.askClass();
        }
    }
    for (std::size_t i = 0; i < character.classes.size(); ++i) {
        const auto step = trail_.enter(model::Collection::Classes, i);
        const model::CharacterClass& source = game_.classes()[i];
        const compiled::Text* text = fieldsOf(source).text(source.text);
        questions.offerClass(source, text, compileClass(source, character.classes[i].playing));
    }
    const auto step = trail_.enter("creation");
    if (const std::vector<Index> stats = numberVariables(fields, creation.raised); !stats.empty()) {
        questions.spendPoints(stats);
    }
    std::vector<compiled::Node> lines = questions.take();
    if (lines.empty() && creation.effects.empty()) {
        return false;
    }
    const lowering::Builder build(program_, trail_.place());
    compiled::Effect& talk = build.waiting(EffectKind::Talk, trail_);
    talk.index = build.dialogue("character creation", std::move(lines));
    talk.then = fields.effects(creation.effects);
    program_.setup.push_back(&talk);
    return true;
}

void Compiler::compilePrologue() {
    const model::Header& header = *game_.header;
    const bool createsCharacter = compileCreation();
    if (!createsCharacter && (!header.asksFirst || !hasQuestion(header.setup))) {
        return;
    }
    const auto step = trail_.enter("start");
    const lowering::Builder build(program_, trail_.place());
    compiled::Effect& arrival = build.effect(EffectKind::Travel);
    arrival.to = build.formula(lowering::constant(Value::ofThing(program_.start)));
    compiled::Effect& talk = build.waiting(EffectKind::Talk, trail_);
    talk.index = program_.prologue = build.dialogue("end of the prologue", {});
    talk.then = {&arrival};
    program_.setup.insert(program_.setup.begin(), &talk);
}

} // namespace wend
