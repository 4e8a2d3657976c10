#include "editor/export/book/epub/epub.h"
#include "editor/export/book/pdf/pdf.h"
#include "editor/project/walkthrough_files.h"
#include "player/support/files/files.h"
#include "runtime/protocol/walkthrough.h"
#include "tests/editor/export/book/book_games.h"
#include "tests/editor/export/book/printed_book.h"
#include "tests/support/suite.h"

#include <QFontMetrics>
#include <QProcess>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

namespace wend::test {
namespace {

const QString everyKindOfText = WEND_SOURCE_DIR "/tests/editor/export/book/ford";

book::Edition editionFor(const Game& game, const QString& folder = {}) {
    return book::editionOf(*game, book::sectionsOf(*game), folder);
}

/// The EPUB, and the PDF too where there are tools to read it.
std::vector<PrintedBook> printingsOf(const book::Edition& edition) {
    std::vector<PrintedBook> books{readEpub(book::epubOf(edition))};
    if (hasPoppler()) {
        books.push_back(readPdf(book::pdfOf(edition)));
    }
    return books;
}

/// The line at which the book parts from the game; empty if it never does.
QString whereItParts(const PrintedBook& printed, const Game& game, const Walkthrough& walkthrough) {
    Opening opening;
    auto line = walkthrough.lines.begin();
    while (line != walkthrough.lines.end() && addToOpening(opening, line->text)) {
        ++line;
    }
    Session session(game, opening);
    BookReader reader(printed);
    if (!reader.follow(session, {})) {
        return "the opening";
    }
    for (; line != walkthrough.lines.end(); ++line) {
        const bool isMove = !line->text.starts_with("expect") && obeyLine(session, line->text);
        if (isMove && !reader.follow(session, line->text)) {
            return QString("line %1: %2").arg(line->number).arg(toQt(line->text));
        }
    }
    return {};
}

Walkthrough randomWalk(const Game& game, std::uint32_t seed) {
    Walkthrough walkthrough{{{1, "seed " + std::to_string(seed)}}};
    QRandomGenerator random(seed);
    for (Session session(game, {seed}); !session.screen().moves.empty() && walkthrough.lines.size() < 20;) {
        const std::vector<Offer>& moves = session.screen().moves;
        walkthrough.lines.push_back(
            {static_cast<int>(walkthrough.lines.size()) + 1, moves[random.bounded(static_cast<int>(moves.size()))].id});
        session.perform(walkthrough.lines.back().text);
    }
    return walkthrough;
}

Game gameInHebrew() {
    return gameOf(R"("title": "הגשר <b>&", "language": "he", "messages": {"book_turn": "עברו אל **{section}**"},
        "locations": [{"id": "start", "description": "לילה \u0001 <i>על</i> הגשר.",
                       "exits": [{"id": "a", "label": "ימינה", "to": "a"}, {"id": "b", "label": "שמאלה", "to": "b"}]},
                      {"id": "a", "description": "Αθήνα, Москва"}, {"id": "b", "description": "مرحبا"}])");
}

} // namespace

class ReadBackTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachWalkthroughCanBeFollowed_data() {
        QTest::addColumn<QString>("folder");
        for (const char* folder :
             {"templates/story", "tests/editor/export/book/ford", "tests/games/cloak-of-darkness"}) {
            QTest::newRow(folder) << folder;
        }
    }
    void eachWalkthroughCanBeFollowed() {
        QFETCH(const QString, folder);
        const Game game = gameIn(folder);
        const Walkthroughs walkthroughs = readWalkthroughs(files::findProject(WEND_SOURCE_DIR "/" + folder));
        QVERIFY(walkthroughs.size() >= 2);
        const book::Edition edition = editionFor(game, WEND_SOURCE_DIR "/" + folder);
        for (const PrintedBook& printed : printingsOf(edition)) {
            QCOMPARE(printed.sections.size(), std::ssize(edition.sections));
            QCOMPARE(faultInLinks(printed), "");
            for (const auto& [name, text] : walkthroughs) {
                QCOMPARE(name + whereItParts(printed, withDiceUntold(game), Walkthrough::parse(text)), name);
            }
            for (const auto& [number, page] : printed.pages) {
                QVERIFY(!page.endsWithNumber);
                QCOMPARE(page.foot, QString::number(number));
                const QString range = book::sectionRange(page.firstSection - 1, page.lastSection - 1);
                QCOMPARE(page.head, range + ' ' + edition.title);
            }
        }
    }

