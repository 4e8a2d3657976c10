#include "editor/analysis/lint/check.h"
#include "editor/cli/export_report.h"
#include "editor/cli/subcommands.h"
#include "editor/export/comment_notice.h"
#include "editor/export/destination.h"
#include "editor/export/export_job.h"
#include "editor/export/proof_notice.h"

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

} // namespace

int exportCommand(const QStringList& arguments) {
    const QStringList ids = exportTargetIds();
    QCommandLineParser parser;
    parser.addOptions({{"target", "Where it is to be played: " + eitherOf(ids) + '.', "TARGET"},
                       {{"o", "output"}, outputHelp(), "FOLDER"},
                       {"skip-walkthroughs", "Export even if a walkthrough fails."},
                       {"json", "Print the report as JSON."}});
    const QString usage = "wend export GAME --target " + ids.join('|') + " -o FOLDER [--skip-walkthroughs] [--json]";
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
    const ExportJob job{game.program, game.folder,
                        parser.isSet("skip-walkthroughs") ? Walkthroughs() : readWalkthroughs(game.file), target,
                        output};
    try {
        runExport(job);
    } catch (const FaultyGame& fault) {
        const QString advice = "Nothing was exported. Mend the game or the walkthrough, or add --skip-walkthroughs.";
        return report.refuse(toQt(fault.what()), game.program->hasErrors() ? QString() : advice);
    }
    report.addNotice(commentNotice(game.program->source));
    const ProofNotice proof = proofNotice(game.program);
    report.addProblems(proof.warnings);
    report.addNotice(proof.summary);
    return report.finish(job);
}

} // namespace wend
