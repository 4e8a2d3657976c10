#include "editor/manuscript/docx_package.h"

#include "editor/manuscript/docx_part.h"
#include "player/support/files/files.h"

#include <QDir>
#include <QFileInfo>

#include <archive.h>
#include <archive_entry.h>

#include <memory>

namespace wend::manuscript {
namespace {

using Archive = std::unique_ptr<archive, int (*)(archive*)>;

la_ssize_t appendToString(archive* /*out*/, void* string, const void* bytes, std::size_t size) {
    static_cast<std::string*>(string)->append(static_cast<const char*>(bytes), size);
    return static_cast<la_ssize_t>(size);
}

} // namespace

std::string zipped(const std::vector<Part>& parts) {
    std::string bytes;
    const Archive out(archive_write_new(), archive_write_free);
    const auto check = [&](la_ssize_t status) {
        if (status < 0) {
            throw InputError(std::string("The document cannot be packed: ") + archive_error_string(out.get()));
        }
    };
    check(archive_write_set_format_zip(out.get()));
    // Word takes padding at the end for damage.
    check(archive_write_set_bytes_per_block(out.get(), 0));
    check(archive_write_open(out.get(), &bytes, nullptr, appendToString, nullptr));
    for (const auto& [name, contents] : parts) {
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), archive_entry_free);
        archive_entry_copy_pathname(entry.get(), name.toUtf8().constData());
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644U);
        archive_entry_set_size(entry.get(), contents.size());
        check(archive_write_header(out.get(), entry.get()));
        check(archive_write_data(out.get(), contents.constData(), contents.size()));
    }
    check(archive_write_close(out.get()));
    return bytes;
}

Package::Package(const QString& path) : path_(path) {
    if (QFileInfo(path).size() > mostDocxBytes) {
        files::fail(path, QString("the file is larger than %1 MiB").arg(mostDocxBytes >> 20U));
    }
    bytes_ = files::read(path);
    if (!bytes_.starts_with("PK")) {
        files::fail(path, "this is not a .docx file. Save it as a Word document (.docx), with no password");
    }
}

void Package::failAsDamaged(const QString& cause) const {
    files::fail(path_, "the file is damaged: " + cause);
}

std::optional<QByteArray> Package::part(const QString& name) const {
    const Archive in(archive_read_new(), archive_read_free);
    const auto checkSize = [&](qint64 size) {
        if (size > mostPartBytes) {
            files::fail(path_, "its part " + name + QString(" is larger than %1 MiB").arg(mostPartBytes >> 20U));
        }
    };
    // This goes by the directory at the end, and so notices a file that was cut short.
    archive_read_support_format_zip_seekable(in.get());
    if (archive_read_open_memory(in.get(), bytes_.data(), bytes_.size()) != ARCHIVE_OK) {
        failAsDamaged("its end is missing");
    }
    archive_entry* entry = nullptr;
    for (int count = 0; true; ++count) {
        const int status = archive_read_next_header(in.get(), &entry);
        if (status == ARCHIVE_EOF) {
            return std::nullopt;
        }
        if (status < ARCHIVE_WARN) {
            failAsDamaged(archive_error_string(in.get()));
        }
        if (count == mostParts) {
            files::fail(path_, QString("it has more than %1 parts").arg(mostParts));
        }
        if (name.compare(QString::fromUtf8(archive_entry_pathname(entry)), Qt::CaseInsensitive) == 0) {
            break;
        }
    }
    checkSize(archive_entry_size(entry));
    QByteArray contents;
    QByteArray piece(1 << 16, Qt::Uninitialized);
    while (const la_ssize_t size = archive_read_data(in.get(), piece.data(), piece.size())) {
        if (size < 0) {
            failAsDamaged(name + ": " + QString::fromUtf8(archive_error_string(in.get())).trimmed());
        }
        checkSize(contents.size() + size);
        contents.append(piece.constData(), size);
    }
    return contents;
}

QString Package::related(const QString& owner, const QString& type) const {
    const QString folder = owner.left(owner.lastIndexOf('/') + 1);
    const QString name = folder + "_rels/" + owner.mid(folder.size()) + ".rels";
    QString target;
    if (const std::optional<QByteArray> bytes = part(name)) {
        PartReader relationships(*this, name, *bytes);
        relationships.read([&] {
            if (target.isEmpty() && relationships.attribute(u"Type").endsWith('/' + type)) {
                target = relationships.attribute(u"Target");
            }
        });
    }
    return target.isEmpty() || target.startsWith('/') ? target.mid(1) : QDir::cleanPath(folder + target);
}

} // namespace wend::manuscript
