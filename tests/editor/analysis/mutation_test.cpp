#include "editor/analysis/prover/prover.h"
#include "runtime/protocol/walkthrough.h"
#include "runtime/state/state.h"
#include "runtime/wend.h"
#include "tests/editor/analysis/small_games.h"
#include "tests/support/suite.h"

#include <QTest>

#include <random>
#include <set>

namespace wend::test {
namespace {

/// Something that the win is made to need, and a move that takes it away for good. `@` stands for a location on the way
/// to the win, and `$` for `harm` in the mutant and for `harmless` in its twin.
struct TrapKind {
    const char* name;
    const char* need;
    /// The line that springs it.
    const char* move;
    const char* harm;
    const char* harmless;
    /// A list of entities, to which the charm is added.
    const char* entities;
};

constexpr const char* nothing = R"({"do": "look"})";
constexpr const char* snare = R"([{"id": "snare", "in": "@", "actions": [{"id": "spring", "effects": [$]}]}])";

const std::vector<TrapKind> trapKinds{
    {"burnt", "has(charm)", "do snare spring", R"({"do": "destroy", "entity": "charm"})", nothing, snare},
    {"given away", "has(charm)", "do snare spring", R"({"do": "move", "entity": "charm", "to": "self"})",
     R"({"do": "move", "entity": "charm", "to": "inventory"})", snare},
    {"hidden", "present(charm)", "do snare spring", R"({"do": "hide", "entity": "charm"})", nothing, snare},
    {"oath broken", "not forsworn", "do snare spring", R"({"do": "set", "target": "forsworn", "value": true})",
     R"({"do": "set", "target": "forsworn", "value": false})", snare},
    {"toll spent", "tokens >= 2", "do snare spring", R"({"do": "add", "target": "tokens", "value": -1})",
     R"({"do": "add", "target": "tokens", "value": 1})", snare},
    {"one way", "true", "do snare spring", R"({"do": "travel", "to": "oubliette"})", nothing, snare},
    {"bad luck", "has(charm)", "do snare spring",
     R"({"do": "if", "if": "roll(2, 6) == 2", "then": [{"do": "destroy", "entity": "charm"}]})",
     R"({"do": "if", "if": "roll(2, 6) == 1", "then": [{"do": "destroy", "entity": "charm"}]})", snare},
    {"fuse lit", "has(charm)", "do snare spring",
     R"({"do": "after", "turns": 1, "effects": [{"do": "destroy", "entity": "charm"}]})", nothing, snare},
    {"eaten", "has(bun)", "use bun", "true", "false",
     R"([{"id": "bun", "in": "inventory", "portable": true, "weight": 0, "consumable": $}])"},
    {"stack used up", "has(darts)", "use darts", "true", "false",
     R"([{"id": "darts", "in": "inventory", "portable": true, "weight": 0, "count": 3, "consumable": $}])"},
    {"slain", "not destroyed(envoy)", "attack", "true", "false",
     R"([{"id": "envoy", "in": "@", "fights": $, "values": {"health": 1},
          "combat": {"preset": "blows", "damage": "1", "flee": "true"},
          "actions": [{"id": "spare", "combat": true, "effects": [{"do": "stop"}]}]}])"},
    {"sold", "has(gem)", "sell gem fence", "0", "1",
     R"([{"id": "fence", "in": "@", "shop": {"currency": "tokens", "rate": $}},
         {"id": "gem", "in": "inventory", "portable": true, "weight": 0, "price": 3}])"},
    {"wrong ware", "tokens >= 2", "buy bauble", "1", "0",
     R"([{"id": "hawker", "in": "@", "shop": {"currency": "tokens", "rate": 0}},
         {"id": "bauble", "in": "hawker", "portable": true, "weight": 0, "price": $}])"},
    {"insult", "not forsworn", "say scoff", R"({"do": "set", "target": "forsworn", "value": true})", nothing,
     R"([{"id": "gossip", "in": "@", "dialogue": "tattle"}])"},
};

/// What a template's win already needs, and the player never has cause to destroy.
const std::vector<std::pair<std::string, std::string>> ownNeeds{{"mill", "key"},       {"mill", "clapper"},
                                                                {"escape", "cell"},    {"escape", "ladle"},
                                                                {"escape", "ampoule"}, {"escape", "lamp"}};

#ifdef NDEBUG
const std::vector<std::string> mutatedTemplates{"mill", "escape", "story", "dating", "voyage", "gamebook"};
#else
const std::vector<std::string> mutatedTemplates{"mill", "story"};
#endif

Json templateProject(const std::string& name) {
    return parseJson(files::read(toQt(WEND_SOURCE_DIR "/templates/" + name + '/' + name + ".wend.json")));
}

Json::Array& listIn(Json& project, const std::string& key) {
    Json::Object& members = *project.object();
    const auto found =
        std::find_if(members.begin(), members.end(), [&](const auto& each) { return each.first == key; });
    return *(found == members.end() ? members.emplace_back(key, Json::Array()) : *found).second.array();
}

