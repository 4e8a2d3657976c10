#include "runtime/base/plurals.h"
#include "runtime/base/strings.h"
#include "runtime/format/project_format.h"
#include "runtime/rules/narration.h"
#include "runtime/translation/languages.h"
#include "tests/runtime/fixtures.h"
#include "tests/support/suite.h"

#include <algorithm>

namespace wend::test {
namespace {

/// A project in today's format. `members` are more top-level members.
std::string projectIn(std::string_view language, std::string_view members, std::string_view hall = {}) {
    const std::string all = R"("language": )" + compactJson(language) + ", " + std::string(members);
    return replaced(projectWith(all, hall), R"("wend": 1)", R"("wend": 2)");
}

std::string describedAs(std::string_view text) {
    return R"("description": )" + compactJson(text);
}

/// How a text reads in a game whose one entity, `it`, has these members.
std::string textIn(std::string_view language, std::string_view it, std::string_view text) {
    const std::string entities = R"("entities": [{"id": "it", )" + std::string(it) + "}]";
    const Session session(loadGame(projectIn(language, entities, describedAs(text))));
    return session.screen().passage.text.substr(std::string_view("hall\n\n").size());
}

std::string problemCodesOf(const std::string& project) {
    const Game game = loadGame(project);
    std::string codes;
    for (const Problem& problem : problemsOf(game)) {
        codes += problem.place + ' ' + problem.code + ';';
    }
    return codes;
}

void addLanguageRows() {
    QTest::addColumn<QString>("language");
    for (const char* language : {"de", "fr", "es", "pt", "ja"}) {
        QTest::newRow(language) << language;
    }
}

} // namespace

class LanguagesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachHasEveryMessageAndNoOther_data() { addLanguageRows(); }

    void eachHasEveryMessageAndNoOther() {
        QFETCH(QString, language);
        const Json::Object* wording = shippedWordingOf(toStd(language));
        QVERIFY(wording);
        std::string lacking;
        for (const MessageInfo& message : messages()) {
            lacking += findMember(*wording, message.key) ? "" : std::string(message.key) + ' ';
        }
        COMPARE_TEXT(lacking, "");
        const model::Game english;
        for (const auto& [key, text] : *wording) {
            const bool isTerm = std::ranges::count(languageTerms(), key, &LanguageTerm::key) > 0;
            QVERIFY2(isTerm || !Wording(english).usual(key).empty(), key.c_str());
        }
    }

    void noMessageCanFail_data() { addLanguageRows(); }

    void noMessageCanFail() {
        QFETCH(QString, language);
        const Game game =
            loadGame(projectIn(toStd(language), R"("entities": [{"id": "one", "name": "x", "gender": "feminine"},
            {"id": "some", "name": "xs", "gender": "masculine", "many": true}])"));
        QVERIFY2(game->problems.empty(), game->problems.empty() ? "" : game->problems.front().place.c_str());
        World world(*game);
        for (const MessageInfo& message : messages()) {
            for (const int number : {1, 2, 3, 10, 11}) {
                std::vector<Value> values;
                for (const std::string_view parameter : words(message.parameters)) {
                    values.push_back(parameter.starts_with('#') ? Value(number) : Value("a"));
                }
                Passage passage;
                PassageWriter writer(passage);
                Play play(world, &writer);
                reportWith(play, message.message, {game->firstEntity() + number % 3, game->firstEntity()}, values);
                QVERIFY2(!passage.text.empty(), std::string(message.key).c_str());
            }
        }
    }

    void theAuthorsWordingComesFirstAndEnglishLast() {
        const std::string members = R"("messages": {"undo": "Hoppla"})";
        const Session german(loadGame(projectIn("de-CH", members)));
        COMPARE_TEXT(german.wording(Message::Undo), "Hoppla");
        COMPARE_TEXT(german.wording(Message::Redo), "Wiederholen");
        COMPARE_TEXT(Session(loadGame(projectIn("it", members))).wording(Message::Redo), "Redo");
        const std::string lacking = members + R"(, "wordings": {"de": {"save": "Sichern"}})";
        COMPARE_TEXT(Session(loadGame(projectIn("de", lacking))).wording(Message::Save), "Sichern");
        COMPARE_TEXT(Session(loadGame(projectIn("de", lacking))).wording(Message::Load), "Load");
    }

