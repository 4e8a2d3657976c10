#include "editor/export/host_limits.h"

#include <QCoreApplication>

namespace wend {
namespace {

constexpr qint64 hostMegabyte = 1'000'000;
constexpr std::size_t mostHostedFiles = 1000;
constexpr qsizetype longestHostedPath = 240;
constexpr qint64 mostMegabytesInAFile = 200;
constexpr qint64 mostMegabytesInAll = 500;

struct HostWords {
    Q_DECLARE_TR_FUNCTIONS(Export)
};

/// Rounded up, so that what passes a limit never reads as equal to it.
QString megabytesOf(qint64 bytes) {
    return QString::number((bytes + hostMegabyte - 1) / hostMegabyte);
}

} // namespace

QStringList pastHostLimits(const std::vector<PlannedFile>& files) {
    QStringList warnings;
    qint64 total = 0;
    for (const PlannedFile& file : files) {
        total += file.bytes;
        if (file.bytes > mostMegabytesInAFile * hostMegabyte) {
            warnings << HostWords::tr("itch.io takes no file over %1 MB, and “%3” comes to %2 MB.")
                            .arg(QString::number(mostMegabytesInAFile), megabytesOf(file.bytes), file.shownAs);
        }
        if (file.path.size() > longestHostedPath) {
            warnings << HostWords::tr("itch.io takes no path of over %1 characters, and that of “%3” comes to %2.")
                            .arg(QString::number(longestHostedPath), QString::number(file.path.size()), file.shownAs);
        }
    }
    if (total > mostMegabytesInAll * hostMegabyte) {
        warnings << HostWords::tr("itch.io takes %1 MB in all, and this export comes to %2 MB.")
                        .arg(QString::number(mostMegabytesInAll), megabytesOf(total));
    }
    if (files.size() > mostHostedFiles) {
        warnings
            << HostWords::tr("itch.io takes %1 files, and this export has %2.").arg(mostHostedFiles).arg(files.size());
    }
    return warnings;
}

} // namespace wend
