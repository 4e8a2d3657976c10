#include "runtime/program/functions.h"

namespace wend {

std::span<const FunctionInfo> functions() {
    using namespace type;
    using enum Function;
    static const std::vector<FunctionInfo> table{
        {"moved", Moved, {}, boolean, "This move travelled."},
        {"braced", Braced, {}, boolean, "This is the round after a defend."},
        {"has", Has, {entity}, boolean, "It is carried, at any depth."},
        {"using", Using, {entity}, boolean, "It is in use."},
        {"present", Present, {entity}, boolean, "It is here and offers its moves."},
        {"visible", Visible, {entity}, boolean, "It is not hidden."},
        {"destroyed", Destroyed, {entity}, boolean, "It is gone for good."},
        {"inside", Inside, {entity | location, thing}, boolean, "The first is in the second, at any depth."},
        {"at", At, {location}, boolean, "The protagonist is in it, or anywhere inside it."},
        {"visits", Visits, {location}, number, "How often it has been entered."},
        {"roll", Roll, {number, number}, number, "The sum of so many dice with so many sides."},
        {"random", Random, {number, number}, number, "A whole number from the first to the second."},
        {"min", Min, {number, number}, number, "The smallest.", true},
        {"max", Max, {number, number}, number, "The largest.", true},
        {"abs", Abs, {number}, number, "Without its sign."},
        {"floor", Floor, {number}, number, "Rounded down."},
        {"ceil", Ceil, {number}, number, "Rounded up."},
        {"round", Round, {number}, number, "Rounded to the nearest; halves go away from zero."},
        {"when", When, {boolean, any, any}, any, "The second if the first holds, or else the third."},
        {"is", Is, {entity, kind}, boolean, "The entity is of that kind, or of one that inherits from it."},
        {"contains",
         Contains,
         {list | text, plain | thing},
         boolean,
         "The list has that item, or the text those words."},
        {"length", Length, {list | text}, number, "How many items or characters it has."},
        {"item", Item, {list, number}, plain, "An item of the list, counted from 1."},
        {"name", Name, {thing}, text, "Its name."},
        {"the", The, {thing}, text, "Its name on a later mention: \"the key\"."},
        {"a", A, {thing}, text, "Its name on a first mention: \"a key\", \"3 meals\"."},
        {"many", Many, {thing}, boolean, "Its name takes a plural verb."},
        {"position", Position, {list | text, plain | thing}, number, "Where it first has that, from 1; or else 0."},
        {"slice", Slice, {list | text, number, number}, list | text, "Its part from one position to another."},
        {"text", AsText, {plain}, text, "The value as a text, to join to others."},
        {"number", AsNumber, {text}, number, "The number that the text spells, or else 0."},
        {"lower", Lower, {text}, text, "In small letters."},
        {"upper", Upper, {text}, text, "In capitals."},
    };
    return table;
}

const FunctionInfo* findFunction(std::string_view name) {
    for (const FunctionInfo& info : functions()) {
        if (info.name == name) {
            return &info;
        }
    }
    return nullptr;
}

} // namespace wend
