#include "editor/analysis/lint/check.h"
#include "editor/cli/export_report.h"
#include "editor/cli/subcommands.h"
#include "editor/export/comment_notice.h"
#include "editor/export/destination.h"
#include "editor/export/export_job.h"
#include "editor/export/proof_notice.h"
#include "editor/export/releases/sampling.h"
#include "editor/export/releases/save_check.h"

#include <QCommandLineParser>
#include <QRegularExpression>

namespace wend {
namespace {

/// "web or linux".
QString eitherOf(QStringList words) {
    const QString last = words.takeLast();
    return words.isEmpty() ? last : words.join(", ") + " or " + last;
}

QString outputHelp() {
    QStringList archives;
    for (const ExportTarget* target : exportTargets()) {
        archives << "NAME" + suffixOf(target->archivePacking()) + " for " + target->id();
    }
    return "The folder to write; or an archive: " + archives.join(", ") + "; or a book: NAME.pdf, NAME.epub.";
}

/// An export that skips the walkthroughs and records nothing does not depend on being able to read them.
Sidecars sidecarsFor(const OpenGame& game, const QCommandLineParser& parser, ExportReport& report) {
    try {
        return readSidecars(game.folder);
    } catch (const InputError& error) {
        if (parser.isSet("release") || !parser.isSet("skip-walkthroughs")) {
            throw;
        }
        report.addNotice(toQt(error.what()));
        return {};
    }
}

/// Tells what this version would do to the players of earlier releases.
SaveCheck reportOnSaves(const OpenGame& game, const Sidecars& sidecars, ExportReport& report) {
    SaveCheck check = checkSaves(game.program, releasesIn(sidecars), sidecarsByName(sidecars, walkthroughKind));
    report.addNotices(check.faults);
    report.addNotice(check.summary);
    for (const SaveFinding& finding : check.findings) {
        report.addNotice(finding.words);
    }
    return check;
}

} // namespace

int exportCommand(const QStringList& arguments) {
    const QStringList ids = exportTargetIds();
    QCommandLineParser parser;
    parser.addOptions({{"target", "Where it is to be played: " + eitherOf(ids) + '.', "TARGET"},
                       {{"o", "output"}, outputHelp(), "FOLDER"},
                       {"language", "For a book: which of the game's languages it is in.", "TAG"},
                       {"skip-walkthroughs", "Export even if a walkthrough fails."},
                       {"release", "Also keep a record of this release, to check the next against its players' saves."},
                       {"despite-saves", "Release even if earlier players would be stuck, or lose their saves."},
                       {"json", "Print the report as JSON."}});
    const QString usage = "wend export GAME --target " + ids.join('|') +
                          " -o FOLDER [--language TAG] [--skip-walkthroughs] [--release [--despite-saves]] [--json]";
    const auto given = parseArguments(parser, arguments, usage, 1, 1);
    if (!given) {
        return ExitFine;
    }
    const ExportTarget* target = findExportTarget(parser.value("target"));
    if (!target) {
        const QStringList quoted = QStringList(ids).replaceInStrings(QRegularExpression("^(.+)$"), R"("\1")");
        throw InputError(toStd("The target must be " + eitherOf(quoted) + ".\nUsage: " + usage));
    }
    const QString output = parser.value("output");
    if (output.isEmpty()) {
        throw InputError(toStd("Name the folder to write with -o.\nUsage: " + usage));
    }
    const OpenGame game(given->front());
    ExportReport report(game.file, parser.isSet("json"));
    report.addProblems(checkProject(*game.program, game.folder));
    const Sidecars sidecars = sidecarsFor(game, parser, report);
    const Walkthroughs walkthroughs = sidecarsByName(sidecars, walkthroughKind);
    const bool isRelease = parser.isSet("release");
    if (!game.program->hasErrors()) {
        report.addNotices(target->warnings(game.program->source, game.folder));
        const bool strandsPlayers = target->hasSaves() && reportOnSaves(game, sidecars, report).strandsPlayers();
        if (strandsPlayers && isRelease && !parser.isSet("despite-saves")) {
            return report.refuse("Some players of an earlier release could not go on.",
                                 "Nothing was exported. Mend the game, or add --despite-saves.");
        }
    }
    const ExportJob job{game.program, game.folder, parser.isSet("skip-walkthroughs") ? Walkthroughs() : walkthroughs,
                        target,       output,      toStd(parser.value("language"))};
    try {
        runExport(job);
    } catch (const FaultyGame& fault) {
        const QString advice = "Nothing was exported. Mend the game or the walkthrough, or add --skip-walkthroughs.";
        return report.refuse(toQt(fault.what()), game.program->hasErrors() ? QString() : advice);
    }
    if (isRelease) {
        const ReleaseFile record = fileFor(releaseOf(game.program, walkthroughs, target->id()), sidecars);
        writeReleaseFile(record, game.folder);
        report.addRelease(record.path);
    }
    report.addNotice(commentNotice(game.program->source));
    const ProofNotice proof = proofNotice(game.program);
    report.addProblems(proof.warnings);
    report.addNotice(proof.summary);
    return report.finish(job);
}

} // namespace wend
