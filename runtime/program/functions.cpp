#include "runtime/program/functions.h"

#include <utility>

namespace wend {
namespace {

/// Nothing for a number past the last function. There is no default, so a function that lacks a row does not compile.
std::optional<FunctionInfo> rowOfFunction(Function function) {
    using Asks = FunctionTraits::Asks;
    using Fails = FunctionTraits::Fails;
    const FunctionTraits pure{{}, Asks::Nothing, Fails::Never};
    const FunctionTraits mayFail{{}, Asks::Nothing, Fails::AtTimes};
    const FunctionTraits naming{{}, Asks::Count, Fails::Never};
    const auto ofGame = [](Aspect aspect) { return FunctionTraits{aspect, Asks::Nothing, Fails::Never}; };
    const auto ofEntity = [](Aspect aspect, Asks asks = Asks::Nothing) {
        return FunctionTraits{aspect, asks, Fails::WithoutEntity};
    };
    const auto ofLocation = [](Aspect aspect) { return FunctionTraits{aspect, Asks::Nothing, Fails::WithoutLocation}; };
    const auto row = [function](std::string_view name, std::vector<Types> parameters, Types result,
                                FunctionTraits traits, std::string_view help) {
        return FunctionInfo{name, function, std::move(parameters), result, help, false, traits};
    };
    const auto repeating = [](FunctionInfo info) {
        info.variadic = true;
        return info;
    };

    const auto declining = [](FunctionInfo info) {
        info.parameters.push_back(type::text);
        info.endsInOptional = true;
        return info;
    };
    using namespace type;
    using enum Function;
    switch (function) {
    case Moved: return row("moved", {}, boolean, ofGame(Aspect::Moved), "This move travelled.");
    case Braced: return row("braced", {}, boolean, ofGame(Aspect::Agenda), "This is the round after a defend.");
    case Has:
        return row("has", {entity}, boolean, ofEntity(Aspect::Holder, Asks::Carriage), "It is carried, at any depth.");
    case Using: return row("using", {entity}, boolean, ofEntity(Aspect::InUse), "It is in use.");
    case Present:
        return row("present", {entity}, boolean, ofEntity(Aspect::Holder, Asks::Presence),
                   "It is here and offers its moves.");
    case Visible: return row("visible", {entity}, boolean, ofEntity(Aspect::Visible), "It is not hidden.");
    case Destroyed: return row("destroyed", {entity}, boolean, ofEntity(Aspect::Destroyed), "It is gone for good.");
    case Inside:
        return row("inside", {entity | location, thing}, boolean, {Aspect::Holder, Asks::Holders, Fails::Never},
                   "The first is in the second, at any depth.");
    case At:
        return row("at", {location}, boolean, ofLocation(Aspect::Here),
                   "The protagonist is in it, or anywhere inside it.");
    case Visits: return row("visits", {location}, number, ofLocation(Aspect::Visits), "How often it has been entered.");
    case Roll:
        return row("roll", {number, number}, number, {Aspect::Dice}, "The sum of so many dice with so many sides.");
    case Random:
        return row("random", {number, number}, number, {Aspect::Dice}, "A whole number from the first to the second.");
    case Min: return repeating(row("min", {number, number}, number, pure, "The smallest."));
    case Max: return repeating(row("max", {number, number}, number, pure, "The largest."));
    case Abs: return row("abs", {number}, number, pure, "Without its sign.");
    case Floor: return row("floor", {number}, number, pure, "Rounded down.");
    case Ceil: return row("ceil", {number}, number, pure, "Rounded up.");
    case Round: return row("round", {number}, number, pure, "Rounded to the nearest; halves go away from zero.");
    case When:
        return row("when", {boolean, any, any}, any, mayFail, "The second if the first holds, or else the third.");
    case Is:
        return row("is", {entity, kind}, boolean, {{}, Asks::Nothing, Fails::WithoutEntity},
                   "The entity is of that kind, or of one that inherits from it.");
    case Contains:
        return row("contains", {list | text, plain | thing}, boolean, mayFail,
                   "The list has that item, or the text those words.");
    case Length: return row("length", {list | text}, number, pure, "How many items or characters it has.");
    case Item: return row("item", {list, number}, plain, mayFail, "An item of the list, counted from 1.");
    case Name: return declining(row("name", {thing}, text, pure, "Its name."));
    case The: return declining(row("the", {thing}, text, naming, "Its name on a later mention: \"the key\"."));
    case A: return declining(row("a", {thing}, text, naming, "Its name on a first mention: \"a key\", \"3 meals\"."));
    case Many: return row("many", {thing}, boolean, naming, "Its name takes a plural verb.");
    case Position:
        return row("position", {list | text, plain | thing}, number, pure,
                   "Where it first has that, from 1; or else 0.");
    case Slice:
        return row("slice", {list | text, number, number}, list | text, mayFail,
                   "Its part from one position to another.");
    case AsText: return row("text", {plain}, text, pure, "The value as a text, to join to others.");
    case AsNumber: return row("number", {text}, number, pure, "The number that the text spells, or else 0.");
    case Lower: return row("lower", {text}, text, pure, "In small letters.");
    case Upper: return row("upper", {text}, text, pure, "In capitals.");
    case Fighting: return row("fighting", {}, boolean, ofGame(Aspect::Agenda), "A fight is on, or about to begin.");
    case Plural:
        return repeating(row("plural", {number, text}, text, pure, "The form of a word that goes with the number."));
    case Gendered:
        return repeating(row("gendered", {thing, text, text}, text, pure,
                             "The masculine, the feminine or the neuter word, by its gender."));
    }
    return std::nullopt;
}

} // namespace

std::span<const FunctionInfo> functions() {
    static const std::vector<FunctionInfo> table = [] {
        std::vector<FunctionInfo> rows;
        while (std::optional<FunctionInfo> row = rowOfFunction(static_cast<Function>(rows.size()))) {
            rows.push_back(std::move(*row));
        }
        return rows;
    }();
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
