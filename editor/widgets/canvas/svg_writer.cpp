#include "editor/widgets/canvas/svg_writer.h"

#include <QBuffer>
#include <QFontInfo>
#include <QPaintEngine>
#include <QPainterPath>
#include <QRegularExpression>
#include <QXmlStreamWriter>

#include <utility>

namespace wend::canvas {
namespace {

QString svgNumbers(const QList<qreal>& numbers) {
    QStringList words;
    for (const qreal number : numbers) {
        words << QString::number(number, 'g', 9);
    }
    return words.join(' ');
}

QString svgPathData(const QPainterPath& path) {
    QString data;
    for (int i = 0; i < path.elementCount(); ++i) {
        const QPainterPath::Element element = path.elementAt(i);
        switch (element.type) {
        case QPainterPath::MoveToElement: data += 'M'; break;
        case QPainterPath::LineToElement: data += 'L'; break;
        case QPainterPath::CurveToElement: data += 'C'; break;
        case QPainterPath::CurveToDataElement: data += ' '; break;
        }
        data += svgNumbers({element.x, element.y});
    }
    const bool isClosed = path.elementCount() > 2 && QPointF(path.elementAt(0)) == path.currentPosition();
    return isClosed ? data + 'Z' : data;
}

/// XML has no way to write these.
QString withoutControls(QString text) {
    static const QRegularExpression control(R"([\p{Cc}\x{FFFE}\x{FFFF}])");
    return text.replace(control, " ");
}

/// QPaintEngine turns rectangles, ellipses and lines into the paths and polygons that are written here.
class SvgEngine : public QPaintEngine {
public:
    SvgEngine(QIODevice& file, QString title) : QPaintEngine(AllFeatures), xml_(&file), title_(std::move(title)) {}

    Type type() const override { return User; }
    /// Each element is written with the painter's state of the moment.
    void updateState(const QPaintEngineState& /*state*/) override {}

    bool begin(QPaintDevice* device) override {
        xml_.setAutoFormatting(true);
        xml_.writeStartDocument();
        xml_.writeStartElement("svg");
        xml_.writeAttribute("xmlns", "http://www.w3.org/2000/svg");
        xml_.writeAttribute("xmlns:xlink", "http://www.w3.org/1999/xlink");
        xml_.writeAttribute("viewBox", QString("0 0 %1 %2").arg(device->width()).arg(device->height()));
        writeNumber("width", device->width());
        writeNumber("height", device->height());
        xml_.writeTextElement("title", withoutControls(title_));
        return true;
    }

    bool end() override {
        xml_.writeEndDocument();
        return !xml_.hasError();
    }

    void drawPath(const QPainterPath& path) override { writePath(path, painter()->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode == PolylineMode) {
            writePath(path, Qt::NoBrush);
        } else {
            path.closeSubpath();
            writePath(path, painter()->brush());
        }
    }

    void drawPixmap(const QRectF& where, const QPixmap& picture, const QRectF& part) override {
        QBuffer png;
        picture.copy(part.toAlignedRect()).save(&png, "PNG");
        startElement("image");
        writeNumber("x", where.x());
        writeNumber("y", where.y());
        writeNumber("width", where.width());
        writeNumber("height", where.height());
        xml_.writeAttribute("preserveAspectRatio", "none");
        xml_.writeAttribute("xlink:href", "data:image/png;base64," + QString::fromLatin1(png.data().toBase64()));
        xml_.writeEndElement();
    }

