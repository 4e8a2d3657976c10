#include "tests/editor/app/layout/faults.h"

#include "editor/widgets/sentences/sentence.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/widgets.h"
#include "tests/support/window/author.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QPointer>
#include <QScrollArea>
#include <QScrollBar>
#include <QSet>
#include <QTabBar>
#include <QTextEdit>

#include <algorithm>
#include <utility>

namespace wend::test {
namespace {

QString accessibleNameOf(QWidget* widget) {
    return QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
}

bool isControl(const QWidget* widget) {
    const bool takesInput = qobject_cast<const QAbstractButton*>(widget) || qobject_cast<const QLineEdit*>(widget) ||
                            qobject_cast<const QTextEdit*>(widget) || qobject_cast<const QPlainTextEdit*>(widget) ||
                            qobject_cast<const QAbstractItemView*>(widget) || qobject_cast<const QTabBar*>(widget) ||
                            qobject_cast<const QComboBox*>(widget) || qobject_cast<const QAbstractSpinBox*>(widget);
    // What takes no keyboard on purpose has a key or a command that does the same.
    return takesInput && widget->isEnabled() && widget->focusPolicy() != Qt::NoFocus && !widget->focusProxy();
}

/// An author's name or sentence can be of any length. A chip that cuts it has all of it as its tooltip.
bool holdsAuthorsWords(const Project& project, const QWidget* widget) {
    const auto* chip = qobject_cast<const Chip*>(widget);
    if (!chip) {
        return false;
    }
    const auto namesOneOf = [&](model::Collection collection) {
        return std::ranges::any_of(project.keys(collection),
                                   [&](RecordKey key) { return chip->words().contains(titleOf(project, key)); });
    };
    for (const model::Quest& quest : project.game().quests()) {
        for (const model::Objective& objective : quest.objectives) {
            if (chip->words() == toQt(objective.name)) {
                return true;
            }
        }
    }
    return chip->words().contains('/') || std::ranges::any_of(model::allCollections, namesOneOf);
}

bool isCutShort(QWidget* widget) {
    if (const auto* label = qobject_cast<QLabel*>(widget); label && !label->text().isEmpty()) {
        return label->wordWrap() ? label->height() < label->heightForWidth(label->width())
                                 : label->width() < label->sizeHint().width();
    }
    const bool isOneLine =
        qobject_cast<QAbstractButton*>(widget) || qobject_cast<QTabBar*>(widget) || qobject_cast<QMenuBar*>(widget);
    const bool isInBox = qobject_cast<QLineEdit*>(widget->parentWidget()) != nullptr;
    return isOneLine && !isInBox && !widget->hasHeightForWidth() && widget->width() < widget->sizeHint().width();
}

/// Whether a part of it lies where no scroll bar can bring it into sight.
bool overhangs(const QWidget* widget) {
    QRect box = widget->rect();
    for (; !widget->isWindow(); widget = widget->parentWidget()) {
        box.translate(widget->pos());
        const QWidget* parent = widget->parentWidget();
        const auto* area = qobject_cast<const QAbstractScrollArea*>(parent->parentWidget());
        if (area && area->viewport() == parent) {
            const bool scrollsAcross = area->horizontalScrollBar()->isVisible();
            return !scrollsAcross && (box.left() < 0 || box.right() >= parent->width());
        }
        if (!parent->rect().contains(box)) {
            return true;
        }
    }
    return false;
}

QString described(QWidget* widget) {
    const auto* label = qobject_cast<QLabel*>(widget);
    return QString("%1 “%2”").arg(widget->metaObject()->className(), label ? label->text() : accessibleNameOf(widget));
}

/// Presses the key until the keyboard has been everywhere that it leads.
QSet<QWidget*> goRound(Author& author, const QString& key, QStringList& faults) {
    QSet<QWidget*> reached;
    for (int repeats = 0; repeats < 6;) {
        author.keys(key);
        QWidget* focused = QApplication::focusWidget();
        repeats = reached.contains(focused) ? repeats + 1 : 0;
        // A list or a text is covered by its own viewport.
        const auto* area = qobject_cast<QAbstractScrollArea*>(focused);
        if (repeats == 0 && focused && (area ? area->viewport() : focused)->visibleRegion().isEmpty()) {
            faults << described(focused) + " has the keyboard out of sight";
        }
        reached << focused;
    }
    return reached;
}

/// Arrow keys lead from one to the next of a group of options, and of the manuscript's texts.
bool isReachedByArrows(const QWidget* widget) {
    const auto* button = qobject_cast<const QAbstractButton*>(widget);
    return (button && button->autoExclusive()) || widget->parentWidget()->inherits("wend::RowWidget");
}

} // namespace

QStringList faultsInFront(Author& author) {
    QWidget* window = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &author.window();
    // What a background job adds meanwhile may come too late for Tab.
    QList<QPointer<QWidget>> shown;
    for (QWidget* widget : window->findChildren<QWidget*>()) {
        if (widget->isVisible() && widget->window() == window) {
            shown << widget;
        }
    }
    QStringList faults;
    QSet<QWidget*> reached = goRound(author, "Tab", faults);
    const auto isMissed = [&](QWidget* widget) {
        return widget && widget->isVisible() && isControl(widget) && !reached.contains(widget) &&
               !isReachedByArrows(widget);
    };
    // Tab goes from a scene's prose straight to a new choice.
    if (std::ranges::any_of(shown, isMissed)) {
        reached += goRound(author, "Shift+Tab", faults);
    }
    for (QWidget* widget : std::as_const(shown)) {
        if (!widget || !widget->isVisible()) {
            continue;
        }
        if (isControl(widget) && accessibleNameOf(widget).isEmpty()) {
            faults << described(widget) + " has no name";
        }
        if (isMissed(widget)) {
            faults << described(widget) + " is not reached";
        }
        if (isCutShort(widget) && !holdsAuthorsWords(author.project(), widget)) {
            faults << described(widget) + " is cut short";
        }
        if ((isControl(widget) || qobject_cast<QLabel*>(widget)) && overhangs(widget)) {
            faults << described(widget) + " hangs over an edge";
        }
    }
    return faults;
}

} // namespace wend::test
