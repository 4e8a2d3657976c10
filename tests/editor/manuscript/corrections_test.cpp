#include "editor/manuscript/corrections.h"
#include "editor/manuscript/docx_package.h"
#include "editor/manuscript/docx_reader.h"
#include "editor/manuscript/docx_writer.h"
#include "editor/project/templates.h"
#include "player/support/files/files.h"
#include "runtime/format/project_format.h"
#include "tests/editor/manuscript/proofreader/proof_file.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

#include <random>

using namespace wend;
using namespace wend::test;

/// A game goes out as a Word document, and its corrections come back.
class CorrectionsTest : public QObject {
    Q_OBJECT

    using Edits = std::vector<std::pair<QString, QString>>;

    QTemporaryDir folder_;
    const QString file_ = folder_.filePath("proof.docx");

    /// The sample game, with these edits made in its file.
    static model::Game ferry(const Edits& edits = {}) {
        QString json = toQt(files::read(WEND_SOURCE_DIR "/tests/editor/manuscript/ferry.wend.json"));
        for (const auto& [before, after] : edits) {
            json = json.contains(before) ? json.replace(before, after) : throw std::runtime_error(toStd(before));
        }
        return format::readProject(toStd(json));
    }

    /// Without the keys of effects, which a correction makes the file spell out.
    static QString contentsOf(const model::Game& game) {
        return toQt(format::writeProject(game)).remove(QRegularExpression(R"(,\s*"key": "\w+")"));
    }

    ProofFile sent(const model::Game& game = ferry()) const {
        manuscript::writeManuscript(game, file_);
        return ProofFile(file_);
    }

    static QString refusalsIn(const manuscript::Review& review) {
        QStringList lines;
        for (const manuscript::Query& refusal : review.refusals) {
            lines << refusal.where + ": " + refusal.message;
        }
        return lines.join('\n');
    }

    /// The game with the file's corrections, or else what was refused.
    static QString takenBack(const model::Game& game, const QString& file) {
        const manuscript::Review review = manuscript::reviewCorrections(game, file);
        return review.refusals.empty() ? contentsOf(manuscript::corrected(game, review.corrections))
                                       : refusalsIn(review);
    }

    QString failureOf(const model::Game& game) const {
        try {
            manuscript::reviewCorrections(game, file_);
        } catch (const InputError& error) {
            return error.what();
        }
        return "none";
    }

    void markUp() const {
        ProofFile proof = sent();
        proof.replace("wether", trackedChange("wether", "weather")).replace("tiket", "ticket");
        proof.replace("recipt", trackedChange("recipt", "receipt {sic}")).replace("Go abord", "Go aboard");
        proof.replace("creeked", "creaked" + proof.addComment("Pat", "Or groaned?")).replace("poket", "pocket");
        proof.replace("Nobody met", betweenRuns(runOf("Nobody", "<w:i/>")) + " met").replace("pleese", "please");
        proof.replace(" Gulls", newParagraph() + "Gulls")
            .replace("a coat", "a coat" + newParagraph("WendBullet") + "a hat");
        proof.save();
    }

    static model::Game markedUpFerry() {
        return ferry({{"wether", "weather"},
                      {"tiket", "ticket"},
                      {"recipt", R"(receipt \\{sic\\})"},
                      {"abord", "aboard"},
                      {"creeked", "creaked"},
                      {"poket", "pocket"},
                      {"Nobody", "*Nobody*"},
                      {"pleese", "please"},
                      {" Gulls", R"(\n\nGulls)"},
                      {"a coat", R"(a coat\n- a hat)"}});
    }

private Q_SLOTS:
    void itReadsAsABook() {
        const QString document = sent().document;
        for (const char* part : {R"(<w:i/><w:iCs/></w:rPr><w:t xml:space="preserve">poor<)", R"("Heading1")",
                                 R"(<w:b/><w:bCs/></w:rPr><w:t xml:space="preserve">late<)", R"("WendSpeaker")",
                                 R"("WendVerse")", "⟦if paid⟧", "⟦→ The deck⟧"}) {
            QVERIFY2(document.contains(QString::fromUtf8(part)), part);
        }
        for (const char* markup : {"{", "[[", "**", "# Part", "Too wet"}) {
            QVERIFY2(!document.contains(markup), markup);
        }
    }

