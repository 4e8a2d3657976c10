#include "runtime/base/normalisation.h"
#include "runtime/base/unicode.h"
#include "tests/runtime/fixtures.h"
#include "tests/support/suite.h"

#include <random>

namespace wend::test {

class LettersTest : public QObject {
    Q_OBJECT

    static Game gameOfCase(const QString& name) {
        return loadGame(files::read(WEND_SOURCE_DIR "/tests/cases/text/" + name + ".wend.json"));
    }

    /// Qt has tables of its own, of another version of Unicode.
    static bool isKnownToBoth(char32_t codePoint) {
        const QChar::UnicodeVersion since = QChar::unicodeVersion(codePoint);
        return since != QChar::Unicode_Unassigned && since <= QChar::Unicode_13_0 && !QChar::isSurrogate(codePoint);
    }

    static std::string firstProblemWith(const std::string& description) {
        const Game game =
            loadGame(projectWith(R"("variables": [{"id": "café"}])", "\"description\": " + compactJson(description)));
        return problemsOf(game).empty() ? "" : problemsOf(game).front().message;
    }

private Q_SLOTS:
    void everyCharacterAgreesWithQt() {
        for (char32_t codePoint = 1; codePoint < 0x20000; ++codePoint) {
            if (!isKnownToBoth(codePoint) || codePoint == QChar::ByteOrderMark) {
                continue;
            }
            const QString one = QString::fromUcs4(&codePoint, 1);
            const std::string text = toStd(one);
            const bool isLetterToQt = QChar::isLetter(codePoint) || QChar::isMark(codePoint) ||
                                      QChar::category(codePoint) == QChar::Number_Letter;
            const bool agrees =
                inCapitals(text) == toStd(one.toUpper()) && inSmallLetters(text) == toStd(one.toLower()) &&
                composed(text) == toStd(one.normalized(QString::NormalizationForm_C)) &&
                isLetter(codePoint) == isLetterToQt && isWhiteSpace(codePoint) == QChar::isSpace(codePoint) &&
                digitValue(codePoint).value_or(-1) == (QChar::isDigit(codePoint) ? QChar::digitValue(codePoint) : -1);
            if (!agrees) {
                QFAIL(qPrintable("U+" + QString::number(codePoint, 16)));
            }
        }
    }

    void randomAccentsComposeAsInQt() {
        const std::u32string parts =
            U"aeoAséệÅḋ\u0300\u0301\u0302\u0307\u030A\u0323\u0328\u031B\u0344\u212Bα\u0313\u0345"
            U"\u1112\u1161\u11AB하한か\u3099\u09C7\u09BE\u0958";
        std::minstd_rand random(1);
        for (int trial = 0; trial < 5000; ++trial) {
            std::u32string text;
            for (auto length = 1 + random() % 6; length > 0; --length) {
                text += parts[random() % parts.size()];
            }
            QCOMPARE(toQt(composed(toUtf8(text))),
                     QString::fromStdU32String(text).normalized(QString::NormalizationForm_C));
        }
    }

    void caseFollowsTheLanguage() {
        VERIFY_CONTAINS(Session(gameOfCase("letter-case")).screen().passage.text, "ILIK izmir VIỆT ȚARĂ");
        COMPARE_TEXT(inCapitals("iyi şəki, piñata", "az-Latn"), "İYİ ŞƏKİ, PIÑATA");
        COMPARE_TEXT(inCapitals("iyi straße", "de"), "IYI STRASSE");
        COMPARE_TEXT(inSmallLetters("ISI I\u0307", "TR"), "ısı i");
        COMPARE_TEXT(inSmallLetters("ΟΔΥΣΣΕΥΣ, Σ", "el"), "οδυσσευς, σ");
        COMPARE_TEXT(inSmallLetters("Ì", "lt"), "i\u0307\u0300");
        COMPARE_TEXT(inCapitals("i\u0307\u0300", "lt"), "I\u0300");
    }

