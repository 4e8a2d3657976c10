#include "editor/export/book/pdf/galley.h"

#include "player/support/files/qt_strings.h"
#include "runtime/base/input_error.h"

#include <QFontMetrics>
#include <QPainter>
#include <QRegularExpression>
#include <QTextLayout>

#include <algorithm>
#include <cmath>

namespace wend::book {
namespace {

constexpr qreal leading = 1.45;
constexpr qreal step = 140;
/// A list of up to so many directions stays on one page.
constexpr std::size_t mostKeptTogether = 20;
const QColor faint(0x60, 0x60, 0x60);

Setting settingOf(Style style) {
    switch (style) {
    case Style::Speech: return {.spaceAbove = 20, .spaceBelow = 20, .start = step, .indent = -step};
    case Style::Title:
        return {
            .size = 110, .isItalic = true, .isCentred = true, .isHeading = true, .spaceAbove = 110, .spaceBelow = 40};
    case Style::Chapter:
        return {.size = 160, .isCentred = true, .isHeading = true, .spaceAbove = 160, .spaceBelow = 110};
    case Style::Heading: return {.size = 120, .isBold = true, .isHeading = true, .spaceAbove = 130, .spaceBelow = 40};
    case Style::Subheading: return {.isBold = true, .isHeading = true, .spaceAbove = 110, .spaceBelow = 20};
    case Style::SceneBreak: return {.isCentred = true, .isHeading = true, .spaceAbove = 80, .spaceBelow = 60};
    case Style::Bullet:
    case Style::Numbered: return {.spaceAbove = 30, .spaceBelow = 30, .start = 2 * step};
    case Style::Quote: return {.size = 95, .spaceAbove = 70, .spaceBelow = 70, .start = 2 * step, .end = 2 * step};
    case Style::Verse: return {.spaceAbove = 70, .spaceBelow = 70, .start = 2 * step};
    case Style::Picture:
    case Style::Scenery: return {.size = 85, .isItalic = true, .isCentred = true, .spaceAbove = 40, .spaceBelow = 100};
    case Style::Taken:
        return {.isItalic = true, .isHeading = true, .spaceAbove = 70, .spaceBelow = 70, .start = step + 90};
    case Style::Plain:
    case Style::Pause: break;
    }
    return {};
}

/// A paragraph with line ends of its own, such as a letter, is set apart by space and not by an indent.
bool runsOn(const Block& block) {
    return block.style == Style::Plain && block.text().find('\n') == std::string::npos;
}

bool isItem(const Block& block) {
    return block.style == Style::Bullet || block.style == Style::Numbered;
}

/// As it is laid out. A "turn to" is never broken, so that it is one link.
QString shownText(const Span& span) {
    QString text = toQt(span.text).replace('\n', QChar::LineSeparator).replace('\t', ' ');
    // A part of a text that came out empty leaves two spaces.
    static const QRegularExpression spaces("  +");
    text.replace(spaces, " ");
    text.removeIf([](QChar character) { return character.category() == QChar::Other_Control; });
    return span.link == none ? text : text.replace(' ', QChar::Nbsp);
}

/// As a sentence is that has not been translated.
bool isAllLeftToRight(const QString& text) {
    const auto has = [&](QChar::Direction direction) {
        return std::ranges::any_of(text, [&](QChar character) { return character.direction() == direction; });
    };
    return has(QChar::DirL) && !has(QChar::DirR) && !has(QChar::DirAL);
}

/// Relative to the line's top.
std::vector<Hotspot> hotspotsOn(const QTextLine& line, const Spans& spans) {
    std::vector<Hotspot> hotspots;
    int end = 0;
    bool isAfterLink = false;
    for (const Span& span : spans) {
        const int from = std::max(end, line.textStart());
        end += static_cast<int>(shownText(span).size());
        const int length = std::min(end, line.textStart() + line.textLength()) - from;
        const bool isLink = length > 0 && (span.link != none || !span.address.empty());
        if (isLink) {
            QRectF area;
            for (const QGlyphRun& run : line.glyphRuns(from, length)) {
                area |= QRectF(run.boundingRect().left(), 0, run.boundingRect().width(), line.height());
            }
            if (isAfterLink && hotspots.back().section == span.link && hotspots.back().address == toQt(span.address)) {
                hotspots.back().area |= area;
            } else {
                hotspots.push_back({area, span.link, toQt(span.address)});
            }
        }
        isAfterLink = isLink;
    }
    return hotspots;
}

/// The dots of all lines stand in columns.
void paintLeader(QPainter& painter, qreal from, qreal to, qreal baseline) {
    constexpr int pitch = 50;
    constexpr qreal radius = 4.5;
    painter.setPen(Qt::NoPen);
    painter.setBrush(faint);
    for (int x = static_cast<int>(std::ceil(from / pitch + 0.6)) * pitch; x < to - 0.6 * pitch; x += pitch) {
        painter.drawRect(QRectF(x - radius, baseline - 2 * radius, 2 * radius, 2 * radius));
    }
}

/// Adds a line to a slug that has one, on the same baseline.
void addBeside(Slug& slug, const QTextLine& own, const std::shared_ptr<QTextLayout>& other, const Spans& spans) {
    const QPointF offset(0, (slug.height - own.height()) / 2 + own.ascent() - other->lineAt(0).ascent());
    for (Hotspot hotspot : hotspotsOn(other->lineAt(0), spans)) {
        hotspot.area.translate(offset);
        slug.hotspots.push_back(hotspot);
    }
    slug.paint = [first = slug.paint, other, offset](QPainter& painter) {
        first(painter);
        other->lineAt(0).draw(&painter, offset);
    };
}

} // namespace

std::shared_ptr<QTextLayout> Galley::layOut(const Spans& spans, const Setting& setting) const {
    QString text;
    QList<QTextLayout::FormatRange> formats;
    for (const Span& span : spans) {
        QTextCharFormat format;
        format.setFontItalic(span.emphasis != setting.isItalic);
        format.setFontWeight(span.strong || setting.isBold ? QFont::Bold : QFont::Normal);
        format.setFontUnderline(!span.address.empty());
        format.setForeground(setting.ink);
        const QString shown = shownText(span);
        formats.push_back({static_cast<int>(text.size()), static_cast<int>(shown.size()), format});
        text += shown;
    }
    const bool isMirrored = edition_.isRightToLeft;
    QTextOption option(isMirrored ? Qt::AlignRight : Qt::AlignLeft);
    if (setting.isCentred) {
        option.setAlignment(Qt::AlignHCenter);
    }
    option.setTextDirection(isMirrored && !isAllLeftToRight(text) ? Qt::RightToLeft : Qt::LeftToRight);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);

