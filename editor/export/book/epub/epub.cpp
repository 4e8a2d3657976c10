#include "editor/export/book/epub/epub.h"

#include "editor/export/book/edition/artwork.h"
#include "editor/export/book/epub/container.h"
#include "editor/export/book/epub/xhtml.h"
#include "player/support/files/files.h"

#include <QBuffer>
#include <QDateTime>
#include <QImageReader>
#include <QPainter>
#include <QUuid>

#include <algorithm>
#include <map>

namespace wend::book {
namespace {

/// It is the second file, and by its name EpubTarget knows a book that it may replace.
constexpr const char* packagePath = "wend/gamebook.opf";
constexpr QSize coverPixels(1400, 1984);
const QString xmlDeclaration = QStringLiteral("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");

QByteArray encoded(const QImage& image, const char* format) {
    QBuffer file;
    image.save(&file, format, qstrcmp(format, "jpeg") == 0 ? 88 : -1);
    return file.data();
}

/// By the file's first bytes, since its name may say anything.
QString fontSuffixOf(const QByteArray& font) {
    if (font.startsWith("wOF")) {
        return font.startsWith("wOF2") ? "woff2" : "woff";
    }
    return font.startsWith("OTTO") ? "otf" : "ttf";
}

QString entryInContents(const QString& address, const QString& title, const QString& attributes = {}) {
    return "<li><a " + attributes + "href=\"" + address + "\">" + asXml(title) + "</a></li>\n";
}

class Publication {
public:
    explicit Publication(const Edition& edition) : edition_(edition), artwork_(edition) {}

    QByteArray write() {
        addStyle();
        addFrontMatter();
        addSections();
        addContents();
        const QString container =
            xmlDeclaration + R"(<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container">)" +
            "\n<rootfiles><rootfile full-path=\"" + packagePath +
            "\" media-type=\"application/oebps-package+xml\"/></rootfiles>\n</container>\n";
        files_.insert(files_.begin(),
                      {{packagePath, package().toUtf8()}, {"META-INF/container.xml", container.toUtf8()}});
        return containerOf(files_);
    }

private:
    /// Its name is also its id.
    void addFile(const QString& name, const QString& type, const QByteArray& bytes, const QString& role = {}) {
        files_.emplace_back("wend/" + name.toUtf8(), bytes);
        manifest_ += QString("<item id=\"%1\" href=\"%1\" media-type=\"%2\"%3/>\n")
                         .arg(name, type, role.isEmpty() ? role : " properties=\"" + role + '"');
    }

    QString direction() const { return edition_.isRightToLeft ? "rtl" : "ltr"; }

    void addDocument(const QString& name, const QString& title, const QString& body, const QString& role = {}) {
        const QString page =
            xmlDeclaration + "<!DOCTYPE html>\n" +
            QString("<html xmlns=\"http://www.w3.org/1999/xhtml\" xmlns:epub=\"http://www.idpf.org/2007/ops\" "
                    "lang=\"%1\" xml:lang=\"%1\" dir=\"%2\">\n")
                .arg(edition_.language, direction()) +
            "<head><title>" + asXml(title) + "</title><link rel=\"stylesheet\" href=\"book.css\"/></head>\n<body>\n" +
            body + "</body>\n</html>\n";
        addFile(name, "application/xhtml+xml", page.toUtf8(), role);
        if (role.isEmpty()) {
            spine_ += "<itemref idref=\"" + name + "\"/>\n";
        }
    }

    /// Only the game's own font goes in. Otherwise the choice is the reader's.
    void addStyle() {
        QByteArray style = QByteArray::fromStdString(files::read(":/epub/book.css"));
        if (!artwork_.fontFile().isEmpty()) {
            const QByteArray font = QByteArray::fromStdString(files::read(artwork_.fontFile()));
            const QString suffix = fontSuffixOf(font);
            addFile("font." + suffix, "font/" + suffix, font);
            style += "@font-face { font-family: \"Game\"; src: url(font." + suffix.toUtf8() +
                     "); }\nbody { font-family: \"Game\", serif; }\n";
        }
        addFile("book.css", "text/css", style);
    }

    /// Each is written anew, in a format and a size that every reading system takes.
    QString addressOfPicture(const std::string& path) {
        const auto [entry, isNew] = pictures_.try_emplace(path);
        if (const QImage image = isNew ? artwork_.picture(path) : QImage(); !image.isNull()) {
            const QByteArray source = QImageReader::imageFormat(files::findAsset(edition_.folder, path));
            const char* format = image.hasAlphaChannel() || source == "png" || source == "gif" ? "png" : "jpeg";
            entry->second = QString("picture-%1.%2").arg(pictures_.size()).arg(format);
            addFile(entry->second, QString("image/") + format, encoded(image, format));
        }
        return entry->second;
    }

