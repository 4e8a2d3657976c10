#include "editor/import/common/draft/writing.h"
#include "player/support/files/files.h"
#include "tests/editor/import/imported_game.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace wend::test {

/// `recorded/` has small stories, the links to click in each, and the words that SugarCube 2.37.3, Harlowe 3.3.9 and
/// Chapbook 2.3.0 showed in Chromium, with each input as its value. "#1" is the first link. One that is "reported"
/// plays otherwise and has a case. One that is "noted" has a case for what its words do not show, and plays the same.
class RecordedTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void playsAsTheOriginalOrIsReported_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QStringList>("clicks");
        QTest::addColumn<QStringList>("screens");
        QTest::addColumn<bool>("isReported");
        QTest::addColumn<bool>("isNoted");
        for (const QString format : {"SugarCube", "Harlowe", "Chapbook"}) {
            const Json all =
                parseJson(files::read(WEND_SOURCE_DIR "/tests/editor/import/recorded/" + format.toLower() + ".json"));
            int line = 1;
            for (const Json& row : *all.array()) {
                QTest::addRow("%s, line %d %s", qPrintable(format), ++line, importing::textAt(row, "name").c_str())
                    << twee(format.toUtf8(), QByteArray::fromStdString(importing::textAt(row, "story")))
                    << textsAt(row, "clicks") << textsAt(row, "screens") << (row.find("reported") != nullptr)
                    << (row.find("noted") != nullptr);
            }
        }
    }
    void playsAsTheOriginalOrIsReported() {
        QFETCH(QByteArray, file);
        QFETCH(QStringList, clicks);
        QFETCH(QStringList, screens);
        QFETCH(bool, isReported);
        QFETCH(bool, isNoted);
        ImportedGame game(file);
        QVERIFY2(game.cases().isEmpty() != (isReported || isNoted), qPrintable(game.cases()));
        for (qsizetype step = 0; step < screens.size() && !isReported; ++step) {
            if (screens[step].startsWith("(no link")) {
                QVERIFY(!game.choices().split('|').contains(clicks[step - 1]));
                continue;
            }
            if (step > 0) {
                game.choose(clicks[step - 1] == "#1" ? game.choices().section('|', 0, 0) : clicks[step - 1]);
            }
            QCOMPARE(withoutSpaces(wordsOn(game)), withoutSpaces(screens[step]));
        }
    }

private:
    static QStringList textsAt(const Json& row, std::string_view key) {
        QStringList texts;
        for (const Json& text : importing::itemsAt(row, key)) {
            texts.append(toQt(*text.string()));
        }
        return texts;
    }

    /// The text, and then the choices that it has no link for, but for those that stand for a timer or an ending.
    static QString wordsOn(const ImportedGame& game) {
        QString words = game.text();
        for (const Offer& offer : game.screen().moves) {
            const bool isLinked =
                std::ranges::count(game.screen().passage.marks, offer.id, &Passage::Mark::command) > 0;
            if (!isLinked && !QStringList{"Wait", "Continue", "The End"}.contains(toQt(offer.label))) {
                words += toQt(offer.label);
            }
        }
        return words;
    }

    static QString withoutSpaces(QString text) { return text.remove(QRegularExpression(R"(\s|Wait)")); }
};

WEND_SUITE(RecordedTest)

} // namespace wend::test

#include "recorded_test.moc"
