#include "tests/support/window/author.h"

#include "editor/app/file_commands.h"
#include "editor/panels/proof/live_proof.h"
#include "editor/widgets/canvas/geometry.h"
#include "player/support/files/files.h"
#include "player/support/style/theme.h"
#include "runtime/format/project_format.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QSettings>
#include <QTabBar>
#include <QTextEdit>
#include <QTreeView>
#include <QWindow>

namespace wend::test {
namespace {

[[noreturn]] void missing(const QString& what) {
    qWarning().noquote() << "Cannot find" << what;
    if (const QString picture = qEnvironmentVariable("WEND_FAILURE_PICTURE");
        !picture.isEmpty() && QApplication::activeWindow()) {
        QApplication::activeWindow()->grab().save(picture);
    }
    throw std::runtime_error(toStd(what));
}

void mouse(QTest::MouseAction action, QWidget& widget, QPoint at, Qt::KeyboardModifiers modifiers,
           Qt::MouseButton button) {
    QWidget* top = widget.window();
    QTest::mouseEvent(action, top->windowHandle(), button, modifiers, widget.mapTo(top, at));
    Author::settle();
}

void scrollTo(QWidget* widget) {
    for (QWidget* outer = widget->parentWidget(); outer; outer = outer->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(outer)) {
            area->ensureWidgetVisible(widget);
        }
    }
}

QAction* actionCalled(const QList<QAction*>& actions, const QString& text) {
    for (QAction* action : actions) {
        if (action->isVisible() && action->iconText().remove(u'…') == text) {
            return action;
        }
    }
    missing("the command " + text);
}

} // namespace

void prepareApplication() {
    static const QTemporaryDir settings;
    QApplication::setOrganizationName("Wend");
    // The native format of Windows is the registry, which cannot be moved out of the user's way.
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    qputenv("XDG_DATA_HOME", QFile::encodeName(settings.filePath("data")));
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    applyTheme(false);
}

Author::Author(const QByteArray& members) {
    // Its findings come when they will, so only the tests of it have it on.
    window_.findChild<LiveProof*>()->setOn(false);
    window_.setWindowState(Qt::WindowNoState);
    window_.resize(1600, 900);
    window_.show();
    window_.activateWindow();
    if (!QTest::qWaitForWindowActive(&window_)) {
        missing("the window");
    }
    if (!members.isEmpty()) {
        workspace().document.open(write("game.wend.json", R"({"wend": 1, )" + members + '}'));
    }
    check();
}

Author::~Author() {
    while (QWidget* popup = QApplication::activePopupWidget()) {
        popup->close();
    }
    QSettings().clear();
}

QString Author::write(const QString& name, const QByteArray& contents) const {
    QDir().mkpath(QFileInfo(path(name)).path());
    files::write(path(name), contents.toStdString());
    return path(name);
}

QString Author::json() {
    return toQt(format::writeProject(project().game()));
}

QString Author::selected() {
    QStringList ids;
    for (const Address& address : workspace().selection().all()) {
        ids << toQt(project().element(address)->id);
    }
    return ids.join(' ');
}

QString Author::at(const std::string& place) {
    const auto [address, key] = project().resolve(GamePlace(place));
    const model::Element* element = project().element(address);
    const model::Field* field = element ? element->table().find(key) : nullptr;
    if (!field) {
        return element && place.ends_with('/' + element->id) ? toQt(element->id) : "missing";
    }
    if (!place.ends_with(key)) {
        return "missing";
    }
    const Json value = field->children ? Json(static_cast<int>(field->count(*element))) : field->get(*element);
    return toQt(value.string() ? *value.string() : compactJson(value));
}

