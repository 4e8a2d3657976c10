#pragma once

#include <QByteArray>
#include <QString>

#include <initializer_list>
#include <map>
#include <variant>

/// The resources of a 64-bit Windows program, as Microsoft's "PE Format" lays them out.
namespace wend::pe {

/// Its order is the file's: names, then numbers.
using Key = std::variant<QString, quint32>;
/// Contents by type, then by name, then by language.
using Resources = std::map<Key, std::map<Key, std::map<Key, QByteArray>>>;

constexpr quint32 iconType = 3;
constexpr quint32 iconGroupType = 14;
constexpr quint32 versionType = 16;

/// Both throw InputError, without a file's name, if it is no such program.
Resources readResources(const QByteArray& program);
/// The program with these in place of its own. They go in a new last section, so that no code or data moves.
QByteArray withResources(QByteArray program, const Resources& resources);

/// Adds numbers to bytes, the lowest byte first.
void append16(QByteArray& bytes, std::initializer_list<quint32> numbers);
void append32(QByteArray& bytes, std::initializer_list<quint32> numbers);
void appendUtf16(QByteArray& bytes, const QString& text);
/// Adds zeros up to a multiple of `step`.
void pad(QByteArray& bytes, qsizetype step);

} // namespace wend::pe
