#include "runtime/script/line_marks.h"

#include "runtime/base/strings.h"

#include <algorithm>

namespace wend::script {
namespace {

constexpr std::size_t mostDigitsOfItem = 3;

std::string_view firstLineOf(std::string_view text) {
    return text.substr(0, text.find('\n'));
}

std::optional<LineMark> sceneBreakAt(std::string_view rest, bool startsParagraph) {
    const std::string_view line = firstLineOf(rest);
    const std::string_view marks = trimmed(line);
    const bool isRule = marks.size() >= 3 && marks.find_first_not_of('-') == std::string_view::npos;
    // Among other lines, three stars may be the start of strong emphasis.
    const bool standsAlone =
        startsParagraph && trimmed(firstLineOf(rest.substr(std::min(line.size() + 1, rest.size())))).empty();
    if (isRule || marks == "* * *" || (marks == "***" && standsAlone)) {
        return LineMark{Block::SceneBreak, line.size()};
    }
    return std::nullopt;
}

std::optional<LineMark> numberAt(std::string_view rest) {
    LineMark mark{Block::Numbered};
    for (; mark.length < std::min(rest.size(), mostDigitsOfItem) && isDigit(rest[mark.length]); ++mark.length) {
        mark.number = mark.number * 10 + (rest[mark.length] - '0');
    }
    if (mark.length == 0 || !rest.substr(mark.length).starts_with(". ")) {
        return std::nullopt;
    }
    mark.length += 2;
    return mark;
}

/// Reads up to the first of `ends` that has no backslash before it.
std::string takeUntil(std::string_view& text, std::string_view ends) {
    std::string taken;
    while (!text.empty() && ends.find(text.front()) == std::string_view::npos) {
        if (text.front() == '\\' && text.size() > 1) {
            text.remove_prefix(1);
        }
        taken += text.front();
        text.remove_prefix(1);
    }
    return taken;
}

bool skip(std::string_view& text, std::string_view wanted) {
    const bool isThere = text.starts_with(wanted);
    text.remove_prefix(isThere ? wanted.size() : 0);
    return isThere;
}

} // namespace

std::optional<LineMark> lineMarkAt(std::string_view rest, bool startsParagraph) {
    if (rest.empty()) {
        return std::nullopt;
    }
    constexpr std::array<std::pair<std::string_view, Block>, 5> prefixes{{{"# ", Block::Heading},
                                                                          {"## ", Block::Subheading},
                                                                          {"- ", Block::Bullet},
                                                                          {"> ", Block::Quote},
                                                                          {"| ", Block::Verse}}};
    for (const auto& [prefix, block] : prefixes) {
        if (rest.starts_with(prefix)) {
            return LineMark{block, prefix.size()};
        }
    }
    if (rest.front() == '>' && trimmed(firstLineOf(rest)) == ">") {
        return LineMark{Block::Quote, 1};
    }
    if (rest.front() == '-' || rest.front() == '*') {
        return sceneBreakAt(rest, startsParagraph);
    }
    return numberAt(rest);
}

std::optional<PictureMark> pictureMarkAt(std::string_view rest) {
    if (!rest.starts_with("![")) {
        return std::nullopt;
    }
    const std::string_view whole = trimmed(firstLineOf(rest));
    std::string_view line = whole.substr(2);
    PictureMark picture;
    picture.alternative = takeUntil(line, "]");
    if (!skip(line, "](") || !line.ends_with(')')) {
        return std::nullopt;
    }
    line.remove_suffix(1);
    picture.path = trimmed(takeUntil(line, "\""));
    if (skip(line, "\"")) {
        // Writers put quotation marks inside captions, so only the last one ends it.
        line.remove_suffix(line.ends_with('"') ? 1 : 0);
        picture.caption = takeUntil(line, {});
    }
    picture.length = whole.size();
    return picture.path.empty() ? std::nullopt : std::optional(std::move(picture));
}

} // namespace wend::script
