#include "editor/export/book/pdf/navigation.h"

#include "runtime/base/input_error.h"

#include <QRegularExpression>
#include <QUrl>

#include <map>

namespace wend::book {
namespace {

QByteArray reference(int object) {
    return QByteArray::number(object) + " 0 R";
}

/// The objects that a key of a dictionary refers to: one, or an array of them.
std::vector<int> referencesAt(const QByteArray& dictionary, const QString& key) {
    const QRegularExpression entry('/' + key + R"(\s*(\[[^\]]*\]|\d+ 0 R))");
    std::vector<int> objects;
    const QString value = entry.match(QString::fromLatin1(dictionary)).captured(1);
    for (const QRegularExpressionMatch& match : QRegularExpression(R"((\d+) 0 R)").globalMatch(value)) {
        objects.push_back(match.captured(1).toInt());
    }
    if (objects.empty()) {
        throw InputError("This version of Qt wrote a PDF that Wend cannot add links to: it has no " +
                         key.toStdString() + '.');
    }
    return objects;
}

/// A file with one plain table of objects, as Qt writes.
class PdfObjects {
public:
    explicit PdfObjects(const QByteArray& pdf) : version_(pdf.left(pdf.indexOf('\n') + 1)) {
        const qsizetype table = pdf.mid(pdf.lastIndexOf("startxref")).simplified().split(' ').value(1).toLongLong();
        const qsizetype trailer = pdf.indexOf("trailer", table);
        root = referencesAt(pdf.mid(trailer), "Root").front();
        info = referencesAt(pdf.mid(trailer), "Info").front();

        // "xref 0 COUNT", and then an offset, a generation and a letter for each.
        const QByteArrayList words = pdf.mid(table, trailer - table).simplified().split(' ');
        bodies_.resize(words.value(2).toInt());
        std::map<qsizetype, std::size_t> starts;
        for (std::size_t object = 1; object < bodies_.size(); ++object) {
            const qsizetype word = 3 + 3 * static_cast<qsizetype>(object);
            if (const qsizetype start = words.value(word).toLongLong(); start > 0 && words.value(word + 2) == "n") {
                starts[start] = object;
            }
        }
        for (auto entry = starts.begin(); entry != starts.end(); ++entry) {
            const qsizetype from = pdf.indexOf("obj", entry->first) + 3;
            const qsizetype next = std::next(entry) == starts.end() ? table : std::next(entry)->first;
            bodies_[entry->second] = pdf.mid(from, pdf.lastIndexOf("endobj", next) - from).trimmed();
        }
    }

    QByteArray& operator[](int object) { return bodies_.at(object); }
    int count() const { return static_cast<int>(bodies_.size()); }
    int add(const QByteArray& body) {
        bodies_.push_back(body);
        return count() - 1;
    }
    /// To an object that is a dictionary.
    void addEntries(int object, const QByteArray& entries) {
        QByteArray& body = bodies_.at(object);
        body.insert(body.lastIndexOf(">>"), entries + '\n');
    }

    QByteArray write() const {
        // Bytes above 127 in the second line tell other programs that the file is binary. By the third, PdfTarget
        // knows a book that it may replace.
        QByteArray pdf = version_ + "%\xE2\xE3\xCF\xD3\n%A gamebook made by Wend\n";
        QByteArray table = "xref\n0 " + QByteArray::number(count()) + "\n0000000000 65535 f \n";
        for (int object = 1; object < count(); ++object) {
            table += QByteArray::number(pdf.size()).rightJustified(10, '0') + " 00000 n \n";
            pdf += QByteArray::number(object) + " 0 obj\n" + (bodies_[object].isEmpty() ? "null" : bodies_[object]) +
                   "\nendobj\n";
        }
        const QByteArray start = QByteArray::number(pdf.size());
        return pdf + table + "trailer\n<< /Size " + QByteArray::number(count()) + " /Root " + reference(root) +
               " /Info " + reference(info) + " >>\nstartxref\n" + start + "\n%%EOF\n";
    }

