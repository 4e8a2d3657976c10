#include "editor/widgets/text/highlighter.h"

#include "editor/widgets/text/dictionary.h"
#include "editor/widgets/text/markup.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/theme.h"

#include <QRegularExpression>
#include <QTextDocument>

namespace wend {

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

void Highlighter::setMistake(qsizetype position) {
    if (std::exchange(mistake_, position) != position) {
        rehighlight();
    }
}

void Highlighter::setTypingAt(qsizetype position) {
    const qsizetype before = std::exchange(typingAt_, position);
    for (const qsizetype at : {before, position}) {
        if (before != position && at >= 0) {
            rehighlightBlock(document()->findBlock(static_cast<int>(at)));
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
    return project_.find(toStd(stem.toLower())) == noRecord &&
           std::none_of(accepted.begin(), accepted.end(),
                        [&](const std::string& each) { return stem.compare(toQt(each), Qt::CaseInsensitive) == 0; });
}

void Highlighter::underline(qsizetype begin, qsizetype length, const QColor& colour) {
    for (auto at = static_cast<int>(begin); at < begin + length; ++at) {
        QTextCharFormat marked = format(at);
        marked.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        marked.setUnderlineColor(colour);
        setFormat(at, 1, marked);
    }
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

void Highlighter::highlightBlock(const QString& text) {
    static const QRegularExpression stress(R"(\\.|(\*\*\S.*?\*\*)|(\*[^\s*][^*]*\*))");
    for (auto matches = stress.globalMatch(syntax_ == Syntax::Text ? text : QString()); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        QTextCharFormat stressed;
        stressed.setFontWeight(match.lastCapturedIndex() == 1 ? QFont::Bold : QFont::Normal);
        stressed.setFontItalic(match.lastCapturedIndex() == 2);
        setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()), stressed);
    }
    using enum Stretch::Kind;
    const Stretch whole{syntax_ == Syntax::Expression ? Logic : Words, 0, text.size()};
    for (const auto& [kind, begin, end] : syntax_ == Syntax::Text ? stretchesOf(text) : std::vector{whole}) {
        if (kind == Words) {
            checkSpelling(text, begin, end);
        } else if (kind == Logic) {
            colourLogic(text, begin, end);
        } else {
            setFormat(static_cast<int>(begin), static_cast<int>(end - begin), theme().accent);
        }
    }
    if (const qsizetype at = mistake_ - currentBlock().position(); at >= 0 && at <= text.size() && !text.isEmpty()) {
        const qsizetype from = std::min(at, text.size() - 1);
        const QRegularExpressionMatch word = wordPattern().match(text, from);
        underline(from, word.capturedStart() == from ? word.capturedLength() : 1, theme().ink(Tone::Error));
    }
}

} // namespace wend