    void aWrongTurnOrAWrongWordIsNoticed() {
        const Game game = gameIn("templates/story");
        const Walkthrough sundays =
            Walkthrough::parse(files::read(WEND_SOURCE_DIR "/templates/story/walkthroughs/sundays.walk"));
        PrintedBook misprinted = readEpub(book::epubOf(editionFor(game)));
        PrintedBook misdirected = misprinted;
        misprinted.sections.replaceInStrings("smoked eel", "smoked ham");
        QVERIFY(whereItParts(misprinted, game, sundays).endsWith("go willow"));
        misdirected.sections.replaceInStrings(QRegularExpression(R"(Marshal turn to \d+)"), "Marshal turn to 1");
        QVERIFY(whereItParts(misdirected, game, sundays).endsWith("go marshal"));
        QVERIFY(!faultInLinks(misdirected).isEmpty());
    }

    void randomPlaysOfRandomStoriesCanBeFollowed() {
        int books = 0;
        for (std::uint32_t seed = 101; seed <= 112; ++seed) {
            const Game game = randomStory(seed);
            const std::vector<book::Section> sections = sectionsIfSmall(game);
            if (sections.empty()) {
                continue;
            }
            ++books;
            const Game untold = withDiceUntold(game);
            for (const PrintedBook& printed : printingsOf(book::editionOf(*game, sections, {}))) {
                const QString name = QString::number(seed);
                QCOMPARE(name + faultInLinks(printed), name);
                for (std::uint32_t play = 1; play <= 4; ++play) {
                    QCOMPARE(name + whereItParts(printed, untold, randomWalk(untold, play)), name);
                }
            }
        }
        QVERIFY(books >= 6);
    }

    void theFrontOfTheBookSaysWhatItIs() {
        for (const PrintedBook& printed :
             printingsOf(editionFor(gameIn("tests/editor/export/book/ford"), everyKindOfText))) {
            const QString front = printed.front.normalized(QString::NormalizationForm_KC).simplified();
            for (const char* words :
                 {"The Ford", "A river, a toll and a troll.", "Content warning", "Credits", "Version: 1.1",
                  "How to play", "You will need 2 dice with 6 sides.", "To begin"}) {
                QVERIFY2(front.contains(words), words);
            }
        }
    }

    void thePdfHasItsFontsPicturesAndMetadata() {
        if (!hasPoppler()) {
            QSKIP("Poppler's tools are not installed.");
        }
        const QByteArray pdf = book::pdfOf(editionFor(gameIn("tests/editor/export/book/ford"), everyKindOfText));
        const QString information = popplerOn(pdf, "pdfinfo").simplified();
        for (const char* words : {"Title: The Ford", "5B0C9E52-7C1D-4E0B-9A55-3D6F0E8A21C4", "(A5)"}) {
            QVERIFY2(information.contains(words), qPrintable(information));
        }
        QVERIFY(pdf.contains("/Lang (en-GB)"));
        QVERIFY(pdf.contains(QByteArray("example.org/ford").toHex()));
        const QStringList fonts = popplerOn(pdf, "pdffonts").trimmed().split('\n').mid(2);
        QVERIFY(!fonts.isEmpty());
        QCOMPARE(fonts.filter(QRegularExpression(R"(yes +(yes|no) +yes +\d+ +0)")), fonts);
        QVERIFY(popplerOn(pdf, "pdfimages", {"-list"}).count(" image ") >= 3);
    }

