#include "editor/manuscript/docx_writer.h"

#include "editor/manuscript/docx_package.h"
#include "editor/manuscript/docx_reader.h"
#include "editor/manuscript/seal.h"
#include "player/support/files/files.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QXmlStreamWriter>

#include <algorithm>

namespace wend::manuscript {
namespace {

using Attributes = std::initializer_list<std::pair<const char*, QString>>;

QByteArray fixedPart(const QString& name) {
    return QByteArray::fromStdString(files::read(":/docx/" + name));
}

/// Writes word/document.xml: sealed passages, each of one paragraph or more.
class BodyWriter {
public:
    explicit BodyWriter(QByteArray& bytes) : xml_(&bytes) {
        xml_.writeStartDocument("1.0", true);
        xml_.writeStartElement("w:document");
        xml_.writeAttribute("xmlns:w", "http://schemas.openxmlformats.org/wordprocessingml/2006/main");
        xml_.writeAttribute("xmlns:r", "http://schemas.openxmlformats.org/officeDocument/2006/relationships");
        xml_.writeStartElement("w:body");
    }

    void addNote(const QString& words, const QString& style, Seal::Kind kind = Seal::Kind::Note) {
        if (!words.trimmed().isEmpty()) {
            addPassage(galleyOf(toStd(words), Markup::None), kind, {}, style, {});
        }
    }

    void addPassage(const Galley& galley, Seal::Kind kind, const QByteArray& identity, const QString& style,
                    const QString& destination) {
        const Seal seal = Seal::on(galley, kind, passages_++, identity);
        auto marker = galley.markers.begin();
        bool isInLink = false;
        startParagraph(galley.glyphs, style);
        addBookmark(seal.name());
        for (std::span rest(galley.glyphs); !rest.empty(); rest = rest.subspan(1)) {
            const Glyph& glyph = rest.front();
            if (glyph.kind == Glyph::Kind::Marker) {
                isInLink = marker->label.starts_with(linkOpening) || (isInLink && marker->target.empty());
                add(marker->label, {glyph.style, marker->label.size() == 1 ? "WendLink" : "WendLogic"});
                if (!marker->target.empty() && !marker->isBare) {
                    add(asideFor(toQt(marker->target)), {0, "WendAside"});
                }
                ++marker;
            } else if (glyph.isSeen() && glyph.letter == paragraphBreak) {
                endParagraph();
                startParagraph(rest.subspan(1), style);
            } else if (glyph.isSeen()) {
                add({&glyph.letter, 1}, {glyph.style, isInLink ? "WendLink" : ""});
            }
        }
        if (!destination.isEmpty()) {
            add(asideFor(destination), {0, "WendAside"});
        }
        endRun();
        addBookmark(seal.nameOfEnd());
        endParagraph();
    }

    void finish() {
        xml_.writeStartElement("w:sectPr");
        empty("w:footerReference", {{"w:type", "default"}, {"r:id", "footer"}});
        // A4 in twentieths of a point, with margins that leave a book's measure.
        empty("w:pgSz", {{"w:w", "11906"}, {"w:h", "16838"}});
        empty("w:pgMar", {{"w:top", "1440"},
                          {"w:right", "2000"},
                          {"w:bottom", "1440"},
                          {"w:left", "2000"},
                          {"w:header", "720"},
                          {"w:footer", "720"},
                          {"w:gutter", "0"}});
        xml_.writeEndDocument();
    }

    bool isTooLong() const { return passages_ > Seal::mostPassages || letters_ > mostLetters; }

    /// The lists that word/numbering.xml must define. Each numbered item has its own, to keep the author's number.
    QByteArray numberedLists() const {
        QString lists;
        for (std::size_t i = 0; i < itemNumbers_.size(); ++i) {
            lists += QString(R"(<w:num w:numId="%1"><w:abstractNumId w:val="3"/><w:lvlOverride w:ilvl="0">)"
                             R"(<w:startOverride w:val="%2"/></w:lvlOverride></w:num>)")
                         .arg(firstOwnList + i)
                         .arg(itemNumbers_[i]);
        }
        return lists.toUtf8();
    }

private:
    static constexpr std::size_t firstOwnList = 4;

    struct RunFormat {
        std::uint8_t emphasis = 0;
        std::string_view style;

        bool operator==(const RunFormat&) const = default;
    };

