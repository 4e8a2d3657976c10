#include "editor/cli/subcommands.h"
#include "editor/manuscript/translation/exchange.h"
#include "editor/project/sidecars.h"
#include "editor/project/translation_files.h"
#include "runtime/base/unicode.h"

#include <QCommandLineParser>
#include <QDir>

#include <algorithm>
#include <iostream>

namespace wend {
namespace {

/// A project with its file for one language, which need not exist yet.
struct TranslationOnDisk {
    TranslationOnDisk(const OpenGame& game, const std::string& language) {
        if (const QString objection = translation::objectionToLanguage(*game.program->source.header, language);
            !objection.isEmpty()) {
            throw InputError(toStd(objection));
        }
        const Sidecars sidecars = readSidecars(game.folder);
        const QString name = translationNameFor(sidecars, toQt(language));
        const QString relative = sidecarPath(sidecars, translationKind, name);
        path = QDir::cleanPath(QFileInfo(game.file).dir().filePath(relative));
        try {
            sheet =
                translation::worksheetOf(game.program->source, language, sidecarText(sidecars, relative).value_or(""));
        } catch (const InputError& error) {
            files::fail(path, toQt(error.what()));
        }
    }

    QString path;
    translation::Worksheet sheet;
};

QString progressInWords(const translation::Worksheet& sheet) {
    const translation::Progress progress = sheet.progress();
    return QString("%1 of %2 translated").arg(progress.current).arg(counted(progress.total, "text")) +
           (progress.stale > 0 ? QString(", %1 stale").arg(progress.stale) : QString());
}

int listTranslations(const OpenGame& game) {
    const QStringList languages = translatedLanguages(readSidecars(game.folder));
    for (const QString& language : languages) {
        say(language + ": " + progressInWords(TranslationOnDisk(game, toStd(language)).sheet));
    }
    if (languages.isEmpty()) {
        say(game.file + ": no translations");
    }
    return ExitFine;
}

int sendForTranslation(const OpenGame& game, const std::string& language, const QString& path) {
    const TranslationOnDisk own(game, language);
    for (const QString& kept : {game.file, own.path}) {
        if (QFileInfo::exists(kept) && QFileInfo(kept) == QFileInfo(path)) {
            files::fail(path, "this is part of the project; choose another name");
        }
    }
    translation::writeForTranslator(own.sheet, *game.program->source.header, path);
    say("Wrote " + path + ": " + progressInWords(own.sheet));
    return ExitFine;
}

std::string languageOfReturned(const translation::ReturnedFile& returned, const QString& path,
                               const std::string& given) {
    const std::string& stated = returned.catalogue.language;
    if (given.empty() && stated.empty()) {
        files::fail(path, "this file does not say its language. Give that with --language");
    }
    if (!given.empty() && !stated.empty() && primaryLanguage(given) != primaryLanguage(stated)) {
        files::fail(path, toQt("this file is for \"" + stated + "\", not for \"" + given + '"'));
    }
    return given.empty() ? stated : given;
}

int applyTranslation(const OpenGame& game, const std::string& given, const QString& path, bool isDryRun) {
    const model::Header& header = *game.program->source.header;
    translation::ReturnedFile returned = translation::readReturnedFile(path, header);
    if (game.program->hasErrors()) {
        printProblems(game.file, game.program->problems);
        files::fail(game.file, "a translation cannot be checked while the game has errors, so nothing was taken");
    }
    TranslationOnDisk own(game, languageOfReturned(returned, path, given));
    const translation::Review review = translation::review(std::move(own.sheet), std::move(returned), game.program);
    if (!review.changes.empty() && !isDryRun) {
        QDir().mkpath(QFileInfo(own.path).path());
        files::write(own.path, review.sheet.catalogue(header));
    }
    const auto tell = [&path](const translation::Review::Remark& remark, const char* verdict) {
        std::cerr << console::printable(toStd(path) + ':' + std::to_string(remark.line) + ": " + remark.key + verdict +
                                        toStd(remark.message))
                  << '\n';
    };
    std::ranges::for_each(review.refusals, [&](const auto& remark) { tell(remark, ": not taken: "); });
    std::ranges::for_each(review.warnings, [&](const auto& remark) { tell(remark, ": warning: "); });
    say(own.path + ": " + counted(std::ssize(review.changes), "text") + (isDryRun ? " to take" : " taken") +
        (review.refusals.empty() ? QString() : QString(", %1 not taken").arg(review.refusals.size())) + "; " +
        progressInWords(review.sheet));
    return review.refusals.empty() ? ExitFine : ExitGameIsFaulty;
}

} // namespace

int translateCommand(const QStringList& arguments) {
    const QString usage = "wend translate GAME [--language TAG -o FILE | --apply FILE [--language TAG] [--dry-run]]";
    QCommandLineParser parser;
    parser.addOptions(
        {{"language", "The language to translate into, such as de or pt-BR.", "TAG"},
         {{"o", "output"}, "Write the texts for a translator: CSV if the name ends in .csv, or else PO.", "FILE"},
         {"apply", "Take the translations in this file into the project.", "FILE"},
         {"dry-run", "With --apply, say what would be taken and change nothing."}});
    const auto given = parseArguments(parser, arguments, usage, 1, 1);
    if (!given) {
        return ExitFine;
    }
    const bool applies = parser.isSet("apply");
    const bool sends = parser.isSet("output");
    if (applies ? sends : sends != parser.isSet("language") || parser.isSet("dry-run")) {
        throw InputError(toStd("Give either --language and -o, or --apply.\nUsage: " + usage));
    }
    const OpenGame game(given->front());
    const std::string language = toStd(parser.value("language").replace('_', '-'));
    if (applies) {
        return applyTranslation(game, language, parser.value("apply"), parser.isSet("dry-run"));
    }
    return sends ? sendForTranslation(game, language, parser.value("output")) : listTranslations(game);
}

} // namespace wend
