#include "editor/export/program_resources.h"

#include "runtime/base/input_error.h"

#include <QtEndian>

#include <algorithm>
#include <type_traits>
#include <vector>

namespace wend::pe {
namespace {

constexpr quint32 sectionHeaderBytes = 40;
constexpr quint32 directoryBytes = 16;
constexpr quint32 entryBytes = 8;
/// In an entry, it marks a key that is a name, and a target that is another directory.
constexpr quint32 highBit = 0x8000'0000;

/// Where fields lie, from the "PE" signature.
enum HeaderField : std::uint8_t {
    SectionCount = 6,
    OptionalHeaderSize = 20,
    OptionalHeader = 24,
    SectionAlignment = OptionalHeader + 32,
    FileAlignment = OptionalHeader + 36,
    ImageSize = OptionalHeader + 56,
    HeadersSize = OptionalHeader + 60,
    Checksum = OptionalHeader + 64,
    ResourceTable = OptionalHeader + 128,
    CertificateTable = OptionalHeader + 144,
};

[[noreturn]] void refuseProgram() {
    throw InputError("this is not a whole program for 64-bit Windows");
}

QByteArray bytesAt(const QByteArray& bytes, qint64 at, qint64 count) {
    if (at + count > bytes.size()) {
        refuseProgram();
    }
    return bytes.mid(at, count);
}

quint32 read16(const QByteArray& bytes, qint64 at) {
    return qFromLittleEndian<quint16>(bytesAt(bytes, at, 2).constData());
}

quint32 read32(const QByteArray& bytes, qint64 at) {
    return qFromLittleEndian<quint32>(bytesAt(bytes, at, 4).constData());
}

void write32(QByteArray& bytes, qint64 at, quint32 number) {
    qToLittleEndian(number, bytes.data() + at);
}

quint32 sizeIn32(const QByteArray& bytes) {
    return static_cast<quint32>(bytes.size());
}

quint32 roundedUp(quint32 number, quint32 step) {
    return (number + step - 1) / step * step;
}

struct Section {
    qint64 header;
    /// Where it is loaded, from the start of the program in memory.
    quint32 address;
    quint32 fileBytes;
    quint32 filePosition;

    bool holds(quint32 other) const { return other >= address && other - address < fileBytes; }
};

struct Headers {
    explicit Headers(const QByteArray& program) : start(read32(program, 0x3C)) {
        constexpr quint32 magicOf64Bits = 0x20B;
        if (!program.startsWith("MZ") || bytesAt(program, start, 4) != QByteArray("PE\0\0", 4) ||
            read16(program, start + OptionalHeader) != magicOf64Bits) {
            refuseProgram();
        }
        end = start + OptionalHeader + read16(program, start + OptionalHeaderSize);
        for (quint32 i = 0; i < read16(program, start + SectionCount); ++i, end += sectionHeaderBytes) {
            const Section& section = sections.emplace_back(
                Section{end, read32(program, end + 12), read32(program, end + 16), read32(program, end + 20)});
            if (qint64{section.filePosition} + section.fileBytes > program.size()) {
                refuseProgram();
            }
        }
        if (sections.empty() || end < start + CertificateTable + 8) {
            refuseProgram();
        }
    }

    qint64 positionOf(quint32 address) const {
        const auto section = std::ranges::find_if(sections, [&](const Section& each) { return each.holds(address); });
        if (section == sections.end()) {
            refuseProgram();
        }
        return qint64{section->filePosition} + (address - section->address);
    }

    qint64 start;
    /// Just past the table of sections.
    qint64 end = 0;
    std::vector<Section> sections;
};

class TreeReader {
public:
    TreeReader(const QByteArray& program, const Headers& headers, quint32 address)
        : program_(program), headers_(headers), root_(headers.positionOf(address)) {}

    void read(quint32 offset, QByteArray& contents) const {
        const qint64 at = root_ + offset;
        contents = bytesAt(program_, headers_.positionOf(read32(program_, at)), read32(program_, at + 4));
    }

    template <class Branch>
    void read(quint32 offset, std::map<Key, Branch>& directory) const {
        const qint64 at = root_ + (offset & ~highBit);
        const qint64 count = read16(program_, at + 12) + read16(program_, at + 14);
        for (qint64 i = 0; i < count; ++i) {
            const qint64 entry = at + directoryBytes + i * entryBytes;
            read(read32(program_, entry + 4), directory[keyOf(read32(program_, entry))]);
        }
    }

private:
    Key keyOf(quint32 field) const {
        if (field < highBit) {
            return field;
        }
        const qint64 at = root_ + (field & ~highBit);
        QString name;
        for (qint64 i = 1; i <= read16(program_, at); ++i) {
            name += QChar(read16(program_, at + 2 * i));
        }
        return name;
    }

