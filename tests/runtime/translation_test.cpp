#include "runtime/format/project_format.h"
#include "runtime/protocol/line_protocol.h"
#include "runtime/protocol/walkthrough.h"
#include "runtime/state/state.h"
#include "runtime/translation/languages.h"
#include "runtime/translation/long_language.h"
#include "tests/runtime/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/translator/careless_translator.h"

#include <QDir>
#include <QRegularExpression>

#include <array>
#include <random>

namespace wend::test {
namespace {

using namespace translation;

const QString innFolder = WEND_SOURCE_DIR "/tests/languages/inn";

Game gameWithTranslations(const QString& folder) {
    return Program::compile(files::readProjectWithTranslations(files::findProject(folder)));
}

/// The moves on offer and those that are locked.
std::vector<std::string> offerIdsOf(const Session& session) {
    std::vector<std::string> ids;
    for (const std::vector<Offer>* offers : {&session.screen().moves, &session.screen().locked}) {
        for (const Offer& offer : *offers) {
            ids.push_back(offer.id);
        }
        ids.emplace_back();
    }
    return ids;
}

/// All that the inn's walkthrough shows in a language, with the words of each move.
std::string eveningIn(std::string_view language) {
    Session session(inLanguage(gameWithTranslations(innFolder), language));
    for (const Walkthrough::Line& line :
         Walkthrough::parse(files::read(innFolder + "/walkthroughs/evening.walk")).lines) {
        obeyLine(session, line.text);
    }
    std::string story;
    for (const Exchange& exchange : session.transcript(1000)) {
        story += (exchange.chosen.empty() ? "" : "> " + exchange.chosen + '\n') + exchange.passage.text + "\n\n";
    }
    return story;
}

std::string problemsIn(TextsByKey texts) {
    std::string found;
    for (const Problem& problem :
         problemsOfTranslation(*compileTranslation(gameWithTranslations(innFolder), "de", std::move(texts)))) {
        found += problem.place + ' ' + problem.code;
    }
    return found;
}

} // namespace

class TranslationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cannotChangePlay_data() {
        addGameRows();
        QTest::newRow("inn") << innFolder;
    }

    void cannotChangePlay() {
        QFETCH(QString, folder);
        const Game game = gameWithTranslations(folder);
        std::mt19937 random(static_cast<std::uint32_t>(game->texts.size()));
        std::vector<Game> translations{inLanguage(game, longLanguage),
                                       compileTranslation(game, "tr", carelessTextsOf(game->source, random)),
                                       compileTranslation(game, "de", carelessTextsOf(game->source, random))};
        for (const Game& translated : translations) {
            QVERIFY(!translated->hasErrors());
            QVERIFY(translated->placeNames == game->placeNames && translated->anchors.size() == game->anchors.size() &&
                    translated->routines.size() == game->routines.size());
            const Opening opening{static_cast<std::uint32_t>(random()), {}};
            Session source(game, opening);
            Session other(translated, opening);
            for (int step = 0; step < 60 && !source.screen().moves.empty(); ++step) {
                const std::string move =
                    source.screen().mode == Mode::Question
                        ? (source.screen().answerKind == Value::Kind::Boolean ? "answer yes" : "answer 1,500")
                        : source.screen().moves[random() % source.screen().moves.size()].id;
                const bool fails = !refusalOf([&] { source.enact(move); }).empty();
                QCOMPARE(!refusalOf([&] { other.enact(move); }).empty(), fails);
                QVERIFY2(source.state() == other.state() && offerIdsOf(source) == offerIdsOf(other), move.c_str());
            }
            COMPARE_TEXT(other.save(), source.save());
        }
    }

    void keepsEveryWalkthrough_data() { cannotChangePlay_data(); }

    void keepsEveryWalkthrough() {
        QFETCH(QString, folder);
        const Game game = gameWithTranslations(folder);
        const Game translated = inLanguage(game, longLanguage);
        COMPARE_TEXT(problemsOfTranslation(*translated).empty() ? "" : problemsOfTranslation(*translated).front().place,
                     "");
        for (const QFileInfo& file : QDir(folder + "/walkthroughs").entryInfoList({"*.walk"})) {
            Walkthrough walk = Walkthrough::parse(files::read(file.filePath()));
            // What a walkthrough expects to read is in the source's language.
            std::erase_if(walk.lines, [](const Walkthrough::Line& line) {
                return toQt(line.text).contains(QRegularExpression("^expect (no )?(text|page)"));
            });
            const auto failure = runWalkthrough(translated, walk);
            QVERIFY2(!failure, failure ? (toStd(file.fileName()) + ": " + failure->message).c_str() : "");
        }
    }

    void theInnReadsAsItsTranscripts() {
        for (const char* language : {"de", "fr"}) {
            if (qEnvironmentVariableIsSet("WEND_REWRITE")) {
                files::write(innFolder + "/evening." + language + ".txt", eveningIn(language));
            }
            COMPARE_TEXT(eveningIn(language), files::read(innFolder + "/evening." + language + ".txt"));
        }
    }

    void aReaderAnswersInTheirOwnLanguage() {
        Session session(inLanguage(gameWithTranslations(innFolder), "de"));
        for (const char* line : {"do taproom knock", "answer SCHWERTFISCH", "do taproom bet", "answer 1,500"}) {
            session.perform(line);
        }
        COMPARE_TEXT(refusalOf([&] { session.perform("answer vielleicht"); }), "Antworte mit ja oder nein.");
        session.perform("answer Ja");
        QVERIFY(session.evaluate("gold == 25.5 and wager == 1.5 and sure").flag());
        COMPARE_TEXT(session.history()[1], "answer swordfish");
        Session english(gameWithTranslations(innFolder));
        QVERIFY(english.load(session.save()).empty());
        QVERIFY(english.state() == session.state());
    }