    void refusalsAndNoticesAreInTheLanguage() {
        Session session(loadGame(projectIn("fr", R"("title": "A")")));
        COMPARE_TEXT(refusalOf([&] { session.undo(); }), "Il n’y a rien à annuler.");
        VERIFY_CONTAINS(refusalOf([&] { session.load("{"); }), "la sauvegarde est endommagée (");
        const Session faulty(loadGame(projectIn("fr", R"("pages": [{"id": "sums", "text": "{1 / turn}"}])")));
        VERIFY_CONTAINS(faulty.page("sums").text(), "Le jeu contient une erreur ici (pages/sums/text: ");
        Session other(loadGame(projectIn("fr", R"("title": "A", "variables": [{"id": "sous"}])")));
        other.set("sous", "3");
        COMPARE_TEXT(session.load(other.save()).back(), "\"sous\" n’existe plus dans le jeu.");
    }

    void aFormat1GameKeepsItsEnglish() {
        const std::string released = projectWith(
            R"("language": "de", "entities": [{"id": "it", "name": "Schlüssel", "in": "hall", "gender": "m", "proper": 0},
               {"id": "lamp", "in": "hall"}])",
            R"("description": "{1.5} {the(hall)}", "definite": "die Halle")");
        for (const std::string& bytes : {released, format::writeProject(format::readProject(released))}) {
            COMPARE_TEXT(Session(loadGame(bytes)).screen().passage.text,
                         "hall\n\n1.5 hall\n\nYou see Schlüssel and a lamp.");
        }
    }

    void anExportCarriesOnlyTheWordingThatItNeeds() {
        QVERIFY(!translation::publishedLanguages(format::readProject(projectIn("en-GB", R"("title": "A")"))));
        QVERIFY(!translation::publishedLanguages(format::readProject(projectWith(R"("language": "de")"))));
        model::Game game = format::readProject(projectIn("pt-BR", R"("title": "A")"));
        game.languages = translation::publishedLanguages(game);
        const model::Game exported = format::readProject(format::writeProject(game));
        QCOMPARE(exported.languages->wordings.size(), 1U);
        QVERIFY(*findMember(exported.languages->wordings, "pt")->object() == *shippedWordingOf("pt"));
    }

    void namesFollowTheGrammar_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("it");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const QString cases = R"~({the(it)}, {the(it, "accusative")}, {the(it, "dative")}, {a(it, "accusative")})~";
        const auto row = [](const char* language, const char* it, const QString& text, const char* expected) {
            QTest::newRow(expected) << language << it << text << expected;
        };
        row("de", R"("name": "Wächter", "gender": "masculine")", cases,
            "der Wächter, den Wächter, dem Wächter, einen Wächter");
        row("de", R"("name": "altes, rostiges Messer", "gender": "neuter")", cases,
            "das alte, rostige Messer, das alte, rostige Messer, dem alten, rostigen Messer, ein altes, rostiges "
            "Messer");
        row("de", R"("name": "Löwe", "gender": "masculine", "forms": "accusative: Löwen; dative: Löwen")", cases,
            "der Löwe, den Löwen, dem Löwen, einen Löwen");
        row("de", R"("name": "roter Apfel", "gender": "masculine", "plural": "rote Äpfel", "count": 3)", cases,
            "die roten Äpfel, die roten Äpfel, den roten Äpfeln, 3 rote Äpfel");
        row("de", R"("name": "Hut", "gender": "masculine", "definite": "dein alter Hut")", cases,
            "dein alter Hut, deinen alten Hut, deinem alten Hut, einen Hut");
        row("de", R"("name": "der Wirt")", cases, "der Wirt, den Wirt, dem Wirt, den Wirt");
        row("de", R"("name": "Oda", "proper": true)", cases, "Oda, Oda, Oda, Oda");
        row("de", R"("name": "Keller", "gender": "masculine")", R"~(In {the(it, "dative")}: {1.5})~", "Im Keller: 1,5");
        const QString french = "{the(it)}, de {the(it)}, à {the(it)}, de {a(it)}";
        row("fr", R"("name": "garde", "gender": "masculine")", french, "le garde, du garde, au garde, d’un garde");
        row("fr", R"("name": "épée", "gender": "feminine")", french, "l’épée, de l’épée, à l’épée, d’une épée");
        row("fr", R"("name": "hache", "gender": "feminine")", french, "la hache, de la hache, à la hache, d’une hache");
        row("fr", R"("name": "ciseaux", "gender": "masculine", "many": true)", french,
            "les ciseaux, des ciseaux, aux ciseaux, de ciseaux");
        row("fr", R"("name": "Oda", "gender": "feminine")",
            R"~(À côté de {it}, {gendered(it, "assis", "assise")}, de le dire)~", "À côté d’Oda, assise, de le dire");
        row("es", R"("name": "hacha", "gender": "feminine")",
            R"~({the(it)}, {["padres", "hijos"]}, {["agua", "hielo"]})~", "el hacha, padres e hijos, agua y hielo");
        row("es", R"("name": "ladrón", "gender": "masculine", "count": 2)", "a {the(it)}", "a los ladrones");
        row("pt", R"("name": "baú", "gender": "masculine")", "Em {the(it)}, de {the(it)}", "No baú, do baú");
        row("ja", R"("name": "鍵", "count": 2)", "{the(it)}、{a(it)}", "鍵、鍵×2");
        row("ru", R"("name": "монета", "count": 22, "forms": "few: монеты; many: монет")", "{a(it)}", "22 монеты");
        row("ru", R"("name": "монета", "count": 21, "forms": "few: монеты; many: монет")", "{a(it)}", "21 монета");
        const QString coins =
            R"~({plural(0, "A", "B", "C")}{plural(1, "A", "B", "C")}{plural(3, "A", "B", "C")}{plural(21, "A", "B", "C")})~";
        row("ru", R"("name": "x")", coins, "CABA");
        row("fr", R"("name": "X")", coins, "AACC");
        row("ja", R"("name": "x")", coins, "CCCC");
    }

    void namesFollowTheGrammar() {
        QFETCH(QString, language);
        QFETCH(QString, it);
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(toQt(textIn(toStd(language), toStd(it), toStd(text))), expected);
    }

    void moneyAndStatsAgreeWithTheirAmounts_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("singular");
        QTest::addColumn<int>("amount");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* language, const char* singular, int amount, const char* expected) {
            QTest::addRow("%s %d %s", language, amount, expected) << language << singular << amount << expected;
        };
        row("en", "coin", 1, "1 coin");
        row("en", "coin", 2, "2 Coins");
        row("en", "", 1, "1 Coins");
        row("fr", "one: écu; other: écus", 1, "1 écu");
        row("fr", "one: écu; other: écus", 2, "2 écus");
        row("ru", "монета; few: монеты; many: монет", 21, "21 монета");
        row("ru", "монета; few: монеты; many: монет", 22, "22 монеты");
        row("ru", "монета; few: монеты; many: монет", 11, "11 монет");
    }

    void moneyAndStatsAgreeWithTheirAmounts() {
        QFETCH(QString, language);
        QFETCH(QString, singular);
        QFETCH(int, amount);
        QFETCH(QString, expected);
        const QString members = R"("variables": [{"id": "coins", "name": "Coins", "singular": "%1", "value": 99}],
            "entities": [{"id": "oda", "name": "Oda", "in": "hall", "shop": {"currency": "coins"}},
                {"id": "it", "name": "X", "in": "oda", "portable": true, "destructible": true, "price": %2,
                 "loot": [{"item": "coins", "amount": %2}]}])";
        Session session(loadGame(
            projectIn(toStd(language), toStd(members.arg(singular).arg(amount)),
                      toStd(QString(R"("actions": [{"id": "pray", "paid_in": "coins", "cost": %1}])").arg(amount)))));
        const auto offerOf = [&](std::string_view id) {
            const auto found = std::ranges::find(session.screen().moves, id, &Offer::id);
            return found == session.screen().moves.end() ? Offer() : *found;
        };
        VERIFY_CONTAINS(offerOf("buy it").label, toStd(expected) + ')');
        COMPARE_TEXT(offerOf("do hall pray").note, toStd(expected));
        for (const char* move : {"buy it", "destroy it"}) {
            session.perform(move);
            VERIFY_CONTAINS(session.screen().passage.text, toStd(expected) + '.');
        }
    }

    void anAuthorCanSupplyAnotherLanguage() {
        Session session(loadGame(projectIn("it", R"("messages": {"genders": "masculine feminine",
            "definite_articles": "il la i le", "contractions": "in il = nel; in la = nella", "elisions": "la = l’",
            "elide_before": "a e i o u", "taken": "Prendi {the(self)} e guardi in {the(box)}."},
            "entities": [{"id": "it", "name": "ascia", "gender": "feminine", "in": "hall", "portable": true},
                         {"id": "box", "name": "baule", "gender": "masculine"}])")));
        session.perform("take it");
        COMPARE_TEXT(session.screen().passage.text, "Prendi l’ascia e guardi nel baule.");
    }

    void aTermMayBeNoLongerThanAText() {
        const std::string term = compactJson(Json::Object{{"contractions", repeated("=;", 500'001)}});
        COMPARE_TEXT(problemCodesOf(projectIn("it", "\"messages\": " + term)), "messages/contractions too-large;");
        VERIFY_CONTAINS(refusalOf([&] { loadGame(projectIn("it", R"("wordings": {"it": )" + term + '}')); }),
                        "wordings/it/contractions: a text may be at most 1000000 bytes long");
    }

    void aDeclinedNameIsStillALink() {
        const Session session(loadGame(projectIn(
            "de", R"("entities": [{"id": "it", "name": "rostiger Nagel", "gender": "masculine", "in": "hall"}])",
            R"("description": "Du trittst auf einen rostigen Nagel.")")));
        QVERIFY(session.screen().passage.findLink("focus it"));
        COMPARE_TEXT(session.screen().passage.text, "hall\n\nDu trittst auf einen rostigen Nagel.");
    }

    void theProtagonistsGenderFollowsThePronouns() {
        Session session(loadGame(projectIn("fr", R"("creation": {"ask_pronouns": true})",
                                           describedAs(R"~({They} est {gendered(protagonist, "prêt", "prête")}.)~"))));
        COMPARE_TEXT(session.menu().front().label, "elle");
        session.perform("say she");
        VERIFY_CONTAINS(session.screen().passage.text, "Elle est prête.");
    }

    void whatTheGrammarLacksIsAProblem() {
        const std::string lamp = R"("entities": [{"id": "it", "name": "Lampe", "forms": "dativ: x"}])";
        COMPARE_TEXT(
            problemCodesOf(projectIn("de", lamp, describedAs(R"~({the(it, "ablative")})~"))),
            "locations/hall/description unknown-name;entities/it/forms unknown-form;entities/it/gender no-gender;");
        COMPARE_TEXT(problemCodesOf(projectIn("en", R"("entities": [{"id": "it", "name": "lamp"}])")), "");
        const std::string few =
            R"("variables": [{"id": "coins", "singular": "few: a"}], "entities": [{"id": "it", "forms": "few: a"}])";
        COMPARE_TEXT(problemCodesOf(projectIn("ru", few)), "");
        COMPARE_TEXT(problemCodesOf(projectIn("en", few)),
                     "variables/coins/singular unknown-form;entities/it/forms unknown-form;");
    }

    void pluralsAgreeWithTheSamplesOfCldr() {
        const std::string file = files::read(WEND_SOURCE_DIR "/tests/languages/plural-samples.txt");
        int checked = 0;
        for (const std::string_view line : split(trimmed(file), '\n')) {
            const std::vector<std::string_view> parts = split(line.starts_with('#') ? "" : line, ';');
            for (const std::string_view language : parts.empty() ? parts : words(parts.front())) {
                const PluralRules rules(language);
                for (std::size_t i = 1; i < parts.size(); ++i) {
                    const auto [category, samples] = splitFirstWord(parts[i]);
                    for (const std::string_view sample : words(samples)) {
                        QVERIFY2(rules.categories()[rules.categoryOf(parseNumber(sample).value_or(-7))] == category,
                                 (std::string(language) + ' ' + std::string(sample)).c_str());
                        ++checked;
                    }
                }
            }
        }
        QVERIFY(checked > 3000);
    }
};

WEND_SUITE(LanguagesTest)

} // namespace wend::test

#include "languages_test.moc"