    void aCapitalOfAnotherLengthKeepsLinksInPlace() {
        Session session = sessionWith(R"("language": "tr", "messages": {"taken": "işte *{self}*"},
            "entities": [{"id": "key", "name": "anahtar", "in": "hall", "portable": true}])");
        session.perform("take key");
        const Passage& passage = session.screen().passage;
        COMPARE_TEXT(passage.text, "İşte anahtar");
        COMPARE_TEXT(passage.text.substr(passage.marks.at(0).begin), "anahtar");
        QCOMPARE(passage.paragraphs.at(0).end, passage.text.size());
    }

    void namesAreFoundInAnyCaseAndOnlyAsWholeWords() {
        const Session session = sessionWith(
            R"("entities": [{"id": "sword", "name": "épée", "in": "hall"}, {"id": "vi", "in": "hall"},
                            {"id": "seal", "name": "Ấn", "in": "hall"}])",
            R"("description": "“Việt.” E\u0301PE\u0301E.")");
        const Passage& passage = session.screen().passage;
        const Passage::Mark* link = passage.findLink("focus sword");
        QVERIFY(link);
        COMPARE_TEXT(passage.text.substr(link->begin, link->end - link->begin), "E\u0301PE\u0301E");
        VERIFY_CONTAINS(passage.text, "You see a vi and Ấn.");
    }

    void onlyLettersLoseTheirCaseWhereverTheyStand() {
        for (const std::string_view tail : {"", "’", "É"}) {
            for (int code = 1; code < 0x80; ++code) {
                const auto byte = static_cast<char>(code);
                const auto twin = static_cast<char>(code ^ 0x20);
                const auto at = static_cast<std::size_t>(code % 19);
                const auto textWith = [&](char middle) {
                    return CaselessText(std::string(at, 'Z') + middle + "Az@[`{ZAZA" + std::string(tail), "en");
                };
                QCOMPARE(textWith(byte) == textWith(twin), QChar(code).isLetter());
            }
        }
        const std::optional<CaselessText::Match> match = CaselessText("“The Key”", "en").find({"key”", "en"}, 0);
        QVERIFY(match && match->begin == 7 && match->end == 13);
    }

    void aDecomposedAccentEqualsAComposedOne() {
        Session session(gameOfCase("answers"));
        session.perform("do a word");
        session.perform("answer cafe\u0301");
        for (const char* claim : {"t == \"café\"", "t == \"cafe\u0301\"", "contains([\"cafe\u0301\"], t)",
                                  "contains(t, \"e\u0301\")", "length(\"e\u0301\") == 1", "t != \"cafe\""}) {
            QVERIFY2(session.evaluate(claim) == Value(true), claim);
        }
    }

    void yesAndNoAreTakenInAnyCase() {
        Session session =
            sessionWith(R"("language": "ru", "messages": {"yes": "да"}, "variables": [{"id": "b", "value": false}],
            "setup": [{"do": "ask", "target": "b"}])");
        session.perform("answer ДА");
        QVERIFY(session.evaluate("b") == Value(true));
    }

    void anySpaceInLogicIsASpace() {
        COMPARE_TEXT(Session(gameOfCase("nbsp")).screen().moves.at(0).id, "go x");
        COMPARE_TEXT(firstProblemWith("{\u00A0if\u3000café\u202F>\u20091\u00A0}[[x->take\u00A0hall]]{\u00A0end\u00A0}"),
                     "");
    }

    void whatCannotBeSeenIsNamed() {
        VERIFY_CONTAINS(firstProblemWith("{café\u200B > 1}"), "U+200B (zero width space)");
        VERIFY_CONTAINS(firstProblemWith("{1 + \uFEFF1}"), "U+FEFF");
        VERIFY_CONTAINS(firstProblemWith("{if true}a{end\u00AD}"), "U+00AD (soft hyphen)");
        VERIFY_CONTAINS(firstProblemWith("{café\u200D}"), "U+200D (zero width joiner)");
        VERIFY_CONTAINS(firstProblemWith("{cafe\u0301}"), "encoded in another way. Did you mean \"café\"?");
    }
};

WEND_SUITE(LettersTest)

} // namespace wend::test

#include "letters_test.moc"
