#include "editor/export/book/epub/xhtml.h"

#include "player/support/files/qt_strings.h"

#include <QUrl>

#include <array>

namespace wend::book {
namespace {

/// `opening` is the element's name, with any attributes after it.
QString element(const QString& opening, const QString& content) {
    return '<' + opening + '>' + content + "</" + opening.section(' ', 0, 0) + '>';
}

QString linked(const Span& span, const QString& content) {
    if (span.link != none) {
        return element(R"(a class="turn" href=")" + addressOfSection(span.link) + '"', content);
    }
    const QUrl address(toQt(span.address));
    const bool isWhole = address.isValid() && (!address.host().isEmpty() || address.scheme() == "mailto");
    return isWhole ? element("a href=\"" + asXml(address.toString(QUrl::FullyEncoded)) + '"', content) : content;
}

QString xhtmlOfSpans(const Spans& spans) {
    QString whole;
    QString sameLink;
    for (std::size_t i = 0; i < spans.size(); ++i) {
        const Span& span = spans[i];
        QString text = asXml(toQt(span.text)).replace('\n', "<br/>\n");
        text = span.emphasis ? element("em", text) : text;
        sameLink += span.strong ? element("strong", text) : text;
        if (i + 1 == spans.size() || spans[i + 1].link != span.link || spans[i + 1].address != span.address) {
            whole += linked(span, std::exchange(sameLink, {}));
        }
    }
    return whole;
}

QString xhtmlOfPicture(const Block& picture, const PictureAddress& addressOf) {
    const QString caption = xhtmlOfSpans(picture.spans);
    const QString address = addressOf(picture.picture);
    if (address.isEmpty()) {
        return caption.isEmpty() ? caption : element("p", caption);
    }
    const QString image = "<img src=\"" + address + "\" alt=\"" + asXml(toQt(picture.alternative)) + "\"/>";
    return element("figure", caption.isEmpty() ? image : image + element("figcaption", caption));
}

QString xhtmlOfBlock(const Block& block, const PictureAddress& addressOf) {
    const QString words = xhtmlOfSpans(block.spans);
    switch (block.style) {
    case Style::Plain: break;
    case Style::Speech: return element(R"(p class="speech")", words);
    case Style::Title: return element(R"(h3 class="title")", words);
    case Style::Chapter: return element(R"(h3 class="chapter")", words);
    case Style::Heading: return element("h3", words);
    case Style::Subheading: return element("h4", words);
    case Style::SceneBreak: return element(R"(p class="break")", words);
    case Style::Pause: return R"(<hr class="pause"/>)";
    case Style::Bullet: return element("li", words);
    case Style::Numbered: return element(QString("li value=\"%1\"").arg(block.number), words);
    case Style::Quote: return element("blockquote", element("p", words));
    case Style::Verse: return element(R"(p class="verse")", words);
    case Style::Picture:
    case Style::Scenery: return xhtmlOfPicture(block, addressOf);
    case Style::Taken: return element(R"(p class="taken")", words);
    }
    return element("p", words);
}

} // namespace

QString fileOfSection(Index section) {
    return QString("sections-%1.xhtml").arg(section / sectionsInFile + 1);
}

QString addressOfSection(Index section) {
    return fileOfSection(section) + QString("#s%1").arg(section + 1);
}

QString asXml(const QString& text) {
    return text.toHtmlEscaped().removeIf([](QChar character) {
        return (character < ' ' && character != '\n' && character != '\t') || character.unicode() >= 0xFFFE;
    });
}

QString xhtmlOf(const Prose& prose, const PictureAddress& addressOf) {
    QString whole;
    QString items;
    for (std::size_t i = 0; i < prose.size(); ++i) {
        const Style style = prose[i].style;
        const bool isItem = style == Style::Bullet || style == Style::Numbered;
        (isItem ? items : whole) += xhtmlOfBlock(prose[i], addressOf) + '\n';
        if (isItem && (i + 1 == prose.size() || prose[i + 1].style != style)) {
            whole += element(style == Style::Bullet ? "ul" : "ol", '\n' + std::exchange(items, {})) + '\n';
        }
    }
    return whole;
}

QString xhtmlOf(const Part& part, const PictureAddress& addressOf) {
    static constexpr std::array classes{"choice", "locked", "roll", "result"};
    QString directions;
    for (const Direction& direction : part.directions) {
        QString words = xhtmlOfSpans(direction.words);
        if (!direction.turn.empty()) {
            words = element(R"(span class="words")", words) + ' ' + element("span", xhtmlOfSpans(direction.turn));
        }
        const QString kind = classes[static_cast<std::size_t>(direction.kind)];
        directions += element("li class=\"" + kind + '"', words) + '\n';
    }
    QString whole = xhtmlOf(part.prose, addressOf);
    if (!directions.isEmpty()) {
        whole += element(R"(ul class="directions")", '\n' + directions) + '\n';
    }
    if (!part.closing.empty()) {
        whole += element(R"(p class="closing")", xhtmlOfSpans(part.closing)) + '\n';
    }
    return whole;
}

} // namespace wend::book
