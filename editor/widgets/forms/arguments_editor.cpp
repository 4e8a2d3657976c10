// The editor for what a call gives to its routine: a box or a picker for each parameter.

#include "editor/document/authoring/authoring.h"
#include "editor/widgets/forms/field_editor.h"
#include "editor/widgets/forms/keyboard.h"
#include "editor/widgets/picks/picks.h"
#include "editor/widgets/sentences/field_text.h"
#include "editor/widgets/sentences/local_names.h"
#include "editor/widgets/sentences/sentence.h"
#include "editor/widgets/sentences/typed_values.h"
#include "editor/widgets/text/completion.h"
#include "editor/widgets/text/script_box.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/widgets.h"

#include <QGridLayout>
#include <QLabel>
#include <QPointer>

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

namespace wend {

namespace {

class ArgumentsEditor : public FieldEditor {
public:
    ArgumentsEditor(Workspace& workspace, const Address& address, const model::Field& field)
        : FieldEditor(workspace, address, field), grid_(new QGridLayout(this)) {
        grid_->setContentsMargins(20, 0, 0, 0);
        grid_->setVerticalSpacing(4);
        grid_->setColumnStretch(1, 1);
    }

    void refresh() override {
        const auto* call = element() ? project().get<model::Effect>(address_) : nullptr;
        const auto* routine = call ? project().get<model::Routine>(project().find(call->subject)) : nullptr;
        const std::vector<model::Parameter> parameters =
            routine ? routine->parameters : std::vector<model::Parameter>();
        const auto isSame = [](const model::Parameter& a, const model::Parameter& b) {
            return a.id == b.id && a.type == b.type;
        };
        if (!std::ranges::equal(parameters, shown_, isSame)) {
            shown_ = parameters;
            rebuild();
        }
        for (const std::function<void()>& refreshRow : refreshers_) {
            refreshRow();
        }
    }

private:
    QString given(const std::string& parameter) const {
        const Json all = value();
        const Json* argument = all.find(parameter);
        return argument ? fieldText(*argument, model::FieldType::Expression) : QString();
    }

    void rebuild() {
        clearLayout(*grid_);
        refreshers_.clear();
        controls_.clear();
        for (const model::Parameter& parameter : shown_) {
            const std::size_t row = controls_.size();
            const bool isPicked = parameter.type == "stat" || (typesTakenBy(parameter) & type::thing) != 0;
            QWidget* control = controls_.emplace_back(isPicked ? makeChip(parameter, row) : makeLine(parameter, row));
            control->setAccessibleName(toQt(parameter.id));
            grid_->addWidget(plainLabel(toQt(parameter.id), Tone::Muted), static_cast<int>(row), 0);
            grid_->addWidget(control, static_cast<int>(row), 1, Qt::AlignLeft);
        }
        setFocusProxy(controls_.empty() ? nullptr : controls_.front());
    }

    void goOnFrom(std::size_t row) {
        if (row + 1 < controls_.size()) {
            giveKeyboard(*controls_[row + 1]);
        } else {
            Q_EMIT filled();
        }
    }

    QWidget* makeLine(const model::Parameter& parameter, std::size_t row) {
        auto* line = new FittedLine;
        const Types wanted = typesTakenBy(parameter);
        shareUndo(*line);
        if (wanted != type::text) {
            new Completer(project(), address_.record, Syntax::Expression, line);
        }
        connect(line, &QLineEdit::textEdited, this, [this, wanted, id = parameter.id](const QString& typed) {
            const Json source = typed.isEmpty() ? Json() : Json(toStd(sourceOfTyped(project(), typed, wanted)));
            setValue(withMember(value(), id, source), true);
        });
        connect(line, &QLineEdit::editingFinished, this, [this] { finishTyping(); });
        connect(line, &QLineEdit::returnPressed, this, [this, row] { goOnFrom(row); }, Qt::QueuedConnection);
        refreshers_.emplace_back([this, line, wanted, id = parameter.id] {
            const QString typed = line->text().isEmpty() ? QString() : sourceOfTyped(project(), line->text(), wanted);
            if (typed != given(id)) {
                line->setText(typedOfSource(given(id), wanted));
            }
        });
        return line;
    }

    Picks picksFor(const model::Parameter& parameter) {
        const StorePick store = [address = address_, &field = field_, id = parameter.id](Edit& edit,
                                                                                         const std::string& picked) {
            if (edit.project().hasField(address, field.key)) {
                edit.set(address, field, withMember(field.get(*edit.project().element(address)), id, picked));
            }
        };
        namespace target = model::target;
        if (parameter.type == "entity") {
            return referencePicks(workspace_, address_, target::entity | target::self | target::fighter, store);
        }
        if (parameter.type == "location") {
            return referencePicks(workspace_, address_, target::location | target::here | target::computed, store);
        }
        Picks picks = referencePicks(workspace_, address_,
                                     target::variable | model::targetOf(model::Collection::Formulas), store);
        std::erase_if(picks.fixed,
                      [this](const Pick& pick) { return project().get<model::NamedFormula>(project().find(pick.id)); });
        return picks;
    }

    QWidget* makeChip(const model::Parameter& parameter, std::size_t row) {
        auto* chip = new Chip({});
        openOnTyping(*chip);
        connect(chip, &Chip::clicked, this, [this, chip, parameter, row] {
            Picks picks = picksFor(parameter);
            picks.afterwards = [editor = QPointer(this), row] {
                if (editor) {
                    editor->goOnFrom(row);
                }
            };
            Picker::open(chip, std::move(picks));
        });
        refreshers_.emplace_back([this, chip, id = parameter.id] {
            const Word word =
                given(id).isEmpty() ? Word{tr("choose"), Tone::Warning} : wordFor(project(), toStd(given(id)));
            chip->setWords(word.text + " ▾", word.tone);
            chip->setAccessibleName(toQt(id));
        });
        return chip;
    }

    QGridLayout* grid_;
    std::vector<model::Parameter> shown_;
    std::vector<QWidget*> controls_;
    std::vector<std::function<void()>> refreshers_;
};

} // namespace

FieldEditor* makeArgumentsEditor(Workspace& workspace, const Address& address, const model::Field& field) {
    return new ArgumentsEditor(workspace, address, field);
}

} // namespace wend
