#include "editor/export/book/epub/container.h"

#include "runtime/base/input_error.h"

#include <QDataStream>
#include <QIODevice>

#include <zlib.h>

namespace wend::book {
namespace {

constexpr qsizetype mostZipBytes = 2'000'000'000;
constexpr std::size_t mostZipFiles = 65'000;

quint32 crcOf(const QByteArray& bytes) {
    return crc32_z(0, reinterpret_cast<const Bytef*>(bytes.constData()), bytes.size());
}

template <class... Numbers>
QByteArray littleEndian(Numbers... numbers) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    (stream << ... << numbers);
    return bytes;
}

class ZipWriter {
public:
    void add(const QByteArray& path, const QByteArray& bytes, bool mayShrink) {
        // Without the length that Qt puts first, and zlib's header and checksum.
        const QByteArray deflated = mayShrink && !bytes.isEmpty() ? qCompress(bytes).mid(6).chopped(4) : bytes;
        const bool isDeflated = deflated.size() < bytes.size();
        const QByteArray& stored = isDeflated ? deflated : bytes;
        if (zip_.size() + stored.size() > mostZipBytes || ++count_ > mostZipFiles) {
            throw InputError("The game's pictures are too many or too large for an EPUB, which can hold 2 GB.");
        }
        constexpr quint16 version = 20;
        constexpr quint16 firstDayOf1980 = 0x21;
        constexpr quint16 zero = 0;
        const QByteArray facts =
            littleEndian(version, zero, quint16(isDeflated ? 8 : 0), zero, firstDayOf1980, crcOf(bytes),
                         quint32(stored.size()), quint32(bytes.size()), quint16(path.size()), zero);
        directory_ += "PK\1\2" + littleEndian(version) + facts +
                      littleEndian(zero, zero, zero, quint32{0}, quint32(zip_.size())) + path;
        zip_ += "PK\3\4" + facts + path + stored;
    }

    QByteArray finish() const {
        return zip_ + directory_ + "PK\5\6" +
               littleEndian(quint32{0}, quint16(count_), quint16(count_), quint32(directory_.size()),
                            quint32(zip_.size()), quint16{0});
    }

private:
    QByteArray zip_;
    QByteArray directory_;
    std::size_t count_ = 0;
};

} // namespace

QByteArray containerOf(const std::vector<ContainedFile>& files) {
    ZipWriter zip;
    zip.add("mimetype", "application/epub+zip", false);
    for (const auto& [path, bytes] : files) {
        zip.add(path, bytes, true);
    }
    return zip.finish();
}

} // namespace wend::book
