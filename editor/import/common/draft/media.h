#pragma once

#include "editor/import/common/draft/ids.h"
#include "editor/project/templates.h"

#include <QMultiHash>
#include <QStringList>

namespace wend::importing {

/// Brings pictures and sounds into the project: those written into the source, and those in its folder.
class Media {
public:
    explicit Media(CompanionFiles& adopted) : adopted_(adopted) {}

    /// "pictures" or "sounds" for a file or an address whose format Wend has, and else nothing.
    static QString folderFor(const QString& path);

    /// Addresses start from here, and nothing outside it is read.
    QString folder;
    /// Those that were found with the source. As in Tweego, each also goes by its name without the suffix.
    QStringList files;
    /// The addresses that the source gives names to.
    std::map<std::string, std::string> names;

    /// Takes an address or a name. Gives the path in the project, or nothing. Throws InputError past a limit.
    std::string adopt(std::string address, const QString& wantedFolder);
    /// Why an address gave nothing.
    std::string objectionTo(const std::string& address, const QString& wantedFolder) const;

private:
    QString find(const std::string& address, const QString& wantedFolder);

    CompanionFiles& adopted_;
    QMultiHash<QString, QString> byStem_;
    Ids stems_;
    std::map<std::string, std::string> paths_;
    qint64 bytes_ = 0;
};

} // namespace wend::importing
