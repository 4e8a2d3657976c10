#include "editor/widgets/text/highlighter.h"

#include "editor/document/authoring/links.h"
#include "editor/widgets/text/dictionary.h"
#include "editor/widgets/text/markup.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/theme.h"

#include <QFontMetrics>
#include <QRegularExpression>
#include <QTextDocument>

#include <algorithm>
#include <utility>

namespace wend {
namespace {

/// For the stars and brackets that a reader never sees.
QColor markColour() {
    return mix(theme().card, theme().muted, 0.65);
}

/// As "Anwen" is of "Mother Anwen".
bool isPartOfName(const model::Game& game, const QString& word) {
    if (word.isEmpty() || !word.front().isUpper()) {
        return false;
    }
    const std::string letters = toStd(word);
    const auto hasWord = [&](std::string_view name) {
        return name.find(letters) != std::string_view::npos && toQt(name).split(' ').contains(word);
    };
    for (const model::Entity& entity : game.entities()) {
        if (entity.name && hasWord(*entity.name)) {
            return true;
        }
    }
    for (const model::Location& location : game.locations()) {
        if (hasWord(location.name)) {
            return true;
        }
    }
    return false;
}

} // namespace

Highlighter::Highlighter(const Project& project, Syntax syntax, QTextDocument* document)
    : QSyntaxHighlighter(document), project_(project), syntax_(syntax) {
    // It takes a moment to load.
    dictionary();
}

const Dictionary& Highlighter::dictionary() const {
    // A box can outlive a project, or the language that it had.
    if (const std::string& language = project_.header().language; !dictionary_ || language != language_) {
        language_ = language;
        dictionary_ = &Dictionary::of(toQt(language));
        connect(dictionary_, &Dictionary::loaded, this, &Highlighter::rehighlight, Qt::UniqueConnection);
    }
    return *dictionary_;
}

const QRegularExpression& Highlighter::wordPattern() {
    static const QRegularExpression pattern(R"([\p{L}\p{M}\p{N}_]+(?:['’][\p{L}\p{M}]+)*)");
    return pattern;
}

void Highlighter::redoAt(qsizetype first, qsizetype second) {
    const QTextBlock one = document()->findBlock(static_cast<int>(first));
    const QTextBlock other = document()->findBlock(static_cast<int>(second));
    if (first >= 0 && one.isValid()) {
        rehighlightBlock(one);
    }
    if (second >= 0 && other.isValid() && (first < 0 || other != one)) {
        rehighlightBlock(other);
    }
}

void Highlighter::setMistake(qsizetype position) {
    if (const qsizetype before = std::exchange(mistake_, position); before != position) {
        redoAt(before, position);
    }
}

void Highlighter::setTypingAt(qsizetype position) {
    if (const qsizetype before = std::exchange(typingAt_, position); before != position) {
        redoAt(before, position);
    }
}

void Highlighter::expectTypingAt(qsizetype position) {
    // A word that was left further off must be looked at again, which setTypingAt does.
    if (typingAt_ < 0 || qAbs(position - typingAt_) <= 1) {
        typingAt_ = position;
    }
}

bool Highlighter::isInsideTag(qsizetype position) const {
    const QTextBlock block = document()->findBlock(static_cast<int>(position));
    const BlockTags* tags = position >= 0 ? tagsOf(block) : nullptr;
    const qsizetype at = position - block.position();
    return tags && std::ranges::any_of(tags->all, [at](const Tag& tag) { return tag.begin < at && at < tag.end; });
}

void Highlighter::setCaret(qsizetype position) {
    const qsizetype before = std::exchange(caret_, position);
    if (before != position && (isInsideTag(before) || isInsideTag(position))) {
        redoAt(before, position);
    }
}

void Highlighter::refreshNames() {
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (const BlockTags* tags = tagsOf(block); (tags && !tags->all.empty()) || block.text().contains("[[")) {
            rehighlightBlock(block);
        }
    }
}

bool Highlighter::isMisspelt(const QString& word) const {
    const auto isOdd = [](QChar c) { return c.isDigit() || c == '_' || c.script() == QChar::Script_Han; };
    if (std::any_of(word.begin(), word.end(), isOdd) || dictionary().accepts(word)) {
        return false;
    }
    const QString stem = word.endsWith("'s") || word.endsWith("’s") ? word.chopped(2) : word;
    const std::vector<std::string>& accepted = project_.header().spelling;
    // The names of the game's own places and people are no mistakes.
    return project_.find(toStd(stem.toLower())) == noRecord && !isPartOfName(project_.game(), stem) &&
           std::none_of(accepted.begin(), accepted.end(),
                        [&](const std::string& each) { return stem.compare(toQt(each), Qt::CaseInsensitive) == 0; });
}

