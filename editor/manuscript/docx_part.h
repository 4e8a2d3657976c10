#pragma once

#include "editor/manuscript/docx_package.h"

#include <QBuffer>
#include <QXmlStreamReader>

#include <functional>

namespace wend::manuscript {

/// Reads the XML of one part. Elements and attributes go by their local names, which the strict and the transitional
/// form of the standard share. Throws InputError for a part that is damaged or past a limit.
class PartReader {
public:
    PartReader(const Package& package, QString name, const QByteArray& bytes);

    /// Calls `visit` for each child of the root.
    void read(const std::function<void()>& visit);
    /// What `visit` leaves unread of a child is skipped.
    void forEachChild(const std::function<void()>& visit);

    bool isAt(QStringView element) const { return xml_.name() == element; }
    QString text() { return xml_.readElementText(); }
    QString attribute(QStringView name) const;

private:
    const Package& package_;
    QString name_;
    /// From a device the reader decodes a piece at a time.
    QBuffer bytes_;
    QXmlStreamReader xml_;
    int depth_ = 0;
    /// Those that are declared around the element at hand.
    qsizetype namespaces_ = 0;
};

} // namespace wend::manuscript
