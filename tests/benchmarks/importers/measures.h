#pragma once

#include <QString>

/// Each prints what it finds, and gives whether all was as it should be.
namespace wend::test {

/// Times a generated story in each story format, from reading its file to having written the project.
bool measureImportSpeed(int passages);

/// Imports and plays each file under a folder. Counts are compared with its `expected.tsv`, and a Yarn script is played
/// by the `.testplan` beside it.
bool measureCorpus(const QString& folder);

} // namespace wend::test