    void empty(const char* name, Attributes attributes = {}) {
        xml_.writeEmptyElement(name);
        for (const auto& [key, value] : attributes) {
            xml_.writeAttribute(key, value);
        }
    }

    /// It encloses nothing, since a bookmark goes when all the words in it are typed over.
    void addBookmark(const QString& name) {
        const QString id = QString::number(bookmarks_++);
        empty("w:bookmarkStart", {{"w:id", id}, {"w:name", name}});
        empty("w:bookmarkEnd", {{"w:id", id}});
    }

    /// It is set as its first letter is.
    void startParagraph(std::span<const Glyph> glyphs, const QString& plainStyle) {
        const auto first = std::find_if(glyphs.begin(), glyphs.end(), [](const Glyph& glyph) {
            return glyph.isSeen() && (glyph.kind != Glyph::Kind::Marker || glyph.block != script::Block::Plain);
        });
        const script::Block block = first == glyphs.end() ? script::Block::Plain : first->block;
        xml_.writeStartElement("w:p");
        xml_.writeStartElement("w:pPr");
        empty("w:pStyle", {{"w:val", block == script::Block::Plain ? plainStyle : paragraphStyleOf(block)}});
        if (block == script::Block::Numbered) {
            xml_.writeStartElement("w:numPr");
            empty("w:ilvl", {{"w:val", "0"}});
            empty("w:numId", {{"w:val", QString::number(firstOwnList + itemNumbers_.size())}});
            xml_.writeEndElement();
            itemNumbers_.push_back(first->number);
        }
        if (isRightToLeft(glyphs)) {
            empty("w:bidi");
        }
        xml_.writeEndElement();
    }

    static bool isRightToLeft(std::span<const Glyph> glyphs) {
        const auto first = std::find_if(glyphs.begin(), glyphs.end(), [](const Glyph& glyph) {
            return glyph.isSeen() && (glyph.letter == paragraphBreak || QChar::isLetter(glyph.letter));
        });
        const QChar::Direction direction = first == glyphs.end() ? QChar::DirL : QChar::direction(first->letter);
        return direction == QChar::DirR || direction == QChar::DirAL;
    }

    void endParagraph() {
        endRun();
        xml_.writeEndElement();
        ++letters_;
    }

    void add(std::u32string_view letters, RunFormat format) {
        if (format != format_) {
            endRun();
            format_ = format;
        }
        run_ += letters;
        letters_ += letters.size();
    }

    void endRun() {
        if (run_.empty()) {
            return;
        }
        xml_.writeStartElement("w:r");
        if (format_ != RunFormat()) {
            writeRunFormat();
        }
        for (std::u32string_view rest = run_; !rest.empty();) {
            const std::u32string_view words = rest.substr(0, rest.find_first_of(U"\t\n"));
            if (words.empty()) {
                empty(rest.front() == U'\t' ? "w:tab" : "w:br");
            } else {
                xml_.writeStartElement("w:t");
                xml_.writeAttribute("xml:space", "preserve");
                xml_.writeCharacters(QString::fromStdU32String(std::u32string(words)));
                xml_.writeEndElement();
            }
            rest.remove_prefix(std::max<std::size_t>(words.size(), 1));
        }
        xml_.writeEndElement();
        run_.clear();
    }

    /// Scripts such as Arabic take their emphasis from the second element of each pair.
    void writeRunFormat() {
        xml_.writeStartElement("w:rPr");
        if (!format_.style.empty()) {
            empty("w:rStyle", {{"w:val", toQt(format_.style)}});
        }
        if ((format_.emphasis & style::bold) != 0) {
            empty("w:b");
            empty("w:bCs");
        }
        if ((format_.emphasis & style::italic) != 0) {
            empty("w:i");
            empty("w:iCs");
        }
        xml_.writeEndElement();
    }

    QXmlStreamWriter xml_;
    std::u32string run_;
    RunFormat format_;
    int passages_ = 0;
    int bookmarks_ = 0;
    std::size_t letters_ = 0;
    std::vector<int> itemNumbers_;
};

/// Decides what the document says, and in which style.
class Compositor {
public:
    Compositor(const model::Game& game, BodyWriter& body) : game_(game), body_(body) {}

