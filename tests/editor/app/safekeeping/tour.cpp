#include "tests/editor/app/safekeeping/tour.h"

#include "editor/app/pages.h"
#include "editor/panels/inspector/inspector.h"
#include "editor/project/templates.h"
#include "runtime/format/project_format.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QTabBar>
#include <QTabWidget>
#include <QTextEdit>

#include <algorithm>
#include <utility>
#include <vector>

namespace wend::test {
namespace {

constexpr const char* namePrefix = "<u>R&D</u> ";

void putMarkupInNames(Json& json) {
    if (json.array()) {
        std::ranges::for_each(*json.array(), putMarkupInNames);
    } else if (json.object()) {
        for (auto& [key, value] : *json.object()) {
            const QStringList named{"name", "label", "title", "author", "blurb", "version", "hint", "description"};
            if (value.string() && named.contains(toQt(key))) {
                value = namePrefix + *value.string();
            }
            putMarkupInNames(value);
        }
    }
}

class MarkupSearch {
public:
    MarkupSearch(QWidget& widget, QStringList& found) : widget_(widget), found_(found) {}

    void run() {
        checkRich("tooltip", widget_.toolTip());
        for (const QAction* action : widget_.actions()) {
            checkMnemonic("command", action->text());
        }
        if (const auto* label = qobject_cast<QLabel*>(&widget_)) {
            checkRich("label", label->textFormat() == Qt::PlainText ? QString() : label->text());
            checkMnemonic("label", label->buddy() ? label->text() : QString());
        } else if (const auto* button = qobject_cast<QAbstractButton*>(&widget_)) {
            checkMnemonic("button", button->text());
        } else if (const auto* tabs = qobject_cast<QTabBar*>(&widget_)) {
            for (int tab = 0; tab < tabs->count(); ++tab) {
                checkMnemonic("tab", tabs->tabText(tab));
            }
        } else if (const auto* text = qobject_cast<QTextEdit*>(&widget_); text && text->isReadOnly()) {
            // Of a name that was taken for HTML, only the words between its tags are left.
            if (text->toPlainText().remove("u>R&D").contains("R&D ")) {
                note("text", text->toPlainText());
            }
        } else if (const auto* view = qobject_cast<QAbstractItemView*>(&widget_); view && view->model()) {
            checkRows(*view->model(), {});
        }
    }

private:
    void note(const char* part, const QString& words) {
        found_ << QString("%1, %2: %3").arg(widget_.metaObject()->className(), part, words);
    }

    void checkRich(const char* part, const QString& words) {
        if (words.contains("<u>R&D")) {
            note(part, words);
        }
    }

    void checkMnemonic(const char* part, const QString& words) {
        if (words.contains("R&D")) {
            note(part, words);
        }
    }

    void checkRows(const QAbstractItemModel& model, const QModelIndex& parent) {
        for (int row = 0; row < model.rowCount(parent); ++row) {
            for (int column = 0; column < model.columnCount(parent); ++column) {
                checkRich("row's tooltip", model.index(row, column, parent).data(Qt::ToolTipRole).toString());
            }
            if (const QModelIndex child = model.index(row, 0, parent); child.isValid() && model.hasChildren(child)) {
                checkRows(model, child);
            }
        }
    }

    QWidget& widget_;
    QStringList& found_;
};

} // namespace

void startWithMarkupInNames(Author& author, const QString& templateName) {
    NewProject project = instantiateTemplate(templateName);
    Json json = parseJson(format::writeProject(project.game));
    putMarkupInNames(json);
    project.game = format::readProject(compactJson(json));
    author.workspace().document.start(project);
    author.check();
}

QStringList markupThatActs() {
    QStringList found;
    for (QWidget* widget : QApplication::allWidgets()) {
        if (widget->isVisible()) {
            MarkupSearch(*widget, found).run();
        }
    }
    return found;
}

void tour(Author& author, const std::function<void(const QString& name, QWidget& part)>& stop) {
    Pages& pages = *author.window().findChild<Pages*>();
    for (int page = 0; page < pages.count(); ++page) {
        auto* own = pages.widget(page)->findChild<QTabWidget*>();
        for (int tab = 0; tab < (own ? own->count() : 1); ++tab) {
            pages.setCurrentIndex(page);
            if (own) {
                own->setCurrentIndex(tab);
            }
            author.check();
            stop(pages.tabText(page), *pages.widget(page));
        }
    }
    std::vector<std::pair<QString, RecordKey>> records;
    for (const model::Collection collection : model::allCollections) {
        if (const std::vector<RecordKey>& keys = author.project().keys(collection); !keys.empty()) {
            records.emplace_back(toQt(model::collectionKeys[static_cast<std::size_t>(collection)]), keys.front());
        }
    }
    for (const RecordKey key : author.project().keys(model::Collection::Entities)) {
        if (!author.project().get<model::Entity>(key)->foes.empty()) {
            records.emplace_back("encounters", key);
        }
    }
    for (const auto& [name, key] : records) {
        if (author.project().element(key)) {
            pages.setCurrentIndex(0);
            author.workspace().selection().reveal({key, "id"});
            author.check();
            stop(name, *author.window().findChild<Inspector*>());
        }
    }
}

} // namespace wend::test