    auto layout = std::make_shared<QTextLayout>(text, artwork_.font(setting.size));
    layout->setTextOption(option);
    layout->setFormats(formats);
    layout->beginLayout();
    for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
        const qreal start = setting.start + (line.lineNumber() == 0 ? setting.indent : 0);
        line.setLineWidth(column_.width() - start - setting.end);
        line.setPosition({isMirrored ? setting.end : start, 0});
    }
    layout->endLayout();
    return layout;
}

void Galley::checkGlyphs(const QString& text) {
    for (const char32_t character : text.toUcs4()) {
        if (checked_.contains(character)) {
            continue;
        }
        checked_.insert(character);
        const bool isDrawn =
            QChar::isLetterOrNumber(character) || QChar::isPunct(character) || QChar::isSymbol(character);
        if (isDrawn && !QFontMetrics(artwork_.font(100)).inFontUcs4(character)) {
            throw InputError(toStd(
                QString("No font on this computer has the character %1 (U+%2), in \"%3\". Install one "
                        "that does, or give the game a font of its own.")
                    .arg(QString::fromUcs4(&character, 1),
                         QString::number(character, 16).toUpper().rightJustified(4, '0'), text.left(40).simplified())));
        }
    }
}

void Galley::addSlug(Slug slug) {
    slug.spaceAbove = std::max(slug.spaceAbove, std::exchange(spaceDue_, 0));
    slug.section = section_;
    slugs_.push_back(std::move(slug));
}

void Galley::keepWithNext() {
    if (!slugs_.empty()) {
        slugs_.back().keepsWithNext = true;
    }
}

