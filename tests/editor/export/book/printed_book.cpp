#include "tests/editor/export/book/printed_book.h"

#include "player/controller/story.h"
#include "player/support/files/files.h"

#include <QProcess>
#include <QRectF>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QXmlStreamReader>

#include <archive.h>
#include <archive_entry.h>

namespace wend::test {
namespace {

QRegularExpressionMatchIterator matchesOf(const QString& pattern, const QString& text) {
    return QRegularExpression(pattern, QRegularExpression::DotMatchesEverythingOption).globalMatch(text);
}

/// Without ligatures, spaces and capitals, and with "turn to 4" as "⟦4⟧".
QString squashed(const QString& text) {
    static const QRegularExpression turn(R"(turn\s+to\s+(\d+))");
    static const QRegularExpression space(R"(\s)");
    return text.normalized(QString::NormalizationForm_KC).toLower().replace(turn, "⟦\\1⟧").remove(space);
}

struct Word {
    /// From the top of the page, in points.
    QRectF box;
    QString text;
};
using PageWords = std::vector<Word>;
constexpr qreal a5Height = 595;

std::vector<PageWords> wordsIn(const QByteArray& pdf) {
    std::vector<PageWords> pages;
    const QString listing = popplerOn(pdf, "pdftotext", {"-raw", "-bbox"}, {"-"});
    for (QXmlStreamReader xml(listing.mid(listing.indexOf("<doc>"))); !xml.atEnd();) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"page") {
            pages.emplace_back();
        } else if (xml.isStartElement() && xml.name() == u"word") {
            const auto at = [&](const char* key) { return xml.attributes().value(key).toDouble(); };
            const QRectF box(QPointF(at("xMin"), at("yMin")), QPointF(at("xMax"), at("yMax")));
            pages.back().push_back({box, xml.readElementText()});
        }
    }
    return pages;
}

QString wordsWithin(const PageWords& page, const QRectF& area) {
    QStringList words;
    for (const Word& word : page) {
        if (area.contains(word.box.center())) {
            words << word.text;
        }
    }
    return words.join(' ');
}

void readLinks(const QByteArray& pdf, const std::vector<PageWords>& pages, PrintedBook& book) {
    const auto object = [&](const QString& number) {
        const qsizetype start = pdf.lastIndexOf('\n' + number.toLatin1() + " 0 obj\n");
        return QString::fromLatin1(pdf.mid(start, pdf.indexOf("endobj", start) - start));
    };
    const auto referencesIn = [](const QString& text) {
        QStringList numbers;
        for (const QRegularExpressionMatch& match : matchesOf(R"((\d+) 0 R)", text)) {
            numbers << match.captured(1);
        }
        return numbers;
    };
    const qsizetype kids = pdf.indexOf("/Kids");
    const QStringList pageObjects = referencesIn(pdf.mid(kids, pdf.indexOf(']', kids) - kids));
    for (qsizetype page = 0; page < pageObjects.size(); ++page) {
        const QString list = referencesIn(object(pageObjects[page]).section("/Annots", 1)).value(0);
        for (const QString& annotation : referencesIn(object(list))) {
            const QString pattern = R"(/Rect \[(\S+) (\S+) (\S+) (\S+)\].*/Dest \[(\d+) 0 R /XYZ null (\S+) null)";
            for (const QRegularExpressionMatch& link : matchesOf(pattern, object(annotation))) {
                const auto at = [&](int group) { return link.captured(group).toDouble(); };
                const QRectF area(QPointF(at(1), a5Height - at(4)), QPointF(at(3), a5Height - at(2)));
                const PageWords& target = pages.at(pageObjects.indexOf(link.captured(5)));
                book.links.emplace_back(wordsWithin(pages.at(page), area),
                                        wordsWithin(target, {0, a5Height - at(6), 420, 20}));
            }
        }
    }
}

/// Gathers the words of an EPUB's documents, and where their links lead.
struct EpubText {
    void read(const QString& name, const QByteArray& document) {
        for (QXmlStreamReader xml(document); !xml.atEnd();) {
            xml.readNext();
            if (xml.isCharacters()) {
                add(xml.text().toString());
            } else if (xml.isStartElement()) {
                open(name, xml);
            }
        }
    }

