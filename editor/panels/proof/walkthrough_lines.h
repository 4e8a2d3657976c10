#pragma once

#include "editor/analysis/prover/report.h"
#include "player/support/files/qt_strings.h"

#include <QStringList>

namespace wend {

/// The lines of a walkthrough, as Requests::replay takes them.
inline QStringList toQtLines(const prover::Lines& lines) {
    QStringList converted;
    for (const std::string& line : lines) {
        converted << toQt(line);
    }
    return converted;
}

} // namespace wend
