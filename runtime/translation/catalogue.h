#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wend::translation {

struct Entry {
    /// The text's key, as `msgctxt`; its source when it was translated, as `msgid`; and the translation, as `msgstr`.
    std::string key;
    std::string source;
    std::string text;
    /// Its translator is not sure of it yet, so no player sees it.
    bool isFuzzy = false;
    /// No text of the game has a use for it just now.
    bool isObsolete = false;
    /// The translator's own comments, a line each.
    std::string remarks;
    /// These two are for the translator, and are not read back: where the text stands, and the source that a stale
    /// translation was made from.
    std::string context;
    std::string earlierSource;
    /// Where it starts in its file, from 1.
    int line = 0;
};

/// A gettext PO file.
struct Catalogue {
    std::string language;
    std::string title;
    /// Of the game that it was sent from; empty in a project's own.
    std::string ifid;
    std::vector<Entry> entries;
};

/// Takes a file's bytes. Throws InputError with the line and the cause.
Catalogue readCatalogue(std::string bytes);
/// UTF-8 that `msgfmt --check` accepts.
std::string writeCatalogue(const Catalogue& catalogue);

/// A three-way merge by keys, of files' texts. Nothing if one is damaged, or if both sides changed one entry.
std::optional<std::string> mergeCatalogues(const std::string& base, const std::string& ours, const std::string& theirs);

/// "de", "pt-BR", "zh-Hant": letters first, and at most 35 characters. It is fit for the name of a file.
bool isLanguageTag(std::string_view tag);
/// As languages are compared: in small letters, with hyphens.
std::string foldedTag(std::string_view tag);

} // namespace wend::translation
