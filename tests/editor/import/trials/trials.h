#pragma once

#include "editor/import/source_file.h"

/// Checks of an imported game that the tests and the corpus tool share. Each gives what went wrong, or nothing.
namespace wend::test {

/// Imports a file with these bytes and this name.
importing::Imported importBytes(const QByteArray& bytes, const QString& name = "story", std::size_t story = 0);

/// Plays seeded games of random moves, and from each location in turn. A script error is a failure.
std::string playAtRandom(const model::Game& game, int games, int moves);

/// Plays one of Yarn Spinner's test plans. Its commands are passed over, as are options of which none can be chosen.
/// A line may lack its rich text only if the report has a case for it.
std::string followYarnPlan(const importing::Imported& imported, const QString& plan);

/// Imports the text as it is, and as editors on other systems save it. All must give one project and one report.
std::string compareSavedForms(const QString& text, std::size_t story = 0);

} // namespace wend::test
