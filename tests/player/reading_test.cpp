#include "player/controller/appearance.h"
#include "player/controller/found_map.h"
#include "player/controller/progress.h"
#include "player/controller/status.h"
#include "runtime/format/project_format.h"
#include "tests/player/lighthouse.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QRegion>
#include <QTest>

using namespace wend;
using namespace wend::test;

class ReadingTest : public QObject {
    Q_OBJECT

    static QString mapInWords(const Session& session) {
        const reading::FoundMap map = reading::foundMapOf(session);
        QStringList lines;
        for (const reading::FoundMap::Place& place : map.places) {
            lines << (place.name.empty() ? "?" : toQt(reading::describePlace(session, map, place)));
        }
        return lines.join(" | ");
    }

private Q_SLOTS:
    void everyThemeIsLegibleOnAnyPageColour() {
        QRandomGenerator random(1);
        for (int round = 0; round < 300; ++round) {
            model::Header game;
            game.theme = themeNames[round % themeNames.size()];
            game.look.page = round < 6 ? "" : reading::hexOf(random.bounded(1 << 24));
            const bool isStark = round % 2 == 1;
            const reading::Appearance look = reading::appearanceOf(game, isStark);
            for (const reading::Colour colour : {look.ink, look.muted, look.accent, look.danger}) {
                QVERIFY2(reading::contrast(colour, look.page) >= (isStark ? 7 : 4.5), game.look.page.c_str());
            }
            QVERIFY(reading::contrast(look.onAccent, look.accent) >= 4.5);
        }
    }

    void theAuthorsOwnLookStands() {
        model::Header game;
        game.look.ink = "#123456";
        game.look.accent = "red";
        game.look.font = "fonts/Own.TTF";
        const reading::Appearance look = reading::appearanceOf(game);
        QCOMPARE(look.ink, 0x123456U);
        QCOMPARE(look.accent, reading::appearanceOf({}).accent);
        QCOMPARE(toQt(look.fontFile), "fonts/Own.TTF");
    }

    void aLanguageTagGivesTheDirection() {
        for (const char* tag : {"ar", "he-IL", "FA_ir", "az-Arab"}) {
            QVERIFY2(reading::isRightToLeft(tag), tag);
        }
        for (const char* tag : {"", "en", "arn", "ks-Deva"}) {
            QVERIFY2(!reading::isRightToLeft(tag), tag);
        }
    }

    void theMapFillsInAndKeepsSecrets() {
        Session session(Lighthouse().program());
        QCOMPARE(mapInWords(session), "The Quay (You are here): Not yet explored, Not yet explored | ? | ?");
        session.perform("go east");
        QCOMPARE(mapInWords(session), "The Quay: Not yet explored, The Causeway | ? | "
                                      "The Causeway (You are here): The Quay, Not yet explored | ?");
        session.undo();
        session.set("hero", "\"smuggler\"");
        QCOMPARE(reading::foundMapOf(session).places.size(), 4U);
    }

    void placesOnTheMapNeverOverlap() {
        model::Game game = format::readProject(R"({"wend": 1, "start": "hub"})");
        auto hub = std::make_shared<model::Location>();
        hub->id = "hub";
        for (int i = 0; i < 60; ++i) {
            auto room = std::make_shared<model::Location>();
            model::Exit& exit = hub->exits.emplace_back();
            exit.id = exit.to = room->id = "room" + std::to_string(i);
            exit.direction = directionNames[i % directionNames.size()];
            game.records(model::Collection::Locations).push_back(room);
        }
        game.records(model::Collection::Locations).push_back(hub);
        const reading::FoundMap map = reading::foundMapOf(Session(Program::compile(game)));
        QCOMPARE(map.places.size(), 61U);
        QRegion taken;
        for (const reading::FoundMap::Place& place : map.places) {
            QRect card(0, 0, reading::FoundMap::placeWidth, reading::FoundMap::placeHeight);
            card.moveCenter({place.x, place.y});
            QVERIFY(QRect(0, 0, map.width, map.height).contains(card) && !taken.intersects(card));
            taken += card;
        }
        QVERIFY(map.places.front().y < map.places.back().y);
    }

    void newMovesDoNotLiftTheUndoLimit() {
        Session session(Lighthouse([](model::Header& game) { game.undoLimit = 2; }).program());
        reading::UndoLimit limit;
        for (const char* move : {"go east", "go west", "go east", "go west"}) {
            session.perform(move);
            limit.follow(session);
        }
        session.undo();
        QVERIFY(limit.allowsUndo(session));
        session.undo();
        QVERIFY(!limit.allowsUndo(session));
        limit.startFrom(session);
        QVERIFY(!limit.allowsUndo(session));
        session.perform("take boathook");
        limit.follow(session);
        session.undo();
        QVERIFY(!limit.allowsUndo(session));
    }
};

WEND_SUITE(ReadingTest)
#include "reading_test.moc"
