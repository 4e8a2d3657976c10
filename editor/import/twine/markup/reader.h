#pragma once

#include "editor/import/twine/markup/markup.h"

#include <span>

namespace wend::importing::twine {

/// What the story formats have in common: words, links, styles, inputs, timers and HTML.
class Reader {
public:
    /// Reading it would take too long, or too much of the stack.
    struct TooComplex : std::exception {};
    /// Stands for a caption that is the words after its input.
    static constexpr std::string_view captionFollows = "\n";
    /// Stands for the caption of a text box, which is its question.
    static constexpr std::string_view captionAsks = "\t";

    Reader(std::string_view passage, const StoryContext& context, Dialect dialect);
    Reader(const Reader&) = delete;
    Reader& operator=(const Reader&) = delete;
    virtual ~Reader() = default;

    /// Reads a stretch of the passage, or a text from inside one of its macros.
    Block read(std::string_view source);

protected:
    static constexpr std::size_t npos = std::string_view::npos;

    struct LinkText {
        std::string_view label;
        std::string_view target;
    };

    /// The markers on both sides of styled words, and the marks that they become.
    struct Style {
        std::string_view marker;
        std::string_view marks;
    };

    /// Reads the format's own markup, if some starts here.
    virtual bool readMarkup(Block& block) = 0;
    /// Reads on until the source ends, or `closer` stands at this level. What it reads follows `block`.
    Block readUntil(char closer, Block block = {});

    std::string_view rest() const { return source_.substr(at_); }
    bool accept(std::string_view token);
    bool atLineStart() const { return at_ == 0 ? depth_ == 1 : source_[at_ - 1] == '\n' && joiningLines_ == 0; }
    bool followsWord() const;
    /// Searches on from here, and gives a position in `rest()`.
    std::size_t find(std::string_view wanted, std::size_t from = 0);
    void spend(std::size_t bytes);
    /// If the opener is here and the closer follows, steps over both and gives what lies between.
    std::optional<std::string_view> enclosed(std::string_view opener, std::string_view closer);

    /// What cannot be read comes back as one word, which is refused later like any other that Wend lacks.
    std::vector<Term> termsOf(std::string_view source) const;
    Term termOf(std::string_view source) const;
    /// A variable that no other part of this passage uses.
    Term temporaryVariable(std::string_view use) {
        return Term::variable('_' + std::string(use) + ' ' + std::to_string(++temporaryCount_));
    }

    /// A text is markup itself. `missing` is a Print's caption.
    Block shown(Term term, std::string_view source, std::string_view missing = {});
    static Part goTo(Term target, std::string_view source);
    /// A link to the passage that `target` gives when the link is shown. `body` runs first.
    static Part linkTo(Block label, Term target, std::string_view source, Block body = {});
    static Part include(Term name, std::string_view source);
    /// Both formats end the names of such macros alike: in `append`, `prepend` or `replace`.
    static Part::Manner mannerOf(std::string_view macro);
    static Part changeOf(std::string span, Block body, std::string_view macro, std::string_view source);
    /// An empty answer stands for `initial`.
    static Part ask(const Term& variable, const Term& initial, std::string question, Block then,
                    std::string_view source);
    /// The player need not change one that has a default, and so is asked only on a click.
    Block textBox(const Term& variable, const Term& initial, Block then, std::string_view source);
    Part cycle(Term variable, std::vector<Term> values, Part::Manner manner, std::string_view source);
    /// `values` are for a box that is empty and for one that is ticked.
    Part checkbox(Term variable, std::vector<Term> values, bool isTicked, Part::Manner manner, std::string_view source);
    /// What runs after a delay such as "2s". `source` is all of it in the passage.
    Block delayed(Block body, std::string_view delay, std::string_view source) const;
    LinkText splitLink(std::string_view inside) const;
    /// `[[label->target]]` in any of its forms, where the target is a plain name.
    bool readPlainLink(Block& block);

    void addStyled(Block& block, std::string_view words) const;
    /// Notes a style that Wend lacks. A passage has a case for its first.
    void loseStyle(std::string_view source);
    bool readStyle(std::span<const Style> styles);
    /// The bar between two cells, on a line that starts and ends with one.
    bool readCellBar(Block& block);
    /// A backslash at the end of a line, or at the start of the next.
    bool skipContinuation();
    /// A run of `marker` at the start of a line, which must be followed by `after`. One makes the first mark, and more
    /// make the second.
    bool readLineMark(Block& block, std::string_view marker, std::string_view after, std::string_view one,
                      std::string_view more = {});
    /// A line of at least so many of these characters, and no others. With no mark, it is a style that Wend lacks.
    bool readRule(Block& block, std::string_view characters, std::size_t least, std::string_view mark);
    /// Text between runs of backticks.
    bool readVerbatim(Block& block);

    const StoryContext& context_;
    const std::string_view passage_;
    std::string_view source_;
    std::size_t at_ = 0;
    /// Above zero, line breaks are spaces.
    int joiningLines_ = 0;

private:
    struct Tag {
        /// In lower case.
        std::string name;
        std::string_view attributes;
        std::size_t length = 0;
        bool closes = false;
    };

    std::string openMarks() const;
    /// The rest of an address whose "://" is here, in the run of prose that starts at `begin`.
    void readAddress(Block& block, std::size_t begin);

    // In elements.cpp.
    static std::optional<Tag> tagAt(std::string_view text);
    bool readHtml(Block& block);
    void readElement(Block& block, const Tag& tag, std::string_view opening);
    /// What lies between here and the tag's partner, stepping over both.
    std::optional<std::string_view> contentsOf(const Tag& tag);

    Dialect dialect_;
    std::size_t budget_;
    int depth_ = 0;
    int temporaryCount_ = 0;
    /// By marker, or by the name of a tag.
    std::map<std::string, std::string_view, std::less<>> openStyles_;
    bool isListNumbered_ = false;
    std::string lostStyle_;
};

/// Harlowe's macros act on hooks and words anywhere in their passage. Once all of it is read, this makes a NamedSpan of
/// each such run of words, whose name is a `"` and the words, and labels each click.
void bindHooks(Block& passage);
/// Hands the contents of each span to the Changes that show it, or show it again.
void revealHiddenSpans(Block& passage);

Block readHarlowe(std::string_view text, const StoryContext& context);
Block readSugarCube(std::string_view text, const StoryContext& context, bool joinsLines);
Block readChapbook(std::string_view text, const StoryContext& context);

} // namespace wend::importing::twine
