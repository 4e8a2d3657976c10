#include "editor/manuscript/texts.h"
#include "editor/manuscript/translation/exchange.h"
#include "editor/project/sidecars.h"
#include "editor/project/templates.h"
#include "editor/project/translation_files.h"
#include "player/support/files/files.h"
#include "runtime/format/project_format.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

#include <algorithm>

namespace wend::test {
namespace {

using namespace translation;
using Status = Match::Status;

model::Game storyOf(const QString& locations, const QString& more = {}) {
    return format::readProject(toStd(R"({"wend": 2, "start": "a", "locations": [)" + locations + ']' + more + '}'));
}

Row& rowFor(Worksheet& sheet, std::string_view key) {
    const auto found = std::ranges::find_if(sheet.rows, [&](const Row& row) { return row.source.key == key; });
    return found != sheet.rows.end() ? *found : throw std::runtime_error("No row has the key " + std::string(key));
}

std::string germanFile(const model::Game& game, const std::map<std::string, std::string>& texts) {
    Worksheet sheet = worksheetOf(game, "de", {});
    for (const auto& [key, text] : texts) {
        Row& row = rowFor(sheet, key);
        row.match = {Status::Current, text, row.source.words};
    }
    return sheet.catalogue(*game.header);
}

/// A text's translation, after a "?" if it is stale.
QString germanOf(const model::Game& game, const std::string& file, std::string_view key) {
    Worksheet sheet = worksheetOf(game, "de", file);
    const Match& match = rowFor(sheet, key).match;
    return (match.status == Status::Stale ? "?" : "") + toQt(match.text);
}

struct Inn {
    Inn() : program(Program::compile(files::readProject(WEND_SOURCE_DIR "/tests/languages/inn/inn.wend.json"))) {}

    Worksheet sheet(const std::string& file) const { return worksheetOf(program->source, "de", file); }
    Review takeBack(const QString& path, const std::string& file = {}) const {
        return review(sheet(file), readReturnedFile(path, *program->source.header), program);
    }
    QString write(const QString& name, std::string_view contents) const {
        files::write(folder.filePath(name), contents);
        return folder.filePath(name);
    }
    QString refusalOf(const QString& name, std::string_view contents) const {
        try {
            takeBack(write(name, contents));
        } catch (const InputError& error) {
            return toQt(error.what()).section(": ", 1);
        }
        return {};
    }

    std::shared_ptr<const Program> program;
    std::string german = files::read(WEND_SOURCE_DIR "/tests/languages/inn/translations/de.po");
    QTemporaryDir folder;
};

} // namespace

class WorksheetTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTranslatorIsToldWhatEachTextIs() {
        Worksheet sheet = worksheetOf(
            storyOf(R"({"id": "a"})", R"(, "title": "T", "blurb": "B", "variables": [{"id": "coins", "show": true}])"),
            "ru", {});
        QCOMPARE(rowFor(sheet, "title").place(), "Title");
        QCOMPARE(rowFor(sheet, "blurb").place(), "Blurb");
        QVERIFY(rowFor(sheet, "variables/coins/name").advice.endsWith("{one: …; few: …; many: …; other: …}"));
    }

    void hasEveryTextOfTheManuscriptInItsOrder() {
        for (const Template& each : templates()) {
            const model::Game game = instantiateTemplate(each.name).game;
            const Worksheet sheet = worksheetOf(game, "de", {});
            auto row = sheet.rows.begin();
            for (const manuscript::Chapter& chapter : manuscript::chaptersOf(game)) {
                for (const manuscript::Text& text : chapter.texts) {
                    if (!text.source.empty() && !text.key.starts_with(messageKeys)) {
                        row = std::find_if(row, sheet.rows.end(),
                                           [&](const Row& next) { return next.source.key == text.key; });
                        QVERIFY2(row != sheet.rows.end(), text.key.c_str());
                    }
                }
            }
        }
    }

