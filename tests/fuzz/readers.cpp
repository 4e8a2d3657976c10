#include "tests/fuzz/readers.h"

#include "editor/export/releases/save_check.h"
#include "editor/import/common/draft/imported.h"
#include "editor/import/source_file.h"
#include "editor/manuscript/corrections.h"
#include "editor/manuscript/docx_package.h"
#include "editor/manuscript/rewriting.h"
#include "editor/manuscript/translation/exchange.h"
#include "player/controller/trophies.h"
#include "player/support/files/files.h"
#include "runtime/base/input_error.h"
#include "runtime/base/strings.h"
#include "runtime/base/unicode.h"
#include "runtime/format/project_format.h"
#include "runtime/program/program.h"
#include "runtime/protocol/renames.h"
#include "runtime/protocol/walkthrough.h"
#include "runtime/script/writing.h"
#include "runtime/translation/languages.h"
#include "runtime/wend.h"

#include <QTemporaryDir>

#include <functional>
#include <map>
#include <stdexcept>

namespace wend::test {
namespace {

const Game& mill() {
    static const Game game = loadGame(files::read(WEND_SOURCE_DIR "/tests/formats/1/mill.wend.json"));
    return game;
}

/// The game that the manuscripts, the translators' files, the releases and the trophies are of.
const Game& well() {
    static const Game game = loadGame(files::read(WEND_SOURCE_DIR "/tests/fuzz/well.wend.json"));
    return game;
}

void require(bool holds, const char* fault) {
    if (!holds) {
        throw std::logic_error(fault);
    }
}

/// What Wend has written must never be refused.
void readOwn(const std::function<void()>& read) {
    try {
        read();
    } catch (const InputError& error) {
        throw std::logic_error(std::string("Wend refuses what it wrote: ") + error.what());
    }
}

QString scratchPath(const QString& name) {
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

/// Unlike files::write, it does not wait for the disk.
QString scratchFile(const QString& name, std::string_view bytes) {
    QFile file(scratchPath(name));
    require(file.open(QIODevice::WriteOnly), "The scratch folder cannot be written.");
    file.write(bytes.data(), static_cast<qint64>(bytes.size()));
    return file.fileName();
}

/// Form feeds part the files of an input that stands for several.
std::vector<std::string_view> filesIn(std::string_view bytes, std::size_t count) {
    std::vector<std::string_view> parts = split(bytes, '\f');
    parts.resize(count);
    return parts;
}

void playALittle(Session& session, std::size_t turns = 6) {
    for (std::size_t turn = 0; turn < turns && !session.screen().moves.empty(); ++turn) {
        session.perform(std::string(session.screen().moves[turn % session.screen().moves.size()].id));
    }
}

void play(const model::Game& game, std::size_t turns = 6) {
    Session session(Program::compile(game));
    playALittle(session, turns);
}

model::Game withIntro(model::Game game, std::string intro) {
    auto header = std::make_shared<model::Header>(*game.header);
    header->intro = std::move(intro);
    game.header = header;
    return game;
}

void feedProject(const std::string& bytes) {
    const model::Game game = format::readProject(bytes);
    const std::string written = format::writeProject(game);
    require(format::writeProject(format::readProject(written)) == written, "Saving twice gives two files.");
    play(game);
}

void feedSave(const std::string& bytes) {
    Session session(mill());
    session.load(bytes);
    playALittle(session);
}

void feedWalkthrough(const std::string& bytes) {
    const Walkthrough walkthrough = Walkthrough::parse(bytes);
    // The game has no renames of its own, and without one no line is taken apart for its ids.
    const Session opened(mill());
    for (const Walkthrough::Line& line : walkthrough.lines) {
        withPresentIds(opened, line.text, {{"locations/court", "yard"}});
    }
    if (runWalkthrough(mill(), walkthrough)) {
        throw InputError("It fails.");
    }
}

/// All that takes a text apart without playing it.
void feedMarkup(const std::string& bytes) {
    const std::string source = decodeTextFile(bytes);
    script::withoutComments(source);
    script::withoutTypography(source);
    script::picturesIn(source);
    script::wordCount(source);
    manuscript::Galley galley;
    try {
        galley = manuscript::galleyOf(source, manuscript::Markup::Prose);
    } catch (const script::SourceError& error) {
        throw InputError(error.what());
    }
    std::size_t covered = 0;
    for (const manuscript::Glyph& glyph : galley.glyphs) {
        require(glyph.source.begin == covered && glyph.source.end >= covered, "A galley has its text out of order.");
        covered = glyph.source.end;
    }
    require(covered == source.size(), "A galley does not cover its text.");
    std::erase_if(galley.glyphs,
                  [](const manuscript::Glyph& glyph) { return !glyph.isSeen() || glyph.letter == U'e'; });
    manuscript::rewritten(source, manuscript::Markup::Prose, galley);
}

void feedTranslation(const std::string& bytes) {
    model::Game game = mill()->source;
    files::addTranslation(game, "de.po", bytes);
    Session session(translation::inLanguage(Program::compile(game), "de"));
    playALittle(session);
}

void feedReturned(const QString& name, const std::string& bytes) {
    static const translation::Worksheet blank = translation::worksheetOf(well()->source, "de", {});
    const model::Header& header = *well()->source.header;
    const translation::Review review =
        translation::review(blank, translation::readReturnedFile(scratchFile(name, bytes), header), well());
    readOwn([&] { translation::readCatalogue(review.sheet.catalogue(header)); });
}

/// As an export carries it.
void feedWording(const std::string& bytes) {
    static const model::Game inn = files::readProject(WEND_SOURCE_DIR "/tests/languages/inn/inn.wend.json");
    const std::string carried = R"({"wend": 2, "wordings": {"de": )" + decodeTextFile(bytes) + "}}";
    model::Game game = inn;
    auto header = std::make_shared<model::Header>(*game.header);
    header->language = "de";
    game.header = header;
    game.languages = format::readProject(carried).languages;
    play(game, 12);
}

void feedDocx(const std::string& bytes) {
    const QString path = scratchFile("proof.docx", bytes);
    const manuscript::Review review = manuscript::reviewCorrections(well()->source, path);
    for (const manuscript::Correction& correction : review.corrections) {
        for (std::size_t i = 0; i < correction.changes.size(); ++i) {
            correction.changes.excerpts(i);
        }
        correction.inPart(std::vector<bool>(correction.changes.size()));
    }
    if (!review.corrections.empty()) {
        readOwn([&] {
            format::readProject(format::writeProject(manuscript::corrected(well()->source, review.corrections)));
        });
    }
}

/// The XML inside a Word document, which no change to a zip's bytes reaches: the body, the comments and the styles.
void feedManuscript(const std::string& bytes) {
    const std::vector<std::string_view> parts = filesIn(bytes, 3);
    const auto part = [&](std::size_t i) { return QByteArray::fromStdString(std::string(parts[i])); };
    feedDocx(manuscript::zipped({
        {"_rels/.rels", R"(<Relationships><Relationship Type="/officeDocument" Target="body"/></Relationships>)"},
        {"_rels/body.rels", R"(<Relationships><Relationship Type="/comments" Target="comments"/>)"
                            R"(<Relationship Type="/styles" Target="styles"/></Relationships>)"},
        {"body", part(0)},
        {"comments", parts[1].empty() ? "<comments/>" : part(1)},
        {"styles", parts[2].empty() ? "<styles/>" : part(2)},
    }));
}

void feedRelease(const std::string& bytes) {
    const Releases releases = releasesIn({{"releases/1.release", decodeTextFile(bytes)}});
    if (!releases.faults.isEmpty()) {
        throw InputError(toStd(releases.faults.front()));
    }
    checkSaves(well(), releases, {}, nullptr, 0);
}

void feedTrophies(const std::string& bytes) {
    controller::MemoryStorage storage;
    storage.write(controller::Slot::trophies(), bytes);
    controller::Trophies trophies(well(), storage);
    const auto hasAny = [](const controller::Trophies& earned, const Session& session, std::string_view page) {
        return earned.page(session, page).text().find("✓") != std::string::npos;
    };
    Session session(well());
    const bool wasRead = hasAny(trophies, session, controller::endingsPage);
    session.perform("go down");
    trophies.collect(session);
    require(hasAny(controller::Trophies(well(), storage), session, controller::achievementsPage), "A trophy is lost.");
    if (!wasRead) {
        throw InputError("It has no ending.");
    }
}

void importFrom(const QString& path) {
    const model::Game game = importing::SourceFile(path).convert().project.game;
    const Game program = Program::compile(game);
    for (const Problem& problem : program->problems) {
        if (problem.severity == Severity::Error) {
            throw std::logic_error("An import has an error: " + problem.place + ": " + problem.message);
        }
    }
}

/// The names are fixed, so that no input can write outside the scratch folder. A file that would be empty is left out.
void feedFolder(const std::string& bytes) {
    const QStringList names{"a.twee", "more/b.tw", "more/c.js", "a.yarn", "more/b.yarn", "p.yarnproject"};
    const std::vector<std::string_view> contents = filesIn(bytes, names.size());
    QDir().mkpath(scratchPath("tree/more"));
    scratchFile("tree/more/cat.png", "a picture");
    scratchFile("tree/bell.ogg", "a sound");
    for (qsizetype i = 0; i < names.size(); ++i) {
        QFile::remove(scratchPath("tree/" + names[i]));
        if (!contents[i].empty()) {
            scratchFile("tree/" + names[i], contents[i]);
        }
    }
    importFrom(scratchPath("tree"));
}

using Feed = void (*)(const std::string& bytes);

Feed feedCalled(std::string_view reader) {
    // An import goes by a file's contents, so its readers differ only in the inputs that they start from.
    constexpr Feed feedImporter = [](const std::string& bytes) { importFrom(scratchFile("story", bytes)); };
    static const std::map<std::string_view, Feed> feeds{
        {"project", feedProject},
        {"save", feedSave},
        {"expression", [](const std::string& bytes) { Session(mill()).evaluate(bytes); }},
        {"text", [](const std::string& bytes) { play(withIntro(mill()->source, decodeTextFile(bytes))); }},
        {"markup", feedMarkup},
        {"walkthrough", feedWalkthrough},
        {"translation", feedTranslation},
        {"returned-po", [](const std::string& bytes) { feedReturned("de.po", bytes); }},
        {"returned-csv", [](const std::string& bytes) { feedReturned("de.csv", bytes); }},
        {"wording", feedWording},
        {"docx", feedDocx},
        {"manuscript", feedManuscript},
        {"release", feedRelease},
        {"trophies", feedTrophies},
        {"twee", feedImporter},
        {"yarn", feedImporter},
        {"import-json", feedImporter},
        {"import-folder", feedFolder},
    };
    const auto found = feeds.find(reader);
    return found == feeds.end() ? throw std::invalid_argument("There is no such reader.") : found->second;
}

} // namespace

bool feedReader(std::string_view reader, const std::string& bytes) {
    try {
        feedCalled(reader)(bytes);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

} // namespace wend::test
