#include "editor/widgets/text/dictionary.h"

#include "player/support/platform/folders.h"
#include "player/support/platform/platform.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>
#include <QStandardPaths>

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
    exists_ = !path.isEmpty();
    if (!exists_) {
        return;
    }
    const auto load = [path] {
        return std::make_shared<Hunspell>(platform::narrowPath(path + ".aff").constData(),
                                          platform::narrowPath(path + ".dic").constData());
    };
    loading_.start(BackgroundJob::computing(load, [this](const std::shared_ptr<Hunspell>& hunspell) {
        const std::string encoding = hunspell->get_dict_encoding();
        isUtf8_ = encoding == "UTF-8";
        exists_ = isUtf8_ || encoding == "ISO8859-1" || encoding == "ISO8859-15";
        hunspell_ = exists_ ? hunspell : nullptr;
        Q_EMIT loaded();
    }));
}

std::string Dictionary::encoded(QString word) const {
    word.replace(u'’', '\'');
    return (isUtf8_ ? word.toUtf8() : word.toLatin1()).toStdString();
}

bool Dictionary::accepts(const QString& word) const {
    if (!hunspell_) {
        return true;
    }
    const auto known = verdicts_.constFind(word);
    return known != verdicts_.constEnd() ? *known : *verdicts_.insert(word, hunspell_->spell(encoded(word)));
}

QStringList Dictionary::suggestions(const QString& word) const {
    if (!hunspell_) {
        return {};
    }
    QStringList words;
    for (const std::string& each : hunspell_->suggest(encoded(word))) {
        words << (isUtf8_ ? QString::fromStdString(each) : QString::fromLatin1(each.c_str()));
    }
    return words;
}

} // namespace wend
