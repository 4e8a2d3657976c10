#include "runtime/base/input_error.h"
#include "runtime/base/limits.h"
#include "runtime/base/strings.h"
#include "runtime/base/unicode.h"
#include "runtime/translation/catalogue.h"
#include "runtime/translation/source_texts.h"

#include <algorithm>
#include <charconv>
#include <unordered_map>

namespace wend::translation {
namespace {

/// How far it is to a quotation mark, a backslash or the end.
std::size_t lengthOfPlain(std::string_view text) {
    const auto isSpecial = [](char c) { return c == '"' || c == '\\'; };
    return static_cast<std::size_t>(std::find_if(text.begin(), text.end(), isSpecial) - text.begin());
}

class CatalogueReader {
public:
    Catalogue read(std::string_view text) {
        const char lineEnd = text.find('\n') == std::string_view::npos ? '\r' : '\n';
        while (!text.empty()) {
            const std::size_t length = std::min(text.find(lineEnd), text.size() - 1) + 1;
            ++line_;
            readLine(trimmed(text.substr(0, length)));
            text.remove_prefix(length);
        }
        finishEntry();
        if (catalogue_.entries.empty() && !hasHeader_) {
            throw InputError("this is not a PO file: it has no msgid");
        }
        refuseRepeats();
        return std::move(catalogue_);
    }

private:
    enum class Part : std::uint8_t { Comments, Key, Source, Text };

    [[noreturn]] static void fail(int line, const std::string& cause) {
        throw InputError("line " + std::to_string(line) + ": " + cause);
    }

    void readLine(std::string_view line) {
        const bool isObsolete = line.starts_with("#~") && !line.starts_with("#~|");
        line = isObsolete ? trimmed(line.substr(2)) : line;
        if (line.starts_with('#')) {
            readComment(line.substr(1));
        } else if (!line.empty()) {
            const std::size_t quote = std::min(line.find('"'), line.size());
            if (quote > 0) {
                beginPart(trimmed(line.substr(0, quote)));
                entry_.isObsolete = isObsolete;
            }
            readStrings(line.substr(quote));
        }
    }

    void readComment(std::string_view comment) {
        finishEntry();
        if (comment.starts_with(',')) {
            entry_.isFuzzy = entry_.isFuzzy || comment.find("fuzzy") != std::string_view::npos;
        } else if (comment.starts_with(' ')) {
            entry_.remarks.append(entry_.remarks.empty() ? "" : "\n").append(comment.substr(1));
            checkLength(entry_.remarks);
        }
    }

    void beginPart(std::string_view keyword) {
        if (keyword == "msgctxt" || (keyword == "msgid" && part_ != Part::Key)) {
            finishEntry();
            entry_.line = line_;
        }
        if (keyword == "msgctxt" || keyword == "msgid") {
            part_ = keyword == "msgid" ? Part::Source : Part::Key;
        } else if (keyword == "msgstr" && part_ == Part::Source) {
            part_ = Part::Text;
        } else if (keyword == "msgid_plural" || keyword.starts_with("msgstr[")) {
            fail(line_, "no text of a game has msgid_plural. Write {plural(…)} in its msgstr");
        } else {
            fail(line_, inQuotes(keyword) + " does not belong here. An entry is msgctxt, msgid and then msgstr");
        }
    }

    void readStrings(std::string_view rest) {
        if (part_ == Part::Comments || rest.empty()) {
            fail(line_, "a text in quotation marks must follow msgctxt, msgid or msgstr");
        }
        std::string* out = part_ == Part::Key ? &entry_.key : &entry_.source;
        out = part_ == Part::Text ? &entry_.text : out;
        while (!rest.empty()) {
            if (!rest.starts_with('"')) {
                fail(line_, "there are words after the closing quotation mark. Inside a text, write \\\"");
            }
            rest.remove_prefix(1);
            readQuoted(rest, *out);
            rest = trimmed(rest);
        }
    }

