#include "runtime/format/project_format.h"
#include "tests/runtime/fixtures.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace wend::test {
namespace {

std::string rewritten(std::string bytes) {
    return format::writeProject(format::readProject(std::move(bytes)));
}

} // namespace

class ProjectFormatTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void openAndSaveChangesNoByte_data() { addGameRows(); }

    void openAndSaveChangesNoByte() {
        QFETCH(QString, folder);
        const std::string saved = rewritten(projectBytes(folder));
        COMPARE_TEXT(rewritten(saved), saved);
    }

    void writesAFieldALineInAFixedOrderWithNoDefaults() {
        COMPARE_TEXT(
            rewritten(R"({"locations": [{"position": [1, 2.5], "exits": [], "id": "b"}, {"id": "a"}],)"
                      R"("start": "a", "wend": 1, "endings": [{"outcome": "neutral", "id": "c"}]})"),
            "{\n  \"wend\": 2,\n  \"start\": \"a\",\n  \"locations\": [\n    {\n      \"id\": \"b\",\n      "
            "\"position\": [1, 2.5]\n    },\n"
            "    {\n      \"id\": \"a\"\n    }\n  ],\n  \"endings\": [\n    {\n      \"id\": \"c\"\n    }\n  ]\n}\n");
    }

    void keepsWhatItDoesNotUnderstand() {
        const std::string saved = rewritten(projectWith(R"("plugin": {"z": [1, null], "a": true},)"
                                                        R"("setup": [{"do": "sing", "pitch": 3}], "intro": "{1 +}")",
                                                        R"("name": [7], "exits": "north")"));
        for (const char* kept : {R"("plugin":{"z":[1,null],"a":true})", R"({"do":"sing","pitch":3})",
                                 R"("intro":"{1 +}")", R"("name":[7])", R"("exits":"north")"}) {
            VERIFY_CONTAINS(compactJson(parseJson(saved)), kept);
        }
        COMPARE_TEXT(rewritten(saved), saved);
    }

    void keepsADefaultThatOverridesAKind() {
        const std::string saved =
            rewritten(projectWith(R"("kinds": [{"id": "k", "portable": true, "description": "A."}],)"
                                  R"("entities": [{"id": "e", "kind": "k", "portable": false, "description": ""}])"));
        VERIFY_CONTAINS(saved, "\"portable\": false");
        VERIFY_CONTAINS(saved, "\"description\": \"\"");
    }

    void escapesEveryCharacterWhereverItStands() {
        for (const char special : std::string("\"\\\n\t\x01\x1f\x7f")) {
            for (std::size_t at = 0; at < 27; ++at) {
                const Json text = std::string(at, 'a') + special + "é" + std::string(26 - at, 'b');
                QVERIFY(parseJson(compactJson(text)) == text);
            }
        }
    }

    void readsFilesAsOtherSystemsSaveThem() {
        const std::string saved = rewritten(projectBytes("text"));
        COMPARE_TEXT(rewritten("\xEF\xBB\xBF" + saved), saved);
        COMPARE_TEXT(rewritten(replaced(saved, "\n", "\r\n")), saved);
        for (const auto encoding : {QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            for (const auto flag : {QStringEncoder::Flag::WriteBom, QStringEncoder::Flag::Default}) {
                const QByteArray bytes = QStringEncoder(encoding, flag).encode(toQt(saved));
                COMPARE_TEXT(rewritten(bytes.toStdString()), saved);
            }
        }
    }

    void refusesWhatIsNoProject() {
        const auto refusal = [](const std::string& bytes) { return refusalOf([&] { format::readProject(bytes); }); };
        VERIFY_CONTAINS(refusal(""), "empty");
        VERIFY_CONTAINS(refusal("# Mine\n{}"), "no comments");
        VERIFY_CONTAINS(refusal("```json\n{}"), "Markdown fence");
        VERIFY_CONTAINS(refusal("{\"wend\": \"1\"}"), "from 1 to 2, but is a text");
        VERIFY_CONTAINS(refusal("[]"), "not a Wend project");
        VERIFY_CONTAINS(refusal("{\"wend\": 3}"), "newer version");
        VERIFY_CONTAINS(refusal("{\"wend\": 1,\n  }"), "line 2, column 3: there is a trailing comma");
        VERIFY_CONTAINS(refusal("{\"wend\": 1, \"title\": \"caf\xE9\"}"), "save the file as UTF-8");
        VERIFY_CONTAINS(refusal(projectWith("\"entities\": [3]")), "entities/0");
        VERIFY_CONTAINS(refusal(projectWith("", R"("name": "a", "name": "b")")),
                        "locations/hall/name: this key is given twice");
        VERIFY_CONTAINS(refusal(repeated("[", 100'000)), "nested more than");
        VERIFY_CONTAINS(refusal("{\"locations\": [" + repeated("0,", 4'000'001)),
                        "\"locations\" has more than 4000000 items");
    }

    void placesNewRecordsApart() {
        const model::Game game =
            format::readProject(projectWith(R"("variables": [{"id": "z"}],)"
                                            R"("entities": [{"id": "x", "in": "hall"}, {"id": "y", "in": "yard"}])"));
        model::Entity record;
        record.id = "moor";
        record.in = "hall";
        QCOMPARE(game.indexForNew(model::Collection::Entities, record), 1U);
        model::Location location;
        location.id = "moor";
        QCOMPARE(game.indexForNew(model::Collection::Locations, location), 1U);
        QCOMPARE(game.indexForNew(model::Collection::Variables, model::Variable()), 1U);
    }
};

WEND_SUITE(ProjectFormatTest)

} // namespace wend::test

#include "project_format_test.moc"
