#include "editor/export/archives.h"

#include "player/support/files/files.h"
#include "player/support/platform/characters.h"

#include <QBuffer>
#include <QDateTime>
#include <QFileInfo>

#include <archive.h>
#include <archive_entry.h>

#include <cstring>

namespace wend {
namespace {

using Archive = std::unique_ptr<archive, int (*)(archive*)>;

qint64 sizeOf(const BundleFile& file) {
    return file.source.isEmpty() ? file.bytes.size() : QFileInfo(file.source).size();
}

std::unique_ptr<QIODevice> openForReading(const BundleFile& file) {
    std::unique_ptr<QIODevice> device;
    if (file.source.isEmpty()) {
        auto buffer = std::make_unique<QBuffer>();
        buffer->setData(file.bytes);
        device = std::move(buffer);
    } else {
        device = std::make_unique<QFile>(file.source);
    }
    if (!device->open(QIODevice::ReadOnly)) {
        files::fail(file.source, "cannot be read: " + device->errorString());
    }
    return device;
}

void writeArchive(archive* out, const Bundle& bundle, const QString& prefix, const QString& path,
                  const StepProgress& progress) {
    const auto check = [&](la_ssize_t status) {
        if (status < 0) {
            const int number = archive_errno(out);
            files::fail(QFileInfo(QFileInfo(path).path()).path(),
                        QString("the archive cannot be written: ") +
                            (number > 0 ? std::strerror(number) : archive_error_string(out)));
        }
    };
    double total = 1;
    for (const BundleFile& file : bundle) {
        total += sizeOf(file);
    }
    double done = 0;
    // Else a name is written in the system's code page, which on Windows holds one script.
    check(archive_write_set_format_option(out, nullptr, "hdrcharset", "UTF-8"));
    check(archive_write_open_filename_w(out, path.toStdWString().c_str()));
    for (const BundleFile& file : bundle) {
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), archive_entry_free);
        archive_entry_copy_pathname_w(entry.get(), (prefix + file.path).toStdWString().c_str());
        archive_entry_set_mode(entry.get(), AE_IFREG | (file.isProgram ? 0755U : 0644U));
        archive_entry_set_size(entry.get(), sizeOf(file));
        archive_entry_set_mtime(entry.get(), QDateTime::currentSecsSinceEpoch(), 0);
        check(archive_write_header(out, entry.get()));
        for (const std::unique_ptr<QIODevice> in = openForReading(file); !in->atEnd();) {
            progress(done / total);
            const QByteArray piece = in->read(1 << 20);
            if (piece.isEmpty()) {
                files::fail(file.source, "cannot be read: " + in->errorString());
            }
            check(archive_write_data(out, piece.constData(), piece.size()));
            done += piece.size();
        }
    }
    check(archive_write_close(out));
}

ArchiveStart readArchiveStart(const QString& path, qint64 mostBytes) {
    const Archive in(archive_read_new(), archive_read_free);
    archive_read_support_filter_gzip(in.get());
    archive_read_support_format_tar(in.get());
    archive_read_support_format_zip(in.get());
    archive_entry* entry = nullptr;
    archive_read_set_format_option(in.get(), nullptr, "hdrcharset", "UTF-8");
    if (archive_read_open_filename_w(in.get(), path.toStdWString().c_str(), 1U << 16U) != ARCHIVE_OK ||
        archive_read_next_header(in.get(), &entry) != ARCHIVE_OK || !archive_entry_pathname_w(entry)) {
        return {};
    }
    ArchiveStart start{QString::fromWCharArray(archive_entry_pathname_w(entry)), QByteArray(mostBytes, '\0')};
    start.bytes.resize(std::max<la_ssize_t>(archive_read_data(in.get(), start.bytes.data(), mostBytes), 0));
    start.hasMore = archive_read_next_header(in.get(), &entry) != ARCHIVE_EOF;
    return start;
}

} // namespace

void writeZip(const Bundle& bundle, const QString& path, const StepProgress& progress) {
    const Archive out(archive_write_new(), archive_write_free);
    archive_write_set_format_zip(out.get());
    platform::withEveryScript([&] { writeArchive(out.get(), bundle, {}, path, progress); });
}

void writeTarGz(const Bundle& bundle, const QString& folderName, const QString& path, const StepProgress& progress) {
    const Archive out(archive_write_new(), archive_write_free);
    archive_write_set_format_gnutar(out.get());
    archive_write_add_filter_gzip(out.get());
    platform::withEveryScript([&] { writeArchive(out.get(), bundle, folderName + '/', path, progress); });
}

ArchiveStart peekIntoArchive(const QString& path, qint64 mostBytes) {
    ArchiveStart start;
    platform::withEveryScript([&] { start = readArchiveStart(path, mostBytes); });
    return start;
}

} // namespace wend