    PictureAddress pictureAddresses() {
        return [this](const std::string& path) { return addressOfPicture(path); };
    }

    void addFrontMatter() {
        QImage cover(coverPixels, QImage::Format_RGB32);
        QPainter painter(&cover);
        artwork_.paintCover(painter, coverPixels);
        painter.end();
        addFile("cover.jpeg", "image/jpeg", encoded(cover, "jpeg"), "cover-image");
        const QString title = asXml(edition_.title);
        addDocument("cover.xhtml", edition_.title,
                    R"(<div class="cover" epub:type="cover"><img src="cover.jpeg" alt=")" + title + "\"/></div>\n");
        addDocument("title.xhtml", edition_.title,
                    "<h1>" + title + "</h1>\n<p class=\"author\">" + asXml(edition_.author) + "</p>\n");
        addDocument("about.xhtml", edition_.aboutTitle,
                    xhtmlOf(edition_.about, pictureAddresses()) + "<p class=\"imprint\">" +
                        asXml(edition_.imprint).replace('\n', "<br/>\n") + "</p>\n");
        addDocument("guide.xhtml", edition_.guideTitle,
                    "<h2>" + asXml(edition_.guideTitle) + "</h2>\n" + xhtmlOf(edition_.guide, pictureAddresses()));
    }

    void addSections() {
        const auto count = static_cast<Index>(edition_.sections.size());
        for (Index first = 0; first < count; first += sectionsInFile) {
            const Index end = std::min(first + sectionsInFile, count);
            QString body;
            for (Index section = first; section < end; ++section) {
                body += QString("<section id=\"s%1\">\n<h2>%1</h2>\n").arg(section + 1) +
                        xhtmlOf(edition_.sections[section], pictureAddresses()) + "</section>\n";
            }
            addDocument(fileOfSection(first), sectionRange(first, end - 1), body);
            contents_ += entryInContents(addressOfSection(first), sectionRange(first, end - 1));
        }
    }

    void addContents() {
        const QString front = entryInContents("title.xhtml", edition_.title) +
                              entryInContents("about.xhtml", edition_.aboutTitle) +
                              entryInContents("guide.xhtml", edition_.guideTitle);
        const QString landmarks = entryInContents("cover.xhtml", edition_.title, "epub:type=\"cover\" ") +
                                  entryInContents("guide.xhtml", edition_.guideTitle, "epub:type=\"bodymatter\" ");
        addDocument("contents.xhtml", edition_.title,
                    "<nav epub:type=\"toc\"><ol>\n" + front + contents_ +
                        "</ol></nav>\n<nav epub:type=\"landmarks\" hidden=\"hidden\"><ol>\n" + landmarks +
                        "</ol></nav>\n",
                    "nav");
    }

    QString identifier() const {
        if (edition_.ifid.isEmpty()) {
            return "urn:uuid:" + QUuid::createUuidV5({}, edition_.title).toString(QUuid::WithoutBraces);
        }
        const bool isUuid = edition_.ifid.size() == 36 && !QUuid::fromString(edition_.ifid).isNull();
        return (isUuid ? "urn:uuid:" : "") + edition_.ifid;
    }

    QString package() const {
        QString metadata = "<dc:identifier id=\"id\">" + asXml(identifier()) + "</dc:identifier>\n";
        for (const auto& [key, value] :
             std::initializer_list<std::pair<QString, QString>>{{"title", edition_.title},
                                                                {"language", edition_.language},
                                                                {"creator", edition_.author},
                                                                {"description", edition_.blurb}}) {
            if (!value.isEmpty()) {
                metadata += "<dc:" + key + '>' + asXml(value) + "</dc:" + key + ">\n";
            }
        }
        metadata += "<meta property=\"dcterms:modified\">" + QDateTime::currentDateTimeUtc().toString(Qt::ISODate) +
                    "</meta>\n<meta name=\"cover\" content=\"cover.jpeg\"/>\n";
        return xmlDeclaration +
               "<package xmlns=\"http://www.idpf.org/2007/opf\" version=\"3.0\" unique-identifier=\"id\" xml:lang=\"" +
               edition_.language + "\">\n<metadata xmlns:dc=\"http://purl.org/dc/elements/1.1/\">\n" + metadata +
               "</metadata>\n<manifest>\n" + manifest_ + "</manifest>\n<spine page-progression-direction=\"" +
               direction() + "\">\n" + spine_ + "</spine>\n</package>\n";
    }

    const Edition& edition_;
    Artwork artwork_;
    std::vector<ContainedFile> files_;
    std::map<std::string, QString> pictures_;
    QString manifest_;
    QString spine_;
    QString contents_;
};

} // namespace

QByteArray epubOf(const Edition& edition) {
    return Publication(edition).write();
}

} // namespace wend::book