    void correctionsComeBackOnce() {
        markUp();
        QCOMPARE(takenBack(ferry(), file_), contentsOf(markedUpFerry()));
        const manuscript::Review review = manuscript::reviewCorrections(ferry(), file_);
        QCOMPARE(review.comments.size(), 1);
        QCOMPARE(review.comments[0].where + ' ' + review.comments[0].message, "The quay Pat: Or groaned?");
        const model::Game saved =
            format::readProject(format::writeProject(manuscript::corrected(ferry(), review.corrections)));
        const manuscript::Review again = manuscript::reviewCorrections(saved, file_);
        QVERIFY(again.corrections.empty() && again.refusals.empty());
    }

    void aFileThatLibreOfficeSavedComesBack() {
        QCOMPARE(takenBack(ferry(), WEND_SOURCE_DIR "/tests/editor/manuscript/ferry-libreoffice.docx"),
                 contentsOf(markedUpFerry()));
    }

    void todaysFileSurvivesLibreOffice() {
        const QString office = QStandardPaths::findExecutable("soffice");
        if (office.isEmpty()) {
            QSKIP("LibreOffice is not installed.");
        }
        markUp();
        QCOMPARE(QProcess::execute(office, {"-env:UserInstallation=file://" + folder_.filePath("profile"), "--headless",
                                            "--convert-to", "docx:MS Word 2007 XML", "--outdir",
                                            folder_.filePath("saved"), file_}),
                 0);
        QCOMPARE(takenBack(ferry(), folder_.filePath("saved/proof.docx")), contentsOf(markedUpFerry()));
    }

    void whatWordAddsIsNoCorrection() {
        ProofFile proof = sent();
        proof.replace(
            "Nobody met",
            "No" +
                betweenRuns(
                    R"(<w:proofErr w:type="spellStart"/><w:bookmarkStart w:id="900" )"
                    R"(w:name="_GoBack"/><w:bookmarkEnd w:id="900"/><w:r><w:lastRenderedPageBreak/></w:r>)" +
                    runOf("body",
                          R"(<w:i w:val="0"/><w:lang w:val="de"/><w:rPrChange><w:rPr><w:b/></w:rPr></w:rPrChange>)")) +
                " met");
        proof.replace("damp", betweenRuns("<w:hyperlink>" + runOf("damp") +
                                          R"(</w:hyperlink><w:r><w:instrText>PAGE</w:instrText></w:r>)"));
        proof.replace("the way.", "the way. " + newParagraph() + newParagraph()).save();
        QCOMPARE(takenBack(ferry(), file_), contentsOf(ferry()));
    }

    void trackedMovesAndJoinsAreAccepted() {
        ProofFile proof = sent();
        proof.replace("It was warm in hear.",
                      betweenRuns("<w:moveTo>" + runOf("in hear ") + "</w:moveTo>" + runOf("It was warm") +
                                  "<w:moveFrom>" + runOf(" in hear") + "</w:moveFrom>") +
                          ".");
        proof.document.insert(proof.document.lastIndexOf("</w:pPr>", proof.document.indexOf("The ferry was")),
                              R"(<w:rPr><w:del w:id="7"/></w:rPr>)");
        proof.save();
        QCOMPARE(takenBack(ferry(), file_),
                 contentsOf(ferry({{"It was warm in hear", "in hear It was warm"}, {R"(again.\n\n)", "again."}})));
    }