    void asksOnlyForWhatAReaderMeets() {
        const Inn inn;
        Worksheet german = inn.sheet({});
        for (const char* key : {"variables/gold/name", "values/weary", "answers/word/swordfish"}) {
            QVERIFY2(rowFor(german, key).isWanted, key);
        }
        for (const char* key : {"variables/wager/name", "messages/taken", "messages/genders"}) {
            QVERIFY2(!rowFor(german, key).isWanted, key);
        }
        Worksheet italian = worksheetOf(inn.program->source, "it", {});
        QVERIFY(rowFor(italian, "messages/taken").isWanted && rowFor(italian, "messages/genders").isWanted);
    }

    void theMillIsWhollyInGerman() {
        const NewProject mill = instantiateTemplate("mill");
        Worksheet sheet = worksheetOf(mill.game, "de", mill.companions.at("translations/de.po"));
        findProblems(sheet, Program::compile(mill.game));
        QCOMPARE(sheet.progress().current, sheet.progress().total);
        QCOMPARE(sheet.progress().faulty, 0);
    }

    void aChangedSourceMakesItStaleButACommentDoesNot() {
        const std::string key = "locations/a/description";
        const std::string file = germanFile(storyOf(R"({"id": "a", "description": "Rain."})"), {{key, "Regen."}});
        QCOMPARE(germanOf(storyOf(R"({"id": "a", "description": "Snow."})"), file, key), "?Regen.");
        QCOMPARE(germanOf(storyOf(R"({"id": "a", "description": "Rain.{>>more?<<}"})"), file, key), "Regen.");
    }

    void followsRenames() {
        const std::string file =
            germanFile(storyOf(R"({"id": "a", "description": "{gold} for [[the inn->Inn]], {lamp.lit}"})"),
                       {{"locations/a/description", "[[Gasthof->Inn]]: {gold}, gold, {lamp.lit}"}});
        const QString renamed = R"("description": "{coins} for [[the inn->Old Inn]], {lamp.on}"})";
        const QString expected = "[[Gasthof->Old Inn]]: {coins}, gold, {lamp.on}";
        QCOMPARE(germanOf(storyOf(R"({"id": "b", "was": ["a"], )" + renamed), file, "locations/b/description"),
                 expected);
        QCOMPARE(germanOf(storyOf(R"({"id": "b", )" + renamed), file, "locations/b/description"), expected);
    }

    void followsASplitAndAJoin() {
        const model::Game whole = storyOf(R"({"id": "a", "description": "One.\n\nTwo.\n\nThree."})");
        const model::Game parts =
            storyOf(R"({"id": "a", "description": "One."}, {"id": "b", "description": "Two.\n\nThree."})");
        const std::string file = germanFile(whole, {{"locations/a/description", "Eins.\n\nZwei.\n\nDrei."}});
        QCOMPARE(germanOf(parts, file, "locations/a/description"), "Eins.");
        QCOMPARE(germanOf(parts, file, "locations/b/description"), "Zwei.\n\nDrei.");
        const std::string rewritten = worksheetOf(parts, "de", file).catalogue(*parts.header);
        QCOMPARE(germanOf(whole, rewritten, "locations/a/description"), "Eins.\n\nZwei.\n\nDrei.");
        const std::string unaligned = germanFile(whole, {{"locations/a/description", "Eins, zwei, drei."}});
        QCOMPARE(germanOf(parts, unaligned, "locations/a/description"), "?Eins, zwei, drei.");
    }

    void keepsTheTranslationOfADeletedText() {
        const model::Game game = storyOf(R"({"id": "a"}, {"id": "b", "description": "Rain."})");
        const model::Game without = storyOf(R"({"id": "a"})");
        const std::string file = germanFile(game, {{"locations/b/description", "Regen."}});
        QCOMPARE(germanOf(game, worksheetOf(without, "de", file).catalogue(*game.header), "locations/b/description"),
                 "Regen.");
    }

    void twoSidesMergeByKeys() {
        const model::Game game = storyOf(R"({"id": "a", "name": "Hall", "description": "Rain."})");
        const auto side = [&](const char* name, const char* description) {
            return Sidecars{{"translations/de.po",
                             germanFile(game, {{"locations/a/name", name}, {"locations/a/description", description}})}};
        };
        QVERIFY(mergeSidecars(side("A", "B"), side("Halle", "B"), side("A", "Regen.")) == side("Halle", "Regen."));
        const Sidecars clash = mergeSidecars(side("A", "B"), side("Halle", "B"), side("Saal", "B"));
        QCOMPARE(clash.size(), 2U);
        QCOMPARE(translatedLanguages(clash), QStringList{"de"});
    }

