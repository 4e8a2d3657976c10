#include "runtime/format/project_format.h"
#include "runtime/model/references.h"
#include "runtime/program/program.h"
#include "tests/runtime/fixtures.h"
#include "tests/support/suite.h"

#include <map>
#include <set>

namespace wend::test {

class ReferencesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void renamesMentionsAndNotProse() {
        const model::Game game = format::readProject(
            projectWith("", R"x("description":)x"
                            R"x("The key. {if has(key) and lamp.key}[[key->take key]] {key.key}{end}",)x"
                            R"x("exits": [{"id": "key", "to": "{when(has(key), hall, yard)}"}])x"));
        model::Location hall = game.locations()[0];
        std::set<std::string> mentioned;
        model::forEachMention(hall, [&](std::string_view id) { mentioned.emplace(id); });
        QVERIFY(mentioned == std::set<std::string>({"hall", "key", "lamp", "yard"}));
        QVERIFY(model::mayMention(hall, "key"));
        QVERIFY(!model::mayMention(hall, "sword"));

        const std::string pick = "pick";
        model::replaceMentions(hall, [&](std::string_view id) { return id == "key" ? &pick : nullptr; });
        COMPARE_TEXT(hall.description, "The key. {if has(pick) and lamp.key}[[key->take pick]] {pick.key}{end}");
        COMPARE_TEXT(hall.exits[0].id, "key");
        COMPARE_TEXT(hall.exits[0].to, "{when(has(pick), hall, yard)}");
    }

    void renamingAnyIdBreaksNothing_data() { addGameRows(); }

    void renamingAnyIdBreaksNothing() {
        QFETCH(QString, folder);
        model::Game game = format::readProject(projectBytes(folder));
        std::map<std::string, std::string, std::less<>> newIds;
        for (const model::Collection collection : model::allCollections) {
            for (const model::Record& record : game.records(collection)) {
                newIds[record->id] = record->id + "_2";
            }
        }
        const auto newId = [&](std::string_view id) {
            const auto found = newIds.find(id);
            return found == newIds.end() ? nullptr : &found->second;
        };
        for (const model::Collection collection : model::allCollections) {
            for (model::Record& record : game.records(collection)) {
                const std::shared_ptr<model::Element> copy = record->table().copy(*record);
                copy->id = *newId(copy->id);
                model::replaceMentions(*copy, newId);
                record = copy;
            }
        }
        const auto header = std::make_shared<model::Header>(*game.header);
        model::replaceMentions(*header, newId);
        game.header = header;
        const std::vector<Problem> problems = Program::compile(game)->problems;
        QVERIFY2(problems.empty(), problems.empty() ? "" : (problems[0].place + ": " + problems[0].message).c_str());
    }
};

WEND_SUITE(ReferencesTest)

} // namespace wend::test

#include "references_test.moc"
