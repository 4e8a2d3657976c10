#include "editor/cli/subcommands.h"
#include "editor/manuscript/corrections.h"
#include "editor/manuscript/docx_writer.h"
#include "editor/manuscript/word_diff.h"
#include "runtime/format/project_format.h"
#include "runtime/translation/languages.h"

#include <iostream>

namespace wend {
namespace {

/// On one line, in the notation of `git diff --word-diff`.
QString differenceLine(const QString& before, const QString& after) {
    QString line;
    for (const auto& [kind, words, isItalic, isBold] : manuscript::excerptsBetween(before, after)) {
        switch (kind) {
        case manuscript::Excerpt::Kind::Kept: line += words; break;
        case manuscript::Excerpt::Kind::Removed: line += "[-" + words + "-]"; break;
        case manuscript::Excerpt::Kind::Added: line += "{+" + words + "+}"; break;
        }
    }
    return line.replace("\n\n", " ¶ ").replace('\n', " / ");
}

QString placeOfQuery(const manuscript::Query& query) {
    return query.key.empty() ? query.where : toQt(query.key);
}

void warn(const QString& line) {
    std::cerr << console::printable(toStd(line)) << '\n';
}

int sendManuscript(const model::Game& game, const QString& path) {
    const manuscript::Extent extent = manuscript::writeManuscript(game, path);
    for (const std::string& key : extent.unreadable) {
        warn(toQt(key) + ": its markup has a mistake, so corrections to it cannot be taken back.");
    }
    say("Wrote " + path + ": " + counted(extent.words, "word") + " in " + counted(extent.texts, "text"));
    return ExitFine;
}

int applyCorrections(const QString& file, const model::Game& game, const QString& path, bool isDryRun) {
    const manuscript::Review review = manuscript::reviewCorrections(game, path);
    if (!review.corrections.empty() && !isDryRun) {
        files::write(file, format::writeProject(manuscript::corrected(game, review.corrections)));
    }
    for (const manuscript::Correction& correction : review.corrections) {
        say(toQt(correction.key) + ": " + differenceLine(toQt(correction.before), toQt(correction.after)));
    }
    for (const manuscript::Query& comment : review.comments) {
        say(placeOfQuery(comment) + ": comment: " + comment.message.simplified());
    }
    for (const manuscript::Query& refusal : review.refusals) {
        warn(placeOfQuery(refusal) + ": not taken: " + refusal.message);
        if (refusal.inGame != refusal.inFile) {
            warn("    " + differenceLine(refusal.inGame, refusal.inFile));
        }
    }
    QString summary = "no corrections";
    if (!review.corrections.empty()) {
        summary = counted(std::ssize(review.corrections), "text") + (isDryRun ? " to correct" : " corrected");
    }
    if (!review.refusals.empty()) {
        summary += ", " + counted(std::ssize(review.refusals), "change") + " not taken";
    }
    say(file + ": " + summary);
    return review.refusals.empty() ? ExitFine : ExitGameIsFaulty;
}

} // namespace

int manuscriptCommand(const QStringList& arguments) {
    const QString usage = "wend manuscript GAME -o FILE.docx [--language TAG] | --apply FILE.docx [--dry-run]";
    QCommandLineParser parser;
    parser.addOptions({{{"o", "output"}, "Write the whole text as a Word document, for a proofreader.", "FILE"},
                       {"language", "With -o, write a translation. Corrections to it cannot be taken back.", "TAG"},
                       {"apply", "Take the corrections in this document back into the game.", "FILE"},
                       {"dry-run", "With --apply, list the corrections and change nothing."}});
    const auto given = parseArguments(parser, arguments, usage, 1, 1);
    if (!given) {
        return ExitFine;
    }
    const bool applies = parser.isSet("apply");
    if (applies == parser.isSet("output") || parser.isSet(applies ? "language" : "dry-run")) {
        throw InputError(toStd("Give either -o or --apply.\nUsage: " + usage));
    }
    if (parser.isSet("language")) {
        const model::Game translated =
            translation::projectInLanguage(OpenGame(given->front()).program, toStd(parser.value("language")));
        return sendManuscript(translated, parser.value("output"));
    }
    const QString file = files::findProject(given->front());
    const model::Game game = files::readProject(file);
    return applies ? applyCorrections(file, game, parser.value("apply"), parser.isSet("dry-run"))
                   : sendManuscript(game, parser.value("output"));
}

} // namespace wend
