#pragma once

#include "runtime/model/vocabulary.h"
#include "runtime/program/functions.h"
#include "runtime/script/text.h"

namespace wend::model {
struct Effect;
} // namespace wend::model

/// A game made ready for play. A pointer here is owned by the Program, and null means "not given".
namespace wend::compiled {

/// Where something was written; Program::placeName spells it out.
struct Place {
    std::uint32_t begin = 0;
    std::uint32_t size = 0;
};

enum class Op : std::uint8_t {
    Constant,
    /// A variable; `index` is its number, which is also that of its stored value.
    Variable,
    /// A value of the thing in the operand; `index` is the number of the value's name.
    Member,
    /// `index` is its position among the parameters of a message.
    Parameter,
    Self,
    Other,
    Here,
    Previous,
    Attacker,
    Defender,
    Turn,
    List,
    Operation,
    /// For `plural`, `index` is the number of its language's rules.
    Call,
    /// The thing whose id the operand gives, as a text or as itself.
    Destination,
};

struct Expr {
    Op op = Op::Constant;
    script::Operator operation = script::Operator::Or;
    Function function = Function::Moved;
    Index index = none;
    /// What a Member reads when its owner turns out to be the protagonist.
    Index variable = none;
    Value constant;
    std::vector<Expr> operands;
};

struct Formula {
    Expr root;
    Place place;
};

struct Piece {
    script::PieceKind kind = script::PieceKind::Words;
    /// A variation counts for each owner, where several share its text.
    bool perOwner = false;
    /// The anchor of a variation, the routine that a Print shows, or the thing that a Link names.
    Index index = none;
    std::string words;
    std::vector<Expr> expressions;
    std::vector<std::vector<Piece>> branches;
    script::Block block = script::Block::Plain;
    int number = 0;
    /// The character at which a link's target starts, counted from 1.
    std::uint32_t column = 0;
    /// An If with no condition, whose branches are a text in the original language and, if it has one, its translation.
    bool isTranslated = false;
};

struct Text {
    std::vector<Piece> pieces;
    Place place;
};

struct Effect;
using Block = std::vector<const Effect*>;

struct Report;

struct Chance {
    const Formula* weight = nullptr;
    Block effects;
};

/// How a Say or a Move is told.
enum class Manner : std::uint8_t {
    Plain,
    /// A Say in the engine's own voice.
    Notice,
    Chapter,
    /// A notice that makes this move one to retry from.
    Checkpoint,
    /// A Move whose leaving and arriving are told, and which does not break off a talk or a fight.
    Scheduled,
    /// An If that always holds. What befalls several foes alike inside it is told once, at its end.
    Together,
};

struct Effect {
    EffectKind kind = EffectKind::Say;
    Place place;
    const Text* text = nullptr;
    /// The entity acted on, or the Variable or Member that is changed.
    const Formula* subject = nullptr;
    const Formula* to = nullptr;
    const Formula* expression = nullptr;
    /// A dialogue, a routine or an ending.
    Index index = none;
    /// Set on effects that finish later: talk, fight, ask and after.
    Index anchor = none;
    Block then;
    Block otherwise;
    std::vector<Chance> among;
    std::string asset;
    Manner manner = Manner::Plain;
    /// What the engine says about an effect that the compiler made.
    const Report* report = nullptr;
};

/// Something that the state remembers by number and a save by name: a `once`, a variation, or an effect in waiting.
struct Anchor {
    Place place;
    /// Tells apart several in one place; `none` where there can be only one.
    Index ordinal = none;
    const Effect* effect = nullptr;
    /// What the author wrote, by which a save knows an effect or a variation again.
    const model::Effect* writtenEffect = nullptr;
    std::string_view writtenVariation;
    script::PieceKind variation = script::PieceKind::Words;
};

} // namespace wend::compiled