    void comesBackThroughGettext() {
        if (QStandardPaths::findExecutable("msgcat").isEmpty()) {
            QSKIP("gettext is not installed");
        }
        const Inn inn;
        Worksheet sheet = inn.sheet(inn.german);
        rowFor(sheet, "locations/cellar/description").match.text =
            "„Dunkel“ \"\\\\\"\t" + std::string(200, 'x') + " y\n\nZwei.";
        rowFor(sheet, "locations/cellar/name").match.remarks = "Oder Gewölbe?";
        const std::string expected = sheet.catalogue(*inn.program->source.header);
        rowFor(sheet, "title").match = {Status::Stale, "Alt", "Old\ntitle"};
        sheet.spare.push_back({"gone", "a\nb", "c"});
        const QString sent = inn.folder.filePath("sent.po");
        const QString back = inn.folder.filePath("back.po");
        writeForTranslator(sheet, *inn.program->source.header, sent);
        for (const QString& path : {sent, inn.write("own.po", sheet.catalogue(*inn.program->source.header))}) {
            QCOMPARE(QProcess::execute("msgfmt", {"--check", "-o", inn.folder.filePath("de.mo"), path}), 0);
        }
        for (const QString option : {"--width=30", "--no-wrap", "--sort-output", "--indent", "--strict", "--escape"}) {
            QCOMPARE(QProcess::execute("msgcat", {option, "-o", back, sent}), 0);
            Review taken = inn.takeBack(back);
            QCOMPARE(taken.refusals.size(), 1U);
            QCOMPARE(taken.refusals.front().message, "It is marked fuzzy.");
            rowFor(taken.sheet, "title").match = {Status::Current, "Das Gasthaus", "The Inn"};
            QCOMPARE(toQt(taken.sheet.catalogue(*inn.program->source.header)), toQt(expected));
        }
    }

    void comesBackFromASpreadsheetAsText() {
        const Inn inn;
        Worksheet sheet = inn.sheet(inn.german);
        rowFor(sheet, "locations/cellar/description").match.text = "=1+1, \"dunkel\"\n\n- Zwei";
        const QString path = inn.folder.filePath("de.csv");
        writeForTranslator(sheet, *inn.program->source.header, path);
        QVERIFY(toQt(files::read(path)).contains(",\"'=1+1"));
        const Review taken = inn.takeBack(path);
        QVERIFY(taken.refusals.empty());
        QVERIFY(taken.sheet.catalogue(*inn.program->source.header) == sheet.catalogue(*inn.program->source.header));
        QVERIFY(inn.takeBack(path, sheet.catalogue(*inn.program->source.header)).changes.empty());
    }

    void anAuthorsTextStaysText() {
        const Json location = Json::Object{{"id", "a"},
                                           {"name", "=A1\"\nmsgstr \"x\r#, fuzzy\n@B2"},
                                           {"description", "+1,\"\\n\";\t-2\n#~ msgid \"\""}};
        const model::Game game =
            storyOf(toQt(compactJson(location)), R"(, "title": "T\nLanguage: fr\nX-Wend-IFID: 1")");
        Worksheet sheet = worksheetOf(game, "de", {});
        std::erase_if(sheet.rows, [](const Row& row) { return !row.isListed(); });
        const QTemporaryDir folder;
        for (const QString& path : {folder.filePath("de.po"), folder.filePath("de.csv")}) {
            writeForTranslator(sheet, *game.header, path);
            const Catalogue read = readReturnedFile(path, *game.header).catalogue;
            QCOMPARE(toQt(read.language + read.ifid), "de");
            QCOMPARE(read.entries.size(), sheet.rows.size());
            for (std::size_t i = 0; i < read.entries.size(); ++i) {
                QCOMPARE(toQt(read.entries[i].source), toQt(sheet.rows[i].source.words));
                QVERIFY(read.entries[i].text.empty() && !read.entries[i].isFuzzy);
            }
        }
        const QString cells = toQt(files::read(folder.filePath("de.csv")));
        QVERIFY(cells.contains(",\"'+1") && cells.contains(",\"'=A1") && !cells.contains(",\"=A1"));
    }