    void correctionsFindTheirTextsAfterTheGameHasMovedOn() {
        sent().replace("creeked", "creaked").replace("recipt", "receipt").replace("Go abord", "Go aboard").save();
        Edits meanwhile{
            {R"("id": "quay",)", R"("id": "pier", "was": ["quay"],)"},
            {R"(: "quay")", R"(: "pier")"},
            {R"({"id": "boat",)", R"({"id": "quay", "description": "Another."}, {"id": "boat",)"},
            {R"([{"id": "board",)",
             R"([{"id": "swim", "label": "Swim", "to": "island"}, {"id": "embark", "was": ["board"],)"},
            {R"({"do": "say", "text": "The plank bent."}, )", R"({"do": "say", "text": "New."}, {"do": "look"}, )"},
            {"paid", "has_paid"},
            {"Nobody met", "Somebody met"}};
        const model::Game game = ferry(meanwhile);
        meanwhile.insert(meanwhile.end(), {{"creeked", "creaked"}, {"recipt", "receipt"}, {"abord", "aboard"}});
        QCOMPARE(takenBack(game, file_), contentsOf(ferry(meanwhile)));
    }

    void aNameCanBeReplacedThroughout() {
        ProofFile proof = sent();
        proof.document.replace("The cabbin", "The cabin").replace("The purser", "The Purser");
        proof.save();
        QCOMPARE(takenBack(ferry(), file_),
                 contentsOf(ferry({{"The cabbin", "The cabin"}, {"The purser", "The Purser"}})));
    }

    void linksKeepANameThatAnotherStillHas() {
        const Edits twins{{"The island", "The cabbin"}};
        ProofFile proof = sent(ferry(twins));
        proof.document.replace(proof.document.lastIndexOf(">The cabbin<"), 12, ">The isle<");
        proof.save();
        QCOMPARE(takenBack(ferry(twins), file_), contentsOf(ferry({{"The island", "The isle"}})));
    }

