#include "editor/widgets/forms/clauses.h"
#include "editor/widgets/forms/drag_handle.h"
#include "editor/widgets/forms/field_editor.h"
#include "editor/widgets/forms/field_text.h"
#include "editor/widgets/forms/picks.h"
#include "editor/widgets/forms/sentence.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/flow_layout.h"
#include "player/support/style/widgets.h"
#include "runtime/script/expression.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTimer>
#include <QVBoxLayout>

namespace wend {
namespace {

/// The condition that the clipboard holds, if it holds one.
std::optional<Clause> copiedClause() {
    const std::string source = toStd(QApplication::clipboard()->text().trimmed());
    try {
        script::parseExpression(source);
        const Clause group = Clause::parse(source);
        return group.parts.size() == 1 ? group.parts.front() : group;
    } catch (const script::SourceError&) {
        return std::nullopt;
    }
}

/// A condition as sentences with pickers, or as the text that is stored.
class ConditionEditor : public FieldEditor {
    using Path = Clause::Path;

public:
    ConditionEditor(Workspace& workspace, const Address& address, const model::Field& field, LooseCondition loose = {})
        : FieldEditor(workspace, address, field), loose_(std::move(loose)), card_(new QFrame),
          column_(new QVBoxLayout(card_)) {
        card_->setProperty("card", true);
        card_->setFocusPolicy(Qt::NoFocus);
        column_->setContentsMargins(5, 6, 5, 5);
        column_->setSpacing(4);
        hold(card_);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    }

    void refresh() override {
        const QString source = read();
        const Sentence sentence = describeCondition(project(), toStd(source));
        const bool hasChanged = std::exchange(source_, source) != source;
        const bool readsOtherwise = std::exchange(sentence_, sentence) != sentence;
        // What is being typed stays as it is, even while it does not parse.
        if (column_->isEmpty() || (!isWriting_ && (hasChanged || readsOtherwise))) {
            rebuild();
        }
    }

    void showAsText() override {
        if (!std::exchange(asText_, true)) {
            rebuild();
        }
    }

private:
    QString read() const {
        if (loose_.read) {
            return loose_.read();
        }
        return element() ? fieldText(project().lineage(*element()).value(field_).value, field_.type) : QString();
    }

    void write(const QString& source, bool typing) {
        isWriting_ = typing;
        if (loose_.write) {
            loose_.write(source);
        } else {
            setValue(*parseFieldText(source, field_.type), typing);
        }
        isWriting_ = false;
    }

    /// Stores the condition as it is after `change`.
    void rewrite(const std::function<void(Clause& root)>& change) {
        Clause root = root_;
        change(root);
        write(root.source(), false);
    }

    void rebuild() {
        const bool hadFocus = isAncestorOf(QApplication::focusWidget());
        root_ = Clause::parse(toStd(source_));
        clearLayout(*column_);
        auto* footer = new QHBoxLayout;
        footer->setSpacing(0);
        if (asText_) {
            column_->addWidget(sourceBox());
        } else if (root_.parts.empty()) {
            footer->addWidget(adder(tr("+ Add a condition"), {}, false));
        } else {
            column_->addLayout(groupRows({}));
            footer->addWidget(adder(tr("+ and"), {}, false));
            footer->addWidget(adder(tr("+ or"), {}, true));
        }
        footer->addStretch();
        footer->addWidget(linkButton(
            asText_ ? tr("Edit as sentences") : tr("Edit as text"),
            [this] {
                asText_ = !asText_;
                rebuild();
                takeFocus();
            },
            Tone::Muted));
        column_->addLayout(footer);
        if (hadFocus) {
            takeFocus();
        }
    }

    void takeFocus() {
        focusProxy()->show();
        setFocus();
    }

    QWidget* sourceBox() {
        auto* box = new ScriptBox(workspace_, address_.record, Syntax::Expression, 1);
        box->setAccessibleName(label());
        box->setPlaceholderText("has(key) and gold >= 2");
        box->setText(source_);
        box->moveCursor(QTextCursor::End);
        box->showProblemsOf(place());
        connect(box, &ScriptBox::edited, this, [this](const QString& text) { write(text, true); });
        connect(box, &ScriptBox::finished, this, [this] { finishTyping(); });
        setFocusProxy(box);
        return box;
    }

