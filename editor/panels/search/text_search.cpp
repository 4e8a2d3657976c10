#include "editor/panels/search/text_search.h"

#include "editor/document/authoring/authoring.h"
#include "editor/widgets/text/markup.h"
#include "player/support/files/qt_strings.h"

#include <QStringMatcher>

#include <algorithm>
#include <ranges>

namespace wend {
namespace {

using model::FieldType;

/// Of the same length, so that positions hold.
QString withStraightQuotes(QString text) {
    for (QChar& letter : text) {
        if (QStringView(u"‘’‚‛").contains(letter)) {
            letter = '\'';
        } else if (QStringView(u"“”„‟").contains(letter)) {
            letter = '"';
        }
    }
    return text;
}

class TextFinder {
public:
    TextFinder(const Project& project, const Query& query)
        : project_(project), query_(query),
          matcher_(withStraightQuotes(query.words), query.matchesCase ? Qt::CaseSensitive : Qt::CaseInsensitive),
          hasQuotes_(matcher_.pattern().contains('"') || matcher_.pattern().contains('\'')) {}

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

    /// A speaker that is an entity has its name there, and only an id here.
    bool isSpeakersName(const model::Element& element, const model::Field& field) const {
        const auto* line = field.key == "speaker" ? dynamic_cast<const model::Node*>(&element) : nullptr;
        return line && line->speaker != "self" && project_.find(line->speaker, model::Collection::Entities) == noRecord;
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
            } else if (isSearched(field) || isSpeakersName(element, field)) {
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
        const QString searched = hasQuotes_ ? withStraightQuotes(text) : text;
        if (matcher_.indexIn(searched) < 0) {
            return;
        }
        const auto isInWord = [&](qsizetype at) {
            return at >= 0 && at < text.size() && (text[at].isLetterOrNumber() || text[at].isMark() || text[at] == '_');
        };
        const qsizetype length = query_.words.size();
        std::vector<qsizetype> positions;
        for (const auto& [kind, begin, end] :
             hasMarkup(field) && !query_.inLogic ? markupSpans(text) : std::vector<MarkupSpan>{{{}, 0, text.size()}}) {
            for (qsizetype at = begin;
                 kind == MarkupSpan::Kind::Words && (at = matcher_.indexIn(QStringView(searched).left(end), at)) >= 0;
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

    const Project& project_;
    const Query& query_;
    QStringMatcher matcher_;
    bool hasQuotes_;
    Address address_;
};

} // namespace

QString Replacement::insteadOf(QStringView found, const QString& sought) const {
    QString result = found.contains(u'’') ? QString(words).replace('\'', u'’') : words;
    const auto firstLetter = [](QStringView text) {
        return std::find_if(text.begin(), text.end(), [](QChar each) { return each.isLetter(); }) - text.begin();
    };
    const qsizetype first = firstLetter(found);
    const qsizetype own = firstLetter(result);
    if (!keepsCase || first == found.size() || own == result.size()) {
        return result;
    }
    const bool isShouted = std::count_if(found.begin(), found.end(), [](QChar each) { return each.isUpper(); }) > 1 &&
                           std::none_of(found.begin(), found.end(), [](QChar each) { return each.isLower(); });
    // Capitals that were typed into the search belong to the word, as those of "BBC" do, and are not passed on.
    if (isShouted && sought != sought.toUpper()) {
        return result.toUpper();
    }
    if (found[first].isUpper()) {
        result[own] = result[own].toUpper();
    } else if (sought[first].isUpper()) {
        result[own] = result[own].toLower();
    }
    return result;
}

std::vector<Match> findText(const Project& project, const Query& query) {
    if (query.words.isEmpty()) {
        return {};
    }
    TextFinder finder(project, query);
    finder.searchRecord(project.header(), headerKey);
    for (const model::Collection collection : model::allCollections) {
        for (const RecordKey key : project.keys(collection)) {
            finder.searchRecord(*project.element(key), key);
        }
    }
    return std::move(finder.matches);
}

void replaceText(Edit& edit, const Match& match, const Query& query, const Replacement& replacement) {
    const qsizetype length = query.words.size();
    QString replaced = match.text;
    for (const qsizetype at : match.positions | std::views::reverse) {
        replaced.replace(at, length, replacement.insteadOf(QStringView(match.text).mid(at, length), query.words));
    }
    const Json text = toStd(replaced);
    const auto& [address, key] = match.field;
    if (!edit.project().hasField(address, key)) {
        return;
    }
    edit.set(address, key,
             match.member.empty() ? text : withMember(edit.project().header().messages, match.member, text));
}

} // namespace wend
