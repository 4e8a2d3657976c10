#include "editor/widgets/forms/drag_handle.h"
#include "editor/widgets/forms/field_editor.h"
#include "editor/widgets/forms/keyboard.h"
#include "editor/widgets/picks/clause_picks.h"
#include "editor/widgets/picks/picks.h"
#include "editor/widgets/sentences/clauses.h"
#include "editor/widgets/sentences/field_text.h"
#include "editor/widgets/sentences/sentence.h"
#include "editor/widgets/sentences/typed_values.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/flow_layout.h"
#include "player/support/style/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTimer>
#include <QVBoxLayout>

namespace wend {
namespace {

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
        awaitedValue_ = nullptr;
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
                giveKeyboard(*this);
            },
            Tone::Muted));
        column_->addLayout(footer);
        if (std::exchange(picked_, std::nullopt)) {
            moveOn();
        } else if (hadFocus) {
            giveKeyboard(*this);
        }
    }

    /// After a pick: to the value that it left open, or else to whatever comes after a clause.
    void moveOn() {
        giveKeyboard(awaitedValue_ ? *awaitedValue_ : *this);
        if (!awaitedValue_) {
            Q_EMIT filled();
        }
    }

    /// What is worked out whenever the screen is made may not roll dice.
    bool mayRoll() const {
        const auto* action = project().get<model::Action>(address_);
        return !field_.is(model::trait::steady) && (!action || action->on != "choice");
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

    /// Puts a picked clause in its place in the condition, and gives it as it stands there.
    using Put = std::function<Clause(Clause& root, const Clause& picked, Given given)>;

    ClauseSite siteOf(const Put& put) {
        const auto store = [this, put](Edit& edit, const Clause& picked, Given given) {
            Clause root = root_;
            const QString placed = put(root, picked, given).source();
            if (root.source() != source_) {
                picked_ = given == Given::Whole ? QString() : placed;
            }
            if (loose_.write) {
                // It makes an edit of its own, which must wait for this one.
                QTimer::singleShot(0, this, [this, source = root.source()] { write(source, false); });
            } else {
                edit.set(address_, field_, toStd(root.source()));
            }
        };
        return {address_, mayRoll(), store};
    }

    /// For a clause that is there already. A new subject keeps the rest, if that still fits.
    ClauseSite siteAt(const Path& path) {
        return siteOf([this, path](Clause& root, const Clause& picked, Given given) {
            Clause& clause = root.at(path);
            const bool keepsRest =
                given == Given::Subject &&
                topicsOf(project(), toStd(clause.subject)) == topicsOf(project(), toStd(picked.subject)) &&
                typeOfSubject(project(), clause.subject) == typeOfSubject(project(), picked.subject);
            clause = keepsRest ? Clause{clause.predicate, picked.subject, clause.value} : picked;
            return clause;
        });
    }

    void pickJoined(QWidget* anchor, const Path& path, bool byOr) {
        const Put join = [path, byOr](Clause& root, const Clause& picked, Given /*given*/) {
            root.at(path).join(picked, byOr);
            return picked;
        };
        Picker::open(anchor, clausePicks(workspace_, siteOf(join)));
    }

    Chip* adder(const QString& words, const Path& path, bool byOr) {
        auto* chip = new Chip(words, root_.parts.empty() ? Tone::Accent : Tone::Muted, Chip::Shape::Flat);
        connect(chip, &Chip::clicked, this, [=, this] { pickJoined(chip, path, byOr); });
        openOnTyping(*chip);
        if (path.empty() && !byOr) {
            setFocusProxy(chip);
        }
        return chip;
    }

    Chip* pickerChip(const Word& word, const std::function<Picks()>& picks) {
        auto* chip = new Chip(word.text, word.tone);
        connect(chip, &Chip::clicked, this, [chip, picks] { Picker::open(chip, picks()); });
        openOnTyping(*chip);
        return chip;
    }

    Chip* subjectChip(const Path& path) {
        return pickerChip(wordFor(project(), toStd(root_.at(path).subject)),
                          [this, path] { return clausePicks(workspace_, siteAt(path)); });
    }

    Chip* predicateChip(const Path& path) {
        return pickerChip({fieldWords(root_.at(path).predicate->words) + " ▾"},
                          [this, path] { return predicatePicks(workspace_, siteAt(path), root_.at(path)); });
    }

    Chip* valueChip(const Path& path) {
        const Clause clause = root_.at(path);
        const StorePick store = [this, path, clause](Edit& edit, const std::string& id) {
            siteAt(path).store(edit, {clause.predicate, clause.subject, toQt(id)}, Given::Whole);
        };
        return pickerChip(wordFor(project(), toStd(clause.value)), [this, clause, store] {
            return referencePicks(workspace_, address_, targetsOf(clause.predicate->values), store);
        });
    }

    QLineEdit* valueBox(const Path& path) {
        const Clause& clause = root_.at(path);
        const Types wanted = typeOfValue(project(), clause);
        auto* line = new FittedLine;
        line->setText(clause.predicate ? typedOfSource(clause.value, wanted) : clause.value);
        line->setAccessibleName(label());
        line->setCursorPosition(0);
        shareUndo(*line);
        new Completer(project(), address_.record, wanted == type::text ? Syntax::Text : Syntax::Expression, line);
        connect(line, &QLineEdit::textEdited, this, [this, path, wanted](const QString& text) {
            Clause& typed = root_.at(path);
            typed.value = typed.predicate ? comparedValue(project(), *typed.predicate, text, wanted) : text;
            write(root_.source(), true);
        });
        connect(line, &QLineEdit::editingFinished, this, [this] { finishTyping(); });
        const auto leave = [this] {
            awaitedValue_ = nullptr;
            moveOn();
        };
        connect(line, &QLineEdit::returnPressed, this, leave, Qt::QueuedConnection);
        return line;
    }

    QWidget* valueControl(const Path& path) {
        const Clause& clause = root_.at(path);
        const bool isPicked = clause.predicate && targetsOf(clause.predicate->values) != 0;
        QWidget* control = isPicked ? static_cast<QWidget*>(valueChip(path)) : valueBox(path);
        if (picked_ == clause.source()) {
            awaitedValue_ = control;
        }
        return control;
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
        if (clause.predicate && clause.predicate->subjects != 0) {
            words->addWidget(subjectChip(path));
        }
        if (clause.predicate) {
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
            words->addWidget(valueControl(path));
        }
        if (clause.predicate && clause.predicate->unit) {
            QLabel* unit = plainLabel(fieldWords(clause.predicate->unit));
            unit->setWordWrap(false);
            words->addWidget(unit);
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
    /// From a pick until it shows: the source of the clause whose value is still open, or else empty.
    std::optional<QString> picked_;
    QWidget* awaitedValue_ = nullptr;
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
