#include "editor/widgets/text/dictionary.h"

#include "player/support/platform/folders.h"
#include "player/support/platform/platform.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>
#include <QStandardPaths>
#include <QStringDecoder>
#include <QStringEncoder>

#include <hunspell.hxx>

namespace wend {
namespace {

/// The path that its ".aff" and ".dic" files share, or nothing.
QString findDictionary(QString language) {
    language.replace('-', '_');
    QStringList folders = qEnvironmentVariable("DICPATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    for (const char* name : {"hunspell", "myspell"}) {
        folders +=
            QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, name, QStandardPaths::LocateDirectory);
    }
    folders += platform::sharedPath("dictionaries");
    const QString base = language.section('_', 0, 0);
    const QString system = QLocale::system().name();
    const QString ownVariety = system.startsWith(base + '_') ? system : base;
    // The very language, then the author's own variety of it, then the usual one, then any.
    for (const QString& wanted : {language, ownVariety, QLocale(base).name(), base + '_'}) {
        for (const QString& folder : folders) {
            for (const QFileInfo& file : QDir(folder).entryInfoList({"*.aff"})) {
                const QString name = file.completeBaseName();
                if (wanted.endsWith('_') ? name.startsWith(wanted) : name.compare(wanted, Qt::CaseInsensitive) == 0) {
                    return file.dir().filePath(name);
                }
            }
        }
    }
    return {};
}

/// Hunspell has names of its own for some.
QByteArray standardEncoding(const std::string& declared) {
    return QByteArray::fromStdString(declared)
        .replace("ISO8859", "ISO-8859")
        .replace("microsoft-cp", "windows-")
        .replace("TIS620-2533", "TIS-620");
}

} // namespace

Dictionary& Dictionary::of(const QString& language) {
    const QString name = "dictionary " + language;
    QObject* owner = QCoreApplication::instance();
    auto* known = owner->findChild<Dictionary*>(name, Qt::FindDirectChildrenOnly);
    if (!known) {
        known = new Dictionary(language.isEmpty() ? "en" : language, owner);
        known->setObjectName(name);
    }
    return *known;
}

Dictionary::Dictionary(const QString& language, QObject* parent) : QObject(parent) {
    const QString path = findDictionary(language);
    if (path.isEmpty()) {
        lack_ = tr("Spelling is not checked: this computer has no dictionary for “%1”.").arg(language);
        return;
    }
    const auto load = [path] {
        return std::make_shared<Hunspell>(platform::narrowPath(path + ".aff").constData(),
                                          platform::narrowPath(path + ".dic").constData());
    };
    loading_.start(BackgroundJob::computing(load, [this](const std::shared_ptr<Hunspell>& hunspell) {
        encoding_ = standardEncoding(hunspell->get_dict_encoding());
        if (QStringEncoder(encoding_.constData()).isValid()) {
            hunspell_ = hunspell;
        } else {
            lack_ =
                tr("Spelling is not checked: Wend cannot read a dictionary in %1.").arg(QString::fromUtf8(encoding_));
        }
        Q_EMIT loaded();
    }));
}

std::optional<std::string> Dictionary::encoded(QString word) const {
    word.replace(u'’', '\'');
    const QByteArray bytes = QStringEncoder(encoding_.constData()).encode(word);
    const QString back = QStringDecoder(encoding_.constData()).decode(bytes);
    return back == word ? std::optional(bytes.toStdString()) : std::nullopt;
}

bool Dictionary::accepts(const QString& word) const {
    if (!hunspell_) {
        return true;
    }
    const auto known = verdicts_.constFind(word);
    if (known != verdicts_.constEnd()) {
        return *known;
    }
    const std::optional<std::string> bytes = encoded(word);
    return *verdicts_.insert(word, bytes && hunspell_->spell(*bytes));
}

QStringList Dictionary::suggestions(const QString& word) const {
    const std::optional<std::string> bytes = hunspell_ ? encoded(word) : std::nullopt;
    if (!bytes) {
        return {};
    }
    QStringList words;
    for (const std::string& each : hunspell_->suggest(*bytes)) {
        words << QString(QStringDecoder(encoding_.constData()).decode(QByteArray::fromStdString(each)));
    }
    return words;
}

} // namespace wend
