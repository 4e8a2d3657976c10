#pragma once

#include "editor/import/twine/markup/reader.h"
#include "runtime/base/strings.h"

namespace wend::importing::twine {

/// Reads all of Harlowe but what its macros mean.
class HarloweMarkup : public Reader {
public:
    HarloweMarkup(std::string_view text, const StoryContext& context) : Reader(text, context, Dialect::Harlowe) {}

protected:
    using Kind = Part::Kind;
    using Manner = Part::Manner;

    struct Macro {
        std::string name;
        std::vector<Term> arguments;
        std::string_view source;
    };

    virtual bool readMacros(Block& block) = 0;

    bool readMarkup(Block& block) override {
        static constexpr auto styles = std::to_array<Style>({{"''", mark::strong},
                                                             {"//", mark::emphasis},
                                                             {"~~", ""},
                                                             {"^^", ""},
                                                             {"***", mark::emphasisAndStrong},
                                                             {"**", mark::strong},
                                                             {"*", mark::emphasis}});
        switch (rest().front()) {
        case '(': return readMacros(block);
        case '$':
        case '_': return readVariable(block);
        case '`': return readVerbatim(block);
        case '{':
        case '}': return skipCollapsing();
        default: break;
        }
        if (std::optional<Block> hook =
                rest().starts_with('[') || rest().starts_with('|') ? readHook() : std::nullopt) {
            addAll(block, std::move(*hook));
            return true;
        }
        // A line of the first signs aligns the text or starts a column.
        return skipContinuation() || readRule(block, "=<>|", 3, "") || readRule(block, "-", 3, mark::rule) ||
               readLineMark(block, "#", "", mark::heading, mark::subheading) ||
               readLineMark(block, "*", " ", mark::bullet) || readLineMark(block, "0", ". ", mark::numbered) ||
               readStyle(styles);
    }

    /// Between braces, line breaks are spaces.
    bool skipCollapsing() {
        const bool opens = rest().starts_with('{');
        if (opens ? !rest().starts_with("{=") && find("}") == npos : joiningLines_ == 0) {
            return false;
        }
        joiningLines_ += opens ? 1 : -1;
        at_ = opens ? std::min(source_.find_first_not_of('=', at_ + 1), source_.size()) : at_ + 1;
        return true;
    }

    /// Harlowe's names are in Latin letters, so one may run straight into words of another script.
    std::size_t latinNameLength(std::size_t from) const {
        const std::string_view name = rest().substr(from, nameLength(rest().substr(from, 200)));
        return static_cast<std::size_t>(
            std::ranges::find_if(name, [](char c) { return static_cast<unsigned char>(c) >= 0xC9; }) - name.begin());
    }

    bool readVariable(Block& block) {
        const std::string_view name = rest().substr(0, 1 + latinNameLength(1));
        if (name.find_first_not_of("$_0123456789") == npos) {
            return false;
        }
        at_ += name.size();
        std::optional<Block> hook = rest().starts_with('[') && !rest().starts_with("[[") ? readHook() : std::nullopt;
        Term variable = Term::variable(std::string(name));
        addAll(block, hook ? Block{Part::when(std::move(variable), std::move(*hook), name)}
                           : shown(std::move(variable), name));
        return true;
    }

    static std::string hookName(std::string_view name) { return '?' + plainMacroName(name); }

    /// A hook with any name that it has, or a link, since a macro attaches to either.
    std::optional<Block> readHook() {
        if (Block link; readPlainLink(link)) {
            return link;
        }
        std::string_view tag;
        if (const std::size_t length = rest().starts_with('|') ? nameLength(rest().substr(1)) : 0; length > 0) {
            tag = rest().substr(length + 1).starts_with(">[") || rest().substr(length + 1).starts_with(")[")
                      ? rest().substr(0, length + 2)
                      : "";
        }
        if (!rest().substr(tag.size()).starts_with('[') ||
            (tag.empty() && !rest().starts_with("[=") && find("]") == npos)) {
            return std::nullopt;
        }
        at_ += tag.size() + 1;
        const bool isOpenEnded = rest().starts_with('=');
        if (isOpenEnded) {
            at_ = std::min(source_.find_first_not_of('=', at_), source_.size());
        }
        Block body = readUntil(']');
        if (!isOpenEnded && accept("]") && (rest().starts_with('<') || rest().starts_with('('))) {
            const std::size_t length = nameLength(rest().substr(1));
            if (length > 0 && rest().substr(length + 1).starts_with('|')) {
                tag = source_.substr(std::exchange(at_, at_ + length + 2), length + 2);
            }
        }
        const bool isHidden = tag.find_first_of("()") != npos;
        if (tag.empty()) {
            return body;
        }
        return blockOf(Part::holding(Kind::NamedSpan, hookName(tag.substr(1, tag.size() - 2)), std::move(body),
                                     isHidden ? Manner::Hidden : Manner::Plain));
    }

    std::optional<Macro> readMacro() {
        const std::string_view text = rest();
        const std::size_t colon =
            text.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_$", 1);
        if (!text.starts_with('(') || colon == npos || colon == 1 || text[colon] != ':' ||
            text.substr(colon).starts_with("://") || text.find_first_not_of("0123456789", 1) == colon) {
            return std::nullopt;
        }
        int open = 1;
        for (std::size_t at = colon; at < text.size(); ++at) {
            const bool isPossessive = text.substr(at).starts_with("'s ") && !isSpace(text[at - 1]) &&
                                      text[at - 1] != ':' && text[at - 1] != ',';
            if (text[at] == '"' || (text[at] == '\'' && !isPossessive)) {
                const std::size_t end = endOfQuoted(text, at);
                spend(std::min(end, text.size()) - at);
                if (end != npos) {
                    at = end - 1;
                }
            } else if (text[at] == '(') {
                ++open;
            } else if (text[at] == ')' && --open == 0) {
                at_ += at + 1;
                return Macro{plainMacroName(text.substr(1, colon - 1)), termsOf(text.substr(colon + 1, at - colon - 1)),
                             text.substr(0, at + 1)};
            }
        }
        spend(text.size());
        return std::nullopt;
    }
};

} // namespace wend::importing::twine
