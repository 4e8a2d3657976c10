#include "editor/import/twine/story.h"

#include "editor/import/twine/markup/html.h"
#include "player/support/files/qt_strings.h"
#include "runtime/base/input_error.h"
#include "runtime/base/strings.h"

namespace wend::importing::twine {
namespace {

constexpr std::size_t notFound = std::string_view::npos;
/// The time that an HTML parser takes grows with the square of a page's depth.
constexpr std::size_t mostOtherTags = 20'000;

std::optional<model::Point> positionFrom(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, ',');
    const std::optional<double> x = parseNumber(trimmed(parts.front()));
    const std::optional<double> y = parts.size() == 2 ? parseNumber(trimmed(parts.back())) : std::nullopt;
    return x && y ? std::optional(model::Point{*x, *y}) : std::nullopt;
}

std::vector<std::string> tagsFrom(std::string_view text) {
    const std::vector<std::string_view> tags = words(text);
    return {tags.begin(), tags.end()};
}

/// Null for what is not JSON. The Twee specification has such metadata ignored.
Json jsonOrNull(std::string_view text) {
    try {
        return parseJson(text);
    } catch (const InputError&) {
        return {};
    }
}

/// Takes all before the first of `stops` that has no backslash, without the backslashes and the space around it.
std::string takeUntil(std::string_view& text, std::string_view stops) {
    std::string taken;
    std::size_t kept = 0;
    text = trimmed(text);
    for (; !text.empty() && stops.find(text.front()) == notFound; text.remove_prefix(1)) {
        const bool isEscaped = text.size() > 1 && text.front() == '\\';
        text.remove_prefix(isEscaped ? 1 : 0);
        taken += text.front();
        if (isEscaped || !isSpace(text.front())) {
            kept = taken.size();
        }
    }
    return taken.substr(0, kept);
}

/// `:: Name [tags] {metadata}`. Gives whether its brackets close.
bool readPassageHeader(std::string_view header, Passage& passage) {
    header.remove_prefix(2);
    passage.name = takeUntil(header, "[{");
    if (header.starts_with('[')) {
        header.remove_prefix(1);
        passage.tags = tagsFrom(takeUntil(header, "]"));
        if (header.empty()) {
            return false;
        }
        header = trimmed(header.substr(1));
    }
    if (header.starts_with('{')) {
        passage.position = positionFrom(textAt(jsonOrNull(header), "position"));
    }
    return !passage.name.empty() && (!header.starts_with('{') || header.ends_with('}'));
}

void addPassage(Story& story, Passage passage) {
    passage.text.erase(passage.text.find_last_not_of(" \t\n") + 1);
    if (passage.hasTag("script")) {
        story.scripts.push_back(std::move(passage.text));
    } else if (passage.name == "StoryTitle") {
        story.title = squeezed(passage.text);
    } else if (passage.name == "StoryData") {
        const Json data = jsonOrNull(passage.text);
        if (!data.object() && !passage.text.empty()) {
            throw InputError("the passage StoryData is not JSON; the file may be cut short");
        }
        story.ifid = textAt(data, "ifid");
        story.format = textAt(data, "format");
        story.start = textAt(data, "start");
        story.version = textAt(data, "format-version");
    } else if (passage.hasTag("stylesheet")) {
        story.stylesheet += passage.text;
    } else {
        story.passages.push_back(std::move(passage));
    }
}

void refuseTangledPage(std::string_view html) {
    std::size_t tags = 0;
    for (std::size_t at = html.find('<'); at != notFound; at = html.find('<', at + 1)) {
        const std::string_view rest = html.substr(at + 1);
        if (rest.starts_with("script")) {
            at = std::min(html.find("</script", at), html.size());
        } else if (!rest.starts_with("/tw-passagedata") && ++tags > mostOtherTags) {
            throw InputError("this page has more than " + std::to_string(mostOtherTags) +
                             " tags besides its passages, which no Twine story has");
        } else if (rest.starts_with("/tw-passagedata") && tags > 0) {
            --tags;
        }
    }
}

/// Twine escapes the tags in a passage. A page that was written by hand may not, and they are still its text.
std::string withPassagesEscaped(std::string_view html) {
    std::string page;
    for (std::size_t end = 0; (end = html.find("</tw-passagedata", 1)) != notFound; html.remove_prefix(end)) {
        const std::size_t begin = std::min(html.find('>', html.rfind("<tw-passagedata", end)), end);
        page += html.substr(0, begin);
        for (const char c : html.substr(begin, end - begin)) {
            page += c == '<' ? std::string_view("&lt;") : std::string_view(&c, 1);
        }
    }
    return page.append(html);
}

} // namespace

