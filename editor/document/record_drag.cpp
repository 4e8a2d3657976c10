#include "editor/document/record_drag.h"

#include <QCoreApplication>
#include <QMimeData>

namespace wend {

QMimeData* dragOfRecords(const std::vector<RecordKey>& keys) {
    QByteArray numbers = QByteArray::number(QCoreApplication::applicationPid());
    for (const RecordKey key : keys) {
        numbers += ' ' + QByteArray::number(key);
    }
    auto* data = new QMimeData;
    data->setData(recordMimeType, numbers);
    return data;
}

std::vector<RecordKey> draggedRecords(const QMimeData& data) {
    const QByteArrayList numbers = data.data(recordMimeType).split(' ');
    if (numbers.front().toLongLong() != QCoreApplication::applicationPid()) {
        return {};
    }
    std::vector<RecordKey> keys;
    for (qsizetype i = 1; i < numbers.size(); ++i) {
        keys.push_back(numbers[i].toInt());
    }
    return keys;
}

} // namespace wend