    void aHeadingInCapitalsNamesTheSameLanguage() {
        const Inn inn;
        const QString path = inn.write("a.csv", "KEY,SOURCE,TRANSLATION (PT-BR)\n");
        QCOMPARE(toQt(readReturnedFile(path, *inn.program->source.header).catalogue.language), "pt-BR");
    }

    void aSpaceAfterEachCommaIsNoPartOfACell() {
        const auto entryOf = [](const std::string& rows) {
            const Inn inn;
            return readReturnedFile(inn.write("a.csv", rows), *inn.program->source.header).catalogue.entries.at(0);
        };
        const Entry typed = entryOf("key, source, translation (de)\ntitle, The Inn, '=Gasthaus\n");
        QCOMPARE(typed.source, "The Inn");
        QCOMPARE(typed.text, "=Gasthaus");
        QCOMPARE(entryOf("key, source, translation (de)\ntitle, The Inn, \n").text, "");
        QCOMPARE(entryOf("key,source,translation (de)\ntitle, and , und \n").text, " und ");
    }

    void whatIsPastALimitIsRefused() {
        const Inn inn;
        const std::string tooLong = "a text may be at most 1000000 bytes long";
        QCOMPARE(inn.refusalOf("a.po", toStd("msgid \"" + QString("\\n").repeated(1'000'001) + '"')),
                 toQt("line 1: " + tooLong));
        QCOMPARE(inn.refusalOf("a.po", "\n# " + std::string(1'000'001, 'x')), toQt("line 2: " + tooLong));
        QCOMPARE(inn.refusalOf("a.po", "msgid \"a\\"), "line 1: a quotation mark is never closed");
        const std::string headings = "key,source,translation\n";
        QCOMPARE(inn.refusalOf("a.csv", headings + "title," + std::string(1'000'001, 'x')), toQt("row 2: " + tooLong));
        QVERIFY(
            inn.refusalOf("a.csv", headings + std::string(2'000'000, ',')).startsWith("row 2: there are more than"));
    }

    void aFaultyTextIsNotTakenAndTheRestIs() {
        const Inn inn;
        const QString path =
            inn.write("de.csv", "key,source,translation\nlocations/cellar/description,It is dark.,{if\n"
                                "locations/cellar/name,Cellar,Gewölbe\nnowhere,Gone,Weg\ntitle,The Inn,\n");
        Review taken = inn.takeBack(path, inn.german);
        QCOMPARE(taken.changes.size(), 1U);
        QCOMPARE(taken.refusals.size(), 2U);
        QCOMPARE(taken.refusals.front().line, 2);
        QCOMPARE(toQt(rowFor(taken.sheet, "locations/cellar/description").match.text), "Es ist dunkel.");
        QCOMPARE(toQt(rowFor(taken.sheet, "title").match.text), "Das Gasthaus");
    }

    void aDamagedFileIsRefusedWithItsLine() {
        const Inn inn;
        const std::string entry = "msgctxt \"title\"\nmsgid \"The Inn\"\n";
        QCOMPARE(inn.refusalOf("a.po", entry), "line 1: this entry has no msgstr. The file may have been cut short");
        QCOMPARE(inn.refusalOf("a.po", entry + "msgstr \"Das"), "line 3: a quotation mark is never closed");
        QVERIFY(inn.refusalOf("a.po", entry + "msgstr \"\\q\"").startsWith("line 3: this backslash"));
        QVERIFY(inn.refusalOf("a.po", entry + "msgstr \"a\"\n" + entry + "msgstr \"b\"").startsWith("line 4: "));
        QVERIFY(inn.refusalOf("a.po", entry + "msgstr \"" + std::string(1'000'001, 'x') + '"')
                    .contains("at most 1000000 bytes"));
        QVERIFY(inn.refusalOf("a.po", "").contains("not a PO file"));
        QVERIFY(inn.refusalOf("a.csv", "a,b\n1,2\n").contains("headings"));
    }
};

WEND_SUITE(WorksheetTest)

} // namespace wend::test

#include "worksheet_test.moc"
