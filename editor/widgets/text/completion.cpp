#include "editor/widgets/text/completion.h"

#include "editor/document/authoring.h"
#include "editor/widgets/text/markup.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/theme.h"
#include "runtime/program/functions.h"

#include <QApplication>
#include <QCompleter>
#include <QHeaderView>
#include <QKeyEvent>
#include <QRegularExpression>
#include <QStandardItemModel>
#include <QTimer>
#include <QTreeView>

namespace wend {
namespace {

constexpr std::size_t mostCompletions = 40;

class CompletionList {
public:
    CompletionList(const Project& project, const QString& typed) : project_(project), typed_(toStd(typed)) {}

    void add(std::string_view text, const QString& detail) {
        if (fits(text)) {
            all.push_back({toQt(text), detail});
        }
    }

    void addRecords(std::initializer_list<model::Collection> collections) {
        for (const model::Collection collection : collections) {
            for (const model::Record& record : project_.game().records(collection)) {
                if (fits(record->id)) {
                    add(record->id, toQt(model::displayName(*record)));
                }
            }
        }
    }

    std::vector<Completion> all;

private:
    bool fits(std::string_view text) const { return all.size() < mostCompletions && text.starts_with(typed_); }

    const Project& project_;
    std::string typed_;
};

} // namespace

Completions completionsFor(const Project& project, RecordKey owner, Syntax syntax, const QString& before) {
    using enum model::Collection;
    const std::vector<Stretch> stretches = syntax == Syntax::Text ? stretchesOf(before) : std::vector<Stretch>();
    const auto endsIn = [&](Stretch::Kind kind) { return !stretches.empty() && stretches.back().kind == kind; };
    const bool isLink = endsIn(Stretch::Kind::Link);
    const QString logic = stretches.empty() ? before : before.mid(stretches.back().begin);
    if ((syntax != Syntax::Expression && !isLink && !endsIn(Stretch::Kind::Logic)) || logic.count('"') % 2 == 1) {
        return {};
    }
    static const QRegularExpression tail(R"((?:([\p{L}_][\p{L}\p{N}_]*)\.)?([\p{L}_][\p{L}\p{N}_]*)?$)");
    const QRegularExpressionMatch match = tail.match(logic.right(200));
    const QString typed = match.captured(2);
    CompletionList list(project, typed);
    if (const QString holder = match.captured(1); !holder.isEmpty()) {
        for (const std::string& name : valueNames(project, holder == "self" ? owner : project.find(toStd(holder)))) {
            list.add(name, Completer::tr("value"));
        }
    } else if (isLink && (!typed.isEmpty() || before.endsWith("->"))) {
        list.addRecords({Entities, Locations});
    } else if (!typed.isEmpty() && before != "no") {
        list.addRecords({Variables, Entities, Locations, Kinds, Routines});
        for (const FunctionInfo& function : functions()) {
            list.add(std::string(function.name) + '(', toQt(function.help));
        }
        for (const char* word : {"and", "or", "not", "true", "false", "self", "other", "here", "turn"}) {
            list.add(word, {});
        }
        for (const char* word : {"if", "elif", "else", "end", "once", "cycle", "shuffle"}) {
            if (logic.endsWith('{' + typed)) {
                list.add(word, {});
            }
        }
    }
    // With a whole name typed, Return and Tab should do what they usually do.
    const bool isWhole =
        std::any_of(list.all.begin(), list.all.end(), [&](const Completion& each) { return each.text == typed; });
    return {typed.size(), isWhole ? std::vector<Completion>() : std::move(list.all)};
}

Completer::Completer(const Project& project, RecordKey owner, Syntax syntax, QWidget* box)
    : QObject(box), project_(project), owner_(owner), syntax_(syntax), box_(box) {
    box->installEventFilter(this);
}

bool Completer::isOpen() const {
    return popup_ && popup_->popup()->isVisible();
}

bool Completer::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto& key = static_cast<QKeyEvent&>(*event);
    if (watched != box_ && (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter || key.key() == Qt::Key_Tab)) {
        take(popup_->popup()->currentIndex().siblingAtColumn(0).data().toString());
        return true;
    }
    if (watched != box_ && key.key() == Qt::Key_Escape) {
        popup_->popup()->hide();
        return true;
    }
    const bool types = !key.text().isEmpty() && key.text()[0].isPrint();
    if (types || (isOpen() && key.key() != Qt::Key_Up && key.key() != Qt::Key_Down)) {
        // Once the box has taken the key.
        QTimer::singleShot(0, this, &Completer::offer);
    }
    return false;
}

void Completer::offer() {
    // These queries are the one interface that every sort of text box has.
    const QString before = box_->inputMethodQuery(Qt::ImSurroundingText)
                               .toString()
                               .left(box_->inputMethodQuery(Qt::ImCursorPosition).toInt());
    const Completions completions =
        box_->hasFocus() ? completionsFor(project_, owner_, syntax_, before) : Completions();
    if (completions.all.empty()) {
        if (popup_) {
            popup_->popup()->hide();
        }
        return;
    }
    if (!popup_) {
        offers_ = new QStandardItemModel(this);
        popup_ = new QCompleter(offers_, this);
        auto* list = new QTreeView;
        list->setAccessibleName(tr("Completions"));
        list->setHeaderHidden(true);
        list->setRootIsDecorated(false);
        list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        popup_->setWidget(box_);
        popup_->setPopup(list);
        popup_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
        list->installEventFilter(this);
        connect(popup_, qOverload<const QString&>(&QCompleter::activated), this, &Completer::take);
    }
    offers_->clear();
    for (const auto& [text, detail] : completions.all) {
        auto* explanation = new QStandardItem(detail);
        explanation->setForeground(theme().muted);
        offers_->appendRow({new QStandardItem(text), explanation});
    }
    replaces_ = completions.replaces;
    QRect cursor = box_->inputMethodQuery(Qt::ImCursorRectangle).toRect();
    cursor.setWidth(300);
    popup_->complete(cursor);
    popup_->popup()->setCurrentIndex(popup_->completionModel()->index(0, 0));
}

void Completer::take(const QString& text) {
    popup_->popup()->hide();
    QInputMethodEvent typing;
    typing.setCommitString(text.mid(replaces_));
    QApplication::sendEvent(box_, &typing);
}

} // namespace wend
