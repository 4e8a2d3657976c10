#pragma once

#include "editor/import/common/logic/translator.h"

/// What a passage says and does, whichever story format it was written in.
namespace wend::importing::twine {

/// Words carry their typography as control characters, which no source keeps. `tidied` makes markup of them.
namespace mark {
/// Each of these two comes on both sides of a run of words.
constexpr std::string_view emphasis = "\x02", strong = "\x03", emphasisAndStrong = "\x02\x03";
/// Each of these starts a line.
constexpr std::string_view heading = "\x04", subheading = "\x05", bullet = "\x06", numbered = "\x07", quote = "\x08",
                           picture = "\x0E";
constexpr std::string_view rule = "\x0B", pause = "\x0C";
/// All that shows nothing by itself.
constexpr std::string_view spacing = " \t\n\x02\x03\x04\x05\x06\x07\x08\x0E";
} // namespace mark

/// The Change that has this name shows a dialog.
inline const std::string dialogSpan = "dialog";

struct Part;
using Block = std::vector<Part>;

struct Part {
    enum class Kind : std::uint8_t {
        Words,
        /// Each of these three has one term: a value, an assignment, the name of a passage. A Print's `text` is the
        /// marks around it, and its `caption` what shows for a value that is not set.
        Print,
        Set,
        GoTo,
        /// A term and a block for each branch, and perhaps one more block for `else`.
        If,
        /// Runs its first block while its term holds. As it is read, it has two more: the step, and the start.
        Loop,
        /// Runs its block for each item of its first term, with the second set to the item and the third, if it is
        /// a variable, to the index; or to the item of a fourth.
        Each,
        Break,
        /// A click in its block sees the variables that are its terms as they were when it was shown.
        Capture,
        /// Its blocks are its label and what a click does. With `text`, the words to click are those of that NamedSpan.
        Link,
        /// Its block is its label, and `text` its address.
        WebLink,
        /// Runs the passage or the widget that `text` names, or else that its term gives. A widget's terms are its
        /// arguments, and its block what it encloses. Its codes are for the widget's parameters, if that has any.
        Include,
        Widget,
        /// Asks `text`, stores the answer in its term, and then runs its block.
        Ask,
        /// Steps a variable through values. Its terms are the variable and the values, and its blocks their labels.
        Cycle,
        /// A block that `text` names, and a block that is put in, before or after the NamedSpan of that name.
        NamedSpan,
        Change,
        /// `text` is the address or the name of each of these two.
        Picture,
        Sound,
        Comment,
        /// `text` says why `source` was not converted.
        Unconverted,
    };

    enum class Manner : std::uint8_t {
        /// What a Link or a Change shows takes the place of what was there. A Cycle starts at its first value.
        Plain,
        /// It comes after what was there. A Cycle starts at the variable's value.
        After,
        /// Also a GoTo whose passage is settled when its link is shown.
        Before,
        /// A Link that can be clicked again and again; a Break that ends only its round.
        Repeated,
        /// An Include that shows nothing; a NamedSpan that shows nothing yet, and the Change that shows it; a Sound
        /// that only gives the name in `text` to the address in `caption`.
        Hidden,
        /// An If or a Print that follows its variables as they change, where others show what they found on arrival.
        Live,
        /// An Ask for a number.
        Numeric,
        /// A Cycle that stops at its last value.
        Once,
    };

    Kind kind = Kind::Words;
    Manner manner = Manner::Plain;
    Case::Kind caseKind = Case::Kind::Logic;
    std::string text;
    std::string source;
    std::vector<Term> terms;
    std::vector<Block> blocks;
    /// What the menu says beside a Link whose label means little by itself.
    std::string caption;

    /// The terms in Wend's language, once the types of the story's variables are known.
    std::vector<Code> codes;
    Effects effects;

    static Part words(std::string_view text) { return {.text = std::string(text)}; }
    static Part of(Kind kind, Term term, std::string_view source = {});
    static Part set(Term target, Term value, std::string_view source = {});
    static Part when(Term condition, Block then, std::string_view source = {});
    static Part link(Block label, Block body, Manner manner = Manner::Plain);
    static Part loop(Block start, Term condition, Block step, Block body, std::string_view source);
    static Part each(Term list, Term item, Term index, Block body, std::string_view source);
    static Part holding(Kind kind, std::string name, Block body, Manner manner = Manner::Plain);
    static Part unconverted(std::string why, std::string_view source, Case::Kind caseKind = Case::Kind::Logic);

    bool isBlank() const;
    /// Only a location can hold it.
    bool needsLocation() const;
};

Block blockOf(Part part);
/// These join words to those that end the block.
void addWords(Block& block, std::string_view words);
void addPart(Block& block, Part part);
void addAll(Block& block, Block more);

/// Visits each part, outermost first.
template <class B, class Visit>
void forEachPart(B& block, const Visit& visit) {
    for (auto& part : block) {
        visit(part);
        for (auto& inner : part.blocks) {
            forEachPart(inner, visit);
        }
    }
}

/// Whether the test holds for any part.
template <class Test>
bool anyPart(const Block& block, const Test& test) {
    return std::ranges::any_of(block, [&](const Part& part) {
        return test(part) || std::ranges::any_of(part.blocks, [&](const Block& inner) { return anyPart(inner, test); });
    });
}

/// Whether it has a part of one of these kinds that runs without a click.
bool runsAny(const Block& block, std::initializer_list<Part::Kind> kinds);

/// Visits the block and each inside it, innermost first, so that the visitor can add parts without meeting them.
void forEachBlock(Block& block, const std::function<void(Block&)>& visit);

bool isBlankText(std::string_view words);
std::string withoutMarks(std::string_view words);
/// Its words alone, on one line.
std::string plainWords(const Block& block);

/// With all that it shows taken out.
Block withoutOutput(Block block);
/// It changes nothing, and each go-to is a link. This is for a block of which it is not known when, or how often, it
/// runs.
Block withoutSideEffects(Block block);
/// The part that `make` gives for a term; or, for a random choice among texts, a random choice among such parts.
Part forEachAlternative(Term term, const std::function<Part(Term)>& make);

} // namespace wend::importing::twine