    /// Offers subjects, and stores the condition once `put` has placed the usual clause about the picked one.
    void pickSubject(QWidget* anchor, const std::function<void(Clause& root, const Clause& picked)>& put) {
        Picks picks = subjectPicks(workspace_, address_, true, [this, put](Edit& edit, const std::string& subject) {
            Clause root = root_;
            put(root, clauseAbout(toQt(subject), typeOfSubject(edit.project(), toQt(subject))));
            if (loose_.write) {
                // It makes an edit of its own, which must wait for this one.
                QTimer::singleShot(0, this, [this, source = root.source()] { write(source, false); });
            } else {
                edit.set(address_, field_, toStd(root.source()));
            }
        });
        // Any word parses as a condition, so only what reads as a sentence or is longer is offered.
        if (const std::optional<Clause> copied = copiedClause(); copied && copied->source() != copied->subject) {
            picks.fixed.push_back({tr("Paste"), copied->source(), Tone::Accent,
                                   [this, put, copied] { rewrite([&](Clause& root) { put(root, *copied); }); }});
        }
        Picker::open(anchor, std::move(picks));
    }

    void pickJoined(QWidget* anchor, const Path& path, bool byOr) {
        pickSubject(anchor, [path, byOr](Clause& root, const Clause& picked) { root.at(path).join(picked, byOr); });
    }

    Chip* adder(const QString& words, const Path& path, bool byOr) {
        auto* chip = new Chip(words, root_.parts.empty() ? Tone::Accent : Tone::Muted, Chip::Shape::Flat);
        connect(chip, &Chip::clicked, this, [=, this] { pickJoined(chip, path, byOr); });
        if (path.empty() && !byOr) {
            setFocusProxy(chip);
        }
        return chip;
    }

    Chip* subjectChip(const Path& path) {
        const Word subject = wordFor(project(), toStd(root_.at(path).subject));
        auto* chip = new Chip(subject.text, subject.tone);
        connect(chip, &Chip::clicked, this, [this, chip, path] {
            pickSubject(chip, [this, path](Clause& root, const Clause& picked) {
                Clause& clause = root.at(path);
                const bool stillFits =
                    typeOfSubject(project(), clause.subject) == typeOfSubject(project(), picked.subject);
                clause = stillFits ? Clause{clause.predicate, picked.subject, clause.value} : picked;
            });
        });
        return chip;
    }

    Chip* predicateChip(const Path& path) {
        auto* chip = new Chip(fieldWords(root_.at(path).predicate->words) + " ▾", Tone::Plain);
        connect(chip, &Chip::clicked, this, [this, chip, path] {
            const Clause& clause = root_.at(path);
            const Types type = typeOfSubject(project(), clause.subject);
            Picks picks;
            for (const Predicate& predicate : predicates()) {
                const Clause changed{&predicate, clause.subject,
                                     clause.value.isEmpty() ? sampleOf(type) : clause.value};
                if ((predicate.subjects & type) != 0) {
                    picks.fixed.push_back({fieldWords(predicate.words), {}, Tone::Muted, [this, path, changed] {
                                               rewrite([&](Clause& root) { root.at(path) = changed; });
                                           }});
                }
            }
            Picker::open(chip, std::move(picks));
        });
        return chip;
    }

    QLineEdit* valueBox(const Path& path) {
        const Clause& clause = root_.at(path);
        auto* line = new QLineEdit(clause.value);
        line->setProperty("compact", true);
        line->setAccessibleName(label());
        line->setCursorPosition(0);
        if (clause.predicate) {
            line->setFixedWidth(std::clamp(fontMetrics().horizontalAdvance(clause.value) + 26, 52, 150));
        }
        shareUndo(*line);
        new Completer(project(), address_.record, Syntax::Expression, line);
        connect(line, &QLineEdit::textEdited, this, [this, path](const QString& text) {
            root_.at(path).value = text;
            write(root_.source(), true);
        });
        connect(line, &QLineEdit::editingFinished, this, [this] { finishTyping(); });
        return line;
    }

