#include "editor/cli/export_report.h"

#include "editor/cli/subcommands.h"
#include "editor/export/destination.h"

#include <QDir>

#include <iostream>

namespace wend {

void ExportReport::addProblems(const std::vector<Problem>& problems) {
    if (isJson_) {
        problems_.insert(problems_.end(), problems.begin(), problems.end());
    } else {
        printProblems(file_, problems);
    }
}

void ExportReport::addNotice(const QString& notice) {
    if (notice.isEmpty()) {
        return;
    }
    if (isJson_) {
        notices_.emplace_back(toStd(notice));
    } else {
        say(notice);
    }
}

void ExportReport::addNotices(const QStringList& notices) {
    for (const QString& notice : notices) {
        addNotice(notice);
    }
}

void ExportReport::addRelease(const QString& record) {
    release_ = record;
    addNotice("The release is recorded in " + QDir::toNativeSeparators(record));
}

int ExportReport::refuse(const QString& failure, const QString& advice) {
    if (isJson_) {
        printJson({{"exported", false}, {"failure", toStd(failure)}});
    } else {
        std::cerr << console::printable(toStd(file_ + ": " + failure)) << '\n';
        if (!advice.isEmpty()) {
            std::cerr << toStd(advice) << '\n';
        }
    }
    return ExitGameIsFaulty;
}

int ExportReport::finish(const ExportJob& job) {
    const QString start = job.target->entryPointFor(*job.program->source.header);
    if (isJson_) {
        printJson({{"exported", true},
                   {"target", toStd(job.target->id())},
                   {"output", toStd(job.destination)},
                   {"start", toStd(start)}});
    } else if (packingOf(job.destination) == Packing::Folder) {
        say("Exported. Start the game with " + QDir::toNativeSeparators(QDir(job.destination).filePath(start)));
    } else {
        say("Exported to " + job.destination);
    }
    return ExitFine;
}

void ExportReport::printJson(Json::Object members) const {
    if (!release_.isEmpty()) {
        members.emplace_back("release", toStd(release_));
    }
    members.emplace_back("notices", notices_);
    members.emplace_back("problems", problemsJson(problems_));
    std::cout << compactJson(std::move(members)) << '\n';
}

} // namespace wend
