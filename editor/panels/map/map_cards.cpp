#include "editor/panels/map/map_cards.h"

#include "editor/document/authoring/authoring.h"
#include "editor/panels/map/card_pictures.h"
#include "editor/widgets/forms/annotation_colours.h"
#include "editor/widgets/sentences/sentence.h"
#include "player/support/files/files.h"
#include "runtime/script/text.h"

#include <QPainter>

namespace wend {
namespace {

constexpr double cardPadding = 11;
constexpr QMarginsF noteMargins(cardPadding, 9, cardPadding, 9);
constexpr qsizetype longestNoteShown = 2000;

QFont cardFont(int pixels, QFont::Weight weight = QFont::Normal) {
    return canvas::pixelFont(uiFont(1, weight), pixels);
}

/// A long name takes a second line if there is one to spare, and else smaller letters. Gives the lines that it took.
int paintName(QPainter& painter, const QRectF& box, const QString& name, Tone tone, bool hasSpareLine) {
    const QFont font = cardFont(13, QFont::DemiBold);
    const QStringList lines = canvas::onTwoLines(name, font, box.width()).split('\n');
    if (lines.size() == 2 && hasSpareLine) {
        canvas::paintElided(painter, box, lines[0], font, tone);
        canvas::paintElided(painter, box.translated(0, 17), lines[1], font, tone);
        return 2;
    }
    canvas::paintElided(painter, box, name, lines[0] == name ? font : cardFont(11, QFont::DemiBold), tone);
    return 1;
}

void paintBadges(QPainter& painter, const Workspace& workspace, const MapPresenter& map, RecordKey key, QSizeF size,
                 canvas::Detail detail) {
    const double width = size.width();
    const Project& project = workspace.project();
    const Diagnostics& diagnostics = workspace.diagnostics;
    double right = width + 7;
    double rightBelow = right;
    const auto paintBadge = [&](const QString& text, const QColor& colour) {
        if (!canvas::paintBadge(painter, right, text, colour, width / 2)) {
            painter.translate(0, size.height());
            canvas::paintBadge(painter, rightBelow, text, colour, width / 2);
            painter.translate(0, -size.height());
        }
    };
    if (const std::optional<Severity> severity = diagnostics.severityOf(key);
        severity && detail != canvas::Detail::ForFile) {
        paintBadge("!", theme().ink(severity == Severity::Error ? Tone::Error : Tone::Warning));
    }
    right = std::min(right, width - 8);
    if (map.nodeOf(project.find(project.header().start)) == key) {
        paintBadge(MapPresenter::tr("start"), theme().text);
    }
    if (const auto ending = diagnostics.journeys().endings.find(project.element(key)->id);
        ending != diagnostics.journeys().endings.end()) {
        if (ending->second == Outcome::Win) {
            paintBadge(MapPresenter::tr("win"), theme().ink(Tone::Location));
        } else {
            paintBadge(MapPresenter::tr("end"),
                       theme().ink(ending->second == Outcome::Lose ? Tone::Error : Tone::Muted));
        }
    }
    if (detail == canvas::Detail::ForFile) {
        return;
    }
    // A collapsed region wears the badges of all that it hides, each once.
    QStringList worn;
    std::vector<RecordKey> shown = map.isCollapsed(key) ? map.positions().cardsOf({key}) : std::vector<RecordKey>();
    shown.push_back(key);
    for (const RecordKey location : shown) {
        for (const Annotation* annotation : workspace.annotations.at(location)) {
            if (!annotation->badge.isEmpty() && !worn.contains(annotation->badge)) {
                worn << annotation->badge;
                paintBadge(annotation->badge, colourOf(*annotation));
            }
        }
    }
}

/// Who is there comes first, then what, as many as fit.
void paintContents(QPainter& painter, const QRectF& box, const Project& project, const std::string& location) {
    std::vector<RecordKey> things = project.heldBy(location);
    std::erase_if(things, [&](RecordKey key) { return project.collectionOf(key) != model::Collection::Entities; });
    std::stable_partition(things.begin(), things.end(),
                          [&](RecordKey key) { return toneOf(project, key) == Tone::Agent; });
    if (things.empty()) {
        return;
    }
    const QFont font = cardFont(11);
    const QFontMetricsF metrics(font);
    const Tone tone = toneOf(project, things.front());
    const auto rest = [&](std::size_t shown) {
        return shown < things.size() ? QString(" +%1").arg(things.size() - shown) : QString();
    };
    const double room = box.width() - 12;
    QString names =
        metrics.elidedText(titleOf(project, things.front()), Qt::ElideRight, room - metrics.horizontalAdvance(rest(1)));
    std::size_t shown = 1;
    for (; shown < things.size(); ++shown) {
        const QString longer = names + ", " + titleOf(project, things[shown]);
        if (metrics.horizontalAdvance(longer + rest(shown + 1)) > room) {
            break;
        }
        names = longer;
    }
    const QPointF dot(box.left() + 4, box.center().y());
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().ink(tone));
    if (tone == Tone::Agent) {
        painter.drawEllipse(dot, 3.2, 3.2);
    } else {
        painter.drawPolygon(
            QPolygonF({dot + QPointF(-4, 0), dot + QPointF(0, -4), dot + QPointF(4, 0), dot + QPointF(0, 4)}));
    }
    canvas::paintElided(painter, box.adjusted(12, 0, 2, 0), names + rest(shown), font, tone);
}

QString wordsOfNote(const model::Sticky& sticky) {
    return sticky.text.empty() ? MapPresenter::tr("A note to yourself") : toQt(sticky.text).left(longestNoteShown);
}

void paintSticky(QPainter& painter, const model::Sticky& sticky, const canvas::Node& node) {
    const QRectF box(QPointF(), node.rect.size());
    painter.setPen(Qt::NoPen);
    painter.setBrush(mix(theme().card, node.colour, 0.3));
    painter.drawRoundedRect(box, 3, 3);
    painter.setFont(cardFont(12));
    painter.setPen(sticky.text.empty() ? theme().muted : theme().text);
    painter.drawText(box - noteMargins, Qt::TextWordWrap, wordsOfNote(sticky));
}

} // namespace

