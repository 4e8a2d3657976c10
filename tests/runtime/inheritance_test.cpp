#include "runtime/format/project_format.h"
#include "runtime/model/inheritance.h"
#include "runtime/program/program.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace wend;

class InheritanceTest : public QObject {
    Q_OBJECT

    static model::Lineage lineageIn(const model::Game& game, const model::Thing& thing) {
        return {thing, [&](const std::string& id) -> const model::Kind* {
                    for (const model::Kind& kind : game.kinds()) {
                        if (kind.id == id) {
                            return &kind;
                        }
                    }
                    return nullptr;
                }};
    }

    /// Sets some of a few fields, values and actions, so that kinds and heirs often set the same.
    static Json randomThing(QRandomGenerator& dice, const std::string& id, int kinds) {
        Json::Object thing{{"id", id}};
        if (kinds > 0) {
            thing.emplace_back("kind", "k" + std::to_string(dice.bounded(kinds)));
        }
        if (dice.bounded(3) == 0) {
            thing.emplace_back("weight", dice.bounded(9));
        }
        if (dice.bounded(3) == 0) {
            thing.emplace_back("visible", dice.bounded(2) == 0);
        }
        Json::Object values;
        Json::Array actions;
        for (const char* name : {"p", "q", "r"}) {
            if (dice.bounded(3) == 0) {
                values.emplace_back(name, dice.bounded(9));
                actions.emplace_back(Json::Object{{"id", name}, {"label", name}});
            }
        }
        thing.emplace_back("values", values);
        thing.emplace_back("actions", actions);
        return thing;
    }

private Q_SLOTS:
    void whatIsWrittenAgreesWithWhatIsPlayed() {
        QRandomGenerator dice(3);
        for (int round = 0; round < 200; ++round) {
            Json::Array kinds;
            for (int i = 0; i < 4; ++i) {
                kinds.push_back(randomThing(dice, "k" + std::to_string(i), i));
            }
            const model::Game game = format::readProject(compactJson(
                Json::Object{{"wend", 1}, {"kinds", kinds}, {"entities", Json::Array{randomThing(dice, "e", 4)}}}));
            const std::shared_ptr<const Program> program = Program::compile(game);
            const compiled::Entity& played = program->entities.front();
            const model::Entity& written = game.entities()[0];
            const model::Lineage lineage = lineageIn(game, written);
            const model::Table& table = written.table();

            QVERIFY(lineage.value(*table.find("weight")).value == Json(played.weight));
            QVERIFY(lineage.value(*table.find("visible")).value == Json(played.visible));
            Json::Object values;
            for (const compiled::OwnValue value : played.values) {
                values.emplace_back(program->valueNames[value.name], program->initialValues[value.stored].toJson());
            }
            QCOMPARE(compactJson(lineage.members(*table.find("values"))), compactJson(values));

            std::vector<std::string> inherited;
            for (const compiled::Action* action : played.actions) {
                if (const std::string place(program->placeName(action->place)); place.starts_with("kinds/")) {
                    inherited.push_back(place);
                }
            }
            std::vector<std::string> listed;
            for (const auto [kind, index] : lineage.inheritedActions()) {
                listed.push_back("kinds/" + kind->id + "/actions/" + kind->actions[index].id);
            }
            QCOMPARE(listed, inherited);
        }
    }

    void aLoopOrAMissingKindEndsTheLineage() {
        const model::Game game = format::readProject(R"({"wend": 1,
            "kinds": [{"id": "a", "kind": "b"}, {"id": "b", "kind": "a"}, {"id": "c", "kind": "gone"}],
            "entities": [{"id": "looped", "kind": "a"}, {"id": "orphan", "kind": "c"}]})");
        QCOMPARE(lineageIn(game, game.entities()[0]).kinds().size(), 2);
        QCOMPARE(lineageIn(game, game.kinds()[0]).kinds().size(), 1);
        QCOMPARE(lineageIn(game, game.entities()[1]).kinds().size(), 1);
    }
};

WEND_SUITE(InheritanceTest)

#include "inheritance_test.moc"
