#include "tests/editor/export/book/book_games.h"

#include "player/support/files/files.h"
#include "runtime/format/project_format.h"

#include <QRandomGenerator>

namespace wend::test {
namespace {

class StoryMaker {
public:
    explicit StoryMaker(std::uint32_t seed) : random_(seed), scenes_(3 + below(4)) {}

    QString make() {
        QStringList scenes;
        for (int i = 0; i < scenes_; ++i) {
            scenes << scene(i);
        }
        const QString thing = R"({"id": "coin", "name": "coin", "in": "start", "portable": true,
            "actions": [{"id": "keep", "on": "drop", "instead": true, "text": "You think better of it."}]})";
        return QString(R"("title": "Random", "intro": "It begins.", "locations": [%1], "entities": [%2],
            "variables": [{"id": "a", "value": false}, {"id": "b", "value": false}, {"id": "tally", "value": 0},
                          {"id": "score", "value": 0}, {"id": "luck", "name": "Luck", "value": 0, "min": 0, "max": 2}],
            "dialogues": [{"id": "chat", "nodes": [{"id": "well", "text": "Well? %3", "choices": [
                {"id": "ask", "text": "Ask", "once": true, "to": "well", "effects": [%4]},
                {"id": "bye", "text": "Say goodbye"}]}]}],
            "endings": [{"id": "over", "name": "Over", "text": "All done. %5"}])")
            .arg(scenes.join(','), below(4) == 0 ? thing : "", words(), change(), words());
    }

private:
    int below(int count) { return random_.bounded(count); }
    QString oneOf(const QStringList& options) { return options[below(static_cast<int>(options.size()))]; }
    static QString idOf(int scene) { return scene == 0 ? "start" : QString("s%1").arg(scene); }

    QString condition() {
        const QString visits = QString("visits(%1)").arg(idOf(below(scenes_)));
        return oneOf({"a", "not b", "a and b", "tally >= 2", "tally % 2 == 0", "luck > 0", "turn > 2", visits + " > 0",
                      visits + " == 2", "previous == start"});
    }

    QString words() {
        const QString branching = "{if " + condition() + "}So it is.{else}It is not so.{end}";
        return oneOf(
            {branching, branching, "{once Only now.}", "{cycle Tick.|Tock.}", "Luck is {luck}.", "*Quiet.*", ""});
    }

    QString change() {
        return oneOf({R"({"do": "set", "target": "a", "value": true})", R"({"do": "set", "target": "b", "value": "a"})",
                      R"({"do": "set", "target": "a", "value": "not b"})",
                      R"({"do": "add", "target": "tally", "value": 1})",
                      R"({"do": "add", "target": "score", "value": "tally + turn"})",
                      R"({"do": "add", "target": "luck", "value": 1})",
                      R"-({"do": "set", "target": "luck", "value": "random(0, 2)"})-",
                      R"({"do": "if", "if": "a", "then": [{"do": "add", "target": "score", "value": 2}]})",
                      R"({"do": "say", "text": "A bird calls."})"});
    }

    QString effect() {
        const QString first = change();
        const QString second = change();
        const QString branches = QString(R"("then": [%1], "else": [%2]})").arg(first, second);
        const QString dice =
            oneOf({"roll(1, 6) > 2", "roll(2, 6) >= 8", "random(1, 7) < 3", "roll(1, 4) > roll(1, 4)"});
        return oneOf(
            {first, first, second, R"({"do": "talk", "dialogue": "chat"})",
             R"({"do": "if", "if": ")" + dice + "\", " + branches,
             R"({"do": "check", "stat": "luck", "difficulty": 8, )" + branches,
             QString(R"({"do": "pick", "among": [{"weight": 3, "effects": [%1]}, {"weight": "luck", "effects": [%2]},
                                  {"effects": []}]})")
                 .arg(first, second),
             QString(R"({"do": "after", "turns": 2, "effects": [%1]})").arg(first)});
    }

    QString scene(int number) {
        const QString id = idOf(number);
        if (number == scenes_ - 1) {
            return QString(R"({"id": "%1", "name": "Last", "actions": [
                {"id": "end", "on": "enter", "effects": [{"do": "end", "ending": "over"}]}]})")
                .arg(id);
        }
        QStringList exits;
        for (int i = below(3); i >= 0; --i) {
            const int to = i == 0 ? number + 1 : below(scenes_);
            QString exit =
                QString(R"({"id": "x%1", "label": "Way %2", "to": "%3")").arg(i).arg(QChar('A' + i)).arg(idOf(to));
            if (i > 0 && below(3) == 0) {
                exit += R"(, "if": ")" + condition() + '"';
                exit += below(2) == 0 ? R"(, "locked": "Not yet.")" : "";
            }
            exits << exit + (below(2) == 0 ? R"(, "effects": [)" + effect() + "]}" : "}");
        }
        QString more = below(4) == 0 ? " A [[path->go x0]] leads on." : "";
        more += below(3) == 0 ? "\\n\\n" + QString("The view goes on and on. ").repeated(20) : "";
        return QString(R"({"id": "%1", "name": "Scene %1", "description": "Here is %1. %2", "exits": [%3]})")
            .arg(id, words() + more, exits.join(','));
    }

    QRandomGenerator random_;
    int scenes_;
};

} // namespace

Game gameOf(const QString& keys) {
    Game game = Program::compile(format::readProject(toStd(R"({"wend": 2, "start": "start", )" + keys + '}')));
    for (const Problem& problem : game->problems) {
        if (problem.severity == Severity::Error) {
            throw InputError(problem.place + ": " + problem.message);
        }
    }
    return game;
}

Game gameIn(const QString& folder) {
    return Program::compile(files::readProject(files::findProject(WEND_SOURCE_DIR "/" + folder)));
}

Game withDiceUntold(const Game& game) {
    const Json::Object untold{{"hit", "You hit {the(self)} for {damage}."},
                              {"miss", "You do {the(self)} no harm."},
                              {"struck", "{the(self)} hits you for {damage}."},
                              {"dodged", "{the(self)} does you no harm."},
                              {"fled", "You break away from {the(self)}."},
                              {"flee_failed", "You cannot get away."},
                              {"contest", ""},
                              {"check_passed", "**{stat} check passed.**"},
                              {"check_failed", "**{stat} check failed.**"}};
    model::Game reworded = game->source;
    auto header = std::make_shared<model::Header>(*reworded.header);
    header->messages.insert(header->messages.end(), untold.begin(), untold.end());
    reworded.header = header;
    return Program::compile(std::move(reworded));
}

Game randomStory(std::uint32_t seed) {
    return gameOf(StoryMaker(seed).make());
}

book::Limits smallLimits() {
    return {.sections = 150, .positions = 150, .work = 1'500'000};
}

std::vector<book::Section> sectionsIfSmall(const Game& game) {
    try {
        return book::sectionsOf(*game, smallLimits());
    } catch (const InputError&) {
        return {};
    }
}

QString refusalOf(const Game& game, const book::Limits& limits) {
    try {
        book::sectionsOf(*game, limits);
        return {};
    } catch (const InputError& error) {
        return toQt(error.what());
    }
}

} // namespace wend::test
