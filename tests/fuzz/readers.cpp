#include "tests/fuzz/readers.h"

#include "editor/import/common/draft/imported.h"
#include "editor/import/source_file.h"
#include "player/support/files/files.h"
#include "runtime/base/input_error.h"
#include "runtime/base/unicode.h"
#include "runtime/format/project_format.h"
#include "runtime/program/program.h"
#include "runtime/protocol/renames.h"
#include "runtime/protocol/walkthrough.h"
#include "runtime/translation/languages.h"
#include "runtime/wend.h"

#include <QTemporaryDir>

namespace wend::test {
namespace {

const Game& mill() {
    static const Game game = loadGame(files::read(WEND_SOURCE_DIR "/tests/formats/1/mill.wend.json"));
    return game;
}

void playALittle(Session& session) {
    for (std::size_t turn = 0; turn < 6 && !session.screen().moves.empty(); ++turn) {
        session.perform(std::string(session.screen().moves[turn % session.screen().moves.size()].id));
    }
}

void play(const model::Game& game) {
    Session session(Program::compile(game));
    playALittle(session);
}

void feedProject(const std::string& bytes) {
    const model::Game game = format::readProject(bytes);
    if (const std::string written = format::writeProject(game);
        format::writeProject(format::readProject(written)) != written) {
        throw std::logic_error("Saving twice gives two files.");
    }
    play(game);
}

void feedText(const std::string& bytes) {
    model::Game game = mill()->source;
    auto header = std::make_shared<model::Header>(*game.header);
    header->intro = decodeTextFile(bytes);
    game.header = header;
    play(game);
}

void feedTranslation(const std::string& bytes) {
    model::Game game = mill()->source;
    files::addTranslation(game, "de.po", bytes);
    Session session(translation::inLanguage(Program::compile(game), "de"));
    playALittle(session);
}

void feedImporter(std::string_view suffix, const std::string& bytes) {
    static const QTemporaryDir folder;
    QFile file(folder.filePath(QString("story.") + std::string(suffix).c_str()));
    file.open(QIODevice::WriteOnly);
    file.write(bytes.data(), static_cast<qint64>(bytes.size()));
    file.close();
    const model::Game game = importing::SourceFile(file.fileName()).convert().project.game;
    const Game program = Program::compile(game);
    for (const Problem& problem : program->problems) {
        if (problem.severity == Severity::Error) {
            throw std::logic_error("An import has an error: " + problem.place + ": " + problem.message);
        }
    }
}

} // namespace

bool feedReader(std::string_view reader, const std::string& bytes) {
    try {
        if (reader == "project") {
            feedProject(bytes);
        } else if (reader == "save") {
            Session session(mill());
            session.load(bytes);
            playALittle(session);
        } else if (reader == "expression") {
            Session(mill()).evaluate(bytes);
        } else if (reader == "text") {
            feedText(bytes);
        } else if (reader == "translation") {
            feedTranslation(bytes);
        } else if (reader == "walkthrough") {
            const Walkthrough walkthrough = Walkthrough::parse(bytes);
            // The game has no renames of its own, and without one no line is taken apart for its ids.
            const Session opened(mill());
            for (const Walkthrough::Line& line : walkthrough.lines) {
                withPresentIds(opened, line.text, {{"locations/court", "yard"}});
            }
            return !runWalkthrough(mill(), walkthrough);
        } else if (reader == "twee" || reader == "yarn") {
            feedImporter(reader, bytes);
        } else {
            throw std::invalid_argument("There is no such reader.");
        }
        return true;
    } catch (const InputError&) {
        return false;
    }
}

} // namespace wend::test
