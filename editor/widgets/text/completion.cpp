#include "editor/widgets/text/completion.h"

#include "editor/document/authoring/authoring.h"
#include "editor/document/authoring/links.h"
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

#include <algorithm>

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

/// The names that the target of a half-typed link could be, those that start so first.
Completions linkCompletions(const Project& project, RecordKey owner, const QString& before, const QString& after) {
    static const QRegularExpression tail(R"((?:\[\[|->|\|)\s*((?:(?!\[\[|->|<-)[^|\]])*)$)");
    const QRegularExpressionMatch match = tail.match(before.right(200));
    const QString typed = match.captured(1);
    // Half an arrow is no part of a name, and the middle of a finished link is no place to add one.
    const qsizetype closed = after.indexOf("]]");
    const bool isInside = closed > 0 && !after.left(closed).contains("[[");
    if (!match.hasMatch() || typed.endsWith('-') || typed.endsWith('<') || isInside) {
        return {};
    }
    const QString closing = closed == 0 ? "" : "]]";
    std::vector<std::pair<qsizetype, RecordKey>> found;
    for (const auto collection : {model::Collection::Locations, model::Collection::Entities}) {
        for (const RecordKey key : project.keys(collection)) {
            const model::Element& record = *project.element(key);
            const QString name = toQt(model::displayName(record));
            const qsizetype at = name.indexOf(typed, 0, Qt::CaseInsensitive);
            if (at == 0 || (at > 0 && !name[at - 1].isLetterOrNumber()) || record.id.starts_with(toStd(typed))) {
                found.emplace_back(at == 0 ? name.size() > typed.size() || typed.isEmpty() : 2, key);
            }
        }
    }
    std::ranges::stable_sort(found, {}, &std::pair<qsizetype, RecordKey>::first);
    found.resize(std::min(found.size(), mostCompletions));
    Completions completions{typed.size(), {}};
    for (const auto& [rank, key] : found) {
        completions.all.push_back({linkTargetFor(project, key) + closing, Completer::tr("link to it"),
                                   toQt(model::displayName(*project.element(key)))});
    }
    if (project.get<model::Location>(owner) && !closing.isEmpty() && isFreeLinkName(project, typed.trimmed())) {
        completions.all.push_back(
            {typed.trimmed() + closing, {}, Completer::tr("New location “%1”").arg(typed.trimmed())});
    }
    return completions;
}

} // namespace

Completions completionsFor(const Project& project, RecordKey owner, Syntax syntax, const QString& before,
                           const QString& after) {
    using enum model::Collection;
    const std::vector<MarkupSpan> spans = syntax == Syntax::Text ? markupSpans(before) : std::vector<MarkupSpan>();
    const MarkupSpan::Kind kind = syntax == Syntax::Text ? kindAfter(before) : MarkupSpan::Kind::Logic;
    if (kind == MarkupSpan::Kind::Link) {
        return linkCompletions(project, owner, before, after);
    }
    const QString logic = spans.empty() ? before : before.mid(spans.back().begin);
    if (kind != MarkupSpan::Kind::Logic || logic.count('"') % 2 == 1) {
        return {};
    }
    static const QRegularExpression tail(R"((?:([\p{L}_][\p{L}\p{N}_]*)\.)?([\p{L}_][\p{L}\p{N}_]*)?$)");
    const QRegularExpressionMatch match = tail.match(logic.right(200));
    const QString typed = match.captured(2);
    CompletionList list(project, typed);
    if (const QString holder = match.captured(1); !holder.isEmpty()) {
        const RecordKey record = holder == "self" ? owner : project.find(toStd(holder));
        for (const std::string& name : project.valueNames(record)) {
            list.add(name, Completer::tr("value"));
        }
    } else if (!typed.isEmpty() && before != "no") {
        list.addRecords({Variables, Entities, Locations, Kinds, Routines, Formulas, Statuses});
        if (const auto* routine = project.get<model::Routine>(owner)) {
            for (const model::Parameter& parameter : routine->parameters) {
                list.add(parameter.id, Completer::tr("parameter"));
            }
        }
        for (const FunctionInfo& function : functions()) {
            list.add(std::string(function.name) + '(', toQt(function.help));
        }
        for (const char* word : {"and", "or", "not", "true", "false", "self", "other", "here", "turn"}) {
            list.add(word, {});
        }
        for (const char* word : {"if", "elif", "else", "end", "once", "cycle", "shuffle", "pause"}) {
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
        take(popup_->popup()->currentIndex());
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
    const QString line = box_->inputMethodQuery(Qt::ImSurroundingText).toString();
    const int caret = box_->inputMethodQuery(Qt::ImCursorPosition).toInt();
    const Completions completions =
        box_->hasFocus() ? completionsFor(project_, owner_, syntax_, line.left(caret), line.mid(caret)) : Completions();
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
        list->setStyleSheet("QTreeView::item { padding: 4px 6px; }");
        list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        popup_->setWidget(box_);
        popup_->setPopup(list);
        popup_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
        list->installEventFilter(this);
        connect(popup_, qOverload<const QModelIndex&>(&QCompleter::activated), this, &Completer::take);
    }
    offers_->clear();
    for (const auto& [text, detail, label] : completions.all) {
        auto* name = new QStandardItem(label.isEmpty() ? text : label);
        name->setData(text, Qt::UserRole);
        name->setForeground(label.isEmpty() || !detail.isEmpty() ? theme().text : theme().accent);
        auto* explanation = new QStandardItem(detail);
        explanation->setForeground(theme().muted);
        explanation->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        offers_->appendRow({name, explanation});
    }
    replaces_ = completions.replaces;
    QRect cursor = box_->inputMethodQuery(Qt::ImCursorRectangle).toRect();
    cursor.setWidth(300);
    popup_->complete(cursor);
    popup_->popup()->setCurrentIndex(popup_->completionModel()->index(0, 0));
}

void Completer::take(const QModelIndex& offer) {
    const QString text = offer.siblingAtColumn(0).data(Qt::UserRole).toString();
    popup_->popup()->hide();
    QInputMethodEvent typing;
    typing.setCommitString(text, -static_cast<int>(replaces_), static_cast<int>(replaces_));
    QApplication::sendEvent(box_, &typing);
}

} // namespace wend
