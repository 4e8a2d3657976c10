#include "editor/panels/search/text_search.h"

#include "editor/document/authoring.h"
#include "editor/widgets/text/markup.h"
#include "player/support/files/qt_strings.h"

#include <QStringMatcher>

#include <ranges>

namespace wend {
namespace {

using model::FieldType;

class TextFinder {
public:
    explicit TextFinder(const Query& query)
        : query_(query), matcher_(query.words, query.matchesCase ? Qt::CaseSensitive : Qt::CaseInsensitive) {}

    void searchRecord(const model::Element& record, RecordKey key) {
        address_ = key;
        search(record);
    }

    std::vector<Match> matches;

private:
    bool isSearched(const model::Field& field) const {
        using enum FieldType;
        return (field.type == Line && field.options.empty() && !field.is(model::trait::bookkeeping)) ||
               field.type == Note || hasMarkup(field) ||
               (query_.inLogic && (field.type == Condition || field.type == Amount || field.type == Expression));
    }

    static bool hasMarkup(const model::Field& field) {
        return field.type == FieldType::Label || field.type == FieldType::Prose || field.type == FieldType::Messages;
    }

    void search(const model::Element& element) {
        for (const model::Field& field : element.table().fields) {
            if (field.children) {
                for (std::size_t i = 0; i < field.count(element); ++i) {
                    address_.path.push_back({field.key, i});
                    search(field.child(element, i));
                    address_.path.pop_back();
                }
            } else if (isSearched(field)) {
                const Json value = field.get(element);
                searchText(field, {}, value);
                for (std::size_t i = 0; value.object() && i < value.object()->size(); ++i) {
                    searchText(field, (*value.object())[i].first, (*value.object())[i].second);
                }
            }
        }
    }

    void searchText(const model::Field& field, const std::string& member, const Json& value) {
        const QString text = value.string() ? toQt(*value.string()) : QString();
        if (matcher_.indexIn(text) < 0) {
            return;
        }
        const auto isInWord = [&](qsizetype at) {
            return at >= 0 && at < text.size() && (text[at].isLetterOrNumber() || text[at] == '_');
        };
        const qsizetype length = query_.words.size();
        std::vector<qsizetype> positions;
        for (const auto& [kind, begin, end] :
             hasMarkup(field) && !query_.inLogic ? stretchesOf(text) : std::vector<Stretch>{{{}, 0, text.size()}}) {
            for (qsizetype at = begin;
                 kind == Stretch::Kind::Words && (at = matcher_.indexIn(QStringView(text).left(end), at)) >= 0;
                 at += length) {
                if (!query_.wholeWords || (!isInWord(at - 1) && !isInWord(at + length))) {
                    positions.push_back(at);
                }
            }
        }
        if (!positions.empty()) {
            matches.push_back({{address_, field.key}, member, text, std::move(positions)});
        }
    }

    const Query& query_;
    QStringMatcher matcher_;
    Address address_;
};

} // namespace

QString Match::replaced(const Query& query, const QString& replacement) const {
    QString result = text;
    for (const qsizetype at : positions | std::views::reverse) {
        // A word that opens a sentence keeps its capital.
        const bool gainsCapital = !query.matchesCase && text[at].isUpper() && query.words[0].isLower();
        result.replace(at, query.words.size(),
                       gainsCapital ? replacement.left(1).toUpper() + replacement.mid(1) : replacement);
    }
    return result;
}

std::vector<Match> findText(const Project& project, const Query& query) {
    if (query.words.isEmpty()) {
        return {};
    }
    TextFinder finder(query);
    finder.searchRecord(project.header(), headerKey);
    for (const model::Collection collection : model::allCollections) {
        for (const RecordKey key : project.keys(collection)) {
            finder.searchRecord(*project.element(key), key);
        }
    }
    return std::move(finder.matches);
}

void replaceText(Edit& edit, const Match& match, const Query& query, const QString& replacement) {
    const Json text = toStd(match.replaced(query, replacement));
    const auto& [address, key] = match.field;
    edit.set(address, key,
             match.member.empty() ? text : withMember(edit.project().header().messages, match.member, text));
}

} // namespace wend
