#include "editor/forms/clauses.h"
#include "editor/forms/field_editor.h"
#include "editor/forms/field_text.h"
#include "editor/forms/picks.h"
#include "editor/forms/sentence.h"
#include "player/files/qt_strings.h"
#include "player/style/flow_layout.h"
#include "player/style/widgets.h"

#include <QLineEdit>
#include <QVBoxLayout>

namespace wend {
namespace {

/// A condition as sentences with pickers, or as the text that is stored.
class ConditionEditor : public FieldEditor {
public:
    ConditionEditor(Workspace& workspace, const Address& address, const model::Field& field)
        : FieldEditor(workspace, address, field), card_(new QFrame), rows_(new QVBoxLayout(card_)) {
        card_->setProperty("card", true);
        card_->setFocusPolicy(Qt::NoFocus);
        rows_->setContentsMargins(7, 6, 5, 5);
        rows_->setSpacing(4);
        hold(card_);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    }

    void refresh() override {
        const QString source = fieldText(value(), field_.type);
        const Sentence sentence = describeCondition(project(), toStd(source));
        // What is being typed stays as it is, even while it does not parse.
        if (rows_->isEmpty() || (!isWriting_ && (source != source_ || sentence != sentence_))) {
            clauses_ = Clauses::parse(toStd(source));
            rebuild();
        }
        source_ = source;
        sentence_ = sentence;
    }

private:
    void write(const QString& source, bool typing) {
        isWriting_ = typing;
        setValue(*parseFieldText(source, field_.type), typing);
        isWriting_ = false;
    }

    QLineEdit* textBox(const QString& text, const std::function<void(const QString&)>& typed) {
        auto* line = new QLineEdit(text);
        line->setProperty("compact", true);
        line->setAccessibleName(label());
        line->setCursorPosition(0);
        shareUndo(*line);
        connect(line, &QLineEdit::textEdited, this, typed);
        connect(line, &QLineEdit::editingFinished, this, [this] { finishTyping(); });
        return line;
    }

    void rebuild() {
        clearLayout(*rows_);
        auto* footer = new QHBoxLayout;
        footer->setSpacing(0);
        if (asText_) {
            QLineEdit* line =
                textBox(fieldText(value(), field_.type), [this](const QString& text) { write(text, true); });
            line->setPlaceholderText("has(key) and gold >= 2");
            rows_->addWidget(line);
            setFocusProxy(line);
        } else {
            for (std::size_t i = 0; i < clauses_.all.size(); ++i) {
                rows_->addLayout(clauseRow(i));
            }
            const bool isOpen = clauses_.all.size() == 1;
            if (isOpen || !clauses_.any) {
                footer->addWidget(adder(clauses_.all.empty() ? tr("+ Add a condition") : tr("+ and"), false));
            }
            if (isOpen || clauses_.any) {
                footer->addWidget(adder(tr("+ or"), true));
            }
        }
        footer->addStretch();
        footer->addWidget(linkButton(
            asText_ ? tr("Edit as sentences") : tr("Edit as text"),
            [this] {
                asText_ = !asText_;
                clauses_ = Clauses::parse(toStd(source_));
                rebuild();
                if (asText_) {
                    focusProxy()->show();
                    setFocus();
                }
            },
            Tone::Muted));
        rows_->addLayout(footer);
    }

    /// Offers subjects, and stores the condition with the usual clause about the picked one at `index`.
    void pickSubject(QWidget* anchor, Clauses clauses, std::size_t index) {
        clauses.all.resize(std::max(clauses.all.size(), index + 1));
        Picker::open(
            anchor, subjectPicks(workspace_, address_, true, [=, this](Edit& edit, const std::string& subject) {
                Clauses changed = clauses;
                Clause& clause = changed.all[index];
                const Types type = typeOfSubject(edit.project(), toQt(subject));
                const bool stillFits = clause.predicate && typeOfSubject(edit.project(), clause.subject) == type;
                clause = stillFits ? Clause{clause.predicate, toQt(subject), clause.value}
                                   : clauseAbout(toQt(subject), type);
                edit.set(address_, field_.key, toStd(changed.source()));
            }));
    }

    Chip* adder(const QString& words, bool any) {
        auto* chip = new Chip(words, clauses_.all.empty() ? Tone::Accent : Tone::Muted, Chip::Shape::Flat);
        connect(chip, &Chip::clicked, this,
                [this, chip, any] { pickSubject(chip, {clauses_.all, any}, clauses_.all.size()); });
        setFocusProxy(chip);
        return chip;
    }

    Chip* predicateChip(std::size_t index) {
        auto* chip = new Chip(fieldWords(clauses_.all[index].predicate->words) + " ▾", Tone::Plain);
        connect(chip, &Chip::clicked, this, [this, chip, index] {
            const Types type = typeOfSubject(project(), clauses_.all[index].subject);
            Picks picks;
            for (const Predicate& predicate : predicates()) {
                Clauses changed = clauses_;
                Clause& clause = changed.all[index];
                clause = {&predicate, clause.subject, clause.value.isEmpty() ? sampleOf(type) : clause.value};
                if ((predicate.subjects & type) != 0) {
                    picks.fixed.push_back({fieldWords(predicate.words), {}, Tone::Muted, [this, changed] {
                                               write(changed.source(), false);
                                           }});
                }
            }
            Picker::open(chip, std::move(picks));
        });
        return chip;
    }

    QLayout* clauseRow(std::size_t index) {
        const Clause& clause = clauses_.all[index];
        auto* words = new FlowLayout;
        if (index > 0) {
            words->addWidget(plainLabel(clauses_.any ? tr("or") : tr("and"), Tone::Muted));
        }
        if (clause.predicate) {
            const Word subject = wordFor(project(), toStd(clause.subject));
            auto* chip = new Chip(subject.text, subject.tone);
            connect(chip, &Chip::clicked, this, [this, chip, index] { pickSubject(chip, clauses_, index); });
            words->addWidget(chip);
            words->addWidget(predicateChip(index));
        }
        if (!clause.predicate || clause.predicate->compares()) {
            QLineEdit* line = textBox(clause.value, [this, index](const QString& text) {
                clauses_.all[index].value = text;
                write(clauses_.source(), true);
            });
            if (clause.predicate) {
                line->setFixedWidth(std::clamp(fontMetrics().horizontalAdvance(clause.value) + 26, 52, 150));
            }
            words->addWidget(line);
        }
        Chip* remove = linkButton(
            "×",
            [this, index] {
                Clauses changed = clauses_;
                changed.all.erase(changed.all.begin() + static_cast<std::ptrdiff_t>(index));
                write(changed.source(), false);
            },
            Tone::Muted);
        remove->setAccessibleName(tr("Remove this clause"));
        auto* row = new QHBoxLayout;
        row->addLayout(words, 1);
        row->addWidget(remove, 0, Qt::AlignTop);
        return row;
    }

    QFrame* card_;
    QVBoxLayout* rows_;
    Clauses clauses_;
    QString source_;
    Sentence sentence_;
    bool asText_ = false;
    bool isWriting_ = false;
};

} // namespace

FieldEditor* makeConditionEditor(Workspace& workspace, const Address& address, const model::Field& field) {
    return new ConditionEditor(workspace, address, field);
}

} // namespace wend
