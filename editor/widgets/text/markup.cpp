#include "editor/widgets/text/markup.h"

#include <QTextBoundaryFinder>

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

qsizetype lengthThroughLinkEnd(QStringView text) {
    const qsizetype end = text.indexOf(u"]]");
    return end < 0 ? text.size() : end + 2;
}

} // namespace

std::vector<Stretch> stretchesOf(QStringView text) {
    using enum Stretch::Kind;
    std::vector<Stretch> stretches;
    int openVariants = 0;
    bool isInLabel = false;
    for (qsizetype at = 0; at < text.size();) {
        const QStringView rest = text.mid(at);
        Stretch::Kind kind = Words;
        qsizetype length = 1;
        if (rest[0] == '\\') {
            length = std::min<qsizetype>(2, rest.size());
        } else if (rest[0] == '{') {
            const qsizetype opening = variantOpening(rest);
            openVariants += opening > 0 ? 1 : 0;
            kind = Logic;
            length = opening > 0 ? opening : logicLength(rest);
        } else if (openVariants > 0 && (rest[0] == '|' || rest[0] == '}')) {
            openVariants -= rest[0] == '}' ? 1 : 0;
            kind = Logic;
        } else if (rest.startsWith(u"[[")) {
            isInLabel = rest.left(lengthThroughLinkEnd(rest)).contains(u"->");
            kind = Link;
            length = isInLabel ? 2 : lengthThroughLinkEnd(rest);
        } else if (isInLabel && rest.startsWith(u"->")) {
            isInLabel = false;
            kind = Link;
            length = lengthThroughLinkEnd(rest);
        }
        if (stretches.empty() || stretches.back().kind != kind) {
            stretches.push_back({kind, at, at});
        }
        stretches.back().end = at += length;
    }
    return stretches;
}

int countWords(const QString& text) {
    QString words;
    for (const Stretch& stretch : stretchesOf(text)) {
        words += stretch.kind == Stretch::Kind::Words ? text.mid(stretch.begin, stretch.end - stretch.begin) : " ";
    }
    int count = 0;
    QTextBoundaryFinder finder(QTextBoundaryFinder::Word, words);
    do {
        count += finder.boundaryReasons().testFlag(QTextBoundaryFinder::StartOfItem) ? 1 : 0;
    } while (finder.toNextBoundary() >= 0);
    return count;
}

} // namespace wend
