#include "editor/import/twine/markup/reader.h"
#include "runtime/base/letter_case.h"
#include "runtime/base/strings.h"

namespace wend::importing::twine {
namespace {

/// Chapbook is Markdown with a section of variables, modifiers and inserts. Other formats get the Markdown alone.
class ChapbookReader : public Reader {
public:
    ChapbookReader(std::string_view text, const StoryContext& context) : Reader(text, context, Dialect::Chapbook) {}

    Block passage(std::string_view text) {
        std::vector<std::string_view> lines = split(text, '\n');
        if (const auto divider = std::ranges::find(lines, "--", trimmed); divider != lines.end()) {
            std::for_each(lines.begin(), divider, [this](std::string_view line) { variable(trimmed(line)); });
            lines.erase(lines.begin(), divider + 1);
        }
        std::string_view modifiers;
        std::string stretch;
        for (const std::string_view line : lines) {
            if (line.size() > 2 && line.starts_with('[') && line[1] != '[' && trimmed(line).ends_with(']') &&
                !trimmed(line).ends_with("]]")) {
                addStretch(std::exchange(modifiers, trimmed(line)), trimmed(std::exchange(stretch, {})));
            } else {
                stretch.append(line).append("\n");
            }
        }
        addStretch(modifiers, trimmed(stretch));
        return std::move(parts_);
    }

private:
    using Kind = Part::Kind;

    /// `name: value`, or `name (condition): value`.
    void variable(std::string_view line) {
        const std::size_t colon = findUnquoted(line, ":", 0, "\"'");
        if (line.empty()) {
            return;
        }
        if (colon == npos) {
            parts_.push_back(Part::unconverted("This sets no variable.", line));
            return;
        }
        if (const std::vector<std::string_view> path = split(line.substr(0, colon), '.'); path[0] == "sound") {
            if (path.size() == 4 && path[3] == "url") {
                parts_.push_back({.kind = Kind::Sound,
                                  .manner = Part::Manner::Hidden,
                                  .text = std::string(path[2]),
                                  .caption = termOf(line.substr(colon + 1)).text});
            }
            return;
        }
        if (line.starts_with("config.")) {
            return parts_.push_back(
                Part::unconverted("This is a setting of Chapbook's own.", line, Case::Kind::Detail));
        }
        const std::size_t bracket = std::min(line.find('('), colon);
        Part set = Part::set(termOf(line.substr(0, bracket)), termOf(line.substr(colon + 1)), line);
        if (anyTerm(set.terms[0], [this](const Term& term) {
                return term.kind == Term::Kind::Text && term.text.find_first_of("'\"") != npos &&
                       !context_.hasPassage(term.text);
            })) {
            parts_.push_back(Part::unconverted("Wend shows the quotes in this value straight, and Chapbook curled.",
                                               line, Case::Kind::Detail));
        }
        parts_.push_back(bracket == colon ? std::move(set)
                                          : Part::when(termOf(line.substr(bracket, colon - bracket)),
                                                       blockOf(std::move(set)), line));
    }