bool looksLikeTwee(std::string_view text) {
    return text.starts_with("::") || text.find("\n::") != notFound;
}

Story readTwee(std::string_view text) {
    Story story;
    std::optional<Passage> passage;
    const std::vector<std::string_view> lines = split(text, '\n');
    for (const auto& [opener, closer] : {std::pair{"[[", "]]"}, {"<<", ">>"}}) {
        if (const std::size_t at = lines.back().rfind(opener);
            at != notFound && lines.back().find(closer, at) == notFound) {
            throw InputError("line " + std::to_string(lines.size()) + ": this Twee file is cut short after " +
                             inQuotes(opener));
        }
    }
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const std::string_view line = lines[i];
        if (line.starts_with("::")) {
            if (passage) {
                addPassage(story, std::move(*passage));
            }
            if (!readPassageHeader(line, passage.emplace()) && i + 1 == lines.size()) {
                throw InputError("line " + std::to_string(i + 1) +
                                 ": this Twee file is cut short in a passage's header");
            }
        } else if (passage) {
            // Writers of Twee guard a line that would start a passage with one backslash or two.
            std::size_t guard = 0;
            for (const std::string_view escape : {"\\:\\:", "\\::"}) {
                if (line.starts_with(escape)) {
                    guard = escape.size();
                }
            }
            passage->text.append(guard > 0 ? "::" : "").append(line.substr(guard)).append("\n");
        }
    }
    if (passage) {
        addPassage(story, std::move(*passage));
    }
    return story;
}

Story readTwineJson(const Json& file) {
    Story story{squeezed(textAt(file, "name")), textAt(file, "ifid"), textAt(file, "format"), textAt(file, "start"),
                textAt(file, "format-version")};
    story.scripts.push_back(textAt(file, "script"));
    story.stylesheet = textAt(file, "style");
    const std::string start = story.start + textAt(file, "startnode");
    for (const Json& entry : itemsAt(file, "passages")) {
        const Json* metadata = entry.find("metadata");
        Passage passage{textAt(entry, "name"),
                        {},
                        positionFrom(textAt(metadata ? *metadata : entry, "position")),
                        textAt(entry, "text")};
        if (passage.name.empty()) {
            throw InputError("passage " + std::to_string(story.passages.size() + 1) +
                             " of this Twine story has no \"name\"");
        }
        if (const Json* text = entry.find("text"); text && !text->string()) {
            throw InputError("the \"text\" of the passage " + inQuotes(passage.name) + " is not in quotes");
        }
        for (const Json& tag : itemsAt(entry, "tags")) {
            append(passage.tags, tagsFrom(tag.string() ? *tag.string() : ""));
        }
        story.start = !start.empty() && textAt(entry, "pid") == start ? passage.name : story.start;
        passage.text = withoutMarks(passage.text);
        addPassage(story, std::move(passage));
    }
    return story;
}

void mergeStory(Story part, const std::string& file, Story& whole) {
    for (const auto fact : {&Story::title, &Story::ifid, &Story::format, &Story::start, &Story::version}) {
        whole.*fact = (part.*fact).empty() ? whole.*fact : part.*fact;
    }
    std::ranges::for_each(part.passages, [&](Passage& passage) { passage.file = file; });
    append(whole.passages, std::move(part.passages));
    append(whole.scripts, std::move(part.scripts));
    whole.stylesheet += part.stylesheet;
    whole.files += (whole.files.empty() ? "" : ", ") + file;
}

