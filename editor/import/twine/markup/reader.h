#pragma once

#include "editor/import/common/logic/term_parser.h"
#include "editor/import/twine/markup/markup.h"

#include <span>

namespace wend::importing::twine {

struct Tag {
    /// In lower case.
    std::string name;
    std::string_view attributes;
    std::size_t length = 0;
    bool closes = false;
};

/// The HTML tag that the text starts with.
std::optional<Tag> tagAt(std::string_view text);
/// The length of the classes and styles that follow SugarCube's opening `@@`.
std::size_t styleLength(std::string_view text);

/// What the story formats have in common: words, links, styles that are dropped, and HTML.
class Reader {
public:
    /// Reading it would take too long, or too much of the stack.
    struct TooComplex : std::exception {};
    /// Stands for a caption that is the words after its input.
    static constexpr std::string_view captionFollows = "\n";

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

    /// Reads the format's own markup, if some starts here.
    virtual bool readMarkup(Block& block) = 0;
    /// Reads on until the source ends, or `closer` stands at this level.
    Block readUntil(char closer);

    std::string_view rest() const { return source_.substr(at_); }
    bool accept(std::string_view token);
    bool atLineStart() const { return at_ == 0 ? depth_ == 1 : source_[at_ - 1] == '\n'; }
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

    /// A text is markup itself.
    Block shown(Term term, std::string_view source);
    static Part goTo(Term target, std::string_view source);
    static Part include(Term name, std::string_view source);
    static Part ask(Term variable, std::string question, Block then, std::string_view source);
    Part cycle(Term variable, std::vector<Term> values, Part::Manner manner, std::string_view source);
    static LinkText splitLink(std::string_view inside);
    /// `[[label->target]]` in any of its forms, where the target is a plain name.
    bool readPlainLink(Block& block);

    /// Drops a marker that has a partner.
    bool skipStyle(std::span<const std::string_view> markers);
    /// A backslash at the end of a line, or at the start of the next.
    bool skipContinuation();
    /// Drops the markers of a heading, which is a run of `marker` at the start of a line.
    bool skipHeading(char marker);
    /// Text between runs of backticks.
    bool readVerbatim(Block& block);

    const StoryContext& context_;
    std::string_view source_;
    std::size_t at_ = 0;
    /// Above zero, line breaks are spaces.
    int joiningLines_ = 0;

private:
    bool readHtml(Block& block);
    void readElement(Block& block, const Tag& tag, std::string_view opening);
    /// What lies between here and the tag's partner, stepping over both.
    std::optional<std::string_view> contentsOf(const Tag& tag);

    std::string_view passage_;
    Dialect dialect_;
    std::size_t budget_;
    int depth_ = 0;
    int temporaryCount_ = 0;
    std::vector<std::string_view> openStyles_;
};

Block readHarlowe(std::string_view text, const StoryContext& context);
Block readSugarCube(std::string_view text, const StoryContext& context, bool joinsLines);
Block readChapbook(std::string_view text, const StoryContext& context);

} // namespace wend::importing::twine
