#include "editor/manuscript/docx_part.h"

#include <utility>

namespace wend::manuscript {
namespace {

constexpr int deepestElement = 200;
/// Qt compares each attribute of a tag with every other, and looks through all the namespaces for each name.
constexpr int mostAttributes = 500;
constexpr int mostNamespaces = 500;

/// It goes by the bytes, since Qt tells nothing of a tag until it has read all of it.
bool hasCrowdedTag(const QByteArray& xml) {
    bool isInTag = false;
    char openQuote = '\0';
    int values = 0;
    for (const char c : xml) {
        if (c == '<') {
            isInTag = true;
            openQuote = '\0';
            values = 0;
        } else if (openQuote != '\0') {
            openQuote = c == openQuote ? '\0' : openQuote;
        } else if (c == '>') {
            isInTag = false;
        } else if (isInTag && (c == '"' || c == '\'')) {
            openQuote = c;
            if (++values > mostAttributes) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

PartReader::PartReader(const Package& package, QString name, const QByteArray& bytes)
    : package_(package), name_(std::move(name)) {
    if (hasCrowdedTag(bytes)) {
        package_.failAsDamaged(name_ + QString(": an element has more than %1 attributes").arg(mostAttributes));
    }
    bytes_.setData(bytes);
    bytes_.open(QIODevice::ReadOnly);
    xml_.setDevice(&bytes_);
}

void PartReader::read(const std::function<void()>& visit) {
    while (!xml_.atEnd() && !xml_.isStartElement()) {
        // No word processor writes one, and its entities could swell without bound.
        if (xml_.readNext() == QXmlStreamReader::DTD) {
            xml_.raiseError("A document type is not allowed.");
        }
    }
    forEachChild(visit);
    while (!xml_.atEnd()) {
        xml_.readNext();
    }
    if (xml_.hasError()) {
        package_.failAsDamaged(name_ +
                               QString(", line %1, column %2: ").arg(xml_.lineNumber()).arg(xml_.columnNumber()) +
                               xml_.errorString());
    }
}

void PartReader::forEachChild(const std::function<void()>& visit) {
    const qsizetype outerNamespaces = namespaces_;
    namespaces_ += xml_.namespaceDeclarations().size();
    if (++depth_ > deepestElement) {
        xml_.raiseError(QString("Elements are nested more than %1 deep.").arg(deepestElement));
    } else if (namespaces_ > mostNamespaces) {
        xml_.raiseError(QString("More than %1 namespaces are declared.").arg(mostNamespaces));
    }
    while (xml_.readNextStartElement()) {
        visit();
        if (xml_.isStartElement()) {
            forEachChild([] {});
        }
    }
    --depth_;
    namespaces_ = outerNamespaces;
}

QString PartReader::attribute(QStringView name) const {
    for (const QXmlStreamAttribute& attribute : xml_.attributes()) {
        if (attribute.name() == name) {
            return attribute.value().toString();
        }
    }
    return {};
}

} // namespace wend::manuscript
