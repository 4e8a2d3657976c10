#include "runtime/translation/matching.h"

#include "runtime/base/strings.h"
#include "runtime/script/links.h"
#include "runtime/script/text.h"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace wend::translation {
namespace {

using Status = Match::Status;

/// A name in a tag, or the target of a link.
struct Mention {
    script::Span span;
    /// It is also what the reader sees, as in `[[Station]]`.
    bool isLabel = false;
};

void collectMentions(const script::Expression& expression, std::vector<Mention>& mentions) {
    if (expression.kind == script::Expression::Kind::Name) {
        mentions.push_back({expression.span});
    } else if (expression.kind == script::Expression::Kind::Member) {
        mentions.push_back({{expression.span.end - expression.text.size(), expression.span.end}});
    }
    for (const script::Expression& operand : expression.operands) {
        collectMentions(operand, mentions);
    }
}

/// In the order of the text.
std::vector<Mention> mentionsIn(std::string_view text) {
    std::vector<Mention> mentions;
    if (text.find_first_of("{[") == std::string_view::npos) {
        return mentions;
    }
    script::forEachPiece(text, [&](const script::Piece& piece) {
        for (const script::Expression& expression : piece.expressions) {
            collectMentions(expression, mentions);
        }
        if (piece.kind == script::PieceKind::Link) {
            mentions.push_back({piece.span, piece.span.begin == piece.label.begin});
        }
    });
    std::sort(mentions.begin(), mentions.end(), [](auto a, auto b) { return a.span.begin < b.span.begin; });
    return mentions;
}

using Renames = std::map<std::string, std::string, std::less<>>;

/// A link that shows its target goes on showing the old word.
std::string withRenames(std::string_view text, const Renames& renames) {
    std::string renamed;
    std::size_t copied = 0;
    for (const Mention& mention : renames.empty() ? std::vector<Mention>() : mentionsIn(text)) {
        const auto found = renames.find(trimmed(mention.span.in(text)));
        if (found != renames.end() && mention.span.begin >= copied) {
            renamed += text.substr(copied, (mention.isLabel ? mention.span.end : mention.span.begin) - copied);
            renamed.append(mention.isLabel ? "->" : "").append(found->second);
            copied = mention.span.end;
        }
    }
    return renamed.append(text.substr(copied));
}

/// Where two versions of a text name as many things, each name that has gone became the one that is in its place.
Renames renamesBetween(std::string_view before, std::string_view after) {
    const std::vector<Mention> old = mentionsIn(before);
    const std::vector<Mention> present = mentionsIn(after);
    Renames renames;
    for (std::size_t i = 0; old.size() == present.size() && i < old.size(); ++i) {
        renames.emplace(trimmed(old[i].span.in(before)), trimmed(present[i].span.in(after)));
    }
    for (const Mention& mention : present) {
        renames.erase(std::string(trimmed(mention.span.in(after))));
    }
    return renames;
}

/// The same for two texts that differ only in their names.
std::string outlineOf(std::string_view text) {
    std::string outline;
    std::size_t copied = 0;
    for (const Mention& mention : mentionsIn(text)) {
        if (mention.span.begin >= copied) {
            outline += text.substr(copied, (mention.isLabel ? mention.span.end : mention.span.begin) - copied);
            outline += mention.isLabel ? "->" : "";
            copied = mention.span.end;
        }
    }
    return outline.append(text.substr(copied));
}

std::vector<std::string_view> paragraphsOf(std::string_view text) {
    std::vector<std::string_view> paragraphs;
    while (!(text = trimmed(text)).empty()) {
        const std::size_t end = std::min(text.find("\n\n"), text.size());
        paragraphs.push_back(trimmed(text.substr(0, end)));
        text.remove_prefix(end);
    }
    return paragraphs;
}

/// The others stand for themselves alone: an entity called "Map" is not the button.
bool canMove(std::string_view key) {
    return !key.starts_with(messageKeys) && !key.starts_with(valueKeys) && !key.starts_with(answerKeys);
}

Match matchOf(const Entry& entry, const SourceText& text) {
    Match found{Status::Current, entry.text, entry.source, entry.remarks, entry.line};
    if (entry.source != text.words && text.hasMarkup()) {
        const Renames renames = renamesBetween(entry.source, text.words);
        found.text = withRenames(entry.text, renames);
        found.source = withRenames(entry.source, renames);
    }
    if (found.source != text.words) {
        found.status = Status::Stale;
    }
    if (entry.isFuzzy) {
        found.status = Status::Fuzzy;
    }
    return found;
}

class Matcher {
public:
    Matcher(const std::vector<SourceText>& texts, const std::vector<Entry>& entries)
        : texts_(texts), entries_(entries), matches_(texts.size()), byOwnKey_(texts.size(), noEntry),
          isUsed_(entries.size()) {}

    Matching run() {
        matchByKeys();
        rememberSpareEntries();
        for (std::size_t i = 0; i < texts_.size(); ++i) {
            if (matches_[i].status == Status::Current) {
                continue;
            }
            if (!spares_.empty() && canMove(texts_[i].key) && (matchWhole(i) || matchByParagraphs(i))) {
                continue;
            }
            if (byOwnKey_[i] != noEntry) {
                isUsed_[byOwnKey_[i]] = true;
            }
        }
        Matching result{std::move(matches_), {}};
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            if (!isUsed_[i] && !entries_[i].text.empty() && !isUsedInParts(i)) {
                result.unused.push_back(i);
            }
        }
        return result;
    }

private:
    static constexpr std::size_t noEntry = std::string_view::npos;
    /// A longer text is matched whole or not at all.
    static constexpr std::size_t mostParagraphs = 100;