QSizeF sizeOfNote(const model::Sticky& sticky) {
    const QFontMetricsF metrics(cardFont(12));
    QSizeF size;
    // Wider first, so that a long note does not become a ribbon.
    for (const double width : {170, 250, 350}) {
        const QRectF words =
            metrics.boundingRect(QRectF(0, 0, width - 2 * cardPadding, 0), Qt::TextWordWrap, wordsOfNote(sticky));
        size = {width, std::max(std::ceil((words + noteMargins).height()), 60.0)};
        if (size.height() < width * 0.7) {
            break;
        }
    }
    return size;
}

void paintMapCard(QPainter& painter, const Workspace& workspace, const MapPresenter& map, RecordKey key,
                  const canvas::Node& node, canvas::Detail detail) {
    const Project& project = workspace.project();
    const auto* location = project.get<model::Location>(key);
    if (const auto* sticky = project.get<model::Sticky>(key)) {
        paintSticky(painter, *sticky, node);
    }
    if (!location) {
        return;
    }
    const QSizeF size = node.rect.size();
    const bool isFolded = map.positions().isRegion(key);
    if (isFolded) {
        painter.translate(5, 5);
        canvas::paintCardFrame(painter, size, node.colour);
        painter.translate(-5, -5);
    }
    canvas::paintCardFrame(painter, size, node.colour);
    paintBadges(painter, workspace, map, key, size, detail);
    const QString name = titleOf(project, key);
    if (detail == canvas::Detail::Title) {
        const QRectF box(5, 9, size.width() - 10, size.height() - 14);
        // Two lines of the larger letters would run into the badges.
        const QFont large = cardFont(23, QFont::DemiBold);
        painter.setFont(QFontMetricsF(large).horizontalAdvance(name) <= box.width() ? large
                                                                                    : cardFont(19, QFont::DemiBold));
        painter.setPen(theme().text);
        painter.drawText(box, Qt::AlignCenter, canvas::onTwoLines(name, painter.font(), box.width()));
        return;
    }
    QRectF line(cardPadding, 9, size.width() - 2 * cardPadding, 19);
    const QString words = isFolded ? MapPresenter::tr("%1 locations").arg(map.positions().cardsOf({key}).size())
                                   : toQt(script::plainPreview(location->description)).left(60);
    const bool hasSpareLine = location->image.empty() && (words.isEmpty() || project.heldBy(location->id).empty());
    const int nameLines =
        paintName(painter, line, name, location->name.empty() ? Tone::Muted : Tone::Plain, hasSpareLine);
    const QString file = location->image.empty() ? "" : files::findAsset(workspace.document.folder(), location->image);
    const QPixmap picture = detail == canvas::Detail::ForFile ? CardPictures::read(file) : map.pictures().find(file);
    if (!picture.isNull()) {
        QRect middle(QPoint(), QSize(1, 1).scaled(picture.size(), Qt::KeepAspectRatio));
        middle.moveCenter(picture.rect().center());
        painter.drawPixmap(QRectF(size.width() - 43, 29, 36, 36), picture, middle);
        line.setRight(size.width() - 47);
    }
    canvas::paintElided(painter, line.translated(0, 18 * nameLines), words, cardFont(11), Tone::Muted);
    paintContents(painter, line.translated(0, 36), project, location->id);
}

} // namespace wend