    void anAuthorsTextStaysText() {
        const QString words = "</p><u>R&amp;D</u> %1 ) endobj >>";
        const book::Edition edition = editionFor(gameOf(
            QString(R"("title": "@", "author": "@\u0022", "blurb": "@", "ifid": "@", "language": "en\n", "locations": [
                {"id": "start", "description": "@", "exits": [{"id": "a", "label": "@", "to": "a"},
                                                              {"id": "b", "label": "On", "to": "b"}]},
                {"id": "a", "description": "Left."}, {"id": "b", "description": "Right."}])")
                .replace('@', words)));
        QCOMPARE(edition.language, "und");
        const auto letters = [](const QString& text) { return text.simplified().remove(' '); };
        for (const PrintedBook& printed : printingsOf(edition)) {
            QVERIFY2(letters(printed.front).count(letters(words)) >= 3, qPrintable(printed.front));
            QCOMPARE(letters(printed.sections.at(0)).count(letters(words)), 2);
        }
        for (const auto& [name, bytes] : unzipped(book::epubOf(edition))) {
            QXmlStreamReader xml(bytes);
            while ((name.endsWith(".xhtml") || name.endsWith(".opf")) && !xml.atEnd()) {
                xml.readNext();
                QVERIFY2(!xml.hasError() && xml.name() != u"u", qPrintable(name));
            }
        }
        if (hasPoppler()) {
            QCOMPARE(popplerOn(book::pdfOf(edition), "pdfinfo").count(words), 4);
        }
    }

    void aBookMayReadFromTheRight() {
        const book::Edition edition = editionFor(gameInHebrew());
        const std::map<QString, QByteArray> epub = unzipped(book::epubOf(edition));
        QVERIFY(epub.at("wend/gamebook.opf").contains(R"(page-progression-direction="rtl")"));
        QVERIFY(epub.at("wend/gamebook.opf").contains("<dc:language>he</dc:language>"));
        QVERIFY(epub.at("wend/sections-1.xhtml").contains(R"(dir="rtl")"));
        QVERIFY(epub.at("wend/sections-1.xhtml").contains("&lt;i&gt;על&lt;/i&gt;"));
        QVERIFY(epub.at("wend/sections-1.xhtml").contains("עברו אל <strong>"));
        if (!hasPoppler()) {
            return;
        }
        const QByteArray pdf = book::pdfOf(edition);
        QVERIFY(pdf.contains("/Direction /R2L"));
        // The left third of the first page of sections has the turns, and the right third the choices.
        const auto third = [&](int x) {
            return popplerOn(pdf, "pdftotext",
                             {"-f", "5", "-x", QString::number(x), "-y", "0", "-W", "150", "-H", "600"}, {"-"})
                .remove(' ');
        };
        QVERIFY(third(0).contains("עברו") && !third(0).contains("ימינה"));
        QVERIFY(third(270).contains("ימינה") && !third(270).contains("עברו"));
        QVERIFY(popplerOn(pdf, "pdftotext", {}, {"-"}).contains("Αθήνα, Москва"));
    }

    void aCharacterThatNoFontHasIsNamed() {
        const QString rare = "\U00030EDD";
        if (QFontMetrics(QFont()).inFontUcs4(rare.toUcs4().front())) {
            QSKIP("This computer has a font even for the rarest Chinese characters.");
        }
        QString refusal;
        try {
            book::pdfOf(
                editionFor(gameOf(QString(R"("locations": [{"id": "start", "description": "Soup %1"}])").arg(rare))));
        } catch (const InputError& error) {
            refusal = toQt(error.what());
        }
        QVERIFY2(refusal.contains("U+30EDD") && refusal.contains("Soup"), qPrintable(refusal));
    }

    void theGamesOwnFontIsInBothBooks() {
        const QString font = "/usr/share/fonts/truetype/noto/NotoSerifDisplay-Regular.ttf";
        if (!QFile::exists(font) || !hasPoppler()) {
            QSKIP("The Noto fonts or Poppler's tools are not installed.");
        }
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(font, folder.filePath("own.ttf")));
        const book::Edition edition =
            editionFor(gameOf(R"("look": {"font": "own.ttf"}, "locations": [{"id": "start"}])"), folder.path());
        QVERIFY(popplerOn(book::pdfOf(edition), "pdffonts").contains("NotoSerifDisplay"));
        const std::map<QString, QByteArray> epub = unzipped(book::epubOf(edition));
        QVERIFY(epub.at("wend/font.ttf").toStdString() == files::read(font));
        QVERIFY(epub.at("wend/book.css").contains("url(font.ttf)"));
    }

    void theEpubPassesEpubcheck() {
        const QString jar = "/usr/share/java/epubcheck.jar";
        if (!QFile::exists(jar) || QStandardPaths::findExecutable("java").isEmpty()) {
            QSKIP("epubcheck is not installed.");
        }
        const QTemporaryDir folder;
        for (const book::Edition& edition :
             {editionFor(gameIn("tests/editor/export/book/ford"), everyKindOfText), editionFor(gameInHebrew())}) {
            files::write(folder.filePath("book.epub"), book::epubOf(edition).toStdString());
            QProcess check;
            check.setProcessChannelMode(QProcess::MergedChannels);
            check.start("java",
                        {"-XX:TieredStopAtLevel=1", "-jar", jar, "--failonwarnings", folder.filePath("book.epub")});
            QVERIFY(check.waitForFinished(280'000));
            QVERIFY2(check.exitCode() == 0, check.readAll().constData());
        }
    }
};

WEND_SUITE(ReadBackTest)

} // namespace wend::test

#include "read_back_test.moc"
