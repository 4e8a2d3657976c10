#pragma once

#include "runtime/program/problem.h"

#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

namespace wend {

class Program;

namespace compiled {

/// What a program has that shows another's game in a new language.
///
/// Its source has translated names, but the same logic and the same texts with markup, so it compiles to the same
/// variables, anchors, routines and places. A translated text is compiled beside the one that it stands for. Whatever a
/// rule asks about words, such as `name(key)` in a condition, the original answers. So a translation cannot change
/// play.
struct Translation {
    struct Text {
        std::string key;
        std::string words;
    };

    /// Something that a reader may type at a question, and the original's answer that it stands for.
    struct Answer {
        /// The last word of the question's target.
        std::string target;
        std::string typed;
        std::string meant;
    };

    std::shared_ptr<const Program> original;
    /// By the member of the program's source that holds the untranslated text.
    std::unordered_map<const void*, Text> texts;
    /// How to show a text that a variable holds.
    std::unordered_map<std::string, std::string> values;
    std::vector<Answer> answers;
    /// The place of each is a text's key. A text with an error is shown untranslated.
    std::vector<Problem> problems;
};

} // namespace compiled
} // namespace wend