    void open(const QString& name, QXmlStreamReader& xml) {
        const QXmlStreamAttributes attributes = xml.attributes();
        if (xml.name() == u"head") {
            xml.skipCurrentElement();
        } else if (xml.name() == u"section" && xml.readNextStartElement()) {
            numbers[name + '#' + attributes.value("id").toString()] = xml.readElementText();
            book.sections << QString();
        } else if (xml.name() == u"a" && attributes.value("href").contains(u".xhtml#")) {
            book.links.emplace_back(xml.readElementText(QXmlStreamReader::IncludeChildElements),
                                    attributes.value("href").toString());
            add(book.links.back().first);
        } else if (xml.name() == u"li" && !attributes.hasAttribute("class")) {
            add(attributes.hasAttribute("value") ? attributes.value("value").toString() + ". " : "• ");
        }
    }

    void add(const QString& words) { (book.sections.isEmpty() ? book.front : book.sections.last()) += words; }

    PrintedBook book;
    /// By address.
    std::map<QString, QString> numbers;
};

} // namespace

bool hasPoppler() {
    return !QStandardPaths::findExecutable("pdftotext").isEmpty();
}

QString popplerOn(const QByteArray& pdf, const QString& tool, const QStringList& before, const QStringList& after) {
    const QTemporaryDir folder;
    files::write(folder.filePath("book.pdf"), pdf.toStdString());
    QProcess process;
    process.start(tool, before + QStringList{folder.filePath("book.pdf")} + after);
    process.waitForFinished(120'000);
    // Poppler mends a damaged file as it reads, and only complains.
    if (const QByteArray complaint = process.readAllStandardError(); !complaint.isEmpty()) {
        throw InputError(complaint.toStdString());
    }
    return QString::fromUtf8(process.readAllStandardOutput());
}

std::map<QString, QByteArray> unzipped(const QByteArray& zip) {
    const std::unique_ptr<archive, int (*)(archive*)> in(archive_read_new(), archive_read_free);
    archive_read_support_format_zip(in.get());
    archive_read_open_memory(in.get(), zip.constData(), zip.size());
    std::map<QString, QByteArray> entries;
    for (archive_entry* entry = nullptr; archive_read_next_header(in.get(), &entry) == ARCHIVE_OK;) {
        QByteArray bytes(archive_entry_size(entry) + 1, '\0');
        const la_ssize_t size = archive_read_data(in.get(), bytes.data(), bytes.size());
        if (size < 0) {
            throw InputError(archive_error_string(in.get()));
        }
        entries[archive_entry_pathname(entry)] = bytes.left(size);
    }
    return entries;
}

PrintedBook readPdf(const QByteArray& pdf) {
    const std::vector<PageWords> pages = wordsIn(pdf);
    const QRectF column(0, 60, 420, 480);
    PrintedBook book;
    for (std::size_t number = 1; number <= pages.size(); ++number) {
        PrintedBook::Page page{wordsWithin(pages[number - 1], {0, 0, 420, column.top()}),
                               wordsWithin(pages[number - 1], {0, column.bottom(), 420, 60})};
        for (const Word& word : pages[number - 1]) {
            if (!column.contains(word.box.center())) {
                continue;
            }
            page.endsWithNumber = word.box.height() > 16 && word.text == QString::number(book.sections.size() + 1);
            if (page.endsWithNumber) {
                book.sections << QString();
            } else {
                (book.sections.isEmpty() ? book.front : book.sections.last()) += word.text + ' ';
            }
            page.lastSection = static_cast<int>(book.sections.size());
            page.firstSection = page.firstSection == 0 ? page.lastSection : page.firstSection;
        }
        if (page.lastSection > 0) {
            book.pages[static_cast<int>(number)] = page;
        }
    }
    readLinks(pdf, pages, book);
    return book;
}

PrintedBook readEpub(const QByteArray& epub) {
    const std::map<QString, QByteArray> entries = unzipped(epub);
    const QString package =
        matchesOf(R"-(full-path="([^"]+)")-", entries.at("META-INF/container.xml")).next().captured(1);
    EpubText text;
    for (const QRegularExpressionMatch& item : matchesOf(R"-(<itemref idref="([^"]+)")-", entries.at(package))) {
        const QString name =
            matchesOf("id=\"" + item.captured(1) + R"-(" href="([^"]+)")-", entries.at(package)).next().captured(1);
        text.read(name, entries.at(package.section('/', 0, -2) + '/' + name));
    }
    for (auto& [words, target] : text.book.links) {
        target = text.numbers[target];
    }
    return text.book;
}

QString faultInLinks(const PrintedBook& book) {
    QStringList printed;
    for (const QRegularExpressionMatch& turn : matchesOf("⟦(\\d+)⟧", squashed(book.front + book.sections.join('.')))) {
        printed << turn.captured(1);
    }
    if (printed.size() != std::ssize(book.links)) {
        return QString("%1 turns and %2 links").arg(printed.size()).arg(book.links.size());
    }
    for (qsizetype i = 0; i < printed.size(); ++i) {
        const auto& [words, target] = book.links[i];
        if (!squashed(words).contains("⟦" + printed[i] + "⟧") || target != printed[i]) {
            return QString("The link to %1 is on '%2' and leads to '%3'").arg(printed[i], words, target);
        }
    }
    return {};
}

BookReader::BookReader(const PrintedBook& book) {
    static const QRegularExpression inProse(R"(\(⟦(\d+)⟧\))");
    for (const QString& section : book.sections) {
        Text& text = sections_.emplace_back(Text{squashed(section)});
        for (auto link = inProse.match(text.words); link.hasMatch(); link = inProse.match(text.words)) {
            text.links.emplace_back(link.capturedStart(), link.captured(1).toInt());
            text.words.remove(link.capturedStart(), link.capturedLength());
        }
    }
    turnTo(1, fingers_);
}

void BookReader::turnTo(int section, std::set<Finger>& fingers) const {
    const QString& words = sections_.at(section - 1).words;
    if (fingers.emplace(section, 0).second && words.startsWith("roll")) {
        turnToEach(words, fingers);
    }
}

void BookReader::turnToEach(const QString& directions, std::set<Finger>& fingers) const {
    for (const QRegularExpressionMatch& turn : matchesOf("⟦(\\d+)⟧", directions)) {
        turnTo(turn.captured(1).toInt(), fingers);
    }
}

void BookReader::choose(const QString& label, const QString& linkWords) {
    const QString directions = R"((?:\([^⟦]*?\))?(⟦\d+⟧|roll[^⟦]*?\.(?:on[−\d,tor]+(?:⟦\d+⟧|rollagain))+))";
    std::set<Finger> next;
    for (const auto& [section, offset] : fingers_) {
        const Text& text = sections_[section - 1];
        const QString rest = text.words.mid(offset);
        // The book may have taken the only way on.
        if (rest.startsWith(label)) {
            next.emplace(section, offset + label.size());
        }
        for (const QRegularExpressionMatch& way : matchesOf(QRegularExpression::escape(label) + directions, rest)) {
            turnToEach(way.captured(1), next);
        }
        if (linkWords.isEmpty()) {
            continue;
        }
        next.emplace(section, offset);
        for (const auto& [end, target] : text.links) {
            if (text.words.left(end).endsWith(linkWords)) {
                turnTo(target, next);
            }
        }
    }
    fingers_ = next;
}

bool BookReader::follow(const Session& session, const std::string& move) {
    const Screen& screen = session.screen();
    if (!move.empty()) {
        const Passage::Mark* link = last_.findLink(move);
        choose(squashed(toQt(screen.chosen)),
               link ? squashed(toQt(last_.text.substr(link->begin, link->end - link->begin))) : QString());
    }
    last_ = screen.passage;
    std::string shown;
    for (const Paragraph& paragraph : last_.paragraphs) {
        shown += controller::markerOf(paragraph) + last_.text.substr(paragraph.begin, paragraph.end - paragraph.begin);
    }
    std::set<Finger> next;
    for (const Finger& finger : fingers_) {
        read(finger, squashed(toQt(shown)), screen.ending.has_value(), next);
    }
    fingers_ = next;
    return !fingers_.empty();
}

void BookReader::read(Finger finger, const QString& words, bool isEnding, std::set<Finger>& after) const {
    static const QRegularExpression runsOn(R"(^(.+)continue⟦(\d+)⟧$)");
    const QString rest = sections_.at(finger.first - 1).words.mid(finger.second);
    if (const auto head = runsOn.match(rest); head.hasMatch() && words.startsWith(head.captured(1))) {
        read({head.captured(2).toInt(), 0}, words.mid(head.capturedLength(1)), isEnding, after);
    } else if (isEnding ? rest == words + "theend" : rest.startsWith(words)) {
        after.emplace(finger.first, finger.second + words.size());
    }
}

} // namespace wend::test