    void switchingKeepsThePlayAndRetellsIt() {
        Session session(gameWithTranslations(innFolder));
        LineProtocol protocol(session, {});
        const auto ask = [&](std::string_view line) {
            std::string out;
            protocol.answer(line, out);
            return out;
        };
        for (const char* line : {"take key", "take sword", "undo", "focus oda"}) {
            ask(line);
        }
        const std::string save = session.save();
        const std::string english = screenJson(session);
        VERIFY_CONTAINS(ask("language de-AT"), "Du nimmst den rostigen Schlüssel.");
        COMPARE_TEXT(session.save(), save);
        COMPARE_TEXT(ask("language"),
                     R"({"language":"de","languages":[{"tag":"en","name":"English"},{"tag":"de","name":"Deutsch"},)"
                     R"({"tag":"fr","name":"Français"}]})"
                     "\n");
        VERIFY_CONTAINS(ask("language sv"), "Its languages are: en, de, fr.");
        ask("language en");
        COMPARE_TEXT(screenJson(session), english);
    }

    void whatIsMissingOrFailsIsShownAsItsSource() {
        const Game game = gameWithTranslations(innFolder);
        const std::string source = "You are weary. The fire crackles. Steps lead down to the Cellar.";
        for (const char* text : {"", "*Müde* {1 / 0} [[Cellar]]", "{if"}) {
            TextsByKey texts{{"locations/taproom/name", "Stube"}};
            if (*text != '\0') {
                texts.emplace("locations/taproom/description", text);
            }
            const Session session(compileTranslation(game, "de", texts));
            VERIFY_CONTAINS(session.screen().passage.text, "Stube\n\n" + source + "\n\nDu siehst ");
            QVERIFY(session.screen().passage.findLink("go down"));
        }
    }

    void aStoredNameIsShownTranslatedAndComparedAsItsSource() {
        const std::string text = "{held}, {plain}, {if held == the(hat)}same{else}other{end}, {shouted}";
        const Game game = loadGame(R"~({"wend": 2, "start": "hut",
            "variables": [{"id": "held", "value": ""}, {"id": "plain", "value": ""}, {"id": "shouted", "value": ""}],
            "setup": [{"do": "set", "target": "held", "value": "the(hat)"}, {"do": "set", "target": "plain", "value": "name(hat)"},
                      {"do": "set", "target": "shouted", "value": "upper(name(hat))"}],
            "entities": [{"id": "hat", "name": "hat"}],
            "locations": [{"id": "hut", "name": "Hut", "description": ")~" +
                                   text + R"("}]})");
        const Session session(
            compileTranslation(game, "de",
                               {{"entities/hat/name", "Hut {masculine}"},
                                {"locations/hut/name", "Hütte"},
                                {"locations/hut/description", text + ", {when(true, name(hat), plain)}"}}));
        COMPARE_TEXT(session.screen().passage.text, "Hütte\n\nder Hut, Hut, same, HAT, Hut");
        COMPARE_TEXT(session.save(), Session(game).save());
    }

    void mistakesAreProblemsWithTheirKeys() {
        const std::string key = "locations/taproom/description";
        COMPARE_TEXT(problemsIn({{key, "[[Keller->Cellar]] {if"}}), key + " syntax");
        COMPARE_TEXT(problemsIn({{key, "[[Keller->Cellar]] {laune}"}}), key + " unknown-name");
        COMPARE_TEXT(problemsIn({{key, "Keller"}}), key + " lost-link");
        COMPARE_TEXT(problemsIn({{key, "[[Cellar]] [[key]]"}}), key + " added-part");
        COMPARE_TEXT(problemsIn({{key, "[[Cellar]] {once a}"}}), key + " added-part");
        COMPARE_TEXT(problemsIn({{key, "[[Keller]]"}, {"locations/cellar/name", "Keller"}}), "");
        COMPARE_TEXT(problemsIn({{"entities/key/name", "Schlüssel"}}), "entities/key/name no-gender");
        COMPARE_TEXT(problemsIn({{"entities/key/name", "Schlüssel {masculine; maskulin}"}}),
                     "entities/key/name unknown-form");
        COMPARE_TEXT(problemsIn({{"variables/gold/name", "Münzen {one: Münze}"}}), "");
        COMPARE_TEXT(problemsIn({{"variables/gold/name", "Münzen {few: Münzen}"}}), "variables/gold/name unknown-form");
        COMPARE_TEXT(problemsIn({{"messages/taken", "{nichts}"}}), "messages/taken unknown-name");
    }

    void anExportPlaysItsTranslations() {
        model::Game game = gameWithTranslations(innFolder)->source;
        game.languages = publishedLanguages(game);
        const Game exported = loadGame(format::writeProject(game));
        COMPARE_TEXT(screenJson(Session(inLanguage(exported, "fr"))),
                     screenJson(Session(inLanguage(gameWithTranslations(innFolder), "fr"))));
        const std::array<std::string, 2> preferred{"sv-SE", "fr-CA"};
        COMPARE_TEXT(languageFor(*exported, preferred), "fr");
    }

    void theLongLanguageKeepsTheMarkup() {
        const Session session(inLanguage(gameWithTranslations(innFolder), "en-xa"));
        VERIFY_CONTAINS(session.screen().passage.text, "‹Tåápröøöøm›\n\n‹Yöøüû åáréê weary.");
        QVERIFY(session.screen().passage.findLink("go down"));
    }
};

WEND_SUITE(TranslationTest)

} // namespace wend::test

#include "translation_test.moc"
