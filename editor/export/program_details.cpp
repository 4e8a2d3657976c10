#include "editor/export/program_details.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QVersionNumber>

#include <algorithm>
#include <array>

namespace wend::pe {
namespace {

/// Windows falls back on it in every language.
constexpr quint32 usEnglish = 0x409;
constexpr int largestIcon = 256;

QImage squareOf(const QImage& picture, int side) {
    QImage square(side, side, QImage::Format_ARGB32);
    square.fill(Qt::transparent);
    const QSize size = picture.size().scaled(square.size(), Qt::KeepAspectRatio).expandedTo({1, 1});
    QPainter(&square).drawImage((side - size.width()) / 2, (side - size.height()) / 2,
                                picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    return square;
}

/// The largest is a PNG. Any other is a bitmap from the bottom up, and then a mask that its alpha makes needless.
QByteArray iconBytes(const QImage& square) {
    QByteArray bytes;
    if (square.width() == largestIcon) {
        QBuffer buffer(&bytes);
        square.save(&buffer, "PNG");
        return buffer.data();
    }
    const auto side = static_cast<quint32>(square.width());
    append32(bytes, {40, side, 2 * side});
    append16(bytes, {1, 32});
    append32(bytes, {0, 0, 0, 0, 0, 0});
    for (int row = 1; row <= square.height(); ++row) {
        for (int x = 0; x < square.width(); ++x) {
            append32(bytes, {square.pixel(x, square.height() - row)});
        }
    }
    const qsizetype maskRowBytes = (qsizetype{side} + 31) / 32 * 4;
    return bytes.append(maskRowBytes * side, '\0');
}

/// A node of a VS_VERSIONINFO, which holds a value or other nodes. The length of a text is counted in its 16-bit units.
QByteArray versionNode(const QString& key, bool isText, const QByteArray& value, const QByteArrayList& children = {}) {
    QByteArray node;
    append16(node, {0, static_cast<quint32>(isText ? value.size() / 2 : value.size()), isText ? 1U : 0U});
    appendUtf16(node, key + QChar::Null);
    pad(node, 4);
    node += value;
    for (const QByteArray& child : children) {
        pad(node, 4);
        node += child;
    }
    QByteArray length;
    append16(length, {static_cast<quint32>(node.size())});
    return node.replace(0, 2, length);
}

QByteArray textNode(const QString& key, const QString& text) {
    // A node's length has 16 bits.
    constexpr int longestText = 250;
    // A null would end the text early, and half of a pair is no character.
    QString shown = QString(text).remove(QChar::Null).simplified().left(longestText);
    shown.chop(shown.isValidUtf16() ? 0 : 1);
    QByteArray value;
    appendUtf16(value, shown + QChar::Null);
    return versionNode(key, true, value);
}

/// A VS_FIXEDFILEINFO, with the numbers that the version starts with.
QByteArray fixedDetails(const QString& version) {
    const QVersionNumber number = QVersionNumber::fromString(version);
    const auto part = [&](int index) { return static_cast<quint32>(std::min(number.segmentAt(index), 0xFFFF)); };
    const quint32 high = part(0) << 16U | part(1);
    const quint32 low = part(2) << 16U | part(3);
    constexpr quint32 forWindowsNt = 0x4'0004;
    constexpr quint32 application = 1;
    QByteArray bytes;
    append32(bytes, {0xFEEF'04BD, 0x1'0000, high, low, high, low, 0, 0, forWindowsNt, application, 0, 0, 0});
    return bytes;
}

} // namespace

void setIcon(Resources& resources, const QImage& picture) {
    constexpr std::array sides{16, 24, 32, 48, 64, largestIcon};
    resources[iconType].clear();
    QByteArray group;
    append16(group, {0, 1, static_cast<quint32>(sides.size())});
    quint32 id = 0;
    for (const int side : sides) {
        const QByteArray icon = iconBytes(squareOf(picture, side));
        resources[iconType][++id][usEnglish] = icon;
        // The width and the height, in which 0 stands for 256.
        group.append(2, static_cast<char>(side % largestIcon));
        append16(group, {0, 1, 32});
        append32(group, {static_cast<quint32>(icon.size())});
        append16(group, {id});
    }
    resources[iconGroupType].clear();
    // Qt gives the icon of this name to a window that sets none.
    resources[iconGroupType][QString("IDI_ICON1")][usEnglish] = group;
}

void setDetails(Resources& resources, const Details& details) {
    constexpr quint32 utf16 = 1200;
    const QByteArray texts =
        versionNode("040904B0", true, {},
                    {textNode("CompanyName", details.author), textNode("FileDescription", details.title),
                     textNode("FileVersion", details.version), textNode("OriginalFilename", details.fileName),
                     textNode("ProductName", details.title), textNode("ProductVersion", details.version)});
    QByteArray translation;
    append16(translation, {usEnglish, utf16});
    resources[versionType].clear();
    resources[versionType][1U][usEnglish] =
        versionNode("VS_VERSION_INFO", false, fixedDetails(details.version),
                    {versionNode("StringFileInfo", true, {}, {texts}),
                     versionNode("VarFileInfo", true, {}, {versionNode("Translation", false, translation)})});
}

} // namespace wend::pe