    Extent compose() {
        for (const Chapter& chapter : chaptersOf(game_)) {
            addChapter(chapter);
        }
        body_.addNote(tr("End of the manuscript"), "WendNote", Seal::Kind::Last);
        return std::move(extent_);
    }

private:
    Q_DECLARE_TR_FUNCTIONS(Manuscript)

    void addChapter(const Chapter& chapter) {
        constexpr int deepestHeading = 3;
        const bool isOpening = chapter.section.kind == Section::Kind::Opening;
        const QString headingStyle =
            isOpening ? "Title" : QString("Heading%1").arg(std::min(chapter.section.depth + 1, deepestHeading));
        std::span texts(chapter.texts);
        if (!texts.empty() && texts.front().role == Role::Heading) {
            addText(texts.front(), headingStyle);
            texts = texts.subspan(1);
        } else if (!isOpening) {
            body_.addNote(chapter.section.title, headingStyle);
        }
        if (isOpening && !texts.empty() && texts.front().key == "author") {
            addSealed(texts.front(), "Subtitle");
            texts = texts.subspan(1);
        }
        if (isOpening) {
            body_.addNote(tr("To the proofreader: correct the words where they stand, with changes tracked or not, and "
                             "ask your questions in comments. What stands in double brackets is the game’s logic: "
                             "leave it as it is. The underlined words between double angles are links, and you can "
                             "correct those. Send the file back as a Word document (.docx)."),
                          "WendNote");
        }
        for (const Text& text : texts) {
            addText(text, styleOf(text.role));
        }
    }

    static QString styleOf(Role role) {
        switch (role) {
        case Role::Choice: return "WendChoice";
        case Role::Detail: return "WendDetail";
        case Role::Speaker: return "WendSpeaker";
        case Role::Heading:
        case Role::Prose: break;
        }
        return "WendText";
    }

    void addText(const Text& text, const QString& style) {
        if (!text.source.empty()) {
            body_.addNote(text.caption, text.captionIsSpeaker ? "WendSpeaker" : "WendCaption");
            addSealed(text, style);
        }
    }

    void addSealed(const Text& text, const QString& style) {
        const Markup markup = text.place.markup();
        try {
            body_.addPassage(galleyOf(text.source, markup),
                             markup == Markup::None ? Seal::Kind::Plain : Seal::Kind::Marked,
                             identityOf(game_.header->ifid, text.key), style, text.destination);
        } catch (const script::SourceError&) {
            body_.addNote(toQt(text.source), style);
            extent_.unreadable.push_back(text.key);
        }
        ++extent_.texts;
        extent_.words += wordsIn(text);
    }

    const model::Game& game_;
    BodyWriter& body_;
    Extent extent_;
};

/// It picks the dictionary of the proofreader's spelling check.
QByteArray languageOf(const model::Header& header) {
    static const QRegularExpression tag(QRegularExpression::anchoredPattern("[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*"));
    return tag.match(toQt(header.language)).hasMatch() ? QByteArray::fromStdString(header.language) : "en";
}

} // namespace

Extent writeManuscript(const model::Game& game, const QString& path) {
    if (!path.endsWith(".docx", Qt::CaseInsensitive)) {
        files::fail(path, "a manuscript is a Word document, so its name must end in .docx");
    }
    QByteArray document;
    BodyWriter body(document);
    Extent extent = Compositor(game, body).compose();
    body.finish();
    if (body.isTooLong() || document.size() > mostPartBytes) {
        files::fail(path, QString("the game is too long for one document, which holds %1 million letters in %2 MiB")
                              .arg(mostLetters / 1'000'000)
                              .arg(mostPartBytes >> 20U));
    }
    files::write(path, zipped({
                           {"[Content_Types].xml", fixedPart("content_types.xml")},
                           {"_rels/.rels", fixedPart("package_relationships.xml")},
                           {"word/document.xml", document},
                           {"word/_rels/document.xml.rels", fixedPart("document_relationships.xml")},
                           {"word/styles.xml", fixedPart("styles.xml").replace("LANGUAGE", languageOf(*game.header))},
                           {"word/numbering.xml",
                            fixedPart("numbering.xml").replace("<!--NUMBERED LISTS-->", body.numberedLists())},
                           {"word/settings.xml", fixedPart("settings.xml")},
                           {"word/footer.xml", fixedPart("footer.xml")},
                       }));
    return extent;
}

} // namespace wend::manuscript
