#pragma once

#include "editor/document/edits/project.h"
#include "runtime/program/value.h"

#include <QString>

/// A value in a sentence as an author types it, and the formula that is stored for it: `2d6 + Skill` for dice, `yes`
/// for true, and for a text its plain words, with a formula between braces as in prose.
namespace wend {

/// `wanted` is the type of what the value is stored in or compared with.
QString sourceOfTyped(const Project& project, const QString& typed, Types wanted);
/// The way back. Typing the result gives a formula of the same meaning.
QString typedOfSource(const QString& source, Types wanted);
/// Whatever is no formula over known names is a text.
Types typeOfTyped(const Project& project, const QString& typed);

/// A type that the author can give a variable or a value.
struct ValueType {
    Types type;
    const char* words;
    Json start;
};
/// Yes or no, number, text and list.
const std::vector<ValueType>& valueTypes();
const ValueType& valueTypeOf(const Json& literal);
/// The first three of them, the likeliest for a new variable or value of this name first.
std::vector<ValueType> likelyTypes(const Project& project, const QString& name);

} // namespace wend