void Galley::addLines(const std::shared_ptr<QTextLayout>& layout, const Spans& spans, const Setting& setting) {
    checkGlyphs(layout->text());
    const bool hasLinks =
        std::ranges::any_of(spans, [](const Span& span) { return span.link != none || !span.address.empty(); });
    const int count = layout->lineCount();
    for (int i = 0; i < count; ++i) {
        const QTextLine line = layout->lineAt(i);
        Slug slug{i == 0 ? setting.spaceAbove : 0, std::max(leading * setting.size, line.height())};
        // Neither a paragraph's first line nor its last is left alone on a page.
        slug.keepsWithNext = setting.isHeading || (i < count - 1 && (i == 0 || i == count - 2));
        const QPointF offset(0, (slug.height - line.height()) / 2);
        slug.paint = [layout, i, offset](QPainter& painter) { layout->lineAt(i).draw(&painter, offset); };
        if (hasLinks) {
            slug.hotspots = hotspotsOn(line, spans);
        }
        addSlug(std::move(slug));
    }
    spaceDue_ = setting.spaceBelow;
}

void Galley::addText(const Spans& spans, const Setting& setting) {
    if (!spans.empty()) {
        addLines(layOut(spans, setting), spans, setting);
    }
}

void Galley::addItem(const Block& item, const Setting& setting) {
    const Spans mark{{item.style == Style::Bullet ? "•" : std::to_string(item.number) + '.'}};
    const qreal width = layOut(mark, {})->lineAt(0).naturalTextWidth();
    const std::shared_ptr<QTextLayout> marker = layOut(mark, {.start = setting.start - width - 50});
    const std::shared_ptr<QTextLayout> words = layOut(item.spans, setting);
    const std::size_t first = slugs_.size();
    addLines(words, item.spans, setting);

    // The marker is painted first, since that is the order in which the page is read aloud.
    Slug& slug = slugs_[first];
    const QTextLine line = words->lineAt(0);
    const QPointF offset(0, (slug.height - line.height()) / 2 + line.ascent() - marker->lineAt(0).ascent());
    slug.paint = [marker, offset, rest = slug.paint](QPainter& painter) {
        marker->lineAt(0).draw(&painter, offset);
        rest(painter);
    };
}

/// An arrowhead points on, so that the reader does not look for a number.
void Galley::addTaken(const Block& choice, const Setting& setting) {
    keepWithNext();
    const std::size_t first = slugs_.size();
    addLines(layOut(choice.spans, setting), choice.spans, setting);
    Slug& slug = slugs_[first];
    const qreal forward = edition_.isRightToLeft ? -1 : 1;
    const QPointF base(edition_.isRightToLeft ? column_.width() - step : step, slug.height * 0.56);
    const QPolygonF arrowhead{base + QPointF(0, -26), base + QPointF(48 * forward, 0), base + QPointF(0, 26)};
    slug.paint = [text = slug.paint, arrowhead](QPainter& painter) {
        text(painter);
        painter.setPen(Qt::NoPen);
        painter.setBrush(faint);
        painter.drawPolygon(arrowhead);
    };
}

void Galley::addPicture(const Block& picture) {
    const Setting caption = settingOf(picture.style);
    if (const QSizeF pixels = artwork_.picture(picture.picture).size(); !pixels.isEmpty()) {
        // A small picture is not blown up past its size on a screen.
        const QSizeF room(column_.width(), column_.height() * 0.45);
        const QSizeF size = pixels.scaled(room.boundedTo(pixels * unitsPerInch / 96), Qt::KeepAspectRatio);
        const QRectF area({(column_.width() - size.width()) / 2, 0}, size);
        addSlug({80, size.height(), !picture.spans.empty(), none,
                 [&artwork = artwork_, area, path = picture.picture](QPainter& painter) {
                     painter.drawImage(area, artwork.picture(path));
                 }});
        spaceDue_ = picture.spans.empty() ? caption.spaceBelow : 0;
    }
    addText(picture.spans, caption);
}