    const QByteArray& program_;
    const Headers& headers_;
    qint64 root_;
};

/// Each `add` gives the field by which an entry points to what it has added.
struct TreeWriter {
    quint32 address;
    QByteArray bytes;

    quint32 add(const QByteArray& contents) {
        constexpr quint32 descriptionBytes = 16;
        pad(bytes, 8);
        const quint32 at = sizeIn32(bytes);
        append32(bytes, {address + at + descriptionBytes, sizeIn32(contents), 0, 0});
        bytes += contents;
        return at;
    }

    template <class Branch>
    quint32 add(const std::map<Key, Branch>& directory) {
        pad(bytes, 8);
        const quint32 at = sizeIn32(bytes);
        const auto all = static_cast<quint32>(directory.size());
        const auto named = static_cast<quint32>(std::ranges::count_if(
            directory, [](const auto& entry) { return std::holds_alternative<QString>(entry.first); }));
        append32(bytes, {0, 0, 0});
        append16(bytes, {named, all - named});
        qint64 entry = bytes.size();
        bytes.append(qsizetype{all} * entryBytes, '\0');
        for (const auto& [key, branch] : directory) {
            const quint32 keyField = addKey(key);
            const quint32 branchField = add(branch);
            write32(bytes, entry, keyField);
            write32(bytes, entry + 4, branchField);
            entry += entryBytes;
        }
        return at | highBit;
    }

    quint32 addKey(const Key& key) {
        const QString* name = std::get_if<QString>(&key);
        if (!name) {
            return std::get<quint32>(key);
        }
        pad(bytes, 2);
        const quint32 at = sizeIn32(bytes);
        append16(bytes, {static_cast<quint32>(name->size())});
        appendUtf16(bytes, *name);
        return at | highBit;
    }
};

} // namespace

Resources readResources(const QByteArray& program) {
    const Headers headers(program);
    Resources resources;
    if (const quint32 address = read32(program, headers.start + ResourceTable); address != 0) {
        TreeReader(program, headers, address).read(0, resources);
    }
    return resources;
}

QByteArray withResources(QByteArray program, const Resources& resources) {
    const Headers headers(program);
    const auto field = [&](HeaderField which) { return read32(program, headers.start + which); };
    const quint32 fileStep = field(FileAlignment);
    const quint32 memoryStep = field(SectionAlignment);
    if (fileStep == 0 || memoryStep == 0 || field(HeadersSize) > program.size()) {
        refuseProgram();
    }
    if (headers.end + sectionHeaderBytes > field(HeadersSize)) {
        throw InputError("this program's header has no room for another section");
    }
    for (const Section& section : headers.sections) {
        // Some tools look for the resources by the name of their section.
        if (section.holds(field(ResourceTable))) {
            program.replace(section.header, 8, ".oldrsrc");
        }
    }
    TreeWriter tree{roundedUp(field(ImageSize), memoryStep), {}};
    tree.add(resources);
    const quint32 size = sizeIn32(tree.bytes);
    pad(tree.bytes, fileStep);
    pad(program, fileStep);

    constexpr quint32 readOnlyData = 0x4000'0040;
    QByteArray header(".rsrc\0\0\0", 8);
    append32(header, {size, tree.address, sizeIn32(tree.bytes), sizeIn32(program), 0, 0, 0, readOnlyData});
    program.replace(headers.end, header.size(), header);
    qToLittleEndian(static_cast<quint16>(headers.sections.size() + 1), program.data() + headers.start + SectionCount);
    write32(program, headers.start + ImageSize, roundedUp(tree.address + size, memoryStep));
    write32(program, headers.start + ResourceTable, tree.address);
    write32(program, headers.start + ResourceTable + 4, size);
    // Neither a checksum nor a signature would hold now, and a program needs neither.
    write32(program, headers.start + Checksum, 0);
    write32(program, headers.start + CertificateTable, 0);
    write32(program, headers.start + CertificateTable + 4, 0);
    return program + tree.bytes;
}

void append16(QByteArray& bytes, std::initializer_list<quint32> numbers) {
    for (const quint32 number : numbers) {
        bytes += static_cast<char>(number & 0xFFU);
        bytes += static_cast<char>((number >> 8U) & 0xFFU);
    }
}

void append32(QByteArray& bytes, std::initializer_list<quint32> numbers) {
    for (const quint32 number : numbers) {
        append16(bytes, {number, number >> 16U});
    }
}

void appendUtf16(QByteArray& bytes, const QString& text) {
    for (const QChar unit : text) {
        append16(bytes, {unit.unicode()});
    }
}

void pad(QByteArray& bytes, qsizetype step) {
    bytes.append((step - bytes.size() % step) % step, '\0');
}

} // namespace wend::pe