    void checkLength(const std::string& text) const {
        if (text.size() > limits::textBytes) {
            fail(line_, "a text may be at most " + std::to_string(limits::textBytes) + " bytes long");
        }
    }

    /// Steps past the closing quotation mark.
    void readQuoted(std::string_view& rest, std::string& out) {
        while (true) {
            const std::size_t special = lengthOfPlain(rest);
            if (special == rest.size() || rest.substr(special) == "\\") {
                fail(line_, "a quotation mark is never closed");
            }
            const bool isEnd = rest[special] == '"';
            out += rest.substr(0, special);
            rest.remove_prefix(special + 1);
            checkLength(out);
            if (isEnd) {
                return;
            }
            out += readEscape(rest);
        }
    }

    char readEscape(std::string_view& rest) {
        constexpr std::string_view letters = "ntrabfv\"\\";
        if (const std::size_t known = letters.find(rest.front()); known != std::string_view::npos) {
            rest.remove_prefix(1);
            return "\n\t\r\a\b\f\v\"\\"[known];
        }
        const bool isHex = rest.front() == 'x';
        const std::string_view digits = rest.substr(isHex ? 1 : 0, isHex ? 2 : 3);
        unsigned char byte = 0;
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), byte, isHex ? 16 : 8);
        if (error != std::errc() || byte == 0) {
            fail(line_, "this backslash means nothing. For a plain one, write two");
        }
        rest.remove_prefix(static_cast<std::size_t>(end - rest.data()));
        hasByteEscapes_ = true;
        return static_cast<char>(byte);
    }

    void finishEntry() {
        if (part_ == Part::Comments) {
            return;
        }
        if (part_ != Part::Text) {
            fail(entry_.line, "this entry has no msgstr. The file may have been cut short");
        }
        if (std::exchange(hasByteEscapes_, false) && !isValidUtf8(entry_.key + entry_.source + entry_.text)) {
            fail(entry_.line, "this entry is not UTF-8 text");
        }
        if (entry_.key.empty() && entry_.source.empty()) {
            readHeader(entry_.text);
        } else if (catalogue_.entries.size() == limits::translatedTexts) {
            fail(entry_.line, "a file may have at most " + std::to_string(limits::translatedTexts) + " entries");
        } else {
            trimBreaks(entry_.source);
            trimBreaks(entry_.text);
            catalogue_.entries.push_back(std::move(entry_));
        }
        entry_ = {};
        part_ = Part::Comments;
    }

    static void trimBreaks(std::string& text) {
        if (const std::string_view inner = withoutOuterBreaks(text); inner.size() != text.size()) {
            text = std::string(inner);
        }
    }

    void readHeader(std::string_view header) {
        hasHeader_ = true;
        for (const std::string_view line : split(header, '\n')) {
            const auto [name, value] = splitFirstWord(line);
            if (name == "Language:") {
                catalogue_.language = value;
                std::replace(catalogue_.language.begin(), catalogue_.language.end(), '_', '-');
            } else if (name == "Project-Id-Version:") {
                catalogue_.title = value;
            } else if (name == "X-Wend-IFID:") {
                catalogue_.ifid = value;
            }
        }
    }

    void refuseRepeats() const {
        std::unordered_map<std::string_view, int> lines(catalogue_.entries.size());
        for (const Entry& entry : catalogue_.entries) {
            if (entry.isObsolete || entry.key.empty()) {
                continue;
            }
            if (const auto [first, isNew] = lines.emplace(entry.key, entry.line); !isNew) {
                fail(entry.line,
                     inQuotes(entry.key) + " is on line " + std::to_string(first->second) + " too; remove one");
            }
        }
    }

    Catalogue catalogue_;
    Entry entry_;
    Part part_ = Part::Comments;
    int line_ = 0;
    bool hasHeader_ = false;
    bool hasByteEscapes_ = false;
};

} // namespace

Catalogue readCatalogue(std::string bytes) {
    return CatalogueReader().read(decodeTextFile(std::move(bytes)));
}

} // namespace wend::translation
