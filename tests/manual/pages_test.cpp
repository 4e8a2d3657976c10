#include "editor/analysis/lint/check.h"
#include "editor/project/templates.h"
#include "editor/widgets/help/manual_window.h"
#include "editor/widgets/help/topics.h"
#include "player/support/files/files.h"
#include "player/support/files/qt_strings.h"
#include "runtime/format/project_format.h"
#include "runtime/model/vocabulary.h"
#include "runtime/protocol/walkthrough.h"
#include "tests/manual/generated.h"
#include "tests/support/suite.h"
#include "tests/support/window/author.h"

#include <QDirIterator>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTest>
#include <QTextBlock>
#include <QTextBrowser>

#include <algorithm>

using namespace wend;
using wend::test::Author;

class PagesTest : public QObject {
    Q_OBJECT

    static QString source(const QString& path) { return toQt(files::read(WEND_SOURCE_DIR "/" + path)); }

    static QStringList pagesIn(const QString& folder) { return QDir(WEND_SOURCE_DIR "/" + folder).entryList({"*.md"}); }

    static void addPages(const QString& folder) {
        QTest::addColumn<QString>("page");
        for (const QString& page : pagesIn(folder)) {
            QTest::newRow(qPrintable(page)) << page;
        }
    }

    /// Those that do not lead to the web.
    static QStringList linksIn(const QString& path) {
        QStringList links;
        for (auto found = QRegularExpression(R"(\]\(((?!http)[^)\s]+)\))").globalMatch(source(path));
             found.hasNext();) {
            links << found.next().captured(1);
        }
        return links;
    }

    static QStringList headingsIn(const QString& path) {
        return source(path)
            .split('\n')
            .filter(QRegularExpression("^##+ "))
            .replaceInStrings(QRegularExpression("^#+ "), "");
    }

private Q_SLOTS:
    void whatIsGeneratedIsUpToDate() {
        for (const auto& [path, contents] :
             {std::pair("docs/developer/fields.md", test::fieldsPage()),
              std::pair("docs/wend.schema.json", test::jsonSchema()),
              std::pair("editor/app/translations/field_strings.cpp", test::translatableStrings())}) {
            if (test::rewritesManual()) {
                files::write(QString(WEND_SOURCE_DIR "/") + path, contents);
            }
            QVERIFY2(source(path) == toQt(contents), qPrintable(QString("%1 is stale; run ./run manual").arg(path)));
        }
    }

    void everyProblemCodeHasARow() {
        const QRegularExpression use(
            R"re(\b(?:error|warning|warn|CheckError)\(\s*"([a-z-]+)",|Severity::Warning,\s*"([a-z-]+)")re");
        QSet<QString> codes;
        for (const char* folder : {"/runtime/program", "/editor/analysis/lint", "/editor/analysis/proofs"}) {
            for (QDirIterator file(WEND_SOURCE_DIR + QString(folder), {"*.cpp"}); file.hasNext();) {
                for (auto found = use.globalMatch(toQt(files::read(file.next()))); found.hasNext();) {
                    const QRegularExpressionMatch match = found.next();
                    codes << match.captured(match.lastCapturedIndex());
                }
            }
        }
        QVERIFY(codes.size() > 20);
        for (const QString& code : codes) {
            QVERIFY2(source("docs/problems.md").contains("\n| `" + code + "` |"), qPrintable(code));
        }
    }

    void exampleGamesAreSoundAndPlayAsShown() {
        const QRegularExpression example(R"(```json\n(\{"wend".*?)```(?:\s*```walk\n(.*?)```)?)",
                                         QRegularExpression::DotMatchesEverythingOption);
        int played = 0;
        for (const QString& page : pagesIn("docs/developer")) {
            for (auto found = example.globalMatch(source("docs/developer/" + page)); found.hasNext();) {
                const QRegularExpressionMatch match = found.next();
                const auto program = Program::compile(format::readProject(toStd(match.captured(1))));
                QVERIFY2(program->problems.empty(),
                         program->problems.empty() ? "" : program->problems.front().message.c_str());
                const auto failure = runWalkthrough(program, Walkthrough::parse(toStd(match.captured(2))));
                QVERIFY2(!failure, failure ? failure->message.c_str() : "");
                played += match.captured(2).isEmpty() ? 0 : 1;
            }
        }
        QCOMPARE(played, headingsIn("docs/how-to.md").size());
        QCOMPARE(headingsIn("docs/developer/examples.md"), headingsIn("docs/how-to.md"));
    }

