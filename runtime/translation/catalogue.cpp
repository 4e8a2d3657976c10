#include "runtime/translation/catalogue.h"

#include "runtime/base/input_error.h"
#include "runtime/base/strings.h"
#include "runtime/base/unicode.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace wend::translation {
namespace {

void appendQuoted(std::string& out, std::string_view text) {
    constexpr std::string_view special = "\n\t\r\"\\";
    const auto isSpecial = [](char c) { return c == '\n' || c == '\t' || c == '\r' || c == '"' || c == '\\'; };
    out += '"';
    while (true) {
        const auto plain = static_cast<std::size_t>(std::find_if(text.begin(), text.end(), isSpecial) - text.begin());
        out += text.substr(0, plain);
        if (plain == text.size()) {
            break;
        }
        out += '\\';
        out += "ntr\"\\"[special.find(text[plain])];
        text.remove_prefix(plain + 1);
    }
    out += "\"\n";
}

/// A line of the text to a line of the file, each after `prefix`.
void appendPart(std::string& out, std::string_view prefix, std::string_view keyword, std::string_view text) {
    out.append(prefix).append(keyword) += ' ';
    if (text.find('\n') == std::string_view::npos) {
        appendQuoted(out, text);
        return;
    }
    appendQuoted(out, "");
    while (!text.empty()) {
        const std::size_t length = std::min(text.find('\n'), text.size() - 1) + 1;
        appendQuoted(out.append(prefix), text.substr(0, length));
        text.remove_prefix(length);
    }
}

void appendComments(std::string& out, std::string_view mark, std::string_view lines) {
    if (!lines.empty()) {
        for (const std::string_view line : split(lines, '\n')) {
            out.append(mark).append(squeezed(line)) += '\n';
        }
    }
}

void appendEntry(std::string& out, const Entry& entry) {
    const std::string_view prefix = entry.isObsolete ? "#~ " : "";
    out += '\n';
    appendComments(out, "# ", entry.remarks);
    appendComments(out, "#. ", entry.context);
    out += entry.isFuzzy ? "#, fuzzy\n" : "";
    if (!entry.earlierSource.empty()) {
        appendPart(out, "#| ", "msgctxt", entry.key);
        appendPart(out, "#| ", "msgid", entry.earlierSource);
    }
    appendPart(out, prefix, "msgctxt", entry.key);
    appendPart(out, prefix, "msgid", entry.source);
    appendPart(out, prefix, "msgstr", entry.text);
}

/// Several obsolete entries can have one key, so theirs go with their sources.
using EntryId = std::pair<std::string, std::string>;

EntryId idOfEntry(const Entry& entry) {
    return {entry.key, entry.isObsolete ? entry.source : ""};
}

class EntryIndex {
public:
    explicit EntryIndex(const Catalogue& catalogue) {
        for (const Entry& entry : catalogue.entries) {
            byId_.emplace(idOfEntry(entry), &entry);
        }
    }

    const Entry* find(const Entry& like) const {
        const auto found = byId_.find(idOfEntry(like));
        return found == byId_.end() ? nullptr : found->second;
    }

private:
    std::map<EntryId, const Entry*> byId_;
};

bool saysTheSame(const Entry* a, const Entry* b) {
    return a && b &&
           std::tie(a->source, a->text, a->isFuzzy, a->remarks) == std::tie(b->source, b->text, b->isFuzzy, b->remarks);
}

std::optional<Catalogue> mergedByKeys(const Catalogue& base, const Catalogue& ours, const Catalogue& theirs) {
    const EntryIndex inBase(base);
    const EntryIndex inOurs(ours);
    const EntryIndex inTheirs(theirs);
    Catalogue merged{ours.language, ours.title, ours.ifid, {}};
    for (const Entry& own : ours.entries) {
        const Entry* before = inBase.find(own);
        const Entry* other = inTheirs.find(own);
        if (saysTheSame(&own, before)) {
            if (other) {
                merged.entries.push_back(*other);
            }
        } else if (!other || saysTheSame(other, before) || saysTheSame(other, &own)) {
            merged.entries.push_back(own);
        } else {
            return std::nullopt;
        }
    }
    for (const Entry& other : theirs.entries) {
        if (!inOurs.find(other) && !saysTheSame(&other, inBase.find(other))) {
            merged.entries.push_back(other);
        }
    }
    return merged;
}

} // namespace

std::string writeCatalogue(const Catalogue& catalogue) {
    std::string language = catalogue.language;
    std::replace(language.begin(), language.end(), '-', '_');
    // The runtime has no clock, and a date would only make merges conflict. gettext wants the lines all the same.
    const std::string header = "Project-Id-Version: " + squeezed(catalogue.title) +
                               "\nPO-Revision-Date: \nLast-Translator: \nLanguage-Team: \nLanguage: " + language +
                               "\nMIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\n"
                               "Content-Transfer-Encoding: 8bit\n" +
                               (catalogue.ifid.empty() ? "" : "X-Wend-IFID: " + squeezed(catalogue.ifid) + '\n');
    std::string out = "msgid \"\"\n";
    // The Translate page writes megabytes after each text, and growing by halves would copy them all again.
    std::size_t bytes = header.size();
    for (const Entry& entry : catalogue.entries) {
        bytes += entry.key.size() + entry.source.size() + entry.text.size() + 64;
    }
    out.reserve(bytes);
    appendPart(out, "", "msgstr", header);
    for (const Entry& entry : catalogue.entries) {
        appendEntry(out, entry);
    }
    return out;
}

std::optional<std::string> mergeCatalogues(const std::string& base, const std::string& ours,
                                           const std::string& theirs) {
    try {
        const std::optional<Catalogue> merged =
            mergedByKeys(base.empty() ? Catalogue() : readCatalogue(base), readCatalogue(ours), readCatalogue(theirs));
        return merged ? std::optional(writeCatalogue(*merged)) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

bool isLanguageTag(std::string_view tag) {
    constexpr std::size_t longest = 35;
    const auto isSmallLetter = [](char c) { return c >= 'a' && c <= 'z'; };
    const auto isSubtag = [&](std::string_view part) {
        return !part.empty() &&
               std::all_of(part.begin(), part.end(), [&](char c) { return isSmallLetter(c) || isDigit(c); });
    };
    const std::string folded = foldedTag(tag);
    const std::vector<std::string_view> parts = split(folded, '-');
    return !tag.empty() && tag.size() <= longest && std::all_of(parts.begin(), parts.end(), isSubtag) &&
           (parts.front().size() == 2 || parts.front().size() == 3) &&
           std::all_of(parts.front().begin(), parts.front().end(), isSmallLetter);
}

std::string foldedTag(std::string_view tag) {
    std::string folded(tag);
    std::transform(folded.begin(), folded.end(), folded.begin(), [](char c) { return c == '_' ? '-' : asciiLower(c); });
    return folded;
}

} // namespace wend::translation
