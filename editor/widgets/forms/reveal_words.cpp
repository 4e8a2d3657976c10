#include "editor/widgets/forms/reveal_words.h"

#include "editor/analysis/index/game_place.h"
#include "editor/widgets/forms/field_editor.h"
#include "editor/widgets/sentences/field_text.h"
#include "player/support/files/qt_strings.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPointer>
#include <QTextEdit>

namespace wend {
namespace {

template <class Box>
bool selectInDocument(QWidget& widget, const WordsInField& words) {
    auto* box = qobject_cast<Box*>(&widget);
    // Plain text has ordinary spaces for no-break ones, so only the lengths can be compared.
    if (!box || box->document()->characterCount() - 1 != words.text.size()) {
        return false;
    }
    QTextCursor cursor(box->document());
    cursor.setPosition(static_cast<int>(words.begin));
    cursor.setPosition(static_cast<int>(words.begin + words.length), QTextCursor::KeepAnchor);
    box->setTextCursor(cursor);
    box->ensureCursorVisible();
    return true;
}

/// Gives false for a widget that does not show the text.
bool selectWordsIn(QWidget& widget, const WordsInField& words) {
    if (auto* line = qobject_cast<QLineEdit*>(&widget); line && line->text() == words.text) {
        line->setSelection(static_cast<int>(words.begin), static_cast<int>(words.length));
        return true;
    }
    return selectInDocument<QPlainTextEdit>(widget, words) || selectInDocument<QTextEdit>(widget, words);
}

/// Those that may show the field, once it has been given the keyboard.
QWidgetList boxesAround(QWidget* focused, const FieldAddress& field) {
    for (QWidget* outer = focused; outer; outer = outer->parentWidget()) {
        if (auto* editor = qobject_cast<FieldEditor*>(outer); editor && editor->place() == field) {
            editor->showAsText();
            return editor->findChildren<QWidget*>();
        }
    }
    return {focused};
}

} // namespace

void revealWords(Workspace& workspace, const WordsInField& words, QWidget& from, QWidget* keeper) {
    workspace.selection().reveal(words.field);
    const auto select = [words, &from, keeper = QPointer(keeper)] {
        QWidget* focused = from.window()->focusWidget();
        const bool hasLanded = words.length > 0 && focused && !from.isAncestorOf(focused);
        for (QWidget* box : hasLanded ? boxesAround(focused, words.field) : QWidgetList()) {
            if (selectWordsIn(*box, words)) {
                (keeper ? keeper.data() : box)->setFocus();
                // A line forgets its selection when it is left.
                selectWordsIn(*box, words);
                return;
            }
        }
        if (keeper) {
            keeper->setFocus();
        }
    };
    // Some pages give their field the keyboard only once the window has turned to them.
    QMetaObject::invokeMethod(&from, select, Qt::QueuedConnection);
}

WordsInField wordsOfProblem(const Project& project, const Problem& problem) {
    WordsInField words{project.resolve(GamePlace(problem.place)), {}};
    const model::Element* element = project.element(words.field.element);
    const model::Field* field = element ? element->table().find(words.field.key) : nullptr;
    if (!field || field->children || !problem.column) {
        return words;
    }
    const Json value = field->get(*element);
    const Json* member = value.object() ? value.find(GamePlace(problem.place).lastStep()) : nullptr;
    words.text = member && member->string() ? toQt(*member->string()) : fieldText(value, field->type);
    // A column counts characters, of which some take two places in a QString.
    const std::u32string letters = words.text.toStdU32String();
    if (letters.empty()) {
        return words;
    }
    const std::size_t begin = std::min(*problem.column, letters.size()) - 1;
    const auto isInName = [](char32_t c) { return QChar::isLetterOrNumber(c) || QChar::isMark(c) || c == U'_'; };
    // An opening brace or bracket is taken with the word that it opens.
    std::size_t end = std::min(letters.find_first_not_of(U"{[", begin), letters.size());
    while (end < letters.size() && isInName(letters[end])) {
        ++end;
    }
    words.begin = QString::fromStdU32String(letters.substr(0, begin)).size();
    words.length = QString::fromStdU32String(letters.substr(begin, std::max<std::size_t>(end - begin, 1))).size();
    return words;
}

} // namespace wend