    void everyLinkOfTheManualOpensInHelp_data() { addPages("docs"); }

    void everyLinkOfTheManualOpensInHelp() {
        QFETCH(QString, page);
        QVERIFY(page == "README.md" || linksIn("docs/README.md").contains(page));
        ManualWindow manual(nullptr);
        for (const QString& link : linksIn("docs/" + page)) {
            if (link.startsWith("pictures/")) {
                QVERIFY2(QFile::exists(":/manual/" + link), qPrintable(link));
            } else {
                QVERIFY2(manual.open(link.startsWith('#') ? page + link : link), qPrintable(link));
            }
        }
    }

    void theManualShowsNoJson_data() { addPages("docs"); }

    void theManualShowsNoJson() {
        QFETCH(QString, page);
        QVERIFY(!source("docs/" + page).contains(QRegularExpression(R"(```json|"\w+": )")));
    }

    void everyLinkOfTheDevelopersPagesLeadsSomewhere_data() { addPages("docs/developer"); }

    void everyLinkOfTheDevelopersPagesLeadsSomewhere() {
        QFETCH(QString, page);
        QVERIFY(page == "README.md" || linksIn("docs/developer/README.md").contains(page));
        for (const QString& link : linksIn("docs/developer/" + page)) {
            const QString path = "docs/developer/" + (link.startsWith('#') ? page : link.section('#', 0, 0));
            QVERIFY2(QFile::exists(WEND_SOURCE_DIR "/" + path), qPrintable(link));
            const auto isNamed = [&](const QString& heading) { return anchorOf(heading) == link.section('#', 1); };
            QVERIFY2(!link.contains('#') || std::ranges::any_of(headingsIn(path), isNamed), qPrintable(link));
        }
    }

    void theManualNamesEveryEffectAsItsPickerDoes() {
        for (const std::string_view verb : effectNames) {
            model::Effect effect;
            effect.verb = verb;
            const QString words = toQt(effect.table().noun);
            QVERIFY2(source("docs/rules.md").contains("\n| **" + words + "** |"), qPrintable(words));
        }
    }

    void helpOpensAtWhatIsSelected() {
        Author author;
        author.workspace().document.start(instantiateTemplate("mill"));
        author.workspace().selection().reveal(author.project().resolve(GamePlace("locations/yard/exits/in")));
        author.keys("F1");
        auto* manual = author.window().findChild<ManualWindow*>();
        QCOMPARE(manual->findChild<QTextBrowser*>()->textCursor().block().text(), "Exits");
        for (RecordKey key = 0; key < author.project().keyCount(); ++key) {
            QVERIFY(manual->open(topicOf(author.project(), key)));
        }
    }

    void helpOpensOverADialog() {
        Author author;
        author.keys("Ctrl+,");
        author.keys("F1");
        auto* manual = author.window().findChild<ManualWindow*>();
        QVERIFY(manual);
        QCOMPARE(manual->findChild<QTextBrowser*>()->textCursor().block().text(), "Tables, dialogues and logic");
        author.keys("Esc");
        QVERIFY(!manual->isVisible());
        QVERIFY(manual->parentWidget()->isVisible());
    }

    void searchingNarrowsThePages() {
        ManualWindow manual(nullptr);
        manual.open("map.md");
        QTest::keyClicks(manual.findChild<QLineEdit*>(), "git config");
        QCOMPARE(manual.findChild<QTextBrowser*>()->document()->firstBlock().text(), "Keeping work safe");
    }

    void everyTemplateChecksWithNoWarning() {
        for (const Template& entry : templates()) {
            const QString folder = WEND_SOURCE_DIR "/templates/" + entry.name;
            for (const Problem& problem :
                 checkProject(*Program::compile(files::readProject(files::findProject(folder))), folder)) {
                QFAIL(qPrintable(entry.name + ": " + toQt(problem.place + ": " + problem.message)));
            }
            QVERIFY(!entry.summary.isEmpty());
        }
    }
};

WEND_SUITE(PagesTest)

#include "pages_test.moc"