    void addStretch(std::string_view modifiers, std::string_view text) {
        std::optional<Term> condition;
        bool isElse = false;
        std::string gap = "\n\n";
        for (std::string_view left = modifiers.empty() ? "" : modifiers.substr(1, modifiers.size() - 2);
             !left.empty();) {
            const std::string_view modifier = trimmed(left.substr(0, findUnquoted(left, ";")));
            left.remove_prefix(std::min(findUnquoted(left, ";"), left.size() - 1) + 1);
            const auto [first, rest] = splitFirstWord(modifier);
            const std::string word = inSmallLetters(first);
            if (word == "if" || word == "unless") {
                const Term test = word == "if" ? termOf(rest) : Term::call("not", termOf(rest));
                condition = condition ? termFor("a and b", *condition, test) : test;
            } else if (word == "ifalways" || word == "ifnever") {
                condition = Term::ofBoolean(word == "ifalways");
            } else if (word == "javascript") {
                parts_.push_back(Part::unconverted(std::string(scriptObjection), text, Case::Kind::Script));
                return;
            } else if (isAmong(word, "note n.b. todo fixme css")) {
                parts_.push_back({.kind = Kind::Comment, .text = word == "css" ? "" : std::string(text)});
                return;
            } else if (word == "align") {
                loseStyle(modifiers);
            } else if (!isAmong(word, "else append after continue continued cont'd cont’d cont")) {
                parts_.push_back(Part::unconverted(
                    "Wend has nothing like this modifier, so it shows as it was written.", modifiers));
                gap += '[' + std::string(modifier) + "]\n";
            }
            isElse |= word == "else";
            gap = word == "append" ? " " : gap + std::string(word == "after" ? mark::pause : "");
        }
        Block body{Part::words(gap)};
        addAll(body, read(text));
        Part* last = parts_.empty() ? nullptr : &parts_.back();
        if (isElse && lastCondition_) {
            // Each [else] turns the condition round, so a second undoes the first.
            lastCondition_ = lastCondition_->isCall("not", 1) ? Term(lastCondition_->operands[0])
                                                              : Term::call("not", *lastCondition_);
            if (last->kind == Kind::If && last->blocks.size() == 1) {
                last->blocks.push_back(std::move(body));
            } else {
                parts_.push_back(Part::when(*lastCondition_, std::move(body), modifiers));
            }
        } else if (condition) {
            lastCondition_ = condition;
            parts_.push_back(Part::when(std::move(*condition), std::move(body), modifiers));
        } else {
            addAll(parts_, std::move(body));
        }
    }

    bool readMarkup(Block& block) override {
        static constexpr auto styles = std::to_array<Style>({{"***", mark::emphasisAndStrong},
                                                             {"**", mark::strong},
                                                             {"*", mark::emphasis},
                                                             {"__", mark::strong},
                                                             {"_", mark::emphasis},
                                                             {"~~", ""}});
        const std::size_t begin = at_;
        if (enclosed("<%", "%>")) {
            block.push_back(Part::unconverted(std::string(scriptObjection), source_.substr(begin, at_ - begin),
                                              Case::Kind::Script));
            return true;
        }
        if (rest().size() > 1 && rest()[0] == '\\' && std::string_view("\\`*_{}[]()#>").find(rest()[1]) != npos) {
            addWords(block, rest().substr(1, 1));
            at_ += 2;
            return true;
        }
        const bool isChapbook = context_.format == Format::Chapbook;
        // A fork is a row of links, each after a ">".
        return readPlainLink(block) || readMarkdownLink(block) || readVerbatim(block) ||
               readRule(block, "*-_ ", 3, mark::rule) || readRule(block, "=|-: ", 3, "") || readCellBar(block) ||
               readLineMark(block, "#", isChapbook ? " " : "", mark::heading, mark::subheading) ||
               readLineMark(block, ">", "", "") || readLineMark(block, "*+-", " ", mark::bullet) ||
               readLineMark(block, "0123456789", ". ", mark::numbered) || readStyle(styles) ||
               (isChapbook && (rest().starts_with('{') ? readInsert(block) : readPunctuation(block)));
    }

    /// Chapbook sets dashes, dots and quotes as a printer would.
    bool readPunctuation(Block& block) {
        if (std::string_view("-.\"'").find(rest().front()) == npos) {
            return false;
        }
        const std::size_t before = source_.substr(0, at_).find_last_not_of("*_~");
        const bool opens = before == npos || std::string_view(" \t\n([{-\"").find(source_[before]) != npos;
        for (const auto& [typed, printed] :
             {std::pair{"---", "—"}, {"--", "–"}, {"...", "…"}, {"\"", opens ? "“" : "”"}, {"'", opens ? "‘" : "’"}}) {
            if (accept(typed)) {
                addStyled(block, printed);
                return true;
            }
        }
        return false;
    }

    /// `[label](address)`, or a picture with a `!` before it.
    bool readMarkdownLink(Block& block) {
        const std::size_t begin = at_;
        const bool isPicture = rest().starts_with('!');
        const std::optional<std::string_view> label = enclosed(isPicture ? "![" : "[", "]");
        const std::optional<std::string_view> address = label ? enclosed("(", ")") : std::nullopt;
        if (!label || !address) {
            at_ = begin;
            return false;
        }
        const std::string source(source_.substr(begin, at_ - begin));
        const std::string target(splitFirstWord(*address).first);
        block.push_back(
            isPicture ? Part{.kind = Kind::Picture, .text = target, .source = source, .caption = std::string(*label)}
                      : linkTo(read(*label), Term::ofText(target), source));
        return true;
    }