void Author::settle() {
    for (int pass = 0; pass < 4; ++pass) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

void Author::check() {
    workspace().diagnostics.checkNow();
    settle();
}

QWidget* Author::front() {
    QWidget* over = QApplication::activePopupWidget();
    over = over ? over : QApplication::activeModalWidget();
    // With no window manager, nothing hands the keyboard back when a dialog closes.
    if (!over && !window_.isActiveWindow()) {
        window_.activateWindow();
        settle();
    }
    return over ? over : &window_;
}

QWidget* Author::lookUp(const QString& name, int nth, const QMetaObject& type, bool isNeeded) {
    const auto isCalled = [&](QWidget* widget) {
        const auto* button = qobject_cast<QAbstractButton*>(widget);
        return widget->accessibleName() == name || widget->objectName() == name ||
               (button && button->text().remove('&') == name);
    };
    QWidgetList found = front()->findChildren<QWidget*>();
    found.removeIf([&](QWidget* widget) { return !widget->isVisible() || !type.cast(widget) || !isCalled(widget); });
    // A dock has the name of the panel in it.
    const QWidgetList all = found;
    found.removeIf([&](QWidget* outer) {
        return outer->inherits("QDockWidget") &&
               std::any_of(all.begin(), all.end(), [&](QWidget* inner) { return inner != outer; });
    });
    const auto corner = [](QWidget* widget) { return widget->mapToGlobal(QPoint()); };
    std::stable_sort(found.begin(), found.end(), [&](QWidget* a, QWidget* b) {
        return std::pair(corner(a).y(), corner(a).x()) < std::pair(corner(b).y(), corner(b).x());
    });
    if (nth >= found.size() && isNeeded) {
        missing(name);
    }
    return found.value(nth);
}

QWidget* Author::find(const QString& name, int nth) {
    return lookUp(name, nth, QWidget::staticMetaObject, true);
}

QString Author::words(QWidget* within) {
    QStringList all;
    for (QWidget* widget : (within ? within : front())->findChildren<QWidget*>()) {
        if (!widget->isVisible()) {
            continue;
        }
        if (const auto* label = qobject_cast<QLabel*>(widget)) {
            all << label->text();
        } else if (const auto* text = qobject_cast<QTextEdit*>(widget)) {
            all << text->toPlainText();
        } else if (qobject_cast<QAbstractButton*>(widget)) {
            all << widget->accessibleName();
        }
    }
    return all.join('\n');
}

void Author::click(const QString& name, int nth) {
    QWidget* target = find(name, nth);
    scrollTo(target);
    // A check box answers only over its box and its words.
    click(*target, target->inherits("QCheckBox") ? QPoint(8, target->height() / 2) : target->rect().center());
}

void Author::click(QWidget& widget, QPoint at, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    mouse(QTest::MouseClick, widget, at, modifiers, button);
}

void Author::doubleClick(QWidget& widget, QPoint at) {
    mouse(QTest::MouseDClick, widget, at, {}, Qt::LeftButton);
}

void Author::press(QWidget& widget, QPoint at, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    mouse(QTest::MousePress, widget, at, modifiers, button);
}

void Author::moveTo(QWidget& widget, QPoint at, Qt::KeyboardModifiers modifiers) {
    mouse(QTest::MouseMove, widget, at, modifiers, Qt::NoButton);
}

void Author::release(QWidget& widget, QPoint at, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    mouse(QTest::MouseRelease, widget, at, modifiers, button);
}

void Author::drag(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    press(widget, from, modifiers, button);
    for (int step = 1; step <= 3; ++step) {
        moveTo(widget, from + (to - from) * step / 3, modifiers);
    }
    release(widget, to, modifiers, button);
}

void Author::wheel(QWidget& widget, QPoint at, QPoint angle, Qt::KeyboardModifiers modifiers, QPoint pixels) {
    QWheelEvent event(widget.mapTo(widget.window(), at), widget.mapToGlobal(at), pixels, angle, Qt::NoButton, modifiers,
                      Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(widget.window()->windowHandle(), &event);
    settle();
}

bool Author::drop(QWidget& widget, QPoint at, const QMimeData& data) {
    const Qt::DropActions actions = Qt::CopyAction | Qt::MoveAction;
    QDragEnterEvent enter(at, actions, &data, Qt::LeftButton, {});
    QDragMoveEvent move(at, actions, &data, Qt::LeftButton, {});
    QDropEvent end(at, actions, &data, Qt::LeftButton, {});
    const auto isTaken = [&](QEvent& event) {
        return QCoreApplication::sendEvent(&widget, &event) && event.isAccepted();
    };
    const bool wasTaken = isTaken(enter) && isTaken(move) && isTaken(end);
    settle();
    return wasTaken;
}

void Author::keys(const QString& sequence) {
    for (const QString& chord : sequence.split(", ")) {
        const QKeyCombination key = QKeySequence(chord)[0];
        QTest::keyClick(front()->windowHandle(), key.key(), key.keyboardModifiers());
        settle();
    }
}

void Author::type(const QString& text) {
    for (const QChar letter : text) {
        const auto key = letter == '\n' ? Qt::Key_Return : static_cast<Qt::Key>(letter.toUpper().unicode());
        QTest::sendKeyEvent(QTest::Click, front()->windowHandle(), key, QString(letter == '\n' ? u'\r' : letter), {});
        // A picker or a list of completions may open, and take the next key.
        if (QString("\n>@").contains(letter)) {
            settle();
        }
    }
    settle();
}

void Author::fill(const QString& name, const QString& text, int nth) {
    click(name, nth);
    keys("Ctrl+A, Delete");
    type(text);
}

void Author::pick(const QString& typed, const QString& row) {
    auto& list = widget<QListWidget>("Matches");
    type(typed);
    const QList<QListWidgetItem*> rows = list.findItems(row, Qt::MatchStartsWith);
    if (rows.isEmpty()) {
        missing("the pick " + typed + ' ' + row);
    }
    list.scrollToItem(rows.front());
    click(*list.viewport(), list.visualItemRect(rows.front()).center());
}

void Author::choose(const QStringList& trail) {
    for (const QString& text : trail) {
        if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
            const QPoint at = menu->actionGeometry(actionCalled(menu->actions(), text)).center();
            click(*menu, at);
        } else {
            auto* bar = front()->findChild<QMenuBar*>();
            click(*bar, bar->actionGeometry(actionCalled(bar->actions(), text)).center());
        }
    }
}

void Author::turnTo(const QString& tab) {
    for (QTabBar* bar : front()->findChildren<QTabBar*>()) {
        for (int i = 0; bar->isVisible() && i < bar->count(); ++i) {
            if (bar->tabText(i).startsWith(tab)) {
                click(*bar, bar->tabRect(i).center());
                return;
            }
        }
    }
    missing("the tab " + tab);
}

void Author::whenAsked(std::function<void()> answer) {
    auto* poll = new QTimer(qApp);
    QObject::connect(poll, &QTimer::timeout, poll, [poll, answer = std::move(answer)] {
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            poll->stop();
            dialog->activateWindow();
            settle();
            answer();
            poll->deleteLater();
        }
    });
    poll->start(5);
}

