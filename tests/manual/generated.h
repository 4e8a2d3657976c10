#pragma once

#include <QString>

/// The files that are made from the field tables. `./run manual` sets WEND_REWRITE, under which tests write what they
/// would otherwise compare.
namespace wend::test {

inline bool rewritesManual() {
    return qEnvironmentVariableIsSet("WEND_REWRITE");
}

std::string fieldsPage();
std::string jsonSchema();
std::string translatableStrings();

} // namespace wend::test
