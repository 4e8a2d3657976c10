#pragma once

#include <QJsonValue>
#include <QStringList>

namespace wend::test {

/// Where a program that was written against the `released` answer would be surprised by `today`'s; empty if nowhere.
/// Objects may gain members. Under the `free` keys, such as messages and timings, only the type must be the same.
QString incompatibility(const QJsonValue& released, const QJsonValue& today, const QStringList& free);

} // namespace wend::test
