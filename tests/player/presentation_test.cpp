#include "player/controller/appearance.h"
#include "player/controller/found_map.h"
#include "player/controller/status.h"
#include "runtime/format/project_format.h"
#include "tests/player/lighthouse.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QRegion>
#include <QTest>

using namespace wend;
using namespace wend::test;

class PresentationTest : public QObject {
    Q_OBJECT

    static QString mapInWords(const Session& session) {
        const controller::FoundMap map = controller::foundMapOf(session);
        QStringList lines;
        for (const controller::FoundMap::Location& location : map.locations) {
            lines << (location.name.empty() ? "?" : toQt(controller::describeLocation(session, map, location)));
        }
        return lines.join(" | ");
    }

private Q_SLOTS:
    void everyThemeIsLegibleOnAnyPageColour() {
        QRandomGenerator random(1);
        for (int round = 0; round < 300; ++round) {
            model::Header game;
            game.theme = themeNames[round % themeNames.size()];
            game.look.page = round < 6 ? "" : controller::hexOf(random.bounded(1 << 24));
            const bool isHighContrast = round % 2 == 1;
            const auto shade = static_cast<controller::Shade>(random.bounded(3));
            const controller::Appearance look = controller::appearanceOf(game, isHighContrast, shade);
            QVERIFY(shade == controller::Shade::Own || look.isDark == (shade == controller::Shade::Dark));
            for (const controller::Colour colour : {look.ink, look.muted, look.accent, look.danger}) {
                QVERIFY2(controller::contrast(colour, look.page) >= (isHighContrast ? 7 : 4.5), game.look.page.c_str());
            }
            QVERIFY(controller::contrast(look.onAccent, look.accent) >= 4.5);
        }
    }

    void theAuthorsOwnLookStands() {
        model::Header game;
        game.look.ink = "#123456";
        game.look.accent = "red";
        game.look.font = "fonts/Own.TTF";
        const controller::Appearance look = controller::appearanceOf(game);
        QCOMPARE(look.ink, 0x123456U);
        QCOMPARE(look.accent, controller::appearanceOf({}).accent);
        QCOMPARE(toQt(look.fontFile), "fonts/Own.TTF");
    }

    void aLanguageTagGivesTheDirection() {
        for (const char* tag : {"ar", "he-IL", "FA_ir", "az-Arab"}) {
            QVERIFY2(controller::isRightToLeft(tag), tag);
        }
        for (const char* tag : {"", "en", "arn", "ks-Deva"}) {
            QVERIFY2(!controller::isRightToLeft(tag), tag);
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
        QCOMPARE(controller::foundMapOf(session).locations.size(), 4U);
    }

    void locationsOnTheMapNeverOverlap() {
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
        const controller::FoundMap map = controller::foundMapOf(Session(Program::compile(game)));
        QCOMPARE(map.locations.size(), 61U);
        QRegion taken;
        for (const controller::FoundMap::Location& location : map.locations) {
            QRect card(0, 0, controller::FoundMap::cardWidth, controller::FoundMap::cardHeight);
            card.moveCenter({location.x, location.y});
            QVERIFY(QRect(0, 0, map.width, map.height).contains(card) && !taken.intersects(card));
            taken += card;
        }
        QVERIFY(map.locations.front().y < map.locations.back().y);
    }

    void aHealthWithNoMaximumIsNotGivenOneThatWanders() {
        const auto healthInAFight = [](const std::string& more) {
            const std::string project = R"({"wend": 2, "start": "pit", "locations": [{"id": "pit"}],
                "variables": [{"id": "health", "value": 20}], "protagonist": {"health": "health"},
                "entities": [{"id": "rat", "in": "pit", "fights": true, "values": {"health": 3}}])";
            Session session(Program::compile(format::readProject(project + more + '}')));
            if (session.screen().mode != Mode::Explore) {
                session.perform("say warrior");
            }
            session.perform("fight rat");
            return toQt(controller::statusOf(session).portraits.at(0).health.value().text);
        };
        QCOMPARE(healthInAFight(""), "20 / 20");
        QCOMPARE(healthInAFight(R"(, "classes": [{"id": "warrior", "bonus": {"health": 5}}])"), "25");
    }
};

WEND_SUITE(PresentationTest)
#include "presentation_test.moc"
