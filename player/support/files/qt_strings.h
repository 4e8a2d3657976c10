#pragma once

#include <QString>

#include <string>
#include <string_view>

/// The runtime speaks UTF-8, and Qt does not.
namespace wend {

inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline std::string toStd(const QString& text) {
    return text.toStdString();
}

} // namespace wend
