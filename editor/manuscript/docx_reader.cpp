#include "editor/manuscript/docx_reader.h"

#include "editor/manuscript/docx_package.h"
#include "editor/manuscript/docx_part.h"
#include "player/support/files/files.h"

#include <QHash>

#include <algorithm>
#include <utility>

namespace wend::manuscript {
namespace {

constexpr int mostRemarks = 100'000;
constexpr std::size_t mostRemarkLetters = 2'000'000;

/// How many more of something a file may have.
class Allowance {
public:
    Allowance(const Package& package, std::size_t most, const char* what)
        : package_(package), most_(most), what_(what) {}

    void spend() {
        if (++spent_ > most_) {
            files::fail(package_.path(), QString("it has more than %1 %2").arg(most_).arg(what_));
        }
    }

private:
    const Package& package_;
    std::size_t most_;
    const char* what_;
    std::size_t spent_ = 0;
};

/// The emphasis that each character style gives, by its id.
using CharacterStyles = QHash<QString, std::uint8_t>;

std::uint8_t readEmphasis(PartReader& part, const CharacterStyles& styles, std::uint8_t emphasis) {
    part.forEachChild([&] {
        const QString value = part.attribute(u"val");
        const auto set = [&](QStringView element, std::uint8_t bit) {
            if (part.isAt(element)) {
                emphasis = value == "0" || value == "false" || value == "off" ? emphasis & ~bit : emphasis | bit;
            }
        };
        if (part.isAt(u"rStyle")) {
            emphasis |= styles.value(value);
        }
        set(u"i", style::italic);
        set(u"b", style::bold);
        set(u"strike", style::struck);
    });
    return emphasis;
}

CharacterStyles readCharacterStyles(const Package& package, const QString& name) {
    CharacterStyles styles;
    if (const std::optional<QByteArray> bytes = package.part(name)) {
        PartReader part(package, name, *bytes);
        part.read([&] {
            if (part.attribute(u"type") == "character") {
                const QString id = part.attribute(u"styleId");
                part.forEachChild([&] {
                    if (part.isAt(u"basedOn")) {
                        styles.insert(id, styles.value(part.attribute(u"val")));
                    } else if (part.isAt(u"rPr")) {
                        styles.insert(id, readEmphasis(part, styles, styles.value(id)));
                    }
                });
            }
        });
    }
    return styles;
}

/// The letters of a document or of a comment, and what is anchored among them. Positions count letters.
struct Flow {
    struct Bookmark {
        Seal seal;
        std::size_t paragraph = 0;
        std::size_t begin = 0;
        std::size_t end = 0;
    };

    /// Of a comment or a note: "comment 3".
    struct Reference {
        QString id;
        std::size_t at = 0;
    };

    std::vector<Character> characters;
    std::vector<std::size_t> paragraphEnds;
    std::vector<Bookmark> bookmarks;
    std::vector<Reference> references;
};

class FlowReader {
public:
    FlowReader(const Package& package, PartReader& part, const CharacterStyles& styles, Allowance& letters)
        : part_(part), styles_(styles), letters_(letters), bookmarks_(package, Seal::mostPassages, "passages"),
          references_(package, mostRemarks, "comments and notes") {}

    /// Reads the inside of the element at hand.
    Flow read() {
        readChildren();
        // Bookmarks at one spot come in any order.
        std::stable_sort(flow_.bookmarks.begin(), flow_.bookmarks.end(), [](const auto& a, const auto& b) {
            return std::pair(a.begin, a.seal.number) < std::pair(b.begin, b.seal.number);
        });
        return std::move(flow_);
    }

private:
    void readChildren() {
        part_.forEachChild([this] { readElement(); });
    }

    void readElement() {
        if (part_.isAt(u"p")) {
            readParagraph();
        } else if (part_.isAt(u"pPr")) {
            readParagraphProperties();
        } else if (part_.isAt(u"r")) {
            emphasis_ = 0;
            part_.forEachChild([this] { readRunContent(); });
        } else if (part_.isAt(u"del") || part_.isAt(u"moveFrom")) {
            // Its letters go, but a bookmark among them still counts.
            ++deletions_;
            readChildren();
            --deletions_;
        } else if (part_.isAt(u"bookmarkStart")) {
            readBookmark(part_.attribute(u"name"));
        } else if (!part_.isAt(u"Fallback")) {
            // Insertions, links, content controls and tables only wrap what counts.
            readChildren();
        }
    }

    void readBookmark(const QString& name) {
        const std::size_t here = flow_.characters.size();
        if (const std::optional<Seal> seal = Seal::fromName(name)) {
            bookmarks_.spend();
            openBookmarks_.insert(seal->nameOfEnd(), flow_.bookmarks.size());
            flow_.bookmarks.push_back({*seal, paragraph_, here, here});
        } else if (openBookmarks_.contains(name)) {
            flow_.bookmarks[openBookmarks_.take(name)].end = here;
        }
    }

