#include "editor/widgets/text/markup.h"

#include "editor/document/authoring/links.h"

#include <algorithm>
#include <utility>

namespace wend {
namespace {

/// The length of `{once ` or the like at the start of `text`, or else 0.
qsizetype variantOpening(QStringView text) {
    for (const QStringView opening : {u"{once ", u"{cycle ", u"{shuffle "}) {
        if (text.startsWith(opening)) {
            return opening.size();
        }
    }
    return 0;
}

qsizetype logicLength(QStringView text) {
    bool isQuoted = false;
    for (qsizetype at = 1; at < text.size(); ++at) {
        if (text[at] == '\\' && isQuoted) {
            ++at;
        } else if (text[at] == '"') {
            isQuoted = !isQuoted;
        } else if (text[at] == '}' && !isQuoted) {
            return at + 1;
        }
    }
    return text.size();
}

qsizetype lengthThrough(QStringView text, QStringView closing) {
    const qsizetype end = text.indexOf(closing);
    return end < 0 ? text.size() : end + closing.size();
}

/// Where the label stands in the link that starts `text`. Both are at its end if it has none, or is being typed.
std::pair<qsizetype, qsizetype> labelRange(QStringView text) {
    QString link = text.left(lengthThrough(text, u"]]")).toString();
    link.truncate(link.indexOf("[[", 2) < 0 ? link.size() : link.indexOf("[[", 2));
    const qsizetype length = link.size();
    const std::vector<TextLink> links = textLinks(link.endsWith("]]") ? link : link + "]]");
    if (links.empty() || links.front().isBare()) {
        return {length, length};
    }
    return {links.front().labelBegin, std::min(links.front().labelEnd, length)};
}

} // namespace

std::vector<MarkupSpan> markupSpans(QStringView text) {
    using enum MarkupSpan::Kind;
    std::vector<MarkupSpan> spans;
    int openVariants = 0;
    // Of the link whose label is being read, or -1.
    qsizetype labelEnd = -1;
    for (qsizetype at = 0; at < text.size();) {
        const QStringView rest = text.mid(at);
        MarkupSpan::Kind kind = Words;
        qsizetype length = 1;
        if (labelEnd >= 0 && at >= labelEnd) {
            labelEnd = -1;
            kind = Link;
            length = lengthThrough(rest, u"]]");
        } else if (rest[0] == '\\') {
            length = std::min<qsizetype>(2, rest.size());
        } else if (rest.startsWith(u"{>>")) {
            kind = Comment;
            length = lengthThrough(rest, u"<<}");
        } else if (rest.startsWith(u"{==") || rest.startsWith(u"==}")) {
            kind = Comment;
            length = 3;
        } else if (rest[0] == '{') {
            const qsizetype opening = variantOpening(rest);
            openVariants += opening > 0 ? 1 : 0;
            kind = Logic;
            length = opening > 0 ? opening : logicLength(rest);
        } else if (openVariants > 0 && (rest[0] == '|' || rest[0] == '}')) {
            openVariants -= rest[0] == '}' ? 1 : 0;
            kind = Logic;
        } else if (rest.startsWith(u"[[")) {
            const auto [begin, end] = labelRange(rest);
            labelEnd = begin < end ? at + end : -1;
            kind = Link;
            length = begin;
        }
        if (spans.empty() || kind != Words || spans.back().kind != Words) {
            spans.push_back({kind, at, at});
        }
        at += length;
        spans.back().end = at;
    }
    return spans;
}

MarkupSpan::Kind kindAfter(QStringView before) {
    return markupSpans(before.toString() + ' ').back().kind;
}

bool isSceneBreak(QStringView line) {
    return line == u"* * *" || line == u"***" || line == u"---";
}

} // namespace wend