QPoint Author::cell(QAbstractItemView& view, const QString& text, const QString& column) {
    const QAbstractItemModel& model = *view.model();
    QModelIndex index;
    for (int i = 0; i < model.columnCount() && !index.isValid(); ++i) {
        index =
            model.match(model.index(0, i), Qt::DisplayRole, text, 1, Qt::MatchExactly | Qt::MatchRecursive).value(0);
    }
    int wanted = column.isEmpty() ? index.column() : 0;
    while (!column.isEmpty() && wanted < model.columnCount() && model.headerData(wanted, Qt::Horizontal) != column) {
        ++wanted;
    }
    index = index.siblingAtColumn(wanted);
    if (!index.isValid()) {
        missing("the cell " + text + ' ' + column);
    }
    view.scrollTo(index);
    const QRect box = view.visualRect(index);
    return index.data(Qt::CheckStateRole).isValid() ? QPoint(box.left() + 15, box.center().y()) : box.center();
}

void Author::clickRow(const QString& view, const QString& text, Qt::KeyboardModifiers modifiers) {

    settle();
    auto& rows = widget<QAbstractItemView>(view);
    click(*rows.viewport(), cell(rows, text), modifiers);
}

QPoint Author::card(const std::string& id, QPoint side) {
    const canvas::Node& node = map().scene().node(project().find(id));
    if (!node.exists()) {
        missing("the card of " + toQt(id));
    }
    return map().toView(canvas::sidePosition(node.rect, side)).toPoint();
}

} // namespace wend::test