    /// An entry, or one of its paragraphs.
    struct Spare {
        std::size_t entry;
        std::string_view source;
        std::string_view text;
        bool isWhole;
        bool isUsed = false;
    };

    void matchByKeys() {
        std::unordered_map<std::string_view, std::size_t> byKey(entries_.size());
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            if (!entries_[i].isObsolete && !entries_[i].text.empty()) {
                byKey.emplace(entries_[i].key, i);
            }
        }
        for (std::size_t i = 0; i < texts_.size() && !byKey.empty(); ++i) {
            auto found = byKey.find(texts_[i].key);
            for (std::size_t k = 0; found == byKey.end() && k < texts_[i].formerKeys.size(); ++k) {
                found = byKey.find(texts_[i].formerKeys[k]);
            }
            if (found == byKey.end() && texts_[i].key.starts_with(answerKeys)) {
                // The question's target may have been renamed.
                found = std::find_if(byKey.begin(), byKey.end(), [&](const auto& each) {
                    return each.first.starts_with(answerKeys) && entries_[each.second].source == texts_[i].words;
                });
            }
            if (found != byKey.end()) {
                byOwnKey_[i] = found->second;
                matches_[i] = matchOf(entries_[found->second], texts_[i]);
                isUsed_[found->second] = isUsed_[found->second] || matches_[i].status == Status::Current;
            }
        }
    }

    void rememberSpareEntries() {
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            const Entry& entry = entries_[i];
            if (isUsed_[i] || entry.isFuzzy || entry.text.empty() || !canMove(entry.key)) {
                continue;
            }
            spares_.emplace(outlineOf(entry.source), Spare{i, entry.source, entry.text, true});
            const std::vector<std::string_view> sources = paragraphsOf(entry.source);
            const std::vector<std::string_view> translations = paragraphsOf(entry.text);
            for (std::size_t k = 0; sources.size() > 1 && sources.size() == translations.size() && k < sources.size();
                 ++k) {
                spares_.emplace(outlineOf(sources[k]), Spare{i, sources[k], translations[k], false});
            }
        }
    }

    /// Null unless a spare has these words, once its names are brought up to date. `translated` gets its text then.
    Spare* recall(std::string_view words, bool hasMarkup, std::string& translated) {
        const auto found = spares_.find(outlineOf(words));
        if (found == spares_.end()) {
            return nullptr;
        }
        Spare& spare = found->second;
        const Renames renames = hasMarkup ? renamesBetween(spare.source, words) : Renames();
        if (withRenames(spare.source, renames) != words) {
            return nullptr;
        }
        translated += withRenames(spare.text, renames);
        return &spare;
    }

    void accept(std::size_t i, std::string translated, const std::vector<Spare*>& used) {
        const Entry& first = entries_[used.front()->entry];
        matches_[i] = {Status::Current, std::move(translated), texts_[i].words, first.remarks, first.line};
        for (Spare* spare : used) {
            spare->isUsed = true;
            isUsed_[spare->entry] = isUsed_[spare->entry] || spare->isWhole;
        }
    }

    bool matchWhole(std::size_t i) {
        std::string translated;
        Spare* spare = recall(texts_[i].words, texts_[i].hasMarkup(), translated);
        if (spare) {
            accept(i, std::move(translated), {spare});
        }
        return spare != nullptr;
    }

    /// Takes the longest run of paragraphs that it knows, again and again.
    bool matchByParagraphs(std::size_t i) {
        const std::vector<std::string_view> paragraphs = paragraphsOf(texts_[i].words);
        if (texts_[i].sort != SourceText::Sort::Prose || paragraphs.size() < 2 || paragraphs.size() > mostParagraphs) {
            return false;
        }
        std::string translated;
        std::vector<Spare*> used;
        for (std::size_t begin = 0; begin < paragraphs.size();) {
            translated += begin > 0 ? "\n\n" : "";
            Spare* spare = nullptr;
            std::size_t end = paragraphs.size() + 1;
            while (!spare && --end > begin) {
                const char* first = paragraphs[begin].data();
                const std::string_view last = paragraphs[end - 1];
                const auto length = static_cast<std::size_t>(last.data() - first) + last.size();
                spare = recall(std::string_view(first, length), true, translated);
            }
            if (!spare) {
                return false;
            }
            used.push_back(spare);
            begin = end;
        }
        accept(i, std::move(translated), used);
        return true;
    }

    bool isUsedInParts(std::size_t entry) const {
        const std::vector<std::string_view> paragraphs = paragraphsOf(entries_[entry].source);
        return paragraphs.size() > 1 && std::all_of(paragraphs.begin(), paragraphs.end(), [&](std::string_view words) {
                   const auto found = spares_.find(outlineOf(words));
                   return found != spares_.end() && found->second.entry == entry && found->second.isUsed;
               });
    }

    const std::vector<SourceText>& texts_;
    const std::vector<Entry>& entries_;
    std::vector<Match> matches_;
    std::vector<std::size_t> byOwnKey_;
    std::vector<bool> isUsed_;
    /// By their outlines.
    std::unordered_map<std::string, Spare> spares_;
};

} // namespace

Matching match(const std::vector<SourceText>& texts, const std::vector<Entry>& entries) {
    return Matcher(texts, entries).run();
}

} // namespace wend::translation