void requireForWins(Json& part, const std::set<std::string>& wins, const std::string& need) {
    const Json* ending = part.find("do") ? part.find("ending") : nullptr;
    if (ending && wins.contains(*ending->string())) {
        part = Json::Object{{"do", "if"}, {"if", need}, {"then", Json::Array{part}}};
    } else if (part.array()) {
        for (Json& item : *part.array()) {
            requireForWins(item, wins, need);
        }
    } else if (part.object()) {
        for (Json::Member& member : *part.object()) {
            requireForWins(member.second, wins, need);
        }
    }
}

Game mutant(Json project, const TrapKind& kind, const std::string& where, bool isHarmful) {
    const auto add = [&](const std::string& key, const QString& items) {
        const Json parsed = parseJson(
            toStd(QString(items).replace('$', isHarmful ? kind.harm : kind.harmless).replace('@', toQt(where))));
        listIn(project, key).insert(listIn(project, key).end(), parsed.array()->begin(), parsed.array()->end());
    };
    std::set<std::string> wins;
    for (const Json& ending : listIn(project, "endings")) {
        wins.insert(ending.find("outcome") && *ending.find("outcome") == "win" ? *ending.find("id")->string() : "");
    }
    requireForWins(project, wins, kind.need);
    add("entities", kind.entities);
    add("entities", R"([{"id": "charm", "in": "inventory", "portable": true, "weight": 0}])");
    add("variables", R"([{"id": "forsworn", "value": false}, {"id": "tokens", "value": 2, "min": 0, "max": 6}])");
    add("locations", R"([{"id": "oubliette"}])");
    if (QString(kind.entities).contains("tattle")) {
        add("dialogues", R"([{"id": "tattle", "nodes": [{"id": "news", "text": "Well?", "choices": [
            {"id": "scoff", "text": "Pah", "effects": [$]}, {"id": "nod", "text": "Quite"}]}]}])");
    }
    return checkedGame(compactJson(project));
}

prover::Report storyOf(const Game& game) {
    return prover::proveStory(game, {.seconds = 600, .megabytes = 64});
}

bool blames(const prover::Report& report, const std::string& move) {
    return std::any_of(report.deadEnds.begin(), report.deadEnds.end(), [&](const prover::DeadEnd& end) {
        return end.cause == prover::Cause::Story && !end.isTooLate && !end.causes.empty() &&
               end.walkthrough.back() == move;
    });
}

/// The locations in which a winning player is free to act.
std::vector<std::string> stopsOnTheWay(const Game& game, const prover::Report& report) {
    const auto win = std::find_if(report.endings.begin(), report.endings.end(),
                                  [](const prover::EndingFinding& ending) { return !ending.walkthrough.empty(); });
    Walkthrough walkthrough;
    for (const std::string& line : win->walkthrough) {
        walkthrough.lines.push_back({1, line});
    }
    std::vector<std::string> stops;
    runWalkthrough(game, walkthrough, [&](Session& session) {
        if (session.screen().mode == Mode::Explore) {
            stops.push_back(game->location(session.state().cells[State::at(Global::Here)]).id);
        }
    });
    return stops;
}

} // namespace

class MutationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void trapsPlantedInTheTemplatesAreFound() {
        int planted = 0;
        int found = 0;
        const auto count = [&](bool isFound, const std::string& what) {
            ++planted;
            found += isFound ? 1 : 0;
            if (!isFound) {
                qInfo("Not found: %s", what.c_str());
            }
        };
        std::mt19937 random(1);
        for (const std::string& name : mutatedTemplates) {
            const Json project = templateProject(name);
            const Game original = checkedGame(compactJson(project));
            const prover::Report sound = storyOf(original);
            QVERIFY2(sound.isStoryComplete && sound.winnable == prover::Verdict::Yes, name.c_str());
            const std::vector<std::string> stops = stopsOnTheWay(original, sound);
            for (const TrapKind& kind : trapKinds) {
                const std::string& where = stops[random() % stops.size()];
                const std::string what = name + ", " + kind.name + " in " + where;
                count(blames(storyOf(mutant(project, kind, where, true)), kind.move), what);
                // A twin's move can still lose by taking a turn, in a game that is short of them.
                if (name == "mill" || name == "story") {
                    QVERIFY2(!blames(storyOf(mutant(project, kind, where, false)), kind.move), what.c_str());
                }
            }
        }
        for (const auto& [name, thing] : ownNeeds) {
            Json project = templateProject(name);
            for (Json& entity : listIn(project, "entities")) {
                if (*entity.find("id") == thing) {
                    entity.object()->emplace_back("destructible", true);
                }
            }
            count(blames(storyOf(checkedGame(compactJson(project))), "destroy " + thing), name + ", " + thing);
        }
        qInfo("%d of %d traps found: %.1f%%", found, planted, 100.0 * found / planted);
        QVERIFY(found * 100 >= planted * 95);
    }
};

WEND_SUITE(MutationTest)

} // namespace wend::test

#include "mutation_test.moc"