void Galley::addProse(const Prose& prose) {
    const Block* last = nullptr;
    for (const Block& block : prose) {
        Setting setting = settingOf(block.style);
        if (block.style == Style::Plain && !runsOn(block)) {
            setting.spaceAbove = setting.spaceBelow = 70;
        } else if (last && runsOn(block) && runsOn(*last)) {
            setting.indent = step;
        } else if (!last && setting.isHeading) {
            setting.spaceAbove = 0;
        } else if (last && last->style != block.style && isItem(*last)) {
            spaceDue_ = 70;
        }
        if (block.style == Style::Pause) {
            spaceDue_ = last ? leading * setting.size : spaceDue_;
        } else if (block.style == Style::Picture || block.style == Style::Scenery) {
            addPicture(block);
        } else if (isItem(block)) {
            addItem(block, setting);
        } else if (block.style == Style::Taken) {
            addTaken(block, setting);
        } else {
            addText(block.spans, setting);
        }
        last = &block;
    }
}

void Galley::addDirection(const Direction& direction) {
    using Kind = Direction::Kind;
    const bool isOfRoll = direction.kind == Kind::Roll || direction.kind == Kind::Result;
    const qreal start = isOfRoll ? 2 * step : step;
    Setting setting{.isItalic = direction.kind == Kind::Roll, .start = start + step / 2, .indent = -step / 2};
    setting.isHeading = direction.turn.empty() && direction.kind != Kind::Locked;
    setting.spaceAbove = isOfRoll ? 0 : 20;
    setting.ink = direction.kind == Kind::Locked ? faint : setting.ink;
    if (direction.turn.empty()) {
        addText(direction.words, setting);
        return;
    }

    const qreal width = std::min(layOut(direction.turn, {})->lineAt(0).naturalTextWidth() + 1, column_.width() * 0.7);
    const std::shared_ptr<QTextLayout> turn = layOut(direction.turn, {.start = column_.width() - width});
    checkGlyphs(turn->text());
    if (turn->lineCount() > 1) {
        addText(direction.words, setting);
        keepWithNext();
        addText(direction.turn, {.start = start + step});
        return;
    }
    setting.end = width + step;
    const std::shared_ptr<QTextLayout> words = layOut(direction.words, setting);
    addLines(words, direction.words, setting);
    Slug& slug = slugs_.back();
    const QTextLine line = words->lineAt(words->lineCount() - 1);
    addBeside(slug, line, turn, direction.turn);
    const QRectF near = line.naturalTextRect();
    const QRectF far = turn->lineAt(0).naturalTextRect();
    slug.paint = [text = slug.paint, from = std::min(near.right(), far.right()), to = std::max(near.left(), far.left()),
                  baseline = (slug.height - line.height()) / 2 + line.ascent()](QPainter& painter) {
        text(painter);
        paintLeader(painter, from, to, baseline);
    };
}

void Galley::addPart(const Part& part) {
    addProse(part.prose);
    const std::size_t count = part.directions.size();
    const auto isResult = [&](std::size_t i) { return part.directions[i].kind == Direction::Kind::Result; };
    for (std::size_t i = 0; i < count; ++i) {
        // A reader who sees some of the choices must not take them for all.
        if (count <= mostKeptTogether || i < 2 || i == count - 1 || isResult(i)) {
            keepWithNext();
        }
        if (i == 0 || (isResult(i - 1) && !isResult(i))) {
            spaceDue_ = std::max(spaceDue_, 70.0);
        }
        addDirection(part.directions[i]);
    }
    if (!part.closing.empty()) {
        keepWithNext();
        addText(part.closing, {.isBold = true, .isCentred = true, .spaceAbove = 90});
    }
}

void Galley::addSection(Index number) {
    section_ = number;
    addText({{std::to_string(number + 1)}},
            {.size = 150, .isBold = true, .isCentred = true, .isHeading = true, .spaceAbove = 220, .spaceBelow = 35});
    const std::size_t first = slugs_.size();
    addPart(edition_.sections[number]);
    // Its number has at least three lines under it.
    for (std::size_t i = first; i < std::min(first + 2, slugs_.size()); ++i) {
        slugs_[i].keepsWithNext = true;
    }
    slugs_.back().keepsWithNext = false;
    section_ = none;
}

std::vector<Slug> Galley::take() {
    spaceDue_ = 0;
    return std::exchange(slugs_, {});
}

} // namespace wend::book