    void drawTextItem(const QPointF& baseline, const QTextItem& item) override {
        if (item.text().isEmpty()) {
            // Only its glyphs are known, so they are drawn as outlines.
            QPaintEngine::drawTextItem(baseline, item);
            return;
        }
        const QFontInfo font(item.font());
        startElement("text");
        writeNumber("x", baseline.x());
        writeNumber("y", baseline.y());
        writePaint("fill", painter()->pen().brush());
        xml_.writeAttribute("font-family", '\'' + font.family().remove('\'') + "', sans-serif");
        writeNumber("font-size", font.pixelSize());
        writeNumber("font-weight", item.font().weight());
        xml_.writeAttribute("font-style", item.font().italic() ? "italic" : "normal");
        xml_.writeAttribute("xml:space", "preserve");
        const bool isInCapitals = item.font().capitalization() == QFont::AllUppercase;
        xml_.writeCharacters(withoutControls(isInCapitals ? item.text().toUpper() : item.text()));
        xml_.writeEndElement();
    }

private:
    void writeNumber(const QString& name, qreal number) { xml_.writeAttribute(name, svgNumbers({number})); }

    void startElement(const QString& name) {
        xml_.writeStartElement(name);
        const QTransform map = painter()->combinedTransform();
        const QString matrix = svgNumbers({map.m11(), map.m12(), map.m21(), map.m22(), map.dx(), map.dy()});
        xml_.writeAttribute("transform", "matrix(" + matrix + ')');
        if (painter()->opacity() < 1) {
            writeNumber("opacity", painter()->opacity());
        }
    }

    /// `name` is "fill" or "stroke".
    void writePaint(const QString& name, const QBrush& brush) {
        xml_.writeAttribute(name, brush.style() == Qt::NoBrush ? "none" : brush.color().name());
        if (brush.color().alpha() < 255) {
            writeNumber(name + "-opacity", brush.color().alphaF());
        }
    }

    void writeStroke(const QPen& pen) {
        const qreal width = pen.widthF() > 0 ? pen.widthF() : 1;
        writePaint("stroke", pen.brush());
        writeNumber("stroke-width", width);
        if (pen.capStyle() != Qt::FlatCap) {
            xml_.writeAttribute("stroke-linecap", pen.capStyle() == Qt::RoundCap ? "round" : "square");
        }
        xml_.writeAttribute("stroke-linejoin", pen.joinStyle() == Qt::RoundJoin ? "round" : "bevel");
        if (QList<qreal> dashes = pen.dashPattern(); !dashes.isEmpty()) {
            // Qt measures them in widths of the pen.
            for (qreal& length : dashes) {
                length *= width;
            }
            xml_.writeAttribute("stroke-dasharray", svgNumbers(dashes));
        }
    }

    void writePath(const QPainterPath& path, const QBrush& fill) {
        startElement("path");
        xml_.writeAttribute("d", svgPathData(path));
        writePaint("fill", fill);
        if (path.fillRule() == Qt::OddEvenFill) {
            xml_.writeAttribute("fill-rule", "evenodd");
        }
        if (painter()->pen().style() != Qt::NoPen) {
            writeStroke(painter()->pen());
        }
        xml_.writeEndElement();
    }

    QXmlStreamWriter xml_;
    QString title_;
};

} // namespace

SvgWriter::SvgWriter(QIODevice& file, QSize size, const QString& title)
    : size_(size), engine_(std::make_unique<SvgEngine>(file, title)) {}

SvgWriter::~SvgWriter() = default;

int SvgWriter::metric(PaintDeviceMetric metric) const {
    // That of CSS.
    constexpr int dotsInInch = 96;
    constexpr double millimetresInDot = 25.4 / dotsInInch;
    switch (metric) {
    case PdmWidth: return size_.width();
    case PdmHeight: return size_.height();
    case PdmWidthMM: return qRound(size_.width() * millimetresInDot);
    case PdmHeightMM: return qRound(size_.height() * millimetresInDot);
    case PdmDepth: return 32;
    case PdmDpiX:
    case PdmDpiY:
    case PdmPhysicalDpiX:
    case PdmPhysicalDpiY: return dotsInInch;
    case PdmDevicePixelRatio: return 1;
    case PdmDevicePixelRatioScaled: return static_cast<int>(devicePixelRatioFScale());
    default: return 0;
    }
}

} // namespace wend::canvas