void Highlighter::merge(qsizetype begin, qsizetype end, const QTextCharFormat& more) {
    for (auto at = static_cast<int>(begin); at < end; ++at) {
        QTextCharFormat merged = format(at);
        merged.merge(more);
        setFormat(at, 1, merged);
    }
}

void Highlighter::tint(qsizetype begin, qsizetype end, const QColor& colour) {
    QTextCharFormat tinted;
    tinted.setForeground(colour);
    merge(begin, end, tinted);
}

void Highlighter::underline(qsizetype begin, qsizetype length, const QColor& colour) {
    QTextCharFormat marked;
    marked.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    marked.setUnderlineColor(colour);
    merge(begin, begin + length, marked);
}

void Highlighter::colourLogic(const QString& text, qsizetype begin, qsizetype end) {
    static const QRegularExpression token(R"("(?:\\.|[^"\\])*"?|[\p{L}\p{N}_]+)");
    const bool isInProse = syntax_ != Syntax::Expression;
    setFormat(static_cast<int>(begin), static_cast<int>(end - begin),
              theme().ink(isInProse ? Tone::Logic : Tone::Muted));
    for (auto tokens = token.globalMatch(text.mid(begin, end - begin)); tokens.hasNext();) {
        const QRegularExpressionMatch found = tokens.next();
        const auto collection = project_.collectionOf(project_.find(toStd(found.captured())));
        const QChar first = found.capturedView()[0];
        const Tone tone = collection == model::Collection::Locations  ? Tone::Location
                          : collection == model::Collection::Entities ? Tone::Entity
                          : first == '"' || first.isDigit()           ? Tone::Accent
                          : collection || isInProse                   ? Tone::Logic
                                                                      : Tone::Plain;
        setFormat(static_cast<int>(begin + found.capturedStart()), static_cast<int>(found.capturedLength()),
                  theme().ink(tone));
    }
}

void Highlighter::checkSpelling(const QString& text, qsizetype begin, qsizetype end) {
    for (auto words = wordPattern().globalMatch(text.mid(begin, end - begin)); words.hasNext();) {
        const QRegularExpressionMatch word = words.next();
        if (currentBlock().position() + begin + word.capturedEnd() != typingAt_ && isMisspelt(word.captured())) {
            underline(begin + word.capturedStart(), word.capturedLength(), theme().ink(Tone::Warning));
        }
    }
}

void Highlighter::styleLine(const QString& text) {
    static const QRegularExpression opening(R"(^(?:##?|-|\d+\.|>|\|) )");
    const qsizetype marked = isSceneBreak(text) ? text.size() : opening.match(text).capturedLength();
    QTextCharFormat style;
    if (marked > 0 && text[0] == '#') {
        style.setFontWeight(QFont::Bold);
        const double scale = text[1] == '#' ? 1.12 : 1.3;
        style.setFontPointSize(document()->defaultFont().pointSizeF() * (isOnPage_ ? scale : 1));
    } else if (marked > 0 && text[0] == '>') {
        style.setForeground(mix(theme().text, theme().muted, 0.6));
    }
    setFormat(0, static_cast<int>(text.size()), style);
    tint(0, marked, markColour());
}

void Highlighter::styleStress(const QString& text) {
    static const QRegularExpression strong(R"(\\.|(\*\*)(?=\S)(?:\\.|[^\\])+?(?<=\S)\*\*(?!\*))");
    static const QRegularExpression emphasis(R"(\\.|\*\*|(\*)(?=\S)(?:\\.|\*\*|[^\\*])+(?<=\S)\*)");
    for (const QRegularExpression* pattern : {&strong, &emphasis}) {
        for (auto matches = pattern->globalMatch(text); matches.hasNext();) {
            const QRegularExpressionMatch match = matches.next();
            const qsizetype stars = match.capturedLength(1);
            QTextCharFormat stressed;
            if (stars == 2) {
                stressed.setFontWeight(QFont::Bold);
            } else if (stars == 1) {
                stressed.setFontItalic(true);
            }
            merge(match.capturedStart() + stars, match.capturedEnd() - stars, stressed);
            tint(match.capturedStart(), match.capturedStart() + stars, markColour());
            tint(match.capturedEnd() - stars, match.capturedEnd(), markColour());
        }
    }
    static const QRegularExpression escape(R"(\\.)");
    for (auto matches = escape.globalMatch(text); matches.hasNext();) {
        const qsizetype at = matches.next().capturedStart();
        tint(at, at + 1, markColour());
    }
}

void Highlighter::colourLinks(const QString& text) {
    for (const TextLink& link : textLinks(text)) {
        const QColor ink = theme().ink(isFreeLinkName(project_, link.target) ? Tone::Warning : Tone::Location);
        tint(link.begin, link.end, markColour());
        tint(link.targetBegin, link.targetEnd, mix(ink, theme().card, 0.25));
        tint(link.labelBegin, link.labelEnd, ink);
    }
}

void Highlighter::foldTags(std::vector<Tag> tags) {
    auto* data = new BlockTags;
    const QFontMetrics metrics(tagFont());
    QTextCharFormat hidden;
    hidden.setForeground(Qt::transparent);
    hidden.setProperty(QTextFormat::FontPixelSize, 1);
    hidden.setFontLetterSpacingType(QFont::PercentageSpacing);
    hidden.setFontLetterSpacing(1);
    const auto isWithin = [this](qsizetype position, const Tag& tag) {
        const qsizetype at = position - currentBlock().position();
        return position >= 0 && tag.begin < at && at < tag.end;
    };
    for (Tag tag : tags) {
        if (isWithin(caret_, tag) || isWithin(mistake_, tag)) {
            continue;
        }
        tag.words = metrics.elidedText(tag.words, Qt::ElideRight, metrics.averageCharWidth() * (isOnPage_ ? 60 : 26));
        setFormat(tag.begin, tag.end - tag.begin, hidden);
        if (!tag.words.isEmpty()) {
            // All the room goes to the first character, so that a line never breaks inside the pill.
            QTextCharFormat room;
            room.setForeground(Qt::transparent);
            room.setFontLetterSpacingType(QFont::AbsoluteSpacing);
            const QChar first = currentBlock().text().at(tag.begin);
            room.setFontLetterSpacing(tagWidth(tag.words) -
                                      QFontMetricsF(document()->defaultFont()).horizontalAdvance(first));
            setFormat(tag.begin, 1, room);
            data->drawn.push_back(tag);
        }
    }
    data->all = std::move(tags);
    setCurrentBlockUserData(data);
}

void Highlighter::highlightProse(const QString& text) {
    styleLine(text);
    styleStress(isSceneBreak(text) ? QString() : text);
    std::vector<Tag> tags;
    const auto addTag = [&](qsizetype begin, qsizetype end, const QString& words, Tone tone) {
        tags.push_back({static_cast<int>(begin), static_cast<int>(end), words, tone});
    };
    QTextCharFormat commented;
    commented.setBackground(theme().wash(Tone::Warning));
    bool isCommented = previousBlockState() == 1;
    for (const auto& [kind, begin, end] : markupSpans(text)) {
        const QString source = text.mid(begin, end - begin);
        if (kind == MarkupSpan::Kind::Words) {
            merge(begin, isCommented ? end : begin, commented);
            checkSpelling(text, begin, end);
        } else if (kind == MarkupSpan::Kind::Logic) {
            colourLogic(text, begin, end);
            if (const std::optional<QString> words = wordsOfTag(project_, source, conditionWords_)) {
                addTag(begin, end, *words, Tone::Logic);
            }
        } else if (kind == MarkupSpan::Kind::Link) {
            tint(begin, end, theme().ink(Tone::Location));
        } else {
            isCommented = source == "{==";
            setFormat(static_cast<int>(begin), static_cast<int>(end - begin), theme().ink(Tone::Warning));
            if (source.endsWith("<<}")) {
                addTag(begin, end, isOnPage_ ? QString(u'•') : source.sliced(3).chopped(3), Tone::Warning);
            } else if (!source.startsWith("{>>")) {
                addTag(begin, end, {}, Tone::Warning);
            }
        }
    }
    setCurrentBlockState(isCommented ? 1 : -1);
    colourLinks(text);
    static const QRegularExpression picture(R"(^!\[((?:\\.|[^\]\\])*)\]\(.+\)$)");
    if (const QRegularExpressionMatch match = picture.match(text); match.hasMatch()) {
        tags.clear();
        addTag(0, text.size(), QObject::tr("Picture: %1").arg(match.captured(1)), Tone::Entity);
    }
    foldTags(std::move(tags));
}

void Highlighter::highlightBlock(const QString& text) {
    switch (syntax_) {
    case Syntax::Text: highlightProse(text); break;
    case Syntax::Expression: colourLogic(text, 0, text.size()); break;
    case Syntax::Plain: checkSpelling(text, 0, text.size()); break;
    }
    if (const qsizetype at = mistake_ - currentBlock().position(); at >= 0 && at <= text.size() && !text.isEmpty()) {
        const qsizetype from = std::min(at, text.size() - 1);
        const QRegularExpressionMatch word = wordPattern().match(text, from);
        underline(from, word.capturedStart() == from ? word.capturedLength() : 1, theme().ink(Tone::Error));
    }
}

} // namespace wend
