#include "editor/widgets/forms/language_choice.h"

#include "editor/project/translation_files.h"
#include "player/support/files/qt_strings.h"
#include "runtime/translation/long_language.h"

#include <QCoreApplication>
#include <QInputDialog>

#include <algorithm>

namespace wend {

QString languageChoiceName(const QString& tag) {
    if (tag.isEmpty()) {
        return QCoreApplication::translate("LanguageChoice", "As it is written");
    }
    if (tag == toQt(translation::longLanguage)) {
        return QCoreApplication::translate("LanguageChoice", "A made-up long language");
    }
    return tagWithName(tag);
}

std::optional<QString> askForLanguage(QWidget* window, const QString& title, const QStringList& tags,
                                      const QString& present) {
    QStringList names;
    for (const QString& tag : tags) {
        names << languageChoiceName(tag);
    }
    const int current = std::max(0, static_cast<int>(tags.indexOf(present)));
    bool isChosen = false;
    const QString name = QInputDialog::getItem(
        window, title, QCoreApplication::translate("LanguageChoice", "Language:"), names, current, false, &isChosen);
    return isChosen ? std::optional(tags.value(names.indexOf(name))) : std::nullopt;
}

} // namespace wend