    void readParagraph() {
        block_ = script::Block::Plain;
        isEndDeleted_ = false;
        readChildren();
        if (!isEndDeleted_) {
            add(paragraphBreak);
            paragraph_ = flow_.characters.size();
            flow_.paragraphEnds.push_back(paragraph_);
        }
    }

    void readParagraphProperties() {
        part_.forEachChild([this] {
            if (part_.isAt(u"pStyle")) {
                const QString name = part_.attribute(u"val").toLower();
                block_ = wordIn<script::Block>(script::blockNames, toStd(name.startsWith("wend") ? name.mid(4) : ""))
                             .value_or(script::Block::Plain);
            } else if (part_.isAt(u"rPr")) {
                part_.forEachChild([this] { isEndDeleted_ |= part_.isAt(u"del") || part_.isAt(u"moveFrom"); });
            }
        });
    }

    void readRunContent() {
        if (part_.isAt(u"rPr")) {
            emphasis_ = readEmphasis(part_, styles_, 0);
        } else if (part_.isAt(u"t")) {
            addText(part_.text());
        } else if (part_.isAt(u"tab")) {
            add(U'\t');
        } else if (part_.isAt(u"cr") || (part_.isAt(u"br") && part_.attribute(u"type") != "page")) {
            add(lineBreak);
        } else if (part_.isAt(u"noBreakHyphen")) {
            add(U'\u2011');
        } else if (part_.isAt(u"softHyphen")) {
            add(U'\u00AD');
        }
        for (const auto& [element, kind] : {std::pair{u"commentReference", "comment"},
                                            {u"footnoteReference", "footnote"},
                                            {u"endnoteReference", "endnote"}}) {
            if (part_.isAt(element)) {
                references_.spend();
                flow_.references.push_back({kind + (' ' + part_.attribute(u"id")), flow_.characters.size()});
            }
        }
    }

    void addText(const QString& text) {
        for (qsizetype at = 0; at < text.size(); ++at) {
            if (text[at].isHighSurrogate() && at + 1 < text.size()) {
                add(QChar::surrogateToUcs4(text[at], text[at + 1]));
                ++at;
            } else {
                add(text[at].unicode());
            }
        }
    }

    void add(char32_t letter) {
        if (deletions_ == 0) {
            letters_.spend();
            flow_.characters.push_back({letter, emphasis_, block_});
        }
    }

    PartReader& part_;
    const CharacterStyles& styles_;
    Allowance& letters_;
    Allowance bookmarks_;
    Allowance references_;
    Flow flow_;
    /// The positions in the flow's list of bookmarks, by the names of their ends.
    QHash<QString, std::size_t> openBookmarks_;
    std::size_t paragraph_ = 0;
    script::Block block_ = script::Block::Plain;
    std::uint8_t emphasis_ = 0;
    int deletions_ = 0;
    bool isEndDeleted_ = false;
};

/// The words of each comment and note, by the id that a Reference has.
QHash<QString, QString> readRemarks(const Package& package, const QString& document) {
    QHash<QString, QString> remarks;
    Allowance count(package, mostRemarks, "comments and notes");
    Allowance letters(package, mostRemarkLetters, "letters in its comments and notes");
    for (const QString kind : {"comment", "footnote", "endnote"}) {
        const QString name = package.related(document, kind + 's');
        if (const std::optional<QByteArray> bytes = package.part(name)) {
            PartReader part(package, name, *bytes);
            part.read([&] {
                count.spend();
                const QString id = kind + ' ' + part.attribute(u"id");
                const QString author = part.attribute(u"author");
                const CharacterStyles none;
                const QString words =
                    galleyOf(FlowReader(package, part, none, letters).read().characters).toString().trimmed();
                remarks.insert(id, author.isEmpty() ? words : author + ": " + words);
            });
        }
    }
    return remarks;
}

/// Cuts the flow into passages. Each takes whole paragraphs up to the next, since what is typed at either end may
/// fall outside its bookmarks.
class PassageCutter {
public:
    PassageCutter(const Flow& flow, QHash<QString, QString> remarks) : flow_(flow), remarks_(std::move(remarks)) {
        for (std::size_t at = 1; at < flow_.characters.size(); ++at) {
            if (flow_.characters[at - 1].isBlank() && !flow_.characters[at].isBlank()) {
                wordStarts_.push_back(at);
            }
        }
    }

