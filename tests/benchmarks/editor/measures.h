#pragma once

#include "tests/support/window/author.h"

/// Each works the real window on a grid game, and prints its figures as lines of "NAME VALUE", for
/// tests/benchmarks/editor-speed. A time runs from an event to the end of the repaint that it causes.
namespace wend::benchmark {

/// Only opens it, and waits for the first check.
void measureOpening(test::Author& author, const QString& project);
void measureMap(test::Author& author, const QString& project);
void measureTables(test::Author& author, const QString& project);
/// Pastes a script with this many lines into a blank project, and writes in the middle of it.
void measureScript(test::Author& author, const QString& length);
/// This one makes its own game: a scene of so many words, on the Write page.
void measureWriting(test::Author& author, const QString& words);

/// In milliseconds.
double timeOf(const std::function<void()>& action);
/// The processor time that this thread has had so far, in milliseconds.
double threadTime();
double median(std::vector<double> times);
double medianTime(int repeats, const std::function<void(int repeat)>& action);
void print(const char* name, double value);
/// Throws unless what was timed has happened.
void require(bool hasHappened, const char* what);

} // namespace wend::benchmark