Format formatOf(const Story& story) {
    const std::array<std::vector<std::string_view>, 3> signs{
        {{"(set:", "(if:", "(link", "(display:", "(print:", "(either:", "(goto:", "(go-to:"},
         {"<<set ", "<<if ", "<<link", "<<include ", "<<print ", "<<goto ", "<<back"},
         {"\n--\n", "\n[if ", "{embed passage", "{back link", "{text input", "{reveal link"}}};
    std::array<std::ptrdiff_t, 3> counts{};
    for (std::size_t i = 0; i < signs.size(); ++i) {
        if (toQt(story.format).startsWith(formatNames[i], Qt::CaseInsensitive)) {
            return static_cast<Format>(i);
        }
        counts[i] = std::ranges::count_if(story.passages, [&](const Passage& passage) {
            return std::ranges::any_of(signs[i],
                                       [&](std::string_view sign) { return passage.text.find(sign) != notFound; });
        });
    }
    // Compilers of Twee assume SugarCube.
    const auto most = std::ranges::max_element(counts);
    const Format likeliest = *most == 0 ? Format::SugarCube : static_cast<Format>(most - counts.begin());
    return story.format.empty() ? likeliest : Format::Other;
}

Role roleOf(const Passage& passage, Format format) {
    // A passage has the first role for which it has one of the names, or one of the tags.
    constexpr auto roles = std::to_array<std::tuple<Format, std::string_view, std::string_view, Role>>({
        {Format::Harlowe, "", "startup", Role::Startup},
        {Format::Harlowe, "", "header", Role::Header},
        {Format::Harlowe, "", "footer", Role::Footer},
        {Format::SugarCube, "StoryInit", "init", Role::Startup},
        {Format::SugarCube, "PassageReady PassageHeader", "", Role::Header},
        {Format::SugarCube, "PassageFooter PassageDone", "", Role::Footer},
        {Format::SugarCube, "StoryBanner StorySubtitle StoryCaption StoryMenu StoryShare", "", Role::Sidebar},
        {Format::SugarCube, "StoryAuthor StoryDisplayTitle StoryInterface", "widget Twine.image Twine.audio",
         Role::Store},
    });
    for (const auto& [itsFormat, names, tags, role] : roles) {
        const auto isAmongTags = [list = tags](const std::string& tag) { return isAmong(tag, list); };
        if (itsFormat == format && (isAmong(passage.name, names) || std::ranges::any_of(passage.tags, isAmongTags))) {
            return role;
        }
    }
    return Role::Ordinary;
}

std::vector<Story> readTwineHtml(std::string_view html) {
    refuseTangledPage(html);
    std::vector<Story> stories;
    std::string startNumber;
    bool isWhole = true;
    for (HtmlElement& element : htmlElements(withPassagesEscaped(html))) {
        if (element.name == "tw-storydata") {
            stories.push_back(
                {squeezed(element["name"]), element["ifid"], element["format"], {}, element["format-version"]});
            startNumber = element["startnode"];
            isWhole &= element.isClosed;
        } else if (!stories.empty() && element.name == "script" && element["type"] == "text/twine-javascript") {
            stories.back().scripts.push_back(std::move(element.text));
        } else if (!stories.empty() && element.name == "style" && element["type"] == "text/twine-css") {
            stories.back().stylesheet += element.text;
        } else if (!stories.empty() && element.name == "tw-passagedata") {
            stories.back().start = element["pid"] == startNumber ? element["name"] : stories.back().start;
            addPassage(stories.back(), {element["name"], tagsFrom(element["tags"]), positionFrom(element["position"]),
                                        std::move(element.text)});
        }
    }
    const std::size_t lastOpening = html.rfind("<tw-storydata");
    if (!isWhole || stories.empty() || (html.find('>', lastOpening) == notFound)) {
        throw InputError(
            "this Twine story is cut short: it does not end with </tw-storydata>; publish or copy it again");
    }
    return stories;
}

} // namespace wend::importing::twine
