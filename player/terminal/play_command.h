#pragma once

#include "runtime/program/problem.h"

#include <QStringList>

#include <functional>
#include <vector>

class QCommandLineParser;

namespace wend {

enum ExitStatus : std::uint8_t { ExitFine = 0, ExitGameIsFaulty = 1, ExitUnusable = 2 };

/// Runs a command. An InputError goes to standard error, and gives ExitUnusable.
int runReportingErrors(const std::function<int()>& command);

/// Adds --help, and throws InputError for arguments that do not fit. Gives nothing when help was asked for and shown.
std::optional<QStringList> parseArguments(QCommandLineParser& parser, const QStringList& arguments,
                                          const QString& usage, qsizetype least, qsizetype most);

/// To standard error, a line each.
void printProblems(const QString& file, const std::vector<Problem>& problems);

/// `[GAME] [--seed N] [--load SAVE] [--language TAG] [--json]`. GAME may be left out where there is a default.
int playCommand(const QString& program, const QStringList& arguments, const QString& defaultGame = {});

/// The tags of the reader's languages, the most liked first.
std::vector<std::string> systemLanguages();
/// The folder in which a player that was given no game looks for one: its own, or a bundle's `game`.
QString folderBesidePlayer();

} // namespace wend