    void whatIsInDoubtIsReportedAndTheRestTaken_data() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("report");
        const auto row = [](const char* words, const QString& typed, const char* report) {
            QTest::newRow(words) << words << typed << report;
        };
        row("A damp man", "A dry man", "The purser: This text was changed on both sides");
        row("The plank bent", "The plank bowed", "This text is no longer in the game");
        row("⟦else⟧", "", "The quay: The logic in this text was changed");
        row("⟦if paid⟧", "⟦if payed⟧", "The quay: The logic");
        row("⟦coins⟧", "⟦coins", "The deck: The logic");
        row("⟪", "", "The deck: The logic");
        row("While it is locked", "When locked", "A caption or a note");
        row("Stay outside", "Stay" + newParagraph() + "outside", "The deck, choice: This must stay on one line");
        row("Sleep", "", "deleted whole");
        row("Nobody", betweenRuns(runOf("Nobody", "<w:strike/>")), "The island: Some words are struck through");
    }

    void whatIsInDoubtIsReportedAndTheRestTaken() {
        QFETCH(QString, words);
        QFETCH(QString, typed);
        QFETCH(QString, report);
        sent().replace(words, typed).replace("pleese", "please").save();
        const model::Game game =
            ferry({{"A damp man", "A wet man"}, {R"({"do": "say", "text": "The plank bent."}, )", ""}});
        const manuscript::Review review = manuscript::reviewCorrections(game, file_);
        QVERIFY2(review.refusals.size() == 1 && refusalsIn(review).contains(report), qPrintable(refusalsIn(review)));
        QCOMPARE(review.corrections.size(), 1);
        QCOMPARE(review.corrections[0].after, "Three coins, please.");
    }

    void noTextTakesTheWordsOfItsNeighbour() {
        const auto expect = [&](const ProofFile& proof, const char* report) {
            proof.save();
            const manuscript::Review review = manuscript::reviewCorrections(ferry(), file_);
            return review.corrections.empty() && refusalsIn(review).contains(report);
        };
        ProofFile proof = sent();
        proof.cutParagraph("A rope creeked.");
        QVERIFY(expect(proof, "A passage was deleted whole here"));

        proof = sent();
        const QString unsealed = proof.cutParagraph("A rope creeked.").remove(QRegularExpression("<w:bookmark[^>]*>"));
        proof.document.insert(proof.document.indexOf("</w:p>", proof.document.indexOf("The plank bent.")) + 6,
                              unsealed);
        QVERIFY(expect(proof, "These words stand outside every text"));

        proof = sent();
        const qsizetype end = proof.document.indexOf("</w:p>", proof.document.indexOf("The plank bent."));
        proof.document.remove(end, proof.document.indexOf("<w:bookmarkStart", end) - end);
        QVERIFY(expect(proof, "run together"));

        proof = sent();
        QString twice = proof.cutParagraph("She knew the way.");
        twice += QString(twice).replace("knew", "lost");
        QVERIFY(expect(proof.replace("<w:sectPr>", twice + "<w:sectPr>"), "more than once"));
    }

    void unusableFilesAreRefusedWhole() {
        const auto says = [&](const char* cause, const model::Game& game = ferry()) {
            return failureOf(game).startsWith(QDir::toNativeSeparators(file_)) && failureOf(game).contains(cause);
        };
        sent();
        QVERIFY(says("another game: it begins \"The Ferry\"", ferry({{"5B0C7E52", "00000000"}})));
        const std::string whole = files::read(file_);
        files::write(file_, whole.substr(0, whole.size() / 2));
        QVERIFY(says("damaged"));
        std::string flipped = whole;
        flipped[whole.find("word/document.xml") + 400] ^= 1;
        files::write(file_, flipped);
        QVERIFY(says("damaged"));
        files::write(file_, "Dear author,");
        QVERIFY(says("not a .docx"));
        sent().replace("</w:body>", "").save();
        QVERIFY(says("damaged: word/document.xml, line 1"));
        sent().replace("<w:document", R"(<!DOCTYPE d [<!ENTITY a "b">]><w:document)").save();
        QVERIFY(says("document type"));
        sent().replace("<w:body>", "<w:body>" + QString("<w:sdt>").repeated(100'000)).save();
        QVERIFY(says("nested more than"));
        ProofFile bare = sent();
        bare.document.remove(QRegularExpression("<w:bookmark[^>]*>"));
        bare.save();
        QVERIFY(says("no manuscript that Wend wrote"));
        QVERIFY(QFile::resize(file_, manuscript::mostDocxBytes + 1));
        QVERIFY(says("larger than 64 MiB"));
    }

    void aZipThatUnpacksWithoutEndIsRefused() {
        const QByteArray rels = R"(<Rs><R Type="/officeDocument" Target="body"/></Rs>)";
        const QByteArray body(manuscript::mostPartBytes + (1 << 20), ' ');
        QByteArray zip = QByteArray::fromStdString(manuscript::zipped({{"_rels/.rels", rels}, {"body", body}}));
        files::write(file_, zip.toStdString());
        QVERIFY(failureOf(ferry()).endsWith("its part body is larger than 128 MiB"));
        // Now it claims to unpack to one byte.
        const QByteArray size = QByteArray::fromHex("00001008");
        QVERIFY(zip.contains(size));
        files::write(file_, zip.replace(size, QByteArray::fromHex("01000000")).toStdString());
        QVERIFY(failureOf(ferry()).endsWith("its part body is larger than 128 MiB"));
    }

    void whatIsPastALimitIsRefused_data() {
        QTest::addColumn<QString>("xml");
        QTest::addColumn<QString>("cause");
        const auto numbered = [](const QString& pattern, int count) {
            QString all;
            for (int number = 0; number < count; ++number) {
                all += pattern.arg(number, 5, 16, QChar('0'));
            }
            return all;
        };
        QTest::newRow("attributes") << "<w:p" + numbered(" a%1='>'", 501) + "/>" << "more than 500 attributes";
        const QString declaring = "<w:sdt" + numbered(" xmlns:a%1='a'", 200) + '>';
        QTest::newRow("namespaces") << declaring.repeated(3) << "More than 500 namespaces";
        QTest::newRow("references") << "<w:r>" + QString("<w:commentReference/>").repeated(100'001) + "</w:r>"
                                    << "more than 100000 comments and notes";
        const QString seal = "<w:bookmarkStart w:name='_wn%1" + QString("a").repeated(32) + "'/>";
        QTest::newRow("refusals") << "<w:p>" + runOf(QString(300'000, ' ')) + numbered(seal, 10'001) + "</w:p>"
                                  << "more than 10000 of its changes cannot be taken";
        QTest::newRow("letters") << runOf(QString(manuscript::mostLetters + 1, 'a')) << "more than 20000000 letters";
    }

    void whatIsPastALimitIsRefused() {
        QFETCH(QString, xml);
        QFETCH(QString, cause);
        sent().replace("<w:sectPr>", xml + "<w:sectPr>").save();
        const QString failure = failureOf(ferry());
        QVERIFY2(failure.contains("proof.docx: ") && failure.contains(cause), qPrintable(failure));
    }

    void commentsAreListedOnceAndHaveALimit() {
        ProofFile proof = sent();
        proof.replace("damp", "damp" + proof.addComment("Pat", "Wet?").repeated(3)).save();
        QCOMPARE(manuscript::reviewCorrections(ferry(), file_).comments.size(), 1U);
        proof.addComment("Pat", QString(2'000'000, 'a'));
        proof.save();
        QVERIFY(failureOf(ferry()).endsWith("it has more than 2000000 letters in its comments and notes"));
    }

    void anAuthorsTextStaysText() {
        const QString words = "</w:t></w:r><w:p/> &amp; ]]> <!--NUMBERED LISTS--> %1 🌊";
        const model::Game game = ferry({{"The Ferry", words + R"(\u0000\u001b\uffff)"}, {"A damp man.", words}});
        QVERIFY(sent(game).document.count(words.toHtmlEscaped()) >= 2);
        QCOMPARE(takenBack(game, file_), contentsOf(game));
    }

    void aGameWithNoIfidIsKnownByItsTexts() {
        const Edits nameless{{"5B0C7E52-8E0B-4C53-9A49-0D6A1C1F7A11", ""}};
        sent(ferry(nameless));
        QCOMPARE(failureOf(ferry({nameless[0], {"The Ferry", "The Boat"}})), "none");
        QVERIFY(failureOf(format::readProject(R"({"wend": 2, "title": "Other"})")).contains("another game"));
    }

    void randomCorrectionsToEveryTemplateComeBackExactly() {
        std::mt19937 random(5);
        int made = 0;
        const QString wendsOwnWords = sent(instantiateTemplate("blank").game).document;
        for (const Template& entry : templates()) {
            const model::Game game = instantiateTemplate(entry.name).game;
            ProofFile proof = sent(game);
            QString expected = contentsOf(game);
            QCOMPARE(takenBack(game, file_), expected);
            for (auto found = QRegularExpression("(?<=[a-z] )[a-z]{6,}(?= [a-z])").globalMatch(QString(proof.document));
                 found.hasNext();) {
                const QString word = found.next().captured();
                if (random() % 3 != 0 || expected.count(word) != 1 || proof.document.count(word) != 1 ||
                    wendsOwnWords.contains(word)) {
                    continue;
                }
                const QString better = QString(word).insert(static_cast<qsizetype>(random() % word.size()), "é&");
                const qsizetype run = proof.document.lastIndexOf("<w:r>", proof.document.indexOf(word));
                const bool isPlain = QStringView(proof.document).mid(run).startsWith(u"<w:r><w:t");
                proof.replace(word,
                              isPlain && random() % 2 == 0 ? trackedChange(word, better) : better.toHtmlEscaped());
                expected.replace(word, better);
                ++made;
            }
            proof.save();
            QCOMPARE(takenBack(game, file_), expected);
        }
        QVERIFY(made > 100);
    }
};

WEND_SUITE(CorrectionsTest)

#include "corrections_test.moc"