    bool readInsert(Block& block) {
        const std::string_view line = rest().substr(0, find("\n"));
        const std::size_t end = findUnquoted(line, "}", 0, "\"'");
        if (end == npos) {
            return false;
        }
        const std::string_view source = line.substr(0, end + 1);
        const std::string_view inside = trimmed(line.substr(1, end - 1));
        const std::size_t split = std::min(inside.find_first_of(":,"), inside.size());
        const std::string name = inSmallLetters(trimmed(inside.substr(0, split)));
        const bool isVariable = split == inside.size() && inside.find(' ') == npos;
        if (nameLength(inside) == 0 ||
            (!isVariable && split == inside.size() && !isAmong(splitFirstWord(name).second, "link input"))) {
            return false;
        }
        at_ += source.size();
        if (isVariable) {
            addAll(block, shown(termOf(inside), source, source));
            return true;
        }
        // The rest reads as a record, whose first key is the insert's name.
        const Term record = termOf("{value" + std::string(inside.substr(split).starts_with(':') ? "" : ": null") +
                                   std::string(inside.substr(split)) + '}');
        std::map<std::string, Term> given;
        for (std::size_t i = 0; record.kind == Term::Kind::Object && i + 1 < record.operands.size(); i += 2) {
            given[record.operands[i].text] = record.operands[i + 1];
        }
        insert(given.empty() ? "" : name, given, source, block);
        return true;
    }

    void insert(const std::string& name, std::map<std::string, Term>& given, std::string_view source, Block& block) {
        const Term& value = given["value"];
        const auto label = [&](const Term& otherwise) {
            return shown(given.contains("label") ? given["label"] : otherwise, source);
        };
        const auto variable = [&] { return value.isBlank() ? temporaryVariable("choice") : termOf(value.text); };
        if (name == "embed passage" || name == "embed passage named") {
            block.push_back(include(value, source));
        } else if (name == "link to") {
            block.push_back(linkTo(label(value), value, source));
        } else if (name == "back link") {
            block.push_back(linkTo(label(Term::ofText("Back")), Term::call("previous"), source));
        } else if (name == "restart link") {
            block.push_back(linkTo(label(Term::ofText("Restart")), Term::call("restart"), source));
        } else if (name == "reveal link") {
            block.push_back(Part::link(shown(value, source), given.contains("passage")
                                                                 ? blockOf(include(given["passage"], source))
                                                                 : shown(given["text"], source)));
        } else if (name.starts_with("text input")) {
            const Term held = variable();
            const bool hasDefault =
                passage_.starts_with(value.text + ':') || passage_.find('\n' + value.text + ':') != npos;
            addAll(block, hasDefault ? textBox(held, held, {}, source) : Block{ask(held, {}, {}, {}, source)});
        } else if (name.starts_with("cycling link") || name.starts_with("dropdown menu")) {
            const Term& choices = given["choices"];
            block.push_back(cycle(variable(), choices.kind == Term::Kind::List ? choices.operands : std::vector<Term>(),
                                  Part::Manner::After, source));
        } else if (name == "embed image") {
            block.push_back({.kind = Kind::Picture,
                             .text = value.text,
                             .source = std::string(source),
                             .caption = given["alt"].text});
        } else if (name == "sound effect" || name == "ambient sound") {
            block.push_back({.kind = Kind::Sound, .text = value.text, .source = std::string(source)});
            if (name == "ambient sound") {
                block.push_back(Part::unconverted(std::string(loopObjection), source, Case::Kind::Media));
            }
        } else if (name.starts_with("embed ") || name.find("sound") != npos) {
            block.push_back(Part::unconverted("Wend does not stop sounds, or bring in what is on the web.", source,
                                              Case::Kind::Media));
        } else {
            block.push_back(
                Part::unconverted("Wend has nothing like this insert, so it shows as it was written.", source));
            addWords(block, source);
        }
    }

    Block parts_;
    std::optional<Term> lastCondition_;
};

} // namespace

Block readChapbook(std::string_view text, const StoryContext& context) {
    ChapbookReader reader(text, context);
    return context.format == Format::Chapbook ? reader.passage(text) : reader.read(text);
}

} // namespace wend::importing::twine
