#pragma once

#include "editor/document/edits/project.h"
#include "runtime/program/value.h"

#include <QString>

#include <string>
#include <vector>

/// Names that mean something only in some places: a routine's parameters, and the two sides of a fight.
namespace wend {

struct LocalName {
    /// `amount`, `defender`, `defender.health`
    std::string id;
    Types types = 0;
    /// Whether an effect can change it.
    bool isChangeable = false;
    QString detail;
};

/// Those that a script can use in this element.
std::vector<LocalName> localNames(const Project& project, const Address& context);

/// The type of a parameter of any routine, a named formula, a status, or a fighter or its value; 0 for any other name.
Types typeOfSpecialName(const Project& project, const std::string& name);

Types typesTakenBy(const model::Parameter& parameter);

} // namespace wend
