#pragma once

#include "editor/import/common/logic/variables.h"

namespace wend::importing {

/// A function that needs a loop, and so becomes a routine that calls itself. In its expressions `A`, `B` and `C` are
/// variables that start as the operands, and `R` is one that starts blank.
struct Procedure {
    std::string_view name;
    /// Of the operands, and lastly of `R`.
    std::vector<Sort> sorts;
    /// While this holds, each step sets the variable that it starts with.
    std::string_view test;
    std::vector<std::string_view> steps;
    std::string_view result = "R";
};

/// Adds the routine of each procedure to the game when it is first run.
class Procedures {
public:
    explicit Procedures(Draft& draft) : draft_(draft) {}

    static const Procedure* find(std::string_view name) {
        using enum Sort;
        constexpr std::string_view shorten = "A slice(A, 2, length(A))";
        // Harlowe's first word is the first run of these. Of its letters, counted in `C`, the one at `B` is a capital.
        static const std::string isLetter =
            R"(contains("0123456789abcdefghijklmnopqrstuvwxyzßàáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿőű", lower(slice(A, 1, 1))))";
        static const std::string isInWord = R"(A != "" and (C == 0 or )" + isLetter + ')';
        static const std::string countLetter = "C C + when(" + isLetter + ", 1, 0)";
        static const std::vector<Procedure> all{
            {"without", {List, List, Unknown}, "length(A - B) < length(A)", {"A A - B"}, "A"},
            {"unique", {List, List}, "length(A) > 0", {"R R + (slice(A, 1, 1) - R)", shorten}},
            {"reversed", {List, List}, "length(A) > 0", {"R slice(A, 1, 1) + R", shorten}},
            {"shuffled",
             {List, Number, List},
             "length(A) > 0",
             {"B random(0, length(R))", "R slice(R, 1, B) + slice(A, 1, 1) + slice(R, B + 1, length(R))", shorten}},
            {"range", {Number, Number, List}, "A <= B", {"R R + [A]", "A A + 1"}},
            {"join",
             {List, Text, Text},
             "length(A) > 0",
             {"R R + B + text(item(A, 1))", shorten},
             "slice(R, length(B) + 1, length(R))"},
            {"split",
             {Text, Text, List},
             R"(A != "" and contains(A, B))",
             {R"(R R + [slice(A, 1, when(B == "", 1, position(A, B) - 1))])",
              "A slice(A, position(A, B) + max(1, length(B)), length(A))"},
             R"(when(B == "", R, R + [A]))"},
            {"replaced",
             {Text, Text, Text, Text},
             R"(B != "" and contains(A, B))",
             {"R R + slice(A, 1, position(A, B) - 1) + C", "A slice(A, position(A, B) + length(B), length(A))"},
             "R + A"},
            {"trim",
             {Text, Unknown},
             R"(slice(A, 1, 1) == " " or slice(A, length(A), length(A)) == " ")",
             {R"(A when(slice(A, 1, 1) == " ", slice(A, 2, length(A)), slice(A, 1, length(A) - 1)))"},
             "A"},
            {"leading",
             {Text, Text},
             R"(A != "" and contains(when(R == "", " +-.", ".") + "0123456789", slice(A, 1, 1)))",
             {"R R + slice(A, 1, 1)", shorten}},
            {"recased",
             {Text, Number, Number, Text},
             isInWord,
             {countLetter,
              "R R + when(C == 0, slice(A, 1, 1), when(C == B, upper(slice(A, 1, 1)), lower(slice(A, 1, 1))))",
              shorten},
             "R + A"},
            {"repeated", {Text, Number, Text}, "B >= 1", {"R R + A", "B B - 1"}},
            {"pow", {Number, Number, Number}, "B >= 1", {"R (R + 1) * A - 1", "B B - 1"}, "R + 1"}};
        const auto found = std::ranges::find(all, name, &Procedure::name);
        return found == all.end() ? nullptr : &*found;
    }

    /// Adds the effects that run it, and gives the expression for its result.
    std::string run(const Procedure& procedure, const std::vector<std::string>& operands, Effects& effects) {
        const Made& made = madeFor(procedure);
        for (std::size_t i = 0; i < operands.size(); ++i) {
            effects.push_back(setEffect(made.variables.at(static_cast<char>('A' + i)), operands[i]));
        }
        if (made.variables.contains('R')) {
            effects.push_back(setEffect(made.variables.at('R'), compactJson(blankOf(procedure.sorts.back()))));
        }
        effects.push_back(plainEffect("call", made.routine));
        return made.spelt(procedure.result);
    }

private:
    struct Made {
        std::string routine;
        std::map<char, std::string> variables;

        std::string spelt(std::string_view expression) const {
            std::string text;
            for (const char c : expression) {
                text += variables.contains(c) ? variables.at(c) : std::string(1, c);
            }
            return text;
        }
    };

    const Made& madeFor(const Procedure& procedure) {
        Made& made = made_[procedure.name];
        if (!made.routine.empty()) {
            return made;
        }
        made.routine = draft_.ids().make(procedure.name, "work", "_loop");
        for (std::size_t i = 0; i < procedure.sorts.size() && procedure.sorts[i] != Sort::Unknown; ++i) {
            const char letter = i + 1 == procedure.sorts.size() ? 'R' : static_cast<char>('A' + i);
            made.variables[letter] = draft_.addVariable(made.routine + ' ' + letter, blankOf(procedure.sorts[i])).id;
        }
        Effects round;
        for (const std::string_view step : procedure.steps) {
            round.push_back(setEffect(made.variables.at(step[0]), made.spelt(step.substr(2))));
        }
        round.push_back(plainEffect("call", made.routine));
        auto& routine = draft_.add<model::Routine>(model::Collection::Routines, made.routine);
        routine.notes = "Stands for a function of the original. Its result is " + made.spelt(procedure.result) + '.';
        routine.effects = {ifEffect(made.spelt(procedure.test), std::move(round))};
        return made;
    }

    Draft& draft_;
    std::map<std::string_view, Made> made_;
};

} // namespace wend::importing
