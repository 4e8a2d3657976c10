#pragma once

#include "player/support/files/files.h"
#include "player/terminal/console.h"
#include "player/terminal/play_command.h"
#include "runtime/program/program.h"

#include <QCommandLineParser>
#include <QDir>

#include <iostream>

/// The commands of `wend` that have a file of their own, and what all of them share.
namespace wend {

int testCommand(const QStringList& arguments);
int importCommand(const QStringList& arguments);
int exportCommand(const QStringList& arguments);
int proveCommand(const QStringList& arguments);
int manuscriptCommand(const QStringList& arguments);
int translateCommand(const QStringList& arguments);
int mergeCommand(const QStringList& arguments);

/// The list that `wend check --json` prints.
Json problemsJson(const std::vector<Problem>& problems);

struct OpenGame {
    explicit OpenGame(const QString& argument)
        : file(files::findProject(argument)), folder(QFileInfo(file).absolutePath()),
          program(Program::compile(files::readProjectWithTranslations(file))) {}

    QString file;
    QString folder;
    std::shared_ptr<const Program> program;
};

inline void say(const QString& line) {
    std::cout << console::printable(toStd(line)) << '\n';
}

inline QString counted(std::ptrdiff_t count, const char* noun) {
    return QString("%1 %2%3").arg(count).arg(noun, count == 1 ? "" : "s");
}

} // namespace wend
