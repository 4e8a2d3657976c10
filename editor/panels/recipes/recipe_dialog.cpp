#include "editor/panels/recipes/recipe_dialog.h"

#include "editor/widgets/sentences/field_text.h"
#include "editor/widgets/sentences/sentence.h"
#include "player/support/style/widgets.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

#include <algorithm>

namespace wend {
namespace {

class RecipeDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(RecipeDialog)

public:
    RecipeDialog(QWidget* parent, Workspace& workspace, Recipe recipe)
        : QDialog(parent), workspace_(workspace), recipe_(std::move(recipe)),
          questions_(questionsOf(workspace.project(), recipe_, workspace.selection().current())),
          add_(primaryButton(tr("Add"))) {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(recipe_.title);
        setMinimumWidth(520);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(20, 16, 20, 16);
        column->setSpacing(12);
        QLabel* title = plainLabel(recipe_.title);
        title->setFont(uiFont(1.2, QFont::DemiBold));
        column->addWidget(title);
        column->addWidget(plainLabel(recipe_.summary, Tone::Muted));
        auto* form = new QFormLayout;
        column->addLayout(form);
        for (RecipeQuestion& question : questions_) {
            addRow(*form, question);
        }
        auto* cancel = new QPushButton(tr("Cancel"));
        auto* buttons = new QHBoxLayout;
        column->addLayout(buttons);
        buttons->addStretch();
        buttons->addWidget(cancel);
        buttons->addWidget(add_);
        add_->setDefault(true);
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(add_, &QPushButton::clicked, this, &QDialog::accept);
        connect(this, &QDialog::accepted, this, [this] { apply(); });
        if (auto* first = findChild<QLineEdit*>()) {
            first->setFocus();
            first->selectAll();
        }
    }

private:
    void addRow(QFormLayout& form, RecipeQuestion& question) {
        auto* line = new QLineEdit;
        QWidget* control = isOfTheGame(question) ? boxOfAnswers(line, question.sort) : line;
        QLabel* label = plainLabel(question.label, Tone::Muted);
        label->setWordWrap(false);
        QLabel* remark = plainLabel({}, Tone::Muted);
        remark->setFixedWidth(fontMetrics().averageCharWidth() * 18);
        auto* row = new QHBoxLayout;
        row->addWidget(control, 1);
        row->addWidget(remark);
        form.addRow(label, row);
        control->setAccessibleName(question.label);
        line->setText(question.answer);
        const auto take = [this, &question, line, remark] {
            question.answer = line->text().trimmed();
            remark->setText(remarkOn(question));
            setLabelTone(*remark, isAnswered(question) ? Tone::Muted : Tone::Error);
            add_->setEnabled(std::ranges::all_of(questions_, isAnswered));
        };
        connect(line, &QLineEdit::textChanged, this, take);
        take();
    }

    static bool isOfTheGame(const RecipeQuestion& question) {
        return question.sort == RecipeQuestion::Sort::Stat || question.sort == RecipeQuestion::Sort::Slot;
    }

    QWidget* boxOfAnswers(QLineEdit* line, RecipeQuestion::Sort sort) const {
        const Project& project = workspace_.project();
        auto* box = new QComboBox;
        box->setMinimumHeight(fontMetrics().height() + 14);
        line->setStyleSheet("border: 0; padding: 0 4px;");
        box->setLineEdit(line);
        box->setInsertPolicy(QComboBox::NoInsert);
        for (const RecordKey key : answersAtHand(project, sort)) {
            box->addItem(titleOf(project, key));
        }
        return box;
    }

    static bool isAnswered(const RecipeQuestion& question) {
        return !question.answer.isEmpty() && (question.sort != RecipeQuestion::Sort::Number ||
                                              parseFieldText(question.answer, model::FieldType::Number));
    }

    QString remarkOn(const RecipeQuestion& question) const {
        if (!isAnswered(question)) {
            return question.sort == RecipeQuestion::Sort::Number ? tr("Needs a number") : tr("Needs a name");
        }
        if (!isOfTheGame(question)) {
            return {};
        }
        const bool isNew = findAnswer(workspace_.project(), question.sort, question.answer) == noRecord;
        if (question.sort == RecipeQuestion::Sort::Slot) {
            return isNew ? tr("Adds a new slot") : tr("Your own slot");
        }
        return isNew ? tr("Adds a new stat") : tr("Your own stat");
    }

    void apply() {
        workspace_.document.editAndSelect(tr("Add %1").arg(recipe_.title.toLower()), [&](Edit& edit) {
            return applyRecipe(edit, recipe_, questions_, workspace_.selection().current());
        });
        const Project& project = workspace_.project();
        const RecordKey place = project.locationOf(workspace_.selection().current().record);
        Q_EMIT workspace_.requests.notice(tr("Added to %1: %2").arg(titleOf(project, place), recipe_.title));
    }

    Workspace& workspace_;
    Recipe recipe_;
    std::vector<RecipeQuestion> questions_;
    QPushButton* add_;
};

} // namespace

void offerRecipe(QWidget* parent, Workspace& workspace, const Recipe& recipe) {
    (new RecipeDialog(parent, workspace, recipe))->open();
}

} // namespace wend
