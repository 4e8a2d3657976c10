#include "editor/manuscript/seal.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace wend::manuscript {
namespace {

constexpr int numberDigits = 5;
constexpr int identityDigits = 14;
constexpr int wordsDigits = 12;
constexpr int logicDigits = 6;

} // namespace

Seal Seal::on(const Galley& galley, Kind kind, int number, const QByteArray& identity) {
    return {kind, number, identity.leftJustified(identityDigits, '0'), galley.wordsDigest().left(wordsDigits),
            galley.logicDigest().left(logicDigits)};
}

std::optional<Seal> Seal::fromName(QStringView name) {
    static const QRegularExpression form(QString("^_w([mpnz])([0-9a-f]{%1})([0-9a-f]{%2})([0-9a-f]{%3})([0-9a-f]{%4})$")
                                             .arg(numberDigits)
                                             .arg(identityDigits)
                                             .arg(wordsDigits)
                                             .arg(logicDigits));
    const QRegularExpressionMatch match = form.match(name.toString().toLower());
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return Seal{static_cast<Kind>(match.captured(1).at(0).toLatin1()), match.captured(2).toInt(nullptr, 16),
                match.captured(3).toLatin1(), match.captured(4).toLatin1(), match.captured(5).toLatin1()};
}

QString Seal::name() const {
    return QString("_w%1%2").arg(static_cast<char>(kind)).arg(number, numberDigits, 16, QChar('0')) +
           QString::fromLatin1(identity + words + logic);
}

QByteArray identityOf(std::string_view ifid, std::string_view key) {
    const QByteArray both =
        QByteArray::fromStdString(std::string(ifid)).toUpper() + '\n' + QByteArray::fromStdString(std::string(key));
    return QCryptographicHash::hash(both, QCryptographicHash::Sha256).toHex().left(identityDigits);
}

} // namespace wend::manuscript
