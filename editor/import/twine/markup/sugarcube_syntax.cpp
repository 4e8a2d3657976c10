#include "editor/import/twine/markup/sugarcube_syntax.h"

#include "editor/import/common/logic/term_parser.h"
#include "editor/import/twine/markup/markup.h"
#include "player/support/files/qt_strings.h"
#include "runtime/base/strings.h"

#include <QRegularExpression>

#include <map>

namespace wend::importing::twine {
namespace {

/// The length of the quoted text or the link that the text starts with, or 0.
std::size_t enclosureLength(std::string_view text) {
    if (!text.starts_with('"') && !text.starts_with('\'') && !text.starts_with('`')) {
        return bracketsLength(text);
    }
    // An apostrophe that is not closed on its line is no quote.
    const std::size_t end = endOfQuoted(text, 0);
    return end == std::string_view::npos ||
                   (text[0] == '\'' && text.substr(0, end).find('\n') != std::string_view::npos)
               ? 0
               : end;
}

/// The tags that divide a macro's body, as isAmong takes them.
std::string_view childTagsOf(std::string_view macro) {
    static const std::map<std::string_view, std::string_view> children{{"if", "elseif else"},
                                                                       {"switch", "case default"},
                                                                       {"timed", "next"},
                                                                       {"cycle", "option optionsfrom"},
                                                                       {"listbox", "option optionsfrom"}};
    const auto found = children.find(macro);
    return found == children.end() ? "" : found->second;
}

} // namespace

std::size_t styleLength(std::string_view text) {
    static const QRegularExpression styles(R"(^(\s*([.#]|[a-z-]*:)[^;\n@]*;)*)");
    return static_cast<std::size_t>(
        styles.match(QString::fromLatin1(QByteArrayView(text.substr(0, 1000)))).capturedLength());
}

std::optional<MacroTag> macroTagAt(std::string_view text) {
    if (!text.starts_with("<<") || text.size() < 5) {
        return std::nullopt;
    }
    const std::size_t begin = text[2] == '/' ? 3 : 2;
    const std::size_t end =
        text[2] == '=' || text[2] == '-'
            ? 3
            : text.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_", begin);
    if (end == begin || isDigit(text[begin])) {
        return std::nullopt;
    }
    for (std::size_t at = end; at < text.size() && !text.substr(at).starts_with("<</");
         at += std::max<std::size_t>(1, enclosureLength(text.substr(at)))) {
        if (text.substr(at).starts_with(">>")) {
            return MacroTag{text.substr(2, end - 2), trimmed(text.substr(end, at - end)), text.substr(0, at + 2)};
        }
    }
    return std::nullopt;
}

Container containerAt(std::string_view text, const MacroTag& opening) {
    constexpr std::size_t mostBrokenTags = 100;
    const std::string name(opening.name);
    const std::string_view children = childTagsOf(name);
    Sections sections{{opening, {}}};
    int open = 1;
    std::size_t begin = 0;
    std::size_t broken = 0;
    for (std::size_t at = text.find("<<"); at != std::string_view::npos && broken < mostBrokenTags;
         at = text.find("<<", at + 1)) {
        const std::optional<MacroTag> tag = macroTagAt(text.substr(at));
        if (!tag) {
            ++broken;
            continue;
        }
        if (tag->name == name) {
            ++open;
        } else if (tag->name == '/' + name || tag->name == "end" + name) {
            --open;
        }
        if (open == 0 || (open == 1 && isAmong(tag->name, children))) {
            sections.back().body = text.substr(begin, at - begin);
            begin = at + tag->source.size();
            if (open == 0) {
                return {std::move(sections), begin};
            }
            sections.push_back({*tag, {}});
        }
        at += tag->source.size() - 1;
    }
    return {{}, text.size() * (broken + 1)};
}

std::size_t bracketsLength(std::string_view text) {
    if (!text.starts_with("[[") && !text.starts_with("[img[") && !text.starts_with("[<img[") &&
        !text.starts_with("[>img[")) {
        return 0;
    }
    int open = 0;
    for (std::size_t at = 0; at < text.size() && text[at] != '\n'; ++at) {
        if (text[at] == '[') {
            ++open;
        } else if (text[at] == ']' && --open == 0) {
            return text[at - 1] == ']' ? at + 1 : 0;
        }
    }
    return 0;
}

std::vector<std::string_view> bracketParts(std::string_view brackets) {
    std::vector<std::string_view> parts;
    int open = 0;
    for (std::size_t at = 0, begin = 0; at < brackets.size(); ++at) {
        if (brackets[at] == '[' && ++open == 2) {
            begin = at + 1;
        } else if (brackets[at] == ']' && open-- == 2) {
            parts.push_back(brackets.substr(begin, at - begin));
        }
    }
    return parts;
}

std::vector<std::string_view> macroArguments(std::string_view arguments) {
    std::vector<std::string_view> all;
    for (arguments = trimmed(arguments); !arguments.empty(); arguments = trimmed(arguments.substr(all.back().size()))) {
        const std::size_t enclosed = enclosureLength(arguments);
        all.push_back(arguments.substr(0, enclosed > 0 ? enclosed : arguments.find_first_of(" \t\n")));
    }
    return all;
}

std::string withHtmlEscaped(std::string_view text) {
    return toStd(toQt(text).toHtmlEscaped().replace('\'', "&#39;"));
}

std::vector<std::string> widgetsIn(std::string_view text) {
    std::vector<std::string> names;
    for (std::size_t at = text.find("<<widget"); at != std::string_view::npos; at = text.find("<<widget", at + 1)) {
        if (const std::optional<MacroTag> tag = macroTagAt(text.substr(at, 200)); tag && !tag->arguments.empty()) {
            std::string& name = names.emplace_back(macroArguments(tag->arguments).front());
            std::erase_if(name, [](char c) { return c == '"' || c == '\''; });
        }
    }
    return names;
}

} // namespace wend::importing::twine