    void remove(const Path& path) {
        rewrite([&](Clause& root) {
            std::vector<Clause>& parts = root.at({path.begin(), path.end() - 1}).parts;
            parts.erase(parts.begin() + static_cast<std::ptrdiff_t>(path.back()));
        });
    }

    DragHandle* makeGrip(QLayout& rows, const Path& path) {
        const Path group(path.begin(), path.end() - 1);
        const auto moveTo = [this, path, group](int to) {
            rewrite([&](Clause& root) {
                std::vector<Clause>& parts = root.at(group).parts;
                const Clause moved = root.at(path);
                parts.erase(parts.begin() + static_cast<std::ptrdiff_t>(path.back()));
                parts.insert(parts.begin() + to, moved);
            });
        };
        return new DragHandle(rows, static_cast<int>(path.back()), moveTo, [this, path](QMenu& menu) {
            menu.addAction(tr("This or…"), this, [this, path] { pickJoined(card_, path, true); });
            menu.addAction(tr("This and…"), this, [this, path] { pickJoined(card_, path, false); });
            menu.addSeparator();
            menu.addAction(tr("Copy"), this,
                           [this, path] { QApplication::clipboard()->setText(root_.at(path).source()); });
            menu.addAction(tr("Copy the Whole Condition"), this,
                           [this] { QApplication::clipboard()->setText(root_.source()); });
            menu.addAction(tr("Delete"), this, [this, path] { remove(path); });
        });
    }

    QLayout* clauseWords(const Path& path, const QString& joiner) {
        const Clause& clause = root_.at(path);
        QLayout* words = clause.parts.empty() ? static_cast<QLayout*>(new FlowLayout) : new QVBoxLayout;
        if (!joiner.isEmpty()) {
            words->addWidget(plainLabel(joiner, Tone::Muted));
        }
        if (clause.predicate) {
            words->addWidget(subjectChip(path));
            words->addWidget(predicateChip(path));
        }
        if (!clause.parts.empty()) {
            auto* inner = new QFrame;
            inner->setProperty("card", true);
            auto* column = new QVBoxLayout(inner);
            column->setContentsMargins(3, 4, 2, 2);
            column->setSpacing(2);
            column->addLayout(groupRows(path));
            column->addWidget(adder(clause.any ? tr("+ or") : tr("+ and"), path, clause.any), 0, Qt::AlignLeft);
            words->addWidget(inner);
        } else if (!clause.predicate || clause.predicate->compares()) {
            words->addWidget(valueBox(path));
        }
        return words;
    }

    QLayout* groupRows(const Path& group) {
        auto* rows = new QVBoxLayout;
        rows->setSpacing(4);
        const QString joiner = root_.at(group).any ? tr("or") : tr("and");
        for (std::size_t i = 0; i < root_.at(group).parts.size(); ++i) {
            Path path = group;
            path.push_back(i);
            auto* row = new QHBoxLayout;
            row->setSpacing(2);
            row->addWidget(makeGrip(*rows, path), 0, Qt::AlignTop);
            row->addLayout(clauseWords(path, i > 0 ? joiner : QString()), 1);
            if (root_.at(path).parts.empty()) {
                Chip* cross = linkButton("×", [this, path] { remove(path); }, Tone::Muted);
                cross->setAccessibleName(tr("Remove this clause"));
                row->addWidget(cross, 0, Qt::AlignTop);
            }
            rows->addLayout(row);
        }
        return rows;
    }

    LooseCondition loose_;
    QFrame* card_;
    QVBoxLayout* column_;
    Clause root_;
    QString source_;
    Sentence sentence_;
    bool asText_ = false;
    bool isWriting_ = false;
};

} // namespace

FieldEditor* makeConditionEditor(Workspace& workspace, const Address& address, const model::Field& field) {
    return new ConditionEditor(workspace, address, field);
}

FieldEditor* makeConditionEditor(Workspace& workspace, RecordKey owner, LooseCondition condition) {
    // Any condition's row will do for the label and the help.
    return new ConditionEditor(workspace, owner, *model::Exit().table().find("if"), std::move(condition));
}

} // namespace wend