    int root = 0;
    int info = 0;

private:
    QByteArray version_;
    std::vector<QByteArray> bodies_;
};

/// In hexadecimal, so that no character of an author's can end it.
QByteArray textString(const QString& text) {
    QByteArray hex = "<FEFF";
    for (const QChar unit : text) {
        hex += QByteArray::number(unit.unicode(), 16).rightJustified(4, '0');
    }
    return hex + '>';
}

QByteArray inPoints(qreal units) {
    return QByteArray::number(units * 72 / unitsPerInch, 'f', 2);
}

class Linker {
public:
    Linker(PdfObjects& objects, const Navigation& navigation)
        : objects_(objects), navigation_(navigation),
          pages_(referencesAt(objects[referencesAt(objects[objects.root], "Pages").front()], "Kids")) {}

    void addLinks() {
        for (std::size_t page = 0; page < pages_.size(); ++page) {
            QByteArrayList links;
            for (const Hotspot& hotspot : navigation_.hotspots.at(page)) {
                links << reference(objects_.add(annotationOf(hotspot)));
            }
            objects_[referencesAt(objects_[pages_[page]], "Annots").front()] = '[' + links.join(' ') + ']';
        }
    }

    /// Gives the object that lists them.
    int addBookmarks() {
        const int list = objects_.count();
        const int last = list + static_cast<int>(navigation_.bookmarks.size());
        objects_.add("<< /Type /Outlines /First " + reference(list + 1) + " /Last " + reference(last) + " /Count " +
                     QByteArray::number(last - list) + " >>");
        for (const auto& [title, spot] : navigation_.bookmarks) {
            const int own = objects_.count();
            QByteArray entries =
                "/Title " + textString(title) + " /Parent " + reference(list) + ' ' + destinationOf(spot);
            if (own > list + 1) {
                entries += " /Prev " + reference(own - 1);
            }
            if (own < last) {
                entries += " /Next " + reference(own + 1);
            }
            objects_.add("<< " + entries + " >>");
        }
        return list;
    }

private:
    QByteArray heightOf(qreal y) const { return inPoints(navigation_.pageHeight - y); }

    QByteArray destinationOf(const Spot& spot) const {
        return "/Dest [" + reference(pages_.at(spot.page)) + " /XYZ null " + heightOf(spot.y) + " null]";
    }

    QByteArray annotationOf(const Hotspot& hotspot) const {
        const QRectF& area = hotspot.area;
        const QByteArrayList corners{inPoints(area.left()), heightOf(area.bottom()), inPoints(area.right()),
                                     heightOf(area.top())};
        const QByteArray target = hotspot.section == none
                                      ? "/A << /S /URI /URI <" + QUrl(hotspot.address).toEncoded().toHex() + "> >>"
                                      : destinationOf(navigation_.sections[hotspot.section]);
        return "<< /Type /Annot /Subtype /Link /Border [0 0 0] /Rect [" + corners.join(' ') + "] " + target + " >>";
    }

    PdfObjects& objects_;
    const Navigation& navigation_;
    std::vector<int> pages_;
};

QByteArray informationOn(const Edition& edition) {
    const QString babel = edition.ifid.isEmpty() ? QString() : "UUID://" + edition.ifid + "//";
    QByteArray entries = "/Creator (Wend)";
    for (const auto& [key, value] : std::initializer_list<std::pair<QByteArray, QString>>{{"Title", edition.title},
                                                                                          {"Author", edition.author},
                                                                                          {"Subject", edition.blurb},
                                                                                          {"Keywords", babel},
                                                                                          {"IFID", edition.ifid}}) {
        if (!value.isEmpty()) {
            entries += "\n/" + key + ' ' + textString(value);
        }
    }
    return "<< " + entries + " >>";
}

} // namespace

QByteArray withNavigation(const QByteArray& pdf, const Navigation& navigation, const Edition& edition) {
    PdfObjects objects(pdf);
    Linker linker(objects, navigation);
    linker.addLinks();
    const int bookmarks = linker.addBookmarks();
    objects[objects.info] = informationOn(edition);
    objects.addEntries(objects.root, "/Outlines " + reference(bookmarks) + " /Lang (" + edition.language.toLatin1() +
                                         ") /ViewerPreferences << /DisplayDocTitle true /Direction " +
                                         (edition.isRightToLeft ? "/R2L" : "/L2R") + " >>");
    return objects.write();
}

} // namespace wend::book
