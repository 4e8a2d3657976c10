#pragma once

#include <QByteArray>
#include <QString>

#include <optional>
#include <string>
#include <utility>
#include <vector>

/// A Word document is a zip archive of XML parts (ECMA-376).
namespace wend::manuscript {

constexpr qint64 mostDocxBytes = qint64{64} << 20U;
constexpr qint64 mostPartBytes = qint64{128} << 20U;
constexpr int mostParts = 10'000;

using Part = std::pair<QString, QByteArray>;

/// The same parts always give the same bytes.
std::string zipped(const std::vector<Part>& parts);

/// Each function throws InputError for a file that is damaged or too large.
class Package {
public:
    explicit Package(const QString& path);

    const QString& path() const { return path_; }
    std::optional<QByteArray> part(const QString& name) const;
    /// The name of the part that `owner` refers to by a type such as "styles"; empty if there is none. With no owner,
    /// it is the package that refers.
    QString related(const QString& owner, const QString& type) const;

    [[noreturn]] void failAsDamaged(const QString& cause) const;

private:
    QString path_;
    std::string bytes_;
};

} // namespace wend::manuscript