    std::vector<Passage> cut() {
        const std::vector<Flow::Bookmark>& bookmarks = flow_.bookmarks;
        for (std::size_t i = 0; i < bookmarks.size(); ++i) {
            const Flow::Bookmark& bookmark = bookmarks[i];
            takeUnsealed(beginOf(i));
            const bool isLast = i + 1 == bookmarks.size();
            const std::size_t next = isLast ? flow_.characters.size() : beginOf(i + 1);
            const bool isFollowed = !isLast && bookmarks[i + 1].seal.number == bookmark.seal.number + 1;
            // What stands between this one and a passage out of turn may belong to a third, whose seal is lost.
            const std::size_t end = isFollowed ? next : std::min(next, paragraphEndFrom(bookmark.end));
            const bool runsOn = !isLast && hasWords(std::max(at_, bookmarks[i + 1].paragraph), next) &&
                                hasWords(next, paragraphEndFrom(next + 1));
            const bool hasDoubtfulEnd =
                !isFollowed && bookmark.seal.kind != Seal::Kind::Last && hasWords(bookmark.end, end);
            const bool isRunInto = hasWords(bookmark.paragraph, at_) && hasWords(at_, end);
            Passage& passage = take(end);
            passage.seal = bookmark.seal;
            passage.isRunTogether = runsOn || hasDoubtfulEnd || isRunInto;
        }
        takeUnsealed(flow_.characters.size());
        markGaps();
        return std::move(passages_);
    }

private:
    std::size_t beginOf(std::size_t i) const {
        const Flow::Bookmark& bookmark = flow_.bookmarks[i];
        const bool sharesParagraph = i > 0 && (flow_.bookmarks[i - 1].paragraph == bookmark.paragraph ||
                                               flow_.bookmarks[i - 1].end > bookmark.paragraph);
        return sharesParagraph ? bookmark.begin : bookmark.paragraph;
    }

    /// The first position from `at` on that follows the end of a paragraph.
    std::size_t paragraphEndFrom(std::size_t at) const {
        const auto end = std::lower_bound(flow_.paragraphEnds.begin(), flow_.paragraphEnds.end(), at);
        return end == flow_.paragraphEnds.end() ? flow_.characters.size() : *end;
    }

    bool hasWords(std::size_t begin, std::size_t end) const {
        if (begin < end && flow_.characters[begin].isBlank()) {
            const auto next = std::lower_bound(wordStarts_.begin(), wordStarts_.end(), begin);
            return next != wordStarts_.end() && *next < end;
        }
        return begin < end;
    }

    Passage& take(std::size_t end) {
        end = std::max(end, at_);
        Passage& passage = passages_.emplace_back();
        const std::span characters = std::span(flow_.characters).subspan(at_, end - at_);
        passage.characters.assign(characters.begin(), characters.end());
        for (; reference_ < flow_.references.size() && flow_.references[reference_].at < end; ++reference_) {
            // One that is referred to again is listed once.
            if (const QString& id = flow_.references[reference_].id; remarks_.contains(id)) {
                passage.comments << remarks_.take(id);
            }
        }
        at_ = end;
        return passage;
    }

    void takeUnsealed(std::size_t end) {
        if (hasWords(at_, end)) {
            take(end);
        }
    }

    void markGaps() {
        std::vector<bool> isThere(Seal::mostPassages + 1);
        for (const Flow::Bookmark& bookmark : flow_.bookmarks) {
            isThere[bookmark.seal.number] = true;
        }
        for (Passage& passage : passages_) {
            passage.precedesGap =
                passage.seal && passage.seal->kind != Seal::Kind::Last && !isThere[passage.seal->number + 1];
        }
    }

    const Flow& flow_;
    QHash<QString, QString> remarks_;
    /// Where each run of blanks ends, so that none is gone through again for every bookmark in it.
    std::vector<std::size_t> wordStarts_;
    std::size_t at_ = 0;
    std::size_t reference_ = 0;
    std::vector<Passage> passages_;
};

} // namespace

std::vector<Passage> readPassages(const QString& path) {
    const Package package(path);
    const QString name = package.related({}, "officeDocument");
    if (name.isEmpty()) {
        files::fail(path, "this is not a .docx file. Save it as a Word document (.docx)");
    }
    const std::optional<QByteArray> bytes = package.part(name);
    if (!bytes) {
        package.failAsDamaged(name + " is missing");
    }
    const CharacterStyles styles = readCharacterStyles(package, package.related(name, "styles"));
    Flow flow;
    Allowance letters(package, mostLetters, "letters");
    PartReader part(package, name, *bytes);
    part.read([&] {
        if (part.isAt(u"body")) {
            flow = FlowReader(package, part, styles, letters).read();
        }
    });
    return PassageCutter(flow, readRemarks(package, name)).cut();
}

QString paragraphStyleOf(script::Block block) {
    const QString name = toQt(nameIn(script::blockNames, block));
    return "Wend" + name.left(1).toUpper() + name.mid(1);
}

} // namespace wend::manuscript
