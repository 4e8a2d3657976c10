#include "editor/analysis/index/journeys.h"
#include "tests/editor/analysis/small_games.h"
#include "tests/support/suite.h"

namespace wend::test {

class IndexTest : public QObject {
    Q_OBJECT

    static Game doorsGame() {
        return checkedGame(smallProject(R"json("variables": [{"id": "rung"}, {"id": "spare"}],
            "kinds": [{"id": "door", "values": {"open": false}, "actions": [{"id": "push", "effects": [
                {"do": "set", "target": "self.open", "value": true}]}]}],
            "routines": [{"id": "ring", "effects": [{"do": "add", "target": "rung", "value": 1},
                                                    {"do": "if", "if": "rung < 3", "then": [{"do": "call", "routine": "ring"}],
                                                     "else": [{"do": "travel", "to": "yard"}]}]},
                         {"id": "unused", "effects": [{"do": "set", "target": "spare", "value": 1}]}],
            "locations": [{"id": "hall", "exits": [{"id": "out", "to": "yard"}]}, {"id": "yard"}],
            "entities": [{"id": "front", "kind": "door", "in": "hall"}, {"id": "back", "kind": "door", "in": "yard"},
                         {"id": "key", "in": "hall", "portable": true},
                         {"id": "porter", "name": "Porter", "in": "hall", "dialogue": "chat"}],
            "dialogues": [{"id": "chat", "nodes": [{"id": "hello", "choices": [
                {"id": "bell", "effects": [{"do": "call", "routine": "ring"}]},
                {"id": "go", "effects": [{"do": "destroy", "entity": "self"}, WIN]}]}]}])json"));
    }

    static QString writersOf(const GameIndex& index, Resource resource) {
        std::vector<std::string> places;
        for (const Writer& writer : index.playedWritersOf({&resource, 1})) {
            places.push_back(writer.place(index.program()).text());
        }
        return joinedLines(places);
    }

private Q_SLOTS:
    void findsEachWriterWithItsOwnSelf() {
        const Game game = doorsGame();
        const GameIndex index(*game);
        const Index frontOpen = game->entity(game->findThing("front")).stored(Program::openName);
        QCOMPARE(index.writersOf({Aspect::Stored, frontOpen}).size(), 1U);
        QCOMPARE(writersOf(index, {Aspect::Stored, frontOpen}), "kinds/door/actions/push/effects/0");
        QCOMPARE(writersOf(index, {Aspect::Holder, game->findThing("key")}), "entities/key");
        QCOMPARE(writersOf(index, {Aspect::Destroyed, game->findThing("porter")}),
                 "dialogues/chat/nodes/hello/choices/go/effects/0");
        QCOMPARE(writersOf(index, {Aspect::Destroyed, game->findThing("key")}), "");
        QCOMPARE(writersOf(index, {Aspect::Visits, game->findThing("yard")}),
                 "routines/ring/effects/1/else/0, locations/hall/exits/out");
    }

    void tellsWhatIsWrittenFromWhatIsPlayed() {
        const Game game = doorsGame();
        const GameIndex index(*game);
        const Index spare = game->find(model::Collection::Variables, "spare");
        QCOMPARE(index.writersOf({Aspect::Stored, spare}).size(), 1U);
        QVERIFY(!index.isWrittenInPlay({Aspect::Stored, spare}));
        QVERIFY(index.readersOf(spare).empty());
        QCOMPARE(index.readersOf(game->find(model::Collection::Variables, "rung")).size(), 1U);
    }

    void followsAJourneyThroughDialoguesAndRoutines() {
        const Game game = doorsGame();
        const Journeys journeys = findJourneys(GameIndex(*game));
        QVERIFY(journeys.byEffect ==
                (std::vector<Journey>{{"hall", "yard", "Porter", GamePlace("routines/ring/effects/1/else/0")}}));
        QCOMPARE(journeys.endings.at("hall"), Outcome::Win);
    }

    void servesAGameWithErrors() {
        const Game game =
            loadGame(smallProject(R"("locations": [{"id": "yard"}, {"id": "hall", "actions": [{"id": "a", "effects": [
            {"do": "set", "target": "nothing", "value": 1}, {"do": "call", "routine": "none"}, {"do": "talk"}, {"do": "fight"},
            {"do": "end", "ending": "never"}, {"do": "move"}, {"do": "travel"}, {"do": "travel", "to": "yard"}]}]}])"));
        QVERIFY(game->hasErrors());
        QCOMPARE(findJourneys(GameIndex(*game)).byEffect.size(), 1U);
    }

    void aPlaceLeadsToItsElement() {
        const Game game = doorsGame();
        const GamePlace choice = GamePlace(model::Collection::Dialogues, "chat") / "nodes" / "hello" / "choices" / "go";
        QCOMPARE(toQt((choice / "text").elementIn(game->source)->id), "go");
        QCOMPARE(toQt(choice.first(4).text()), "dialogues/chat/nodes/hello");
        QVERIFY(choice.first(9) == choice && choice.isWithin(choice.first(2)));
        QVERIFY(!choice.isWithin(GamePlace(model::Collection::Dialogues, "cha")));
        QVERIFY(!(choice.first(5) / "gone").elementIn(game->source));
    }
};

WEND_SUITE(IndexTest)

} // namespace wend::test

#include "index_test.moc"
