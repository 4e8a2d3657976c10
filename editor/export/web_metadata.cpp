#include "editor/export/web_metadata.h"

#include "player/support/files/qt_strings.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace wend {
namespace {

/// The treaty allows 8 to 63 digits, capitals and hyphens. Saves take an IFID as the same in either case.
QString treatyIfidOf(const model::Header& game) {
    const QString ifid = toQt(game.ifid);
    return QRegularExpression(R"(\A[0-9A-Za-z-]{8,63}\z)").match(ifid).hasMatch() ? ifid.toUpper() : QString();
}

} // namespace

QString descriptionOf(const model::Header& game) {
    return toQt(game.blurb).simplified();
}

QByteArray metadataTags(const model::Header& game) {
    QString tags;
    const auto add = [&tags](const char* attributes, const QString& content) {
        if (!content.isEmpty()) {
            tags += QString("<meta %1 content=\"%2\">\n").arg(attributes, content.toHtmlEscaped());
        }
    };
    add(R"(prefix="ifiction: http://babel.ifarchive.org/protocol/iFiction/" property="ifiction:ifid")",
        treatyIfidOf(game));
    add(R"(name="description")", descriptionOf(game));
    add(R"(property="og:title")", toQt(game.title).simplified());
    add(R"(property="og:description")", descriptionOf(game));
    return tags.toUtf8();
}

QStringList metadataWarnings(const model::Header& game) {
    if (!treatyIfidOf(game).isEmpty()) {
        return {};
    }
    return {QCoreApplication::translate("Export", "The page will carry no IFID, by which catalogues know a game. The "
                                                  "game needs one of 8 to 63 letters, digits and hyphens.")};
}

} // namespace wend
