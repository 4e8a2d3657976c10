#include "editor/panels/write/comments.h"

#include "editor/document/authoring/link_keeper.h"
#include "editor/manuscript/texts.h"
#include "editor/widgets/text/markup.h"
#include "player/support/files/qt_strings.h"

#include <QRegularExpression>

namespace wend {

std::vector<TextComment> commentsOf(const FieldAddress& field, const QString& text) {
    static const QRegularExpression toDo(R"(^\s*to[ -]?do(?:[:.,!\s]|$))", QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype mark = 3;
    std::vector<TextComment> comments;
    qsizetype wordsBegin = -1;
    qsizetype wordsEnd = -1;
    for (const auto& [kind, begin, end] : text.contains("{>>") ? markupSpans(text) : std::vector<MarkupSpan>()) {
        const QString source = kind == MarkupSpan::Kind::Comment ? text.mid(begin, end - begin) : QString();
        if (source == "{==") {
            wordsBegin = end;
        } else if (source == "==}") {
            wordsEnd = begin;
        } else if (source.endsWith("<<}")) {
            QString remark = source.sliced(mark).chopped(mark);
            const bool isToDo = remark.contains(toDo);
            const bool hasWords = wordsBegin >= 0 && wordsEnd + mark == begin;
            comments.push_back({field, hasWords ? wordsBegin - mark : begin, end, end - mark,
                                hasWords ? text.mid(wordsBegin, wordsEnd - wordsBegin) : QString(),
                                remark.remove(toDo).simplified(), isToDo});
            wordsBegin = -1;
        }
    }
    return comments;
}

void WritingCensus::update(const Project& project) {
    entries_.resize(static_cast<std::size_t>(project.keyCount()));
    for (RecordKey key = 0; key < project.keyCount(); ++key) {
        Entry& entry = entries_[key];
        if (entry.record == project.record(key)) {
            continue;
        }
        entry = {project.record(key)};
        entry.words = entry.record ? static_cast<std::size_t>(manuscript::wordsIn(*entry.record)) : 0;
        forEachText(project, key, [&](const FieldAddress& field, const std::string& text) {
            const std::vector<TextComment> found = commentsOf(field, toQt(text));
            entry.comments.insert(entry.comments.end(), found.begin(), found.end());
        });
    }
}

std::size_t WritingCensus::words() const {
    std::size_t count = 0;
    for (const Entry& entry : entries_) {
        count += entry.words;
    }
    return count;
}

std::vector<TextComment> WritingCensus::comments() const {
    std::vector<TextComment> all;
    for (const Entry& entry : entries_) {
        all.insert(all.end(), entry.comments.begin(), entry.comments.end());
    }
    return all;
}

} // namespace wend
