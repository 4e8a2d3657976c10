#include "tests/support/compatibility.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace wend::test {
namespace {

QString difference(const QJsonValue& released, const QJsonValue& today) {
    return ": released, then today: " + QJsonDocument(QJsonArray{released, today}).toJson(QJsonDocument::Compact);
}

} // namespace

QString incompatibility(const QJsonValue& released, const QJsonValue& today, const QStringList& free) {
    if (released.isObject() && today.isObject()) {
        for (const QString& key : released.toObject().keys()) {
            if (free.contains(key) && released[key].type() == today[key].type()) {
                continue;
            }
            if (const QString inside = incompatibility(released[key], today[key], free); !inside.isEmpty()) {
                return '/' + key + inside;
            }
        }
        return {};
    }
    if (released.isArray() && today.isArray() && released.toArray().size() == today.toArray().size()) {
        for (qsizetype i = 0; i < released.toArray().size(); ++i) {
            if (const QString inside = incompatibility(released[i], today[i], free); !inside.isEmpty()) {
                return '/' + QString::number(i) + inside;
            }
        }
        return {};
    }
    return released == today ? QString() : difference(released, today);
}

} // namespace wend::test
